package main

import (
	"bytes"
	"fmt"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess/examples/table/view"
)

// After these moves, White can promote on a8 and Black on h1.
var pawnRace = strings.Fields("a2a4 h7h5 a4a5 h5h4 a5a6 h4h3 a6b7 h3g2")

func TestBoard(t *testing.T) {
	s := newSite(t)
	first := openTab(t, s.url, false)
	// open adds a tab to the same browser.
	open := func(t *testing.T, path string, touch bool) tab {
		ctx, cancel := chromedp.NewContext(first.ctx)
		t.Cleanup(cancel)
		b := tab{T: t, ctx: ctx, touch: touch}
		b.resize(390, 844)
		b.do(chromedp.Navigate(s.url + path))
		b.waitFor("#game[data-ply]")
		return b
	}
	for name, touch := range map[string]bool{"mouse": false, "finger": true} {
		t.Run("a piece follows the "+name, func(t *testing.T) { testDragging(open(t, "/?screen", touch)) })
		t.Run("king then rook castles by "+name, func(t *testing.T) { testCastling(open(t, "/?screen", touch)) })
	}
	t.Run("a double tap picks no promotion", func(t *testing.T) { testPromotion(open(t, "/?screen", true)) })
	t.Run("every screen has a board, a list and buttons", func(t *testing.T) { testSizes(open(t, "/?screen", true)) })
	t.Run("the board and logo show in every colour scheme", func(t *testing.T) { testColours(open(t, "/?screen", false)) })

	for _, tc := range []struct {
		name, sign string
		begin      func(tab)
	}{
		{"a drag", ".lifted", func(b tab) { b.carry("#g2", "#h1") }},
		{"the chooser", "#promotion[open]", func(b tab) { b.drag("#g2", "#h1") }},
	} {
		t.Run("a resignation ends "+tc.name, func(t *testing.T) {
			white := s.sit("")
			b := open(t, "/t/"+string(white.ID), true)
			for ply := 0; ply < len(pawnRace); ply += 2 {
				require.Equal(t, http.StatusOK, s.move(white, ply, pawnRace[ply]))
				b.play(ply+1, pawnRace[ply+1])
				b.waitForPly(ply + 2)
			}
			require.Equal(t, http.StatusOK, s.move(white, 8, "e2e3"))
			b.waitForPly(9)
			tc.begin(b)
			b.waitFor(tc.sign)
			require.Equal(t, http.StatusOK, s.post(white, "resignation", ""))
			b.waitFor("#resign[hidden]")
			assert.False(t, b.has(tc.sign))
			assert.Empty(t, b.marked("selected"))
		})
	}
}

func testDragging(b tab) {
	b.resize(300, 360) // so small that the page can scroll
	require.Equal(b, "true", b.eval(`String(document.documentElement.scrollHeight > innerHeight)`))
	b.carry("#e2", "#e4")
	b.waitFor(".lifted")
	assert.Equal(b, "e3 e4", b.marked("target"))
	assert.InDelta(b, b.box("#e4").middle().Y, b.box(".lifted").middle().Y, 1)
	assert.Equal(b, "0", b.eval(`String(scrollY)`))
	b.release("#e4")
	b.waitForPly(1)

	b.resize(390, 844)
	for _, wrong := range []string{"#status", "#e4", "#d7"} {
		b.drag("#e7", wrong)
		assert.False(b, b.has(".lifted, .selected"), "dropped on %s", wrong)
	}
	b.carry("#e7", "#e5")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.release("#e5")
	assert.False(b, b.has(".lifted, .selected"), "Escape puts it back")

	b.carry("#c7", "#c5")
	b.release("#c7")
	assert.Equal(b, "c7", b.marked("selected"), "a piece that is put back stays selected")
	b.press("#c6")
	b.waitForPly(2)
	b.drag("#g1", "#f3")
	b.waitForPly(3)
	b.do(chromedp.Focus(chromedp.CSS("#d7")), chromedp.KeyEvent(kb.Enter+kb.ArrowDown+kb.Enter))
	b.waitForPly(4)
	assert.Equal(b, "e4 c6 Nf3 d6", b.moveList())
}

