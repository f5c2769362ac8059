package chess_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func parsePGN(t testing.TB, text string) *chess.PGNGame {
	t.Helper()
	g, err := chess.ParsePGN(text)
	require.NoError(t, err, text)
	return g
}

// readAll returns each game in export format, or its error.
func readAll(source io.Reader, reuse bool) []string {
	r := chess.NewPGNReader(source)
	r.ReuseGame = reuse
	return drain(r)
}

// readEveryWay is readAll, and checks that the result does not depend on how the text is cut into reads.
func readEveryWay(t *testing.T, text string) []string {
	results := readAll(strings.NewReader(text), false)
	require.Equal(t, results, readAll(iotest.OneByteReader(strings.NewReader(text)), true), "however it is cut")
	return results
}

func drain(r *chess.PGNReader) (results []string) {
	for g, err := range r.All() {
		results = append(results, describe(g, err))
	}
	return results
}

func describe(g *chess.PGNGame, err error) string {
	if err != nil {
		return err.Error()
	}
	return g.String()
}

// moveText leaves out an exported game's tags, and its line breaks.
func moveText(exported string) string {
	if _, moves, ok := strings.Cut(exported, "]\n\n"); ok {
		return strings.ReplaceAll(strings.TrimSpace(moves), "\n", " ")
	}
	return exported
}

func summary(t *testing.T, text string) string {
	results := readEveryWay(t, text)
	for i, result := range results {
		results[i] = moveText(result)
	}
	return strings.Join(results, " | ")
}

func TestReportedPGNCases(t *testing.T) {
	type game struct {
		Plies  int
		FEN    string
		Result chess.Result
		Error  bool
	}
	forEachCase(t, "pgn", func(t *testing.T, c reportedCase[[]game]) {
		var got []game
		for g, err := range chess.NewPGNReader(strings.NewReader(c.Input)).All() {
			if err != nil {
				got = append(got, game{Error: true})
			} else {
				got = append(got, game{len(g.MainLine()), g.Final().FEN(), g.Result, false})
			}
		}
		assert.Equal(t, c.Want, got)
	})
}

const (
	header   = "[Event \"T\"]\n\n"
	nextGame = "\n\n" + header + "1. c4 {fine} *\n"
)

