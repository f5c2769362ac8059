// Package view says all that a page shows about a game, so that the page needs
// no rule of chess. The server and the WebAssembly both use it.
package view

import (
	"strings"

	"github.com/chess/chess"
)

// A View is a game as a page draws it.
type View struct {
	Ply     int                          `json:"ply"`
	Turn    chess.Color                  `json:"turn"`
	Pieces  map[chess.Square]chess.Piece `json:"pieces"`
	Legal   []Choice                     `json:"legal"` // empty once the game is over
	Last    []chess.Square               `json:"last"`  // the squares of the last move
	Checked []chess.Square               `json:"checked"`
	SAN     []string                     `json:"san"`
	Ending  string                       `json:"ending"` // in words; "" while the game goes on
	PGN     string                       `json:"pgn"`
	Waiting bool                         `json:"waiting"`           // for someone to take the second seat
	Started int64                        `json:"started,omitempty"` // Unix milliseconds, if the server keeps the game
}

// A Choice is a legal move and the clicks that make it.
type Choice struct {
	Move    chess.Move   `json:"move"`
	From    chess.Square `json:"from"`
	To      chess.Square `json:"to"`
	Becomes chess.Piece  `json:"becomes,omitempty"`
}

// NewGame starts a game under the table's rules.
func NewGame() *chess.Game {
	game, _ := chess.NewGameFrom(chess.StartPosition(), chess.TableRules()) // both are known to be valid
	return game
}

// Of describes a game.
func Of(game *chess.Game) View {
	p, record := game.Position(), game.PGN()
	v := View{
		Ply: game.Ply(), Turn: p.Turn(), Pieces: map[chess.Square]chess.Piece{}, Ending: ending(game), PGN: record.String(),
		Legal: []Choice{}, Last: []chess.Square{}, Checked: []chess.Square{}, SAN: []string{},
	}
	for sq := range (p.Occupied(chess.White) | p.Occupied(chess.Black)).All() {
		v.Pieces[sq] = p.PieceAt(sq)
	}
	if !game.Outcome().Over() {
		for _, m := range p.LegalMoves() {
			v.Legal = append(v.Legal, Choice{m, m.From(), m.To(), chess.NewPiece(p.Turn(), m.Promotion())})
			if info, err := p.Describe(m); err == nil && info.Castling { // the king may also be put on his rook
				v.Legal = append(v.Legal, Choice{Move: m, From: m.From(), To: info.RookFrom})
			}
		}
	}
	if m := game.LastMove(); m != 0 {
		v.Last = append(v.Last, m.From(), m.To())
	}
	if p.InCheck() {
		v.Checked = append(v.Checked, p.King(p.Turn()))
	}
	for step := range record.Walk() {
		v.SAN = append(v.SAN, step.From.SAN(step.Move))
	}
	return v
}

func ending(game *chess.Game) string {
	outcome := game.Outcome()
	if !outcome.Over() {
		return ""
	}
	reason := strings.ReplaceAll(outcome.Reason.String(), "-", " ")
	return map[chess.Result]string{chess.WhiteWins: "White wins", chess.BlackWins: "Black wins", chess.Draw: "Draw"}[outcome.Result] + " by " + reason
}
