package tournament

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/optional"
	"contig/internal/tools/samechild"
)

// season loads the season that this day or tournament is in, for a command, or gives nil if it is in none.
func (d *day) season(ctx context.Context) (season *day, err error) {
	if d.row.SeasonID == nil {
		return nil, nil
	}
	if d.inSeason == nil {
		if d.inSeason, err = load(ctx, d.q, *d.row.SeasonID); err != nil {
			return nil, err
		}
		d.inSeason.caller, d.inSeason.now = d.caller, d.now
	}
	return d.inSeason, nil
}

// followSeason ends a command by bringing the rest of its season into line. A child who is new here joins the season's
// roster, and a corrected name, hiding and extra seconds reach the child on every roster of the season.
func (d *day) followSeason(ctx context.Context) error {
	if d.row.Kind != kindSeason && d.row.SeasonID == nil {
		return nil
	}
	joined := !optional.Same(d.found.row.SeasonID, d.row.SeasonID)
	var arrived []*store.Player
	var changed []correction
	for _, p := range d.players {
		was, known := d.found.players[p.ID]
		switch {
		case p.ErasedAt != nil:
		case joined || !known:
			arrived = append(arrived, p)
		case (correction{was, *p}).matters():
			changed = append(changed, correction{was, *p})
		}
	}
	if d.row.Kind == kindSeason {
		return d.passOn(ctx, d.row.ID, changed)
	}
	if !joined && len(arrived)+len(changed) == 0 {
		return nil
	}
	season, err := d.season(ctx)
	if err != nil {
		return err
	}
	if joined {
		if err := season.takeOnSettings(ctx, d); err != nil {
			return err
		}
	}
	fromArrivals, err := season.gather(ctx, d, arrived)
	if err != nil {
		return err
	}
	if err := season.correct(ctx, changed); err != nil {
		return err
	}
	d.alsoChanged = append(d.alsoChanged, season.row.ID)
	return d.passOn(ctx, season.row.ID, append(changed, fromArrivals...))
}

// correction is a child before and after a command.
type correction struct{ was, is store.Player }

func (c correction) levelChanged() bool {
	return !optional.Same(c.was.Grade, c.is.Grade) || !optional.Same(c.was.Age, c.is.Age)
}

func (c correction) reachesEveryDay() bool {
	return c.was.Name != c.is.Name || c.was.Hidden != c.is.Hidden || c.was.ExtraSeconds != c.is.ExtraSeconds
}

func (c correction) matters() bool {
	return c.reachesEveryDay() || c.levelChanged() || c.was.ExternalID != c.is.ExternalID
}

// ifChanged is the new value, or nil if it is the old one.
func ifChanged[T comparable](was, is T) *T {
	if was == is {
		return nil
	}
	return &is
}

// takeOnSettings gives a season that nobody has set up the divisions and rules of the first tournament to join it.
func (d *day) takeOnSettings(ctx context.Context, first *day) error {
	if len(d.players) > 0 || d.row.Version > 1 || first.row.Kind != "" {
		return nil
	}
	d.row.Rules, d.row.Version = first.row.Rules, d.row.Version+1
	if !first.row.AutomaticDivisions {
		d.row.AutomaticDivisions, d.row.Rooms = false, first.row.Rooms
		if err := d.copyDivisions(ctx, first); err != nil {
			return err
		}
	}
	return d.save(ctx)
}

// gather puts on a season's roster those of a day's children who are not on it.
// One who is there may be hidden, or have more seconds, on this day alone, which it returns to be passed on.
func (d *day) gather(ctx context.Context, from *day, arrived []*store.Player) (changed []correction, err error) {
	var added []*store.Player
	here := d.byChild()
	for _, p := range arrived {
		own := here[p.ChildID]
		if own == nil {
			if own, err = d.playerFor(ctx, from.known(p)); err != nil {
				return nil, err
			}
			added, here[p.ChildID] = append(added, own), own
		} else if own.ErasedAt == nil {
			is := *own
			if provide(&is, p.Hidden, p.ExtraSeconds); (correction{*own, is}).matters() {
				changed = append(changed, correction{*own, is})
			}
		}
	}
	if len(added) > 0 {
		if err := d.addPlayers(ctx, added...); err != nil {
			return nil, err
		}
		if err := d.changedFromOutside(ctx); err != nil {
			return nil, err
		}
	}
	return changed, d.correct(ctx, changed)
}

