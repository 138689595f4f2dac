package tournament

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// ErasedName stands where an erased child's name was.
const ErasedName = "Erased child"

// Erased is a child with nothing left to know them by, and what their going did to this tournament's seating.
type Erased struct {
	Player
	TournamentIDs []uuid.UUID `json:"tournament_ids" doc:"Every tournament that the child was erased from."`
	Reseating
}

// Erase removes all that identifies a child, here and in every tournament of the
// caller's that the child was copied or imported into, and in practice games.
// Scores stay, and the child leaves the rounds that are still to come.
func (s *Service) Erase(ctx context.Context, caller access.Caller, id uuid.UUID) (Erased, error) {
	return s.eraseFound(ctx, caller, func(q *store.Queries) (store.Player, error) {
		if _, err := ofPlayer(id).acrossTournaments(caller).authorize(ctx, q, caller); err != nil {
			return store.Player{}, err
		}
		named, err := q.Player(ctx, id)
		return named, access.Found("player", err)
	})
}

// EraseChild is Erase for a child who need not be on a roster.
func (s *Service) EraseChild(ctx context.Context, caller access.Caller, id uuid.UUID) error {
	if err := caller.NeedAccount(); err != nil {
		return err
	}
	_, err := s.eraseFound(ctx, caller, func(q *store.Queries) (store.Player, error) {
		if err := lockIdentities(ctx, q); err != nil {
			return store.Player{}, err
		}
		_, err := play.FindChild(ctx, q, caller, id)
		return store.Player{ChildID: id}, err
	})
	return err
}

// eraseFound erases the child whom find names, once it has called lockIdentities.
func (s *Service) eraseFound(ctx context.Context, caller access.Caller, find func(*store.Queries) (store.Player, error)) (erased Erased, err error) {
	err = s.db.Write(ctx, func(q *store.Queries) error {
		named, err := find(q)
		if err != nil {
			return err
		}
		ids, err := withMergedIDs(ctx, q, caller, named.ChildID)
		if err != nil {
			return err
		}
		// The child may be copied to another roster while we wait for a lock, from a tournament or from a practice game, so look again after.
		var seen []uuid.UUID
		for first := true; ; first = false {
			tournaments, err := tournamentsOfChildren(ctx, q, ids)
			if err != nil {
				return err
			}
			fresh := onlyIn(tournaments, seen)
			if len(fresh) == 0 && !first {
				break
			}
			for _, tournament := range fresh {
				seen = append(seen, tournament)
				if err := s.eraseIn(ctx, q, caller, tournament, ids, named.ID, &erased); err != nil && !problem.NotFound.Is(err) {
					return err
				}
			}
			if err := eraseOffRosters(ctx, q, caller, ids, erased.TournamentIDs, s.now()); err != nil {
				return err
			}
		}
		if erased.ID != named.ID {
			return access.NotFound("player")
		}
		return store.RollBackIf(CareOf(ctx).DryRun, nil)
	})
	if err == nil {
		s.publish(erased.TournamentIDs)
	}
	return store.DryRunReply(erased, err)
}

// eraseOffRosters removes a child's name from where it outlives a roster: the caller's practice games and races, those of the
// other organizers of these tournaments, who had it from the roster, and the changes and merges that could be taken back.
func eraseOffRosters(ctx context.Context, q *store.Queries, caller access.Caller, ids, tournaments []uuid.UUID, now time.Time) error {
	// A game that is being made for the child is either stored before this, and erased, or finds no such child.
	if err := play.LockChildren(ctx, q, ids...); err != nil {
		return err
	}
	admin := caller.Role == access.Admin
	for _, child := range ids {
		err := q.ErasePracticePlayers(ctx, store.ErasePracticePlayersParams{
			Name: ErasedName, ErasedAt: &now, ChildID: child, Admin: admin, OwnerID: caller.ID, Tournaments: tournaments,
		})
		if err != nil {
			return fmt.Errorf("erasing the child from practice games: %w", err)
		}
		if err := ForgetChangesOfChild(ctx, q, caller, child); err != nil {
			return err
		}
	}
	if err := q.DeleteMergesOfChildren(ctx, store.DeleteMergesOfChildrenParams{ChildIDs: ids, Admin: admin, AccountID: caller.ID, Tournaments: tournaments}); err != nil {
		return fmt.Errorf("forgetting the child's merges: %w", err)
	}
	return nil
}

