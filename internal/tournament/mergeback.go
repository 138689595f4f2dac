package tournament

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// mergeRecord is what takes a merge back. It outlives Undo's history, since a
// wrong merge may be found weeks later. While the merge is a roster's latest
// change, Undo puts the rows and games back exactly, and this has only the rest.
type mergeRecord struct {
	Identities []identityChange `json:"identities,omitempty"`
	Rows       *mergedRows      `json:"rows,omitempty"` // of the roster that the merge was made on, if a row left it
	Elsewhere  []*mergedRows    `json:"elsewhere,omitempty"`
}

// mergedRows is two rows of one roster as they were, with all that referred to them.
type mergedRows struct {
	Kept         store.Player   `json:"kept"`
	Double       store.Player   `json:"double"`
	Merged       store.Player   `json:"merged"` // the kept row just after
	KeptSchool   string         `json:"kept_school,omitempty"`
	DoubleSchool string         `json:"double_school,omitempty"`
	Seats        []earlierSeat  `json:"seats,omitempty"`
	Byes         []RoundChoice  `json:"byes,omitempty"`
	Voided       []uuid.UUID    `json:"voided,omitempty"` // games that had no other child
	Results      []enrolment    `json:"results,omitempty"`
	Playoffs     []playoffOrder `json:"playoffs,omitempty"`
}

type earlierSeat struct {
	GameID   uuid.UUID `json:"game_id"`
	Seat     int       `json:"seat"`
	PlayerID uuid.UUID `json:"player_id"`
}

type enrolment struct {
	ID         uuid.UUID  `json:"id"`
	Choice     *string    `json:"choice"`
	EnrolledID *uuid.UUID `json:"enrolled_id"`
}

type playoffOrder struct {
	ID        uuid.UUID   `json:"id"`
	PlayerIDs []uuid.UUID `json:"player_ids"`
}

func (m mergeRecord) store(ctx context.Context, q *store.Queries, row store.AddMergeParams) (err error) {
	if row.WayBack, err = json.Marshal(m); err == nil {
		err = q.AddMerge(ctx, row)
	}
	if err != nil {
		return fmt.Errorf("recording the merge: %w", err)
	}
	return nil
}

func (m mergeRecord) tookRows() bool { return m.Rows != nil || len(m.Elsewhere) > 0 }

type storedMerge struct {
	store.Merge
	mergeRecord
}

// readMerges lists those that the caller may see, newest first.
func readMerges(ctx context.Context, q *store.Queries, caller access.Caller, which store.MergesParams) ([]storedMerge, error) {
	which.Admin, which.AccountID = caller.Role == access.Admin, caller.ID
	rows, err := q.Merges(ctx, which)
	if err != nil {
		return nil, fmt.Errorf("reading merges: %w", err)
	}
	merges := make([]storedMerge, len(rows))
	for i, row := range rows {
		merges[i].Merge = row
		if err := json.Unmarshal(row.WayBack, &merges[i].mergeRecord); err != nil {
			return nil, fmt.Errorf("reading a merge: %w", err)
		}
	}
	return merges, nil
}

func readMerge(ctx context.Context, q *store.Queries, caller access.Caller, id uuid.UUID) (storedMerge, error) {
	merges, err := readMerges(ctx, q, caller, store.MergesParams{ID: &id})
	if err != nil || len(merges) == 0 {
		return storedMerge{}, cmp.Or(err, access.NotFound("merge"))
	}
	return merges[0], nil
}

// withMergedIDs lists a child's id, and those merged into it, which an archive opened since may have brought back.
func withMergedIDs(ctx context.Context, q *store.Queries, caller access.Caller, child uuid.UUID) ([]uuid.UUID, error) {
	ids := []uuid.UUID{child}
	for i := 0; i < len(ids); i++ {
		merges, err := readMerges(ctx, q, caller, store.MergesParams{KeptChildID: &ids[i]})
		if err != nil {
			return nil, err
		}
		for _, m := range merges {
			if !slices.Contains(ids, m.MergedChildID) {
				ids = append(ids, m.MergedChildID)
			}
		}
	}
	return ids, nil
}

// RecordedMerge is two children who were made one, and can be parted again.
type RecordedMerge struct {
	ID           uuid.UUID  `json:"id"`
	TournamentID *uuid.UUID `json:"tournament_id,omitempty" doc:"On whose roster it was made, if on one."`
	ChildID      uuid.UUID  `json:"child_id" doc:"The child who was kept."`
	Name         string     `json:"name" example:"Ada Lindqvist"`
	MergedName   string     `json:"merged_name" example:"Ada Lindquist" doc:"Empty if nothing of that child is left."`
	CreatedAt    time.Time  `json:"created_at"`
}

// Merges lists those made on a roster, newest first.
func (s *Service) Merges(ctx context.Context, caller access.Caller, id uuid.UUID) (merges []RecordedMerge, err error) {
	err = s.db.Read(ctx, func(q *store.Queries) error {
		if _, err := byID(id).authorize(ctx, q, caller); err != nil {
			return err
		}
		merges, err = viewMerges(ctx, q, caller, store.MergesParams{TournamentID: &id})
		return err
	})
	return merges, err
}

