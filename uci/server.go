package uci

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/chess/chess"
)

// A Server puts an engine behind the protocol. Only Search must be set.
//
// The Server calls Search, NewGame, Prepare and the functions of its Settings
// one at a time, in the order of the commands, so they need no locks.
type Server struct {
	Name, Author string

	// Search chooses a move, and returns soon after ctx is cancelled, with the
	// best that it has. It is called only when there is a legal move. If it fails,
	// panics or gives no legal move, the Server says so in an "info string" and
	// plays the last move given to Progress, or else the first legal move.
	Search func(ctx context.Context, r Request) (chess.SearchResult, error)

	// Settings are the engine's options. The Server adds those that it carries
	// out itself: Move Overhead, Ponder, UCI_Chess960 and, with WDL, UCI_ShowWDL.
	// List one of them to give it your own default or place. List MultiPV if
	// Search heeds [Limits.Lines].
	Settings []Setting

	// NewGame, if set, is called for "ucinewgame".
	NewGame func()
	// Prepare, if set, is called for "isready" between searches. It is the place
	// for slow work that should not run on the clock.
	Prepare func()
	// WDL, if set, turns a score into the chances of the side to move, in thousandths.
	WDL func(p chess.Position, score chess.Score) (win, draw, loss int)
}

// A Request is one search for a [Server] to make.
type Request struct {
	Game *chess.Game // the search's own copy
	// Limits have Move Overhead taken off their time. If none is set, and the
	// search is neither Infinite nor Ponder, the engine decides how long to think.
	Limits Limits

	// Infinite is analysis, and Ponder is thinking on the opponent's time, with
	// no time limit. Both go on until ctx is cancelled. If Search returns sooner,
	// the Server holds back the move. After "ponderhit" it asks again, on the clock.
	Infinite, Ponder bool

	// Progress reports a finished depth. It fits [chess.Searcher.OnDepth].
	Progress func(chess.SearchResult)
}

// Serve obeys the commands of in until "quit" or the end of the input. At the
// end of the input, it lets the searches that have a limit finish. It returns an
// error if reading or writing fails, and leaves no goroutine running.
func (s Server) Serve(in io.Reader, out io.Writer) error {
	if s.Search == nil {
		return fmt.Errorf("%w: the Server has no Search", chess.ErrInvalidSetting)
	}
	settings, err := s.allSettings()
	if err != nil {
		return err
	}
	ctx, stopAll := context.WithCancel(context.Background())
	defer stopAll()
	c := &conversation{
		server: s, ctx: ctx, stopAll: stopAll, settings: settings, game: startGame(chess.StartPosition()),
		serverOutput: &serverOutput{writer: out, onFailure: stopAll},
	}
	err = c.listen(in)
	c.finish()
	return errors.Join(err, c.err)
}
