package tournament

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// Conflicts lists the games with held entries, oldest first, each shown both ways.
func (s *Service) Conflicts(ctx context.Context, caller access.Caller, id uuid.UUID, withResolved bool) ([]play.Conflict, error) {
	var rows []store.Conflict
	var logs []*play.Log
	err := s.db.Read(ctx, func(q *store.Queries) (err error) {
		if _, err := byID(id).authorize(ctx, q, caller); err != nil {
			return err
		}
		if rows, err = q.ConflictsOfTournament(ctx, id, withResolved); err != nil {
			return fmt.Errorf("listing conflicts: %w", err)
		}
		games, err := q.GamesInConflict(ctx, id, withResolved)
		if err != nil || len(games) == 0 {
			return access.Found("games", err)
		}
		logs, err = play.Load(ctx, q, games...)
		return err
	})
	if err != nil {
		return nil, err
	}
	ofGame, place := map[uuid.UUID][]store.Conflict{}, make(map[uuid.UUID]int, len(rows))
	for i, row := range rows {
		ofGame[row.GameID], place[row.ID] = append(ofGame[row.GameID], row), i
	}
	conflicts := make([]play.Conflict, len(rows))
	for _, log := range logs {
		views, err := log.ViewConflicts(ctx, ofGame[log.Game.ID])
		if err != nil {
			return nil, err
		}
		for _, view := range views {
			conflicts[place[view.ID]] = view
		}
	}
	return conflicts, nil
}

// Resolution picks a version of a game.
type Resolution struct {
	Keep    string     `json:"keep" enum:"recorded,held"`
	Confirm bool       `json:"confirm,omitempty" doc:"Restore a void game even though a game that replaced it has entries."`
	GameID  *uuid.UUID `json:"game_id,omitempty" doc:"With keep held, for an unknown game: the seated game that its entries belong to. They are entered there, seat for seat."`
	play.Guard
}

// Resolved is a settled conflict, with what restoring a void game did to the seating.
type Resolved struct {
	play.Conflict
	Displaced []Named `json:"displaced" doc:"Children who lost their game in this round to the restored one."`
	Reseating
}

// Named is a child in a reply about something else.
type Named struct {
	PlayerID uuid.UUID `json:"player_id"`
	Name     string    `json:"name" example:"Ben Okafor"`
}

// Resolve settles a conflict. The version that loses stays in the game's log.
func (s *Service) Resolve(ctx context.Context, caller access.Caller, id uuid.UUID, in Resolution) (Resolved, error) {
	if err := oneOf("keep", in.Keep, play.KeepRecorded, play.KeepHeld); err != nil {
		return Resolved{}, err
	}
	row, err := s.db.Queries().Conflict(ctx, id)
	if err != nil {
		return Resolved{}, access.Found("conflict", err)
	}
	if row.TournamentID == nil {
		return s.resolvePractice(ctx, caller, row, in)
	}
	return command(ctx, s, caller, ofGame(caller, row.GameID, "conflict"), func(d *day) (resolved Resolved, err error) {
		log, err := d.log(ctx, row.GameID)
		if err != nil {
			return resolved, err
		}
		resolved = Resolved{Displaced: []Named{}, Reseating: noReseating()}
		if row, err = openConflict(log, id, in); err != nil {
			return resolved, err
		}
		if row.Kept == nil {
			if row, err = d.resolve(ctx, log, row, in, &resolved); err != nil {
				return resolved, err
			}
		}
		resolved.Conflict, err = log.ViewConflict(ctx, row)
		return resolved, err
	})
}