func viewMerges(ctx context.Context, q *store.Queries, caller access.Caller, which store.MergesParams) ([]RecordedMerge, error) {
	merges, err := readMerges(ctx, q, caller, which)
	views := make([]RecordedMerge, len(merges))
	for i, m := range merges {
		views[i] = RecordedMerge{ID: m.ID, TournamentID: m.TournamentID, ChildID: m.KeptChildID, CreatedAt: m.CreatedAt}
		if was := cmp.Or(append([]*mergedRows{m.Rows}, m.Elsewhere...)...); was != nil {
			views[i].Name, views[i].MergedName = was.Kept.Name, was.Double.Name
			continue
		}
		rows, err := rowsOfChildren(ctx, q, caller, m.KeptChildID)
		if err != nil {
			return nil, err
		}
		wasDouble := map[uuid.UUID]bool{}
		for _, c := range m.Identities {
			wasDouble[c.PlayerID] = c.From.ChildID != m.KeptChildID
		}
		for _, row := range slices.Backward(rows) {
			if wasDouble[row.Player.ID] {
				views[i].MergedName = row.Player.Name
			} else {
				views[i].Name = row.Player.Name
			}
		}
	}
	return views, err
}

// TakeBackMerge parts two children again.
func (s *Service) TakeBackMerge(ctx context.Context, caller access.Caller, id uuid.UUID) (Reseating, error) {
	if err := caller.NeedAccount(); err != nil {
		return Reseating{}, err
	}
	m, err := readMerge(ctx, s.db.Queries(), caller, id)
	if err != nil {
		return Reseating{}, err
	}
	if m.TournamentID != nil {
		return command(ctx, s, caller, byID(*m.TournamentID).acrossTournaments(caller), func(d *day) (Reseating, error) { return d.takeBackMerge(ctx, id) })
	}
	var tournaments []uuid.UUID
	err = s.db.Write(ctx, func(q *store.Queries) error {
		_, tournaments, err = merger{q, caller, s.now()}.partEverywhere(ctx, id, uuid.Nil)
		return store.RollBackIf(CareOf(ctx).DryRun, err)
	})
	if err == nil {
		s.publish(tournaments)
	}
	return store.DryRunReply(noReseating(), err)
}

// partEverywhere takes back all of a merge that is outside the two rows of one roster, and
// forgets it. It returns the tournaments that it reached, apart from the one in hand.
func (m merger) partEverywhere(ctx context.Context, id, inHand uuid.UUID) (merge storedMerge, others []uuid.UUID, err error) {
	q, caller := m.q, m.caller
	if err := lockIdentities(ctx, q); err != nil {
		return merge, nil, err
	}
	if merge, err = readMerge(ctx, q, caller, id); err != nil {
		return merge, nil, err
	}
	related, err := readMerges(ctx, q, caller, store.MergesParams{KeptChildID: &merge.KeptChildID, MergedChildID: &merge.KeptChildID})
	if err != nil {
		return merge, nil, err
	}
	if slices.ContainsFunc(related, func(later storedMerge) bool {
		return later.Seq > merge.Seq && (later.MergedChildID == merge.KeptChildID || merge.tookRows() && later.tookRows())
	}) {
		return merge, nil, problem.CannotJoin.Errorf("This child has been merged again since. Take the later merge back first.")
	}
	if _, others, err = lockRowsOfChildren(ctx, q, caller, merge.KeptChildID); err != nil {
		return merge, nil, err
	}
	others = onlyIn(others, []uuid.UUID{inHand})
	back := make([]identityChange, len(merge.Identities))
	for i, c := range merge.Identities {
		back[i] = identityChange{c.PlayerID, c.To, c.From}
	}
	if err := changeIdentities(ctx, q, back, others); err != nil {
		return merge, nil, err
	}
	for _, was := range merge.Elsewhere {
		if !slices.Contains(others, *was.Kept.TournamentID) {
			continue
		}
		d, err := m.day(ctx, *was.Kept.TournamentID)
		if err != nil {
			return merge, nil, err
		}
		if d.row.FinishedAt != nil || d.byID[was.Kept.ID] == nil {
			continue // the day was played by one child, and stays so
		}
		if _, err := d.partRows(ctx, was); err != nil {
			return merge, nil, err
		}
		if err := d.noteForTheRoom(ctx); err != nil {
			return merge, nil, err
		}
	}
	if err := q.DeleteMerge(ctx, id); err != nil {
		return merge, nil, fmt.Errorf("forgetting the merge: %w", err)
	}
	return merge, others, nil
}

