package tournament

import (
	"context"
	"maps"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// PlayersPatch gives several children the same values.
type PlayersPatch struct {
	PlayerIDs []uuid.UUID `json:"player_ids" minItems:"1" maxItems:"1000"`
	PlayerFields
}

// UpdatePlayers changes all of these children or none, as one change, and returns those who differ.
func (s *Service) UpdatePlayers(ctx context.Context, caller access.Caller, id uuid.UUID, in PlayersPatch) (Attendance, error) {
	return command(ctx, s, caller, byID(id), func(d *day) (none Attendance, err error) {
		whole, inPlay := access.Act{Action: "players_changed"}, d.inMidGame()
		options := reseatOptions{unplayed: map[uuid.UUID]bool{}}
		var changed []*store.Player
		for _, id := range in.PlayerIDs {
			p, err := d.child(id)
			if err != nil {
				return none, err
			}
			status := p.Status
			changes, err := d.changePlayer(ctx, p, PlayerPatch{PlayerFields: in.PlayerFields})
			if refusal, ok := problem.From(err); ok {
				refusal.PlayerIDs = []string{id.String()}
				return none, refusal
			} else if err != nil {
				return none, err
			}
			if len(changes) == 0 {
				continue
			}
			if p.Status == Withdrawn && status != Withdrawn && inPlay[id] {
				unplayed, err := d.endGamesOf(ctx, p)
				if err != nil {
					return none, err
				}
				maps.Copy(options.unplayed, unplayed)
			}
			if err := d.audit(ctx, access.Act{Action: "player_changed", Players: []uuid.UUID{id}, Changes: changes}); err != nil {
				return none, err
			}
			changed, whole.Players = append(changed, p), append(whole.Players, id)
		}
		d.act = whole
		reseating, err := d.reseat(ctx, options)
		return Attendance{d.viewPlayers(changed), reseating}, err
	})
}

// inMidGame is the children of the games that have entries and are not over.
func (d *day) inMidGame() map[uuid.UUID]bool {
	var ids []uuid.UUID
	for _, r := range d.rounds {
		for _, table := range r.tables {
			if table.Status == engine.StatusPlaying {
				ids = append(ids, table.Seats...)
			}
		}
	}
	return setOf(ids)
}
