// Package chess is the rules of chess, with an engine, to embed in a server, a
// bot or a tutorial.
//
// # Positions
//
// A [Position] is a small immutable value. Get one from [StartPosition],
// [ParseFEN] or [Chess960Position], and copy or share it freely.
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
// fifty moves.
//
// # Choosing a move
//
// The zero [Searcher] looks three plies ahead with alpha-beta, and always gives
// the same answer:
//
//	result, err := chess.Searcher{}.Search(ctx, position)
//
// # Errors
//
// Test errors with [errors.Is] against [ErrSyntax], [ErrIllegalMove] and the
// other sentinels. No input causes a panic, except to [MustParseFEN] and
// [Position.PlayUnchecked].
package chess
