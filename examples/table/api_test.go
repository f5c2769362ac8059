package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess/examples/table/view"
)

var testPages = sync.OnceValues(buildPages)

// A site is a client of one server.
type site struct {
	testing.TB
	url      string
	client   *http.Client
	hall     *hall
	db       string
	elapsed  *atomic.Int64 // on the hall's fake clock
	requests *atomic.Int64
	detours  *sync.Map // from the end of a path to the detour that its requests take
}

// A detour stands between the client and the server, as a network or a proxy does.
type detour func(w http.ResponseWriter, r *http.Request, server http.Handler)

func newSite(t testing.TB) site {
	return openSite(t, filepath.Join(t.TempDir(), "a table?.db"))
}

func openSite(t testing.TB, db string) site {
	s := site{TB: t, db: db, detours: new(sync.Map), elapsed: new(atomic.Int64), requests: new(atomic.Int64)}
	pages, err := testPages()
	require.NoError(t, err)
	s.hall, err = openHall(s.db, func() time.Time { return time.Unix(1e9, s.elapsed.Load()) })
	require.NoError(t, err)
	handler := newHandler(s.hall, pages)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/icon.svg" { // which a browser fetches when it pleases
			s.requests.Add(1)
		}
		if around, ok := s.detours.Load(path.Base(r.URL.Path)); ok {
			around.(detour)(w, r, handler)
			return
		}
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
		assert.NoError(t, s.hall.store.close())
	})
	s.url, s.client = server.URL, &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 2000}}
	return s
}

