// Package drawing says what a picture of a board is made of, as plain data, and
// writes that as SVG. A writer of another format paints the same [Scene.Figures].
//
// Squares, sets of squares and pieces are numbered as in package chess. Lengths
// are in units, of which a square has [SquareSide], and y grows downwards.
package drawing

// SquareSide is the width of a square, and of the box in which a piece is drawn.
const SquareSide = 100

// A Shape is an outline and how to paint it: first the fill, then the stroke.
type Shape struct {
	Style
	Outline Outline
}

// A Color is "#rrggbb", or "" for no paint.
type Color string

// A Style says how to paint an outline.
type Style struct {
	Fill, Stroke Color
	Width        float64 // of the stroke
	Opacity      float64 // of the whole shape; 0 stands for 1
	FillOpacity  float64 // of the fill alone; 0 stands for 1
	Round        bool    // the stroke has round ends and corners
	Crisp        bool    // the edges are not smoothed
}

// An Outline is a [Path], a [Circle] or a [RoundedRect].
type Outline interface {
	writeSVG(w *writer, style, inherited Style)
}

// A Path is an outline in the notation of SVG's "d" attribute.
type Path string

// A Circle has its centre at X, Y.
type Circle struct{ X, Y, Radius float64 }

// A RoundedRect has its top left at X, Y, and corners of the given radius.
type RoundedRect struct{ X, Y, Width, Height, Radius float64 }
