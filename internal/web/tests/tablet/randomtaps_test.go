package tablet_test

import (
	_ "embed"
	"fmt"
	"slices"
	"testing"

	"contig/internal/game/engine"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

//go:embed randomtaps.js
var randomTaps string

func TestAChildTappingAtRandomChangesNoFinishedTurnAndGainsNoRoll(t *testing.T) {
	t.Parallel()
	for i, c := range []struct {
		dice  string
		size  browsertest.Size
		rules M
	}{
		{"Screen dice", browsertest.Phone, M{"turns": 6, "steal": true}},
		{"Real dice", browsertest.Landscape, M{"turns": 3, "always_calculate": true, "mistakes": "stand"}},
	} {
		t.Run(c.dice, func(t *testing.T) {
			t.Parallel()
			d := newDay(t, M{"round_count": 1, "rules": c.rules}, children[:2]...)
			p := d.seatChildren(c.size)
			p.BeforeLoad(randomTaps)
			p.Click(c.dice)
			p.agree(1, 2)
			p.Click("Skip")

			rolls := map[int][]int{}
			var finished []engine.Turn
			for bout, over := 0, false; !over; bout++ {
				if bout == 100 {
					t.Fatalf("the game has stuck after %d turns: %s", len(finished), p.Text())
				}
				p.Reload()
				p.waitSaved()
				over = d.game(1).Next == nil && p.shows(".final")
				for _, shown := range browsertest.Eval[[]shownRoll](p.Page, fmt.Sprintf("tapAtRandom(%d, 50)", 7919*(1000*i+bout+1))) {
					if first, seen := rolls[shown.After]; seen && !slices.Equal(first, shown.Dice) {
						t.Fatalf("turn %d had the dice %v, and then %v", shown.After+1, first, shown.Dice)
					}
					rolls[shown.After] = shown.Dice
				}
				p.waitSaved()
				turns := d.game(1).Turns
				apitest.Want(t, "the turns that were finished", append([]engine.Turn{}, turns[:len(finished)]...), append([]engine.Turn{}, finished...))
				finished = turns[:max(len(turns)-1, 0)] // the last can still be challenged
				d.judgeAndPartnerDoTheirPart(p)
			}

			apitest.Want(t, "one child confirmed the sheet alone", p.shows(".final"), true)
			game := d.game(1)
			for i, turn := range game.Turns {
				apitest.Want(t, fmt.Sprint("the dice of turn ", i+1), turn.Dice, rolls[i])
			}
			kinds := map[string]int{}
			for _, entry := range d.log(game) {
				kinds[entry.Kind+" "+entry.Standing]++
			}
			challenges := kinds["challenge applied"]
			apitest.Want(t, "the log", kinds, map[string]int{"turn applied": 2 * c.rules["turns"].(int), "challenge applied": max(challenges, 1)})
		})
	}
}

type shownRoll struct {
	After int
	Dice  []int
}

func (p pair) shows(selector string) bool {
	return browsertest.Eval[bool](p.Page, fmt.Sprintf("document.querySelector(%q) !== null", selector))
}

// judgeAndPartnerDoTheirPart gets a table going again that its one child cannot.
func (d *day) judgeAndPartnerDoTheirPart(p pair) {
	d.t.Helper()
	if !p.shows(".hand-up") {
		return
	}
	p.Reload()
	p.WaitText("A judge is coming")
	for _, hand := range d.hands() {
		d.lower(hand)
	}
	p.WaitGone("A judge is coming")
	if p.shows(".between .agree") {
		p.agree(1, 2)
	}
}
