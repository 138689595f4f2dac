package tournament

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/google/uuid"

	"contig/internal/tournament/seating"
)

// reseatOptions say what a command did that comparing the pools cannot show.
type reseatOptions struct {
	leaver, substitute uuid.UUID          // the substitute takes the leaver's seats
	newPartners        []uuid.UUID        // children whose tables were changed by hand, so that their pools must be seated afresh
	keepThrough        int                // rounds up to this one keep their seating, started or not
	unplayed           map[uuid.UUID]bool // games with entries but no turn, which a child has withdrawn from
	closesCheckIn      bool
	newTables          bool               // children for whom a started round has no gap get tables of their own
	passOver           map[uuid.UUID]bool // children who are to go on waiting
}

// reseat brings the seating into line with the roster and the settings, and
// reports what moved. It leaves alone every pool that the command did not touch.
func (d *day) reseat(ctx context.Context, options reseatOptions) (Reseating, error) {
	if err := d.followRoster(ctx, options); err != nil || d.row.FinishedAt != nil {
		return noReseating(), err
	}
	return d.report(ctx)
}

// followRoster is reseat without the report, for a command that has more to do before it.
func (d *day) followRoster(ctx context.Context, options reseatOptions) error {
	if d.partial {
		return nil
	}
	if err := d.dropUnused(ctx); err != nil {
		return err
	}
	pools, err := d.pools()
	if err != nil {
		return err
	}
	if d.row.FinishedAt != nil {
		return nil
	}
	if err := d.heedLastRound(ctx); err != nil {
		return err
	}
	if err := d.giveBackStandIns(ctx, pools); err != nil {
		return err
	}
	keptRounds := max(d.lastStarted(), options.keepThrough)
	var touched []*pool
	for _, p := range pools {
		if !p.sameAs(findPool(d.poolsBefore, p.key)) || slices.ContainsFunc(options.newPartners, func(id uuid.UUID) bool { return p.members[id] }) ||
			slices.ContainsFunc(d.rounds[keptRounds:], p.outOfStep) {
			touched = append(touched, p)
		}
	}
	for _, r := range d.rounds[:d.lastStarted()] {
		for _, p := range pools {
			if d.attendanceChanged(p, r.number) && d.stillPlaying(p, r) && !d.playedByLeaver(r) {
				if err := d.mend(ctx, p, r, options); err != nil {
					return err
				}
			}
		}
	}
	if err := d.replan(ctx, touched, keptRounds, options); err != nil {
		return err
	}
	if err := d.keepToFloor(ctx, keptRounds); err != nil {
		return err
	}
	return d.putSeatingsBy(ctx, options.closesCheckIn)
}

// outOfStep reports whether a round that has not started seats other children than the pool has for it.
// That can follow totals that were typed for the wrong sheet, which start a round until they are taken away.
func (p *pool) outOfStep(r *round) bool {
	part := p.partOf(r)
	placed := part.Byes
	for _, table := range part.Tables {
		placed = append(placed, seating.ChildrenAt(table.Seats)...)
	}
	return !maps.Equal(setOf(placed), setOf(p.attending(r.number)))
}

// plan seats a pool in the rounds after the first keptRounds, with few changes from an earlier seating, or else from the present one.
func (d *day) plan(p *pool, keptRounds int, from *earlierSeating, options reseatOptions) poolPlan {
	req := d.request(p, keptRounds)
	for i := range req.Upcoming {
		upcoming := &req.Upcoming[i]
		if upcoming.Previous == nil {
			continue
		}
		if from != nil {
			upcoming.Previous = from.round(keptRounds + i + 1).published()
		}
		if p.members[options.substitute] && !slices.Contains(upcoming.Away, options.substitute) {
			handOver(upcoming.Previous, options.leaver, options.substitute)
		}
		if (len(req.Children)-len(upcoming.Away))%2 == 0 {
			unpinOddTables(upcoming.Previous)
		}
	}
	return poolPlan{seating.Plan(req), from}
}

