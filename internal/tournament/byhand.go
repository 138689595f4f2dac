package tournament

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// Swap names two children who change places.
type Swap struct {
	PlayerIDs []uuid.UUID `json:"player_ids" minItems:"2" maxItems:"2" doc:"Two children of one pool. If they share a table, the other one starts."`
}

// Swap exchanges two children's places in one round. Later reseating leaves their tables as they are.
func (s *Service) Swap(ctx context.Context, caller access.Caller, id uuid.UUID, number int, in Swap) (ChangedRound, error) {
	return roundCommand(ctx, s, caller, id, number, func(d *day, r *round) (none ChangedRound, err error) {
		if len(in.PlayerIDs) != 2 {
			return none, problem.InvalidInput.Errorf("A swap needs two children.").About("player_ids")
		}
		p, err := d.commonPool(in.PlayerIDs, r)
		if err != nil {
			return none, err
		}
		a, b := in.PlayerIDs[0], in.PlayerIDs[1]
		spots := r.spots()
		if spots[a].table == nil && spots[b].table == nil && spots[a].bye == spots[b].bye {
			return none, problem.InvalidInput.Errorf("Neither %s has a table in round %d, so there is nothing to swap.", d.byID[a].Name+" nor "+d.byID[b].Name, number)
		}
		var e edit
		var changing []store.TablesRow
		for i, child := range in.PlayerIDs {
			switch at := spots[child]; {
			case at.bye:
				e.dropByes, e.addByes = append(e.dropByes, child), append(e.addByes, in.PlayerIDs[1-i])
			case at.table == nil || slices.Contains(e.void, at.table.ID):
			case hasEntries(at.table):
				return none, gameBegun(d.byID[child], at.table)
			default:
				seats := slices.Clone(at.table.Seats)
				exchange(seats, a, b)
				e.void, changing = append(e.void, at.table.ID), append(changing, *at.table)
				e.seat = append(e.seat, newTable{seats: seats, like: at.table.ID, pinned: true, number: at.table.Number})
			}
		}
		if err := d.needApart(e.seat...); err != nil {
			return none, err
		}
		if err := d.needNotUnderWay(changing...); err != nil {
			return none, err
		}
		earlier, err := d.earlierSeatings(ctx, p)
		if err != nil {
			return none, err
		}
		if err := d.applyReusing(ctx, r, e, earlier...); err != nil {
			return none, err
		}
		act := access.Act{Action: "players_swapped", Players: in.PlayerIDs, Round: &number}
		return d.finishRoundChange(ctx, r, act, reseatOptions{newPartners: in.PlayerIDs, keepThrough: number})
	})
}

func gameBegun(p *store.Player, table *store.TablesRow) error {
	return problem.GameBegun.Errorf("%s has begun the game at table %d. Void that game first if it should not count.", p.Name, table.Number).
		With(problem.Facts{GameIDs: []string{table.ID.String()}})
}

// commonPool checks that children can be seated together by hand, and returns their pool.
func (d *day) commonPool(ids []uuid.UUID, r *round) (*pool, error) {
	for i, id := range ids {
		p, err := d.child(id)
		switch {
		case err != nil:
			return nil, err
		case slices.Contains(ids[:i], id):
			return nil, problem.InvalidInput.Errorf("%s is named twice.", p.Name)
		case !attends(p, r.number):
			return nil, problem.InvalidInput.Errorf("%s is not playing round %d. Check the child in first.", p.Name, r.number)
		case poolOf(d.poolsBefore, id) != poolOf(d.poolsBefore, ids[0]):
			return nil, problem.InvalidInput.Errorf("%s are in divisions that are seated apart.", d.names([]uuid.UUID{ids[0], id}))
		}
	}
	return poolOf(d.poolsBefore, ids[0]), nil
}

// NewTable seats children who have no table in a round.
type NewTable struct {
	ID        *uuid.UUID  `json:"id,omitempty" doc:"The game's; makes a retry safe."`
	PlayerIDs []uuid.UUID `json:"player_ids" minItems:"1" maxItems:"3" doc:"In seat order. A child alone plays a stand-in."`
}

// ChangedGame is a game after a change by hand, with what that did to the seating.
type ChangedGame struct {
	play.Game
	Reseating
}

