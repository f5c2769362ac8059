package chess_test

import (
	"encoding/xml"
	"fmt"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func TestUnicodeFromBlacksSide(t *testing.T) {
	d := chess.Diagram{Position: chess.StartPosition(), Bottom: chess.Black}
	assert.Regexp(t, "(?s)^1 ♖  ♘  ♗  ♔  ♕ .*\n8 ♜  ♞  ♝  ♚  ♛ .*\n  h  g .* a$", d.Unicode())
	d.NoCoordinates = true
	assert.Regexp(t, "(?s)^ ♖ .* ♜$", d.Unicode())
}

type parsedSVG struct {
	Role   string `xml:"role,attr"`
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
	assert.Equal(t, "img", image.Role)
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

func FuzzDiagramTitle(f *testing.F) {
	for _, title := range []string{"", "]]>", "<!--", "&#0;", "\ufffe\uffff", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\x1b\r\n"} {
		f.Add(title)
	}
	f.Fuzz(func(t *testing.T, title string) {
		text := chess.Diagram{Title: title}.SVG()
		require.NoError(t, xml.Unmarshal([]byte(text), new(parsedSVG)))
		assert.Equal(t, strings.Count(chess.Diagram{}.SVG(), "<"), strings.Count(text, "<"), "a title adds no markup")
	})
}

func TestSquareSizeHasADefaultAndALimit(t *testing.T) {
	for size, want := range map[int]int{math.MinInt: 48, 0: 48, 1: 1, 4096: 4096, math.MaxInt: 4096} {
		assert.Equal(t, 8*want, parseSVG(t, chess.Diagram{SquareSize: size}.SVG()).Width, size)
	}
}

func TestEveryArrowStaysOnTheBoard(t *testing.T) {
	for from := chess.A1; from <= chess.H8; from++ {
		d := chess.Diagram{NoCoordinates: true}
		for to := chess.A1; to <= chess.H8; to++ {
			d.Arrows = append(d.Arrows, chess.NewMove(from, to, chess.NoPieceType))
		}
		arrows := parseSVG(t, d.SVG()).Paths[2:]
		require.Len(t, arrows, 63, "there is none from a square to itself")
		assert.Regexp(t, `^\[(\{M([0-7]?\d?\d )+z\} ?)+\]$`, fmt.Sprint(arrows), "whole numbers from 0 to 799")
	}
}

func TestADiagramTakesAnyValues(t *testing.T) {
	d := chess.Diagram{Bottom: 200, LastMove: 0xffff, Arrows: []chess.Move{0xffff, 0xf00f}, SquareSize: math.MaxInt}
	assert.Empty(t, parseSVG(t, d.SVG()).Pieces)
	assert.Contains(t, d.String(), "8 .  .")
}

func TestEachPieceHasADrawingOfItsOwn(t *testing.T) {
	drawings := map[string]bool{}
	for piece := chess.WhitePawn; piece <= chess.BlackKing; piece++ {
		assert.Equal(t, piece.String(), parseSVG(t, piece.SVG()).Title)
		_, drawing, _ := strings.Cut(piece.SVG(), "</title>")
		drawings[drawing] = true
	}
	assert.Len(t, drawings, 12)
	assert.Empty(t, chess.NoPiece.SVG()+chess.Piece(13).SVG())
}

// This only pins the README's picture to what the code draws today. It cannot
// tell whether the picture is right: look at it after any change.
func TestTheREADMEPictureIsCurrent(t *testing.T) {
	d := chess.Diagram{
		Position: after(t, chess.StartPosition(), "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 Nc6 Bxf7+"),
		LastMove: uci("c4f7"), Marks: squares(chess.G4), Arrows: []chess.Move{uci("f3g5")}, SquareSize: 40,
	}
	saved, err := os.ReadFile("docs/board.svg")
	require.NoError(t, err)
	assert.Equal(t, d.SVG(), strings.TrimSpace(string(saved)),
		"to redraw it: go run ./cmd/chess svg -fen %q -last c4f7 -mark g4 -arrow f3g5 -size 40 > docs/board.svg", d.Position.FEN())
}

func TestACheckShowsOverAMarkAndAMarkOverTheLastMove(t *testing.T) {
	d := chess.Diagram{Position: fen("k5R1/8/8/8/8/8/8/7K b - -"), LastMove: uci("g1g8"), Marks: squares(chess.A8, chess.G8)}
	assert.Regexp(t, `(?s)^8!k!.*\(R\).*\[\.\]`, d.String())
}

func TestCoordinatesTurnWithTheBoard(t *testing.T) {
	// labels returns the drawing of each coordinate, by the point where it starts.
	labels := func(bottom chess.Color) map[string]string {
		drawings := map[string]string{}
		outlines := fmt.Sprint(parseSVG(t, chess.Diagram{Bottom: bottom}.SVG()).Paths[2:])
		for _, match := range regexp.MustCompile(`M(\d+ \d+)([^M}]+)`).FindAllStringSubmatch(outlines, -1) {
			drawings[match[1]] = match[2]
		}
		require.Len(t, drawings, 16)
		return drawings
	}
	white, black := labels(chess.White), labels(chess.Black)
	for i := range 8 {
		assert.Equal(t, white[fmt.Sprint(100*i+86, 781)], black[fmt.Sprint(100*(7-i)+86, 781)], "file %d", i)
		assert.Equal(t, white[fmt.Sprint(6, 100*i+6)], black[fmt.Sprint(6, 100*(7-i)+6)], "rank %d", i)
	}
}

func TestADiagramDrawsAnySetup(t *testing.T) {
	p := fen("4k3/8/8/8/8/8/8/r3K3 w")
	s := p.Setup()
	assert.Equal(t, chess.Diagram{Position: p}.SVG(), chess.Diagram{Position: chess.StartPosition(), Setup: &s}.SVG())
	lone, err := chess.ParseSetup("8/8/8/3N4/8/8/8/8")
	require.NoError(t, err)
	assert.Contains(t, chess.Diagram{Setup: &lone}.String(), "5 .  .  .  N  .")
	assert.Contains(t, chess.Diagram{Setup: &lone}.SVG(), "<desc>white knight on d5</desc>")
}

func TestEachShapeIsDrawnInItsOwnInk(t *testing.T) {
	pictures := map[string]bool{chess.Diagram{}.SVG(): true}
	for ink := range chess.Ink(4) {
		pictures[chess.Diagram{Shapes: []chess.Shape{{From: chess.E2, To: chess.E4, Ink: ink}}}.SVG()] = true
		circle := chess.Diagram{Shapes: []chess.Shape{{From: chess.B8, To: chess.B8, Ink: ink}}}.SVG()
		assert.Contains(t, circle, `cx="150" cy="50"`)
		pictures[circle] = true
	}
	pictures[chess.Diagram{Shapes: []chess.Shape{{Ink: 4}, {From: 64}}}.SVG()] = true
	assert.Len(t, pictures, 9)
}
