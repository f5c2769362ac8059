package main

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/chess/chess"
)

func TestSVGDrawsTheStartByDefault(t *testing.T) {
	status, out, errOut := command("", "svg")
	assert.Zero(t, status, errOut)
	assert.Equal(t, chess.Diagram{Position: chess.StartPosition()}.SVG()+"\n", out)
}

func TestEverySVGFlagReachesTheDiagram(t *testing.T) {
	const fen = "7k/8/8/8/8/8/8/K6R b - -"
	move := func(from, to chess.Square) chess.Move { return chess.NewMove(from, to, chess.NoPieceType) }
	want := chess.Diagram{
		Position: chess.MustParseFEN(fen), Bottom: chess.Black,
		LastMove: move(chess.G1, chess.H1), Marks: 1<<chess.G7 | 1<<chess.G8 | 1<<chess.H7,
		Arrows: []chess.Move{move(chess.H8, chess.G8), move(chess.H8, chess.G7)},
		Title:  "Two ways out", SquareSize: 20,
	}
	status, out, errOut := command("", "svg", "-fen", fen, "-black", "-last", "g1h1",
		"-mark", "g7, G8", "-mark", "h7", "-arrow", "h8g8,h8g7", "-title", "Two ways out", "-size", "20")
	assert.Zero(t, status, errOut)
	assert.Equal(t, want.SVG()+"\n", out)
}

func TestTheLargestSVGSizeIsHonoured(t *testing.T) {
	_, out, _ := command("", "svg", "-size", strconv.Itoa(maxSVGSquareSize))
	assert.Contains(t, out, `width="`+strconv.Itoa(8*maxSVGSquareSize)+`"`)
}

func TestSVGNamesTheBadFlagAndDrawsNothing(t *testing.T) {
	for _, tt := range []struct{ flag, value, want string }{
		{"-fen", "8/8 w", "2 ranks"},
		{"-last", "Nf3", `"Nf3" is not a UCI move`},
		{"-last", "e2e2", "e2e2 ends where it starts"},
		{"-mark", "e4,z9", `"z9" is not a square`},
		{"-arrow", "e2e4,e2e9", `"e2e9" is not a UCI move`},
		{"-arrow", "e2e4,a1a1", "from a1 ends where it starts"},
		{"-size", "0", "not a number from 1 to 4096"},
		{"-size", "4097", "not a number from 1 to 4096"},
	} {
		t.Run(tt.flag+" "+tt.value, func(t *testing.T) {
			status, out, errOut := command("", "svg", tt.flag, tt.value)
			assert.Equal(t, 2, status)
			assert.Empty(t, out)
			assert.Regexp(t, "^chess: .*"+tt.flag+".*"+tt.want, errOut)
		})
	}
}
