package chess

// ShareLexicon gives both readers, from their first game, what a reader
// otherwise has only in a long file.
func ShareLexicon(a, b *PGNReader) {
	a.parser.lexicon = new(lexicon)
	b.parser.lexicon = a.parser.lexicon
}
