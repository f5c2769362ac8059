package main

import (
	"bytes"
	"database/sql"
	"log"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// schema1File makes a file as the first release wrote it, and runs more SQL on it.
func schema1File(t *testing.T, more string) string {
	script, err := os.ReadFile("testdata/schema1.sql")
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "table.db")
	db, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	defer db.Close()
	_, err = db.Exec(string(script) + more)
	require.NoError(t, err)
	return path
}

func TestSchema1OpensWhole(t *testing.T) {
	path := schema1File(t, "")
	first, err := openStore(path) // so that the site opens a file that is already migrated
	require.NoError(t, err)
	require.NoError(t, first.close())
	s := openSite(t, path)

	assert.True(t, s.view("rgxlrwq4tkjcrh").Waiting)
	assert.Equal(t, 200, s.move(seatReply{ID: "rgxlrwq4tkjcrh", Token: "D33XJV7MHSC6XGATDXU2GFPG6E"}, 0, "e2e4"))
	assert.Equal(t, 200, s.move(seatReply{ID: "soxsofvmtlk4d2", Token: "HKYHAVLMR7QMJ32JS7P57IRO6V"}, 3, "b8c6"))
	assert.Equal(t, 200, s.move(seatReply{ID: "soxsofvmtlk4d2", Token: "O2LWEAD5XKR22RZ3ML7F2T4YWW"}, 4, "f1b5"))
	assert.Equal(t, []string{"e4", "e5", "Nf3", "Nc6", "Bb5"}, s.view("soxsofvmtlk4d2").SAN)
	assert.EqualValues(t, 1799083871_000, s.view("soxsofvmtlk4d2").Started)
	assert.Equal(t, "Black wins by checkmate", s.view("vtxsvxdecpvwdk").Ending)
	assert.Equal(t, "White wins by resignation", s.view("gbxsbwj7jv2fod").Ending)
	assert.Len(t, s.hall.finished, 2)
}

func TestALaterSchemaIsRefused(t *testing.T) {
	_, err := openStore(schema1File(t, "PRAGMA user_version = 99"))
	assert.ErrorContains(t, err, "schema version 99")
}

func TestADamagedRowIsSetAside(t *testing.T) {
	for _, damage := range []string{
		"game = substr(game, 1, 40)", "game = 'null'", "game = replace(game, 'e7e5', 'e7e4')",
		"moved_at = 'yesterday'", "black_seat = x'00'", "id = NULL",
	} {
		t.Run(damage, func(t *testing.T) {
			var logged bytes.Buffer
			log.SetOutput(&logged)
			defer log.SetOutput(os.Stderr)
			s := openSite(t, schema1File(t, "UPDATE tables SET "+damage+" WHERE id = 'soxsofvmtlk4d2'"))
			assert.Len(t, s.hall.tables, 3)
			assert.Contains(t, logged.String(), "setting row 2 aside")

			var kept, left int
			require.NoError(t, s.hall.store.db.QueryRow(
				"SELECT (SELECT count(*) FROM damaged WHERE hex(white_seat) LIKE '94e40c82%'), count(*) FROM tables").Scan(&kept, &left))
			assert.Equal(t, []int{1, 3}, []int{kept, left})
		})
	}
}
