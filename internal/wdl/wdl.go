// Package wdl turns a score into the chances of a win, a draw and a loss.
package wdl

import (
	"math"

	"github.com/chess/chess"
)

// A Model is a logistic curve of the score for a win, and its mirror image for
// a loss. Its numbers are in pawns.
type Model struct {
	// Midpoint is the advantage that wins half of the games, and Spread how slowly
	// the curve rises there. Each is given for bare kings and for the full set.
	Midpoint, Spread [2]float64
	// Stretch makes large scores count for more, since centipawns compress them.
	Stretch float64
}

// Fitted is what internal/cmd/fitwdl found in Master's games against itself.
var Fitted = Model{Midpoint: [2]float64{2.86, 1.07}, Spread: [2]float64{0.634, 1.81}, Stretch: 0.0146}

// FullMaterial is the material of both sides at the start.
const FullMaterial = 78

var pawnsWorth = [...]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9, chess.King: 0}

// Worth returns what a piece adds to the material.
func Worth(piece chess.Piece) int { return pawnsWorth[piece.Type()] }

// Chances returns those of the side that has the score. The rest is the chance of a draw.
func (m Model) Chances(centipawns, material int) (win, loss float64) {
	phase := float64(min(material, FullMaterial)) / FullMaterial
	mix := func(ends [2]float64) float64 { return ends[0] + (ends[1]-ends[0])*phase }
	pawns := float64(centipawns) / 100
	advantage := pawns * (1 + m.Stretch*pawns*pawns)
	curve := func(x float64) float64 { return 1 / (1 + math.Exp((mix(m.Midpoint)-x)/mix(m.Spread))) }
	return curve(advantage), curve(-advantage)
}

// Thousandths returns the fitted chances of the side to move. They add up to 1,000.
func Thousandths(p chess.Position, score chess.Score) (win, draw, loss int) {
	material := 0
	for square := range (p.Occupied(chess.White) | p.Occupied(chess.Black)).All() {
		material += Worth(p.PieceAt(square))
	}
	winChance, lossChance := Fitted.Chances(int(score), material) // a mate is far out on the curve
	win, loss = int(math.Round(1000*winChance)), int(math.Round(1000*lossChance))
	return win, 1000 - win - loss, loss
}
