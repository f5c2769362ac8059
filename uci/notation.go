package uci

import (
	"fmt"
	"strconv"

	"github.com/chess/chess"
)

// formatMove spells a legal move of p. With chess960, all castling is written
// as the king taking his own rook.
func formatMove(p chess.Position, m chess.Move, chess960 bool) string {
	if chess960 && m.From() == p.King(p.Turn()) {
		if info, err := p.Describe(m); err == nil && info.Castling {
			m = chess.NewMove(m.From(), info.RookFrom, chess.NoPieceType)
		}
	}
	return m.String()
}

// formatMoves spells a line of legal moves that starts from p.
func formatMoves(p chess.Position, line []chess.Move, chess960 bool) []string {
	words := make([]string, len(line))
	for i, m := range line {
		words[i] = formatMove(p, m, chess960)
		if chess960 { // no other spelling depends on the position
			p = p.PlayUnchecked(m)
		}
	}
	return words
}

// parseMove reads a legal move of p, with castling in either spelling, and
// returns it in the form that LegalMoves gives.
func parseMove(p chess.Position, word string) (chess.Move, error) {
	var m chess.Move
	if err := m.UnmarshalText([]byte(word)); err != nil {
		return 0, err
	}
	info, err := p.Describe(m)
	return info.Move, err
}

// formatScore returns what follows the word "score": "cp 35" or "mate -2".
func formatScore(s chess.Score) string {
	if moves, ok := s.Mate(); ok {
		return "mate " + strconv.Itoa(moves)
	}
	return "cp " + strconv.Itoa(int(s))
}

// maxCentipawns keeps an engine's centipawns from passing for a mate.
const maxCentipawns = 1_000_000

// parseScore reads the two words that formatScore writes.
func parseScore(unit, number string) (chess.Score, error) {
	n, err := strconv.Atoi(number)
	switch {
	case err == nil && unit == "cp":
		return chess.Score(min(max(n, -maxCentipawns), maxCentipawns)), nil
	case err == nil && unit == "mate":
		return chess.MateIn(n), nil
	}
	return 0, fmt.Errorf("%w: %.40q is not a score", chess.ErrSyntax, unit+" "+number)
}
