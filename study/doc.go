// Package study edits the variations of a [chess.PGNGame] in place. A [Cursor]
// walks through a game, and adds, promotes and deletes lines. [Merge] builds
// one tree, such as a repertoire, from many games. [Review] judges each move of
// a game with an engine.
//
// Cursor and Merge see a game as a tree with one branch for each move, however its
// variations are nested and even if two of them start with the same move. The
// zero Move is a pass. Neither changes a game's tags or its result, and neither
// nests variations more than 1,000 deep, which is what a [chess.PGNReader] reads.
package study
