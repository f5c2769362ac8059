package picture

import (
	"encoding/xml"
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// rasterise draws SVG elements, at so many pixels per unit.
func rasterise(elements string, scale float64) (sprite, error) {
	var group element
	if err := xml.Unmarshal([]byte("<g>"+elements+"</g>"), &group); err != nil {
		return nil, err
	}
	const black = opaque << 24
	return group.rasterise(style{fill: black, fillOpacity: 1, pen: pen{width: 1}}, scale)
}

func (e *element) rasterise(inherited style, scale float64) (sprite, error) {
	s, err := e.shape(inherited)
	if err != nil {
		return nil, err
	}
	outline := path{scale: scale}
	if err := s.trace(e.XMLName.Local, &outline); err != nil {
		return nil, err
	}
	// With one coat of paint, fading the paint is the same as fading the shape, and quicker.
	if s.stroke == 0 && len(e.Children) == 0 {
		s.fillOpacity, s.opacity = s.fillOpacity*s.opacity, 1
	}
	layers := s.cover(outline.lines, s.fill.faded(alphaOf(s.fillOpacity)), scale)
	if s.stroke != 0 {
		layers = append(layers, s.cover(s.pen.stroke(outline.lines, scale), s.stroke, scale)...)
	}
	for _, child := range e.Children {
		layer, err := child.rasterise(s.style, scale)
		if err != nil {
			return nil, err
		}
		layers = append(layers, layer...)
	}
	if s.opacity < 1 || len(e.Children) > 1 {
		return layers.flattened(alphaOf(s.opacity)), nil
	}
	return layers, nil
}

func alphaOf(opacity float64) uint8 { return uint8(math.Round(opaque * opacity)) }

// cover returns the runs that paint the inside of some polygons.
func (s *style) cover(polygons []polyline, paint pixel, scale float64) (runs sprite) {
	if paint == 0 {
		return nil
	}
	mask := coverage(polygons, func(p point) point {
		p = p.plus(s.origin).times(scale)
		if s.crisp {
			return point{math.Round(p.x), math.Round(p.y)}
		}
		return p
	})
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		row := mask.Pix[mask.PixOffset(mask.Rect.Min.X, y):][:mask.Stride]
		for x := 0; x < len(row); {
			length := repeats(row[x:])
			if row[x] != 0 {
				runs = append(runs, run{int32(mask.Rect.Min.X + x), int32(y), int32(length), paint.faded(row[x])})
			}
			x += length
		}
	}
	return runs
}

// coverage says how much of each pixel lies inside the polygons.
func coverage(polygons []polyline, toPixels func(point) point) *image.Alpha {
	var bounds image.Rectangle
	for _, polygon := range polygons {
		for _, p := range polygon.points {
			p = toPixels(p)
			x, y := int(math.Floor(p.x)), int(math.Floor(p.y))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	mask := image.NewAlpha(bounds)
	if bounds.Empty() {
		return mask
	}
	rasterizer := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, polygon := range polygons {
		for i, p := range polygon.points {
			p = toPixels(p)
			x, y := float32(p.x-float64(bounds.Min.X)), float32(p.y-float64(bounds.Min.Y))
			if i == 0 {
				rasterizer.MoveTo(x, y)
			} else {
				rasterizer.LineTo(x, y)
			}
		}
		rasterizer.ClosePath()
	}
	// The rasterizer is quickest on a mask that starts at 0, 0.
	mask.Rect, rasterizer.DrawOp = rasterizer.Bounds(), draw.Src
	rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = bounds
	return mask
}
