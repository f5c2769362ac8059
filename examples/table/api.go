package main

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/chess/chess"
)

const (
	maxHeaderBytes = 16 << 10
	maxBodyBytes   = 1 << 10
	maxStreams     = 10_000
	patience       = 10 * time.Second // with a client that is sending a request or taking an event
	heartbeat      = 10 * time.Second // well within the silence that web/timings.js allows
)

// A client's token must be as long as the server's own, and fit in a header.
var tokenPattern = regexp.MustCompile(`^[\w-]{26,}$`)

func newHandler(h *hall, pages http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /", pages)
	// Only a POST takes a seat, so a link preview never does.
	mux.Handle("POST /api/tables", endpoint(h.serveCreate))
	mux.Handle("POST /api/tables/{id}/seat", endpoint(h.serveJoin))
	mux.Handle("POST /api/tables/{id}/moves", endpoint(h.serveMove))
	mux.Handle("POST /api/tables/{id}/resignation", endpoint(h.serveResign))
	mux.Handle("POST /api/tables/{id}/rematch", endpoint(h.serveRematch))
	mux.Handle("GET /api/tables/{id}", endpoint(h.serveView))
	mux.Handle("GET /api/tables/{id}/events", endpoint(h.serveEvents))
	return http.NewCrossOriginProtection().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'none'")
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		mux.ServeHTTP(w, r)
	}))
}

// An endpoint's error becomes a status and a line of text.
type endpoint func(http.ResponseWriter, *http.Request) error

func (e endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	err := e(w, r)
	refused, isRefusal := errors.AsType[refusal](err)
	switch {
	case err == nil:
	case isRefusal:
		http.Error(w, refused.reason, refused.status)
	case errors.Is(err, chess.ErrGameOver):
		http.Error(w, err.Error(), http.StatusConflict)
	case errors.Is(err, chess.ErrIllegalMove):
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
	default:
		log.Printf("%s: %v", r.Pattern, err) // the pattern, because a link is a secret too
		http.Error(w, "the server could not store that", http.StatusInternalServerError)
	}
}

func idOf(r *http.Request) tableID { return tableID(r.PathValue("id")) }

func tokenOf(r *http.Request) token {
	return token(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
}

type seatReply struct {
	ID    tableID     `json:"id"`
	Color chess.Color `json:"color"`
	Token token       `json:"token"`
}

// serveSeat answers with the token's seat at a table.
func (h *hall) serveSeat(w http.ResponseWriter, id tableID, seat token) error {
	color, err := h.join(id, seat)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(http.StatusCreated)
	return json.NewEncoder(w).Encode(seatReply{id, color, seat})
}

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("a request may have %d bytes", maxBodyBytes)}
	}
	if err != nil {
		return nil, refusal{http.StatusBadRequest, "the request was cut short"}
	}
	return body, nil
}

// newToken returns the token in the request's body, or makes one. A client that
// brings its own can ask again when a reply is lost.
func newToken(w http.ResponseWriter, r *http.Request) (token, error) {
	body, err := readBody(w, r)
	if err != nil {
		return "", err
	}
	request := struct{ Token token }{token(rand.Text())}
	if len(body) > 0 && json.Unmarshal(body, &request) != nil || !tokenPattern.MatchString(string(request.Token)) {
		return "", refusal{http.StatusBadRequest, `want no body, or {"token": "..."} with 26 or more random letters and digits`}
	}
	return request.Token, nil
}

func (h *hall) serveCreate(w http.ResponseWriter, r *http.Request) error {
	seat, err := newToken(w, r)
	if err != nil {
		return err
	}
	id := idFrom([]byte(seat))
	if err := h.create(id, seat); err != nil {
		return err
	}
	return h.serveSeat(w, id, seat)
}

func (h *hall) serveJoin(w http.ResponseWriter, r *http.Request) error {
	seat, err := newToken(w, r)
	if err != nil {
		return err
	}
	return h.serveSeat(w, idOf(r), seat)
}

// serveRematch seats the first player to ask as White, and the second as Black.
func (h *hall) serveRematch(w http.ResponseWriter, r *http.Request) error {
	id, err := h.nextTable(idOf(r), tokenOf(r))
	if err != nil {
		return err
	}
	if err := h.create(id, tokenOf(r)); err != nil {
		return err
	}
	return h.serveSeat(w, id, tokenOf(r))
}

func (h *hall) serveMove(w http.ResponseWriter, r *http.Request) error {
	body, err := readBody(w, r)
	if err != nil {
		return err
	}
	var request struct {
		Ply  *int
		Move chess.Move
	}
	if json.Unmarshal(body, &request) != nil || request.Ply == nil {
		return refusal{http.StatusBadRequest, `want JSON such as {"ply": 0, "move": "e2e4"}`}
	}
	return h.move(idOf(r), tokenOf(r), *request.Ply, request.Move)
}

func (h *hall) serveResign(_ http.ResponseWriter, r *http.Request) error {
	return h.resign(idOf(r), tokenOf(r))
}

func (h *hall) serveView(w http.ResponseWriter, r *http.Request) error {
	var latest *news
	if err := h.with(idOf(r), func(t *table) error { latest = t.news.Load(); return nil }); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(latest.view) // a client that has left needs no answer
	return nil
}

// serveEvents sends the table's whole view, at once, after every change and at each heartbeat.
func (h *hall) serveEvents(w http.ResponseWriter, r *http.Request) error {
	defer h.streams.Add(-1)
	if h.streams.Add(1) > maxStreams {
		return refusal{http.StatusServiceUnavailable, "too many people are watching; try again later"}
	}
	var watched *table
	if err := h.with(idOf(r), func(t *table) error { watched = t; return nil }); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the events back
	connection, beat := http.NewResponseController(w), time.NewTicker(heartbeat)
	defer beat.Stop()
	for latest := watched.news.Load(); latest != nil; latest = watched.news.Load() {
		_ = connection.SetWriteDeadline(time.Now().Add(patience)) // a failure shows in Flush
		fmt.Fprintf(w, "data: %s\n\n", latest.view)
		if connection.Flush() != nil {
			break
		}
		select {
		case <-latest.outdated:
		case <-beat.C:
		case <-r.Context().Done():
			return nil
		}
	}
	return nil
}
