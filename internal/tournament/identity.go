package tournament

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// A child's identity is the child_id that their player rows share: one row for each
// roster, practice game and race. Merging two identities rewrites that id, and
// so changes no seat, score or stored standing.

// The kinds of store.WhereChildrenAreRow that are told apart here.
const (
	onRoster   = "roster"
	atPractice = "practice"
	inRace     = "race"
)

var identitiesLock = uuid.MustParse("6d657267-6573-4000-8000-000000000000")

// lockIdentities lets one erasure or merge run at a time. They alone lock several
// tournaments, so with this taken first, the order of those locks does not matter.
func lockIdentities(ctx context.Context, q *store.Queries) error {
	if err := q.LockAlone(ctx, identitiesLock); err != nil {
		return fmt.Errorf("waiting for other merges and erasures: %w", err)
	}
	return nil
}

// acrossTournaments makes a command call lockIdentities, once the caller is allowed and before it locks its own tournament.
func (s subject) acrossTournaments(caller access.Caller) subject {
	return subject{what: s.what, find: func(ctx context.Context, q *store.Queries) (*uuid.UUID, error) {
		id, err := s.authorize(ctx, q, caller)
		if err != nil {
			return nil, err
		}
		return &id, lockIdentities(ctx, q)
	}}
}

func (s *Service) publish(tournaments []uuid.UUID) {
	for _, id := range tournaments {
		s.hub.Publish(id)
	}
}

func tournamentsOfChildren(ctx context.Context, q *store.Queries, ids []uuid.UUID) (all []uuid.UUID, err error) {
	for _, id := range ids {
		own, err := q.TournamentsOfChild(ctx, id)
		if err != nil {
			return nil, fmt.Errorf("finding the child's tournaments: %w", err)
		}
		all = append(all, onlyIn(own, all)...)
	}
	return all, nil
}

func rowsOfChildren(ctx context.Context, q *store.Queries, caller access.Caller, ids ...uuid.UUID) ([]store.WhereChildrenAreRow, error) {
	rows, err := q.WhereChildrenAre(ctx, caller.Role == access.Admin, caller.ID, ids)
	if err != nil {
		return nil, fmt.Errorf("reading where the children are known: %w", err)
	}
	return rows, nil
}

// lockRowsOfChildren returns the rows that the caller may change, newest first, once nobody else can change or copy them.
func lockRowsOfChildren(ctx context.Context, q *store.Queries, caller access.Caller, ids ...uuid.UUID) (rows []store.WhereChildrenAreRow, locked []uuid.UUID, err error) {
	if err := lockIdentities(ctx, q); err != nil {
		return nil, nil, err
	}
	for more := true; more; {
		if rows, err = rowsOfChildren(ctx, q, caller, ids...); err != nil {
			return nil, nil, err
		}
		more = false
		for _, row := range rows {
			if id := row.TournamentID; id != nil && !slices.Contains(locked, *id) {
				if err := lockTournament(ctx, q, *id); err != nil {
					return nil, nil, err
				}
				locked, more = append(locked, *id), true
			}
		}
	}
	if err := play.LockChildren(ctx, q, ids...); err != nil {
		return nil, nil, err
	}
	rows, err = rowsOfChildren(ctx, q, caller, ids...)
	return rows, locked, err
}

// identity is all that a merge changes in a row that it leaves in its place.
type identity struct {
	ChildID      uuid.UUID `json:"child_id"`
	Hidden       bool      `json:"hidden,omitempty"`
	ExtraSeconds int       `json:"extra_seconds,omitempty"`
}

func identityOf(p store.Player) identity { return identity{p.ChildID, p.Hidden, p.ExtraSeconds} }

type identityChange struct {
	PlayerID uuid.UUID `json:"player_id"`
	From     identity  `json:"from"`
	To       identity  `json:"to"`
}

// mergeIdentities lists the changes that make the double's rows the kept child's. Each side's rows
// get the other's privacy and extra seconds, though a finished tournament keeps the seconds that were played with.
func mergeIdentities(rows []store.WhereChildrenAreRow, kept, double identity) (changes []identityChange) {
	for _, row := range rows {
		from, other := identityOf(row.Player), kept
		if from.ChildID == kept.ChildID {
			other = double
		}
		to := identity{kept.ChildID, from.Hidden, from.ExtraSeconds}
		if row.Kind != atPractice && row.Kind != inRace {
			if to.Hidden = to.Hidden || other.Hidden; !row.Finished {
				to.ExtraSeconds = max(to.ExtraSeconds, other.ExtraSeconds)
			}
		}
		if to != from {
			changes = append(changes, identityChange{row.Player.ID, from, to})
		}
	}
	return changes
}

