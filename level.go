package chess

import "cmp"

// A Level is a ready-made opponent.
type Level uint8

// The levels. From weakest to strongest: Beginner, Casual, Classic, Club, Sharp,
// Master.
const (
	Classic  Level = iota // with no limit set, three plies and always the same move
	Beginner              // sees only its own move, and often not the best one
	Casual                // sees the reply too, and varies among fair moves
	Club                  // follows captures to the end, and varies a little
	Sharp                 // looks further, and always plays its best move
	Master                // full strength; its default node budget takes about a second
)

var levelNames = namesOf[Level]("Level", "classic", "beginner", "casual", "club", "sharp", "master")

// NewSearcher returns a level's settings, which the caller may go on to change.
// Set Seed to make the choices of Beginner, Casual and Club repeatable.
func NewSearcher(level Level) Searcher {
	switch level {
	case Beginner:
		return Searcher{Level: level, Depth: 1, Margin: 150}
	case Casual:
		return Searcher{Level: level, Depth: 2, Margin: 40}
	case Club:
		return Searcher{Level: level, Quiescence: true, Nodes: 60_000, Margin: 16}
	case Sharp:
		return Searcher{Level: level, Quiescence: true, Nodes: 2_000_000}
	}
	return Searcher{Level: level}
}

// applyLevel fills in the level's own settings, as [Searcher.Level] describes.
func (s *Searcher) applyLevel() {
	hasOwnSettings := s.Depth > 0 || s.Nodes > 0 || s.Quiescence || s.Margin > 0
	if s.hasLimit() && hasOwnSettings {
		return
	}
	preset := NewSearcher(s.Level)
	s.Depth, s.Nodes = preset.Depth, preset.Nodes
	s.Quiescence, s.Margin = s.Quiescence || preset.Quiescence, cmp.Or(s.Margin, preset.Margin)
}

// think runs the level's kind of search.
func (s *Searcher) think(root *searchRoot) SearchResult {
	if s.Level == Master {
		return s.runMaster(root)
	}
	return s.deepen(root, newAlphaBeta(s, root), root.budget)
}

func (l Level) knowsEndgames() bool { return l >= Club }

// String returns a name such as "casual".
func (l Level) String() string { return levelNames.Name(l) }

// MarshalText writes the text of String.
func (l Level) MarshalText() ([]byte, error) { return levelNames.Marshal(l) }

// UnmarshalText reads the text of String, in either case.
func (l *Level) UnmarshalText(text []byte) error { return levelNames.Unmarshal(l, text) }
