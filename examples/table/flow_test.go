package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A visit is a fresh tab, and the server that it visits.
type visit struct {
	tab
	site site
}

func TestFlows(t *testing.T) {
	s := newSite(t)
	first := openTab(t, s.url, false)
	for _, flow := range []struct {
		rule string
		run  func(visit)
	}{
		{"a lost reply loses no seat", testLostReply},
		{"a host is asked before taking Black", testOwnLink},
		{"both players can play again", testPlayAgain},
		{"a game on the device can be resumed", testResume},
		{"a silent stream is replaced", testSilentStream},
		{"a stale move refreshes the board", testStaleMove},
		{"many tabs leave connections free", testManyTabs},
		{"a slow or failed move is shown", testFailedMove},
		{"a failed start can be tried again", testFailedStart},
		{"a wrong address has a way on", testWrongAddresses},
		{"the computer never holds up a resignation", testThinking},
	} {
		t.Run(flow.rule, func(t *testing.T) {
			s.TB = t
			s.detours.Clear()
			v := visit{first, s}
			v.T = t
			v.setTimings("")
			flow.run(v.newTab())
		})
	}
}

func (v visit) newTab() visit {
	ctx, cancel := chromedp.NewContext(v.ctx)
	v.Cleanup(cancel)
	v.ctx = ctx
	v.do(chromedp.EmulateViewport(360, 640))
	v.ctx, cancel = context.WithTimeout(ctx, 40*time.Second)
	v.Cleanup(cancel)
	return v
}

func (v visit) open(path string) {
	v.Helper()
	v.do(chromedp.Navigate(v.site.url + path))
}

// divert sends the requests whose path ends in name through around, until mend is called.
func (v visit) divert(name string, around detour) (mend func()) {
	v.site.detours.Store(name, around)
	return func() { v.site.detours.Delete(name) }
}

func badGateway(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
	w.WriteHeader(http.StatusBadGateway)
	fmt.Fprint(w, "<html><h1>502 Bad Gateway</h1></html>")
}

func stall(_ http.ResponseWriter, r *http.Request, _ http.Handler) {
	_, _ = io.Copy(io.Discard, r.Body) // only then does the server notice a client that leaves
	<-r.Context().Done()
}

func (v visit) setTimings(changes string) {
	script, err := web.ReadFile("web/timings.js")
	require.NoError(v, err)
	v.divert("timings.js", func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprintf(w, "%s Object.assign(timings, { poll: 200 }, { %s });", script, changes)
	})
}

func (v visit) until(condition func() bool, what string) {
	v.Helper()
	require.Eventually(v, condition, 20*time.Second, 20*time.Millisecond, what)
}

func (v visit) waitForText(selector, want string) {
	v.Helper()
	v.until(func() bool {
		// It fails while one page gives way to the next.
		text, _ := chromedp.Run(v.ctx, chromedp.Evaluate[string](fmt.Sprintf(`document.querySelector(%q).innerText`, selector)))
		return strings.Contains(text, want)
	}, selector+" should say "+want)
}

func (v visit) waitForStreams(count int64) {
	v.Helper()
	v.until(func() bool { return v.site.hall.streams.Load() == count }, fmt.Sprint(count, " streams"))
}

func (v visit) pressAtHome(button string) {
	v.open("/")
	v.waitFor("#level option")
	v.press(button)
}

func (v visit) seat() (seat seatReply) {
	require.NoError(v, json.Unmarshal([]byte(v.eval(`sessionStorage.getItem(location.pathname.slice(3))`)), &seat))
	return seat
}

// joinAsBlack sits down at a new table where White has played e4.
func (v visit) joinAsBlack() (white seatReply) {
	white = v.site.sit("")
	require.Equal(v, 200, v.site.move(white, 0, "e2e4"))
	v.open("/t/" + string(white.ID))
	v.waitForPly(1)
	return white
}

