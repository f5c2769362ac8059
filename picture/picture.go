// Package picture draws a [chess.Diagram] as a PNG, an animated GIF or an image
// in memory, for the places that do not show SVG, such as chat programs.
//
// A picture shows what [chess.Diagram.SVG] shows, with smooth edges. Its width
// and height are eight times the Diagram's SquareSize, which may be at most 512.
//
// The functions may be called from many goroutines at once. They share a cache
// of drawn shapes, of at most 16 MB, so the first picture of a size is the slowest.
package picture

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"

	"github.com/chess/chess"
)

// ErrTooLarge is wrapped by the error for a picture or an animation that is past a limit.
var ErrTooLarge = errors.New("picture: too large")

var errNilWriter = errors.New("picture: the writer is nil")

const maxSquareSize = 512

// Image draws d on a new image, which the caller may change.
func Image(d chess.Diagram) (*image.RGBA, error) {
	var c canvas
	if err := c.draw(d); err != nil {
		return nil, err
	}
	img := image.NewRGBA(c.bounds)
	for i, p := range c.pixels {
		binary.LittleEndian.PutUint32(img.Pix[4*i:], uint32(p))
	}
	return img, nil
}

// PNG writes d as a PNG file. To be small and quick, the file has a palette of
// the 256 colours that suit the picture best. For every shade of every edge,
// pass the result of [Image] to [png.Encode].
func PNG(w io.Writer, d chess.Diagram) error {
	if w == nil {
		return errNilWriter
	}
	var c canvas
	if err := c.draw(d); err != nil {
		return err
	}
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return encoder.Encode(w, paletted(c.runs(), c.bounds, false))
}

func checkSize(d chess.Diagram) error {
	if d.SquareSize > maxSquareSize {
		return fmt.Errorf("%w: a square is %d pixels wide, and the limit is %d", ErrTooLarge, d.SquareSize, maxSquareSize)
	}
	return nil
}

// draw replaces what is on the canvas with d.
func (c *canvas) draw(d chess.Diagram) error {
	if err := checkSize(d); err != nil {
		return err
	}
	return c.drawSVG(d.SVG())
}
