package main

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func (s site) sitWith(path string, bearer token, body string) (seat seatReply) {
	status, reply := s.send("POST", "/api/tables"+path, bearer, body)
	require.Equal(s, http.StatusCreated, status, reply)
	require.NoError(s, json.Unmarshal([]byte(reply), &seat))
	return seat
}

func tokenBody(seat token) string { return fmt.Sprintf(`{"token": %q}`, seat) }

func TestAskingAgainGivesTheSameSeat(t *testing.T) {
	s := newSite(t)
	host, guest := token(rand.Text()), token(rand.Text())
	var replies [10][2]seatReply
	var racers sync.WaitGroup
	for i := range replies {
		racers.Go(func() {
			white := s.sitWith("", "", tokenBody(host))
			replies[i] = [2]seatReply{white, s.sitWith("/"+string(white.ID)+"/seat", "", tokenBody(guest))}
		})
	}
	racers.Wait()
	id := replies[0][0].ID
	for _, seats := range replies {
		assert.Equal(t, [2]seatReply{{id, chess.White, host}, {id, chess.Black, guest}}, seats)
	}
	require.Equal(t, 200, s.move(replies[0][0], 0, "e2e4"))
	s.sitWith("", "", tokenBody(host))
	assert.Equal(t, 1, s.view(id).Ply, "the game is not set out again")
	assert.Equal(t, 409, s.post(seatReply{ID: id}, "seat", tokenBody(token(rand.Text()))))
}

func TestAWeakTokenIsRefused(t *testing.T) {
	s := newSite(t)
	white := s.sit("")
	for _, body := range []string{tokenBody(""), tokenBody("secret"), tokenBody("twenty-six letters, and spaces"), `{"token": 1}`, "{"} {
		assert.Equal(t, 400, s.post(white, "seat", body), body)
	}
	assert.True(t, s.view(white.ID).Waiting)
}

func TestBothPlayersMeetAtOneRematch(t *testing.T) {
	s := newSite(t)
	seats := s.newTable()
	rematch := func(seat seatReply) seatReply { return s.sitWith("/"+string(seat.ID)+"/rematch", seat.Token, "") }
	assert.Equal(t, 409, s.post(seats[0], "rematch", ""), "before the end")
	require.Equal(t, 200, s.post(seats[0], "resignation", ""))
	assert.Equal(t, 403, s.post(seatReply{ID: seats[0].ID}, "rematch", ""), "a watcher")

	first := rematch(seats[1])
	assert.Equal(t, first, rematch(seats[1]))
	assert.Equal(t, 200, s.move(first, 0, "e2e4"))
	assert.Equal(t, seatReply{first.ID, chess.Black, seats[0].Token}, rematch(seats[0]))
}

func TestFinishedTablesHaveALimitOfTheirOwn(t *testing.T) {
	s := newSite(t)
	older := s.sit("")
	s.elapsed.Store(int64(time.Hour))
	newer := s.sit("")
	for i := range maxTables - 2 {
		s.hall.tables[tableID(fmt.Sprint(i))] = &table{}
	}
	for _, seat := range []seatReply{newer, older} {
		status, _ := s.send("POST", "/api/tables", "", "")
		require.Equal(t, 503, status)
		require.Equal(t, 200, s.post(seat, "resignation", ""))
		s.sit("")
		assert.NotEmpty(t, s.view(seat.ID).Ending, "it can still be seen")
	}
	s.hall.maxFinished = 1
	s.hall.sweep()
	assert.Equal(t, []int{404, 200}, []int{s.events(older.ID).StatusCode, s.events(newer.ID).StatusCode})
}
