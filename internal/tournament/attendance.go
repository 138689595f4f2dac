package tournament

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// CheckIn names the children who have arrived.
type CheckIn struct {
	PlayerIDs []uuid.UUID `json:"player_ids"`
}

// Attendance is the children whose status changed, with what that did to the seating.
type Attendance struct {
	Players []Player `json:"players"`
	Reseating
}

// CheckIn marks children as here.
func (s *Service) CheckIn(ctx context.Context, caller access.Caller, id uuid.UUID, in CheckIn) (Attendance, error) {
	return command(ctx, s, caller, byID(id).orPass(access.CheckIn).about(&few{ids: in.PlayerIDs, onlySeated: true}), func(d *day) (Attendance, error) {
		var arrived []*store.Player
		for _, id := range in.PlayerIDs {
			p, err := d.child(id)
			if err != nil {
				return Attendance{}, err
			}
			if err := d.mayCheckIn(p); err != nil {
				return Attendance{}, err
			}
			arrived = append(arrived, p)
		}
		return d.setStatus(ctx, arrived, CheckedIn, "players_checked_in")
	})
}

// MarkAbsent closes check-in: every child who is registered and did not check in becomes absent.
// A child whose game has an entry is plainly here, and is left alone.
func (s *Service) MarkAbsent(ctx context.Context, caller access.Caller, id uuid.UUID) (Attendance, error) {
	return command(ctx, s, caller, byID(id), func(d *day) (Attendance, error) {
		var missing []*store.Player
		anyoneHere, playing := false, d.playing()
		for _, p := range d.players {
			anyoneHere = anyoneHere || p.Status == CheckedIn
			if p.Status == Registered && !playing[p.ID] {
				missing = append(missing, p)
			}
		}
		if !anyoneHere && len(missing) > 0 {
			return Attendance{}, problem.NoPlayers.Errorf("Nobody has checked in, so this would mark every child absent. Check children in first.")
		}
		return d.setStatus(ctx, missing, Absent, "players_marked_absent")
	})
}

// playing is the children of the games that have entries.
func (d *day) playing() map[uuid.UUID]bool {
	var ids []uuid.UUID
	for _, r := range d.rounds {
		for _, table := range r.tables {
			for seat, id := range table.Seats {
				if hasEntries(&table) && !slices.Contains(table.DidNotPlay, seat+1) {
					ids = append(ids, id)
				}
			}
		}
	}
	return setOf(ids)
}

func (d *day) setStatus(ctx context.Context, players []*store.Player, status, action string) (Attendance, error) {
	if err := d.needOpen(); err != nil {
		return Attendance{}, err
	}
	act := access.Act{Action: action, Changes: []access.Change{{Field: "status", To: status}}}
	var changed []*store.Player
	for _, p := range players {
		if p.Status == status {
			continue
		}
		p.Status = status
		if err := d.savePlayer(ctx, p); err != nil {
			return Attendance{}, err
		}
		changed, act.Players = append(changed, p), append(act.Players, p.ID)
	}
	if len(changed) > 0 {
		if err := d.audit(ctx, act); err != nil {
			return Attendance{}, err
		}
	}
	reseating, err := d.reseat(ctx, reseatOptions{closesCheckIn: status == Absent})
	return Attendance{d.viewPlayers(changed), reseating}, err
}

// Substitution names the child who takes another's remaining seats.
type Substitution struct {
	PlayerID uuid.UUID `json:"player_id" doc:"The substitute, usually a reserve."`
}

// Substitute gives a child's remaining seats to another, who joins that division
// and is returned. The first becomes absent, and each keeps only their own points.
func (s *Service) Substitute(ctx context.Context, caller access.Caller, id uuid.UUID, in Substitution) (ChangedPlayer, error) {
	return playerCommand(ctx, s, caller, id, func(d *day, leaver *store.Player) (none ChangedPlayer, err error) {
		if err := d.needOpen(); err != nil {
			return none, err
		}
		substitute, err := d.child(in.PlayerID)
		if err != nil {
			return none, err
		}
		if substitute == leaver {
			return none, problem.InvalidInput.Errorf("A child cannot be their own substitute. Choose another child.").About("player_id")
		}
		if substitute.ErasedAt != nil {
			return none, problem.PlayerErased.Errorf("That child was erased, and cannot be a substitute.")
		}
		if leaver.Status != Withdrawn {
			leaver.Status = Absent
		}
		substitute.Status = CheckedIn
		d.assignTo(substitute, *leaver.DivisionID)
		for _, p := range []*store.Player{leaver, substitute} {
			if err := d.savePlayer(ctx, p); err != nil {
				return none, err
			}
		}
		act := access.Act{Action: "player_substituted", Players: []uuid.UUID{leaver.ID, substitute.ID}}
		return d.finishChange(ctx, substitute, act, reseatOptions{leaver: leaver.ID, substitute: substitute.ID})
	})
}
