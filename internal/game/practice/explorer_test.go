package practice_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/game/practice"
	"contig/internal/testkit/apitest"
)

func TestKnownOdds(t *testing.T) {
	server, admin := apitest.Serve(t)
	club, _ := server.Practiser(admin)
	odds := apitest.As[engine.BoardOdds](club.Post("/explorer/odds", nil), 200)
	var lines []string
	for _, square := range odds.Squares {
		lines = append(lines, fmt.Sprint(square.Square, "\t", square.Rolls))
		facts := apitest.As[practice.NumberFacts](club.Post("/explorer/number", M{"number": square.Square}), 200)
		apitest.Want(t, fmt.Sprint("the rolls for ", square.Square), []any{facts.Ways, facts.Of, facts.OnBoard}, []any{square.Rolls, 216, true})
	}
	apitest.Want(t, "odds", lines, apitest.Lines(t, "../engine/testdata/odds.tsv")[1:])
}

func TestTheExplorerSolvesEveryRoll(t *testing.T) {
	_, admin := apitest.Serve(t)
	for _, line := range apitest.Lines(t, "../engine/testdata/reach.tsv")[1:] {
		roll, squares, _ := strings.Cut(line, "\t")
		var made []int
		for _, solution := range apitest.Items[engine.Solution](admin.Post("/explorer/roll", `{"dice": [`+strings.ReplaceAll(roll, " ", ",")+`]}`)) {
			made = append(made, solution.Square)
		}
		apitest.Want(t, roll, fmt.Sprint(made), "["+squares+"]")
	}
	admin.Post("/explorer/roll", M{"dice": []int{3, 4, 7}}).Problem(422, "bad_dice")
}

func TestTheExplorerSaysWhy(t *testing.T) {
	_, admin := apitest.Serve(t)
	for _, c := range []struct {
		ask   M
		ways  int
		words []string
	}{
		{M{}, 1, []string{"nothing beats 6×6×6, which is 216"}},
		{M{"number": 200}, 0, []string{"(6+6)×6, which is 72", "5×5×8", "180 and 216"}},
		{M{"number": 43}, 0, []string{"none makes 43", "42 and 44"}},
		{M{"number": 217}, 0, []string{"too big", "216"}},
		{M{"rules": M{"preset": "junior"}}, 1, []string{"which is 18"}},
		{M{"number": 200, "rules": M{"board": "d10"}}, 13, nil},
	} {
		facts := apitest.As[practice.NumberFacts](admin.Post("/explorer/number", c.ask), 200)
		apitest.Want(t, fmt.Sprint(c.ask), []any{facts.Ways, len(facts.Why) > 0}, []any{c.ways, c.words != nil})
		for _, words := range c.words {
			apitest.Want(t, fmt.Sprint(facts.Why, " has ", words), strings.Contains(strings.Join(facts.Why, " "), words), true)
		}
	}
}

func TestEveryPresetAndBoardCanBePlayedAndHasNoDeadSquare(t *testing.T) {
	_, admin := apitest.Serve(t)
	catalog := apitest.As[practice.Catalog](admin.Get("/rules"), 200)
	apitest.Want(t, "presets and boards", []int{len(catalog.Presets), len(catalog.Boards)}, []int{7, 10})
	for _, rules := range slices.Concat(catalog.Presets, catalog.Boards) {
		name := rules.Preset + " on " + rules.Board
		apitest.Want(t, name, apitest.As[practice.CheckedRules](admin.Post("/rules/check", M{"rules": rules}), 200),
			practice.CheckedRules{Rules: rules, Unreachable: []int{}, Warnings: []string{}})
		division := admin.Organize(M{"divisions": []M{{"name": "Everyone", "rules": rules}}}, 2)
		apitest.Want(t, name+" in a division", division.Seat(1).Games[0].Rules, rules)
	}
}

func TestAnOwnBoardIsRefusedWithTheCauseOrWarnedOf(t *testing.T) {
	_, admin := apitest.Serve(t)
	for cause, grid := range map[string][][]int{
		"ragged": {{1, 2}, {3}}, "empty": {{}}, "too large": slices.Repeat([][]int{{1}}, 33),
	} {
		rules := M{"board": grid}
		apitest.WantWords(t, admin.Post("/rules/check", M{"rules": rules}).Problem(422, "bad_board"), cause)
		apitest.WantWords(t, admin.Post("/games", M{"rules": rules, "players": []string{"Ada", "Ben"}}).Problem(422, "bad_board"), cause)
		apitest.WantWords(t, admin.Post("/tournaments", M{"name": "Day", "rules": rules}).Problem(422, "bad_board"), cause)
	}
	rules := M{"board": [][]any{{1, 200}, {43, nil}}}
	warnings := []string{"No roll can make these squares with these dice and operations: 43, 200."}
	checked := apitest.As[practice.CheckedRules](admin.Post("/rules/check", M{"rules": rules}), 200)
	apitest.Want(t, "check", []any{checked.Unreachable, checked.Warnings}, []any{[]int{43, 200}, warnings})
	apitest.Want(t, "a new game", apitest.As[play.Game](admin.Post("/games", M{"rules": rules, "players": []string{"Ada", "Ben"}}), 201).Warnings, warnings)
}
