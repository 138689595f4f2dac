package room_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"contig/internal/access"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
)

func TestEachPrintableHasItsPagesOnLetterAndA4(t *testing.T) {
	t.Parallel()
	names := roster(32, slices.Concat([]string{longName}, hardNames[:3], []string{markup})...)
	fourth, fifth := names[:26], names[26:]
	d := newDay(t, apitest.M{"school": "Maple Co-op", "places": 5, "divisions": []apitest.M{
		{"name": "Grade 4", "grades": []int{4}},
		{"name": "Grade 5", "grades": []int{5}, "rules": apitest.M{"dice": []int{6, 6, 10}, "board": "grade5"}},
	}}, fourth, fifth)
	d.seat(3)
	for table := 1; table <= 16; table++ {
		d.Post(d.path("passes"), apitest.M{"tables": []int{table}}).Expect(http.StatusCreated)
	}
	for round := 1; round <= 3; round++ {
		d.score(round, inOrder(fourth, fifth))
	}
	d.finish()

	p := newPrinter(d)
	p.Go(d.link("/print", ""))
	p.WaitText("Paper for Spring Contig Day")
	p.Check("print-menu")
	p.Click("Blank score sheets")
	p.expectDialogs(1)

	for _, printable := range []struct {
		name, what string
		pages      int
		wanted     []string
	}{
		{"boards", "boards&round=2", 16, hardNames},
		{"master-boards", "boards&master=yes", 2, []string{"Grade 4", "Grade 5", "216"}},
		{"sheets", "sheets&round=1", 16, hardNames},
		{"blank-sheets", "blank-sheets", 1, []string{"Challenge", "Initials"}},
		{"table-cards", "table-cards", 8, []string{"Table 16"}},
		{"child-cards", "child-cards", 4, names},
		{"seating", "seating", 2, names},
		{"round-seating", "seating&round=3", 2, names},
		{"standings", "standings", 2, names},
		{"script", "script", 2, slices.Concat(hardNames, []string{"In first place, with 135 points: " + longName})},
		{"certificates", "certificates", 10, hardNames},
		{"rules", "rules", 2, []string{"Roll three dice.", "two 6-sided dice and one 10-sided die"}},
		{"instructions", "instructions", 1, []string{"10 turns each, with 30 seconds a turn"}},
	} {
		p.open(printable.what)
		p.expectDialogs(1)
		p.expectPages(printable.name, printable.pages, printable.wanted...)
		expectAbsent(t, p.Page, "Provisional")
		// The pages of a printable are alike, and axe-core takes seconds over many.
		p.Run(`[...document.querySelectorAll(".page")].slice(1).forEach((page) => page.remove())`)
		p.Check("print-" + printable.name)
	}
}

func TestResultsSayWhenTheyAreProvisional(t *testing.T) {
	t.Parallel()
	names := roster(6)
	d := newDay(t, apitest.M{"round_count": 2}, names)
	p := newPrinter(d)
	p.open("certificates")
	p.WaitText("Nothing to print yet")
	p.expectDialogs(0)
	p.Check("print-empty")

	d.seat(2)
	d.score(1, func(name string) int { return min(44, inOrder(names)(name)) })
	p.open("standings")
	p.expectPages("provisional-standings", 1, "Provisional: 3 games are not finished", "1st tie")
	p.open("script")
	p.expectPages("provisional-script", 1, "Provisional", "2 players share first place, with 44 points each")
	p.open("certificates")
	p.expectPages("provisional-certificates", 3, "who shared First Place", "who won Third Place")
	p.Check("print-provisional")
	p.Click("Also for the children who played")
	p.expectPages("certificates-for-all", 6, "of Participation")
	if got := strings.Count(p.printed(), "Provisional"); got != 6 {
		t.Errorf("%d of 6 certificates say that they are provisional", got)
	}
	p.expectDialogs(1)
	p.Click("Print")
	p.expectDialogs(2)
}

func TestReprintingTheSheetsThatASwapChanged(t *testing.T) {
	t.Parallel()
	d := newDay(t, nil, roster(8))
	d.seat(3)
	p := newPrinter(d)
	p.open("sheets")
	p.expectPages("all-sheets", 12, "Next round: table")

	before := d.games(3)
	swap := apitest.M{"player_ids": []any{before[0].Seats[0].PlayerID, before[1].Seats[0].PlayerID}}
	changed := apitest.As[tournament.Reseating](d.Post(d.path("rounds", 3, "swap"), swap), http.StatusOK)
	p.open(fmt.Sprintf("sheets&games=%s,%s,%s", changed.NewGameIDs[0], changed.NewGameIDs[1], before[0].ID))
	p.WaitText("A reprint for 2 games", "1 game in the link is no longer seated")
	var wanted []string
	for _, sheet := range apitest.Items[tournament.Sheet](d.Get(d.path("sheets"))) {
		if slices.Contains(changed.NewGameIDs, sheet.GameID) {
			wanted = append(wanted, fmt.Sprintf("Round 3 Table %d Sheet number %d Turn First player %s Second player %s",
				sheet.Table, sheet.Number, sheet.Seats[0].Name, sheet.Seats[1].Name))
		}
	}
	p.expectPages("reprint", len(wanted), wanted...)
	p.Check("print-reprint")

	p.Click("Show all games")
	p.Choose("Round", "Round 2")
	p.WaitText("4 pages")
}

