package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

// maxPaletteError is how far a palette may move one channel of one pixel, out of 255.
const maxPaletteError = 24

func mustImage(t testing.TB, d chess.Diagram) *image.RGBA {
	img, err := Image(d)
	require.NoError(t, err)
	return img
}

// distance returns the mean and the worst difference in an area, by each pixel's worst channel.
func distance(a, b image.Image, area image.Rectangle) (mean, worst float64) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p, q := color.RGBAModel.Convert(a.At(x, y)).(color.RGBA), color.RGBAModel.Convert(b.At(x, y)).(color.RGBA)
			gap := func(m, n uint8) float64 { return math.Abs(float64(m) - float64(n)) }
			d := max(gap(p.R, q.R), gap(p.G, q.G), gap(p.B, q.B), gap(p.A, q.A))
			mean, worst = mean+d/float64(area.Dx()*area.Dy()), max(worst, d)
		}
	}
	return mean, worst
}

func assertShows(t testing.TB, d chess.Diagram, got image.Image) {
	t.Helper()
	want := mustImage(t, d)
	require.Equal(t, want.Bounds(), got.Bounds())
	_, worst := distance(want, got, want.Bounds())
	assert.LessOrEqual(t, worst, float64(maxPaletteError))
}

// The reference is a screenshot of board.svg by "chromium --headless --screenshot", cut to size.
// It has all twelve pieces, a last move, check, marks, arrows, circles and coordinates.
func TestEverySquareMatchesChromium(t *testing.T) {
	svg, err := os.ReadFile("testdata/board.svg")
	require.NoError(t, err)
	screenshot, err := os.ReadFile("testdata/board-chromium.png")
	require.NoError(t, err)
	want, err := png.Decode(bytes.NewReader(screenshot))
	require.NoError(t, err)
	var c canvas
	require.NoError(t, c.drawSVG(string(svg)))
	require.Equal(t, want.Bounds(), c.bounds)
	got := paletted(c.runs(), c.bounds, false)
	for i := range 64 {
		square := image.Rect(0, 0, 60, 60).Add(image.Pt(i%8, i/8).Mul(60))
		mean, worst := distance(want, got, square)
		assert.Less(t, mean, 2.0, square)
		assert.Less(t, worst, 100.0, square)
	}
}

func TestShapesCoverTheAreaThatGeometryGives(t *testing.T) {
	const stroke = `fill="none" stroke="#000000" stroke-width="4" `
	for element, want := range map[string]float64{
		`<circle cx="50" cy="50" r="20"/>`:                                       math.Pi * 400,
		`<circle cx="0" cy="100" r="20"/>`:                                       math.Pi * 100,
		`<circle ` + stroke + `cx="50" cy="50" r="20"/>`:                         2 * math.Pi * 20 * 4,
		`<rect x="5" y="5" width="40" height="30" rx="10"/>`:                     1200 - 400 + math.Pi*100,
		`<rect ` + stroke + `x="5" y="5" width="10" height="10"/>`:               14*14 - 6*6,
		`<path ` + stroke + `d="M10 10h30"/>`:                                    120,
		`<path ` + stroke + `stroke-linecap="round" d="M10 10h30"/>`:             120 + math.Pi*4,
		`<path d="M0 0q30 60 60 0z"/>`:                                           2.0 / 3 * 60 * 30,
		`<path d="M50 50h20a20 20 0 1 1-20-20z"/>`:                               math.Pi * 300,
		`<path d="M50 50h20a20 20 0 0 0-20-20z"/>`:                               math.Pi * 100,
		`<path stroke="#000000" stroke-width="4" opacity=".4" d="M5 5h6v6H5z"/>`: 40,
		`<g transform="translate(95.25 0)"><path d="M0 0h10v10H0z"/></g>`:        47.5,
	} {
		var c canvas
		require.NoError(t, c.drawSVG(`<svg viewBox="0 0 100 100" width="200">`+element+`</svg>`))
		var area float64
		for _, p := range c.pixels {
			area += float64(p.alpha()) / opaque / 4
		}
		assert.InEpsilon(t, want, area, .01, element)
	}
}