// correct makes on a season's roster the corrections that were made on one of its days.
func (d *day) correct(ctx context.Context, changed []correction) error {
	if len(changed) == 0 {
		return nil
	}
	here := d.byChild()
	for _, c := range changed {
		p := here[c.is.ChildID]
		if p == nil || p.ErasedAt != nil {
			continue
		}
		set(&p.Name, ifChanged(c.was.Name, c.is.Name))
		set(&p.Hidden, ifChanged(c.was.Hidden, c.is.Hidden))
		set(&p.ExtraSeconds, ifChanged(c.was.ExtraSeconds, c.is.ExtraSeconds))
		set(&p.ExternalID, ifChanged(c.was.ExternalID, c.is.ExternalID))
		if c.levelChanged() {
			p.Grade, p.Age, p.AgeOn = c.is.Grade, c.is.Age, c.is.AgeOn
			if !p.PlacedByHand {
				if err := d.assignAnyhow(ctx, p); err != nil {
					return err
				}
			}
		}
		if err := d.savePlayer(ctx, p); err != nil {
			return err
		}
	}
	return d.changedFromOutside(ctx)
}

// changedFromOutside tidies a season's roster after a day has changed it. Its own undo has no record of that, so it starts afresh.
func (d *day) changedFromOutside(ctx context.Context) error {
	if _, err := d.q.Unsettle(ctx, d.row.ID); err != nil {
		return fmt.Errorf("noting that the roster has changed: %w", err)
	}
	d.unrecorded = true
	if err := d.dropUnused(ctx); err != nil {
		return err
	}
	return d.forgetChanges(ctx)
}

// passOn makes corrections on the season's other days and tournaments. None of them can move a child.
func (d *day) passOn(ctx context.Context, season uuid.UUID, changed []correction) error {
	var reached, children []uuid.UUID
	for _, c := range changed {
		if !c.reachesEveryDay() {
			continue
		}
		ids, err := d.q.FollowChild(ctx, store.FollowChildParams{
			SeasonID: season, ExceptID: d.row.ID, ChildID: c.is.ChildID, Name: ifChanged(c.was.Name, c.is.Name),
			Hidden: ifChanged(c.was.Hidden, c.is.Hidden), ExtraSeconds: ifChanged(c.was.ExtraSeconds, c.is.ExtraSeconds),
		})
		if err != nil {
			return fmt.Errorf("correcting a child on the season's other days: %w", err)
		}
		children = append(children, c.is.ChildID)
		for _, id := range ids {
			if !slices.Contains(reached, id) {
				reached = append(reached, id)
			}
		}
	}
	if len(reached) == 0 {
		return nil
	}
	// An undo there would put the child's earlier row back, and so show a hidden child again.
	if err := d.q.ForgetUndoStepsNaming(ctx, reached, children); err != nil {
		return fmt.Errorf("forgetting changes: %w", err)
	}
	d.alsoChanged = append(d.alsoChanged, reached...)
	return nil
}

