package chess

// A Color is one of the two sides.
type Color uint8

// The sides.
const (
	White Color = iota
	Black
)

var colorNames = namesOf[Color]("Color", "white", "black")

// Other returns the opponent of c.
func (c Color) Other() Color { return c ^ 1 }

// String returns "white" or "black".
func (c Color) String() string { return colorNames.Name(c) }

// MarshalText writes the text of String.
func (c Color) MarshalText() ([]byte, error) { return colorNames.Marshal(c) }

// UnmarshalText reads the text of String, in either case.
func (c *Color) UnmarshalText(text []byte) error { return colorNames.Unmarshal(c, text) }

// A PieceType is a kind of piece, of either colour.
type PieceType uint8

// The kinds of piece.
const (
	NoPieceType PieceType = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

var pieceTypeNames = namesOf[PieceType]("PieceType", "none", "pawn", "knight", "bishop", "rook", "queen", "king")

// String returns a name such as "knight".
func (t PieceType) String() string { return pieceTypeNames.Name(t) }

// MarshalText writes the text of String.
func (t PieceType) MarshalText() ([]byte, error) { return pieceTypeNames.Marshal(t) }

// UnmarshalText reads the text of String, in either case.
func (t *PieceType) UnmarshalText(text []byte) error { return pieceTypeNames.Unmarshal(t, text) }

func (t PieceType) isPromotion() bool { return Knight <= t && t <= Queen }

// A Piece is what stands on a square: a PieceType with a Color, or NoPiece.
type Piece uint8

// The pieces.
const (
	NoPiece Piece = iota
	WhitePawn
	WhiteKnight
	WhiteBishop
	WhiteRook
	WhiteQueen
	WhiteKing
	BlackPawn
	BlackKnight
	BlackBishop
	BlackRook
	BlackQueen
	BlackKing
)

// pieceLetters holds the FEN letter of each Piece, and so the SAN letter of each PieceType.
const pieceLetters = ".PNBRQKpnbrqk"

var pieceNames = namesOf[Piece]("Piece",
	"none",
	"white pawn", "white knight", "white bishop", "white rook", "white queen", "white king",
	"black pawn", "black knight", "black bishop", "black rook", "black queen", "black king",
)

// NewPiece returns c's piece of type t, or NoPiece if there is no such piece.
func NewPiece(c Color, t PieceType) Piece {
	if c > Black || t == NoPieceType || t > King {
		return NoPiece
	}
	return Piece(t) + Piece(c)*WhiteKing
}

// Color returns the piece's side. That of NoPiece means nothing.
func (p Piece) Color() Color {
	if p > WhiteKing {
		return Black
	}
	return White
}

// Type returns the kind of piece, and NoPieceType for NoPiece.
func (p Piece) Type() PieceType {
	if p > BlackKing {
		return NoPieceType
	}
	return PieceType(p - Piece(p.Color())*WhiteKing)
}

// Letter returns the piece's letter in FEN, such as "N" for a white knight and
// "n" for a black one. NoPiece gives "".
func (p Piece) Letter() string {
	if p.Type() == NoPieceType {
		return ""
	}
	return pieceLetters[p : p+1]
}

// String returns a name such as "white knight".
func (p Piece) String() string { return pieceNames.Name(p) }

// MarshalText writes the text of String.
func (p Piece) MarshalText() ([]byte, error) { return pieceNames.Marshal(p) }

// UnmarshalText reads the text of String, in either case.
func (p *Piece) UnmarshalText(text []byte) error { return pieceNames.Unmarshal(p, text) }
