package epd

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chess/chess"
)

func TestParseReadsSuitesAsTheyAreWritten(t *testing.T) {
	want := Record{
		Position:   chess.MustParseFEN(fen),
		Best:       []chess.Move{chess.NewMove(chess.E1, chess.G1, 0), chess.NewMove(chess.H1, chess.H8, 0)},
		ID:         "a; b",
		Operations: []Operation{{"bm", []string{"O-O", "Rh8+"}}, {"id", []string{"a; b"}}},
	}
	for name, text := range map[string]string{
		"standard":            ` bm O-O Rh8+; id "a; b";`,
		"commas and marks":    ` bm 0-0!,Rh8 !!, ; id "a; b"`,
		"counters":            ` 0 1 bm e1g1, 1. Rh8; id "a; b";` + "\r\n",
		"a semicolon first":   `;bm O-O Rh8;;id"a; b"`,
		"tabs and upper case": "\tBM\tO-O\u00a0Rh8;\tID \"a; b\"",
	} {
		got, err := Parse(fen + text)
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestStringWritesEveryOperationInOrder(t *testing.T) {
	for text, want := range map[string]string{
		` ce -12; c0 "x"; noop; am Kd1; c0 "y"; pv Rh8+ Kd7;`: "",
		` fmvn 30; hmvc 4; Private "a b" "";`:                 "",
		` bm Kd1; bm Kd2; id "";`:                             "",
		` c1 "say \"a;\" \\";`:                                "",
		` 4 30 id two words`:                                  ` id "two words"; hmvc 4; fmvn 30;`,
		` 0 1 hmvc 04`:                                        ` hmvc 4;`,
		` fmvn 0; hmvc 00`:                                    ` fmvn 1; hmvc 0;`,
		` c0 "C:\new"`:                                        ` c0 "C:\\new";`,
	} {
		if want == "" {
			want = text
		}
		r, err := Parse(fen + text)
		require.NoError(t, err, text)
		assert.Equal(t, fen+want, r.String())
	}
}

func TestCountersReachThePosition(t *testing.T) {
	r, err := Parse(fen + " fmvn 30; hmvc 4;")
	require.NoError(t, err)
	assert.Equal(t, fen+" 4 30", r.Position.FEN())
}

func TestAnEnPassantSquareIsNoPerftCount(t *testing.T) {
	r, err := Parse("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0; bm exd6 e.p.;")
	require.NoError(t, err)
	assert.Equal(t, "4k3/8/8/3pP3/8/8/8/4K3 w - d6 bm exd6;", r.String())
}

func TestFieldsOverruleOperationsAndTextStaysText(t *testing.T) {
	r, err := Parse(fen + ` am Kd1; id "old"; hmvc 3; bm Kd2;`)
	require.NoError(t, err)
	r.Position, r.Best, r.Avoid, r.ID = chess.MustParseFEN(fen), r.Avoid, nil, "\"; am Kf1;\n\\"
	r.Operations = append(r.Operations, Operation{"1; am", []string{"a;b"}})
	assert.Equal(t, fen+` id "\"; am Kf1; \\"; bm Kd1; X1__am "a;b";`, r.String())
	assert.Empty(t, Record{}.String())
}

func TestParseNamesTheFault(t *testing.T) {
	for _, tt := range []struct {
		text, cause string
		kind        error
	}{
		{" bm Ke3;", "bm: illegal move", chess.ErrIllegalMove},
		{` bm Kd1 id "x";`, `"id"`, chess.ErrSyntax},
		{` id "x" bm Kd1;`, "semicolon missing", chess.ErrSyntax},
		{` id "x; bm Kd1;`, "no closing quote", chess.ErrSyntax},
		{` id "x"; id "y";`, "twice", chess.ErrSyntax},
		{" hmvc -1;", "not a number", chess.ErrSyntax},
		{" 3 9 hmvc 4;", "the FEN says 3", chess.ErrSyntax},
		{"; 12;", "the code of an operation", chess.ErrSyntax},
		{"\n" + fen, "more than one line", chess.ErrSyntax},
		{strings.Repeat(" ", MaxLineSize), "longer than 1 MB", chess.ErrSyntax},
	} {
		_, err := Parse(fen + tt.text)
		assert.ErrorContains(t, err, tt.cause)
		assert.ErrorIs(t, err, tt.kind)
	}
}

func TestAReaderGoesOnAfterABadLine(t *testing.T) {
	text := "\ufeff# a suite\r\n" + fen + "\r\rbad\n" + strings.Repeat("x", MaxLineSize+9) + "\r\n" + fen
	var good, bad []int
	r := NewReader(strings.NewReader(text))
	for _, err := range r.All() {
		var fault *LineError
		if errors.As(err, &fault) {
			bad = append(bad, fault.Line)
		} else {
			good = append(good, r.Line())
		}
	}
	assert.Equal(t, []int{2, 6}, good)
	assert.Equal(t, []int{4, 5}, bad)
}

func TestAReaderStopsWhenItsSourceFails(t *testing.T) {
	var errs []error
	source := io.MultiReader(strings.NewReader(fen+"\n"+fen), iotest.ErrReader(io.ErrClosedPipe))
	for _, err := range NewReader(source).All() {
		errs = append(errs, err)
	}
	assert.Equal(t, []error{nil, io.ErrClosedPipe}, errs)
	for _, r := range []*Reader{nil, {}, NewReader(nil)} {
		_, err := r.Read()
		assert.ErrorIs(t, err, io.EOF)
	}
}

func FuzzReader(f *testing.F) {
	f.Add(fen + ` 3 9 bm 0-0!, Rh8; am Kd1; id "a;\"b"; c0 x; D1 15` + "\r\n# c\n" + fen + " hmvc 2; fmvn 0")
	f.Fuzz(func(t *testing.T, text string) {
		for r, err := range NewReader(strings.NewReader(text)).All() {
			if err == nil {
				again, err := Parse(r.String())
				require.NoError(t, err)
				require.Equal(t, r, again)
			}
		}
	})
}

const benchmarkLine = `r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - bm Bb5 Bc4; id "open game"; c0 "a; b";`

func BenchmarkParse(b *testing.B) {
	b.ReportAllocs()
	for range b.N {
		if _, err := Parse(benchmarkLine); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkString(b *testing.B) {
	r, err := Parse(benchmarkLine)
	require.NoError(b, err)
	for range b.N {
		_ = r.String()
	}
}