func (s site) send(method, path string, seat token, body string) (status int, reply string) {
	request, err := http.NewRequestWithContext(s.Context(), method, s.url+path, strings.NewReader(body))
	require.NoError(s, err)
	request.Header.Set("Authorization", "Bearer "+string(seat))
	response, err := s.client.Do(request)
	require.NoError(s, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	require.NoError(s, err)
	return response.StatusCode, string(text)
}

func (s site) sit(path string) (seat seatReply) {
	status, reply := s.send("POST", "/api/tables"+path, "", "")
	require.Equal(s, http.StatusCreated, status)
	require.NoError(s, json.Unmarshal([]byte(reply), &seat))
	return seat
}

func (s site) newTable() [2]seatReply {
	white := s.sit("")
	return [2]seatReply{white, s.sit("/" + string(white.ID) + "/seat")}
}

func (s site) post(seat seatReply, what, body string) int {
	status, _ := s.send("POST", fmt.Sprintf("/api/tables/%s/%s", seat.ID, what), seat.Token, body)
	return status
}

func (s site) move(seat seatReply, ply int, move string) int {
	return s.post(seat, "moves", fmt.Sprintf(`{"ply": %d, "move": %q}`, ply, move))
}

func (s site) events(id tableID) *http.Response {
	response, err := s.client.Get(fmt.Sprintf("%s/api/tables/%s/events", s.url, id))
	require.NoError(s, err)
	s.Cleanup(func() { response.Body.Close() })
	return response
}

func (s site) view(id tableID) (v view.View) {
	stream := s.events(id).Body
	defer stream.Close()
	line, err := bufio.NewReader(stream).ReadString('\n')
	require.NoError(s, err)
	require.NoError(s, json.Unmarshal([]byte(strings.TrimPrefix(line, "data: ")), &v))
	return v
}

func TestARefusedMoveChangesNothing(t *testing.T) {
	s := newSite(t)
	seats, stranger := s.newTable(), s.newTable()[1]
	white, black := seats[0], seats[1]
	stranger.ID = white.ID
	require.Equal(t, 200, s.move(white, 0, "e2e4"))
	before := s.view(white.ID)

	assert.Equal(t, 409, s.move(white, 0, "e2e4"), "sent twice")
	assert.Equal(t, 409, s.move(white, 1, "e7e5"), "out of turn")
	assert.Equal(t, 409, s.move(black, 0, "e7e5"), "stale")
	assert.Equal(t, 403, s.move(stranger, 1, "e7e5"), "another table's token")
	assert.Equal(t, 403, s.post(seatReply{ID: white.ID}, "resignation", ""), "no token")
	assert.Equal(t, 422, s.move(black, 1, "e7e4"), "illegal")
	assert.Equal(t, 400, s.post(black, "moves", `{"move": "e7e5"}`), "no ply")
	assert.Equal(t, 413, s.move(black, 1, strings.Repeat("e", 2000)), "too large")
	assert.Equal(t, 409, s.post(stranger, "seat", ""), "a third seat")
	assert.Equal(t, 404, s.move(seatReply{ID: "nowhere"}, 1, "e7e5"))
	assert.Equal(t, before, s.view(white.ID))

	require.Equal(t, 200, s.post(white, "resignation", ""))
	assert.Equal(t, 409, s.move(black, 1, "e7e5"), "after the end")
}

func TestOnlyOneOfManyRacersWins(t *testing.T) {
	s := newSite(t)
	white := s.sit("")
	var seated, moved atomic.Int32
	var racers sync.WaitGroup
	for range 20 {
		racers.Go(func() {
			if s.post(white, "seat", "") == 201 {
				seated.Add(1)
			}
			if s.move(white, 0, "e2e4") == 200 {
				moved.Add(1)
			}
		})
	}
	racers.Wait()
	assert.Equal(t, []int32{1, 1}, []int32{seated.Load(), moved.Load()})
}

func TestALinkPreviewTakesNoSeat(t *testing.T) {
	s := newSite(t)
	id := s.sit("").ID
	status, _ := s.send("GET", "/t/"+string(id), "", "")
	assert.Equal(t, 200, status)
	s.send("GET", "/api/tables/"+string(id)+"/seat", "", "")
	assert.True(t, s.view(id).Waiting)
}

func TestAMoveThatCannotBeStoredIsNotPlayed(t *testing.T) {
	s := newSite(t)
	white := s.sit("")
	require.NoError(t, s.hall.store.exec("DROP TABLE tables"))
	assert.Equal(t, 500, s.move(white, 0, "e2e4"))
	assert.Zero(t, s.view(white.ID).Ply)
}

func TestATableIsClearedAfter48HoursWithNoMove(t *testing.T) {
	s := newSite(t)
	idle, busy := s.newTable(), s.newTable()
	stream := s.events(idle[0].ID)
	s.elapsed.Store(int64(48*time.Hour - time.Second))
	require.Equal(t, 200, s.move(busy[0], 0, "e2e4"))
	s.elapsed.Store(int64(48 * time.Hour))
	s.hall.sweep()

	_, err := io.ReadAll(stream.Body)
	require.NoError(t, err, "its streams end")
	stored, err := s.hall.store.load()
	require.NoError(t, err)
	assert.Len(t, stored, 1)
	assert.Equal(t, 404, s.move(idle[0], 0, "e2e4"))
	assert.Equal(t, 200, s.move(busy[1], 1, "e7e5"))
}

func TestTablesAndStreamsAreLimited(t *testing.T) {
	s := newSite(t)
	id := s.sit("").ID
	s.hall.streams.Add(maxStreams - 1)
	assert.Equal(t, 200, s.events(id).StatusCode)
	assert.Equal(t, 503, s.events(id).StatusCode)

	for i := range maxTables - 1 {
		s.hall.tables[tableID(fmt.Sprint(i))] = &table{}
	}
	status, _ := s.send("POST", "/api/tables", "", "")
	assert.Equal(t, 503, status)
}

// A stuck is a client that has stopped reading.
type stuck struct {
	httptest.ResponseRecorder
	writing, release chan struct{}
}

func (s *stuck) Write([]byte) (int, error) {
	close(s.writing)
	<-s.release
	return 0, io.ErrClosedPipe
}

func (s *stuck) FlushError() error { return io.ErrClosedPipe }

func TestAStuckWatcherHoldsNobodyUp(t *testing.T) {
	s := newSite(t)
	seats, watcher := s.newTable(), &stuck{writing: make(chan struct{}), release: make(chan struct{})}
	defer close(watcher.release)
	go newHandler(s.hall, http.NotFoundHandler()).ServeHTTP(watcher, httptest.NewRequest("GET", "/api/tables/"+string(seats[0].ID)+"/events", nil))
	<-watcher.writing
	assert.Equal(t, 200, s.move(seats[0], 0, "e2e4"))
	assert.Equal(t, 200, s.move(seats[1], 1, "e7e5"))
	assert.Equal(t, 2, s.view(seats[0].ID).Ply)
}

// startProcess runs the real program, and returns a way to kill -9 it.
func startProcess(t testing.TB, db string) (s site, kill func()) {
	program := filepath.Join(t.TempDir(), "table")
	output, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput()
	require.NoError(t, err, "%s", output)
	cmd := exec.Command(program, "-addr", "127.0.0.1:0", "-db", db)
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	kill = func() { _, _ = cmd.Process.Kill(), cmd.Wait() }
	t.Cleanup(kill)
	address, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	return site{TB: t, url: strings.TrimSpace(address), client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 2000}}}, kill
}

func TestGamesAndSeatsSurviveAKill(t *testing.T) {
	db := filepath.Join(t.TempDir(), "table.db")
	s, kill := startProcess(t, db)
	seats, lonely := s.newTable(), s.sit("")
	require.Equal(t, 200, s.move(seats[0], 0, "e2e4"))
	kill()

	files, _ := filepath.Glob(db + "*")
	require.NotEmpty(t, files)
	for _, file := range files {
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		assert.NotContains(t, string(data), seats[0].Token, "tokens are stored hashed")
	}
	s, _ = startProcess(t, db)
	assert.Equal(t, 200, s.move(seats[1], 1, "e7e5"))
	assert.Equal(t, []string{"e4", "e5"}, s.view(seats[0].ID).SAN)
	assert.Equal(t, 201, s.post(lonely, "seat", ""))
}
