package main

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base32"
	"encoding/json"
	"errors"
	"log"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chess/chess"
	"github.com/chess/chess/examples/table/view"
)

const (
	maxTables   = 10_000 // with a game in progress
	maxFinished = 10_000
	idLength    = 14
	maxIdle     = 48 * time.Hour
)

type (
	tableID string // what a link holds
	token   string // what proves a seat
)

func (t token) hash() []byte {
	sum := sha256.Sum256([]byte(t))
	return sum[:]
}

// idFrom names a table after a secret, so that asking twice finds the same table.
func idFrom(secret []byte) tableID {
	sum := sha256.Sum256(append([]byte("table "), secret...))
	return tableID(strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:idLength]))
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
	errNotOver   = refusal{http.StatusConflict, "this game is not over"}
	errOutOfTurn = refusal{http.StatusConflict, "it is not your turn"}
)

// A hall holds the tables that are played by link.
type hall struct {
	store       *store
	now         func() time.Time
	maxFinished int
	streams     atomic.Int64

	mu       sync.Mutex
	tables   map[tableID]*table
	finished map[tableID]time.Time // the last move at each of those whose game is over
}

// state is what is stored of a table.
type state struct {
	seats     [2][]byte // the tokens' hashes, by colour
	game      *chess.Game
	startedAt time.Time
	movedAt   time.Time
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
	h := &hall{
		store: store, now: now, maxFinished: maxFinished,
		tables: map[tableID]*table{}, finished: map[tableID]time.Time{},
	}
	for id, st := range states {
		h.tables[id] = &table{}
		err = errors.Join(err, h.tables[id].publish(st))
		h.noteIfFinished(id, st)
	}
	if err != nil {
		return nil, errors.Join(err, store.close())
	}
	return h, nil
}

func (t *table) publish(st state) error {
	v := view.Of(st.game)
	v.Started = st.startedAt.UnixMilli()
	v.Waiting = st.seats[chess.Black] == nil
	text, err := json.Marshal(v)
	t.state = st
	if old := t.news.Swap(&news{text, make(chan struct{})}); old != nil {
		close(old.outdated)
	}
	return err
}

func (h *hall) noteIfFinished(id tableID, st state) {
	if st.game.Outcome().Over() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.finished[id] = st.movedAt
	}
}

// create sets out a table with seat as White's token, unless the table is there already.
func (h *hall) create(id tableID, seat token) error {
	t := &table{}
	t.mu.Lock() // whoever else asks for it waits until it is stored
	defer t.mu.Unlock()
	h.mu.Lock()
	exists, full := h.tables[id] != nil, len(h.tables)-len(h.finished) >= maxTables
	if !exists && !full {
		h.tables[id] = t
	}
	h.mu.Unlock()
	switch {
	case exists:
		return nil
	case full:
		return errHallFull
	}
	st := state{seats: [2][]byte{seat.hash()}, game: view.NewGame(), startedAt: h.now(), movedAt: h.now()}
	if err := h.store.save(id, st); err != nil {
		h.forget(id)
		return err
	}
	return t.publish(st)
}

func (h *hall) forget(id tableID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.tables, id)
	delete(h.finished, id)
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
	switch {
	case t.news.Load() == nil:
		return errNoTable
	case h.now().Sub(t.movedAt) >= maxIdle:
		return cmp.Or[error](h.clear(id, t), errNoTable)
	}
	return use(t)
}

// clear removes a locked table, and ends its streams.
func (h *hall) clear(id tableID, t *table) error {
	if err := h.store.remove(id); err != nil {
		return err
	}
	h.forget(id)
	close(t.news.Swap(nil).outdated)
	return nil
}

// sweep clears the idle tables that nobody has asked for, and the oldest
// finished ones if there are too many.
func (h *hall) sweep() {
	h.mu.Lock()
	tables, finished := maps.Clone(h.tables), maps.Clone(h.finished)
	h.mu.Unlock()
	visit := func(id tableID, use func(*table) error) {
		if err := h.with(id, use); err != nil && !errors.Is(err, errNoTable) {
			log.Print("clearing a table: ", err)
		}
	}
	for id := range tables {
		visit(id, func(*table) error { return nil })
	}
	oldestFirst := slices.SortedFunc(maps.Keys(finished), func(a, b tableID) int { return finished[a].Compare(finished[b]) })
	for _, id := range oldestFirst[:max(len(finished)-h.maxFinished, 0)] {
		visit(id, func(t *table) error { return h.clear(id, t) })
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
		h.noteIfFinished(id, next)
		return t.publish(next)
	})
}

// join returns the seat that a token holds, and gives it Black's if it holds none.
func (h *hall) join(id tableID, seat token) (color chess.Color, err error) {
	err = h.with(id, func(t *table) error {
		color, err = t.colorOf(seat)
		return err
	})
	if !errors.Is(err, errNoSeat) {
		return color, err
	}
	return chess.Black, h.change(id, func(st *state) error {
		if _, err := st.colorOf(seat); err != nil && st.seats[chess.Black] != nil {
			return errSeatTaken
		}
		st.seats[chess.Black] = seat.hash()
		return nil
	})
}

// nextTable names the table where the players of a finished game meet again.
// Those who only watched cannot work it out.
func (h *hall) nextTable(id tableID, seat token) (next tableID, err error) {
	err = h.with(id, func(t *table) error {
		if _, err := t.colorOf(seat); err != nil {
			return err
		}
		if !t.game.Outcome().Over() {
			return errNotOver
		}
		next = idFrom(slices.Concat([]byte(id), t.seats[chess.White], t.seats[chess.Black]))
		return nil
	})
	return next, err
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
