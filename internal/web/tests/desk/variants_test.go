package desk_test

import (
	"fmt"
	"testing"
)

func TestADivisionGetsAnotherGameAndAnOwnBoardWithAWarning(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(2, 1)).open("settings")
	own := "Own rules for " + d.tournament().Divisions[0].Name
	d.Click(own)
	d.Choose("Game", "Hybrid: the square's number scores too")
	d.confirm("Save the rules")

	d.WaitText("Hybrid")
	d.Click(own)
	d.Choose("Board", "My own")
	d.Fill("Your board", "1 200\n43 .")
	d.WaitText("No roll can make these squares with these dice and operations: 43, 200.")
	d.check("own-board")
	d.confirm("Save the rules")
	rules := d.tournament().Divisions[0].Rules
	equal(t, "the division's rules", fmt.Sprintln(rules.Preset, rules.Board, *rules.Grid[0][1]), "hybrid custom 200\n")
}
