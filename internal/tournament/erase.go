package tournament

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// ErasedName stands where an erased child's name was.
const ErasedName = "Erased child"

// Erased is a child with nothing left to know them by.
type Erased struct {
	Player
	TournamentIDs []uuid.UUID `json:"tournament_ids" doc:"Every tournament that the child was erased from."`
}

// Erase removes all that identifies a child, here and in every tournament of the
// caller's that the child was copied or imported into, and in practice games.
// Seats and scores stay.
func (s *Service) Erase(ctx context.Context, caller access.Caller, id uuid.UUID) (erased Erased, err error) {
	err = s.db.Write(ctx, func(q *store.Queries) error {
		if _, err := ofPlayer(id).authorize(ctx, q, caller); err != nil {
			return err
		}
		named, err := q.Player(ctx, id)
		if err != nil {
			return access.Found("player", err)
		}
		// The tournaments are locked in the order of their ids, so two erasures
		// cannot deadlock. One may be copied while we wait, so look again after.
		var seen []uuid.UUID
		for more := true; more; {
			more = false
			tournaments, err := q.TournamentsOfChild(ctx, named.ChildID)
			if err != nil {
				return fmt.Errorf("finding the child's tournaments: %w", err)
			}
			for _, tournament := range tournaments {
				if slices.Contains(seen, tournament) {
					continue
				}
				seen, more = append(seen, tournament), true
				if err := s.eraseIn(ctx, q, caller, tournament, named, &erased); err != nil && !problem.NotFound.Is(err) {
					return err
				}
			}
		}
		if erased.ID != id {
			return access.NotFound("player")
		}
		return store.RollBackIf(CareOf(ctx).DryRun, EraseOffRosters(ctx, q, caller, named.ChildID, erased.TournamentIDs, s.now()))
	})
	if err == nil {
		for _, tournament := range erased.TournamentIDs {
			s.hub.Publish(tournament)
		}
	}
	return store.DryRunReply(erased, err)
}

// EraseOffRosters removes a child's name from where it outlives a roster: the caller's practice games, those
// of the other organizers of these tournaments, who had it from the roster, and the changes that Undo could take back.
func EraseOffRosters(ctx context.Context, q *store.Queries, caller access.Caller, child uuid.UUID, tournaments []uuid.UUID, now time.Time) error {
	err := q.ErasePracticePlayers(ctx, store.ErasePracticePlayersParams{
		Name: ErasedName, ErasedAt: &now, ChildID: child, Admin: caller.Role == access.Admin, OwnerID: caller.ID, Tournaments: tournaments,
	})
	if err != nil {
		return fmt.Errorf("erasing the child from practice games: %w", err)
	}
	return ForgetChangesOfChild(ctx, q, caller, child)
}

// ForgetChangesOfChild leaves nothing to undo in the caller's tournaments where Undo could bring the child back.
func ForgetChangesOfChild(ctx context.Context, q *store.Queries, caller access.Caller, child uuid.UUID) error {
	if err := q.ForgetUndoStepsOfChild(ctx, child, caller.Role == access.Admin, caller.ID); err != nil {
		return fmt.Errorf("forgetting the changes that name the child: %w", err)
	}
	return nil
}

func (s *Service) eraseIn(ctx context.Context, q *store.Queries, caller access.Caller, tournament uuid.UUID, named store.Player, erased *Erased) error {
	if err := caller.Organize(ctx, q, tournament, "player"); err != nil {
		return err
	}
	d, err := s.lock(ctx, q, caller, tournament)
	if err != nil {
		return err
	}
	for _, p := range d.players {
		if p.ChildID != named.ChildID {
			continue
		}
		if p.ErasedAt == nil {
			if err := d.erase(ctx, p); err != nil {
				return err
			}
		}
		if p.ID == named.ID {
			erased.Player = d.viewPlayer(p)
		}
	}
	if err := q.DeleteResultsOfChild(ctx, tournament, named.ChildID); err != nil {
		return fmt.Errorf("removing the child from a school's results: %w", err)
	}
	// The way back from a change may hold the child's name, or the family's.
	if err := d.forgetChanges(ctx); err != nil {
		return err
	}
	erased.TournamentIDs = append(erased.TournamentIDs, tournament)
	return d.dropUnused(ctx)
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
	*p = store.Player{
		ID: p.ID, TournamentID: p.TournamentID, Position: p.Position, ChildID: p.ChildID, DivisionID: p.DivisionID, PlacedByHand: true,
		Name: ErasedName, Status: p.Status, MissedRounds: p.MissedRounds, Guest: p.Guest, Hidden: true, ErasedAt: &d.now,
	}
	if err := d.savePlayer(ctx, p); err != nil {
		return err
	}
	return d.audit(ctx, access.Act{Action: "player_erased", Players: []uuid.UUID{p.ID}})
}