// changeIdentities stores changes to rows of these tournaments. Undo there would put
// the earlier rows back, so it forgets any history that holds one of the children.
func changeIdentities(ctx context.Context, q *store.Queries, changes []identityChange, tournaments []uuid.UUID) error {
	var children []uuid.UUID
	for _, c := range changes {
		err := q.ChangeIdentity(ctx, store.ChangeIdentityParams{
			ID: c.PlayerID, FromChildID: c.From.ChildID, FromHidden: c.From.Hidden, FromExtraSeconds: c.From.ExtraSeconds,
			ToChildID: c.To.ChildID, ToHidden: c.To.Hidden, ToExtraSeconds: c.To.ExtraSeconds,
		})
		if err != nil {
			return fmt.Errorf("changing who a child is: %w", err)
		}
		children = append(children, c.From.ChildID)
	}
	if err := q.ForgetUndoStepsNaming(ctx, tournaments, children); err != nil {
		return fmt.Errorf("forgetting the changes that name the children: %w", err)
	}
	return nil
}

// noteIdentities brings the day up to date with changes that changeIdentities has stored. They are
// the merge's to take back, so the day takes itself to have found the rows so.
func (d *day) noteIdentities(ctx context.Context, changes []identityChange) error {
	for _, c := range changes {
		p := d.byID[c.PlayerID]
		if p == nil {
			continue
		}
		row, err := d.q.Player(ctx, p.ID)
		if err != nil {
			return fmt.Errorf("reading a merged child again: %w", err)
		}
		*p, d.found.players[p.ID], d.keysCurrent = row, row, false
	}
	return nil
}

// latestIdentity is a child as the latest list of children has them, since a practice game knows nothing of privacy.
func latestIdentity(rows []store.WhereChildrenAreRow, child uuid.UUID) identity {
	for _, row := range rows {
		if row.Player.ChildID == child && row.Kind != atPractice && row.Kind != inRace {
			return identityOf(row.Player)
		}
	}
	return identity{ChildID: child}
}

// MergedChild is the child who remains of two.
type MergedChild struct {
	play.KnownChild
	MergeID uuid.UUID `json:"merge_id" doc:"Names the merge, to take it back."`
}

// MergeChildren makes two children one in all of the caller's tournaments and practice games.
// A check that is not nil may refuse it, and runs once nothing can change either child.
func (s *Service) MergeChildren(ctx context.Context, caller access.Caller, id, into uuid.UUID, check func(*store.Queries) error) (merged MergedChild, err error) {
	if err := caller.NeedAccount(); err != nil {
		return merged, err
	}
	var tournaments []uuid.UUID
	err = s.db.Write(ctx, func(q *store.Queries) (err error) {
		var rows []store.WhereChildrenAreRow
		if rows, tournaments, err = lockRowsOfChildren(ctx, q, caller, id, into); err != nil {
			return err
		}
		for _, child := range []uuid.UUID{id, into} {
			if _, err := play.FindChild(ctx, q, caller, child); err != nil {
				return err
			}
		}
		if id == into {
			return sameChildTwice()
		}
		if check != nil {
			if err := check(q); err != nil {
				return err
			}
		}
		for _, pair := range sharedRosters(rows, into, id) {
			if pair[0].Seated {
				return problem.CannotJoin.Errorf("Both are on the roster of %s. Merge them there, where you can see what happens to their seats.", pair[0].KnownFrom).
					With(problem.Facts{PlayerIDs: idStrings([]uuid.UUID{pair[0].Player.ID, pair[1].Player.ID})})
			}
		}
		record, err := merger{q, caller, s.now()}.mergeEverywhere(ctx, rows, tournaments, latestIdentity(rows, into), latestIdentity(rows, id), uuid.Nil)
		if err != nil {
			return err
		}
		merged.MergeID = uuid.New()
		if err := record.store(ctx, q, store.AddMergeParams{ID: merged.MergeID, OwnerID: caller.ID, KeptChildID: into, MergedChildID: id, CreatedAt: s.now()}); err != nil {
			return err
		}
		merged.KnownChild, err = play.FindChild(ctx, q, caller, into)
		return err
	})
	if err == nil {
		s.publish(tournaments)
	}
	return merged, err
}

func sameChildTwice() error {
	return problem.CannotJoin.Errorf("That is the same child. Choose another to merge them with.")
}

// sharedRosters finds the unfinished rosters that have both children, and gives the kept child's row and the double's on each.
func sharedRosters(rows []store.WhereChildrenAreRow, kept, double uuid.UUID) (pairs [][2]store.WhereChildrenAreRow) {
	own := map[uuid.UUID]store.WhereChildrenAreRow{}
	for _, row := range rows {
		if row.Kind == onRoster && !row.Finished && row.Player.ChildID == kept && kept != double {
			own[*row.TournamentID] = row
		}
	}
	for _, row := range rows {
		if row.Kind != onRoster || row.Player.ChildID != double {
			continue
		}
		if other, ok := own[*row.TournamentID]; ok {
			pairs = append(pairs, [2]store.WhereChildrenAreRow{other, row})
			delete(own, *row.TournamentID)
		}
	}
	return pairs
}

// merger is a transaction that has called lockIdentities, and so may change any of the caller's tournaments.
type merger struct {
	q      *store.Queries
	caller access.Caller
	now    time.Time
}

