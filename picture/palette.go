package picture

import (
	"image"
	"image/color"
	"math"
)

const paletteSize = 256

// A shade is a colour of a picture, and the entry of the palette that stands for it.
type shade struct {
	color    color.RGBA
	entry    uint8
	distance int32 // from the entry's colour, squared
	pixels   int32
}

// paletted draws opaque runs that do not overlap, in a palette of their own. If
// they leave gaps in the bounds, those are transparent.
func paletted(s sprite, bounds image.Rectangle, hasGaps bool) *image.Paletted {
	var shades []shade
	places, shadeOfRun := make(map[pixel]int32, 4*paletteSize), make([]int32, len(s))
	for i, r := range s {
		place, known := places[r.pixel]
		if !known {
			place = int32(len(shades))
			places[r.pixel] = place
			shades = append(shades, shade{color: r.pixel.color(), distance: math.MaxInt32})
		}
		shades[place].pixels += r.length
		shadeOfRun[i] = place
	}
	palette := make(color.Palette, 0, paletteSize)
	if hasGaps {
		palette = append(palette, color.RGBA{})
	}
	img := image.NewPaletted(bounds, extendPalette(palette, shades))
	for i, r := range s {
		fill(img.Pix[img.PixOffset(int(r.x), int(r.y)):][:r.length], shades[shadeOfRun[i]].entry)
	}
	return img
}

// extendPalette fills the palette, and gives each shade its nearest entry. It
// always adds the shade that is served worst, counting its pixels. So flat areas
// get their exact colours, and the other entries spread over the edges.
func extendPalette(palette color.Palette, shades []shade) color.Palette {
	const edgeWeight = 16 // in pixels: a rare shade is still seen if it is far off
	for worst := 0; len(palette) < paletteSize && len(shades) > 0 && shades[worst].distance > 0; {
		added, entry := shades[worst].color, uint8(len(palette))
		palette = append(palette, added)
		var worstError int64
		for i := range shades {
			s := &shades[i]
			if distance := squaredDistance(s.color, added); distance < s.distance {
				s.distance, s.entry = distance, entry
			}
			if err := int64(s.distance) * int64(s.pixels+edgeWeight); err > worstError {
				worst, worstError = i, err
			}
		}
	}
	return palette
}

func squaredDistance(a, b color.RGBA) int32 {
	red, green, blue := int32(a.R)-int32(b.R), int32(a.G)-int32(b.G), int32(a.B)-int32(b.B)
	return red*red + green*green + blue*blue
}
