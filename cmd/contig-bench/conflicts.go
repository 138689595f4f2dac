package main

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/testkit/load"
)

// measureConflicts lists the conflicts of one game, each a turn from a different lost tablet.
func measureConflicts(ctx context.Context, s *server, _ options) error {
	gym, err := load.NewGym(ctx, s.desk, 1, 1)
	if err != nil {
		return err
	}
	for range 10 {
		if _, err := gym.Tables[0].Turn(ctx); err != nil {
			return err
		}
	}
	games, err := load.Get[struct{ Items []play.Game }](ctx, s.desk, gym.Path("/games"))
	if err != nil {
		return err
	}
	game := games.Items[0].ID
	var costs [2]cost
	held := 0
	for i, conflicts := range []int{50, 200} {
		for ; held < conflicts; held++ {
			if err := holdTurn(ctx, s.desk, game); err != nil {
				return err
			}
		}
		path := gym.Path("/conflicts")
		if costs[i], err = s.repeat(ctx, "GET", nil, path, path, path, path, path); err != nil {
			return err
		}
		listed, err := load.Get[struct{ Items []play.Conflict }](ctx, s.desk, path)
		if err != nil {
			return err
		}
		if len(listed.Items) != conflicts {
			return fmt.Errorf("%d turns were held, and %d conflicts are listed", conflicts, len(listed.Items))
		}
	}
	report("one game's conflicts", "%v for 50 and %v for 200; %.1f × the memory", costs[0].time, costs[1].time, costs[1].bytes/costs[0].bytes)
	return nil
}

// holdTurn sends a first turn to a game that has gone on.
func holdTurn(ctx context.Context, desk *load.Client, game uuid.UUID) error {
	body, err := json.Marshal(play.TurnBody{Envelope: play.Envelope{After: &game, Queued: true}, TurnInput: engine.TurnInput{Dice: []int{3, 4, 2}, Pass: true}})
	if err != nil {
		return err
	}
	response, err := desk.Open(ctx, "POST", "/api/v1/games/"+game.String()+"/turns", body)
	if err != nil {
		return err
	}
	return response.Body.Close()
}