func TestReaderForgives(t *testing.T) {
	for _, tt := range []struct{ name, input, want string }{
		{"CR line ends", "[Event \"T\"]\r\r1. e4 ;a\r{b\r\nc} e5 *\r", "1. e4 {a} {b c} 1... e5 *"},
		{"an indented game", "  [Event \"T\"]\n\t[ White  \"A\" ]\n\n  1. e4 *", "1. e4 *"},
		{"all on one line", `[Event "T"] [White "A"] 1.e4 1-0 [Event "U"] 1.d4 *`, "1. e4 1-0 | 1. d4 *"},
		{"titles and a footer", "1997 match (final)\n=====\n" + header + "1. e4 *\n\nGame 2\n" + header + "1. d4 *\nThe end\x1a", "1. e4 * | 1. d4 *"},
		{"a title that starts like a move", "e4 openings\n\n1. e4 *", "1. e4 *"},
		{"games with only tags", "[Event \"A\"]\n[Result \"1-0\"]\n[Event \"B\"]\n\n[Event \"C\"]\n", "1-0 | * | *"},
		{"games with only moves", "1. e4 e5\n\n1. d4 d5 0-1\ne2e4 e7e6", "1. e4 e5 * | 1. d4 d5 0-1 | 1. e4 e6 *"},
		{"a blank line before Black's first move", "1. e4\n\n1. ... e5", "1. e4 e5 *"},
		{"loose move numbers", "1 e4 1…e5, 2.Nf3\u00a0Nc6 3 . Bb5 *", "1. e4 e5 2. Nf3 Nc6 3. Bb5 *"},
		{"symbols", "1. e4!? f5?? 2. Qh5+! g6+= 3. a3+- a6 -/+ 4. b3!+ ∞ $200 *", "1. e4 $5 f5 $4 2. Qh5+ $1 g6 $14 3. a3 $18 a6 $17 4. b3 $1 $13 $200 *"},
		{"a comment after the result", "1. e4 1-0 {on time}\n" + header + "*", "1. e4 {on time} 1-0 | *"},
		{"a comment under the result", "1. e4 1-0\n{on time}\n\n{a note}\n" + header + "*", "1. e4 {on time} 1-0 | {a note} *"},
		{"a result written twice", "1. e4 1-0 1-0\n1-0\n", "1. e4 1-0"},
		{"a double forfeit", "[Result \"0-0\"]\n\n0-0", "*"},
		{"a forum's wrapping", "[pgn]\n" + header + "1. e4[/PGN]\n```", "1. e4 *"},
		{"parentheses that are no variation", "[FEN \"7k/P7/8/8/8/8/8/K7 w - -\"]\n1. a8(Q)+ (!) *", "1. a8=Q+ $1 *"},
		{"a result inside a variation", "1. e4 (1. d4 1-0) e5 *", "1. e4 (1. d4 {1-0}) 1... e5 *"},
		{"a variation with no moves", "1. e4 () ({why}) e5 *", "1. e4 1... {why} e5 *"},
		{"a comment that quotes tags", "1. e4 {see\n[Event \"X\"]\n} *", `1. e4 {see} {[Event "X"]} {} *`},
		{"a Result tag with an open marker", "[Result \"½–½\"]\n1. e4 *", "1. e4 1/2-1/2"},
		{"a comment above the tags", "{About it}\n; and more\n" + header + "1. e4 *", "{About it} { and more} 1. e4 *"},
		{"a comment above the tags, after a game with no result", "1. e4\n\n{About it}\n" + header + "1. d4 *", "1. e4 * | {About it} 1. d4 *"},
		{"a list of first moves", "1. e4\n1.d4 {closed}\n  1. Nf3", "1. e4 * | 1. d4 {closed} * | 1. Nf3 *"},
		{"Black's reply numbered without dots", "1. e4 {open}\n1. e5 2. Nf3", "1. e4 {open} 1... e5 2. Nf3 *"},
		{"a list of labelled lines", "Italian: 1. e4 e5\nb) 1. d4 d5\n- 1. c4\nGame 4 1. f4 d5\n5) 1. g3", "1. e4 e5 * | 1. d4 d5 * | 1. c4 * | 1. f4 d5 * | 1. g3 *"},
		{"labels on lines of their own", "Game 1\n1. e4 e5\nGame 2:\n1. d4 d5\n\nRound three\n\n1. c4\n\nThe last\n" + header + "*", "1. e4 e5 * | 1. d4 d5 * | 1. c4 * | *"},
		{"a numbered list of games", "1. 1. e4 e5 1-0\n2. 1. d4 d5 0-1", "1. e4 e5 1-0 | 1. d4 d5 0-1"},
		{"titles that name moves", "Openings after 1. e4\nChapter 1: 1. e4 e5\n\n" + header + "1. d4 *", "1. d4 *"},
		{"numbers from 0, over several lines", "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 0\"]\n0. e4 Kd7\n\n1. Kd2 *", "1. e4 Kd7 2. Kd2 *"},
		{"castling joined to its number", "[FEN \"4k3/8/8/8/8/8/8/4K2R w K -\"]\n1.0-0 1.0-0.0", "1. O-O 1-0"},
		{"Chess960 rights as KQkq", "[Variant \"Chess 960\"]\n[FEN \"7k/8/8/8/8/8/8/RK6 w Q - 0 1\"]\n1. O-O-O *", "1. O-O-O *"},
	} {
		t.Run(tt.name, func(t *testing.T) { assert.Equal(t, tt.want, summary(t, tt.input)) })
	}
}

