// Package standings turns one division's scores into totals, places and ribbons.
//
// It takes values and returns values, and compares in whole numbers. It knows
// no names and has no source of chance, so neither can decide a place.
package standings

import (
	"slices"

	"github.com/google/uuid"
)

// Kind says how a round stands for a child.
type Kind int

// The kinds of Score.
const (
	Unseated Kind = iota // the round is not seated yet; shown as null
	Waiting              // seated, but the game has not begun; shown as null
	Playing              // the points so far count
	Played               // the game is complete
	Bye                  // counts as the mean of the child's complete games
	Missed               // counts as 0
	CutShort             // a partner left: counts as a bye does, or as its points if they are more
	ByeAhead             // a bye in a round that is not being played yet; shown as null
)

// Score is one child's round. Only Playing, Played and CutShort use the other fields.
type Score struct {
	Kind   Kind
	Points int
	// Won counts only once the game is Played. Paper marks a game known by its
	// totals alone, whose scoreless turns were never counted.
	Won, Paper bool
	Zeros      int // scoreless turns
}

// Child is one child's tournament so far, with Rounds in order from round 1.
type Child struct {
	ID        uuid.UUID
	Withdrawn bool
	Guest     bool // has a total, and no place or ribbon
	Rounds    []Score
}

// Playoff is the order in which tied children finished a play-off.
type Playoff struct {
	Order []uuid.UUID // best first
	Total string      // Row.Exact of the tie when it was recorded
}

// The values of Settings.Ties.
const (
	Skip  = "skip"  // places run 1, 1, 3
	Dense = "dense" // places run 1, 1, 2
)

// The values of Row.DecidedBy. All but ByPlayoff can be in Settings.Tiebreaks.
const (
	ByWins        = "wins"
	ByBestRound   = "best_round"
	ByFewestZeros = "fewest_zeros"
	ByPlayoff     = "playoff"
)

// Settings are a tournament's choices about places.
type Settings struct {
	Places             int // how many places get a ribbon, up to MaxPlaces
	ParticipantRibbons bool
	Ties               string   // anything but Dense means Skip
	Tiebreaks          []string // applied in order; unknown names are ignored
}

// Row is one child's line in the standings.
type Row struct {
	PlayerID uuid.UUID
	// RoundScores and Total are rounded to one decimal for showing.
	RoundScores []*float64
	Total       float64
	// Exact is the total that was compared, in lowest terms: "150" or "301/2".
	Exact string
	Place *int
	// DecidedBy is the last thing that split this child from others on the same
	// total, or nil if nothing did.
	Ribbon, DecidedBy      *string
	Wins, BestRound, Zeros int
	TiedWith               int // how many others share the place
	// Playoff is the index of the play-off that decided the place, where DecidedBy is ByPlayoff.
	Playoff int
	// Notes explain the row in plain sentences that name nobody.
	Notes []string
	// TieNotes are those of Notes that say how a tie stands or was settled.
	TieNotes []string
}

// Rank returns a row for each child of one division, best first. Children who
// share a place are in input order, as are those with no place, who come last.
// playoffs are oldest first.
func Rank(children []Child, settings Settings, playoffs []Playoff) []Row {
	entries := make([]entry, len(children))
	var placed, placeless []*entry
	for i, child := range children {
		e := &entries[i]
		*e = tally(child)
		if e.played && !child.Withdrawn && !child.Guest {
			placed = append(placed, e)
		} else {
			e.note(whyNoPlace(child))
			placeless = append(placeless, e)
		}
	}

	rows := make([]Row, 0, len(children))
	ties := tiebreaker{names: settings.Tiebreaks, playoffs: playoffs}
	place := 0
	for _, level := range splitBy(placed, func(a, b *entry) int { return b.total.compare(a.total) }) {
		for _, group := range ties.settle(level) {
			place++
			if settings.Ties != Dense {
				place = len(rows) + 1
			}
			for _, e := range group {
				e.award(place, len(group)-1, settings)
				rows = append(rows, e.row)
			}
		}
	}
	for _, e := range placeless {
		e.row.Ribbon = settings.participantRibbon(e)
		rows = append(rows, e.row)
	}
	return rows
}

// splitBy sorts entries, keeping equals in order, and returns the runs of equals.
func splitBy(entries []*entry, compare func(a, b *entry) int) [][]*entry {
	slices.SortStableFunc(entries, compare)
	var groups [][]*entry
	from := 0
	for i := range entries {
		if i+1 == len(entries) || compare(entries[i], entries[i+1]) != 0 {
			groups = append(groups, entries[from:i+1])
			from = i + 1
		}
	}
	return groups
}

func (e *entry) award(place, tiedWith int, settings Settings) {
	e.row.Place, e.row.TiedWith = &place, tiedWith
	if tiedWith > 0 {
		e.noteTie(sharedPlaceNote(place, tiedWith))
	}
	if ribbon := Ribbon(place); ribbon != "" && place <= settings.Places {
		e.row.Ribbon = &ribbon
	} else {
		e.row.Ribbon = settings.participantRibbon(e)
	}
}

func (s Settings) participantRibbon(e *entry) *string {
	if !s.ParticipantRibbons || !e.played || e.guest {
		return nil
	}
	return new(Participant)
}
