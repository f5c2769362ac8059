package chess

import (
	"cmp"
	"slices"
)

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

// The range of [Searcher.Elo].
const (
	MinElo = 400
	MaxElo = 2800
)

// NewRatedSearcher returns an opponent of about this rating, on the scale of
// Stockfish's UCI_Elo. A rating outside [MinElo] to [MaxElo] is taken as the nearest.
//
// The lower the rating, the less far it looks ahead, and the more of the moves
// in its lines it overlooks, as a weak player does. Its games vary, unless Seed is set.
func NewRatedSearcher(elo int) Searcher {
	return Searcher{Level: Master, Elo: min(max(elo, MinElo), MaxElo)}
}

// A ratingStep is the settings that play at one rating. Those between two steps are interpolated.
type ratingStep struct {
	elo, nodes int
	oversight  int // how many moves in a thousand are overlooked
	margin     int
}

var ratingSteps = [...]ratingStep{
	{MinElo, 200, 800, 100},
	{600, 250, 700, 80},
	{800, 300, 580, 60},
	{1000, 300, 450, 50},
	{1200, 300, 330, 40},
	{1400, 320, 230, 30},
	{1550, 390, 185, 27},
	{1700, 600, 120, 22},
	{1850, 1700, 55, 14},
	{1925, 4200, 20, 8},
	{2000, 10_500, 0, 5},
	{2100, 22_000, 0, 4},
	{2200, 48_000, 0, 3},
	{2400, 140_000, 0, 2},
	{2600, 240_000, 0, 2},
	{MaxElo, 380_000, 0, 2},
}

// The ratings from which a bare king is hunted down with a queen, and with anything.
const queenMateElo, anyMateElo = 800, 1200

// applyRating turns Elo into the settings for one search. The caller's own limits stand if they are lower.
func (s *Searcher) applyRating(root *searchRoot) {
	i := max(slices.IndexFunc(ratingSteps[:], func(step ratingStep) bool { return step.elo >= s.Elo }), 1)
	low, high := ratingSteps[i-1], ratingSteps[i]
	mix := func(a, b int) int { return a + (b-a)*(s.Elo-low.elo)/(high.elo-low.elo) }
	rated := Searcher{Level: Master, Nodes: uint64(mix(low.nodes, high.nodes)), Margin: mix(low.margin, high.margin)}

	p := &root.position
	knowsHow := s.Elo >= anyMateElo || s.Elo >= queenMateElo && p.queens() != 0
	if knowsHow && !p.side(p.turn.Other()).several() && p.straightSliders() != 0 {
		rated = NewSearcher(Club) // even a weak player has learnt these mates
	} else {
		root.blind = blindSpots{uint32(mix(low.oversight, high.oversight)), s.roll(p)}
	}
	s.Level, s.Quiescence, s.Margin, s.Table, s.Threads = rated.Level, rated.Quiescence, rated.Margin, nil, 1
	s.Nodes = min(cmp.Or(s.Nodes, rated.Nodes), rated.Nodes)
}

// blindSpots are the moves that a rated search does not see below its root. It
// misses the same ones in every line, as a person does.
type blindSpots struct {
	perThousand uint32
	dice        uint64
}

// hide reports whether a move is overlooked. The more it takes, the more it is
// noticed, and taking the piece that has just moved is noticed most.
func (b *blindSpots) hide(p *Position, m, arrivedBy Move) bool {
	const mixer = 0x9e3779b97f4a7c15
	mixed := (b.dice + uint64(m)) * mixer
	roll := uint32((mixed^mixed>>32)*mixer>>32) % 1000
	chance := b.perThousand
	if p.typeAt(m.To()) == Queen {
		chance = chance * b.perThousand / 1000
	}
	if m.To() == arrivedBy.To() {
		chance = chance * b.perThousand / 1000
	}
	return roll < chance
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