func TestResultsAsPeopleWriteThem(t *testing.T) {
	const moves = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O"
	for want, markers := range map[chess.Result][]string{
		chess.WhiteWins: {"1-0", "1 - 0", "1 -0", "1–0", "1:0", "1 : 0", "1.0-0.0"},
		chess.BlackWins: {"0-1", "0 - 1", "0:1"},
		chess.Draw:      {"1/2-1/2", "1/2 - 1/2", "½-½", "½ – ½", "0.5-0.5", "0,5-0,5", "1/2"},
		chess.Ongoing:   {"0-0", "0 - 0", "--", "+/-", "-/+", "+-", "-+", "+:-", "-:-", "0.5-0", "0-½", "1F-0F", "?"},
	} {
		for _, marker := range markers {
			for _, gap := range []string{" ", "\n", " {a} ", ""} {
				if gap == "" && marker[0] == '-' {
					continue // "O-O--" has no plain reading
				}
				game := `[Result "` + marker + "\"]\n\n" + moves + gap + marker
				for _, rest := range []string{"", " {end}\n", nextGame, "\n\nRound 2" + nextGame} {
					got, err := chess.NewPGNReader(strings.NewReader(game + rest)).Read()
					require.NoError(t, err, game+rest)
					require.Len(t, got.Moves, 7, game+rest)
					assert.Empty(t, got.Moves[6].NAGs, game)
					assert.Equal(t, want, got.Result, game)
					assert.Equal(t, got.String(), parsePGN(t, got.String()).String())
				}
			}
		}
	}
	forfeit := "[Result \"0-0\"]\n\n1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 0-0\n\n5. d3 0-0"
	assert.Equal(t, "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O 5. d3 *", summary(t, forfeit), "only the last 0-0 is the marker")
	assert.Equal(t, "0.5-0", parsePGN(t, "1. e4 0.5-0").Tag("Result"), "a marker that is no Result is kept")
}

func TestDamagedTagsThatArePlainToRead(t *testing.T) {
	for _, tag := range []string{
		"[Site \"Town\nHall\"]", "[Site \"Town\r\nHall\"]", `[Site "Town Hall]`, `[Site "Town Hall"`, `[Site Town Hall"]`, `[Site Town Hall]`, `[Site “Town Hall”]`,
	} {
		g := parsePGN(t, "[Event \"T\"]\n"+tag+"\n[Round \"1\"]\n\n1. e4 *")
		assert.Equal(t, []chess.PGNTag{{Name: "Event", Value: "T"}, {Name: "Site", Value: "Town Hall"}, {Name: "Round", Value: "1"}}, g.Tags, tag)
	}
}

func TestADownloadCutAnywhereIsNeverAFinishedGame(t *testing.T) {
	whole := strings.TrimSpace(annotated)
	for cut := 1; cut < len(whole); cut++ {
		results := readAll(strings.NewReader(annotated+"\n"+whole[:cut]), false)
		require.Len(t, results, 2)
		require.Contains(t, results[1], "PGN game 2, ", whole[:cut])
	}
	first, _, _ := strings.Cut(whole, " 2. g4")
	assert.ErrorContains(t, errorOf(chess.ParsePGN(first)), "cut short", "an exported game always has its marker")
}

func TestACompressedFileGivesOneError(t *testing.T) {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	require.NoError(t, errors.Join(errorOf(io.WriteString(zipper, annotated)), zipper.Close()))
	for format, file := range map[string]string{"gzip": packed.String(), "zstd": "\x28\xb5\x2f\xfd" + nextGame, "zip": "PK\x03\x04" + nextGame} {
		assert.Regexp(t, "^[^|]*compressed with "+format+": unpack it first$", summary(t, file))
	}
}

