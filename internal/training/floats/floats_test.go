package floats

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestKernelsAndTheirTwinsAddTheListedRows(t *testing.T) {
	times := func(factor int) (r Row) {
		for i := range r {
			r[i] = float32(factor * (i + 1))
		}
		return r
	}
	for _, kernels := range [][2]func(*Row, []Row, []uint16){{Gather, Scatter}, {gatherGo, scatterGo}} {
		gather, scatter := kernels[0], kernels[1]
		table, sum := []Row{times(1), times(10), times(100)}, times(1000)
		gather(&sum, table, nil)
		gather(&sum, table, []uint16{2, 0, 2})
		assert.Equal(t, times(1201), sum)
		scatter(&sum, table, []uint16{1, 2, 1})
		assert.Equal(t, []Row{times(1), times(2412), times(1301)}, table)
	}
}
