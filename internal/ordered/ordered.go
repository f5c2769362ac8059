// Package ordered does work on several goroutines, and hands it back in order.
package ordered

import "sync"

// A Queue holds batches of work, oldest first. Only its workers run on other
// goroutines, so once it is closed nothing is left running.
type Queue[Batch any] struct {
	pending []job[Batch]
	jobs    chan job[Batch]
	workers sync.WaitGroup
	ownWork func(*Batch) // for the caller, which is a worker too
}

type job[Batch any] struct {
	batch *Batch
	done  chan struct{}
}

// batchesPerWorker keeps the workers busy while the caller is busy too.
const batchesPerWorker = 3

func (j job[Batch]) run(work func(*Batch)) {
	work(j.batch)
	close(j.done)
}

// Start sets up so many workers, each with a function of its own from
// newWorker. One of them is the caller, whenever Pop would have to wait.
func (q *Queue[Batch]) Start(workers int, newWorker func() func(*Batch)) {
	jobs := make(chan job[Batch], workers*batchesPerWorker)
	q.jobs, q.ownWork = jobs, newWorker()
	q.workers.Add(workers - 1)
	for range workers - 1 {
		go func() {
			defer q.workers.Done()
			work := newWorker()
			for job := range jobs {
				job.run(work)
			}
		}()
	}
}

// Stop lets the workers finish what has been pushed. Pop can still take that.
func (q *Queue[Batch]) Stop() {
	close(q.jobs)
	q.workers.Wait()
	q.jobs = nil
}

// HasRoom reports whether there are workers, and Push would not wait for them.
func (q *Queue[Batch]) HasRoom() bool { return len(q.pending) < cap(q.jobs) }

// Push gives a batch to the workers.
func (q *Queue[Batch]) Push(batch *Batch) {
	next := job[Batch]{batch, make(chan struct{})}
	q.pending = append(q.pending, next)
	q.jobs <- next
}

// Pop waits for the oldest batch. It returns nil if there is none.
func (q *Queue[Batch]) Pop() *Batch {
	if len(q.pending) == 0 {
		return nil
	}
	oldest := q.pending[0]
	q.pending[0], q.pending = job[Batch]{}, q.pending[1:]
	for {
		select {
		case <-oldest.done:
			return oldest.batch
		default:
		}
		select {
		case <-oldest.done:
		case job := <-q.jobs:
			job.run(q.ownWork)
		}
	}
}
