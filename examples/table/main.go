// Command table serves two-player chess to browsers. It is the reference for
// embedding the library, and uses only its public API.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"time"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "the `address` to listen on")
	db := flag.String("db", "table.db", "the SQLite `file` that holds the games")
	flag.Parse()
	log.Fatal(serve(*addr, *db))
}

// serve needs no shutdown: whatever it has acknowledged is already stored.
func serve(addr, db string) error {
	pages, err := buildPages()
	if err != nil {
		return err
	}
	hall, err := openHall(db, time.Now)
	if err != nil {
		return err
	}
	go func() {
		for range time.Tick(time.Minute) {
			hall.sweep()
		}
	}()
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return err
	}
	fmt.Printf("http://%v\n", listener.Addr())
	server := http.Server{
		Handler: newHandler(hall, pages), MaxHeaderBytes: maxHeaderBytes,
		ReadTimeout: patience, WriteTimeout: 10 * patience, IdleTimeout: time.Minute,
	}
	return server.Serve(listener)
}