// AddTable makes a game for children who are waiting or have a bye. Created is false for a retry.
func (s *Service) AddTable(ctx context.Context, caller access.Caller, id uuid.UUID, number int, in NewTable) (game ChangedGame, created bool, err error) {
	game, err = roundCommand(ctx, s, caller, id, number, func(d *day, r *round) (none ChangedGame, err error) {
		if n := len(in.PlayerIDs); n < 1 || n > 3 {
			return none, problem.InvalidInput.Errorf("A table needs one to three children.").About("player_ids")
		}
		table := newTable{seats: slices.Clone(in.PlayerIDs), pinned: true}
		if table.id, err = access.ClaimID(ctx, d.q, in.ID); err != nil {
			return none, err
		}
		if earlier, err := d.log(ctx, table.id); err == nil {
			if !slices.Equal(earlier.Players(), in.PlayerIDs) || d.byID[in.PlayerIDs[0]] == nil || *earlier.Game.Round != number {
				return none, access.IDReused("game")
			}
			return d.changedGame(ctx, table.id, reseatOptions{})
		} else if !problem.NotFound.Is(err) {
			return none, err
		}
		p, err := d.commonPool(in.PlayerIDs, r)
		if err != nil {
			return none, err
		}
		spots := r.spots()
		for _, child := range in.PlayerIDs {
			if at := spots[child].table; at != nil {
				return none, problem.PlayerSeated.Errorf("%s is already at table %d in round %d.", d.byID[child].Name, at.Number, number)
			}
		}
		if table.rules = p.rulesJSON; len(table.seats) == 1 {
			table.seats = append(table.seats, uuid.Nil)
		}
		if err := d.needApart(table); err != nil {
			return none, err
		}
		if err := d.apply(ctx, r, edit{seat: []newTable{table}, dropByes: in.PlayerIDs}); err != nil {
			return none, err
		}
		if err := d.audit(ctx, access.Act{Action: "table_added", Players: in.PlayerIDs, Game: &table.id, Round: &number}); err != nil {
			return none, err
		}
		created = true
		return d.changedGame(ctx, table.id, reseatOptions{newPartners: in.PlayerIDs, keepThrough: number})
	})
	return game, created, err
}

func ofGame(caller access.Caller, id uuid.UUID, what string) subject {
	return subject{what: what, find: func(ctx context.Context, q *store.Queries) (*uuid.UUID, error) {
		row, err := q.Game(ctx, id)
		if err != nil || row.TournamentID == nil || !caller.AtTable(*row.TableNumber) {
			return nil, err
		}
		return row.TournamentID, nil
	}}
}

// VoidGame stops a game from counting, and keeps its log. In a round that has
// started, its children score 0 unless a table is added for them. In any other,
// they are seated again.
func (s *Service) VoidGame(ctx context.Context, caller access.Caller, id uuid.UUID) (ChangedGame, error) {
	return command(ctx, s, caller, ofGame(caller, id, "game"), func(d *day) (none ChangedGame, err error) {
		if err := d.needOpen(); err != nil {
			return none, err
		}
		log, err := d.log(ctx, id)
		if err != nil {
			return none, err
		}
		if log.Game.VoidedAt != nil {
			return d.changedGame(ctx, id, reseatOptions{})
		}
		number := *log.Game.Round
		if err := d.apply(ctx, d.rounds[number-1], edit{void: []uuid.UUID{id}}); err != nil {
			return none, err
		}
		act := access.Act{Action: "game_voided", Players: log.Players(), Game: &id, Round: &number, Changes: []access.Change{
			{Field: "table", From: strconv.Itoa(*log.Game.TableNumber)}, {Field: "totals", From: fmt.Sprint(log.Game.Totals)},
		}}
		if err := d.audit(ctx, act); err != nil {
			return none, err
		}
		var options reseatOptions
		if number > d.lastStarted() {
			options.newPartners = log.Players()
		}
		return d.changedGame(ctx, id, options)
	})
}

func (d *day) changedGame(ctx context.Context, id uuid.UUID, options reseatOptions) (changed ChangedGame, err error) {
	if changed.Reseating, err = d.reseat(ctx, options); err != nil {
		return changed, err
	}
	changed.Game, err = play.ViewGame(ctx, d.q, d.caller, id)
	return changed, err
}
