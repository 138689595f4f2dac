package tournament

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/problem"
	"contig/internal/tournament/seating"
)

// NewRound asks for a round to be seated.
type NewRound struct {
	Number *int `json:"number,omitempty" doc:"Makes a retry safe. Left out, the next round is seated."`
}

// SeatRound seats the next round in every division. Created is false for one that was seated already.
func (s *Service) SeatRound(ctx context.Context, caller access.Caller, id uuid.UUID, in NewRound) (seated Round, created bool, err error) {
	seated, err = command(ctx, s, caller, byID(id), func(d *day) (Round, error) {
		next := len(d.rounds) + 1
		number := next
		set(&number, in.Number)
		switch {
		case number < 1 || number > d.row.RoundCount:
			return Round{}, problem.InvalidInput.Errorf("This tournament's rounds are 1 to %d, so there is no round %d. The number of rounds can be changed in its settings.", d.row.RoundCount, number).About("number")
		case number > next:
			return Round{}, problem.RoundOutOfOrder.Errorf("Seat round %d before round %d.", next, number)
		case number == next:
			if err := d.seatNext(ctx); err != nil {
				return Round{}, err
			}
			created = true
		}
		return d.viewRound(ctx, d.rounds[number-1])
	})
	return seated, created, err
}

func (d *day) seatNext(ctx context.Context) error {
	if err := d.needOpen(); err != nil {
		return err
	}
	if d.row.Kind == kindSeason {
		return problem.InvalidInput.Errorf("A season has no rounds of its own. Start a practice day, or a tournament, from it.")
	}
	if err := d.withdrawAllErased(ctx); err != nil {
		return err
	}
	r := &round{number: len(d.rounds) + 1}
	if !slices.ContainsFunc(d.players, func(p *store.Player) bool { return attends(p, r.number) }) {
		return problem.NoPlayers.Errorf("There is nobody to seat. Add children, or check them in, first.")
	}
	var e edit
	for _, p := range d.poolsBefore {
		plan := seating.PlanNext(d.request(p, len(d.rounds)))
		for _, table := range plan.Tables {
			e.seat = append(e.seat, newTable{seats: table.Seats, rules: p.rulesJSON})
		}
		e.addByes = append(e.addByes, plan.Byes...)
	}
	if err := d.q.SaveRound(ctx, d.row.ID, r.number, nil); err != nil {
		return fmt.Errorf("saving the round: %w", err)
	}
	if err := d.q.ForgetRoomNotesOfRound(ctx, d.row.ID, r.number); err != nil {
		return fmt.Errorf("clearing the round's to-do list: %w", err)
	}
	d.rounds = append(d.rounds, r)
	if err := d.apply(ctx, r, e); err != nil {
		return err
	}
	return d.audit(ctx, access.Act{Action: "round_seated", Round: &r.number})
}

// roundCommand is a command about one seated round of an open tournament.
func roundCommand[Reply any](ctx context.Context, s *Service, caller access.Caller, id uuid.UUID, number int, work func(*day, *round) (Reply, error)) (Reply, error) {
	return command(ctx, s, caller, byID(id), func(d *day) (reply Reply, err error) {
		r, err := d.round(number)
		if err != nil {
			return reply, err
		}
		if err := d.needOpen(); err != nil {
			return reply, err
		}
		return work(d, r)
	})
}

// StartRound fixes a round's seating.
func (s *Service) StartRound(ctx context.Context, caller access.Caller, id uuid.UUID, number int) (Round, error) {
	return roundCommand(ctx, s, caller, id, number, func(d *day, r *round) (Round, error) {
		d.unrecorded = true // Undo reaches past a start, which UnstartRound takes back
		if r.startedAt == nil {
			if err := d.setStart(ctx, r, &d.now); err != nil {
				return Round{}, err
			}
			if err := d.audit(ctx, access.Act{Action: "round_started", Round: &number}); err != nil {
				return Round{}, err
			}
		}
		return d.viewRound(ctx, r)
	})
}

func (d *day) setStart(ctx context.Context, r *round, at *time.Time) error {
	r.startedAt = at
	if err := d.q.SaveRound(ctx, d.row.ID, r.number, at); err != nil {
		return fmt.Errorf("saving the round's start: %w", err)
	}
	return nil
}

// UnstartRound takes back a start made too soon, and seats those who came since.
// A round that a stray entry started can be taken back once that game is void.
func (s *Service) UnstartRound(ctx context.Context, caller access.Caller, id uuid.UUID, number int) (ChangedRound, error) {
	return roundCommand(ctx, s, caller, id, number, func(d *day, r *round) (ChangedRound, error) {
		switch {
		case d.lastStarted() > number:
			return ChangedRound{}, problem.RoundStarted.Errorf("Round %d has started, so the start of round %d stands.", d.lastStarted(), number)
		case r.hasEntries:
			return ChangedRound{}, problem.RoundStarted.Errorf("Play has been entered in round %d, so its start stands. If that was a slip, void those games first.", number)
		case r.startedAt == nil:
			view, err := d.viewRound(ctx, r)
			return ChangedRound{view, noReseating()}, err
		}
		if err := d.setStart(ctx, r, nil); err != nil {
			return ChangedRound{}, err
		}
		var everyone []uuid.UUID
		for _, p := range d.players {
			everyone = append(everyone, p.ID)
		}
		return d.finishRoundChange(ctx, r, access.Act{Action: "round_start_undone", Round: &number}, reseatOptions{newPartners: everyone})
	})
}

// UnseatRound takes back the last round, if it has not begun. Its games are
// kept as void, in case a tablet or a paper sheet has begun one after all.
func (s *Service) UnseatRound(ctx context.Context, caller access.Caller, id uuid.UUID, number int) (Reseating, error) {
	return roundCommand(ctx, s, caller, id, number, func(d *day, r *round) (none Reseating, err error) {
		if number <= d.lastStarted() {
			return none, problem.RoundStarted.Errorf("Round %d has started, so it cannot be unseated.", number)
		}
		if number < len(d.rounds) {
			return none, problem.RoundOutOfOrder.Errorf("Unseat round %d first, since its partners depend on round %d's.", len(d.rounds), number)
		}
		if err := d.apply(ctx, r, edit{void: gamesOnlyIn(r.tables, nil), dropByes: r.byes}); err != nil {
			return none, err
		}
		if err := d.dropLastRound(ctx); err != nil {
			return none, err
		}
		if err := d.audit(ctx, access.Act{Action: "round_unseated", Round: &number}); err != nil {
			return none, err
		}
		return d.report(ctx)
	})
}

// dropLastRound deletes the last round, whose games must be void already.
func (d *day) dropLastRound(ctx context.Context) error {
	if err := d.q.DeleteRound(ctx, d.row.ID, len(d.rounds)); err != nil {
		return fmt.Errorf("unseating the round: %w", err)
	}
	d.rounds = d.rounds[:len(d.rounds)-1]
	return nil
}

func (d *day) finishRoundChange(ctx context.Context, r *round, act access.Act, options reseatOptions) (changed ChangedRound, err error) {
	if err := d.audit(ctx, act); err != nil {
		return changed, err
	}
	if changed.Reseating, err = d.reseat(ctx, options); err != nil {
		return changed, err
	}
	changed.Round, err = d.viewRound(ctx, r)
	return changed, err
}
