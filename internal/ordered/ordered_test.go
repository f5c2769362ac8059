package ordered

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBatchesComeBackInOrderWhicheverFinishesFirst(t *testing.T) {
	var q Queue[int]
	secondDone := make(chan struct{})
	q.Start(3, func() func(*int) {
		return func(n *int) {
			switch *n {
			case 0:
				<-secondDone
			case 1:
				close(secondDone)
			}
			*n *= 10
		}
	})
	for n := 0; q.HasRoom(); n++ {
		batch := n
		q.Push(&batch)
	}
	q.Stop()
	assert.False(t, q.HasRoom())
	var got []int
	for batch := q.Pop(); batch != nil; batch = q.Pop() {
		got = append(got, *batch)
	}
	assert.Equal(t, []int{0, 10, 20, 30, 40, 50, 60, 70, 80}, got)
}

func TestTheCallerWorksRatherThanWaits(t *testing.T) {
	var q Queue[int]
	q.Start(1, func() func(*int) { return func(n *int) { *n++ } })
	defer q.Stop()
	q.Push(new(int))
	assert.Equal(t, 1, *q.Pop())
}