func (d *day) takeBackMerge(ctx context.Context, id uuid.UUID) (none Reseating, err error) {
	// Undo brings the very games back, but cannot once play has built on the merge.
	change, back, err := d.latestChange(ctx)
	if err == nil && change.ID == id {
		if err = d.checkWayBack(ctx, back); err == nil {
			undone, err := d.undo(ctx, Undo{})
			return undone.Reseating, err
		}
	}
	if _, refusal := problem.From(err); err != nil && !refusal {
		return none, err
	}
	m, others, err := merger{d.q, d.caller, d.now}.partEverywhere(ctx, id, d.row.ID)
	if d.alsoChanged = others; err != nil {
		return none, err
	}
	if err := d.noteIdentities(ctx, m.Identities); err != nil {
		return none, err
	}
	switch {
	case m.Rows == nil:
		return noReseating(), d.audit(ctx, access.Act{Action: mergeTakenBack})
	case d.row.FinishedAt != nil:
		return none, problem.TournamentFinished.Errorf("The tournament is finished, and parting these two could move a ribbon. Reopen it first.")
	}
	return d.partRows(ctx, m.Rows)
}

const mergeTakenBack = "merge_taken_back"

// partRows puts the double back on a roster that has changed since the merge.
func (d *day) partRows(ctx context.Context, was *mergedRows) (none Reseating, err error) {
	for _, step := range []func(context.Context, *mergedRows) error{d.giveBackRows, d.giveBackSeats, d.giveBackResults} {
		if err := step(ctx, was); err != nil {
			return none, err
		}
	}
	if err := d.audit(ctx, access.Act{Action: mergeTakenBack, Players: []uuid.UUID{was.Kept.ID, was.Double.ID}}); err != nil {
		return none, err
	}
	return d.reseatForGood(ctx)
}

func (d *day) giveBackRows(ctx context.Context, was *mergedRows) (err error) {
	kept, double := d.byID[was.Kept.ID], was.Double
	if kept == nil {
		return problem.CannotJoin.Errorf("%s has been taken off the roster since. Add the two children again.", was.Kept.Name)
	}
	before := was.Kept
	if before.SchoolID, err = d.school(ctx, was.KeptSchool); err != nil {
		return err
	}
	revertUnchanged(kept, was.Merged, before)
	if before.Family == "" && FamilyKey(d.row.Salt, kept.Family) == was.Merged.Family {
		kept.Family = ""
	}
	if err := d.savePlayer(ctx, kept); err != nil {
		return err
	}
	if double.SchoolID, err = d.school(ctx, was.DoubleSchool); err != nil {
		return err
	}
	if d.division(*double.DivisionID) == nil && d.assign(ctx, &double) != nil {
		d.assignTo(&double, *kept.DivisionID)
	}
	if double.FixedTable != nil && slices.ContainsFunc(d.players, func(p *store.Player) bool { return keepsTable(p) && *p.FixedTable == *double.FixedTable }) {
		double.FixedTable = nil
	}
	return d.addPlayers(ctx, &double)
}

// revertUnchanged puts back each field that is still as the merge left it, so that later edits stand.
func revertUnchanged(p *store.Player, merged, before store.Player) {
	now, then, earlier := reflect.ValueOf(p).Elem(), reflect.ValueOf(merged), reflect.ValueOf(before)
	for i := range now.NumField() {
		if reflect.DeepEqual(now.Field(i).Interface(), then.Field(i).Interface()) {
			now.Field(i).Set(earlier.Field(i))
		}
	}
}

func (d *day) giveBackResults(ctx context.Context, was *mergedRows) error {
	for _, result := range was.Results {
		if err := d.q.SaveEnrolment(ctx, result.ID, result.Choice, result.EnrolledID); err != nil {
			return fmt.Errorf("giving back a school's result: %w", err)
		}
	}
	for _, playoff := range was.Playoffs {
		if err := d.q.SavePlayoffOrder(ctx, playoff.ID, playoff.PlayerIDs); err != nil {
			return fmt.Errorf("giving back a play-off: %w", err)
		}
	}
	return nil
}

// emptyMergedSeats lets Undo bring back a merge's void games, in which one child may have two seats of a round.
func (d *day) emptyMergedSeats(ctx context.Context, back wayBack) error {
	if back.Merge == nil {
		return nil
	}
	m, err := readMerge(ctx, d.q, d.caller, *back.Merge)
	if err != nil {
		return err
	}
	for _, seat := range m.Rows.Seats {
		if err := d.giveSeat(ctx, seat.GameID, seat.Seat, uuid.Nil); err != nil {
			return err
		}
	}
	return nil
}

// undoMerge finishes undoing a merge, once the rows and the games are back.
func (d *day) undoMerge(ctx context.Context, back wayBack) error {
	if back.Merge == nil {
		return nil
	}
	m, others, err := merger{d.q, d.caller, d.now}.partEverywhere(ctx, *back.Merge, d.row.ID)
	if d.alsoChanged = others; err != nil {
		return err
	}
	for _, seat := range m.Rows.Seats {
		if err := d.giveSeat(ctx, seat.GameID, seat.Seat, seat.PlayerID); err != nil {
			return err
		}
	}
	if err := d.noteIdentities(ctx, m.Identities); err != nil {
		return err
	}
	if err := d.forgetSeatingsOf(ctx, m.Rows.Kept.ID); err != nil {
		return err
	}
	if err := d.giveBackResults(ctx, m.Rows); err != nil {
		return err
	}
	return d.loadRounds(ctx)
}
