package tournament

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// LatestChange is a change to the roster or the seating that can be taken back.
type LatestChange struct {
	ID          uuid.UUID   `json:"id"`
	Action      string      `json:"action" example:"player_changed" doc:"As in the audit trail."`
	PlayerIDs   []uuid.UUID `json:"player_ids" doc:"The children whom the request was about."`
	Round       *int        `json:"round" example:"2"`
	Description string      `json:"description" example:"Ada Lindqvist was marked absent."`
	CreatedAt   time.Time   `json:"created_at"`
}

// Undoable is what undo would take back.
type Undoable struct {
	Change *LatestChange `json:"change,omitempty" doc:"Left out if there is nothing to undo."`
	Depth  int           `json:"depth" example:"3" doc:"How many changes can be taken back, one after another."`
}

// Undo asks for the latest change to be taken back.
type Undo struct {
	ChangeID *uuid.UUID `json:"change_id,omitempty" doc:"Refuses the request unless this is the latest change, so that a retry or a second organizer cannot undo another."`
}

// Undone is a change that was taken back, with what that did to the seating.
type Undone struct {
	Undone LatestChange `json:"undone"`
	Reseating
}

// Undoable shows the change that Undo would take back.
func (s *Service) Undoable(ctx context.Context, caller access.Caller, id uuid.UUID) (Undoable, error) {
	return glance(ctx, s, caller, byID(id), func(d *day) (reply Undoable, err error) {
		change, _, err := d.latestChange(ctx)
		if problem.NothingToUndo.Is(err) {
			return reply, nil
		} else if err != nil {
			return reply, err
		}
		reply.Change = &change
		reply.Depth, err = d.q.CountUndoSteps(ctx, id)
		return reply, err
	})
}

// Undo takes back the latest change to the roster or the seating.
func (s *Service) Undo(ctx context.Context, caller access.Caller, id uuid.UUID, in Undo) (Undone, error) {
	of := byID(id)
	if step, err := s.db.Queries().LatestUndoStep(ctx, id); err == nil && step.Action == playersMerged {
		of = of.acrossTournaments(caller)
	}
	return command(ctx, s, caller, of, func(d *day) (Undone, error) { return d.undo(ctx, in) })
}

func (d *day) undo(ctx context.Context, in Undo) (none Undone, err error) {
	if err := d.needOpen(); err != nil {
		return none, err
	}
	change, back, err := d.latestChange(ctx)
	if in.ChangeID != nil && *in.ChangeID != change.ID && (err == nil || problem.NothingToUndo.Is(err)) {
		return none, problem.StaleVersion.Errorf("That change is not the latest one. It has been undone already, or another came after it.")
	} else if err != nil {
		return none, err
	}
	d.unrecorded = true
	for _, step := range []func(context.Context, wayBack) error{
		d.checkWayBack, d.putSettingsBack, d.putRosterBack, d.emptyMergedSeats, d.putRoundsBack, d.undoMerge, d.dropAdded,
	} {
		if err := step(ctx, back); err != nil {
			return none, err
		}
	}
	if err := d.keepToFloor(ctx, d.lastStarted()); err != nil {
		return none, err
	}
	if err := d.q.DeleteUndoStep(ctx, d.row.ID, change.ID); err != nil {
		return none, fmt.Errorf("forgetting the change: %w", err)
	}
	act := access.Act{Action: "change_undone", Players: change.PlayerIDs, Round: change.Round, Changes: []access.Change{{Field: "action", From: change.Action}}}
	if err := d.audit(ctx, act); err != nil {
		return none, err
	}
	reseating, err := d.report(ctx)
	return Undone{change, reseating}, err
}

func (d *day) latestChange(ctx context.Context) (change LatestChange, back wayBack, err error) {
	step, err := d.q.LatestUndoStep(ctx, d.row.ID)
	if store.IsMissing(err) {
		return change, back, problem.NothingToUndo.Errorf("There is no change to the roster or the seating to take back.")
	}
	if err == nil {
		err = json.Unmarshal(step.WayBack, &back)
	}
	if err == nil {
		err = d.needPlayers(ctx, step.PlayerIDs)
	}
	if err != nil {
		return change, back, fmt.Errorf("reading the latest change: %w", err)
	}
	return LatestChange{
		ID: step.ID, Action: step.Action, PlayerIDs: step.PlayerIDs, Round: step.Round, Description: d.describe(step, back), CreatedAt: step.CreatedAt,
	}, back, nil
}

// checkWayBack refuses to take back a change that play has built on.
func (d *day) checkWayBack(ctx context.Context, back wayBack) error {
	var going []store.TablesRow
	for _, r := range back.Rounds {
		made := setOf(r.Made)
		going = append(going, slices.DeleteFunc(slices.Clone(d.found.round(r.Number).tables), func(t store.TablesRow) bool { return !made[t.ID] })...)
	}
	if begun := slices.DeleteFunc(slices.Clone(going), func(t store.TablesRow) bool { return !hasEntries(&t) }); len(begun) > 0 {
		return problem.GameBegun.Errorf("Play has been entered at %s, so this change cannot be undone.", tablesInWords(begun)).
			With(problem.Facts{GameIDs: idStrings(gamesOnlyIn(begun, nil))})
	}
	played, err := d.q.GamesWithPlayOf(ctx, back.AddedPlayers)
	if err != nil {
		return fmt.Errorf("reading the added children's games: %w", err)
	}
	if len(played) > 0 {
		return problem.GameBegun.Errorf("Play has come in for a child whom this change added, so it cannot be undone.").With(problem.Facts{GameIDs: idStrings(played)})
	}
	if back.RoundsSeated < d.lastStarted() {
		return problem.RoundStarted.Errorf("Round %d has started, so its seating cannot be undone.", d.lastStarted())
	}
	return d.needNotUnderWay(going...)
}