func testCastling(b tab) {
	b.press("#e1")
	b.press("#h1")
	b.replay(strings.Fields("e2e4 d7d5 g1f3 b8c6 f1e2 c8e6 a2a3 d8d7"))
	b.drag("#e1", "#h1")
	b.play(9, "e8a8")
	b.waitForPly(10)
	assert.Equal(b, "e4 d5 Nf3 Nc6 Be2 Be6 a3 Qd7 O-O O-O-O", b.moveList())
	assert.Empty(b, b.marked("selected"))
}

func testPromotion(b tab) {
	b.replay(pawnRace)
	for i, move := range []string{"b7a8n", "g2h1r"} {
		from, to := "#"+move[:2], "#"+move[2:4]
		for _, screen := range screens {
			b.resize(screen.width, screen.height)
			b.drag(from, to)
			b.waitFor("#promotion[open]")
			assert.False(b, b.box("#promotion").overlaps(b.box(to)), "%s at %v", move, screen)
			assert.True(b, b.box("#promotion").within(screen), "%s at %v", move, screen)
			b.shoot(fmt.Sprintf("chooser-%s-%dx%d", move, screen.width, screen.height))
			b.do(chromedp.KeyEvent(kb.Escape))
			b.waitFor("#promotion:not([open])")
		}
		b.resize(390, 844)
		b.press(from)
		at := b.box(to).middle()
		b.do(chromedp.TapXY(at.X, at.Y), chromedp.TapXY(at.X, at.Y))
		b.press("#promotion[open] .cancel")
		b.waitFor("#promotion:not([open])")
		b.play(len(pawnRace)+i, move)
		b.waitForPly(len(pawnRace) + i + 1)
	}
	assert.Equal(b, "a4 h5 a5 h4 a6 h3 axb7 hxg2 bxa8=N gxh1=R", b.moveList())
}

type screen struct{ width, height int64 }

var screens = []screen{{802, 293}, {568, 320}, {412, 400}, {360, 340}, {320, 568}, {390, 844}, {768, 1024}, {1024, 768}, {1920, 1080}}

func testSizes(b tab) {
	game := view.NewGame()
	for game.Ply() < 100 {
		moves := game.Position().LegalMoves()
		require.NoError(b, game.Play(moves[game.Ply()*7%len(moves)]))
	}
	b.replay(strings.Fields(strings.Trim(fmt.Sprint(game.Moves()), "[]")))

	for _, screen := range screens {
		b.resize(screen.width, screen.height)
		board := b.box("#board")
		assert.GreaterOrEqual(b, board.Width, 8*25.0, "squares at %v", screen)
		assert.Greater(b, board.Width, 0.55*float64(min(screen.width, screen.height)), "use of the screen at %v", screen)
		assert.Equal(b, board.Width, board.Height)

		b.await(`import("/notices.js").then(({notify}) => notify("The server cannot be reached", () => {}))`)
		assert.Equal(b, board, b.box("#board"), "a notice moves no square at %v", screen)
		assert.GreaterOrEqual(b, b.box("#moves").Height, 3*b.box("#moves li").Height, "three rows of moves at %v", screen)
		parts := []string{"#board", "header", "#status", "#moves", "#resign", "#download", "#notice"}
		for i, part := range parts {
			assert.True(b, b.box(part).within(screen), "%s at %v", part, screen)
			for _, other := range parts[:i] {
				assert.False(b, b.box(part).overlaps(b.box(other)), "%s covers %s at %v", part, other, screen)
			}
		}
		assert.True(b, b.box("#moves li:last-child").overlaps(b.box("#moves")), "the last move at %v", screen)
		b.shoot(fmt.Sprintf("size-%dx%d", screen.width, screen.height))
		b.press("#dismiss")
	}
}

