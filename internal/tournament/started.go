package tournament

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tournament/seating"
)

// attendanceChanged reports whether the command changed who in the pool attends a round.
func (d *day) attendanceChanged(p *pool, round int) bool {
	return !slices.Equal(p.attending(round), findPool(d.poolsBefore, p.key).attending(round))
}

// stillPlaying reports whether a pool is still playing a round that has started, or
// has yet to reach it. Once the pool has moved on, a game with no entries is
// more likely a paper sheet that nobody has typed in than an empty table.
func (d *day) stillPlaying(p *pool, r *round) bool {
	if d.row.Kind == kindPracticeDay && r.number == d.row.RoundCount {
		return true // a practice has no ceremony to get to, so a latecomer can always play
	}
	has := func(r *round, match func(store.TablesRow) bool) bool {
		return slices.ContainsFunc(r.tables, func(t store.TablesRow) bool { return match(t) && p.sitsAt(&t) })
	}
	for _, later := range d.rounds[r.number:] {
		if later.startedAt != nil || has(later, func(t store.TablesRow) bool { return hasEntries(&t) }) {
			return false
		}
	}
	return has(r, func(t store.TablesRow) bool { return t.Status != engine.StatusComplete }) ||
		!has(r, func(store.TablesRow) bool { return true })
}

// mend makes a pool's part of a started round follow a change of attendance. Children who are back get the games that they had.
func (d *day) mend(ctx context.Context, p *pool, r *round, options reseatOptions) error {
	if options.leaver == uuid.Nil {
		if done, err := d.goBackInPlay(ctx, p, r); err != nil || done {
			return err
		}
		back := slices.DeleteFunc(p.waitingIn(r, r.spots()), func(id uuid.UUID) bool { return d.found.attends(id, r.number) })
		if err := d.giveBackPlaces(ctx, p, r, back, false); err != nil {
			return err
		}
	}
	return d.fillGaps(ctx, p, r, options)
}

// fillGaps has seating fill the gaps in a pool's part of a started round, at the tables that have not begun.
func (d *day) fillGaps(ctx context.Context, p *pool, r *round, options reseatOptions) error {
	// A child who went home earlier may have played this round first, so that place is no gap.
	mayHavePlayed := func(id uuid.UUID) bool { return d.care.UnderWay && d.leftEarlier(id, r.number) }
	started := seating.Started{
		Byes: slices.DeleteFunc(p.partOf(r).Byes, mayHavePlayed), Odd: d.oddInPlay(p), Leaver: options.leaver, Substitute: options.substitute, NewTables: options.newTables,
	}
	for _, child := range p.children {
		if attends(d.byID[child.ID], r.number) && !options.passOver[child.ID] {
			started.Children = append(started.Children, child)
		}
	}
	started.History = d.seasonHistory(p)
	for _, earlier := range d.rounds[:r.number-1] {
		started.History = append(started.History, p.partOf(earlier))
	}
	var tables []store.TablesRow
	var model uuid.UUID // a game of this pool alone, whose rules a further table takes
	for _, table := range r.tables {
		others := slices.DeleteFunc(seating.ChildrenAt(table.Seats), func(id uuid.UUID) bool { return p.members[id] })
		if model == uuid.Nil && len(others) == 0 {
			model = table.ID
		}
		if p.sitsAt(&table) {
			tables = append(tables, table)
			begun := hasEntries(&table) && !options.unplayed[table.ID] || d.assumedBegun(&table) && slices.ContainsFunc(table.Seats, mayHavePlayed)
			started.Tables = append(started.Tables, seating.StartedTable{Seats: table.Seats, Begun: begun, MayHaveBegun: d.mayBeOnPaper(&table)})
			started.Others = append(started.Others, slices.DeleteFunc(others, func(id uuid.UUID) bool { return !attends(d.byID[id], r.number) })...)
		}
	}

	changes := seating.Fill(started)
	for _, i := range changes.Spared {
		d.askAbout(&tables[i])
	}
	e := edit{dropByes: changes.DropByes, addByes: changes.AddByes}
	for _, i := range changes.Remove {
		e.void = append(e.void, tables[i].ID)
	}
	for _, added := range changes.Add {
		table := newTable{seats: added.Seats, rules: p.rulesJSON, like: model}
		if i := added.Replaces; i != nil {
			table = newTable{seats: added.Seats, like: tables[*i].ID, number: tables[*i].Number}
		}
		e.seat = append(e.seat, table)
	}
	earlier, err := d.earlierSeatings(ctx, p)
	if err != nil {
		return err
	}
	return d.applyReusing(ctx, r, e, earlier...)
}