func testLostReply(v visit) {
	var served atomic.Int32
	loseReply := func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		server.ServeHTTP(httptest.NewRecorder(), r)
		served.Add(1)
		stall(w, r, server)
	}
	id := v.site.sit("").ID
	mend := v.divert("seat", loseReply)
	v.open("/t/" + string(id))
	v.until(func() bool { return served.Load() == 1 }, "the seat is taken")
	mend()
	v.do(chromedp.Reload())
	v.waitForText("#seat", "You play black")
	v.waitForText("#hint", "Closing this tab gives up your seat")

	tables := func() int {
		stored, err := v.site.hall.store.load()
		require.NoError(v, err)
		return len(stored)
	}
	before := tables()
	mend = v.divert("tables", loseReply)
	v.pressAtHome("#start-link")
	v.press("#start-link")
	v.until(func() bool { return served.Load() == 3 }, "both clicks arrive")
	mend()
	v.pressAtHome("#start-link")
	v.waitForPly(0)
	assert.Equal(v, before+1, tables(), "three clicks, one table")
	v.pressAtHome("#start-link")
	v.waitForPly(0)
	assert.Equal(v, before+2, tables(), "a later visit makes another")
}

func testOwnLink(v visit) {
	v.pressAtHome("#start-link")
	v.waitForPly(0)
	assert.Contains(v, v.eval("document.title"), "Waiting for your friend")
	v.shoot("waiting")
	id, check := string(v.seat().ID), v.newTab()
	check.open("/t/" + id)
	check.waitFor("#own-link[open]")
	check.shoot("own-link")
	check.press("#own-link .primary")
	check.waitForText("#hint", "Black's seat is free")

	v.site.sit("/" + id + "/seat")
	v.waitForText("#hint", "Your friend has come")
	assert.Contains(v, v.eval("document.title"), "Your move")
	check.waitForText("#hint", "Both seats are taken")
}

func testPlayAgain(v visit) {
	white := v.joinAsBlack()
	v.waitForStreams(1)
	v.press("#resign")
	v.waitFor("#confirm[open]")
	require.Equal(v, 200, v.site.post(white, "resignation", ""))
	v.waitFor("#confirm:not([open])")
	v.waitForStreams(0)
	v.shoot("finished")

	record := v.download()
	date := time.Unix(1e9, 0).Format("2006.01.02")
	assert.Equal(v, []string{date, strings.TrimPrefix(v.site.url, "http://"), "Host", "Guest"},
		[]string{record.Tag("Date"), record.Tag("Site"), record.Tag("White"), record.Tag("Black")})

	v.press("#again")
	v.waitForPly(0)
	assert.Equal(v, v.seat().ID, v.site.sitWith("/"+string(white.ID)+"/rematch", white.Token, "").ID)
}

func testResume(v visit) {
	v.pressAtHome("#start-computer")
	v.play(0, "e2e4")
	v.waitForPly(2)
	assert.Equal(v, "Closing this tab erases the game.", v.text("hint"))
	v.pressAtHome("#start-computer")
	v.waitFor("#resume[open]")
	v.shoot("resume")
	v.eval(`document.querySelector('#resume [value="new"]').dispatchEvent(new MouseEvent("click", { detail: 2, bubbles: true, cancelable: true })); ""`)
	v.waitFor("#resume[open]") // the end of a double click erases nothing
	v.press(`#resume [value="resume"]`)
	v.waitForPly(2)
	v.pressAtHome("#start-computer")
	v.press(`#resume [value="new"]`)
	v.waitForPly(0)
}

func testSilentStream(v visit) {
	v.setTimings("silence: 300, poll: 1000")
	mend := v.divert("events", stall)
	v.joinAsBlack()
	v.waitForText("#notice-text", "The connection dropped")
	mend()
	v.waitForStreams(1)
	v.waitFor("#notice[hidden]")
}

func testStaleMove(v visit) {
	var stalled atomic.Bool
	v.divert("events", func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		stalled.Store(true)
		stall(w, r, server)
	})
	white := v.joinAsBlack()
	v.until(stalled.Load, "the stream stalls")
	require.Equal(v, 200, v.site.move(v.seat(), 1, "e7e5"))
	require.Equal(v, 200, v.site.move(white, 2, "g1f3"))
	v.play(1, "c7c5")
	v.waitForPly(3)
	v.waitForText("#notice-text", "The game has moved on")
	v.play(3, "b8c6")
	v.waitForPly(4)
	v.waitFor("#notice[hidden]")
}