// replan seats the pools afresh in the rounds after the first keptRounds.
// A game that comes out the same keeps its id, so its printed score sheet stays good.
func (d *day) replan(ctx context.Context, pools []*pool, keptRounds int, options reseatOptions) (err error) {
	if keptRounds >= len(d.rounds) || len(pools) == 0 {
		return nil
	}
	plans := make([]poolPlan, len(pools))
	members := map[uuid.UUID]bool{}
	var wentBackTo, earlier []*earlierSeating
	for i, p := range pools {
		maps.Copy(members, p.members)
		if plans[i], err = d.planOrGoBack(ctx, p, keptRounds, options); err != nil {
			return err
		}
		seatings, err := d.earlierSeatings(ctx, p)
		if err != nil {
			return err
		}
		wentBackTo, earlier = append(wentBackTo, plans[i].from), append(earlier, seatings...)
	}
	for n, r := range d.rounds[keptRounds:] {
		var e edit
		kept := map[uuid.UUID]bool{} // games, and children with byes
		spots := r.spots()
		for i, p := range pools {
			if err := d.keepOrSeat(ctx, p, spots, plans[i].rounds[n], plans[i].from.round(r.number), kept, &e); err != nil {
				return err
			}
		}
		replanned := func(id uuid.UUID) bool { return members[id] || !attends(d.byID[id], r.number) }
		for _, table := range r.tables {
			if !kept[table.ID] && slices.ContainsFunc(seating.ChildrenAt(table.Seats), replanned) {
				e.void = append(e.void, table.ID)
			}
		}
		for _, id := range r.byes {
			if !kept[id] && replanned(id) {
				e.dropByes = append(e.dropByes, id)
			}
		}
		if err := d.applyReusing(ctx, r, e, slices.Concat(wentBackTo, earlier)...); err != nil {
			return err
		}
	}
	return nil
}

// keepOrSeat marks what of a pool's plan the round already has, and adds the rest to the edit.
// A game of the earlier round that it was planned from comes before one that has taken its seats or its table.
func (d *day) keepOrSeat(ctx context.Context, p *pool, spots map[uuid.UUID]spot, plan seating.Round, from earlierRound, kept map[uuid.UUID]bool, e *edit) error {
	var games []uuid.UUID
	for _, table := range plan.Tables {
		games = append(games, spots[seating.ChildrenAt(table.Seats)[0]].game())
	}
	others, err := d.q.GamesWithOtherRules(ctx, games, p.rulesJSON)
	if err != nil {
		return fmt.Errorf("comparing rules: %w", err)
	}
	outdated, earlier := setOf(others), from.bySeats()
	wanted := map[int]uuid.UUID{} // the earlier games that the plan has, by table
	for _, table := range plan.Tables {
		if game, ok := earlier[keyOf(table.Seats)]; ok {
			wanted[game.Table] = game.ID
		}
	}
	for _, table := range plan.Tables {
		was := spots[seating.ChildrenAt(table.Seats)[0]].table
		same := was != nil && slices.Equal(was.Seats, table.Seats)
		game := earlier[keyOf(table.Seats)]
		if same && !outdated[was.ID] && (game.ID == was.ID || game.ID == uuid.Nil && wanted[was.Number] == uuid.Nil) {
			kept[was.ID] = true
			continue
		}
		e.seat = append(e.seat, newTable{seats: table.Seats, rules: p.rulesJSON, pinned: same && was.Pinned || game.Pinned})
	}
	for _, id := range plan.Byes {
		if kept[id] = spots[id].bye; !kept[id] {
			e.addByes = append(e.addByes, id)
		}
	}
	return nil
}

// handOver puts a substitute in the leaver's place, and pins it for this one
// plan. Any place that the substitute had goes to the leaver, and so falls empty.
func handOver(r *seating.Round, leaver, substitute uuid.UUID) {
	hadPlace := slices.Contains(r.Byes, leaver)
	for i, table := range r.Tables {
		if slices.Contains(table.Seats, leaver) {
			hadPlace, r.Tables[i].Pinned = true, true
		}
	}
	if !hadPlace {
		return
	}
	for _, table := range r.Tables {
		exchange(table.Seats, leaver, substitute)
	}
	exchange(r.Byes, leaver, substitute)
}

// unpinOddTables frees a stand-in's table or a trio, which a round with an even number of children does not need.
func unpinOddTables(r *seating.Round) {
	for i, table := range r.Tables {
		r.Tables[i].Pinned = table.Pinned && len(seating.ChildrenAt(table.Seats)) == 2
	}
}

func exchange(ids []uuid.UUID, a, b uuid.UUID) {
	for i, id := range ids {
		switch id {
		case a:
			ids[i] = b
		case b:
			ids[i] = a
		}
	}
}
