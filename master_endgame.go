package chess

import "github.com/chess/chess/internal/kpk"

// This file is what the textbooks know about the smallest endings, of which the
// network has seen too few. Scores are in the network's units.

const fewMen = 5 // kings included

// knownEnding scores some endings against a bare king, for the side to move.
func (p *Position) knownEnding() (score int, known bool) {
	strong := White
	if p.side(Black).several() {
		if p.side(White).several() {
			return 0, false
		}
		strong = Black
	}
	score, known = p.againstBareKing(strong)
	if p.turn != strong {
		score = -score
	}
	return score, known
}

func (p *Position) againstBareKing(strong Color) (score int, known bool) {
	const pawnWin, rankStep = 800, 50 // less than a new rook, or the pawn would wait
	men, pawns := p.side(strong)&^p.kings(), p.pawns()
	switch {
	case men == pawns && pawns.Count() == 1:
		pawn := pawns.first().seenBy(strong)
		if kpk.Wins(uint8(p.king(strong).seenBy(strong)), uint8(pawn), uint8(p.king(strong.Other()).seenBy(strong)), p.turn == strong) {
			return pawnWin + rankStep*pawn.Rank(), true
		}
		return 0, true
	case pawns != 0:
		return 0, p.holdsTheCorner(strong)
	case !p.onlyMinorPieces():
		return 0, false
	case !p.hasMatingMaterial(strong), men == p.knights() && men.Count() == 2:
		return 0, true
	case men.Count() == 2:
		return p.minorPieceMate(strong), true
	}
	return 0, false
}

// holdsTheCorner reports a king that stops rook's pawns, with no piece that can drive it out.
func (b *board) holdsTheCorner(strong Color) bool {
	men := b.side(strong) &^ b.kings()
	for _, corner := range [...]Square{A8.seenBy(strong), H8.seenBy(strong)} {
		pawns, helpless := men&b.pawns()&fileOf(corner), b.bishops()&^sameShade(corner)
		if pawns&reachOf(corner).king != 0 && !pawns.several() && men.Count() == 2 {
			helpless |= b.knights() // once the pawn is on the seventh, guarding it is stalemate
		}
		if pawns != 0 && men&^helpless == pawns && kingSteps(b.king(strong.Other()), corner) <= 1 {
			return true
		}
	}
	return false
}

// minorPieceMate drives the king to a corner where a bishop can mate.
func (b *board) minorPieceMate(strong Color) int {
	// At best this is less than a queen more, or a pawn would become a knight.
	const won, cornerStep, approachStep = 1000, 130, 25
	hunter, prey := b.king(strong), b.king(strong.Other())
	cornered := fromCentre(prey)
	if b.knights() != 0 {
		if b.bishops()&darkSquares == 0 {
			hunter, prey = hunter.seenBy(Black), prey.seenBy(Black)
		}
		cornered = abs(7 - prey.File() - prey.Rank()) // 7 on a1 and h8
	}
	return won + cornerStep*cornered - approachStep*kingSteps(hunter, prey)
}

// temper shrinks the network's score if the side that it favours can hardly win.
// A tactic still shows, because it changes the material.
func (p *Position) temper(score int) int {
	const drawish = 16
	leader := p.turn
	if score < 0 {
		leader = leader.Other()
	}
	if p.canHardlyWin(leader) {
		return score / drawish
	}
	return score
}

func (b *board) canHardlyWin(strong Color) bool {
	ours, theirs := b.side(strong)&^b.kings(), b.side(strong.Other())&^b.kings()
	switch {
	case ours&b.pawns() != 0:
		return b.holdsTheCorner(strong) || b.holdsTheRookEnding(strong)
	case ours&b.queens() != 0 && theirs&b.queens() == 0:
		return !ours.several() && theirs.Count() == 1 && b.pawns() != 0 && b.holdsTheQueen(strong)
	case ours&^b.knights() == 0 && ours.Count() == 2:
		return true
	}
	return b.material(ours)-b.material(theirs&^b.pawns()) <= pieceValues[Bishop]
}

// holdsTheRookEnding reports a rook each, and a king in the path of the one pawn, as in Philidor's position.
func (b *board) holdsTheRookEnding(strong Color) bool {
	if b.rooks()&b.side(White) == 0 || b.rooks()&b.side(Black) == 0 {
		return false
	}
	pawn, defender := b.pawns().first().seenBy(strong), b.king(strong.Other()).seenBy(strong)
	const sixthRank = 5
	return defender.File() == pawn.File() && defender > pawn && b.king(strong).seenBy(strong).Rank() < sixthRank
}

// holdsTheQueen reports a rook's or bishop's pawn on its seventh rank. With its king
// beside it or in the corner, and the other far away, it draws by stalemate.
func (b *board) holdsTheQueen(strong Color) bool {
	const nearEnough = 3
	pawn, defender := b.pawns().first(), b.king(strong.Other())
	var corner Square
	switch pawn.seenBy(strong) {
	case A2, C2:
		corner = A1.seenBy(strong)
	case F2, H2:
		corner = H1.seenBy(strong)
	default:
		return false
	}
	return (kingSteps(defender, pawn) == 1 || defender == corner) && kingSteps(b.king(strong), pawn) > nearEnough
}

func (b *board) material(men Bitboard) (centipawns int) {
	for sq := range men.All() {
		centipawns += pieceValues[b.typeAt(sq)&7]
	}
	return centipawns
}

func sameShade(sq Square) Bitboard {
	if darkSquares.has(sq) {
		return darkSquares
	}
	return ^darkSquares
}

func kingSteps(a, b Square) int { return max(abs(a.File()-b.File()), abs(a.Rank()-b.Rank())) }
