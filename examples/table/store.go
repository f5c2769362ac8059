package main

import (
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	_ "modernc.org/sqlite"
)

// migrations[n] takes a file from schema version n to n+1.
var migrations = []string{`
CREATE TABLE IF NOT EXISTS tables (
	id         TEXT PRIMARY KEY,
	white_seat BLOB NOT NULL,    -- SHA-256 of the token
	black_seat BLOB,             -- NULL while the seat is free
	game       TEXT NOT NULL,    -- the library's JSON
	moved_at   INTEGER NOT NULL  -- Unix seconds
);`, `
ALTER TABLE tables ADD COLUMN started_at INTEGER;
UPDATE tables SET started_at = moved_at; -- the nearest that version 1 knows
CREATE TABLE damaged (id, white_seat, black_seat, game, moved_at, started_at, reason);`,
}

// A store keeps tables in SQLite. Writes that arrive together share a
// transaction, so a busy hall waits for the disk once and not once a move.
type store struct {
	db     *sql.DB
	writes chan write
}

type write struct {
	query string
	args  []any
	done  chan error
}

func openStore(path string) (*store, error) {
	// The exclusive lock keeps a second server off the file.
	db, err := sql.Open("sqlite", "file:"+(&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()+
		"?_pragma=locking_mode(EXCLUSIVE)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	s := &store{db, make(chan write, maxTables)}
	if err := s.migrate(); err != nil {
		return nil, errors.Join(fmt.Errorf("opening %s: %w", path, err), db.Close())
	}
	go s.commitBatches()
	return s, nil
}

func (s *store) migrate() error {
	var version uint
	if err := s.db.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return err
	}
	if version > uint(len(migrations)) {
		return fmt.Errorf("it has schema version %d, and this program reads up to version %d", version, len(migrations))
	}
	return s.commit([]write{{query: strings.Join(migrations[version:], "") + fmt.Sprint("PRAGMA user_version = ", len(migrations))}})
}

func (s *store) close() error {
	close(s.writes)
	return s.db.Close()
}

// load returns the stored tables. It moves the rows that it cannot read to the
// table named damaged, where they stay.
func (s *store) load() (map[tableID]state, error) {
	rows, err := s.db.Query("SELECT rowid, id, white_seat, black_seat, game, moved_at, started_at FROM tables")
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	states := map[tableID]state{}
	var setAside []write
	for rows.Next() {
		row, id, st, err := scanTable(rows)
		if err == nil {
			states[id] = st
			continue
		}
		log.Printf("setting row %d aside in the table named damaged: %v", row, err)
		setAside = append(setAside,
			write{query: "INSERT INTO damaged SELECT *, ? FROM tables WHERE rowid = ?", args: []any{err.Error(), row}},
			write{query: "DELETE FROM tables WHERE rowid = ?", args: []any{row}})
	}
	if err := rows.Err(); err != nil {
		return nil, err
	}
	return states, s.commit(setAside)
}

func scanTable(rows *sql.Rows) (row int64, id tableID, st state, err error) {
	var game []byte
	var movedAt, startedAt int64
	if err := rows.Scan(&row, &id, &st.seats[0], &st.seats[1], &game, &movedAt, &startedAt); err != nil {
		return row, id, st, err
	}
	st.movedAt, st.startedAt = time.Unix(movedAt, 0), time.Unix(startedAt, 0)
	switch err := json.Unmarshal(game, &st.game); {
	case err != nil:
		return row, id, st, err
	case st.game == nil:
		return row, id, st, errors.New("it has no game")
	case len(st.seats[0]) != sha256.Size, st.seats[1] != nil && len(st.seats[1]) != sha256.Size:
		return row, id, st, errors.New("a seat is not a SHA-256 hash")
	}
	return row, id, st, nil
}

// save returns once the table is on the disk.
func (s *store) save(id tableID, st state) error {
	game, err := st.game.MarshalJSON()
	if err != nil {
		return err
	}
	return s.exec(`INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET black_seat = ?3, game = ?4, moved_at = ?5`,
		string(id), st.seats[0], st.seats[1], string(game), st.movedAt.Unix(), st.startedAt.Unix())
}

func (s *store) remove(id tableID) error {
	return s.exec("DELETE FROM tables WHERE id = ?", string(id))
}

func (s *store) exec(query string, args ...any) error {
	done := make(chan error, 1)
	s.writes <- write{query, args, done}
	return <-done
}

func (s *store) commitBatches() {
	for first := range s.writes {
		batch := []write{first}
		for range len(s.writes) {
			batch = append(batch, <-s.writes)
		}
		err := s.commit(batch)
		for _, w := range batch {
			w.done <- err
		}
	}
}

func (s *store) commit(batch []write) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	for _, w := range batch {
		if _, err := tx.Exec(w.query, w.args...); err != nil {
			return errors.Join(err, tx.Rollback())
		}
	}
	return tx.Commit()
}
