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
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// NewPlayer adds a child, who needs a grade, an age or a division.
type NewPlayer struct {
	ID    *uuid.UUID `json:"id,omitempty" doc:"Makes a retry safe."`
	Name  string     `json:"name"`
	IfNew bool       `json:"if_new,omitempty" doc:"Refuses with like_child if the name is, or is like, one on the roster."`
	PlayerFields
}

// PlayerPatch changes a child.
type PlayerPatch struct {
	Name *string `json:"name,omitempty"`
	PlayerFields
}

// ChangedPlayer is a child after a change, with what that did to the seating.
type ChangedPlayer struct {
	Player
	Reseating
}

// Players lists the roster, in the order that children were added.
func (s *Service) Players(ctx context.Context, caller access.Caller, id uuid.UUID) ([]Player, error) {
	return query(ctx, s, caller, byID(id).orPass(access.CheckIn), func(d *day) ([]Player, error) { return d.viewPlayers(d.players), nil })
}

// Player shows one child.
func (s *Service) Player(ctx context.Context, caller access.Caller, id uuid.UUID) (Player, error) {
	return query(ctx, s, caller, ofPlayer(id).about(&few{ids: []uuid.UUID{id}}), func(d *day) (Player, error) { return d.viewPlayer(d.byID[id]), nil })
}

// playerCommand is a command about one child.
func playerCommand[Reply any](ctx context.Context, s *Service, caller access.Caller, id uuid.UUID, work func(*day, *store.Player) (Reply, error)) (Reply, error) {
	return command(ctx, s, caller, ofPlayer(id), onPlayer(id, work))
}

// onPlayer hands work its child, who may have gone during the wait for the lock.
func onPlayer[Reply any](id uuid.UUID, work func(*day, *store.Player) (Reply, error)) func(*day) (Reply, error) {
	return func(d *day) (reply Reply, err error) {
		p, ok := d.byID[id]
		if !ok {
			return reply, access.NotFound("player")
		}
		return work(d, p)
	}
}

func blankPlayer(name string) *store.Player {
	return &store.Player{ID: uuid.New(), ChildID: uuid.New(), Name: name, Status: Registered, MissedRounds: []int{}}
}

// AddPlayer adds a child, and seats them in the rounds that allow it. Created is false for a retry.
func (s *Service) AddPlayer(ctx context.Context, caller access.Caller, id uuid.UUID, in NewPlayer) (player ChangedPlayer, created bool, err error) {
	player, err = command(ctx, s, caller, byID(id), func(d *day) (none ChangedPlayer, err error) {
		name, err := names.Required("name", in.Name)
		if err != nil {
			return none, err
		}
		p := blankPlayer(name)
		if p.ID, err = access.ClaimID(ctx, d.q, in.ID); err != nil {
			return none, err
		}
		if earlier, ok := d.byID[p.ID]; ok {
			if earlier.Name != name {
				return none, access.IDReused("player")
			}
			return ChangedPlayer{d.viewPlayer(earlier), noReseating()}, nil
		}
		if err := d.needOpen(); err != nil {
			return none, err
		}
		if in.IfNew {
			if err := d.needNewChild(name, in.PlayerFields); err != nil {
				return none, err
			}
		}
		if err := d.applyFields(ctx, p, in.PlayerFields); err != nil {
			return none, err
		}
		if err := d.addPlayers(ctx, p); err != nil {
			return none, err
		}
		created = true
		return d.finishChange(ctx, p, access.Act{Action: "player_added", Players: []uuid.UUID{p.ID}}, reseatOptions{})
	})
	return player, created, err
}

// UpdatePlayer changes a child, and reseats what that calls for. A game that a withdrawn child leaves ends with the points so far.
func (s *Service) UpdatePlayer(ctx context.Context, caller access.Caller, id uuid.UUID, in PlayerPatch) (ChangedPlayer, error) {
	return command(ctx, s, caller, ofPlayer(id).about(in.few(id)), onPlayer(id, func(d *day, p *store.Player) (none ChangedPlayer, err error) {
		before := *p
		changes, err := d.changePlayer(ctx, p, in)
		if err != nil {
			return none, err
		}
		if len(changes) == 0 {
			return ChangedPlayer{d.viewPlayer(p), noReseating()}, nil
		}
		var options reseatOptions
		if p.Status == Withdrawn && before.Status != Withdrawn {
			if options.unplayed, err = d.endGamesOf(ctx, p); err != nil {
				return none, err
			}
		}
		return d.finishChange(ctx, p, access.Act{Action: "player_changed", Players: []uuid.UUID{p.ID}, Changes: changes}, options)
	}))
}

// changePlayer stores a change to a child, and says which fields it changed.
func (d *day) changePlayer(ctx context.Context, p *store.Player, in PlayerPatch) (_ []access.Change, err error) {
	before := *p
	if in.Name != nil {
		if p.Name, err = names.Required("name", *in.Name); err != nil {
			return nil, err
		}
	}
	if err := d.applyFields(ctx, p, in.PlayerFields); err != nil {
		return nil, err
	}
	changes := playerChanges(before, *p)
	if p.ErasedAt != nil && !changesOnly(changes, "status", "missed_rounds", "division_id") {
		return nil, problem.PlayerErased.Errorf("This child was erased, so only their status, missed rounds and division can change.")
	}
	if !changesOnly(changes, "name", "school", "hidden", "external_id") {
		if err := d.needOpen(); err != nil {
			return nil, err
		}
	}
	if err := d.savePlayer(ctx, p); err != nil {
		return nil, err
	}
	return changes, nil
}

