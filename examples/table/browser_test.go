package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
	"github.com/chess/chess/examples/table/view"
)

var screenshots = flag.String("screenshots", "", "save pictures of the page in this `folder`")

// A tab is a page in a real Chromium.
type tab struct {
	*testing.T
	ctx   context.Context
	touch bool
}

// openTab starts a browser of its own, as another person would.
func openTab(t *testing.T, url string, phone bool) tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	b, screen := tab{t, ctx, phone}, chromedp.EmulateViewport(1100, 720)
	if phone {
		screen = chromedp.EmulateViewport(390, 780, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	b.do(screen, chromedp.Navigate(url))
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	require.NoError(b, chromedp.Do(b.ctx, steps...))
}

func (b tab) press(selector string) {
	b.Helper()
	if b.touch {
		b.do(chromedp.Tap(chromedp.CSS(selector)))
	} else {
		b.do(chromedp.Click(chromedp.CSS(selector)))
	}
}

func (b tab) eval(script string) string {
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](script))
	require.NoError(b, err)
	return text
}

func (b tab) text(id string) string {
	return b.eval(fmt.Sprintf(`document.getElementById(%q).innerText`, id))
}

func (b tab) marked(class string) string {
	return b.eval(fmt.Sprintf(`[...document.querySelectorAll("#board .%s")].map(s => s.id).sort().join(" ")`, class))
}

func (b tab) waitFor(selector string) {
	b.Helper()
	b.do(chromedp.WaitReady(chromedp.CSS(selector)))
}

func (b tab) waitForPly(ply int) {
	b.Helper()
	b.waitFor(fmt.Sprintf(`#game[data-ply="%d"]`, ply))
}

// play makes a move once the tab shows the position before it.
func (b tab) play(ply int, move string) {
	b.Helper()
	b.waitForPly(ply)
	b.press("#" + move[:2])
	b.press("#" + move[2:4])
	if len(move) > 4 {
		b.waitFor("#promotion[open] button:nth-child(4)")
		b.shoot("promotion")
		b.press(fmt.Sprintf(`#promotion [value=%q]`, move))
	}
}

func (b tab) shoot(name string) {
	if *screenshots != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		require.NoError(b, err)
		require.NoError(b, os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o600))
	}
}

func (b tab) download() *chess.PGNGame {
	dir := b.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	require.NoError(b, err)
	b.press("#download")
	var text []byte
	require.Eventually(b, func() bool {
		if files, _ := filepath.Glob(filepath.Join(dir, "2*-vs-*.pgn")); len(files) > 0 {
			text, _ = os.ReadFile(files[0])
		}
		return len(text) > 0
	}, 20*time.Second, 20*time.Millisecond)
	game, err := chess.ParsePGN(string(text))
	require.NoError(b, err)
	return game
}

// lasker is a trap in which Black promotes to a knight, with check.
var lasker = strings.Fields("d2d4 d7d5 c2c4 e7e5 d4e5 d5d4 e2e3 f8b4 c1d2 d4e3 d2b4 e3f2 e1e2 f2g1n")

func TestByLink(t *testing.T) {
	s := newSite(t)
	white := openTab(t, s.url, false)
	white.waitFor("#level option")
	white.shoot("home")
	white.press("#start-link")
	white.waitForPly(0)
	white.shoot("invite")
	link := white.eval(`document.getElementById("link").value`)
	black := openTab(t, link, true)
	black.waitForPly(0)
	assert.Equal(t, "h1", black.eval(`document.querySelector("#board button").id`), "Black sits at the bottom")

	for ply, move := range lasker {
		player := []tab{white, black}[ply%2]
		if ply == 6 || ply == 7 {
			player.do(chromedp.Reload())
		}
		player.play(ply, move)
	}
	white.waitForPly(len(lasker))
	white.press("#e2")
	assert.Equal(t, []string{"e2", "f2 g1", "e1 e3 f2"}, []string{white.marked("checked"), white.marked("last"), white.marked("target")})
	white.shoot("laptop")
	black.shoot("phone")

	watcher := openTab(t, link, false)
	watcher.waitForPly(len(lasker))
	watcher.press("#e2")
	assert.Equal(t, "You are watching", watcher.text("seat")+watcher.marked("target"))

	white.press("#resign")
	white.press(`#confirm [value="yes"]`)
	for _, b := range []tab{white, black} {
		b.waitFor("#resign[hidden]")
		assert.Equal(t, "Black wins by resignation", b.text("status"))
	}
	assert.Equal(t, fmt.Sprint(lasker), fmt.Sprint(white.download().MainLine()))
}

func TestOneScreen(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.url, false)
	b.waitFor("#level option")
	b.press("#start-screen")
	b.waitForPly(0)
	b.do(chromedp.Focus(chromedp.CSS("#e2")), chromedp.KeyEvent(kb.ArrowRight+kb.Enter+kb.ArrowUp+kb.Enter))
	b.waitForPly(1)
	b.do(chromedp.Reload())
	b.waitForPly(1)

	loaded := s.requests.Load()
	for i, move := range []string{"e7e5", "g2g4", "d8h4"} {
		b.play(1+i, move)
		assert.Equal(t, "a8", b.eval(`document.querySelector("#board button").id`), "the board never flips")
	}
	b.waitForPly(4)
	assert.Equal(t, "Black wins by checkmate", b.text("status"))
	assert.Contains(t, b.download().String(), "1. f3 e5 2. g4 Qh4# 0-1")
	assert.Equal(t, loaded, s.requests.Load(), "no move leaves the device")
}

func TestAgainstTheComputer(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.url, true)
	b.waitFor("#level option")
	b.press("#start-computer")
	b.waitForPly(0)

	// The page's Classic must answer exactly as this one does.
	loaded, game := s.requests.Load(), view.NewGame()
	for !game.Outcome().Over() {
		player := []chess.Searcher{{Depth: 1}, {}}[game.Position().Turn()]
		result, err := player.SearchGame(t.Context(), game)
		require.NoError(t, err)
		if game.Position().Turn() == chess.White {
			b.play(game.Ply(), result.Move.String())
		}
		require.NoError(t, game.Play(result.Move))
	}
	b.waitForPly(game.Ply())
	assert.Equal(t, "Black wins by checkmate", b.text("status"))
	assert.Equal(t, game.Moves(), b.download().MainLine())
	assert.Equal(t, loaded, s.requests.Load(), "no move leaves the device")
}