func TestATableCardsCodeOpensItsTable(t *testing.T) {
	t.Parallel()
	d := newDay(t, nil, roster(6))
	d.seat(1)
	d.Post(d.path("passes"), apitest.M{"tables": []int{2}}).Expect(http.StatusCreated)
	everyTable := apitest.As[access.Pass](d.Post(d.path("passes"), apitest.M{}), http.StatusCreated)
	p := newPrinter(d)
	p.open("table-cards")
	p.WaitText("Tables 1 and 3 have no code")
	p.expectDialogs(0)
	p.Check("print-missing-passes")
	p.expectPages("cards-without-passes", 2)
	p.Click("Make 2 codes")
	p.WaitGone("no code")

	passes := apitest.Items[access.Pass](d.Get(d.path("passes")))
	if len(passes) != 4 {
		t.Fatalf("there are %d passes, want 4", len(passes))
	}
	p.showAsPrinted()
	cards := texts(p.Page, ".table-card")
	for _, pass := range passes {
		if pass.ID == everyTable.ID {
			continue
		}
		card := pass.Tables[0] - 1
		if got, want := scan(t, p.Page, card), lanAddress+"/score#code="+pass.Code; got != want {
			t.Errorf("table %d's QR code says %q, want %q", pass.Tables[0], got, want)
		}
		if want := lanAddress + "/score and type " + pass.Code; !strings.Contains(cards[card], want) {
			t.Errorf("the card says %q, want %q in it", cards[card], want)
		}
	}
}

func TestTableCardsWarnOfAnAddressThatNoTabletCanReach(t *testing.T) {
	t.Parallel()
	d := newDay(t, nil)
	d.Post(d.path("passes"), apitest.M{"tables": []int{1}}).Expect(http.StatusCreated)
	d.URL = apitest.StartOn(t, d.server.DatabaseURL).URL // a server on no network
	p := newPrinter(d)
	p.open("table-cards")
	p.WaitText("works only on this computer")
	p.expectDialogs(0)
}

func TestPaperFollowsTheRules(t *testing.T) {
	t.Parallel()
	huge := make([][]int, 32)
	for row := range huge {
		for column := range 32 {
			huge[row] = append(huge[row], 32*row+column)
		}
	}
	division := func(grade int, name string, rules apitest.M) apitest.M {
		return apitest.M{"name": name, "grades": []int{grade}, "rules": rules}
	}
	d := newDay(t, apitest.M{
		"name": longName + " Memorial Regional Contig Tournament", "round_count": 8, "odd_player": "trio", "first_turn": "roll",
		"tiebreaks": []string{"wins", "best_round"}, "participant_ribbons": true,
		"divisions": []apitest.M{
			division(4, "Little ones", apitest.M{"preset": "junior", "turns": 25}),
			division(5, "Lines", apitest.M{"preset": "tic_tac_toe", "line": 4, "board": [][]any{{1, 2, 3, 4}, {5, nil, 7, 8}}}),
			division(6, "Marathon", apitest.M{"preset": "extended", "scoring": "hybrid", "seconds": 45, "fraction_steps": false, "board": huge}),
		},
	}, roster(3, hardNames[1:4]...), roster(2), roster(2, "Uma Ray", "Vik Sol"))
	p := newPrinter(d)

	p.open("rules")
	p.expectPages("variant-rules", 3)
	for i, page := range []struct{ says, omits []string }{
		{[]string{"Little ones", "with + or −.", "25 turns", "no time limit", "A wrong calculation scores 0", "roll one die each"}, []string{"×", "÷", "fraction"}},
		{[]string{"Lines", "The first with 4 in a line", "unless someone challenges it", "a move of your own"}, []string{"higher total", "same color"}},
		{[]string{"Marathon", "45 seconds", "its own number, plus 1", "14 + 2 = 16 points", "may not be a fraction", "put you out", "more games won, then"}, []string{"no time limit"}},
	} {
		text := texts(p.Page, ".page")[i]
		for _, words := range slices.Concat(page.says, page.omits, []string{"roll all three again", "with a pencil", "out loud"}) {
			if want := !slices.Contains(page.omits, words); strings.Contains(text, words) != want {
				t.Errorf("rules page %d: saying %q should be %t, in %s", i+1, words, want, text)
			}
		}
	}
	p.open("instructions")
	p.expectPages("variant-instructions", 1, "Marathon: No set number of turns, and 45 seconds a turn.")

	p.open("boards")
	p.expectPages("variant-boards", 3)
	squares := browsertest.Eval[[]int](p.Page, `[...document.querySelectorAll(".paper-board")].map((board) => board.children.length)`)
	if want := []int{36, 7, 1024}; !slices.Equal(squares, want) {
		t.Errorf("the boards have %v squares, want %v", squares, want)
	}

	d.seat(8)
	p.open("sheets&round=1")
	p.expectPages("variant-sheets", 4, "Total so far", longName, "Started")
	p.open("board-sheets&round=1")
	p.expectPages("variant-board-sheets", 7, "Contig board", "Score sheet") // none of these games fits on one page
	p.open("child-cards")
	p.expectPages("variant-child-cards", 2)
	p.open("seating")
	p.expectPages("variant-seating", 2, "Round 8")
	p.open("standings")
	p.expectPages("variant-standings", 1, "Little ones", "Marathon")
}
