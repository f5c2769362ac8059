package main

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"log"
	"maps"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chess/chess"
	"github.com/chess/chess/examples/table/view"
)

const (
	maxTables = 10_000
	maxIdle   = 48 * time.Hour
)

type (
	tableID string // what a link holds
	token   string // what proves a seat
)

func (t token) hash() []byte {
	sum := sha256.Sum256([]byte(t))
	return sum[:]
}

// A refusal is an error that the client has caused, or can wait out.
type refusal struct {
	status int
	reason string
}

func (r refusal) Error() string { return r.reason }

var (
	errNoTable   = refusal{http.StatusNotFound, "there is no such table, or it has been cleared"}
	errHallFull  = refusal{http.StatusServiceUnavailable, "every table is in use; try again later"}
	errSeatTaken = refusal{http.StatusConflict, "both seats are taken"}
	errNoSeat    = refusal{http.StatusForbidden, "the token holds no seat at this table"}
	errStale     = refusal{http.StatusConflict, "the game has moved on since that position"}
	errOutOfTurn = refusal{http.StatusConflict, "it is not your turn"}
)

// A hall holds the tables that are played by link.
type hall struct {
	store   *store
	now     func() time.Time
	streams atomic.Int64

	mu     sync.Mutex
	tables map[tableID]*table
}

// state is what is stored of a table.
type state struct {
	seats   [2][]byte // the tokens' hashes, by colour
	game    *chess.Game
	movedAt time.Time
}

type table struct {
	mu sync.Mutex // held from judging a change until it is stored
	state
	news atomic.Pointer[news] // nil once the table is cleared
}

// news is a table's latest view. Streams read it with no lock, so a slow one
// holds nobody up: it just skips to the latest.
type news struct {
	view     []byte
	outdated chan struct{}
}

func openHall(path string, now func() time.Time) (*hall, error) {
	store, err := openStore(path)
	if err != nil {
		return nil, err
	}
	states, err := store.load()
	h := &hall{store: store, now: now, tables: map[tableID]*table{}}
	for id, st := range states {
		h.tables[id] = &table{}
		err = errors.Join(err, h.tables[id].publish(st))
	}
	if err != nil {
		return nil, errors.Join(err, store.close())
	}
	return h, nil
}

func (t *table) publish(st state) error {
	v := view.Of(st.game)
	v.Waiting = st.seats[chess.Black] == nil
	text, err := json.Marshal(v)
	t.state = st
	if old := t.news.Swap(&news{text, make(chan struct{})}); old != nil {
		close(old.outdated)
	}
	return err
}

// create sets out a table, and seats the caller as White.
func (h *hall) create() (tableID, token, error) {
	id, seat, t := tableID(strings.ToLower(rand.Text()[:14])), token(rand.Text()), &table{}
	st := state{seats: [2][]byte{seat.hash()}, game: view.NewGame(), movedAt: h.now()}
	if err := t.publish(st); err != nil {
		return "", "", err
	}
	h.mu.Lock()
	full := len(h.tables) >= maxTables
	if !full {
		h.tables[id] = t
	}
	h.mu.Unlock()
	if full {
		return "", "", errHallFull
	}
	if err := h.store.save(id, st); err != nil {
		h.forget(id)
		return "", "", err
	}
	return id, seat, nil
}

func (h *hall) forget(id tableID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.tables, id)
}

// with calls use with a table locked, unless it is gone or due to go.
func (h *hall) with(id tableID, use func(*table) error) error {
	h.mu.Lock()
	t := h.tables[id]
	h.mu.Unlock()
	if t == nil {
		return errNoTable
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if h.now().Sub(t.movedAt) < maxIdle && t.news.Load() != nil {
		return use(t)
	}
	if err := h.store.remove(id); err != nil {
		return err
	}
	h.forget(id)
	if old := t.news.Swap(nil); old != nil {
		close(old.outdated)
	}
	return errNoTable
}

// sweep clears the idle tables that nobody has asked for.
func (h *hall) sweep() {
	h.mu.Lock()
	tables := maps.Clone(h.tables)
	h.mu.Unlock()
	for id := range tables {
		if err := h.with(id, func(*table) error { return nil }); err != nil && !errors.Is(err, errNoTable) {
			log.Print("clearing a table: ", err)
		}
	}
}

// change edits a copy of a table, which takes its place only once it is stored.
func (h *hall) change(id tableID, edit func(*state) error) error {
	return h.with(id, func(t *table) error {
		next := t.state
		next.game = next.game.Clone()
		if err := edit(&next); err != nil {
			return err
		}
		if err := h.store.save(id, next); err != nil {
			return err
		}
		return t.publish(next)
	})
}

// join seats the caller as Black.
func (h *hall) join(id tableID) (token, error) {
	seat := token(rand.Text())
	return seat, h.change(id, func(st *state) error {
		if st.seats[chess.Black] != nil {
			return errSeatTaken
		}
		st.seats[chess.Black] = seat.hash()
		return nil
	})
}

func (st *state) colorOf(seat token) (chess.Color, error) {
	for color, hash := range st.seats {
		if subtle.ConstantTimeCompare(hash, seat.hash()) == 1 {
			return chess.Color(color), nil
		}
	}
	return 0, errNoSeat
}

// move plays m if the game still stands where the sender saw it, at ply.
func (h *hall) move(id tableID, seat token, ply int, m chess.Move) error {
	return h.change(id, func(st *state) error {
		switch color, err := st.colorOf(seat); {
		case err != nil:
			return err
		case ply != st.game.Ply():
			return errStale
		case color != st.game.Position().Turn():
			return errOutOfTurn
		}
		st.movedAt = h.now()
		return st.game.Play(m)
	})
}

func (h *hall) resign(id tableID, seat token) error {
	return h.change(id, func(st *state) error {
		color, err := st.colorOf(seat)
		if err != nil {
			return err
		}
		return st.game.Resign(color)
	})
}
