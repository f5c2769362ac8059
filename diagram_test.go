package chess_test

import (
	"encoding/xml"
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func ExampleDiagram() {
	game := chess.NewGame()
	for _, text := range []string{"e4", "f5", "Qh5"} {
		_, _ = game.PlayText(text)
	}
	fmt.Println(chess.Diagram{Position: game.Position(), LastMove: game.LastMove(), Marks: 1 << chess.G6})
	// Output:
	// 8 r  n  b  q !k! b  n  r
	// 7 p  p  p  p  p  .  p  p
	// 6 .  .  .  .  .  . (.) .
	// 5 .  .  .  .  .  p  . [Q]
	// 4 .  .  .  .  P  .  .  .
	// 3 .  .  .  .  .  .  .  .
	// 2 P  P  P  P  .  P  P  P
	// 1 R  N  B [.] K  B  N  R
	//   a  b  c  d  e  f  g  h
}

func TestUnicodeFromBlacksSide(t *testing.T) {
	d := chess.Diagram{Position: chess.StartPosition(), Bottom: chess.Black}
	assert.Regexp(t, "(?s)^1 ♖  ♘  ♗  ♔  ♕ .*\n8 ♜  ♞  ♝  ♚  ♛ .*\n  h  g .* a$", d.Unicode())
	d.NoCoordinates = true
	assert.Regexp(t, "(?s)^ ♖ .* ♜$", d.Unicode())
}

type parsedSVG struct {
	Width  int    `xml:"width,attr"`
	Title  string `xml:"title"`
	Desc   string `xml:"desc"`
	Pieces []struct {
		At string `xml:"transform,attr"`
	} `xml:"g"`
	Paths []struct {
		Outline string `xml:"d,attr"`
	} `xml:"path"`
}

func parseSVG(t *testing.T, text string) (image parsedSVG) {
	require.NoError(t, xml.Unmarshal([]byte(text), &image))
	assert.NotRegexp(t, `<text|href=|url\(| id=| class=`, text, "it is self-contained")
	return image
}

func TestSVGPutsThingsOnTheirSquares(t *testing.T) {
	d := chess.Diagram{
		Position: fen("7k/8/8/8/8/8/8/K6R b - -"), NoCoordinates: true, SquareSize: 32,
		LastMove: uci("g1h1"), Marks: squares(chess.G7), Arrows: []chess.Move{uci("h8g8"), 0},
	}
	for bottom, want := range map[chess.Color][]string{
		chess.White: {`\(0 700\).*\(700 700\).*\(700 0\)`, `M600 700h.*M700 700h.*M700 0m.*M600 100m.* 660 50 `},
		chess.Black: {`\(700 0\).*\(0 0\).*\(0 700\)`, `M100 0h.*M0 0h.*M0 700m.*M100 600m.* 140 750 `},
	} {
		d.Bottom = bottom
		image := parseSVG(t, d.SVG())
		assert.Equal(t, 256, image.Width)
		assert.Equal(t, "white king on a1, white rook on h1, black king on h8", image.Desc)
		assert.Regexp(t, want[0], fmt.Sprint(image.Pieces))
		require.Len(t, image.Paths, 6, "two colours of square, the move, the check, the mark and one arrow")
		assert.Regexp(t, want[1], fmt.Sprint(image.Paths[2:]))
	}
}

func TestATitleStaysText(t *testing.T) {
	image := parseSVG(t, chess.Diagram{Title: "</title><script>\"&é\x00\xff"}.SVG())
	assert.Equal(t, "</title><script>\"&é \ufffd", image.Title)
}

func TestADiagramTakesAnyValues(t *testing.T) {
	d := chess.Diagram{Bottom: 200, LastMove: 0xffff, Arrows: []chess.Move{0xffff, 0xf00f}, SquareSize: math.MaxInt}
	assert.Empty(t, parseSVG(t, d.SVG()).Pieces)
	assert.Contains(t, d.String(), "8 .  .")
}

func TestEachPieceHasADrawingOfItsOwn(t *testing.T) {
	for piece := chess.WhitePawn; piece <= chess.BlackKing; piece++ {
		assert.Equal(t, piece.String(), parseSVG(t, piece.SVG()).Title)
	}
	assert.Empty(t, chess.NoPiece.SVG()+chess.Piece(13).SVG())
}