func TestKeptStringsHoldNothingElse(t *testing.T) {
	var text strings.Builder
	for i := range scaled(5000) {
		fmt.Fprintf(&text, "[White \"w%d\"]\n[Site \"%d%s\"]\n\n1. e4 {c%[1]d} e5 {%[1]d%[3]s} *\n", i, i, strings.Repeat("x", 2000))
	}
	heap := func() uint64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	var kept []string
	before := heap()
	for g, err := range chess.NewPGNReader(strings.NewReader(text.String())).All() {
		require.NoError(t, err)
		kept = append(kept, g.Tag("White"), g.Moves[0].After[0])
	}
	assert.Less(t, heap(), before+uint64(text.Len()/10))
	runtime.KeepAlive(kept)
}

func TestTagValues(t *testing.T) {
	for written, want := range map[string]string{
		`a \"b\" \\ c`: `a "b" \ c`, `2nd "Spring" Open`: `2nd "Spring" Open`, `Hall \`: `Hall \`, `C:\games`: `C:\games`,
		`the ["A"] group`: `the ["A"] group`, `x\"] [y`: `x"] [y`, "M\xfcller": "M\xfcller", "": "",
	} {
		g := parsePGN(t, `[Site "`+written+"\"]\n*")
		assert.Equal(t, []chess.PGNTag{{Name: "Site", Value: want}}, g.Tags)
		assert.Equal(t, want, parsePGN(t, g.String()).Tag("Site"))
	}
}

func TestABadGameCostsThatGameAlone(t *testing.T) {
	for _, tt := range []struct{ input, want string }{
		{header + "1. e4 {é} e4 2. Nf3 {1-0} Nc6 *", "line 3, column 11: illegal move e4"},
		{header + "1. Nf3 a6 2. d3 a5 3. Nd2 *", "line 3, column 23: ambiguous move"},
		{header + "1. e4 f5 2. Qh5+ -- *", "line 3, column 18: illegal move --: a side in check cannot pass"},
		{header + "1. e4 {open e5 1-0", "line 3, column 7: syntax error: the comment is not closed"},
		{header + "1. e4 (1. d4 d5 1-0", "line 5, column 1: syntax error: the game ends inside a variation"},
		{header + "1. e4 ) e5 *", "line 3, column 7: syntax error: the parenthesis closes no variation"},
		{header + "(1. e4) *", "line 3, column 1: syntax error: the variation follows no move"},
		{header + "1. e4 $256 *", `line 3, column 7: syntax error: "$256" is not a NAG`},
		{header + "1. e4 e5 2.", "line 3, column 12: syntax error: the game ends after a move number"},
		{header + "1. e4 e5 1/2-", "line 3, column 10: syntax error in move"},
		{"[Event \"T\n[Site \"S\"]\n\n1. e4 *", "line 1, column 1: syntax error: \"[Event \\\"T\" is not a tag"},
		{"[Result \"1-0\"]\n\n1. e4 0-1", "line 3, column 7: syntax error: the moves end with 0-1, but the Result tag says 1-0"},
		{"[Event \"T\"]\n[FEN \"8/8 w\"]\n\n1. e4 *", "line 2, column 1: syntax error in FEN"},
		{"[Event \"T\"]\n[variant \"Crazyhouse\"]\n\n1. e4 *", `line 2, column 1: invalid position: the variant "Crazyhouse"`},
		{header + "1. d4 d5 2. N f3 *", `line 3, column 13: syntax error in move "N"`},
		{header + "1. e4 d5 2. Nf3 (2... e5) *", `line 3, column 23: syntax error: "e5" is numbered as Black's move`},
		{"Game 2: d4 d5 0-1", `line 1, column 1: syntax error: "Game 2: d4 d5 0-1" holds moves`},
		{"1) d4 d5 2) c4", `line 1, column 1: syntax error: "1) d4 d5 2) c4" holds moves`},
		{"1. e4 e5\n\nCf3 Cf6", `line 3, column 1: syntax error in move "Cf3"`},
		{"1. e4 e5 1. d4 d5", "line 1, column 10: syntax error: the moves start again at number 1"},
		{"[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - -\"]\n1. e3 Kd7\n1. e4 Ke7", "line 3, column 1: syntax error: the moves start again"},
		{"[Event \"T\"]\nstray\n[Site \"S\"]\n\n1. e4 *", `line 2, column 1: syntax error: "stray" stands among the tags`},
		{"[Event \"T\"]\nSite \"S\"]\n[Round \"1\"]\n\n1. e4 *", `line 2, column 1: syntax error: "Site \"S\"]" stands among the tags`},
		{"[Result \"1-0\"]\n\n1. e4 0.5-0", "line 3, column 7: syntax error: the moves end with 0.5-0, but the Result tag says 1-0"},
		{"(1... c5 2. Nf3)", `line 1, column 1: syntax error: "(1... c5 2. Nf3)" holds moves`},
		{"12. Nf3 Nf6 1-0", "line 1, column 1: syntax error: the moves start at number"},
		{header + "1. e4 " + strings.Repeat("(1. d4 ", 100_000), "line 3, column 7007: syntax error: variations are nested more than 1000 deep"},
	} {
		fault, rest, _ := strings.Cut(summary(t, tt.input+nextGame), " | ")
		assert.Contains(t, fault, "PGN game 1, "+tt.want)
		assert.Equal(t, "1. c4 {fine} *", rest)
	}
}