// openConflict finds a conflict in a locked log. One already settled the same way is a retry, and comes back with Kept set.
func openConflict(log *play.Log, id uuid.UUID, in Resolution) (store.Conflict, error) {
	row := log.Conflicts[slices.IndexFunc(log.Conflicts, func(c store.Conflict) bool { return c.ID == id })]
	switch {
	case row.Kept != nil && *row.Kept != in.Keep:
		return row, problem.AlreadyResolved.Errorf("These two versions were settled by keeping the %s one. Correct the game's turns, or enter its totals, instead.", *row.Kept)
	case row.Kept == nil && in.Version != nil && *in.Version != log.Game.Version:
		return row, problem.StaleVersion.Errorf("The game has changed since version %d. Look at both versions again.", *in.Version)
	}
	return row, nil
}

func (d *day) resolve(ctx context.Context, log *play.Log, row store.Conflict, in Resolution, resolved *Resolved) (_ store.Conflict, err error) {
	before := fmt.Sprint(log.Game.Totals)
	if in.Keep == play.KeepHeld {
		if err := d.needOpen(); err != nil {
			return row, err
		}
		if in.GameID != nil {
			return d.resolveElsewhere(ctx, log, row, *in.GameID)
		}
		if log.Game.VoidedAt != nil {
			conflict, err := log.ViewConflict(ctx, row)
			if err != nil {
				return row, err
			}
			if resolved.Displaced, err = d.restore(ctx, log, in.Confirm, conflict.Held.Status != engine.StatusComplete); err != nil {
				return row, err
			}
		}
	}
	if row, err = log.Settle(ctx, d.q, d.caller, d.now, row, in.Keep); err != nil {
		return row, err
	}
	err = d.audit(ctx, access.Act{Action: "conflict_resolved", Players: log.Players(), Game: &row.GameID, Round: log.Game.Round, Changes: []access.Change{
		{Field: "keep", To: in.Keep}, {Field: "totals", From: before, To: fmt.Sprint(log.Game.Totals)},
	}})
	if err != nil {
		return row, err
	}
	if err := d.loadRounds(ctx); err != nil {
		return row, err
	}
	resolved.Reseating, err = d.reseat(ctx, reseatOptions{})
	return row, err
}

// resolveElsewhere keeps an unknown game's held entries in another game.
func (d *day) resolveElsewhere(ctx context.Context, log *play.Log, row store.Conflict, to uuid.UUID) (store.Conflict, error) {
	target, err := d.handOver(ctx, log, to)
	if err != nil {
		return row, err
	}
	row.Kept, row.ResolvedAt = new(play.KeepHeld), &d.now
	err = d.audit(ctx, access.Act{Action: "conflict_resolved", Players: target.Players(), Game: &to, Round: target.Game.Round, Changes: []access.Change{
		{Field: "keep", To: play.KeepHeld}, {Field: "totals", To: fmt.Sprint(target.Game.Totals)},
	}})
	if err != nil {
		return row, err
	}
	return row, d.loadRounds(ctx)
}

// resolvePractice settles a conflict in a game that has no tournament to lock.
func (s *Service) resolvePractice(ctx context.Context, caller access.Caller, row store.Conflict, in Resolution) (Resolved, error) {
	resolved := Resolved{Displaced: []Named{}, Reseating: noReseating()}
	err := s.db.Write(ctx, func(q *store.Queries) error {
		game, err := q.Game(ctx, row.GameID)
		if err != nil {
			return access.Found("conflict", err)
		}
		if err := caller.Score(ctx, q, game, "conflict"); err != nil {
			return err
		}
		if game, err = q.LockGame(ctx, row.GameID); err != nil {
			return access.Found("conflict", err)
		}
		log, err := play.LoadOne(ctx, q, game)
		if err != nil {
			return err
		}
		if row, err = openConflict(log, row.ID, in); err != nil {
			return err
		}
		if row.Kept == nil {
			if row, err = log.Settle(ctx, q, caller, s.now(), row, in.Keep); err != nil {
				return err
			}
		}
		resolved.Conflict, err = log.ViewConflict(ctx, row)
		return store.RollBackIf(CareOf(ctx).DryRun, err)
	})
	return store.DryRunReply(resolved, err)
}