func testManyTabs(v visit) {
	white := v.joinAsBlack()
	v.waitForStreams(1)
	v.play(1, "e7e5")
	v.waitForPly(2)
	v.eval(`Object.defineProperty(document, "hidden", { value: true }); document.dispatchEvent(new Event("visibilitychange")); ""`)
	v.waitForStreams(0)
	require.Equal(v, 200, v.site.move(white, 2, "g1f3"))
	v.waitForText("title", "Your move")

	var last visit
	for range 7 {
		last = v.newTab()
		last.open("/t/" + string(white.ID))
		last.waitForPly(3)
	}
	v.play(3, "b8c6")
	last.waitForPly(4)
	v.waitForStreams(3)
}

func testFailedMove(v visit) {
	v.joinAsBlack()
	release := make(chan struct{})
	mend := v.divert("moves", func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		select {
		case <-release:
			badGateway(w, r, server)
		case <-v.ctx.Done():
		}
	})
	v.play(1, "e7e5")
	v.waitForText("#status", "Sending")
	close(release)
	v.waitForText("#notice-text", "The server is not answering (error 502).")
	v.shoot("error")
	assert.Empty(v, v.eval(`{
		const bar = document.getElementById("notice").getBoundingClientRect();
		const covered = (box) => box.left < bar.right && bar.left < box.right && box.top < bar.bottom && bar.top < box.bottom;
		[...document.querySelectorAll("#game button")].filter((button) => covered(button.getBoundingClientRect())).map((button) => button.id).join();
	}`))
	v.press("#dismiss")
	v.waitFor("#notice[hidden]")
	v.play(1, "e7e5")
	v.waitFor("#notice:not([hidden])")
	mend()
	v.press("#retry")
	v.waitForPly(2)
}

func testFailedStart(v visit) {
	for name, path := range map[string]string{"seat": "/t/" + string(v.site.sit("").ID), "engine.wasm": "/?screen", "worker.js": "/?computer=club"} {
		mend := v.divert(name, badGateway)
		v.open(path)
		v.waitFor("#notice:not([hidden])")
		assert.Contains(v, v.text("status"), "did not load")
		v.shoot("failed-" + name)
		mend()
		v.press("#retry")
		v.waitForPly(0)
	}
}

func testWrongAddresses(v visit) {
	for path, want := range map[string]string{
		"/t/nowhere": "There is no such table", "/t/": "no table at this address", "/tables": "no table at this address",
		"/?computer=maste": "The levels are beginner, casual", "/?computer=": "There is no level",
	} {
		v.open(path)
		v.waitForText("#dead-end:not([hidden]) h1", want)
	}
	v.shoot("dead-end")
	v.press("#dead-end a")
	v.waitFor("#level option")
	assert.Equal(v, "6. master (strongest)", v.eval(`document.getElementById("level").lastChild.text`))

	v.open("/t/" + string(v.site.sit("").ID) + "/")
	v.waitForText("#seat", "You play black")
	v.waitForStreams(1)
	v.site.elapsed.Add(int64(maxIdle))
	v.site.hall.sweep()
	v.waitForText("#dead-end:not([hidden]) h1", "it has been cleared")
}

func testThinking(v visit) {
	v.setTimings("thinking: 600_000")
	v.open("/?computer=master")
	v.play(0, "e2e4")
	v.waitForText("#status", "Black is thinking")
	v.shoot("thinking")
	v.press("#resign")
	v.press(`#confirm [value="yes"]`)
	v.waitForText("#status", "Black wins by resignation")
	v.setTimings("thinking: 50")
	v.do(chromedp.Reload())
	v.waitForText("#status", "Black wins by resignation")
	assert.Equal(v, "Computer (master)", v.download().Tag("Black"))

	v.press("#again")
	v.play(0, "e2e4")
	v.waitForPly(2)
}