func (d *day) putSettingsBack(ctx context.Context, back wayBack) error {
	if len(back.Settings) > 0 {
		row, err := withFields(d.row, back.Settings)
		if err != nil {
			return err
		}
		row.Version = d.row.Version + 1 // a version only rises, so a form that was read before this is stale
		// Times are set without being recorded, so there may now be one for a round that goes.
		row.RoundTimes = row.RoundTimes[:min(len(row.RoundTimes), row.RoundCount)]
		d.row = row
		if err := d.save(ctx); err != nil {
			return err
		}
	}
	if back.RoundsSeated > d.row.RoundCount {
		return problem.RoundOutOfOrder.Errorf("The tournament no longer has a round %d. Add the round again in Settings first.", back.RoundsSeated)
	}
	if back.Divisions == nil {
		return nil
	}
	later := d.divisions
	d.divisions = *back.Divisions
	for _, division := range later {
		if d.division(division.ID) == nil {
			if err := d.q.DeleteDivision(ctx, division.ID); err != nil {
				return fmt.Errorf("deleting a division: %w", err)
			}
		}
	}
	return d.saveDivisions(ctx)
}

// withFields lays fields that changedFields gave over a copy of a row.
func withFields(row store.Tournament, fields map[string]json.RawMessage) (changed store.Tournament, err error) {
	for _, layer := range []any{row, fields} {
		text, err := json.Marshal(layer)
		if err == nil {
			err = json.Unmarshal(text, &changed)
		}
		if err != nil {
			return row, fmt.Errorf("putting settings back: %w", err)
		}
	}
	return changed, nil
}

func (d *day) putRosterBack(ctx context.Context, back wayBack) error {
	for _, school := range back.Schools {
		if _, ok := d.schools[school.ID]; !ok {
			if err := d.q.CreateSchool(ctx, store.CreateSchoolParams(school)); err != nil {
				return fmt.Errorf("putting a school back: %w", err)
			}
		}
	}
	var removed []store.CreatePlayersParams
	for _, was := range back.Players {
		p := d.byID[was.ID]
		if p == nil {
			removed, d.players, d.byID[was.ID] = append(removed, store.CreatePlayersParams(was)), append(d.players, &was), &was
			continue
		}
		*p = was
		if err := d.savePlayer(ctx, p); err != nil {
			return err
		}
	}
	// The added children leave the day now, since their division may have gone, and the database once their seats are empty.
	added := setOf(back.AddedPlayers)
	d.players = slices.DeleteFunc(d.players, func(p *store.Player) bool { return added[p.ID] })
	slices.SortFunc(d.players, func(a, b *store.Player) int { return a.Position - b.Position })
	if _, err := d.q.CreatePlayers(ctx, removed); store.IsDuplicate(err, "players_pkey") {
		return access.IDReused("player")
	} else if err != nil {
		return fmt.Errorf("putting children back: %w", err)
	}
	return nil
}

func (d *day) putRoundsBack(ctx context.Context, back wayBack) error {
	for len(d.rounds) < back.RoundsSeated {
		d.rounds = append(d.rounds, &round{number: len(d.rounds) + 1})
		if err := d.setStart(ctx, d.rounds[len(d.rounds)-1], nil); err != nil {
			return err
		}
	}
	for _, was := range back.Rounds {
		r := d.rounds[was.Number-1]
		if err := d.apply(ctx, r, edit{void: was.Made, dropByes: was.AddedByes, addByes: was.DroppedByes, asIs: true}); err != nil {
			return err
		}
		if err := d.restoreGames(ctx, was.Voided...); err != nil {
			return err
		}
		if was.StartChanged {
			if err := d.setStart(ctx, r, was.StartedAt); err != nil {
				return err
			}
		}
	}
	for len(d.rounds) > back.RoundsSeated {
		if err := d.dropLastRound(ctx); err != nil {
			return err
		}
	}
	for game, seq := range back.Left {
		if err := d.takeBackLeaving(ctx, game, seq); err != nil {
			return err
		}
	}
	return d.loadRounds(ctx)
}

// takeBackLeaving lets a game go on that a child's leaving stopped, unless its table has entered more since.
func (d *day) takeBackLeaving(ctx context.Context, game uuid.UUID, seq int) error {
	log, err := d.log(ctx, game)
	if err != nil || log.Game.Tip != seq {
		return err
	}
	return log.TakeBack(ctx, d.q, d.caller, d.now)
}

// dropAdded removes the children whom the change added. Their games stay as
// void ones with an empty seat, so that no sheet's number is ever used again.
func (d *day) dropAdded(ctx context.Context, back wayBack) error {
	if err := d.q.VacateVoidSeats(ctx, back.AddedPlayers); err != nil {
		return fmt.Errorf("emptying the added children's seats: %w", err)
	}
	if err := d.deletePlayers(ctx, back.AddedPlayers...); err != nil {
		return err
	}
	return d.dropUnused(ctx)
}
