package drawing

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func busyScene() *Scene {
	s := &Scene{Moved: 3, Checked: 4, Marks: 8, Coordinates: true, Arrows: []Arrow{{0, 63}, {5, 5}}}
	for p := Piece(1); p <= lastPiece; p++ {
		s.Pieces[p] = p
	}
	return s
}

func TestPiecesLieAboveTheBoardAndBelowTheArrows(t *testing.T) {
	for blackAtBottom, corner := range map[bool][2]int{false: {100, 700}, true: {600, 0}} {
		s := Scene{Pieces: [64]Piece{1: 2}, Arrows: []Arrow{{0, 63}, {5, 5}}, BlackAtBottom: blackAtBottom}
		figures := slices.Collect(s.Figures)
		require.Len(t, figures, 3, "an arrow of no length is left out")
		assert.Equal(t, lightStyle, figures[0].Shapes[0].Style)
		assert.Equal(t, Figure{corner[0], corner[1], Piece(2).Shapes(), 2}, figures[1])
		assert.Equal(t, arrowStyle, figures[2].Shapes[0].Style)
	}
}

func TestTheSVGHasAnElementForEachShape(t *testing.T) {
	s, shapes := busyScene(), 0
	for figure := range s.Figures {
		shapes += len(figure.Shapes)
	}
	assert.Equal(t, shapes, strings.Count(s.SVG(384, "", ""), "/>"))
}

func TestTextStaysText(t *testing.T) {
	var got struct {
		Title       string `xml:"title"`
		Description string `xml:"desc"`
	}
	require.NoError(t, xml.Unmarshal([]byte(busyScene().SVG(384, "</title>&\x00", "<b>")), &got))
	assert.Equal(t, "</title>& ", got.Title)
	assert.Equal(t, "<b>", got.Description)
}