// ForgetChangesOfChild leaves nothing to undo in the caller's tournaments where Undo could bring the child back.
func ForgetChangesOfChild(ctx context.Context, q *store.Queries, caller access.Caller, child uuid.UUID) error {
	if err := q.ForgetUndoStepsOfChild(ctx, child, caller.Role == access.Admin, caller.ID); err != nil {
		return fmt.Errorf("forgetting the changes that name the child: %w", err)
	}
	return nil
}

// eraseIn erases the child with these ids from one tournament. The reply is about the player who was named.
func (s *Service) eraseIn(ctx context.Context, q *store.Queries, caller access.Caller, tournament uuid.UUID, ids []uuid.UUID, named uuid.UUID, erased *Erased) error {
	if err := caller.Organize(ctx, q, tournament, "player"); err != nil {
		return err
	}
	d, err := s.lock(ctx, q, caller, tournament)
	if err != nil {
		return err
	}
	if d.byID[named] == nil {
		d.care = Care{UnderWay: true} // nobody was asked about this tournament's tables
	}
	for _, p := range d.players {
		if slices.Contains(ids, p.ChildID) && p.ErasedAt == nil {
			if err := d.erase(ctx, p); err != nil {
				return err
			}
		}
	}
	for _, child := range ids {
		if err := q.DeleteResultsOfChild(ctx, tournament, child); err != nil {
			return fmt.Errorf("removing the child from a school's results: %w", err)
		}
	}
	// The way back from a change may hold the child's name, or the family's.
	reseating, err := d.reseatForGood(ctx)
	if err != nil {
		return err
	}
	if p := d.byID[named]; p != nil {
		erased.Player, erased.Reseating = d.viewPlayer(p), reseating
	}
	erased.TournamentIDs = append(erased.TournamentIDs, tournament)
	return d.conclude(ctx)
}

// reseatForGood ends a change that Undo cannot take back, and so cannot go back past.
func (d *day) reseatForGood(ctx context.Context) (Reseating, error) {
	d.unrecorded = true
	if err := d.forgetChanges(ctx); err != nil {
		return Reseating{}, err
	}
	return d.reseat(ctx, reseatOptions{})
}

// withdrawErased takes a child who has rounds to come out of them, and out of the running for any ribbon.
// One who has played them all keeps the place, so that nobody else's ribbon moves.
func (d *day) withdrawErased(p *store.Player) {
	toCome := len(d.rounds) < d.row.RoundCount || slices.ContainsFunc(d.rounds, func(r *round) bool {
		at := r.spots()[p.ID]
		return r.number > d.lastStarted() || at.table != nil && at.table.Status != engine.StatusComplete
	})
	if d.row.FinishedAt == nil && seatable(p) && toCome {
		// A withdrawn child who has played still gets a participant's ribbon, and a guest gets none.
		p.Status, p.Guest = Withdrawn, p.Guest || d.lastStarted() > 0
	}
}

// withdrawAllErased comes before a new round is drawn. A child can be erased and still
// expected if rounds were added afterwards, or if the first release did the erasing.
func (d *day) withdrawAllErased(ctx context.Context) (err error) {
	found := false
	for _, p := range d.players {
		if p.ErasedAt != nil && seatable(p) {
			found = true
			d.withdrawErased(p)
			if err := d.savePlayer(ctx, p); err != nil {
				return err
			}
		}
	}
	if !found {
		return nil
	}
	if err := d.followRoster(ctx, reseatOptions{}); err != nil {
		return err
	}
	d.poolsBefore, err = d.pools()
	return err
}

func (d *day) erase(ctx context.Context, p *store.Player) error {
	// A family's label is often its surname, so the others keep only its key.
	if key := FamilyKey(d.row.Salt, p.Family); key != "" {
		for _, other := range d.players {
			if other.Family != key && FamilyKey(d.row.Salt, other.Family) == key {
				other.Family = key
				if err := d.savePlayer(ctx, other); err != nil {
					return err
				}
			}
		}
	}
	d.withdrawErased(p)
	*p = store.Player{
		ID: p.ID, TournamentID: p.TournamentID, Position: p.Position, ChildID: p.ChildID, DivisionID: p.DivisionID, PlacedByHand: true,
		Name: ErasedName, Status: p.Status, MissedRounds: p.MissedRounds, Guest: p.Guest, Hidden: true, ErasedAt: &d.now,
	}
	if err := d.savePlayer(ctx, p); err != nil {
		return err
	}
	return d.audit(ctx, access.Act{Action: "player_erased", Players: []uuid.UUID{p.ID}})
}
