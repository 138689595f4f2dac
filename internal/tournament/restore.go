package tournament

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/problem"
	"contig/internal/tournament/seating"
)

// Restoration asks for a void game to count again.
type Restoration struct {
	Confirm bool `json:"confirm,omitempty" doc:"Restore it even though a game that replaced it has entries."`
}

// RestoredGame is a game that counts again, with what that did to the seating.
type RestoredGame struct {
	ChangedGame
	Displaced []Named `json:"displaced" doc:"Children who lost their game in this round to the restored one."`
}

// RestoreGame makes a void game count again, because it was played after all. So its round has started.
func (s *Service) RestoreGame(ctx context.Context, caller access.Caller, id uuid.UUID, in Restoration) (RestoredGame, error) {
	return command(ctx, s, caller, ofGame(caller, id, "game"), func(d *day) (restored RestoredGame, err error) {
		if err := d.needOpen(); err != nil {
			return restored, err
		}
		log, err := d.log(ctx, id)
		if err != nil {
			return restored, err
		}
		if restored.Displaced = []Named{}; log.Game.VoidedAt != nil {
			if err := d.audit(ctx, access.Act{Action: "game_restored", Players: log.Players(), Game: &id, Round: log.Game.Round}); err != nil {
				return restored, err
			}
			if restored.Displaced, err = d.restore(ctx, log, in.Confirm, false); err != nil {
				return restored, err
			}
		}
		restored.ChangedGame, err = d.changedGame(ctx, id, reseatOptions{})
		return restored, err
	})
}

// restore makes a void game count again. The games that its children have had
// since are voided, and their partners there are returned. Nobody else loses a
// game, and later rounds stay as they are printed.
//
// If other children now have its table, it takes a free number. Only a game that
// a tablet is still scoring needs the table itself, and then the others move, if
// they have not begun.
func (d *day) restore(ctx context.Context, log *play.Log, confirmed, needsItsTable bool) ([]Named, error) {
	number, children := *log.Game.Round, log.Players()
	if play.IsUnknown(log.Game) && number > len(d.rounds) {
		return nil, problem.RoundUnseated.Errorf("This game belongs to round %d. Seat that round first. If its children sit as they did, its turns then count by themselves.", number)
	}
	if play.IsUnknown(log.Game) && len(children) == 0 {
		return nil, problem.InvalidInput.Errorf("This computer does not know who played this game. Choose the game that its turns belong to.").About("game_id")
	}
	if number > len(d.rounds) {
		return nil, problem.RoundUnseated.Errorf("This game belongs to round %d, which was unseated. Seat that round again, then restore the game.", number)
	}
	if len(children) == 0 {
		return nil, problem.InvalidInput.Errorf("This game's children are no longer on the roster, so it cannot be restored.")
	}
	r := d.rounds[number-1]
	if number > d.lastStarted() {
		if err := d.setStart(ctx, r, &d.now); err != nil {
			return nil, err
		}
	}
	var replacing []store.TablesRow
	var displacedIDs []uuid.UUID
	var strangers *store.TablesRow
	for _, table := range r.tables {
		seated := seating.ChildrenAt(table.Seats)
		if others := onlyIn(seated, children); len(others) < len(seated) {
			replacing, displacedIDs = append(replacing, table), append(displacedIDs, others...)
		} else if table.Number == *log.Game.TableNumber {
			strangers = &table
		}
	}
	if begun := slices.DeleteFunc(slices.Clone(replacing), func(t store.TablesRow) bool { return !hasEntries(&t) }); len(begun) > 0 && !confirmed {
		return nil, problem.ConfirmationNeeded.Errorf("Restoring this game voids the play already entered at %s, so it must be confirmed.", tablesInWords(begun)).
			With(problem.Facts{GameIDs: idStrings(gamesOnlyIn(begun, nil)), PlayerIDs: idStrings(displacedIDs)})
	}
	if err := d.needNotUnderWay(replacing...); err != nil {
		return nil, err
	}

	e := edit{void: gamesOnlyIn(replacing, nil), dropByes: children}
	var moving edit
	if strangers != nil && needsItsTable && !hasEntries(strangers) && !d.assumedBegun(strangers) {
		e.void, moving.seat = append(e.void, strangers.ID), []newTable{{seats: strangers.Seats, like: strangers.ID, pinned: strangers.Pinned}}
		strangers = nil
	}
	if err := d.apply(ctx, r, e); err != nil {
		return nil, err
	}
	if strangers != nil {
		table, err := d.freeTable(r, children)
		if err != nil {
			return nil, err
		}
		log.Game.TableNumber = &table
	}
	if err := d.restoreGames(ctx, earlierGame{ID: log.Game.ID, Table: *log.Game.TableNumber, Pinned: log.Game.Pinned}); err != nil {
		return nil, err
	}
	log.Game.VoidedAt = nil
	log.Game.Version++
	if err := d.loadRounds(ctx); err != nil {
		return nil, err
	}
	if err := d.apply(ctx, r, moving); err != nil {
		return nil, err
	}

	displaced := []Named{}
	for _, id := range displacedIDs {
		displaced = append(displaced, Named{id, d.byID[id].Name})
	}
	for _, p := range d.poolsBefore {
		waiting := p.waitingIn(r, r.spots())
		if err := d.giveBackPlaces(ctx, p, r, onlyIn(waiting, onlyIn(waiting, displacedIDs)), true); err != nil {
			return nil, err
		}
	}
	return displaced, nil
}

// freeTable numbers a restored game that has lost its table. The game has been played
// and must count, so if its room is full, it takes the first free number past every room.
func (d *day) freeTable(r *round, children []uuid.UUID) (int, error) {
	floor, err := d.floor()
	if err != nil {
		return 0, err
	}
	game := []newTable{{seats: children}}
	short := floor.number(game, r.tables, d.found.round(r.number).spots())
	if len(short) == 0 {
		return game[0].number, nil
	}
	last := r.tables[len(r.tables)-1].Number
	for _, room := range d.row.Rooms {
		last = max(last, room.LastTable)
	}
	if last >= access.MaxTable {
		return 0, short[0].refusal(r.number)
	}
	return last + 1, nil
}
