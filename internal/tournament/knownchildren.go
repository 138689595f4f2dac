package tournament

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// knownChild is a child as another roster, or a practice game, has them. The ids
// of its school and division mean nothing elsewhere, so it has their names.
type knownChild struct {
	store.Player
	school, division string
}

func (d *day) known(p *store.Player) knownChild {
	return knownChild{*p, d.schoolName(p), d.division(*p.DivisionID).Name}
}

// KnownChildren names children whom the organizer has on any roster, or in practice games.
type KnownChildren struct {
	ChildIDs []uuid.UUID `json:"child_ids" minItems:"1" maxItems:"10000"`
}

// AddKnownChildren puts children on a roster as the same children, with nothing typed again, and seats them in
// the rounds that allow it. On a practice day they are checked in, as is one who was there but marked absent.
func (s *Service) AddKnownChildren(ctx context.Context, caller access.Caller, id uuid.UUID, in KnownChildren) (Attendance, error) {
	return command(ctx, s, caller, byID(id), func(d *day) (none Attendance, err error) {
		if err := d.needOpen(); err != nil {
			return none, err
		}
		season, err := d.season(ctx)
		if err != nil {
			return none, err
		}
		children, err := d.knownChildren(ctx, season, in.ChildIDs)
		if err != nil {
			return none, err
		}
		if d.row.Kind == kindSeason {
			if children, err = d.uniteWithKnown(ctx, children); err != nil {
				return none, err
			}
		}
		var added, back []*store.Player
		here := d.byChild()
		for _, child := range children {
			p := here[child.ChildID]
			if p == nil {
				if p, err = d.playerFor(ctx, child); err != nil {
					return none, err
				}
				added = append(added, p)
			} else if d.row.Kind == kindPracticeDay && !seatable(p) {
				p.Status, back = CheckedIn, append(back, p)
				if err := d.savePlayer(ctx, p); err != nil {
					return none, err
				}
			}
		}
		if err := d.addPlayers(ctx, added...); err != nil {
			return none, err
		}
		act := access.Act{Action: "player_added"}
		added = append(added, back...)
		for _, p := range added {
			act.Players = append(act.Players, p.ID)
		}
		if len(added) > 0 {
			if err := d.audit(ctx, act); err != nil {
				return none, err
			}
		}
		reseating, err := d.reseat(ctx, reseatOptions{newTables: d.row.Kind == kindPracticeDay})
		return Attendance{d.viewPlayers(added), reseating}, err
	})
}

// byChild finds the roster's players by child_id. Of a child's two rows, it has one that is not erased.
func (d *day) byChild() map[uuid.UUID]*store.Player {
	players := make(map[uuid.UUID]*store.Player, len(d.players))
	for _, p := range d.players {
		if players[p.ChildID] == nil || players[p.ChildID].ErasedAt != nil {
			players[p.ChildID] = p
		}
	}
	return players
}

// knownChildren looks children up, each once: on the season's roster if there is one, or else
// wherever the caller last had them. It refuses one who is unknown, or was erased.
func (d *day) knownChildren(ctx context.Context, season *day, ids []uuid.UUID) ([]knownChild, error) {
	found, erased := map[uuid.UUID]*knownChild{}, map[uuid.UUID]bool{}
	if season != nil {
		for id, p := range season.byChild() {
			found[id], erased[id] = new(season.known(p)), p.ErasedAt != nil
		}
		// A second organizer's erasure may have reached one day, and not the season's own roster.
		rows, err := d.q.PlayersOfSeason(ctx, season.row.ID)
		if err != nil {
			return nil, fmt.Errorf("reading the season's rosters: %w", err)
		}
		for _, row := range rows {
			erased[row.ChildID] = erased[row.ChildID] || row.Erased
		}
	}
	elsewhere := slices.DeleteFunc(slices.Clone(ids), func(id uuid.UUID) bool { return found[id] != nil })
	rows, err := d.q.RowsOfChildren(ctx, elsewhere, d.caller.Role == access.Admin, d.caller.ID)
	if err != nil {
		return nil, fmt.Errorf("looking the children up: %w", err)
	}
	for _, row := range rows {
		id := row.Player.ChildID
		if found[id] == nil {
			found[id] = &knownChild{row.Player, row.School, row.Division}
		}
		found[id].Hidden, erased[id] = found[id].Hidden || row.Player.Hidden, erased[id] || row.Player.ErasedAt != nil
	}
	var children []knownChild
	listed := map[uuid.UUID]bool{}
	for _, id := range ids {
		switch {
		case found[id] == nil:
			return nil, access.NotFound("child")
		case erased[id]:
			return nil, problem.PlayerErased.Errorf("One of these children was erased, and cannot play again. Choose the children afresh.")
		case !listed[id]:
			children, listed[id] = append(children, *found[id]), true
		}
	}
	return children, nil
}

// playerFor makes this roster's row for a child who is known from elsewhere.
func (d *day) playerFor(ctx context.Context, child knownChild) (p *store.Player, err error) {
	p = &child.Player
	p.ID, p.Status, p.MissedRounds = uuid.New(), Registered, []int{}
	if d.row.Kind == kindPracticeDay {
		p.Status = CheckedIn
	}
	if p.SchoolID, err = d.school(ctx, child.school); err != nil {
		return nil, err
	}
	if named := d.divisionNamed(child.division); named != nil && p.PlacedByHand {
		d.assignTo(p, named.ID)
		return p, nil
	}
	return p, d.assignAnyhow(ctx, p)
}

// assignAnyhow is assign for a child whom nobody is there to choose a division for, such as one known only from practice games.
// Only a tournament whose divisions were set by hand still refuses, since its ribbons depend on them.
func (d *day) assignAnyhow(ctx context.Context, p *store.Player) error {
	err := d.assign(ctx, p)
	if problem.NoDivision.Is(err) && (d.row.AutomaticDivisions || d.row.Kind != "") {
		return d.assignToNew(ctx, p, store.Division{Name: "Other", Grades: []int{}, Ages: []int{}})
	}
	return err
}
