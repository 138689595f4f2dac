package tournament

import (
	"context"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// forCheckIn is all that a check-in pass may know of a child. The division tells two of one name apart.
func (p Player) forCheckIn() Player {
	return Player{
		ID: p.ID, TournamentID: p.TournamentID, Name: p.Name, Namesake: p.Namesake, DivisionID: p.DivisionID, Division: p.Division,
		Status: p.Status, MissedRounds: []int{}, Erased: p.Erased,
	}
}

// mayCheckIn keeps a check-in pass from deciding what is the organizer's to decide.
func (d *day) mayCheckIn(p *store.Player) error {
	switch {
	case d.caller.Role != access.CheckIn || seatable(p):
		return nil
	case p.Status != Absent:
		return problem.NotAllowed.Errorf("%s is not down to play today. Send the child to the organizer's desk.", p.Name)
	case d.lastStarted() > 0:
		return problem.NotAllowed.Errorf("Play has begun, and %s has no seat. Send the child to the organizer's desk.", p.Name)
	}
	return nil
}

// TakeBackCheckIn makes a child who was checked in by mistake expected again. Both are seated, so nobody moves.
func (s *Service) TakeBackCheckIn(ctx context.Context, caller access.Caller, id uuid.UUID) error {
	_, err := command(ctx, s, caller, ofPlayer(id).orPass(access.CheckIn).about(&few{ids: []uuid.UUID{id}}), func(d *day) (Attendance, error) {
		var mistaken []*store.Player
		if p := d.byID[id]; p != nil && p.Status == CheckedIn {
			mistaken = append(mistaken, p)
		}
		return d.setStatus(ctx, mistaken, Registered, "check_in_taken_back")
	})
	return err
}
