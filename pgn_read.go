package chess

import (
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/chess/chess/internal/movetext"
	"github.com/chess/chess/internal/ordered"
	"github.com/chess/chess/internal/pgn"
)

// MaxPGNGameSize is the most bytes that one game in PGN may take: 4 MB.
const MaxPGNGameSize = pgn.MaxGameSize

// A PGNError is a fault in one game. The reader goes on with the next.
type PGNError struct {
	Game         int // counted from 1, bad games included
	Line, Column int // counted from 1
	Err          error
}

// Error returns the place and the cause.
func (e *PGNError) Error() string {
	return fmt.Sprintf("PGN game %d, line %d, column %d: %v", e.Game, e.Line, e.Column, e.Err)
}

// Unwrap returns the cause.
func (e *PGNError) Unwrap() error { return e.Err }

func newPGNError(source *pgn.Game, at int, cause error) *PGNError {
	place := source.Place(at)
	return &PGNError{source.Number, place.Line, place.Column, cause}
}

// A PGNReader reads games one by one, in memory that does not grow with their
// number, and checks every move. It forgives what other programs and people
// write, as long as that has one plain reading.
type PGNReader struct {
	// ReuseGame lets Read return the same PGNGame each time, with its slices
	// overwritten, which is faster. Strings stay valid.
	ReuseGame bool
	// Letters is the language of the moves. The zero value is English, as the standard asks.
	Letters Letters

	// Filter, if set, says which games to read. The others are passed over many
	// times faster, with their moves unchecked. A game whose text is so damaged
	// that its tags or its end may be lost is reported all the same.
	Filter func(PGNHeader) bool
	// Workers is how many goroutines [PGNReader.All] checks moves on, up to 256.
	// With more than one it gives the same games and errors in the same order,
	// but reads ahead, which does not suit a live stream. They are gone when the
	// loop ends, and the source and Filter are only used on the caller's goroutine.
	Workers int

	scanner   *pgn.Scanner
	tokenizer pgn.Tokenizer
	builder   pgnBuilder
	letters   Letters // those that the scanner has
	single    pgnJob
	ahead     *pgnAhead // nil until there have been workers
}

// A PGNHeader is the tags of a game whose moves have not been read yet. It is
// good only during the call of [PGNReader.Filter].
type PGNHeader struct {
	reader *PGNReader
	source *pgn.Game
}

// Tag returns the value of the first tag with a name, or "".
func (h PGNHeader) Tag(name string) string {
	if h.source == nil {
		return ""
	}
	tag, _ := h.source.Tag(name)
	return h.reader.tokenizer.Keep(tag.Value)
}

// A pgnJob is a game on its way from text to a PGNGame.
type pgnJob struct {
	source  pgn.Game
	letters *movetext.Alphabet
	reuse   bool
	game    *PGNGame
	err     error
}

func (j *pgnJob) check(tokenizer *pgn.Tokenizer, builder *pgnBuilder) {
	if j.err == nil {
		builder.letters = j.letters
		j.game, j.err = builder.build(&j.source, tokenizer, j.reuse)
	}
}

// NewPGNReader returns a reader of r, which it buffers. The text may be in
// UTF-8 or in any encoding that extends ASCII; UTF-16 needs a decoder first.
func NewPGNReader(r io.Reader) *PGNReader {
	if r == nil {
		return &PGNReader{}
	}
	return &PGNReader{scanner: pgn.NewScanner(r)}
}

// Read returns the next game, or io.EOF when there is none. After a [*PGNError]
// it goes on with the game that follows. Any other error is the source's own,
// and is final.
func (r *PGNReader) Read() (*PGNGame, error) {
	if r == nil || r.scanner == nil {
		return nil, io.EOF
	}
	job := r.ahead.next(r)
	if job == nil {
		job = &r.single
		r.scan(job)
		job.check(&r.tokenizer, &r.builder)
	}
	return job.game, job.err
}

// scan finds the next game that the Filter wants, or sets the job's error.
func (r *PGNReader) scan(job *pgnJob) {
	job.game, job.err, job.reuse = nil, nil, r.ReuseGame
	if r.Letters != r.letters {
		alphabet, err := r.Letters.alphabet()
		if err != nil {
			job.err = err
			return
		}
		r.letters, r.scanner.Letters = r.Letters, alphabet
	}
	job.letters = r.scanner.Letters
	for {
		job.err = r.scanner.Scan(&job.source)
		if job.err != nil || r.Filter == nil || job.source.Fault != nil || r.Filter(PGNHeader{r, &job.source}) {
			return
		}
	}
}