func (m merger) day(ctx context.Context, id uuid.UUID) (*day, error) {
	d, err := lockDay(ctx, m.q, m.caller, id, func() time.Time { return m.now })
	if err == nil {
		d.care = Care{UnderWay: true} // nobody was asked about this tournament's tables
	}
	return d, err
}

// mergeEverywhere makes the locked rows of two children one child's, apart from a row that the caller has in hand. A roster
// with both and no seating, such as a season's, is left with one row. One that is seated keeps two, and offers them as a double.
func (m merger) mergeEverywhere(ctx context.Context, rows []store.WhereChildrenAreRow, tournaments []uuid.UUID, kept, double identity, inHand uuid.UUID) (record mergeRecord, err error) {
	for _, pair := range sharedRosters(rows, kept.ChildID, double.ChildID) {
		if pair[0].Seated || !slices.Contains(tournaments, *pair[0].TournamentID) {
			continue
		}
		d, err := m.day(ctx, *pair[0].TournamentID)
		if err != nil {
			return record, err
		}
		was, _, err := d.mergeRows(ctx, d.byID[pair[0].Player.ID], d.byID[pair[1].Player.ID], nil)
		if err != nil {
			return record, err
		}
		if err := d.forgetChanges(ctx); err != nil {
			return record, err
		}
		record.Elsewhere = append(record.Elsewhere, was)
	}
	if rows, err = rowsOfChildren(ctx, m.q, m.caller, kept.ChildID, double.ChildID); err != nil {
		return record, err
	}
	record.Identities = mergeIdentities(slices.DeleteFunc(rows, func(row store.WhereChildrenAreRow) bool { return row.Player.ID == inHand }), kept, double)
	return record, changeIdentities(ctx, m.q, record.Identities, tournaments)
}

// ChildDetails is all that tells a child from another of a like name.
type ChildDetails struct {
	ChildID uuid.UUID       `json:"child_id"`
	Known   []Appearance    `json:"known" doc:"Newest first."`
	Merges  []RecordedMerge `json:"merges" doc:"Those that kept this child, newest first."`
}

// Appearance is a child on one list of children, or under one name in the practice games of one link.
type Appearance struct {
	Kind         string     `json:"kind" enum:"roster,results,practice,race" example:"roster"`
	KnownFrom    string     `json:"known_from" example:"Spring Contig Day" doc:"The tournament, season or practice link. It may be empty."`
	TournamentID *uuid.UUID `json:"tournament_id,omitempty"`
	PlayerID     *uuid.UUID `json:"player_id,omitempty" doc:"On a roster."`
	Finished     bool       `json:"finished" example:"false"`
	Seated       bool       `json:"seated" example:"true" doc:"The tournament has a round seated."`
	Name         string     `json:"name" example:"Ada Lindqvist"`
	Grade        *int       `json:"grade" example:"4"`
	Age          *int       `json:"age" example:"9"`
	School       string     `json:"school" example:"Maple Co-op"`
	ExternalID   string     `json:"external_id" example:"1001"`
	Hidden       bool       `json:"hidden" example:"false"`
	ExtraSeconds int        `json:"extra_seconds" example:"0"`
	Games        int        `json:"games" example:"3" doc:"Those with turns or totals."`
	FirstDate    string     `json:"first_date" format:"date" example:"2027-03-13"`
	LastDate     string     `json:"last_date" format:"date" example:"2027-03-13"`
}

// Child shows where the caller knows a child from.
func (s *Service) Child(ctx context.Context, caller access.Caller, id uuid.UUID) (details ChildDetails, err error) {
	if err := caller.NeedAccount(); err != nil {
		return details, err
	}
	err = s.db.Read(ctx, func(q *store.Queries) error {
		rows, err := rowsOfChildren(ctx, q, caller, id)
		if err != nil {
			return err
		}
		if len(rows) == 0 {
			return access.NotFound("child")
		}
		details = ChildDetails{ChildID: id, Known: appearances(rows)}
		details.Merges, err = viewMerges(ctx, q, caller, store.MergesParams{KeptChildID: &id})
		return err
	})
	return details, err
}

func appearances(rows []store.WhereChildrenAreRow) (list []Appearance) {
	gathered := map[[3]string]int{}
	for _, row := range rows {
		p, date := row.Player, row.At.Format(time.DateOnly)
		key := [3]string{row.Kind, row.KnownFrom, p.Name}
		if i, ok := gathered[key]; ok && (row.Kind == atPractice || row.Kind == inRace) {
			list[i].Games, list[i].FirstDate = list[i].Games+len(row.GameIDs), date
			continue
		}
		one := Appearance{
			Kind: row.Kind, KnownFrom: row.KnownFrom, TournamentID: row.TournamentID, Finished: row.Finished, Seated: row.Seated, Name: p.Name, Grade: p.Grade, Age: p.Age,
			School: row.School, ExternalID: p.ExternalID, Hidden: p.Hidden, ExtraSeconds: p.ExtraSeconds, Games: len(row.GameIDs), FirstDate: date, LastDate: date,
		}
		if row.Kind == onRoster {
			one.PlayerID = &p.ID
		}
		gathered[key], list = len(list), append(list, one)
	}
	return list
}