func TestAnUnclosedCommentSwallowsNoGame(t *testing.T) {
	plain := "\n\n" + header + "1. d4 *"
	for _, rest := range []string{plain + plain, plain + nextGame, "\n\n[Event \"a}\"]\n1. d4 *" + plain, "\n\n1. d4 *\n\n1. c4 {x} *"} {
		assert.Regexp(t, `^PGN game 1.*not closed[^|]*\| 1. d4 \* \| 1. [cd]4[^|]*$`, summary(t, "1. e4 {open"+rest))
	}
}

type endless string

func (e endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), len(p)/len(e)+1)), nil
}

func TestAnOversizeGameIsRefusedBeforeItsEnd(t *testing.T) {
	for _, start := range []string{"1. e4 {", "1. e4 ;", "1. e4 ", "[Event \"", ""} {
		assert.ErrorAs(t, errorOf(chess.NewPGNReader(io.MultiReader(strings.NewReader(start), endless("x"))).Read()), new(*chess.PGNError))
	}
	huge := io.MultiReader(strings.NewReader(header+"1. e4 {"), io.LimitReader(endless("x"), int64(scaled(50<<20))), strings.NewReader("} *"+nextGame+"1. e5"))
	results := readAll(huge, false)
	require.Len(t, results, 3)
	assert.Contains(t, results[0], "line 3, column 7: syntax error: the game is larger than 4 MB")
	assert.Equal(t, "1. c4 {fine} *", moveText(results[1]))
	assert.Contains(t, results[2], "game 3, line 8, column 4")
}

func TestManyGamesOnOneLongLine(t *testing.T) {
	results := readAll(strings.NewReader(strings.Repeat("1. e4 1-0 ", 20_000)+"1. e5"), true)
	require.Len(t, results, 20_001)
	assert.Equal(t, "1. e4 1-0", moveText(results[19_999]))
	assert.Contains(t, results[20_000], "line 1, column 200004")
}

func TestAVeryLongGameSurvivesTheNextRead(t *testing.T) {
	r := chess.NewPGNReader(strings.NewReader(strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 2000) + "*\n\n1. e4 *"))
	long, err := r.Read()
	require.NoError(t, errors.Join(err, errorOf(r.Read())))
	assert.Equal(t, chess.StartPosition().Key(), long.Final().Key())
}

func TestLinesAreCountedAcrossManyBuffers(t *testing.T) {
	results := readAll(strings.NewReader(strings.Repeat("1. e4 e5 *\r\n", 20_000)+" 1. e5"), true)
	assert.Contains(t, results[20_000], "game 20001, line 20001, column 5")
}

