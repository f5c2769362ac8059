package picture

import (
	"image"
	"image/color"
	"slices"
)

// A pixel is red, green, blue and alpha, from the low byte up. As in
// [color.RGBA], the colours are already multiplied by alpha.
type pixel uint32

const opaque = 0xff

func (p pixel) alpha() uint8 { return uint8(p >> 24) }

func (p pixel) color() color.RGBA {
	return color.RGBA{R: uint8(p), G: uint8(p >> 8), B: uint8(p >> 16), A: p.alpha()}
}

// faded multiplies each channel by alpha/255, rounded. It does two channels at a time.
func (p pixel) faded(alpha uint8) pixel {
	const channels, half = 0x00ff00ff, 0x00800080
	scale := func(pair pixel) pixel {
		pair = pair&channels*pixel(alpha) + half
		return (pair + pair>>8&channels) >> 8 & channels
	}
	return scale(p) | scale(p>>8)<<8
}

// A run is pixels of one colour, side by side in a row.
type run struct {
	x, y, length int32
	pixel        pixel
}

// A sprite is runs to paint in order. Most of a board is flat colour, so this
// is far less to store and to work through than its pixels.
type sprite []run

func (s sprite) bounds() (bounds image.Rectangle) {
	for _, r := range s {
		bounds = bounds.Union(image.Rect(int(r.x), int(r.y), int(r.x+r.length), int(r.y+1)))
	}
	return bounds
}

// flattened merges the sprite's layers into one, and fades that as a whole.
func (s sprite) flattened(alpha uint8) sprite {
	var c canvas
	c.reset(s.bounds())
	c.paint(s, image.Point{})
	flat := slices.DeleteFunc(c.runs(), func(r run) bool { return r.pixel == 0 })
	for i := range flat {
		flat[i].pixel = flat[i].pixel.faded(alpha)
	}
	return flat
}

// A canvas is a rectangle of pixels, row by row.
type canvas struct {
	bounds image.Rectangle
	pixels []pixel
}

// reset makes the canvas transparent, with new bounds.
func (c *canvas) reset(bounds image.Rectangle) {
	c.bounds = bounds
	c.pixels = append(c.pixels[:0], make([]pixel, bounds.Dx()*bounds.Dy())...)
}

func (c *canvas) row(y int) []pixel {
	width := c.bounds.Dx()
	return c.pixels[(y-c.bounds.Min.Y)*width:][:width]
}

// paint lays a sprite over the canvas, moved by offset.
func (c *canvas) paint(s sprite, offset image.Point) {
	for _, r := range s {
		x, y := int(r.x)+offset.X-c.bounds.Min.X, int(r.y)+offset.Y
		from, to := max(x, 0), min(x+int(r.length), c.bounds.Dx())
		if from >= to || y < c.bounds.Min.Y || y >= c.bounds.Max.Y {
			continue
		}
		span := c.row(y)[from:to]
		if r.pixel.alpha() == opaque {
			fill(span, r.pixel)
			continue
		}
		for i, under := range span {
			span[i] = r.pixel + under.faded(opaque-r.pixel.alpha())
		}
	}
}

// runs returns the whole canvas as a sprite.
func (c *canvas) runs() sprite {
	const usualRunsPerRow = 64
	all := make(sprite, 0, usualRunsPerRow*c.bounds.Dy())
	for y := c.bounds.Min.Y; y < c.bounds.Max.Y; y++ {
		row := c.row(y)
		for x := 0; x < len(row); {
			length := repeats(row[x:])
			all = append(all, run{int32(c.bounds.Min.X + x), int32(y), int32(length), row[x]})
			x += length
		}
	}
	return all
}

// changesFrom returns the pixels that differ from those of old, which has the same bounds.
func (c *canvas) changesFrom(old *canvas) (changes sprite) {
	for y := c.bounds.Min.Y; y < c.bounds.Max.Y; y++ {
		row, oldRow := c.row(y), old.row(y)
		for x := matching(row, oldRow); x < len(row); x += matching(row[x:], oldRow[x:]) {
			length := min(repeats(row[x:]), repeats(oldRow[x:]))
			changes = append(changes, run{int32(c.bounds.Min.X + x), int32(y), int32(length), row[x]})
			x += length
		}
	}
	return changes
}

// matching counts the values at the start of a that b has too. b is at least as long.
func matching[T pixel | uint8](a, b []T) int {
	const block = 16 // arrays are compared many bytes at a time
	n := 0
	for n+block <= len(a) && a[n] == b[n] && *(*[block]T)(a[n:]) == *(*[block]T)(b[n:]) {
		n += block
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}

// repeats counts the equal values at the start of a row, which is not empty.
func repeats[T pixel | uint8](row []T) int { return 1 + matching(row[1:], row) }

// fill sets every value. In a long span, it is quicker to copy what is already set.
func fill[T pixel | uint8](span []T, value T) {
	const byHand = 16
	for i := range min(len(span), byHand) {
		span[i] = value
	}
	for done := byHand; done < len(span); done *= 2 {
		copy(span[done:], span[:done])
	}
}
