package picture

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// tolerance is how far, in pixels, straight lines may stray from the curve that they stand for.
const tolerance = 0.03

type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64   { return p.x*q.x + p.y*q.y }
func (p point) length() float64       { return math.Hypot(p.x, p.y) }

// turned turns p about the origin, clockwise on the screen.
func (p point) turned(angle float64) point {
	sin, cos := math.Sincos(angle)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

// left returns the unit vector that points to the left of direction p.
func (p point) left() point { return point{p.y, -p.x}.times(1 / p.length()) }

// angleTo returns the turn from p to q, from -π to π.
func (p point) angleTo(q point) float64 { return math.Atan2(p.x*q.y-p.y*q.x, p.dot(q)) }

// A polyline has at least one point, and no two neighbours are the same.
type polyline struct {
	points []point
	closed bool
}

// A path turns curves into straight lines, short enough for its scale.
type path struct {
	scale   float64 // pixels per unit
	lines   []polyline
	at      point
	control point // the last control point, if the last command was a cubic curve; else at
	drawing bool  // the last polyline is still being added to
}

func (p point) isNear(q point) bool {
	const roundingError = 1e-6
	return p.minus(q).length() < roundingError
}

func (p *path) moveTo(to point) { p.at, p.control, p.drawing = to, to, false }

func (p *path) lineTo(to point) {
	if !p.drawing {
		p.lines, p.drawing = append(p.lines, polyline{points: []point{p.at}}), true
	}
	if line := &p.lines[len(p.lines)-1]; !to.isNear(p.at) {
		line.points = append(line.points, to)
	}
	p.at, p.control = to, to
}

func (p *path) close() {
	if !p.drawing {
		return
	}
	line := &p.lines[len(p.lines)-1]
	if last := len(line.points) - 1; last > 0 && line.points[last].isNear(line.points[0]) {
		line.points = line.points[:last]
	}
	line.closed = true
	p.moveTo(line.points[0])
}

// curveTo adds a Bézier curve of any degree, by de Casteljau's algorithm.
func (p *path) curveTo(controls ...point) {
	controls = append([]point{p.at}, controls...)
	var bend float64
	for i := 2; i < len(controls); i++ {
		bend = max(bend, controls[i].plus(controls[i-2]).minus(controls[i-1].times(2)).length())
	}
	steps := 1 + int(math.Sqrt(bend*p.scale/tolerance))
	for step := 1; step <= steps; step++ {
		t, points := float64(step)/float64(steps), slices.Clone(controls)
		for n := len(points) - 1; n > 0; n-- {
			for i := range n {
				points[i] = points[i].times(1 - t).plus(points[i+1].times(t))
			}
		}
		p.lineTo(points[0])
	}
}

func (p *path) cubicTo(first, second, to point) {
	p.curveTo(first, second, to)
	p.control = second
}

// turnAbout adds an arc of a circle. A positive angle is clockwise.
func (p *path) turnAbout(centre point, angle float64) {
	radius := p.at.minus(centre)
	steps := 1 + int(math.Abs(angle)*math.Sqrt(radius.length()*p.scale/(8*tolerance)))
	for step := 1; step <= steps; step++ {
		p.lineTo(centre.plus(radius.turned(angle * float64(step) / float64(steps))))
	}
}

// arcTo adds one of the four arcs of a given radius that lead to a point.
func (p *path) arcTo(to point, radius float64, large, clockwise bool) {
	if to.isNear(p.at) || radius == 0 {
		p.lineTo(to)
		return
	}
	half := to.minus(p.at).times(.5)
	radius = max(radius, half.length())
	depth := math.Sqrt(max(0, radius*radius-half.dot(half))) // from the chord to the centre
	angle := 2 * math.Atan2(half.length(), depth)
	if large {
		angle = 2*math.Pi - angle
	}
	if !clockwise {
		angle = -angle
	}
	if large != clockwise {
		depth = -depth
	}
	p.turnAbout(p.at.plus(half).plus(half.left().times(depth)), angle)
}

// rectangle adds a rectangle with round corners, of which a circle is one.
func (p *path) rectangle(topLeft point, width, height, radius float64) {
	radius = min(radius, width/2, height/2)
	left, top := topLeft.x+radius, topLeft.y+radius
	right, bottom := topLeft.x+width-radius, topLeft.y+height-radius
	p.moveTo(point{left, topLeft.y})
	for i, centre := range []point{{right, top}, {right, bottom}, {left, bottom}, {left, top}} {
		p.lineTo(centre.plus(point{0, -radius}.turned(float64(i) * math.Pi / 2)))
		p.turnAbout(centre, math.Pi/2)
	}
	p.close()
}

// parse adds the outline in SVG's "d" attribute.
func (p *path) parse(data string) error {
	const commands = "zhvmlqsca"
	argumentCounts := [len(commands)]int{0, 1, 1, 2, 2, 4, 4, 6, 7}
	for data = strings.TrimSpace(data); data != ""; data = strings.TrimSpace(data) {
		command, relative := unicode.ToLower(rune(data[0])), unicode.IsLower(rune(data[0]))
		index := strings.IndexRune(commands, command)
		if index < 0 {
			return fmt.Errorf("the path at %q: %w", data, errUnknown)
		}
		data = data[1:]
		if command == 'z' {
			p.close()
			continue
		}
		for { // a command is repeated for as long as numbers follow
			args, rest := cutNumbers(data, argumentCounts[index])
			if len(args) < argumentCounts[index] {
				break
			}
			if command == 'a' && args[0] != args[1] {
				return fmt.Errorf("the ellipse at %q: %w", data, errUnknown)
			}
			p.apply(command, relative, args)
			data = rest
			if command == 'm' {
				command = 'l'
			}
		}
	}
	return nil
}

func (p *path) apply(command rune, relative bool, args []float64) {
	var origin point
	if relative {
		origin = p.at
	}
	pair := func(i int) point { return origin.plus(point{args[i], args[i+1]}) }
	switch command {
	case 'm':
		p.moveTo(pair(0))
	case 'l':
		p.lineTo(pair(0))
	case 'h':
		p.lineTo(point{origin.x + args[0], p.at.y})
	case 'v':
		p.lineTo(point{p.at.x, origin.y + args[0]})
	case 'q':
		p.curveTo(pair(0), pair(2))
	case 'c':
		p.cubicTo(pair(0), pair(2), pair(4))
	case 's':
		p.cubicTo(p.at.times(2).minus(p.control), pair(0), pair(2))
	case 'a':
		p.arcTo(pair(5), args[0], args[3] != 0, args[4] != 0)
	}
}

// cutNumbers reads up to count numbers. A minus sign or a second point starts a new one.
func cutNumbers(text string, count int) (numbers []float64, rest string) {
	const digits = "0123456789"
	for range count {
		start := strings.TrimLeft(text, " ,")
		after := strings.TrimLeft(strings.TrimPrefix(start, "-"), digits)
		after = strings.TrimLeft(strings.TrimPrefix(after, "."), digits)
		number, err := strconv.ParseFloat(start[:len(start)-len(after)], 64)
		if err != nil {
			break
		}
		numbers, text = append(numbers, number), after
	}
	return numbers, text
}