func TestUnknownSVGIsAnError(t *testing.T) {
	for _, element := range []string{
		`<text/>`, `<path filter="x"/>`, `<path fill="red"/>`, `<path d="M0 0t1 1"/>`,
		`<path d="M0 0l1"/>`, `<path d="a1 2 0 0 0 1 1"/>`, `<g transform="scale(2)"></g>`,
	} {
		assert.ErrorIs(t, new(canvas).drawSVG(`<svg viewBox="0 0 8 8" width="8">`+element+`</svg>`), errUnknown, element)
	}
}

func TestAPieceIsOnItsSquareInItsColour(t *testing.T) {
	setup, err := chess.ParseSetup("8/8/8/8/8/8/8/R6r")
	require.NoError(t, err)
	white, black := color.RGBA{0xff, 0xfd, 0xf6, 0xff}, color.RGBA{0x34, 0x3f, 0x3e, 0xff}
	img := mustImage(t, chess.Diagram{Setup: &setup})
	assert.Equal(t, []color.RGBA{white, black}, []color.RGBA{img.RGBAAt(24, 360), img.RGBAAt(360, 360)})
	img = mustImage(t, chess.Diagram{Setup: &setup, Bottom: chess.Black})
	assert.Equal(t, []color.RGBA{black, white}, []color.RGBA{img.RGBAAt(24, 24), img.RGBAAt(360, 24)})
}

func TestEachFrameOfAGIFShowsItsDiagram(t *testing.T) {
	frames := randomGame(t, 12, 20)
	frames[3].Arrows, frames[5].Bottom = []chess.Move{frames[4].LastMove}, chess.Black
	frames = append(frames, frames[12])
	var file bytes.Buffer
	require.NoError(t, GIF(&file, frames, 0))
	animation, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	require.Len(t, animation.Image, len(frames))
	screen := image.NewRGBA(animation.Image[0].Rect)
	for i, frame := range animation.Image {
		assert.EqualValues(t, gif.DisposalNone, animation.Disposal[i])
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		assertShows(t, frames[i], screen)
	}
	assert.LessOrEqual(t, animation.Image[1].Rect.Dy(), 3*20, "the first move spans three ranks at most")
	assert.Equal(t, image.Rect(0, 0, 1, 1), animation.Image[13].Rect, "nothing changed")
	assert.Zero(t, animation.LoopCount, "it loops for ever")
}

func TestADelayBecomesOneThatBrowsersHonour(t *testing.T) {
	for delay, want := range map[time.Duration]int{0: 100, 1: 2, 254 * time.Millisecond: 25, 256 * time.Millisecond: 26, 655350 * time.Millisecond: 65535} {
		var file bytes.Buffer
		require.NoError(t, GIF(&file, randomGame(t, 1, 1), delay))
		animation, err := gif.DecodeAll(&file)
		require.NoError(t, err)
		assert.Equal(t, []int{want, want}, animation.Delay, delay)
	}
}

func TestBadInputIsNamedAndNothingIsWritten(t *testing.T) {
	var file bytes.Buffer
	one, huge := []chess.Diagram{{}}, chess.Diagram{SquareSize: 513}
	_, imageErr := Image(huge)
	for _, tt := range []struct {
		err  error
		want string
	}{
		{imageErr, "too large: a square is 513 pixels wide"},
		{PNG(&file, huge), "the limit is 512"},
		{PNG(nil, one[0]), "writer is nil"},
		{GIF(nil, one, 0), "writer is nil"},
		{GIF(&file, nil, 0), "at least one frame"},
		{GIF(&file, one, -1), "delay -1ns"},
		{GIF(&file, one, time.Hour), "delay 1h"},
		{GIF(&file, []chess.Diagram{{}, huge}, 0), "the limit is 512"},
		{GIF(&file, []chess.Diagram{{}, {SquareSize: 48}, {SquareSize: 10}}, 0), "frames[2] is 80 pixels wide, but frames[0] is 384"},
		{GIF(&file, slices.Repeat([]chess.Diagram{{SquareSize: 60}}, 1166), 0), "the limit is 1165"},
		{GIF(&file, slices.Repeat([]chess.Diagram{{SquareSize: 1}}, 10_001), 0), "the limit is 10000"},
	} {
		assert.ErrorContains(t, tt.err, tt.want)
	}
	assert.ErrorIs(t, imageErr, ErrTooLarge)
	assert.Zero(t, file.Len())
}

