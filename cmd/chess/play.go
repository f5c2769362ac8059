package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/chess/chess"
)

const playHelp = `Type a move, such as e4, Nf3, g1f3 or O-O, or one of these:
  moves [SQUARE]   where the piece on a square may go, or every move
  hint             suggest a move
  undo             take back your last move
  board, fen       show the position
  resign, quit
`

// A sitting is one game in the terminal.
type sitting struct {
	console
	game     *chess.Game
	computer *chess.Searcher // nil between two people
	person   chess.Color     // who sits at the bottom
	coloured bool
}

func runPlay(c console, args []string) error {
	flags := newFlags("play")
	start, level := fenFlag(flags), levelFlag(flags)
	elo := flags.Int("elo", 0, fmt.Sprintf("the computer's `rating`, from %d to %d, in place of a level", chess.MinElo, chess.MaxElo))
	black := flags.Bool("black", false, "take the black pieces")
	two := flags.Bool("two", false, "two people play each other")
	var control chess.TimeControl
	flags.TextVar(&control, "time", control, "the time `control` in seconds, such as 300+3 or 300d5")
	if err := c.parseOnlyFlags(flags, args); err != nil {
		return err
	}
	computer, err := chooseOpponent(flags, *level, *elo)
	if err != nil {
		return err
	}
	game, err := chess.NewGameFrom(*start, chess.Rules{})
	if err != nil {
		return err
	}
	if !game.Outcome().Over() {
		if err := game.SetTimeControl(control, control); err != nil {
			return err
		}
	}
	s := sitting{console: c, game: game, coloured: isTerminal(c.out) && os.Getenv("NO_COLOR") == ""}
	if *black {
		s.person = chess.Black
	}
	if !*two {
		s.computer = &computer
	}
	fmt.Fprintln(c.out, `Type a move, or "help".`)
	return s.run()
}

func chooseOpponent(flags *flag.FlagSet, level chess.Level, elo int) (chess.Searcher, error) {
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	switch {
	case !given["elo"]:
		return chess.NewSearcher(level), nil
	case given["level"] || given["two"]:
		return chess.Searcher{}, misuse("-elo does not go with -level or -two")
	case elo < chess.MinElo || elo > chess.MaxElo:
		return chess.Searcher{}, misuse("-elo takes a rating from %d to %d, not %d", chess.MinElo, chess.MaxElo, elo)
	}
	return chess.NewRatedSearcher(elo), nil
}

var errQuit = errors.New("quit")

func (s *sitting) run() error {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	lines := readTypedLines(ctx, s.in)
	s.game.Tick(time.Now())
	for shown := -1; ; {
		if err := s.reply(); err != nil {
			return err
		}
		if s.game.Ply() != shown {
			s.show(0)
			shown = s.game.Ply()
		}
		s.showClocks()
		if s.game.Outcome().Over() {
			_, err := fmt.Fprintln(s.out, "Game over:", s.game.Outcome())
			return err
		}
		s.prompt()
		line := s.await(lines)
		if s.game.Outcome().Over() {
			fmt.Fprintln(s.out)
			continue
		}
		if line.isEnd {
			fmt.Fprintln(s.out)
			return line.err
		}
		if err := s.obey(line.text); errors.Is(err, errQuit) {
			return nil
		} else if errors.Is(err, chess.ErrSyntax) {
			fmt.Fprintf(s.out, "%v; or type \"help\"\n", err)
		} else if err != nil {
			fmt.Fprintln(s.out, err)
		}
	}
}

func (s *sitting) computersTurn() bool {
	return s.computer != nil && s.game.Position().Turn() != s.person
}

// reply lets the computer move, if it is its turn.
func (s *sitting) reply() error {
	if !s.computersTurn() || s.game.Outcome().Over() {
		return nil
	}
	if clock, ok := s.game.Clock(s.person.Other()); ok {
		s.computer.Clock = &clock
	}
	result, err := s.computer.SearchGame(context.Background(), s.game)
	s.game.Tick(time.Now())
	if err != nil || s.game.Outcome().Over() {
		return err
	}
	fmt.Fprintf(s.out, "The computer plays %s.\n", s.game.Position().SAN(result.Move))
	return s.game.Play(result.Move)
}

func (s *sitting) prompt() {
	p, check := s.game.Position(), ""
	if p.InCheck() {
		check = ", in check"
	}
	fmt.Fprintf(s.out, "%d. %v%s> ", p.MoveNumber(), p.Turn(), check)
}

func (s *sitting) obey(line string) (err error) {
	p := s.game.Position()
	switch word, rest, _ := strings.Cut(strings.ToLower(strings.TrimSpace(line)), " "); word {
	case "":
	case "help", "?":
		fmt.Fprint(s.out, playHelp)
	case "quit", "exit", "q":
		return errQuit
	case "resign":
		return s.game.Resign(p.Turn())
	case "undo":
		return s.undo()
	case "board":
		s.show(0)
	case "fen":
		fmt.Fprintln(s.out, p)
	case "moves":
		return s.listMoves(rest)
	case "hint":
		var result chess.SearchResult
		if result, err = chess.NewSearcher(chess.Sharp).SearchGame(context.Background(), s.game); err == nil {
			fmt.Fprintf(s.out, "Try %s.\n", p.SAN(result.Move))
		}
		s.game.Tick(time.Now())
	default:
		_, err = s.game.PlayText(line)
	}
	return err
}

// undo takes back the computer's reply too.
func (s *sitting) undo() error {
	if s.computer == nil {
		return s.game.Undo()
	}
	if s.game.Ply() < 2 {
		return errors.New("you have no move to take back")
	}
	return errors.Join(s.game.Undo(), s.game.Undo())
}

func (s *sitting) listMoves(square string) error {
	p, origins := s.game.Position(), ^chess.Bitboard(0)
	if square != "" {
		from, err := chess.ParseSquare(square)
		if err != nil {
			return err
		}
		if p.Targets(from) == 0 {
			return fmt.Errorf("%v has no move from %v", p.Turn(), from)
		}
		origins = 1 << from
		s.show(p.Targets(from))
	}
	var names []string
	for _, m := range p.LegalMoves() {
		if origins.Has(m.From()) {
			names = append(names, p.SAN(m))
		}
	}
	fmt.Fprintln(s.out, strings.Join(names, " "))
	return nil
}

func (s *sitting) show(marks chess.Bitboard) {
	diagram := chess.Diagram{Position: s.game.Position(), Bottom: s.person, LastMove: s.game.LastMove(), Marks: marks}
	board := diagram.String()
	if s.coloured {
		board = colouredBoard(diagram)
	}
	fmt.Fprintf(s.out, "\n%s\n\n", strings.TrimRight(board, "\n"))
}
