// Package uci speaks both sides of the Universal Chess Interface, the protocol
// between chess engines and the programs that use them.
//
// As a client, it drives another engine, such as Stockfish. [Start] runs the
// program, and [Engine.SearchGame] stands in for [chess.Searcher.SearchGame].
//
// A [Server] puts your own engine behind the protocol, so that a GUI, a
// match runner or a bot can use it.
//
// On both sides, moves are those of package chess, and scores are for the side
// to move. The package deals with the protocol's spelling of Chess960 castling.
package uci