func TestAWritersErrorIsReturned(t *testing.T) {
	reader, writer := io.Pipe()
	require.NoError(t, reader.Close())
	assert.ErrorIs(t, PNG(writer, chess.Diagram{}), io.ErrClosedPipe)
	assert.ErrorIs(t, GIF(writer, []chess.Diagram{{}}, 0), io.ErrClosedPipe)
}

func TestGoroutinesMayShareTheCache(t *testing.T) {
	d := randomGame(t, 4, 13)[4]
	images := make([]*image.RGBA, 4)
	var group sync.WaitGroup
	for i := range images {
		group.Add(1)
		go func() {
			defer group.Done()
			images[i], _ = Image(d)
		}()
	}
	group.Wait()
	assert.Equal(t, slices.Repeat([]*image.RGBA{mustImage(t, d)}, len(images)), images)
}

func TestTheCacheIsBounded(t *testing.T) {
	var c spriteCache
	megabyte := make(sprite, 1<<16)
	for i := range 40 {
		c.add(spriteKey{element: fmt.Sprint(i)}, megabyte)
		assert.Less(t, len(c.sprites), 16)
	}
}

func FuzzPNGShowsAnyDiagram(f *testing.F) {
	f.Add([]byte("\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c"), []byte{0, 63, 1, 9, 9, 2}, uint64(1<<63|1), uint8(17), true, `</title><g a="/>`)
	f.Add([]byte{0xff}, []byte{200, 3, 9}, uint64(0), uint8(1), false, strings.Repeat(">", 3))
	f.Fuzz(func(t *testing.T, pieces, shapes []byte, marks uint64, size uint8, black bool, title string) {
		d := chess.Diagram{Setup: new(chess.Setup), Marks: chess.Bitboard(marks), SquareSize: int(size % 32), Title: title}
		if black {
			d.Bottom = chess.Black
		}
		for sq, piece := range pieces[:min(len(pieces), 64)] {
			d.Setup.Pieces[sq] = chess.Piece(piece)
		}
		for ; len(shapes) >= 3 && len(d.Shapes) < 4; shapes = shapes[3:] {
			from, to := chess.Square(shapes[0]), chess.Square(shapes[1])
			d.Shapes = append(d.Shapes, chess.Shape{From: from, To: to, Ink: chess.Ink(shapes[2])})
			d.LastMove = chess.NewMove(from, to, chess.NoPieceType)
		}
		var file bytes.Buffer
		require.NoError(t, PNG(&file, d))
		img, err := png.Decode(&file)
		require.NoError(t, err)
		assert.True(t, mustImage(t, d).Opaque())
		assertShows(t, d, img)
	})
}

// Past 512 pixels the rasterizer adds up floats, whose errors could spread along a row.
func TestEmptySquaresStayFlatAtEverySize(t *testing.T) {
	light, dark := color.RGBA{0xec, 0xe5, 0xd0, 0xff}, color.RGBA{0x7a, 0x9b, 0x8a, 0xff}
	sizes := []int{7, 63, 64, 65, maxSquareSize}
	if testing.Short() {
		sizes = sizes[:4]
	}
	for _, size := range sizes {
		img := mustImage(t, chess.Diagram{
			Position: chess.StartPosition(), SquareSize: size, Marks: chess.A1.Bitboard() | chess.H8.Bitboard(),
			Arrows: []chess.Move{chess.NewMove(chess.A8, chess.H1, chess.NoPieceType)},
		})
		assert.True(t, img.Opaque(), size)
		for corner, want := range map[image.Point]color.RGBA{{2, 5}: dark, {3, 5}: light, {7, 3}: light} {
			_, worst := distance(img, image.NewUniform(want), image.Rect(0, 0, size, min(size*3/4, 32)).Add(corner.Mul(size)))
			assert.Zero(t, worst, "%v at size %d", corner, size)
		}
	}
}
