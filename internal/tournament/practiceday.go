package tournament

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/optional"
	"contig/internal/tools/problem"
	"contig/internal/tournament/seating"
)

// MaxDays is how many practice days and tournaments a season can have.
const MaxDays = 400

// everyonesPool seats a practice day's grades together. A club may have one child in each.
const everyonesPool = "Everyone"

// NewDay asks for a practice day.
type NewDay struct {
	ID         *uuid.UUID  `json:"id,omitempty" doc:"Makes a retry safe. Without it, a day with the same date, children and rounds, and no scores yet, is taken for this one."`
	Date       string      `json:"date" doc:"A plain date, such as 2027-01-12."`
	ChildIDs   []uuid.UUID `json:"child_ids" minItems:"1" maxItems:"10000" doc:"Who came: any children whom you know. One who is new to the season joins it."`
	RoundCount *int        `json:"round_count,omitempty" doc:"From 1, the default, to 30."`
	OddPlayer  *string     `json:"odd_player,omitempty" enum:"stand_in,trio,bye" doc:"What happens to the child left over; bye by default."`
	ByGrade    bool        `json:"by_grade,omitempty" doc:"Keeps the grades apart, which otherwise mix once a child has met all of their own. Divisions that were set by hand are always kept to."`
}

// AddDay makes a practice day in a season, and seats all its rounds. Created is false for a retry.
func (s *Service) AddDay(ctx context.Context, caller access.Caller, id uuid.UUID, in NewDay) (t Tournament, created bool, err error) {
	t, err = command(ctx, s, caller, ofSeason(id), func(season *day) (t Tournament, err error) {
		row := season.rowOfItsOwn(kindPracticeDay)
		row.RoundCount, row.OddPlayer, row.RoundTimes = 1, string(seating.Bye), []string{}
		row.Places, row.ParticipantRibbons, row.HoldResults, row.SchoolAwards = 0, false, false, nil
		if err := (Settings{Date: optional.Of(in.Date), RoundCount: in.RoundCount, OddPlayer: in.OddPlayer}).applyTo(&row); err != nil {
			return t, err
		}
		if row.Date == nil {
			return t, problem.InvalidInput.Errorf("A practice day needs its date.").About("date")
		}
		children, err := season.knownChildren(ctx, season, in.ChildIDs)
		if err != nil {
			return t, err
		}
		others, err := season.q.TournamentsOfSeason(ctx, id)
		if err != nil {
			return t, fmt.Errorf("listing the season's days: %w", err)
		}
		for _, other := range others {
			if same, err := sameDay(ctx, season.q, other, row, in); err != nil {
				return t, err
			} else if same {
				return view(ctx, season.q, other)
			}
		}
		if len(others) >= MaxDays {
			return t, problem.LimitReached.Errorf("A season has at most %d days. Make next year's copy, and go on there.", MaxDays)
		}
		t, created, err = s.create(ctx, season.q, caller, in.ID, "Practice on "+row.Date.Format("January 2, 2006"), row, func(d *day) error {
			if err := d.startFrom(ctx, season, children, func(knownChild) string { return CheckedIn }); err != nil {
				return err
			}
			return d.seatPractice(ctx, in.ByGrade)
		})
		return t, err
	})
	return t, created, err
}

// sameDay reports whether a request for a day repeats the one that made an earlier day.
func sameDay(ctx context.Context, q *store.Queries, earlier, row store.Tournament, in NewDay) (bool, error) {
	if earlier.Kind != kindPracticeDay || earlier.Date == nil || !earlier.Date.Equal(*row.Date) {
		return false, nil
	}
	if in.ID != nil {
		return *in.ID == earlier.ID, nil
	}
	d, err := load(ctx, q, earlier.ID)
	if err != nil || earlier.RoundCount != row.RoundCount || earlier.OddPlayer != row.OddPlayer || slices.ContainsFunc(d.rounds, func(r *round) bool { return r.hasEntries }) {
		return false, err
	}
	return maps.Equal(setOf(slices.Collect(maps.Keys(d.byChild()))), setOf(in.ChildIDs)), nil
}

