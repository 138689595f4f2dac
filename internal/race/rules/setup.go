// Package rules is the race game: its rules, its track and cards, and the reader
// of users' decks. It knows seats and not names, and nothing of storage, HTTP or
// the clock.
package rules

import (
	"slices"

	"contig/internal/tools/problem"
)

// Format numbers the meaning of a Setup and its Moves. A change to the rules
// or to the shuffle needs a new number, and the old one must go on working.
const Format = 1

// The bounds of a race.
const (
	MinPlayers     = 2
	MaxPlayers     = 6
	DefaultSeconds = 10
	MaxSeconds     = 120
	dieFaces       = 6
)

// Square is a kind of square on the track.
type Square string

// The kinds of square.
const (
	Start    Square = "start"
	Plain    Square = "plain"
	Question Square = "question"
	Special  Square = "special"
	Win      Square = "win"
)

// layout is the track, a row of the board at a time. A roll bounces at most five
// squares back, and among those only the fourth is a special.
const layout = "S?.?!??" + "?.??!?." + "?!?.??!" + "??.!??." + "!??.?!?" + ".?!???W"

// Track returns the squares from Start to WIN!.
func Track() []Square {
	kinds := map[rune]Square{'S': Start, '.': Plain, '?': Question, '!': Special, 'W': Win}
	track := make([]Square, len(layout))
	for i, sign := range layout {
		track[i] = kinds[sign]
	}
	return track
}

// Setup is all that never changes in a race. It holds its own track and packs,
// so editing a deck, or a release with other cards, leaves the race as it was.
type Setup struct {
	Format          int            `json:"format"`
	Seed            int64          `json:"seed"`
	Players         int            `json:"players"`
	FirstSeat       int            `json:"first_seat"`
	Seconds         int            `json:"seconds"`
	StartIsQuestion bool           `json:"start_is_question"`
	Track           []Square       `json:"track"`
	Questions       []QuestionCard `json:"questions"`
	Specials        []SpecialCard  `json:"specials"`
}

// NewSetup is a race with the built-in track and specials, and the usual options.
func NewSetup(seed int64, players int, questions []QuestionCard) Setup {
	return Setup{
		Format: Format, Seed: seed, Players: players, FirstSeat: 1, Seconds: DefaultSeconds,
		Track: Track(), Questions: questions, Specials: Specials(),
	}
}

func (s Setup) check() error {
	switch {
	case s.Format != Format:
		return problem.InvalidInput.Errorf("This race was made by a newer Contig. Upgrade to play it.")
	case s.Players < MinPlayers || s.Players > MaxPlayers:
		return problem.InvalidInput.Errorf("A race has %d to %d players, not %d.", MinPlayers, MaxPlayers, s.Players)
	case s.FirstSeat < 1 || s.FirstSeat > s.Players:
		return problem.BadSeat.Errorf("The seat that starts must be from 1 to %d.", s.Players).About("first_seat")
	case s.Seconds < 1 || s.Seconds > MaxSeconds:
		return problem.InvalidInput.Errorf("The seconds for an answer must be from 1 to %d.", MaxSeconds)
	case len(s.Track) <= MaxSquares || s.Track[0] != Start || slices.Index(s.Track, Win) != len(s.Track)-1:
		return problem.InvalidInput.Errorf("A track runs from Start to WIN!, and has more than %d squares.", MaxSquares)
	case len(s.Questions) == 0:
		return problem.InvalidInput.Errorf("A race needs at least one question.")
	case !slices.ContainsFunc(s.Specials, func(c SpecialCard) bool { return c.Effect != Oracle && c.Effect != RollAgain }):
		// Such a card is always in the pack, so there is always one to draw, and every turn ends.
		return problem.InvalidInput.Errorf("The specials need a card that is neither the Oracle nor another roll.")
	}
	for _, card := range s.Specials {
		if err := card.check(); err != nil {
			return err
		}
	}
	return nil
}