// All yields what [PGNReader.Read] returns, until the input ends or fails.
func (r *PGNReader) All() iter.Seq2[*PGNGame, error] {
	return func(yield func(*PGNGame, error) bool) {
		if r != nil && r.scanner != nil && r.Workers > 1 && !r.scanner.KeepText {
			defer r.startWorkers()()
		}
		for {
			game, err := r.Read()
			_, goesOn := err.(*PGNError)                                     //nolint:errorlint // a source's error is final, whatever it wraps
			if err == io.EOF || !yield(game, err) || err != nil && !goesOn { //nolint:errorlint // likewise
				return
			}
		}
	}
}

// ParsePGN reads text that holds exactly one game.
func ParsePGN(text string) (*PGNGame, error) {
	r := PGNReader{scanner: pgn.NewStringScanner(text)}
	r.builder.moves = make([]PGNMove, 0, min(len(text)/6, 128))
	game, err := r.Read()
	if errors.Is(err, io.EOF) {
		return nil, &PGNError{1, 1, 1, fmt.Errorf("%w: the text holds no game", ErrSyntax)}
	}
	if err != nil {
		return nil, err
	}
	if r.scanner.Scan(&r.single.source) == nil {
		return nil, newPGNError(&r.single.source, 0, fmt.Errorf("%w: more follows the first game; use a PGNReader", ErrSyntax))
	}
	return game, nil
}

// pgnAhead is the games that have been read ahead for the workers.
type pgnAhead struct {
	queue   ordered.Queue[pgnBatch]
	current *pgnBatch // whose games are being returned
	taken   int       // of those
	spare   []*pgnBatch
	bytes   int  // of text in the queue
	ended   bool // the queue ends with an error that is final
}

// A pgnBatch is enough games to repay waking a worker.
type pgnBatch struct {
	jobs         [pgnBatchSize]pgnJob
	count, bytes int
	builders     *pgnBuilders
	lender       chan<- *pgnBuilders
}

const pgnBatchSize, pgnBatchBytes = 16, 128 << 10

// pgnBuilders hold a batch's games. They go back to the worker that lent them:
// writing over what another core has cached would cost all that a second core gains.
type pgnBuilders [pgnBatchSize]pgnBuilder

func newPGNWorker() func(*pgnBatch) {
	const mostSpare = 4
	var tokenizer pgn.Tokenizer
	spare := make(chan *pgnBuilders, mostSpare)
	return func(batch *pgnBatch) {
		select {
		case batch.builders = <-spare:
		default:
			batch.builders = new(pgnBuilders)
		}
		batch.lender = spare
		for i := range batch.count {
			batch.jobs[i].check(&tokenizer, &batch.builders[i])
		}
	}
}

// recycle takes a batch whose games have all been returned. A huge game's memory is let go.
func (a *pgnAhead) recycle(batch *pgnBatch) {
	a.bytes -= batch.bytes
	if batch.bytes < 2*pgnBatchBytes {
		a.spare = append(a.spare, batch)
		select {
		case batch.lender <- batch.builders:
		default:
		}
	}
}

func (r *PGNReader) startWorkers() (stop func()) {
	const maxWorkers = 256
	if r.ahead == nil {
		r.ahead = new(pgnAhead)
	}
	r.scanner.KeepText = true
	r.ahead.queue.Start(min(r.Workers, maxWorkers), newPGNWorker)
	return func() {
		r.ahead.queue.Stop()
		r.scanner.KeepText = false
	}
}

// next returns nil if no game has been read ahead, and there are no workers to read more for.
func (a *pgnAhead) next(r *PGNReader) *pgnJob {
	if a == nil {
		return nil
	}
	if a.current == nil || a.taken == a.current.count {
		if a.current != nil {
			a.recycle(a.current)
		}
		for a.queue.HasRoom() && a.bytes < MaxPGNGameSize && !a.ended {
			a.queue.Push(a.fill(r))
		}
		a.current, a.taken = a.queue.Pop(), 0
	}
	if a.current == nil {
		a.ended = false
		return nil
	}
	a.taken++
	return &a.current.jobs[a.taken-1]
}

func (a *pgnAhead) fill(r *PGNReader) (batch *pgnBatch) {
	if last := len(a.spare) - 1; last >= 0 {
		batch, a.spare = a.spare[last], a.spare[:last]
	} else {
		batch = new(pgnBatch)
	}
	batch.count, batch.bytes = 0, 0
	for batch.count < len(batch.jobs) && batch.bytes < pgnBatchBytes && !a.ended {
		job := &batch.jobs[batch.count]
		r.scan(job)
		batch.count, batch.bytes, a.ended = batch.count+1, batch.bytes+len(job.source.Text), job.err != nil
	}
	a.bytes += batch.bytes
	return batch
}