func (d *day) seatPractice(ctx context.Context, byGrade bool) (err error) {
	for i := range d.divisions {
		if d.divisions[i].Places = nil; d.row.AutomaticDivisions && !byGrade {
			d.divisions[i].Pool = everyonesPool
		}
	}
	if err := d.saveDivisions(ctx); err != nil {
		return err
	}
	if err := d.loadSeasonSoFar(ctx); err != nil {
		return err
	}
	if d.poolsBefore, err = d.pools(); err != nil {
		return err
	}
	for range d.row.RoundCount {
		if err := d.seatNext(ctx); err != nil {
			return err
		}
	}
	return nil
}

// poolOfNewDivision lets a latecomer from another grade sit with the rest of a practice day.
func (d *day) poolOfNewDivision() string {
	if d.row.Kind == kindPracticeDay && slices.ContainsFunc(d.divisions, func(v store.Division) bool { return v.Pool == everyonesPool }) {
		return everyonesPool
	}
	return ""
}

// needNoRibbons refuses settings that would give a practice day ribbons.
func (d *day) needNoRibbons() error {
	ownPlaces := slices.ContainsFunc(d.divisions, func(v store.Division) bool { return *cmp.Or(v.Places, new(0)) > 0 })
	if d.row.Kind == kindPracticeDay && (d.row.Places > 0 || d.row.ParticipantRibbons || ownPlaces || d.row.SchoolAwards != nil) {
		return problem.InvalidInput.Errorf("A practice day has no ribbons. For ribbons, start a tournament from the season.")
	}
	return nil
}

// loadSeasonSoFar reads, for a practice day, who has sat with whom on the season's other days.
// A game counts whether or not it has scores, since its sheet may not have been typed in.
func (d *day) loadSeasonSoFar(ctx context.Context) error {
	if d.row.Kind != kindPracticeDay || d.partial {
		return nil
	}
	days, players, err := seasonDays(ctx, d.q, *d.row.SeasonID)
	if err != nil {
		return err
	}
	d.seasonSoFar = nil
	for _, other := range days {
		for _, r := range other.rounds {
			if other.row.ID == d.row.ID {
				continue
			}
			var past seating.Round
			for _, id := range r.byes {
				past.Byes = append(past.Byes, players[id].ChildID)
			}
			for _, table := range r.tables {
				var seats []uuid.UUID
				for seat, id := range table.Seats {
					if !slices.Contains(table.DidNotPlay, seat+1) {
						seats = append(seats, players[id].ChildID)
					}
				}
				past.Tables = append(past.Tables, seating.Table{Seats: seats})
			}
			d.seasonSoFar = append(d.seasonSoFar, past)
		}
	}
	return nil
}

// seasonDays loads the rounds of a season's days and tournaments, oldest first, and all their players by id.
func seasonDays(ctx context.Context, q *store.Queries, season uuid.UUID) ([]*day, map[uuid.UUID]store.PlayersOfSeasonRow, error) {
	rows, err := q.TournamentsOfSeason(ctx, season)
	if err != nil {
		return nil, nil, fmt.Errorf("listing the season's days: %w", err)
	}
	days := make([]*day, len(rows))
	for i, row := range rows {
		days[i] = newDay(q, row)
		if err := days[i].loadRounds(ctx); err != nil {
			return nil, nil, err
		}
	}
	list, err := q.PlayersOfSeason(ctx, season)
	if err != nil {
		return nil, nil, fmt.Errorf("reading the season's rosters: %w", err)
	}
	players := make(map[uuid.UUID]store.PlayersOfSeasonRow, len(list))
	for _, p := range list {
		players[p.ID] = p
	}
	return days, players, nil
}

// seasonHistory is the season's other rounds that a pool's children were in, with this day's ids for them.
// A child who is not here today keeps their child_id, which the seating takes for someone who has left.
func (d *day) seasonHistory(p *pool) []seating.Round {
	if len(d.seasonSoFar) == 0 {
		return nil
	}
	var history []seating.Round
	here := d.byChild()
	for _, past := range d.seasonSoFar {
		involved := false
		today := func(children []uuid.UUID) []uuid.UUID {
			ids := slices.Clone(children)
			for i, child := range children {
				if player := here[child]; player != nil {
					ids[i], involved = player.ID, involved || p.members[player.ID]
				}
			}
			return ids
		}
		round := seating.Round{Byes: today(past.Byes)}
		for _, table := range past.Tables {
			round.Tables = append(round.Tables, seating.Table{Seats: today(table.Seats)})
		}
		if involved {
			history = append(history, round)
		}
	}
	return history
}
