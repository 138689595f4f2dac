package tournament

import (
	"context"
	"sync"
	"time"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/encoded"
)

// PublicView is all that a public link shows at one moment. It never changes, so any
// number of callers can share it. Each reply is encoded when it is first asked for.
//
// A newer view takes over from the last whatever its stamps show to be the same:
// after a turn, that is the roster, the names and the seating.
type PublicView struct {
	stamps store.PublicStampsRow
	// until is when a verdict that is being kept secret may be shown, which no write announces.
	until *time.Time

	day       *day
	names     publicNames
	standings PublicStandings
	seating   *seatingOnce

	// Tournament and Standings give those replies.
	Tournament func() (*encoded.JSON[PublicTournament], error)
	Standings  func() (*encoded.JSON[PublicStandings], error)
	rounds     []func() (*encoded.JSON[PublicRound], error)
	updates    func() (*publicUpdates, error)
}

// TournamentID says whose view this is.
func (v *PublicView) TournamentID() uuid.UUID { return v.stamps.ID }

// Round gives one round's seating.
func (v *PublicView) Round(number int) (*encoded.JSON[PublicRound], error) {
	if _, err := v.day.round(number); err != nil {
		return nil, err
	}
	return v.rounds[number-1]()
}

// bytes estimates the view's size with every reply encoded.
func (v *PublicView) bytes() int {
	const perChild, perGame = 1500, 2000
	bytes := linkBytes + perChild*len(v.day.players) + len(v.day.row.FinalStandings)
	for _, r := range v.day.rounds {
		bytes += perGame * len(r.tables)
	}
	return bytes
}

// refreshPublic returns last, which may be nil, if it is still right, and otherwise a new view.
// Whatever it reads must be summed up in the stamps. A test sees to that.
func (s *Service) refreshPublic(ctx context.Context, q *store.Queries, slug string, last *PublicView) (*PublicView, error) {
	stamps, err := q.PublicStamps(ctx, slug)
	if err != nil {
		return nil, linkFound(err)
	}
	now := s.now()
	if last != nil && last.stamps == stamps && (last.until == nil || !now.After(*last.until)) {
		return last, nil
	}

	v := &PublicView{stamps: stamps}
	if last != nil && last.stamps.ID == stamps.ID && last.stamps.Roster == stamps.Roster {
		v.day, v.names = new(*last.day), last.names
		v.day.q, v.day.rounds = q, nil
		if err := v.day.loadRounds(ctx); err != nil {
			return nil, err
		}
		if last.stamps.Seating == stamps.Seating {
			v.seating = last.seating
		}
	} else {
		if v.day, err = load(ctx, q, stamps.ID); err != nil {
			return nil, err
		}
		v.names = v.day.publicNames()
	}
	d := v.day
	d.now = now
	if v.until, err = d.hideVerdicts(); err != nil {
		return nil, err
	}
	if v.standings, err = d.publicStandings(ctx, v.names); err != nil {
		return nil, err
	}
	d.q = nil // its transaction is about to end

	if shown := shownChildren(v.standings); v.seating == nil || !v.seating.lists(shown) {
		v.seating = d.seatingOnce(shown, v.names)
	}
	v.Tournament = encodeOnce(d.publicTournament)
	v.Standings = encodeOnce(func() PublicStandings { return v.standings })
	for _, r := range d.rounds {
		v.rounds = append(v.rounds, encodeOnce(func() PublicRound { return d.publicRound(r, v.names) }))
	}
	v.updates = sync.OnceValues(v.encodeUpdates)
	return v, nil
}

func encodeOnce[Reply any](reply func() Reply) func() (*encoded.JSON[Reply], error) {
	return sync.OnceValues(func() (*encoded.JSON[Reply], error) { return encoded.New(reply()) })
}
