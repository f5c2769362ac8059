package main

import (
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/chess/chess"
)

func TestPlay(t *testing.T) {
	for _, tt := range []struct {
		name, flags, input string
		want               []string
	}{
		{"two people play to mate", "-two", "f3\n e7-e5\r\nG4\nqh4\n", []string{"2. black> ", "Game over: 0-1 (checkmate)"}},
		{"a refusal says why", "", "Bc4\nhello\n", []string{"blocked by the pawn on e2", `type "help"`}},
		{"the moves of a piece", "", "moves g1\nmoves a1\n", []string{"Nf3 Nh3\n", "white has no move from a1"}},
		{"undo takes back the reply too", "", "e4\nundo\nfen\n", []string{"The computer plays", chess.StartPosition().FEN()}},
		{"undo leaves the computer's first move", "-black", "undo\nresign\n", []string{"no move to take back", "1-0 (resignation)"}},
		{"the side to move resigns", "-two", "e4\nresign\n", []string{"1-0 (resignation)"}},
		{"the prompt warns of a check", "-two", "e4\nf6\nQh5\n", []string{"2. black, in check> "}},
		{"black sits at the bottom", "-black", "", []string{"h  g  f  e  d  c  b  a"}},
		{"both clocks are shown", "-two -time 5400d60", "e4\n", []string{"white 1:30:00  black 1:30:00\n1. black> "}},
		{"the computer moves within its time", "-black -level master -time 5", "", []string{"The computer plays", "black 0:05.0"}},
		{"a rated opponent", "-elo 800 -black", "", []string{"The computer plays"}},
		{"a hint", "-two", "f3\ne5\ng4\nhint\nquit\n", []string{"Try Qh4#."}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			status, out, _ := command(tt.input, strings.Fields("play "+tt.flags)...)
			assert.Zero(t, status)
			assert.NotContains(t, out, "\x1b")
			for _, want := range tt.want {
				assert.Contains(t, out, want)
			}
		})
	}
}

func TestColouredBoardFromBlacksSide(t *testing.T) {
	board := colouredBoard(chess.Diagram{Position: chess.StartPosition(), Bottom: chess.Black})
	assert.True(t, strings.HasPrefix(board, " 1 \x1b[48;5;137;38;5;231m ♜"), "h1 is light and holds a white rook")
	assert.Contains(t, regexp.MustCompile("\x1b.*?m").ReplaceAllString(board, ""), " 8  ♜  ♞  ♝  ♚  ♛  ♝  ♞  ♜ \n    h  g")
}

func TestPlayStartsFromTheGivenFEN(t *testing.T) {
	_, out, _ := command("Rd8\n", "play", "-fen", "6k1/5ppp/8/8/8/8/8/3R2K1 w - -")
	assert.Contains(t, out, "Game over: 1-0 (checkmate)")
}

func TestColouredBoardShowsAKingInCheckOnRed(t *testing.T) {
	board := colouredBoard(chess.Diagram{Position: chess.MustParseFEN("k5R1/8/8/8/8/8/8/7K b - -")})
	assert.True(t, strings.HasPrefix(board, " 8 \x1b[48;5;160;"), board)
}

func TestAFlagFallsWhileThePromptWaits(t *testing.T) {
	silence, keyboard := io.Pipe()
	defer keyboard.Close()
	var out strings.Builder
	assert.Zero(t, run(console{silence, &out, &out}, []string{"play", "-time", "0.02"}))
	assert.Contains(t, out.String(), "white 0:00.0  black 0:00.0\nGame over: 0-1 (timeout)")
}

func TestPlayRefusesABadTimeControl(t *testing.T) {
	status, _, errOut := command("", "play", "-time", "5min")
	assert.Equal(t, 2, status)
	assert.Contains(t, errOut, `time control "5min"`)
}

func TestAClockFaceNeverShowsMoreThanIsLeft(t *testing.T) {
	for left, want := range map[time.Duration]string{
		9990 * time.Millisecond: "0:09.9", 59900 * time.Millisecond: "0:59", 5 * time.Minute: "5:00", 72*time.Hour + time.Second: "72:00:01",
	} {
		assert.Equal(t, want, clockFace(left))
	}
}

func TestPlayRefusesARatingThatItCannotHonour(t *testing.T) {
	for _, flags := range []string{"-elo 0", "-elo 399", "-elo 2801", "-elo 1500 -level club", "-elo 1500 -two"} {
		status, _, errOut := command("", strings.Fields("play "+flags)...)
		assert.Equal(t, 2, status, flags)
		assert.Contains(t, errOut, "chess: -elo ", flags)
	}
}