func TestAnIOErrorComesThroughAsItself(t *testing.T) {
	broken := errors.New("broken")
	for _, tail := range []string{"", "[Eve", header + "1. e4 e5\n", header + "1. e4 {a\n"} {
		r := chess.NewPGNReader(io.MultiReader(strings.NewReader("1. d4 *\n"+tail), iotest.ErrReader(broken)))
		require.NoError(t, errorOf(r.Read()))
		assert.Same(t, broken, errorOf(r.Read()))
		assert.Same(t, broken, errorOf(r.Read()))
	}
}

func TestParsePGNWantsExactlyOneGame(t *testing.T) {
	for text, want := range map[string]string{
		" \n": "no game", "Dear diary": "starts with a tag or a move", "1. e4 * 1. d4 *": "more follows",
		"\xff\xfe[\x00E\x00": "UTF-16", "\x00[\x00E": "UTF-16",
	} {
		_, err := chess.ParsePGN(text)
		assert.ErrorIs(t, err, chess.ErrSyntax)
		assert.ErrorContains(t, err, want)
	}
}

func TestStringsOutliveAReusedGame(t *testing.T) {
	var text strings.Builder
	var want, got []string
	for i := range 5000 {
		fmt.Fprintf(&text, "[White \"w%d\"]\n\n1. e4 {c%d} *\n", i, i)
		want = append(want, fmt.Sprint("w", i), fmt.Sprint("c", i))
	}
	r := chess.NewPGNReader(strings.NewReader(text.String()))
	r.ReuseGame = true
	for g, err := range r.All() {
		require.NoError(t, err)
		got = append(got, g.Tag("White"), g.Moves[0].After[0])
	}
	assert.Equal(t, want, got)
}

func TestErrorsOutliveTheirGame(t *testing.T) {
	var text strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&text, "1. Ke%d *\n1. e4 f5 2. Qh5+ %s *\n1. x%d *\n", 3+i%5, []string{"--", "Z0"}[i%2], i)
	}
	var faults []error
	var want, got []string
	for _, err := range chess.NewPGNReader(strings.NewReader(text.String())).All() {
		faults, want = append(faults, err), append(want, err.Error())
	}
	for _, err := range faults {
		got = append(got, err.Error())
	}
	assert.Equal(t, want, got)
}

func FuzzPGN(f *testing.F) {
	f.Add(annotated)
	f.Add("1. e4 { a } 1... e5 2. Nf3\x00Nc6 3... Bb5 a6 *\n\n1. e4 e5 2. Nf3 {b}\n2... Nc6 3. Bb5 {c\nd} a6 4. e4 1-0")
	f.Add("Title\r\n1.e4!? {a\n\n1. b} ; c}\n(1. d4 -- $1) e5 ½–½ {d}" + nextGame)
	f.Add("[Event \"a\"b\\\"]\n[FEN \"7k/8/8/8/8/8/8/RK6 w A -\"]\n1. O-O-O {" + nextGame)
	f.Add("[Result \"0-0\"]\n[Site \"a\nb\"]\n[Round 1]\n1. e4 0-0 {c}\nGame 2: 1. d4 d51 - 0\n1. c4\nb) 1. f4 (RR <>)\n\n{d}" + nextGame[1:])
	f.Fuzz(func(t *testing.T, text string) {
		for _, exported := range readEveryWay(t, text) {
			if exported[0] == '[' && len(exported) < 10_000 {
				require.Equal(t, exported, parsePGN(t, exported).String())
			}
		}
	})
}

// manyGames is a file of several buffers, in which every seventh game is bad.
func manyGames(n int) string {
	var text strings.Builder
	for i := range n {
		moves := []string{"e4 {%d} e5 (1... c5 {%[1]d})", "d4 d5 2. c4 {%d}", "Nf3 $1 {%d}"}[i%3]
		if i%7 == 0 {
			moves = "e5 {%d}"
		}
		fmt.Fprintf(&text, "[Round \"%d\"]\n[Site \"%d\"]\n\n1. %s *\n\n", i, i%5, fmt.Sprintf(moves, i))
	}
	return text.String()
}

