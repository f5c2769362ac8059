package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"strings"
	"time"

	"github.com/chess/chess"
)

const (
	maxHeaderBytes = 16 << 10
	maxBodyBytes   = 1 << 10
	maxStreams     = 10_000
	patience       = 10 * time.Second // with a client that is sending a request or taking an event
	heartbeat      = 20 * time.Second
)

func newHandler(h *hall, pages http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /", pages)
	// Only a POST takes a seat, so a link preview never does.
	mux.Handle("POST /api/tables", endpoint(h.serveCreate))
	mux.Handle("POST /api/tables/{id}/seat", endpoint(h.serveJoin))
	mux.Handle("POST /api/tables/{id}/moves", endpoint(h.serveMove))
	mux.Handle("POST /api/tables/{id}/resignation", endpoint(h.serveResign))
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

func (s seatReply) send(w http.ResponseWriter) error {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(http.StatusCreated)
	return json.NewEncoder(w).Encode(s)
}

func (h *hall) serveCreate(w http.ResponseWriter, _ *http.Request) error {
	id, seat, err := h.create()
	if err != nil {
		return err
	}
	return seatReply{id, chess.White, seat}.send(w)
}

func (h *hall) serveJoin(w http.ResponseWriter, r *http.Request) error {
	seat, err := h.join(idOf(r))
	if err != nil {
		return err
	}
	return seatReply{idOf(r), chess.Black, seat}.send(w)
}

func (h *hall) serveMove(w http.ResponseWriter, r *http.Request) error {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("a request may have %d bytes", maxBodyBytes)}
	}
	var request struct {
		Ply  *int
		Move chess.Move
	}
	if err != nil || json.Unmarshal(body, &request) != nil || request.Ply == nil {
		return refusal{http.StatusBadRequest, `want JSON such as {"ply": 0, "move": "e2e4"}`}
	}
	return h.move(idOf(r), tokenOf(r), *request.Ply, request.Move)
}

func (h *hall) serveResign(_ http.ResponseWriter, r *http.Request) error {
	return h.resign(idOf(r), tokenOf(r))
}

// serveEvents sends the table's whole view, at once and after every change.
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
