package demo

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/tools/problem"
)

const (
	// wholeGame is every turn of a tournament game.
	wholeGame = 20
	// disputedTable is where two tablets score one game in the second round.
	disputedTable = 5
)

// onPaper picks the tables that have a pencil and no tablet.
func onPaper(table int) bool { return table%3 == 0 }

func (g *gym) playFirstRound(ctx context.Context) error {
	return g.playRound(ctx, 1, func(game play.Game) error {
		if onPaper(*game.Table) {
			return g.handInSheet(ctx, game)
		}
		return g.score(ctx, game, wholeGame)
	})
}

// beginSecondRound leaves the tables at every stage: not begun, under way, complete and disputed.
func (g *gym) beginSecondRound(ctx context.Context) error {
	return g.playRound(ctx, 2, func(game play.Game) error {
		switch table := *game.Table; {
		case onPaper(table), table%10 == 4:
			return nil
		case table == disputedTable:
			return g.dispute(ctx, game)
		case table%6 == 2:
			return g.score(ctx, game, wholeGame)
		}
		return g.score(ctx, game, 5+g.chance.IntN(12))
	})
}

func (g *gym) playRound(ctx context.Context, number int, playTable func(play.Game) error) error {
	round, err := g.Tournaments.StartRound(ctx, g.desk, g.TournamentID, number)
	if err != nil {
		return fmt.Errorf("starting round %d: %w", number, err)
	}
	for _, game := range round.Games {
		if err := playTable(game); err != nil {
			return fmt.Errorf("playing round %d at table %d: %w", number, *game.Table, err)
		}
	}
	return nil
}

// handInSheet plays a game away from the server, and enters its totals at the desk.
func (g *gym) handInSheet(ctx context.Context, game play.Game) error {
	table := newTable(game, g.chance)
	if _, err := table.play(wholeGame); err != nil {
		return err
	}
	body, err := json.Marshal(play.ResultBody{Totals: table.board.State().Totals})
	if err != nil {
		return err
	}
	_, err = g.Play.Enter(ctx, g.desk, game.ID, play.Request{Kind: engine.KindResult, Body: body})
	return err
}

func (g *gym) score(ctx context.Context, game play.Game, count int) error {
	turns, err := newTable(game, g.chance).play(count)
	if err != nil {
		return err
	}
	_, err = g.send(ctx, game, game.Head, turns)
	return err
}

// dispute has a tablet lose the Wi-Fi and a spare take over. When the first
// comes back, its outbox no longer follows the game's head, and is held.
func (g *gym) dispute(ctx context.Context, game play.Game) error {
	table := newTable(game, g.chance)
	turns, err := table.play(10)
	if err != nil {
		return err
	}
	agreed, outbox := turns[:6], turns[6:]
	fork, err := g.send(ctx, game, game.Head, agreed)
	if err != nil {
		return err
	}
	// The spare's scorekeeper missed the first of those turns, and entered a pass.
	spare := []engine.TurnInput{{Dice: outbox[0].Dice, Pass: true}, outbox[1]}
	if _, err := g.send(ctx, game, fork, spare); err != nil {
		return err
	}
	for _, turn := range outbox {
		id := uuid.New()
		err := g.enter(ctx, game, play.TurnBody{Envelope: play.Envelope{ID: &id, After: &fork, Queued: true}, TurnInput: turn})
		if refusal, ok := problem.From(err); !ok || !refusal.Held {
			return errors.Join(errors.New("the late turn was not held"), err)
		}
		fork = id
	}
	return nil
}

// send enters turns as a tablet does, each after the one before, and returns the new head.
func (g *gym) send(ctx context.Context, game play.Game, head uuid.UUID, turns []engine.TurnInput) (uuid.UUID, error) {
	for _, turn := range turns {
		id := uuid.New()
		if err := g.enter(ctx, game, play.TurnBody{Envelope: play.Envelope{ID: &id, After: &head}, TurnInput: turn}); err != nil {
			return head, err
		}
		head = id
	}
	return head, nil
}

func (g *gym) enter(ctx context.Context, game play.Game, turn play.TurnBody) error {
	body, err := json.Marshal(turn)
	if err != nil {
		return err
	}
	_, err = g.Play.Enter(ctx, g.tablets[*game.Table], game.ID, play.Request{Kind: engine.KindTurn, Body: body})
	return err
}
