package picture

import (
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"math"
	"math/bits"
	"strconv"
	"strings"
)

// This file reads the SVG that a Diagram writes, and no other. What it does not
// know is an error, so that no picture silently lacks a part.

var errUnknown = errors.New("not supported")

// A document is a square SVG image.
type document struct {
	width int     // in pixels
	scale float64 // pixels per unit
	body  string
}

func parseDocument(svg string) (document, error) {
	var root struct {
		Width   int    `xml:"width,attr"`
		ViewBox string `xml:"viewBox,attr"`
	}
	tag, body, _ := strings.Cut(strings.TrimSuffix(svg, "</svg>"), ">")
	if err := xml.Unmarshal([]byte(tag+"/>"), &root); err != nil {
		return document{}, fmt.Errorf("picture: reading %q: %w", tag, err)
	}
	box, rest := cutNumbers(root.ViewBox, 4)
	if len(box) != 4 || rest != "" {
		return document{}, fmt.Errorf("picture: viewBox %q: %w", root.ViewBox, errUnknown)
	}
	return document{root.Width, float64(root.Width) / box[2], body}, nil
}

// drawSVG replaces what is on the canvas with an image.
func (c *canvas) drawSVG(svg string) error {
	doc, err := parseDocument(svg)
	if err != nil {
		return err
	}
	c.reset(image.Rect(0, 0, doc.width, doc.width))
	for rest := doc.body; rest != ""; {
		var text string
		text, rest = cutElement(rest)
		if strings.HasPrefix(text, "<title>") || strings.HasPrefix(text, "<desc>") {
			continue
		}
		shape, offset := cutOffset(text, doc.scale)
		s, err := cache.sprite(spriteKey{shape, doc.scale})
		if err != nil {
			return fmt.Errorf("picture: drawing %q: %w", text, err)
		}
		c.paint(s, offset)
	}
	return nil
}

// cutElement splits off the first element without parsing it, since it is
// usually in the cache. Angle brackets in text are escaped, so each is a tag's.
func cutElement(text string) (first, rest string) {
	rest = text
	for depth := 0; ; {
		var tag string
		tag, rest, _ = strings.Cut(rest, ">")
		switch {
		case strings.Contains(tag, "</"):
			depth--
		case !strings.HasSuffix(tag, "/"):
			depth++
		}
		if depth == 0 || rest == "" {
			return text[:len(text)-len(rest)], rest
		}
	}
}

// cutOffset unwraps a group that only moves its content by whole pixels, so
// that one sprite serves a piece on every square.
func cutOffset(text string, scale float64) (content string, offset image.Point) {
	const roundingError = 1e-6
	transform, isGroup := strings.CutPrefix(text, `<g transform="`)
	if !isGroup {
		return text, image.Point{}
	}
	transform, content, _ = strings.Cut(transform, `">`)
	move, err := parseTranslate(transform)
	move = move.times(scale)
	whole := point{math.Round(move.x), math.Round(move.y)}
	if err != nil || move.minus(whole).length() > roundingError {
		return text, image.Point{}
	}
	return strings.TrimSuffix(content, "</g>"), image.Pt(int(whole.x), int(whole.y))
}

func parseTranslate(transform string) (point, error) {
	xy, rest := cutNumbers(strings.TrimPrefix(transform, "translate("), 2)
	if len(xy) != 2 || rest != ")" {
		return point{}, errUnknown
	}
	return point{xy[0], xy[1]}, nil
}

type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Children   []element  `xml:",any"`
}

// A style is what an element inherits from its group.
type style struct {
	fill, stroke pixel // 0 for none
	fillOpacity  float64
	pen          pen
	crisp        bool
	origin       point
}

// A shape is an element's attributes, parsed.
type shape struct {
	style
	opacity float64
	data    string             // of a path
	lengths map[string]float64 // of a circle or a rectangle
}

func (e *element) shape(inherited style) (shape, error) {
	s := shape{style: inherited, opacity: 1, lengths: map[string]float64{}}
	for _, attribute := range e.Attributes {
		if err := s.set(attribute.Name.Local, attribute.Value); err != nil {
			return s, fmt.Errorf("%s=%q: %w", attribute.Name.Local, attribute.Value, err)
		}
	}
	return s, nil
}

func (s *shape) set(name, value string) (err error) {
	switch name {
	case "d":
		s.data = value
	case "cx", "cy", "r", "x", "y", "width", "height", "rx":
		s.lengths[name], err = strconv.ParseFloat(value, 64)
	case "fill":
		s.fill, err = parseColor(value)
	case "stroke":
		s.stroke, err = parseColor(value)
	case "opacity":
		s.opacity, err = strconv.ParseFloat(value, 64)
	case "fill-opacity":
		s.fillOpacity, err = strconv.ParseFloat(value, 64)
	case "stroke-width":
		s.pen.width, err = strconv.ParseFloat(value, 64)
	case "stroke-linecap":
		s.pen.roundCaps = value == "round"
	case "stroke-linejoin":
		s.pen.roundJoins = value == "round"
	case "shape-rendering":
		s.crisp = value == "crispEdges"
	case "transform":
		var move point
		move, err = parseTranslate(value)
		s.origin = s.origin.plus(move)
	default:
		err = errUnknown
	}
	return err
}

func parseColor(text string) (pixel, error) {
	if text == "none" {
		return 0, nil
	}
	rgb, err := strconv.ParseUint(strings.TrimPrefix(text, "#"), 16, 24)
	if err != nil || len(text) != len("#rrggbb") {
		return 0, errUnknown
	}
	return pixel(bits.ReverseBytes32(uint32(rgb)<<8 | opaque)), nil
}

// trace adds the outline of the named element to a path.
func (s *shape) trace(name string, p *path) error {
	l := s.lengths
	switch name {
	case "g":
	case "path":
		return p.parse(s.data)
	case "circle":
		p.rectangle(point{l["cx"] - l["r"], l["cy"] - l["r"]}, 2*l["r"], 2*l["r"], l["r"])
	case "rect":
		p.rectangle(point{l["x"], l["y"]}, l["width"], l["height"], l["rx"])
	default:
		return fmt.Errorf("<%s>: %w", name, errUnknown)
	}
	return nil
}
