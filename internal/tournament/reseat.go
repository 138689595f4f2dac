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
}

// reseat brings the seating into line with the roster and the settings, and
// reports what moved. It leaves alone every pool that the command did not touch.
func (d *day) reseat(ctx context.Context, options reseatOptions) (Reseating, error) {
	if err := d.dropUnused(ctx); err != nil {
		return Reseating{}, err
	}
	pools, err := d.pools()
	if err != nil {
		return Reseating{}, err
	}
	if d.row.FinishedAt != nil {
		return noReseating(), nil
	}
	var touched []*pool
	for _, p := range pools {
		if !p.sameAs(findPool(d.poolsBefore, p.key)) || slices.ContainsFunc(options.newPartners, func(id uuid.UUID) bool { return p.members[id] }) {
			touched = append(touched, p)
		}
	}
	for _, r := range d.rounds[:d.lastStarted()] {
		for _, p := range pools {
			if d.attendanceChanged(p, r.number) && d.underWay(p, r) {
				if err := d.apply(ctx, r, d.fillGaps(p, r, options)); err != nil {
					return Reseating{}, err
				}
			}
		}
	}
	if err := d.replan(ctx, touched, max(d.lastStarted(), options.keepThrough), options); err != nil {
		return Reseating{}, err
	}
	return d.report(ctx)
}

// replan seats the pools afresh in the rounds after the first keptRounds.
// A game that comes out the same keeps its id, so its printed score sheet stays good.
func (d *day) replan(ctx context.Context, pools []*pool, keptRounds int, options reseatOptions) error {
	if keptRounds >= len(d.rounds) {
		return nil
	}
	plans := make([][]seating.Round, len(pools))
	members := map[uuid.UUID]bool{}
	for i, p := range pools {
		maps.Copy(members, p.members)
		req := d.request(p, keptRounds)
		for _, upcoming := range req.Upcoming {
			if upcoming.Previous == nil {
				continue
			}
			if p.members[options.substitute] && !slices.Contains(upcoming.Away, options.substitute) {
				handOver(upcoming.Previous, options.leaver, options.substitute)
			}
			if (len(req.Children)-len(upcoming.Away))%2 == 0 {
				unpinOddTables(upcoming.Previous)
			}
		}
		plans[i] = seating.Plan(req)
	}
	for n, r := range d.rounds[keptRounds:] {
		var e edit
		kept := map[uuid.UUID]bool{} // games, and children with byes
		spots := r.spots()
		for i, p := range pools {
			if err := d.keepOrSeat(ctx, p, spots, plans[i][n], kept, &e); err != nil {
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
		if err := d.apply(ctx, r, e); err != nil {
			return err
		}
	}
	return nil
}

// keepOrSeat marks what of a pool's plan the round already has, and adds the rest to the edit.
func (d *day) keepOrSeat(ctx context.Context, p *pool, spots map[uuid.UUID]spot, plan seating.Round, kept map[uuid.UUID]bool, e *edit) error {
	var games []uuid.UUID
	for _, table := range plan.Tables {
		games = append(games, spots[seating.ChildrenAt(table.Seats)[0]].game())
	}
	others, err := d.q.GamesWithOtherRules(ctx, games, p.rulesJSON)
	if err != nil {
		return fmt.Errorf("comparing rules: %w", err)
	}
	outdated := setOf(others)
	for _, table := range plan.Tables {
		was := spots[seating.ChildrenAt(table.Seats)[0]].table
		same := was != nil && slices.Equal(was.Seats, table.Seats)
		if same && !outdated[was.ID] {
			kept[was.ID] = true
			continue
		}
		e.seat = append(e.seat, newTable{seats: table.Seats, rules: p.rulesJSON, pinned: same && was.Pinned})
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
