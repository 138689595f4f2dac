package tournament

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tournament/seating"
)

// poolPlan is a pool's seating in the rounds that are still to come.
type poolPlan struct {
	rounds []seating.Round
	from   *earlierSeating // what it was planned from, or nil for the present seating
}

// planOrGoBack plans a pool from its present seating, or from an earlier one: one that had
// just these children, or the one from before check-in closed, if that spares more sheets.
func (d *day) planOrGoBack(ctx context.Context, p *pool, keptRounds int, options reseatOptions) (poolPlan, error) {
	rounds := d.rounds[keptRounds:]
	// A pool's odd place can follow another pool's absences, where they share the stand-ins.
	before := findPool(d.poolsBefore, p.key)
	changed := before != nil && before.odd != p.odd || slices.ContainsFunc(rounds, func(r *round) bool { return d.attendanceChanged(p, r.number) })
	if options.leaver != uuid.Nil || !changed {
		return d.plan(p, keptRounds, nil, options), nil
	}
	earlier, err := d.earlierSeatings(ctx, p)
	if err != nil {
		return poolPlan{}, err
	}
	earlier = slices.DeleteFunc(slices.Clone(earlier), func(e *earlierSeating) bool { return !e.keepsPins(p, rounds) })
	for _, e := range earlier {
		if e.seatsExactly(p, rounds) && e.odd(rounds, p.odd) == p.odd {
			return d.plan(p, keptRounds, e, options), nil
		}
	}
	best := d.plan(p, keptRounds, nil, options)
	closing := slices.IndexFunc(earlier, func(e *earlierSeating) bool { return e.closedCheckIn && len(e.rounds) == len(d.rounds) })
	if closing < 0 || keptRounds > 0 || len(onlyIn(p.attending(1), before.attending(1))) == 0 {
		return best, nil
	}
	notes, err := d.q.RoomNotes(ctx, d.row.ID)
	if err != nil {
		return best, fmt.Errorf("reading which sheets are printed: %w", err)
	}
	if back := d.plan(p, 0, earlier[closing], options); d.sheetsToPrint(back, notes) < d.sheetsToPrint(best, notes) {
		return back, nil
	}
	return best, nil
}

// giveBackStandIns has the stand-ins go to the pools that had them before check-in closed, once
// everyone is back. Otherwise they would stay wherever the absences had happened to send them.
func (d *day) giveBackStandIns(ctx context.Context, pools []*pool) error {
	anyoneBack := slices.ContainsFunc(d.players, func(p *store.Player) bool { return attends(p, 1) && !d.found.attends(p.ID, 1) })
	if d.row.StandIns == nil || d.row.OddPlayer != string(seating.StandIn) || len(d.rounds) == 0 || d.lastStarted() > 0 || !anyoneBack {
		return nil
	}
	odds, needed := make([]seating.Odd, len(pools)), 0
	for i, p := range pools {
		earlier, err := d.earlierSeatings(ctx, p)
		if err != nil {
			return err
		}
		odds[i] = p.odd
		if closing := slices.IndexFunc(earlier, func(e *earlierSeating) bool { return e.closedCheckIn }); closing >= 0 {
			if !earlier[closing].seatsExactly(p, d.rounds) {
				return nil
			}
			odds[i] = earlier[closing].odd(d.rounds, p.odd)
		}
		if odds[i] == seating.StandIn && d.claimOf(p) != claimNone {
			needed++
		}
	}
	for i, p := range pools {
		if needed <= *d.row.StandIns && odds[i] != seating.Bye {
			p.odd = odds[i]
		}
	}
	return nil
}

// keepsPins reports whether the seating has every table that has been set by hand in these rounds.
func (e *earlierSeating) keepsPins(p *pool, rounds []*round) bool {
	for _, r := range rounds {
		for _, table := range r.tables {
			if table.Pinned && p.sitsAt(&table) && !slices.ContainsFunc(e.round(r.number).Games, func(g earlierGame) bool { return g.ID == table.ID }) {
				return false
			}
		}
	}
	return true
}

