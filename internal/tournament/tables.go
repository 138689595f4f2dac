package tournament

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/store"
)

// edit is a change to one round's seating. Games are never altered: they are voided and made.
type edit struct {
	void     []uuid.UUID
	seat     []newTable
	dropByes []uuid.UUID
	addByes  []uuid.UUID
	asIs     bool // the edit puts a round back as it was, so no other game is to move
}

type newTable struct {
	id     uuid.UUID // uuid.Nil for any
	seats  []uuid.UUID
	rules  []byte
	like   uuid.UUID // a game whose rules to copy instead, so that all of a started round is played alike
	pinned bool
	number int // 0 for any; a child's fixed table overrules it
}

// apply stores an edit, and makes it in memory. Every game gets its table here, so
// nothing can seat a child outside the division's room. In a round that has not
// started, it also moves the games that are no longer where they belong.
func (d *day) apply(ctx context.Context, r *round, e edit) error {
	floor, err := d.floor()
	if err != nil {
		return err
	}
	if r.number > d.lastStarted() && !e.asIs {
		e = floor.movingMisplaced(r, e)
	}
	if len(e.void)+len(e.seat)+len(e.dropByes)+len(e.addByes) == 0 {
		return nil
	}
	were := r.spots()
	voided := setOf(e.void)
	if err := d.keepStart(ctx, r, voided); err != nil {
		return err
	}
	r.tables = slices.DeleteFunc(slices.Clone(r.tables), func(t store.TablesRow) bool { return voided[t.ID] })
	r.byes = slices.DeleteFunc(slices.Clone(r.byes), func(id uuid.UUID) bool { return slices.Contains(e.dropByes, id) })
	r.byes = append(r.byes, e.addByes...)

	if short := floor.number(e.seat, r.tables, were); len(short) > 0 {
		return short[0].refusal(r.number)
	}
	slices.SortFunc(e.seat, func(a, b newTable) int { return cmp.Compare(a.number, b.number) })
	games := make([]play.PlannedGame, len(e.seat))
	for i, t := range e.seat {
		if t.like != uuid.Nil {
			model, err := d.q.Game(ctx, t.like)
			if err != nil {
				return fmt.Errorf("reading a game's rules: %w", err)
			}
			t.rules = model.Rules
		}
		games[i] = play.PlannedGame{
			ID: t.id, TournamentID: &d.row.ID, Round: &r.number, Table: &t.number, Rules: t.rules, Seats: t.seats, Pinned: t.pinned,
		}
	}
	if err := d.nameGames(ctx, games); err != nil {
		return err
	}
	for i, t := range e.seat {
		zeros := make([]int, len(t.seats))
		r.tables = append(r.tables, store.TablesRow{
			ID: games[i].ID, Round: r.number, Number: t.number, Pinned: t.pinned, Status: engine.StatusReady, Totals: zeros, Zeros: zeros, Seats: t.seats,
		})
	}
	slices.SortFunc(r.tables, func(a, b store.TablesRow) int { return cmp.Compare(a.Number, b.Number) })

	if err := d.q.VoidGames(ctx, d.now, e.void); err != nil {
		return fmt.Errorf("voiding games: %w", err)
	}
	if err := d.q.DeleteByes(ctx, r.number, e.dropByes); err != nil {
		return fmt.Errorf("removing byes: %w", err)
	}
	byes := make([]store.CreateByesParams, len(e.addByes))
	for i, id := range e.addByes {
		byes[i] = store.CreateByesParams{TournamentID: d.row.ID, Round: r.number, PlayerID: id}
	}
	if _, err := d.q.CreateByes(ctx, byes); err != nil {
		return fmt.Errorf("adding byes: %w", err)
	}
	return play.CreateGames(ctx, d.q, d.now, games...)
}

// keepStart records the start of a round that only its entries have started, before any of them is voided.
func (d *day) keepStart(ctx context.Context, r *round, voided map[uuid.UUID]bool) error {
	if r.startedAt != nil || !slices.ContainsFunc(r.tables, func(t store.TablesRow) bool { return voided[t.ID] && hasEntries(&t) }) {
		return nil
	}
	return d.setStart(ctx, r, &d.now)
}

func setOf(ids []uuid.UUID) map[uuid.UUID]bool {
	set := make(map[uuid.UUID]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return set
}
