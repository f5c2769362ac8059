package main

import (
	"bytes"
	"compress/gzip"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/chess/chess"
)

//go:embed web
var web embed.FS

// levels is the only list of the computer's levels, weakest first.
var levels = []chess.Level{chess.Beginner, chess.Casual, chess.Classic, chess.Club, chess.Sharp, chess.Master}

// buildPages returns the handler of everything that is not the API. It needs
// the go command and this folder, to compile the WebAssembly.
func buildPages() (http.Handler, error) {
	engine, err := buildEngine()
	if err != nil {
		return nil, err
	}
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	glue, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	library, err := libraryScript()
	if err != nil {
		return nil, err
	}
	files, err := fs.Sub(web, "web")
	if err != nil {
		return nil, err
	}

	page, err := fs.ReadFile(files, "index.html")
	if err != nil {
		return nil, err
	}

	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if _, err := fs.Stat(files, name); err == nil {
			http.ServeFileFS(w, r, files, name)
			return
		}
		// The page reads its own address, and offers a way on from a wrong one.
		if name != "" && !strings.HasPrefix(name, "t/") {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = w.Write(page) // a client that has left needs no answer
	})
	for name, content := range map[string][]byte{
		"engine.wasm": engine, "wasm_exec.js": glue, "library.js": library, "icon.svg": []byte(chess.BlackKnight.SVG()),
	} {
		mux.Handle("GET /"+name, generated(name, content))
	}
	return mux, nil
}

func buildEngine() ([]byte, error) {
	dir, err := os.MkdirTemp("", "table")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "engine.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", path, "./wasm")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building ./wasm, which must be done from the table's folder: %w\n%s", err, output)
	}
	return os.ReadFile(path)
}

// libraryScript hands the page the library's drawings and levels.
func libraryScript() ([]byte, error) {
	drawings := map[chess.Piece]string{}
	for piece := chess.WhitePawn; piece <= chess.BlackKing; piece++ {
		drawings[piece] = piece.SVG()
	}
	data, err := json.Marshal(struct {
		Drawings     map[chess.Piece]string `json:"drawings"`
		Levels       []chess.Level          `json:"levels"`
		DefaultLevel chess.Level            `json:"defaultLevel"`
	}{drawings, levels, chess.Classic})
	return fmt.Appendf(nil, "export const { drawings, levels, defaultLevel } = %s;\n", data), err
}

func generated(name string, content []byte) http.HandlerFunc {
	var compressed bytes.Buffer
	zip := gzip.NewWriter(&compressed)
	_, _ = zip.Write(content) // a Buffer takes everything
	_ = zip.Close()
	built := time.Now()
	return func(w http.ResponseWriter, r *http.Request) {
		body := content
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			body = compressed.Bytes()
			w.Header().Set("Content-Encoding", "gzip")
		}
		w.Header().Set("Vary", "Accept-Encoding")
		http.ServeContent(w, r, name, built, bytes.NewReader(body))
	}
}