func testColours(b tab) {
	b.replay(strings.Fields("e2e4 e7e5 d1h5 a7a6 h5e5"))
	b.press("#d8")
	for _, scheme := range []struct{ forced, theme string }{{"none", "dark"}, {"active", "dark"}, {"active", "light"}} {
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
			{Name: "forced-colors", Value: scheme.forced}, {Name: "prefers-color-scheme", Value: scheme.theme},
		}})
		require.NoError(b, err)
		b.shoot("colours-" + scheme.forced + "-" + scheme.theme)
		data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		require.NoError(b, err)
		picture, err := png.Decode(bytes.NewReader(data))
		require.NoError(b, err)
		// brightness is from 0 to 1, at a fraction of the way across an element.
		brightness := func(selector string, across float64) float64 {
			box := b.box(selector)
			red, green, blue, _ := picture.At(int(box.X+across*box.Width), int(box.middle().Y)).RGBA()
			return float64(red+green+blue) / (3 * 0xffff)
		}
		const edge, centre = 0.1, 0.5
		for what, difference := range map[string]float64{
			"squares":   brightness("#c4", centre) - brightness("#d4", centre),
			"pieces":    brightness("#b2", centre) - brightness("#b7", centre),
			"target":    brightness("#d4", centre) - brightness("#e7", centre),
			"last move": brightness("#c4", edge) - brightness("#h5", edge),
			"selected":  brightness("#d4", edge) - brightness("#d8", edge),
			"check":     brightness("#c4", edge) - brightness("#e8", edge),
			"logo":      brightness("#mark", edge) - brightness("#mark", 0.6),
		} {
			assert.Greater(b, difference, 0.08, "%s in %v", what, scheme)
		}
	}
}

type point struct{ X, Y float64 }

type box struct{ X, Y, Width, Height float64 }

func (r box) middle() point { return point{r.X + r.Width/2, r.Y + r.Height/2} }

func (r box) overlaps(other box) bool {
	return r.X < other.X+other.Width && other.X < r.X+r.Width && r.Y < other.Y+other.Height && other.Y < r.Y+r.Height
}

func (r box) within(s screen) bool {
	return r.Height > 0 && r.X >= 0 && r.Y >= 0 && r.X+r.Width <= float64(s.width) && r.Y+r.Height <= float64(s.height)
}

func (b tab) box(selector string) box {
	b.Helper()
	script := `(({x, y, width, height}) => ({X: x, Y: y, Width: width, Height: height}))(document.querySelector(%q).getBoundingClientRect())`
	found, err := chromedp.Run(b.ctx, chromedp.Evaluate[box](fmt.Sprintf(script, selector)))
	require.NoError(b, err)
	return found
}

func (b tab) has(selector string) bool {
	return b.eval(fmt.Sprintf(`String(document.querySelector(%q) !== null)`, selector)) == "true"
}

func (b tab) moveList() string {
	return b.eval(`[...document.querySelectorAll("#moves span")].map(move => move.textContent).join(" ")`)
}

func (b tab) await(promise string) {
	b.Helper()
	_, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](promise+`.then(() => true)`, chromedp.EvalAwaitPromise))
	require.NoError(b, err)
}

func (b tab) resize(width, height int64) {
	if b.touch {
		b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
	} else {
		b.do(chromedp.EmulateViewport(width, height))
	}
	b.await(`new Promise(requestAnimationFrame)`)
}

// replay starts a game on one screen with moves that do not promote. It clicks from a script, which is quick.
func (b tab) replay(moves []string) {
	b.Helper()
	b.await(fmt.Sprintf(`(async () => {
		for (const move of %q.split(" ")) {
			const shown = new Promise(resolve => new MutationObserver(resolve).observe(document.getElementById("moves"), {childList: true}));
			for (const name of move.match(/../g)) document.getElementById(name).click();
			await shown;
		}
	})()`, strings.Join(moves, " ")))
	b.waitForPly(len(moves))
}

// pointer sends one event of the finger or the mouse, over the middle of an element.
func (b tab) pointer(finger input.DispatchTouchEventType, mouse input.DispatchMouseEventType, selector string) {
	b.Helper()
	at := b.box(selector).middle()
	if !b.touch {
		b.do(chromedp.MouseEvent(mouse, at.X, at.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
		return
	}
	event := input.DispatchTouchEventParams{Type: finger, TouchPoints: []*input.TouchPoint{}}
	if finger != input.DispatchTouchEventTypeTouchEnd {
		event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: at.X, Y: at.Y})
	}
	_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, event)
	require.NoError(b, err)
}

func (b tab) carry(from, to string) {
	b.pointer(input.DispatchTouchEventTypeTouchStart, chromedp.MousePressed, from)
	b.pointer(input.DispatchTouchEventTypeTouchMove, chromedp.MouseMoved, to)
}

func (b tab) release(over string) {
	b.pointer(input.DispatchTouchEventTypeTouchMove, chromedp.MouseMoved, over)
	b.pointer(input.DispatchTouchEventTypeTouchEnd, chromedp.MouseReleased, over)
}

func (b tab) drag(from, to string) {
	b.carry(from, to)
	b.release(to)
}
