// Package chess is the rules of chess, with an engine, to embed in a server, a
// bot or a tutorial.
//
// # Positions
//
// A [Position] is a small immutable value. Get one from [StartPosition],
// [ParseFEN] or [Chess960Position], and copy or share it freely. To move
// pieces by hand, use a [Setup].
//
// # Legal moves
//
// [Position.LegalMoves] lists them, and [Position.Targets] says where one piece
// may go. A [Move] also comes from two squares ([NewMove]) or from text
// ([Position.ParseMove]). [Position.Play] returns the next position, or an
// [IllegalMoveError] that says why not. [Position.Perft] counts the tree of
// moves, which is how the tests check them against published figures.
//
// # How a game ends
//
// [Position.Outcome] reports checkmate, stalemate, insufficient material and
// fifty moves. A [Game] adds what needs a history or a player: repetition,
// resignation, draw offers, clocks and takebacks, under [Rules] of your choice.
// It saves to JSON or a binary form, and loads back whole.
//
// # Choosing a move
//
// The zero [Searcher] looks three plies ahead with alpha-beta, and always gives
// the same answer:
//
//	result, err := chess.Searcher{}.Search(ctx, position)
//
// [NewSearcher] gives the other levels, from [Beginner] to the full-strength
// [Master], and [NewRatedSearcher] an opponent of any rating.
//
// # Records and pictures
//
// A [PGNReader] reads games with their comments and variations, a [PGNWriter]
// writes them, and [Game.PGN] exports a game in progress.
// A [Diagram] draws a position as text or SVG.
//
// # Optional packages
//
// Beside this package stand uci (other engines, and a server for your own),
// study (editing variations, and reviewing a game), picture (PNG and GIF),
// opening (names and ECO codes) and epd (test suites).
//
// # Errors
//
// Test errors with [errors.Is] against [ErrSyntax], [ErrIllegalMove] and the
// other sentinels. No input causes a panic, except to [MustParseFEN] and
// [Position.PlayUnchecked].
package chess