// sheetsToPrint counts the tables of a plan for every round whose sheets are not in the room.
func (d *day) sheetsToPrint(plan poolPlan, notes []store.RoomNotesRow) (count int) {
	printed := map[uuid.UUID]bool{}
	for _, r := range d.rounds {
		maps.Copy(printed, setOf(gamesOnlyIn(r.tables, nil)))
	}
	for _, n := range notes {
		if n.Kind == noteSheet {
			printed[n.Subject] = n.Known != ""
		}
	}
	for i, r := range d.rounds {
		spots, earlier := r.spots(), plan.from.round(r.number).bySeats()
		for _, table := range plan.rounds[i].Tables {
			game := earlier[keyOf(table.Seats)].ID
			if live := spots[seating.ChildrenAt(table.Seats)[0]].table; game == uuid.Nil && live != nil && slices.Equal(live.Seats, table.Seats) {
				game = live.ID
			}
			if !printed[game] {
				count++
			}
		}
	}
	return count
}

// applyReusing is apply, except that a new table whose children sat just so in one of
// these seatings gets that game back, if its rules are the same and its table is free and still fits it.
func (d *day) applyReusing(ctx context.Context, r *round, e edit, seatings ...*earlierSeating) error {
	earlier := map[seatKey]earlierGame{}
	for _, s := range slices.Backward(seatings) {
		maps.Copy(earlier, s.round(r.number).bySeats())
	}
	reusable, err := d.reusable(ctx, e.seat, earlier)
	if err != nil {
		return err
	}
	if len(reusable) == 0 {
		return d.apply(ctx, r, e)
	}
	floor, err := d.floor()
	if err != nil {
		return err
	}
	voided, taken := setOf(e.void), map[int]bool{}
	for _, t := range r.tables {
		taken[t.Number] = !voided[t.ID]
	}
	for _, t := range e.seat {
		taken[t.number] = t.number != 0
	}
	var returning []earlierGame
	r.tables = slices.Clone(r.tables)
	e.seat = slices.DeleteFunc(slices.Clone(e.seat), func(t newTable) bool {
		game := earlier[keyOf(t.seats)]
		if !reusable[game.ID] || taken[game.Table] && game.Table != t.number || !floor.fits(t.seats, game.Table) {
			return false
		}
		game.Pinned = t.pinned
		returning, taken[game.Table] = append(returning, game), true
		// It joins the round before the edit is applied, so that no new table takes its number.
		zeros := make([]int, len(t.seats))
		r.tables = append(r.tables, store.TablesRow{
			ID: game.ID, Round: r.number, Number: game.Table, Pinned: game.Pinned, Status: engine.StatusReady, Totals: zeros, Zeros: zeros, Seats: t.seats,
		})
		return true
	})
	slices.SortStableFunc(r.tables, func(a, b store.TablesRow) int { return a.Number - b.Number })
	if err := d.apply(ctx, r, e); err != nil {
		return err
	}
	return d.restoreGames(ctx, returning...)
}

// reusable finds the earlier games that could stand for new tables.
func (d *day) reusable(ctx context.Context, tables []newTable, earlier map[seatKey]earlierGame) (map[uuid.UUID]bool, error) {
	byRules := map[string][]uuid.UUID{}
	for _, t := range tables {
		game, ok := earlier[keyOf(t.seats)]
		if !ok {
			continue
		}
		if t.like != uuid.Nil {
			model, err := d.q.Game(ctx, t.like)
			if err != nil {
				return nil, fmt.Errorf("reading a game's rules: %w", err)
			}
			t.rules = model.Rules
		}
		byRules[string(t.rules)] = append(byRules[string(t.rules)], game.ID)
	}
	reusable := map[uuid.UUID]bool{}
	for rules, games := range byRules {
		games, err := d.q.UnplayedVoidGames(ctx, games, []byte(rules))
		if err != nil {
			return nil, fmt.Errorf("reading earlier games: %w", err)
		}
		maps.Copy(reusable, setOf(games))
	}
	return reusable, nil
}