// recognize gives children who are coming to a day or tournament the identity, hiding and extra seconds that its season has
// for them. Only a certain match counts, and one of the two must have no past elsewhere: two who have are for a merge.
// Stored says that the children are on this roster already, as when it joins the season.
func (d *day) recognize(ctx context.Context, children []*store.Player, stored bool) error {
	season, err := d.season(ctx)
	if err != nil || season == nil || len(children) == 0 {
		return err
	}
	incoming := make([]knownChild, len(children))
	for i, p := range children {
		incoming[i] = knownChild{Player: *p, school: d.schoolName(p)}
	}
	same, rows, err := season.sameAs(ctx, incoming, d.byChild())
	if err != nil {
		return err
	}
	for i, p := range children {
		own := same[i]
		if own == nil {
			continue
		}
		switch past := rows[p.ChildID]; {
		case own.ChildID == p.ChildID:
		case past == 0 || stored && past == 1:
			p.ChildID = own.ChildID
		case rows[own.ChildID] == 1 && d.row.Kind != kindPracticeDay:
			own.ChildID = p.ChildID
			if err := season.savePlayer(ctx, own); err != nil {
				return err
			}
			if err := season.changedFromOutside(ctx); err != nil {
				return err
			}
		default:
			continue
		}
		if provide(p, own.Hidden, own.ExtraSeconds); stored {
			if err := d.savePlayer(ctx, p); err != nil {
				return err
			}
		}
	}
	return nil
}

// uniteWithKnown leaves out the children whom a season has already under another child_id. One with no past in the season takes the other's id.
func (d *day) uniteWithKnown(ctx context.Context, children []knownChild) (fresh []knownChild, err error) {
	same, rows, err := d.sameAs(ctx, children, nil)
	if err != nil {
		return nil, err
	}
	for i, child := range children {
		own := same[i]
		if own == nil {
			fresh = append(fresh, child)
			continue
		}
		if rows[own.ChildID] == 1 {
			own.ChildID = child.ChildID
		}
		provide(own, child.Hidden, child.ExtraSeconds)
		if err := d.savePlayer(ctx, own); err != nil {
			return nil, err
		}
	}
	return fresh, nil
}

// sameAs gives, for each child, the one on a season's roster who is certainly the same, or nil. It takes nobody
// else for a child who is spoken for. It also counts the rows that each side of a match has anywhere, by child_id.
func (d *day) sameAs(ctx context.Context, children []knownChild, spokenFor map[uuid.UUID]*store.Player) (same []*store.Player, rows map[uuid.UUID]int, err error) {
	describe := func(c knownChild) samechild.Child {
		return samechild.Child{Name: c.Name, School: c.school, Grade: c.Grade, Age: c.Age, ExternalID: c.ExternalID, ChildID: c.ChildID}
	}
	players := slices.DeleteFunc(slices.Clone(d.players), func(p *store.Player) bool { return p.ErasedAt != nil })
	known, incoming := make([]samechild.Child, len(players)), make([]samechild.Child, len(children))
	for i, p := range players {
		known[i] = describe(d.known(p))
	}
	for i, child := range children {
		incoming[i] = describe(child)
	}
	same = make([]*store.Player, len(children))
	var ids []uuid.UUID
	for i, match := range samechild.Lists(known, incoming) {
		if match.Verdict != samechild.Same || children[i].ErasedAt != nil {
			continue
		}
		if own := players[match.Known]; own.ChildID == children[i].ChildID || spokenFor[own.ChildID] == nil {
			same[i], ids = own, append(ids, own.ChildID, children[i].ChildID)
		}
	}
	counts, err := d.q.CountRowsOfChildren(ctx, ids)
	if err != nil {
		return nil, nil, fmt.Errorf("looking for the children's other rosters: %w", err)
	}
	rows = map[uuid.UUID]int{}
	for _, count := range counts {
		rows[count.ChildID] = count.RowCount
	}
	return same, rows, nil
}

// moveToSeason is the part of a change of settings that has a tournament join a season, or leave one.
func (d *day) moveToSeason(ctx context.Context, season optional.Field[uuid.UUID]) error {
	if err := joinSeason(ctx, d.q, d.caller, &d.row, season); err != nil || optional.Same(d.found.row.SeasonID, d.row.SeasonID) {
		return err
	}
	// Earlier rows may have the child_id that a child is about to lose.
	d.unrecorded = true
	if err := d.forgetChanges(ctx); err != nil {
		return err
	}
	return d.recognize(ctx, d.players, true)
}
