package practice_test

import (
	"testing"

	"contig/internal/game/coach"
	"contig/internal/game/engine"
	"contig/internal/testkit/apitest"
)

func TestAWrongSumNeverStandsAgainstTheComputer(t *testing.T) {
	_, admin := apitest.Serve(t)
	for _, rules := range []M{{"preset": "tic_tac_toe"}, {"preset": "classic", "mistakes": "stand"}} {
		b := admin.NewGame(M{"players": []string{"Ada"}, "computer": "easy", "rules": rules})
		b.Enter("turns", M{"dice": []int{3, 2, 3}, "square": 216, "equation": "(3+2)+3"})
		game := b.Game()
		apitest.Want(t, "the game", []any{game.Turns[0].Verdict, len(game.Marks), game.Totals}, []any{"mistake", 0, []int{0, 0}})
	}
	friends := admin.NewGame(M{"players": []string{"Ada", "Ben"}, "rules": M{"preset": "tic_tac_toe"}})
	friends.Enter("turns", M{"dice": []int{3, 2, 3}, "square": 216, "equation": "(3+2)+3"})
	apitest.Want(t, "marks among friends", len(friends.Game().Marks), 1)
}

func TestAChildCanAskForTheBestSquareOfTheirLastTurn(t *testing.T) {
	server, admin := apitest.Serve(t)
	club, _ := server.Practiser(admin)
	b := club.NewGame(M{"players": []string{"Ada"}, "computer": "easy", "rules": M{"preset": "hybrid"}})
	ask := func() *coach.ReplayStep { return apitest.As[coach.Hindsight](b.Get(b.At("best")), 200).Step }
	b.Enter("rolls", M{"dice": []int{6, 6, 6}})
	apitest.Want(t, "before the turn is played", ask() == nil, true)

	b.Enter("turns", M{"square": 18})
	b.Post(b.At("computer"), nil).Expect(200)
	step := ask()
	apitest.Want(t, "after the computer's answer", []any{len(b.Game().Turns), step.Turn.Number, step.FoundBest}, []any{2, 1, false})
	apitest.Want(t, "the best", step.Best, []engine.Choice{{Square: 216, Cell: engine.Cell{8, 8}, Points: 216, Equation: "(6×6)×6"}})
}
