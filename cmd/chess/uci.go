package main

import (
	"context"
	"os"

	"github.com/chess/chess"
	"github.com/chess/chess/internal/wdl"
	"github.com/chess/chess/uci"
)

// An engine is our Searcher as the UCI options have set it.
type engine struct {
	level                  chess.Level
	elo, hash, threads     int
	limitStrength, ownBook bool
	book                   *chess.Book
	table                  *chess.Table // nil until it is needed
	tableIsStale           bool
}

func runUCI(c console, args []string) error {
	if err := c.parseOnlyFlags(newFlags("uci"), args); err != nil {
		return err
	}
	e := &engine{level: chess.Master, elo: 1500, hash: 16, threads: 1}
	return uci.Server{
		Name: "chess", Author: "The chess authors",
		Search: e.search, Settings: e.settings(), WDL: wdl.Thousandths,
		NewGame: func() { e.tableIsStale = true },
		Prepare: func() { e.prepareTable(e.isRated(uci.Limits{})) },
	}.Serve(c.in, c.out)
}

func (e *engine) settings() []uci.Setting {
	return []uci.Setting{
		uci.ComboSetting("Level", e.level.String(), levelNames(), func(name string) {
			_ = e.level.UnmarshalText([]byte(name)) // it is one of the names
		}),
		uci.CheckSetting("UCI_LimitStrength", e.limitStrength, func(on bool) { e.limitStrength = on }),
		uci.SpinSetting("UCI_Elo", e.elo, chess.MinElo, chess.MaxElo, func(elo int) { e.elo = elo }),
		uci.SpinSetting("Hash", e.hash, 1, chess.MaxTableMegabytes, e.setHash),
		uci.SpinSetting("Threads", e.threads, 1, 256, func(threads int) { e.threads = threads }),
		// The server carries out these four.
		uci.SpinSetting("MultiPV", 1, 1, 256, nil),
		uci.SpinSetting("Move Overhead", 10, 0, 10_000, nil),
		uci.CheckSetting("Ponder", false, nil),
		uci.CheckSetting("UCI_Chess960", false, nil),
		uci.CheckSetting("OwnBook", e.ownBook, func(on bool) { e.ownBook = on }),
		uci.StringSetting("BookFile", "", e.loadBook),
	}
}

func (e *engine) setHash(megabytes int) {
	if megabytes != e.hash {
		e.table = nil
	}
	e.hash, e.tableIsStale = megabytes, true
}

func (e *engine) loadBook(path string) error {
	if path == "" {
		e.book = nil
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	book, err := chess.ReadBook(file)
	if err == nil {
		e.book = book
	}
	return err
}

// prepareTable returns nil for a search that uses no table.
func (e *engine) prepareTable(rated bool) *chess.Table {
	switch {
	case rated || e.level != chess.Master:
		return nil
	case e.table == nil:
		e.table = chess.NewTable(e.hash)
	case e.tableIsStale:
		e.table.Clear()
	}
	e.tableIsStale = false
	return e.table
}

// isRated is false for "go mate", which asks for a fact and not for an opponent.
func (e *engine) isRated(l uci.Limits) bool { return e.limitStrength && l.Mate == 0 }

func (e *engine) search(ctx context.Context, r uci.Request) (chess.SearchResult, error) {
	l := r.Limits
	s := e.searcher(l)
	s.MoveTime, s.Clock, s.Lines, s.Moves = l.MoveTime, l.Clock, l.Lines, l.Moves
	s.Threads, s.Table, s.OnDepth = e.threads, e.prepareTable(e.isRated(l)), r.Progress
	if e.ownBook && !r.Infinite && l.Depth == 0 && l.Mate == 0 {
		s.Book = e.book
	}
	if (r.Infinite || r.Ponder) && s.Depth == 0 {
		s.Depth = chess.MaxDepth
	}
	return s.SearchGame(ctx, r.Game)
}

// searcher returns the opponent, with its depth and nodes.
func (e *engine) searcher(l uci.Limits) chess.Searcher {
	if e.isRated(l) {
		s := chess.NewRatedSearcher(e.elo)
		s.Depth, s.Nodes = l.Depth, l.Nodes
		return s
	}
	s := chess.NewSearcher(e.level)
	if s.Margin > 0 {
		s.Seed = 1 // so that results repeat
	}
	if l.Depth > 0 || l.Nodes > 0 || l.Mate > 0 {
		s.Depth, s.Nodes = l.Depth, l.Nodes
	} else if e.level == chess.Classic {
		s.Depth = 3 // which a time limit would otherwise lift
	}
	if l.Mate > 0 && l.Depth == 0 {
		// Only a search of every move is sure to find a mate, and only a short one is quick.
		const shortMate = 3
		s.Depth = 2*l.Mate - 1
		if l.Mate <= shortMate {
			s.Level = chess.Classic
		} else if e.level == chess.Master {
			s.Depth = 4*l.Mate + 10
		}
		s.Depth = min(s.Depth, chess.MaxDepth)
	}
	return s
}
