package room_test

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"contig/internal/testkit/apitest"
)

func TestTheCeremonyRevealsThirdSecondFirst(t *testing.T) {
	t.Parallel()
	names := roster(18, longName, "محمد", "李明", markup, "Nguyễn Thị Ánh")
	fourth, fifth := names[:6], names[6:]
	d := newDay(t, apitest.M{"round_count": 1, "participant_ribbons": true}, fourth, fifth)
	d.seat(1)
	page := project(t, d.link("/projector", "view=ceremony"))
	page.WaitText("No ribbons yet")

	// In grade 5, two share first place, so there is no second, and the other ten share third.
	d.score(1, func(name string) int {
		switch at := slices.Index(fifth, name); {
		case at < 0:
			return inOrder(fourth)(name)
		case at < 2:
			return 50
		}
		return 30
	})
	page.WaitText("The ribbon ceremony", "Provisional")
	checkStage(t, page, "ceremony-opening")
	page.Click("Begin")
	page.WaitText("The ribbons for Grade 4")
	d.finish()
	page.WaitGone("Provisional")

	page.Click("Begin")
	page.WaitText("The ribbons for Grade 4")
	checkStage(t, page, "ceremony-division")
	page.Click("Thank the players")
	page.WaitText("A ribbon for taking part", markup, "Nguyễn Thị Ánh", fourth[5])
	checkStage(t, page, "ceremony-participants")
	expectAbsent(t, page, fourth[:3]...)

	page.Click("Reveal the next ribbon")
	page.WaitText("Third place", "李明", "43 points")
	expectAbsent(t, page, fourth[:2]...)
	page.Press(kb.PageDown)
	page.WaitText("Second place", "محمد", "44 points")
	page.Reload()
	page.WaitText("Second place")
	checkStage(t, page, "ceremony-second")
	expectAbsent(t, page, longName)
	page.Press(" ")
	page.WaitText("First place", longName, "45 points")
	checkStage(t, page, "ceremony-first")

	page.Click("Next division")
	page.WaitText("The ribbons for Grade 5")
	podium := func() []string { return texts(page, ".podium strong, .podium-names") }
	apitest.Want(t, "the empty podium, which shows no tie", podium(), []string{"1st", "?", "2nd", "?", "3rd", "?"})
	page.Click("Reveal the next ribbon")
	page.WaitText("Grade 5 · Third place · A tie!", "30 points each")
	thirds := texts(page, ".prize-names bdi")
	checkStage(t, page, "ceremony-big-tie")
	page.Click("More names")
	page.WaitText("Reveal the next ribbon")
	thirds = append(thirds, texts(page, ".prize-names bdi")...)
	if slices.Sort(thirds); !slices.Equal(thirds, slices.Sorted(slices.Values(fifth[2:]))) {
		t.Errorf("third place went to %q, want %q", thirds, fifth[2:])
	}
	expectAbsent(t, page, fifth[:2]...)
	page.Click("Reveal the next ribbon")
	page.WaitText("Grade 5 · First place · A tie!", fifth[0], fifth[1], "50 points each")
	checkStage(t, page, "ceremony-tie")
	apitest.Want(t, "the lower steps", podium()[2:], []string{"2nd", "–", "3rd", "10 children"})

	page.Click("Finish")
	page.WaitText("Well played, everyone!")
	checkStage(t, page, "ceremony-closing")
	page.Click("Back")
	page.WaitText("First place")
}