// restoreGames makes void games live, in the database alone. Their seats and tables must be free.
func (d *day) restoreGames(ctx context.Context, games ...earlierGame) error {
	if len(games) == 0 {
		return nil
	}
	ids, tables, pinned := make([]uuid.UUID, len(games)), make([]int, len(games)), make([]bool, len(games))
	for i, game := range games {
		ids[i], tables[i], pinned[i] = game.ID, game.Table, game.Pinned
	}
	if err := d.q.RestoreGames(ctx, ids, tables, pinned); err != nil {
		return fmt.Errorf("restoring games: %w", err)
	}
	return nil
}

// goBackInPlay puts a pool's part of a started round back as it was when it had
// just these children. It does nothing unless every game in the way is free to go.
func (d *day) goBackInPlay(ctx context.Context, p *pool, r *round) (done bool, err error) {
	earlier, err := d.earlierSeatings(ctx, p)
	attending := p.attending(r.number)
	i := slices.IndexFunc(earlier, func(e *earlierSeating) bool {
		return e.round(r.number).seatsExactly(attending) && e.keepsPins(p, []*round{r})
	})
	if err != nil || i < 0 || len(attending) == 0 {
		return false, err
	}
	then, byes := earlier[i].round(r.number), p.partOf(r).Byes
	e := edit{dropByes: onlyIn(byes, then.Byes), addByes: onlyIn(then.Byes, byes)}
	live, staying := r.games(), map[uuid.UUID]bool{}
	for _, game := range then.Games {
		if staying[game.ID] = true; live[game.ID] == nil {
			e.seat = append(e.seat, newTable{seats: game.Seats, like: game.ID, pinned: game.Pinned})
		}
	}
	inTheWay := slices.DeleteFunc(slices.Clone(r.tables), func(t store.TablesRow) bool { return !p.sitsAt(&t) || staying[t.ID] })
	if slices.ContainsFunc(inTheWay, func(t store.TablesRow) bool {
		return hasEntries(&t) || slices.ContainsFunc(seating.ChildrenAt(t.Seats), func(id uuid.UUID) bool { return !p.members[id] })
	}) {
		return false, nil
	}
	if reusable, err := d.reusable(ctx, e.seat, then.bySeats()); err != nil || len(reusable) < len(e.seat) {
		return false, err
	}
	done = true
	for _, table := range inTheWay {
		if e.void = append(e.void, table.ID); d.assumedBegun(&table) {
			d.askAbout(&table)
			done = false
		}
	}
	if !done {
		return false, nil
	}
	return true, d.applyReusing(ctx, r, e, earlier[i])
}

// giveBackPlaces returns children with no place in a started round to one that they had
// before, if all its children are among them. So it takes nothing from anyone else.
func (d *day) giveBackPlaces(ctx context.Context, p *pool, r *round, children []uuid.UUID, withByes bool) error {
	if len(children) == 0 {
		return nil
	}
	earlier, err := d.earlierSeatings(ctx, p)
	if err != nil {
		return err
	}
	var e edit
	free := setOf(children)
	take := func(ids ...uuid.UUID) bool {
		if slices.ContainsFunc(ids, func(id uuid.UUID) bool { return !free[id] }) {
			return false
		}
		for _, id := range ids {
			delete(free, id)
		}
		return true
	}
	for _, s := range earlier {
		for _, game := range s.round(r.number).Games {
			if take(seating.ChildrenAt(game.Seats)...) {
				e.seat = append(e.seat, newTable{seats: game.Seats, like: game.ID, pinned: game.Pinned})
			}
		}
		for _, id := range s.round(r.number).Byes {
			if withByes && take(id) {
				e.addByes = append(e.addByes, id)
			}
		}
	}
	return d.applyReusing(ctx, r, e, earlier...)
}
