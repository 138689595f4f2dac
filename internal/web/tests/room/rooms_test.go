package room_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

// dayInRooms has grade 4 in the library and grade 5 in the gym, so that no order of printing is another's by chance.
func dayInRooms(t *testing.T, fourth, fifth []string) *day {
	t.Helper()
	return newDay(t, apitest.M{
		"odd_player": "trio", "participant_ribbons": true, "round_times": []string{"09:00", "10:25", "13:05"},
		"rooms": []apitest.M{{"name": "Gym", "first_table": 1, "last_table": 8}, {"name": "Upstairs Library", "first_table": 21, "last_table": 30}},
		"divisions": []apitest.M{
			{"name": "Grade 4", "grades": []int{4}, "room": "Upstairs Library"},
			{"name": "Grade 5", "grades": []int{5}, "room": "Gym", "rules": apitest.M{"dice": []int{6, 6, 10}, "board": "grade5"}},
		},
	}, fourth, fifth)
}

// expectRuns checks which of some words each card or row has, counting neighbors with the same as one.
func (p printer) expectRuns(selector string, want ...string) {
	p.t.Helper()
	var got []string
	for _, text := range texts(p.Page, selector) {
		got = append(got, slices.DeleteFunc(slices.Clone(want), func(word string) bool { return !strings.Contains(text, word) })...)
	}
	if got = slices.Compact(got); !slices.Equal(got, want) {
		p.t.Errorf("%s come in the order %q, want %q", selector, got, want)
	}
}

func TestLessPaperInTheRightOrder(t *testing.T) {
	t.Parallel()
	names := roster(26, hardNames...)
	fourth, fifth := names[:19], names[19:]
	d := dayInRooms(t, fourth, fifth)
	d.Post(d.path("players"), apitest.M{"name": "Rae Spare", "grade": 5, "status": "reserve"}).Expect(http.StatusCreated)
	p := newPrinter(d)

	p.open("name-tags&sort=room")
	p.expectPages("name-tags", 4, names...)
	p.expectRuns(".name-tag", "Gym", "Upstairs Library")
	expectAbsent(t, p.Page, "Rae Spare")
	p.Check("print-name-tags")

	d.seat(3)
	p.open("check-in")
	p.expectPages("check-in", 2, append([]string{"27 children · Round 1 at 9:00 AM", "Rae Spare Reserve", "First table"}, names...)...)
	p.Choose("Order", "By school")
	p.WaitFor(`document.querySelector("tbody tr:nth-child(2)").innerText.includes("Maple")`)
	p.expectRuns("tbody tr", "Maple Co-op", "Oak Hill Academy", "Riverside")
	p.Check("print-check-in")

	p.open("board-sheets&round=1")
	p.expectPages("board-sheets", 12, append([]string{
		"Grade 4 · Upstairs Library · 9:00 AM", "Rules for Grade 4 Roll three dice.", "Rules for Grade 5 Roll two 6-sided dice and one 10-sided die.",
		"10 turns each, with 30 seconds a turn", "Sheet number 101", ", at 10:25 AM", "Third player",
	}, hardNames...)...)
	p.Run(`[...document.querySelectorAll(".page")].slice(1).forEach((page) => page.remove())`)
	p.Check("print-board-sheets")

	game := d.games(2)[0]
	p.open(fmt.Sprintf("sheets&games=%s", game.ID))
	p.expectPages("room-sheet", 1, "Grade 5 · Gym · 10:25 AM", "at 1:05 PM")
	p.Click("With each game's board")
	p.WaitText("Rules for Grade 5")

	p.open("child-cards&sort=school")
	p.expectPages("room-cards", 4, "Upstairs Library · Grade 4 · Riverside", "2 10:25 AM")
	p.expectRuns(".child-card", "Maple Co-op", "Oak Hill Academy", "Riverside")
	p.open("seating&sort=room")
	p.expectPages("room-seating", 2, "Round 3 1:05 PM")
	p.expectRuns(".page", "Gym", "Upstairs Library")
	p.open("table-cards")
	p.expectPages("room-table-cards", 6, "Table 21 Upstairs Library")

	for round := 1; round <= 3; round++ {
		d.score(round, inOrder(fourth, fifth))
	}
	d.finish()
	p.open("script")
	p.expectPages("short-script", 2, "16 ribbons First, will everyone who played in Grade 4 please stand?", fourth[0], fifth[6])
	expectAbsent(t, p.Page, fourth[5:]...)
	p.Click("Read out the name of every child")
	p.WaitText(fourth[5:]...)
}

func TestRoomsAndTimesAreOnEveryScreen(t *testing.T) {
	t.Parallel()
	names := roster(29, longName, "Zoe Haddad")
	d := dayInRooms(t, names[:20], names[20:])
	patchRooms := func(last int) {
		d.Patch(d.path(), apitest.M{"rooms": []apitest.M{
			{"name": "Gym", "first_table": 1, "last_table": 8}, {"name": "Upstairs Library", "first_table": 21, "last_table": last},
		}}).Expect(http.StatusOK)
	}
	patchRooms(29)
	desk := browsertest.Start(t).Open(d.link("/desk", "page=seating"), browsertest.Laptop)
	desk.WaitText("too few tables in Upstairs Library (tables 21 to 29): round 1 needs 10 there")
	desk.Check("desk-room-too-small")
	patchRooms(30)
	desk.WaitGone("too few tables")
	desk.Click("Draw all rounds")
	desk.WaitText("Round 3", "Round 1 at 9:00 AM", "Upstairs Library · Grade 4")
	desk.Check("desk-rooms")
	table := *d.gameOf(1, "Zoe Haddad").Table

	projector := project(t, d.link("/projector", ""))
	projector.WaitText("Round 1 at 9:00 AM: find your table")
	projector.WaitFor(fmt.Sprintf(`%s.includes("Zoe Haddad Upstairs Library Table %d")`, textsOf(".seating li"), table))
	checkStage(t, projector, "seating-rooms")
	projector.Click("Clock")
	projector.WaitText("Round 1 at 9:00 AM")
	checkStage(t, projector, "clock-times")

	phone := browsertest.Start(t).Open(d.URL+"/public/"+d.publish().Slug, browsertest.Phone)
	phone.Click("Zoe H.")
	phone.WaitText(fmt.Sprintf("Next: round 1 at 9:00 AM Table %d Upstairs Library", table), "Round 3 at 1:05 PM")
	checkPhone(t, phone, "child-rooms")
	phone.Click("Tables")
	phone.WaitText("Gym Table 1", "Upstairs Library Table 21")
	checkPhone(t, phone, "tables-rooms")

	// The clock still points to round 2 once round 1's sheets have made that the current round.
	projector.Click("Start")
	for range 10*3 - 1 {
		projector.Press(kb.ArrowRight)
	}
	projector.Click("End the game")
	d.score(1, inOrder(names))
	projector.Click("Seating")
	projector.WaitText("Round 2 at 10:25 AM: find your table")
	projector.Click("Clock")
	projector.WaitText("Pencils down", "Next: Round 2 at 10:25 AM")
}

func TestTheProjectorFollowsARoundThatStartsBeforeTheSheetsAreIn(t *testing.T) {
	t.Parallel()
	d := newDay(t, nil, roster(4))
	d.seat(3)
	projector := project(t, d.link("/projector", ""))
	projector.WaitText("Round 1: find your table")
	d.Post(d.path("rounds/2/start"), apitest.M{}).Expect(http.StatusOK)
	projector.WaitText("Round 2: find your table")
}
