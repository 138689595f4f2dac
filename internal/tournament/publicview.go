package tournament

import (
	"sync"

	"contig/internal/tools/encoded"
)

// PublicView is the part of a liveView that a public link shows.
type PublicView struct {
	day       *day
	standings PublicStandings
	seating   *seatingOnce

	// Tournament and Standings give those replies.
	Tournament func() (*encoded.JSON[PublicTournament], error)
	Standings  func() (*encoded.JSON[PublicStandings], error)
	rounds     []func() (*encoded.JSON[PublicRound], error)
	updates    func() (*publicUpdates, error)
}

// Round gives one round's seating.
func (v *PublicView) Round(number int) (*encoded.JSON[PublicRound], error) {
	if _, err := v.day.round(number); err != nil {
		return nil, err
	}
	return v.rounds[number-1]()
}

func (b *viewBase) publicView(d *day, full Standings) *PublicView {
	names := b.names()
	v := &PublicView{day: d, standings: d.publicStandings(full, names), seating: b.seating.Load()}
	if shown := shownChildren(v.standings); v.seating == nil || !v.seating.lists(shown) {
		v.seating = d.seatingOnce(shown, names)
		b.seating.Store(v.seating)
	}
	v.Tournament = encodeOnce(d.publicTournament)
	v.Standings = encodeOnce(func() PublicStandings { return v.standings })
	for _, r := range d.rounds {
		v.rounds = append(v.rounds, encodeOnce(func() PublicRound { return d.publicRound(r, names) }))
	}
	v.updates = sync.OnceValues(v.encodeUpdates)
	return v
}

func encodeOnce[Reply any](reply func() Reply) func() (*encoded.JSON[Reply], error) {
	return sync.OnceValues(func() (*encoded.JSON[Reply], error) { return encoded.New(reply()) })
}
