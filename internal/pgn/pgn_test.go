package pgn

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess/internal/movetext"
)

// A transcript is a Handler that writes down what it is told.
type transcript []string

func (t *transcript) add(parts ...string) { *t = append(*t, strings.Join(parts, "")) }

// PlainMoves refuses all, so that each word is seen.
func (t *transcript) PlainMoves([]PlainMove) int { return 0 }

func (t *transcript) Move(_ movetext.Pattern, word string, black bool) error {
	t.add(map[bool]string{true: "..."}[black], word)
	return nil
}

func (t *transcript) Pass(string, bool) error     { t.add("pass"); return nil }
func (t *transcript) NAG(nag uint8)               { t.add(fmt.Sprint("$", nag)) }
func (t *transcript) Comment(text string, _ bool) { t.add("{", text, "}") }
func (t *transcript) OpenVariation()              { t.add("(") }
func (t *transcript) CloseVariation()             { t.add(")") }

// transcribe returns a line for each game.
func transcribe(s *Scanner, tokenizer *Tokenizer) (games []string) {
	for g := new(Game); s.Scan(g) == nil; {
		var t transcript
		for _, tag := range g.Tags {
			t.add(tag.Name, "=", tag.Value)
		}
		tokenizer.Read(g, &t)
		t.add(g.Result.String())
		if g.Fault != nil {
			t.add(fmt.Sprint(g.Place(g.Fault.At), g.Fault.Cause))
		}
		games = append(games, strings.Join(t, " "))
	}
	return games
}

func TestGamesAreFoundWithNoKnowledgeOfChess(t *testing.T) {
	for text, want := range map[string][]string{
		"[A \"b\"]\r\n\r\n1. Qh8 {x} 1... Kz9!? (1... --) 1-0 {y}\r\n": {"A=b Qh8 {x} ...Kz9 $5 ( pass ) {y} 1-0"},
		"1. e4 e4\n1. d4 $2 *\n[A \"b\"] 0-1":                          {"e4 e4 *", "d4 $2 *", "A=b 0-1"},
		"\n 1. e4 ) e5 *":                                              {"e4 * {2 8}the parenthesis closes no variation"},
	} {
		assert.Equal(t, want, transcribe(NewStringScanner(text), new(Tokenizer)))
	}
}

func TestAGamesTextIsWholeAcrossManyBuffers(t *testing.T) {
	game := func(i int) string {
		return fmt.Sprintf("[White \"%d\"]\n\n1. e4 {%s} *", i, strings.Repeat("x", i*7919%100_003*(i%50/49)+i%97))
	}
	var file strings.Builder
	for i := range 3000 {
		file.WriteString(game(i) + "\r\n\r\n")
	}
	s, g := NewScanner(strings.NewReader(file.String())), new(Game)
	for i := range 3000 {
		require.NoError(t, s.Scan(g))
		require.Equal(t, game(i), strings.TrimSpace(g.Text))
		require.Equal(t, fmt.Sprint(i), g.Tags[0].Value)
		require.Equal(t, Place{4*i + 1, 1}, g.Place(0))
	}
	assert.Equal(t, io.EOF, s.Scan(g))
}

func FuzzScanner(f *testing.F) {
	f.Add("1. e4 { a } 1... e5 2. Nf3\x00Nc6 3... Bb5 a6 *\n\n1. e4 e5 2. Nf3 {b}\n2... Nc6 3. Bb5 {c\nd} a6 4. e4 1-0")
	f.Add("[Result \"--\"]\n[A \"b\nc\"]\r0. e4! ;x\n1. e5 (1 - 0) -- {y}\nb) 1. d4 ½–½ [B c]")
	f.Fuzz(func(t *testing.T, text string) {
		var tokenizer Tokenizer
		want := transcribe(NewStringScanner(text), &tokenizer)
		require.Equal(t, want, transcribe(NewScanner(iotest.OneByteReader(strings.NewReader(text))), new(Tokenizer)), "however it is cut")
		tokenizer.words.slots = make([]scannedWord, 64)
		for range 2 {
			require.Equal(t, want, transcribe(NewStringScanner(text), &tokenizer), "whatever words it knows")
		}
	})
}

func TestAKeeperTellsSimilarStringsApart(t *testing.T) {
	var k Keeper
	for range 3 {
		for i := range 3000 {
			for _, s := range []string{fmt.Sprint(i), fmt.Sprintf("\x00%d", i), fmt.Sprintf("12345678%d abcdefghijklmnopqrstuvwxyz", i)} {
				require.Equal(t, s, k.Keep(s))
			}
		}
	}
}

func TestClocksAreReadAsTheyAreWritten(t *testing.T) {
	for _, left := range []time.Duration{0, time.Millisecond, 59_990 * time.Millisecond, time.Minute, 100*time.Hour + time.Second} {
		got, ok := ParseClock(FormatClock(left), UnknownStyle)
		assert.True(t, ok)
		assert.Equal(t, left, got)
	}
}

func TestTheFormatterWrapsAt79Bytes(t *testing.T) {
	var f Formatter
	f.NewLine()
	for range 17 {
		f.Word("Nxf3")
	}
	assert.Equal(t, "\n"+strings.Repeat("Nxf3 ", 15)+"Nxf3\nNxf3", string(f.Text))
}

func TestAnArenasSlicesDoNotOverlap(t *testing.T) {
	var a Arena[int]
	first, second := a.Append(nil, 1), a.Append(nil, 2)
	assert.Equal(t, []int{1, 3}, a.Append(first, 3))
	a.Reset(false)
	a.Append(a.Append(nil, 4), 5)
	assert.Equal(t, [][]int{{1}, {2}}, [][]int{first, second})
}
