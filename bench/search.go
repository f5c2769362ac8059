package main

import (
	"context"
	"log"
	"slices"
	"strings"

	peer "github.com/corentings/chess/v2"

	"github.com/chess/chess"
)

func searchContests(d *data) []contest {
	positions := d.sample(60)
	search := func(s chess.Searcher, p chess.Position) chess.SearchResult {
		return must(s.Search(context.Background(), p))
	}
	scores := map[chess.Position]chess.Score{}
	for _, p := range positions {
		scores[p] = search(chess.Searcher{}, p).Score
	}
	contests := []contest{{
		"Classic search", "move",
		each(positions, func(p *chess.Position) { sink += int(search(chess.Searcher{}, *p).Move) }),
		"the same over corentings", each(positions, func(p *chess.Position) {
			root := peerPosition(*p)
			if score := peerClassic(&root); score != int(scores[*p]) {
				log.Printf("%v: the scores %d and %d differ", p, score, scores[*p])
			}
		}),
	}}
	for _, level := range []chess.Level{chess.Beginner, chess.Casual, chess.Club, chess.Sharp, chess.Master} {
		ours := each(d.sample(10), func(p *chess.Position) { sink += int(search(chess.NewSearcher(level), *p).Move) })
		contests = append(contests, contest{name: "Level " + level.String(), unit: "move", ours: ours})
	}
	return contests
}

const peerMate = 1_000_000_000

// peerClassic is the classic search as a user of corentings/chess would write
// it, less the test for insufficient material, which that keeps to itself.
func peerClassic(root *peer.Position) (best int) {
	moves := peerMoves(root)
	clear(peerKillers[:])
	for depth := 1; depth <= 3; depth++ {
		best = -2 * peerMate
		for i, m := range moves {
			if score := -peerSearch(root.Update(&m), depth-1, 1, -2*peerMate, -best); score > best {
				best = score
				copy(moves[1:], moves[:i])
				moves[0] = m
			}
		}
	}
	return best
}

func peerMoves(p *peer.Position) []peer.Move {
	moves := p.ValidMoves()
	slices.SortStableFunc(moves, func(a, b peer.Move) int { return peerUrgency(p, &b) - peerUrgency(p, &a) })
	return moves
}

func peerSearch(p *peer.Position, depth, ply, alpha, beta int) int {
	switch status := p.Status(); {
	case status == peer.Checkmate:
		return ply - peerMate
	case status == peer.Stalemate, p.HalfMoveClock() >= 100:
		return 0
	case depth == 0:
		return peerEvaluate(p)
	}
	moves := peerMoves(p)
	quiet := slices.IndexFunc(moves, func(m peer.Move) bool { return !m.HasTag(peer.Capture) })
	if i := slices.IndexFunc(moves, func(m peer.Move) bool { return peerPath(&m) == peerKillers[ply] }); quiet >= 0 && i > quiet {
		moves[quiet], moves[i] = moves[i], moves[quiet]
	}
	for i := 0; i < len(moves) && alpha < beta; i++ {
		if score := -peerSearch(p.Update(&moves[i]), depth-1, ply+1, -beta, -alpha); score > alpha {
			alpha = score
			if !moves[i].HasTag(peer.Capture) {
				peerKillers[ply] = peerPath(&moves[i])
			}
		}
	}
	return alpha
}

var peerKillers [3][2]peer.Square

func peerPath(m *peer.Move) [2]peer.Square { return [2]peer.Square{m.S1(), m.S2()} }

// peerUrgency relies on the peer's order of types, from the king down to the pawn.
func peerUrgency(p *peer.Position, m *peer.Move) int {
	if !m.HasTag(peer.Capture) {
		return 0
	}
	return 64 - 8*int(p.Board().Piece(m.S2()).Type()) + int(p.Board().Piece(m.S1()).Type())
}

func peerEvaluate(p *peer.Position) (score int) {
	for sq := range peer.Square(64) {
		score += peerWorth[p.Board().Piece(sq)][sq]
	}
	if p.Turn() == peer.Black {
		return -score
	}
	return score
}

// peerWorth is Evaluate's table for White, read off positions that differ by one piece.
var peerWorth = func() (worth [13][64]int) {
	// forWhite evaluates the letters on some squares; ok is false if they cannot stand there.
	forWhite := func(letters string, squares ...int) (score int, ok bool) {
		cells := []byte(strings.Repeat("/11111111", 8))
		for i, sq := range squares {
			cells[9*(7-sq/8)+1+sq%8] = letters[i]
		}
		p, err := chess.ParseFEN(string(cells[1:]) + " b - -")
		return -chess.Evaluate(p), err == nil
	}
	for sq := range 64 {
		king, enemyKing := 0, 63
		if sq%8 == 0 || sq%8 == 7 {
			king, enemyKing = 3, 60
		}
		kings, _ := forWhite("Kk", king, enemyKing)
		for i, letter := range "QRBNP" {
			if score, ok := forWhite("Kk"+string(letter), king, enemyKing, sq); ok {
				worth[peer.WhiteQueen+peer.Piece(i)][sq] = score - kings
			}
		}
		// A king's worth is counted from a1, against an enemy far from both squares.
		far := 56 + (sq+4)%8
		here, _ := forWhite("Kk", sq, far)
		corner, _ := forWhite("Kk", 0, far)
		worth[peer.WhiteKing][sq] = here - corner
	}
	for piece := peer.WhiteKing; piece <= peer.WhitePawn; piece++ {
		for sq := range 64 {
			worth[piece+peer.BlackKing-peer.WhiteKing][sq^56] = -worth[piece][sq]
		}
	}
	return worth
}()
