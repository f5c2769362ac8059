package fen

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"strings"
	"unicode/utf8"

	"github.com/chess/chess/internal/chars"
	"github.com/chess/chess/internal/swar"
	"github.com/chess/chess/internal/tables"
)

// A Placement says which piece stands where. Ones, Twos and Fours hold the three
// bits of each square's type of piece, from 1 for a pawn to 6 for a king.
type Placement struct{ Ones, Twos, Fours, Black uint64 }

// MaxPlacement is the length of the longest placement: 64 pieces and 7 slashes.
const MaxPlacement = 8*rankCells - 1

// A placement is read without a branch on its letters, which no CPU can predict.
// Each character is dropped into a row of cells, and the slashes are checked
// afterwards. A cell holds the type of piece in its low bits.
type cells [MaxPlacement]uint8

const (
	rankCells   = 9 // eight squares and a slash
	blackCell   = 1 << 3
	slashCell   = 1 << 4
	cellLetters = ".PNBRQK..pnbrqk./"
)

var (
	// meanings says what each character puts in its cell, and how many cells it
	// fills. That is none for a character that a placement cannot hold.
	meanings [256]struct{ cell, width uint8 }
	// cellKeys holds the Polyglot key of each value in each cell.
	cellKeys [MaxPlacement][32]uint64
)

func init() {
	for cell, letter := range cellLetters {
		if letter != '.' {
			meanings[letter].cell, meanings[letter].width = uint8(cell), 1
		}
	}
	for gap := uint8(1); gap <= 8; gap++ {
		meanings['0'+gap].width = gap
	}
	for sq := range 64 {
		keys := &cellKeys[rankCells*(7-sq/8)+sq%8]
		for piece := 1; piece <= 6; piece++ {
			keys[piece], keys[blackCell|piece] = tables.PolyglotPiece(0, piece, sq), tables.PolyglotPiece(1, piece, sq)
		}
	}
}

// fill reads s until the cells are full or a character does not belong. It
// returns how many bytes it read, how many cells they fill, and the pieces' hash.
func (c *cells) fill(s string) (read int, filled uint, hash uint64) {
	for ; read < len(s) && filled < MaxPlacement; read++ {
		meaning := meanings[s[read]]
		if meaning.width == 0 {
			break
		}
		c[filled] = meaning.cell
		hash ^= cellKeys[filled][meaning.cell&31]
		filled += uint(meaning.width)
	}
	return read, filled, hash
}

// gather turns full cells into p, and reports whether the slashes are in place.
func (c *cells) gather(p *Placement) bool {
	var ones, twos, fours, black, inRanks uint64
	for rank := range 8 {
		row := binary.LittleEndian.Uint64(c[rankCells*rank:])
		inRanks |= row
		ones = ones<<8 | swar.LowBits(row)
		twos = twos<<8 | swar.LowBits(row>>1)
		fours = fours<<8 | swar.LowBits(row>>2)
		black = black<<8 | swar.LowBits(row>>3)
	}
	p.Ones, p.Twos, p.Fours, p.Black = ones, twos, fours, black
	afterRanks := c[8] & c[17] & c[26] & c[35] & c[44] & c[53] & c[62]
	return afterRanks == slashCell && inRanks&(slashCell*swar.EveryByte) == 0
}

func (r *Record) readPlacement(s string) (rest string, err error) {
	var c cells
	read, filled, hash := c.fill(s)
	rest, r.PieceHash = s[read:], hash
	if filled != MaxPlacement || !endsField(rest) || !c.gather(&r.Placement) {
		placement, _ := chars.NextField(s)
		return "", blameRank(placement)
	}
	return rest, nil
}

func endsField(rest string) bool {
	if rest == "" || rest[0] == ' ' {
		return true
	}
	next, _ := utf8.DecodeRuneInString(rest)
	return chars.IsBlank(next)
}

// blameRank gives a refused placement to fill a rank at a time, to name the bad one.
func blameRank(placement string) error {
	if placement == "" {
		return errors.New("the text is empty")
	}
	if ranks := strings.Count(placement, "/") + 1; ranks != 8 {
		return fmt.Errorf("the piece placement has %d ranks, not 8", ranks)
	}
	for i, rank := range strings.Split(placement, "/") {
		var squares uint
		for rank != "" {
			read, filled, _ := new(cells).fill(rank)
			if read == 0 {
				stray, _ := utf8.DecodeRuneInString(rank)
				return fmt.Errorf("rank %d of the piece placement holds %q, which is neither a piece nor a number from 1 to 8", 8-i, stray)
			}
			rank, squares = rank[read:], squares+filled
		}
		if squares != 8 {
			return fmt.Errorf("rank %d of the piece placement has %d squares, not 8", 8-i, squares)
		}
	}
	return errors.New("the piece placement is malformed")
}

// Append writes the placement as the first field of a FEN.
func (p *Placement) Append(dst []byte) []byte {
	var text [128]byte
	var n uint
	// A gap is always written, and kept only if it is not 0: that is cheaper than asking.
	writeGap := func(gap int) {
		text[n&127] = '0' + byte(gap)
		n += uint(gap+7) / 8
	}
	occupied := p.Ones | p.Twos | p.Fours
	for start := 56; start >= 0; start -= 8 {
		next := start
		for pieces := occupied & (0xff << start); pieces != 0; pieces &= pieces - 1 {
			sq := bits.TrailingZeros64(pieces)
			writeGap(sq - next)
			text[n&127] = cellLetters[p.cellAt(sq)&15]
			n++
			next = sq + 1
		}
		writeGap(start + 8 - next)
		text[n&127] = '/'
		n++
	}
	return append(dst, text[:n-1]...)
}

func (p *Placement) cellAt(sq int) uint64 {
	sq &= 63
	return p.Ones>>sq&1 + p.Twos>>sq&1*2 + p.Fours>>sq&1*4 + p.Black>>sq&1*blackCell
}