// RemovePlayer takes a child who was never seated off the roster.
func (s *Service) RemovePlayer(ctx context.Context, caller access.Caller, id uuid.UUID) (Reseating, error) {
	return playerCommand(ctx, s, caller, id, func(d *day, p *store.Player) (none Reseating, err error) {
		if err := d.needOpen(); err != nil {
			return none, err
		}
		if seated, err := d.everSeated(ctx, id); err != nil {
			return none, err
		} else if seated {
			return none, problem.PlayerSeated.Errorf("%s has been seated, and games are kept. Mark the child absent or withdrawn, or erase the name.", p.Name)
		}
		if err := d.deletePlayers(ctx, id); err != nil {
			return none, err
		}
		if err := d.dropUnused(ctx); err != nil {
			return none, err
		}
		if err := d.audit(ctx, access.Act{Action: "player_removed", Players: []uuid.UUID{id}}); err != nil {
			return none, err
		}
		return d.report(ctx)
	})
}

// everSeated reports whether a bye or any game, even a void one, names the child.
func (d *day) everSeated(ctx context.Context, id uuid.UUID) (bool, error) {
	seated, err := d.q.PlayerWasSeated(ctx, id)
	if err != nil {
		return false, fmt.Errorf("reading the child's seats: %w", err)
	}
	return seated || slices.ContainsFunc(d.rounds, func(r *round) bool { return slices.Contains(r.byes, id) }), nil
}

func (d *day) deletePlayers(ctx context.Context, ids ...uuid.UUID) error {
	if err := d.q.DeletePlayers(ctx, ids); err != nil {
		return fmt.Errorf("removing children: %w", err)
	}
	for _, id := range ids {
		delete(d.byID, id)
	}
	d.players = slices.DeleteFunc(d.players, func(p *store.Player) bool { return d.byID[p.ID] == nil })
	return nil
}

// finishChange audits a change to a child, and reseats.
func (d *day) finishChange(ctx context.Context, p *store.Player, act access.Act, options reseatOptions) (ChangedPlayer, error) {
	if err := d.audit(ctx, act); err != nil {
		return ChangedPlayer{}, err
	}
	reseating, err := d.reseat(ctx, options)
	if err != nil {
		return ChangedPlayer{}, err
	}
	return ChangedPlayer{d.viewPlayer(p), reseating}, nil
}

func (d *day) addPlayers(ctx context.Context, players ...*store.Player) error {
	if len(d.players)+len(players) > MaxPlayers {
		return problem.LimitReached.Errorf("A tournament has at most 10,000 children. This one has %d, and %d more would be too many.", len(d.players), len(players))
	}
	if err := d.recognize(ctx, players, false); err != nil {
		return err
	}
	if err := d.giveNumbers(ctx, players); err != nil {
		return err
	}
	rows := make([]store.CreatePlayersParams, len(players))
	for i, p := range players {
		p.TournamentID = &d.row.ID
		d.players, d.byID[p.ID], rows[i] = append(d.players, p), p, store.CreatePlayersParams(*p)
	}
	slices.SortFunc(d.players, func(a, b *store.Player) int { return a.Position - b.Position })
	_, err := d.q.CreatePlayers(ctx, rows)
	if store.IsDuplicate(err, "players_pkey") {
		return access.IDReused("player")
	}
	if err != nil {
		return fmt.Errorf("adding players: %w", err)
	}
	return nil
}

func (d *day) savePlayer(ctx context.Context, p *store.Player) error {
	if was, known := d.found.players[p.ID]; known && p.ErasedAt != nil && seatable(p) && !seatable(&was) {
		p.Status = was.Status // nobody could be called to that seat
	}
	if err := d.q.SavePlayer(ctx, store.SavePlayerParams(*p)); err != nil {
		return fmt.Errorf("saving a player: %w", err)
	}
	return nil
}

// endGamesOf ends the games that a child is in the middle of. It returns those with
// entries but no turn instead, since ending one would leave the partner with nothing.
func (d *day) endGamesOf(ctx context.Context, p *store.Player) (unplayed map[uuid.UUID]bool, err error) {
	unplayed = map[uuid.UUID]bool{}
	for _, r := range d.rounds {
		table := r.spots()[p.ID].table
		if table == nil || !hasEntries(table) || table.Status == engine.StatusComplete {
			continue
		}
		log, err := d.log(ctx, table.ID)
		if err != nil {
			return nil, err
		}
		game, err := log.View()
		if err != nil {
			return nil, err
		}
		if len(game.Turns) == 0 {
			unplayed[table.ID] = true
		} else if err := log.End(ctx, d.q, d.caller, d.now); err != nil {
			return nil, err
		}
	}
	return unplayed, d.loadRounds(ctx)
}

func (d *day) log(ctx context.Context, game uuid.UUID) (*play.Log, error) {
	row, err := d.q.Game(ctx, game)
	if err != nil {
		return nil, access.Found("game", err)
	}
	return play.LoadOne(ctx, d.q, row)
}