func TestWorkersGiveTheSameGamesInTheSameOrder(t *testing.T) {
	text, broken := manyGames(4000), errors.New("broken")
	source := func() io.Reader { return io.MultiReader(strings.NewReader(text), iotest.ErrReader(broken)) }
	want := readAll(source(), false)
	for _, reuse := range []bool{false, true} {
		r := chess.NewPGNReader(source())
		r.Workers, r.ReuseGame = 3, reuse
		require.Equal(t, want, drain(r))
	}
}

func TestStoppingEarlyLeavesNothingRunningAndLosesNoGame(t *testing.T) {
	text := manyGames(3000)
	before := runtime.NumGoroutine()
	r := chess.NewPGNReader(strings.NewReader(text))
	var got []string
	for _, workers := range []int{50, 0, 2} {
		r.Workers = workers
		for g, err := range r.All() {
			got = append(got, describe(g, err))
			if len(got)%700 == 0 {
				break
			}
		}
		got = append(got, describe(r.Read()))
	}
	assert.Eventually(t, func() bool { return runtime.NumGoroutine() < before+10 }, 5*time.Second, time.Millisecond)
	assert.Equal(t, readAll(strings.NewReader(text), false), append(got, drain(r)...))
}

func TestWorkersReadOnlyALittleAhead(t *testing.T) {
	source := &io.LimitedReader{R: endless("1. e4 *\n"), N: 1 << 30}
	r := chess.NewPGNReader(source)
	r.Workers = 4
	for _, err := range r.All() {
		require.NoError(t, err)
		break
	}
	assert.Greater(t, source.N, int64(1<<30-1<<20))
}

func TestAFilterSkipsGamesByTheirTags(t *testing.T) {
	text := manyGames(3000)
	var want []string
	for i, result := range readAll(strings.NewReader(text), false) {
		if i%5 == 2 {
			want = append(want, result) // an error keeps its game's number and its line
		}
	}
	for _, workers := range []int{0, 2} {
		var rounds []string
		r := chess.NewPGNReader(strings.NewReader(text))
		r.Workers, r.Filter = workers, func(h chess.PGNHeader) bool {
			rounds = append(rounds, h.Tag("Round"))
			return h.Tag("site") == "2"
		}
		require.Equal(t, want, drain(r))
		for i, round := range rounds {
			require.Equal(t, fmt.Sprint(i), round, "a tag's value may be kept")
		}
	}
	r := chess.NewPGNReader(strings.NewReader(text + "[Round \"1"))
	r.Filter = func(chess.PGNHeader) bool { return false }
	assert.Len(t, drain(r), 1, "a file that is cut short is reported")
}

// A reader remembers the words that it has met, and takes them in runs.
func TestAGameReadsTheSameLateInAFile(t *testing.T) {
	random := rand.New(rand.NewPCG(37, 0))
	var games []string
	for range scaled(2000) {
		g := chess.NewGame()
		for g.Ply() < 90 && !g.Outcome().Over() {
			require.NoError(t, g.Play(pick(random, g.Position().LegalMoves())))
		}
		words := strings.Fields(moveText(g.PGN().String()))
		words[random.IntN(len(words)-1)] += pick(random, []string{"", "", " {a}", "!", " 7...", " e4", " $3", " 9.", "  "})
		games = append(games, header+strings.Join(words, " ")+"\n\n")
	}
	place := regexp.MustCompile(`game \d+, line \d+`)
	for i, got := range readAll(strings.NewReader(strings.Join(games, "")), true) {
		require.Equal(t, place.ReplaceAllString(describe(chess.ParsePGN(games[i])), ""), place.ReplaceAllString(got, ""))
	}
}
