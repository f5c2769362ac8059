package main

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"time"

	_ "modernc.org/sqlite"
)

const schemaVersion = 1

const schema = `
CREATE TABLE IF NOT EXISTS tables (
	id         TEXT PRIMARY KEY,
	white_seat BLOB NOT NULL,    -- SHA-256 of the token
	black_seat BLOB,             -- NULL while the seat is free
	game       TEXT NOT NULL,    -- the library's JSON
	moved_at   INTEGER NOT NULL  -- Unix seconds
);
PRAGMA user_version = 1;`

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
	var version int
	if err = db.QueryRow("PRAGMA user_version").Scan(&version); err == nil && version > schemaVersion {
		err = fmt.Errorf("it has schema version %d, and this program reads version %d", version, schemaVersion)
	}
	if err == nil {
		_, err = db.Exec(schema)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("opening %s: %w", path, err), db.Close())
	}
	s := &store{db, make(chan write, maxTables)}
	go s.commitBatches()
	return s, nil
}

func (s *store) close() error {
	close(s.writes)
	return s.db.Close()
}

func (s *store) load() (map[tableID]state, error) {
	rows, err := s.db.Query("SELECT id, white_seat, black_seat, game, moved_at FROM tables")
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	states := map[tableID]state{}
	for rows.Next() {
		var id tableID
		var st state
		var game []byte
		var movedAt int64
		if err := rows.Scan(&id, &st.seats[0], &st.seats[1], &game, &movedAt); err != nil {
			return nil, err
		}
		if err := json.Unmarshal(game, &st.game); err != nil {
			return nil, fmt.Errorf("table %s: %w", id, err)
		}
		st.movedAt = time.Unix(movedAt, 0)
		states[id] = st
	}
	return states, rows.Err()
}

// save returns once the table is on the disk.
func (s *store) save(id tableID, st state) error {
	game, err := st.game.MarshalJSON()
	if err != nil {
		return err
	}
	return s.exec(`INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET black_seat = ?3, game = ?4, moved_at = ?5`,
		string(id), st.seats[0], st.seats[1], string(game), st.movedAt.Unix())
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
