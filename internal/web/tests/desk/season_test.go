package desk_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/google/uuid"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
	"contig/internal/tournament/region"
)

const clubList = "Name,Grade\nAda Lindqvist,4\nBen Okafor,4\nChloe Dunn,4\nDev Raman,4\nEsme Castillo,4\nFinn Walsh,4\nGita Rao,4\n"

// usualScore is what each of the club's children scores in every game, so that a mean shows any game that is miscounted.
var usualScore = map[string]int{
	"Ada Lindqvist": 40, "Ben Okafor": 37, "Chloe Dunn": 34, "Dev Raman": 31, "Esme Castillo": 28, "Finn Walsh": 25, "Gita Rao": 22, "Hugo Moreau": 19,
}

// clubYear is a club's year, run by clicks. Its desk's id follows the page. The API stands in for the regional's organizer, and checks.
type clubYear struct {
	*desk
	season uuid.UUID
	games  map[string]int // by child
	met    map[string]int // by pair
	typed  []string       // every text that was typed into the page
}

func TestOneChildOneSeason(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	y := &clubYear{desk: &desk{t: t, server: server, api: server.Organizer("coach@example.org")}, games: map[string]int{}, met: map[string]int{}}
	browser := browsertest.Start(t)
	y.Page = browser.Open(server.URL+"/desk#token="+y.api.Token, browsertest.Laptop)
	y.makeSeason()

	y.firstPractice()
	y.practice("2027-01-12", "Ada Lindqvist", "Ben Okafor").typeTotals()
	y.practice("2027-01-19", "Chloe Dunn").comesLate("Chloe Dunn").typeTotals()
	y.practice("2027-01-26", "Dev Raman", "Esme Castillo", "Hugo Moreau").typeTotals()
	y.practice("2027-02-02", "Ada Lindqvist", "Finn Walsh").typeTotals()
	y.practice("2027-02-09", "Gita Rao", "Ben Okafor").typeTotals()
	y.readTable()

	y.coopTournament()
	regional := server.Organizer("region@example.org").Organize(M{"name": "Valley Regional"}, 0)
	y.sendWinners(browser, regional)
	y.nextYear()

	for name := range usualScore {
		equal(t, "times that "+name+" was typed", strings.Count(strings.Join(y.typed, "\n"), name), 1)
	}
}

func (y *clubYear) Fill(label, text string) {
	y.t.Helper()
	y.typed = append(y.typed, text)
	y.desk.Fill(label, text)
}

// arrive waits for a page, and notes which tournament, day or season it is of.
func (y *clubYear) arrive(texts ...string) {
	y.t.Helper()
	y.WaitText(texts...)
	y.id = uuid.MustParse(browsertest.Eval[string](y.Page, `new URLSearchParams(location.hash.slice(1)).get("tournament")`))
}

func (y *clubYear) makeSeason() {
	y.Click("New season")
	y.Fill("Name", "Maple Math Club")
	y.Fill("School or co-op", "Maple Co-op")
	y.Click("Make the season")
	y.arrive("Who is playing?")
	y.season = y.id
	y.check("season-empty")
	y.Fill("Paste the children here", clubList)
	y.Click("Check the list")
	y.Click("Add 7 children")
	y.Click("Next: practice")
}

func (y *clubYear) setDate(date string) {
	y.WaitFor(`document.querySelector("input[type=date]")`)
	y.Run(fmt.Sprintf(`{ const box = document.querySelector("input[type=date]"); box.value = %s; box.dispatchEvent(new Event("input")) }`, browsertest.JS(date)))
	y.Run("browsertest.painted()")
}

// firstPractice has a newcomer, a reload half-way, a double tap and a slip of the finger.
func (y *clubYear) firstPractice() {
	y.Click("Get partners")
	y.WaitText("Tick at least two children.")
	y.Click("Tick everyone")
	y.Click("Gita Rao")
	y.setDate("2027-01-05")
	y.Click("Add a newcomer")
	y.Fill("Name", "Hugo Moreau")
	y.Choose("Grade", "Grade 5")
	y.confirm("Add the child")
	y.WaitText("7 of 8 here")
	y.Reload()
	y.WaitText("7 of 8 here")
	y.check("who-came")
	y.DoubleTap("Get partners")
	y.arrive("Practice on January 5, 2027", "Sitting out:", "0 of 3 games finished")

	seats := y.sheets(1)[0].Seats
	y.Fill("Total for "+seats[0].Name, "300")
	y.Fill("Total for "+seats[1].Name, "20")
	y.Reload()
	y.Click("Save the totals")
	y.WaitText("300 is an unusual total")
	y.check("practice-day")
	y.typeTotals()
}

func (y *clubYear) practice(date string, absent ...string) *clubYear {
	y.ClickIn("header", "Back to")
	y.Click("Tick everyone")
	for _, name := range absent {
		y.Click(name)
	}
	y.setDate(date)
	y.Click("Get partners")
	y.arrive("Who plays whom")
	sheets := y.sheets(1)
	for i, one := range sheets {
		for _, other := range sheets[:i] {
			a, b, c, d := one.Seats[0].Name, one.Seats[1].Name, other.Seats[0].Name, other.Seats[1].Name
			if y.met[pair(a, b)]+y.met[pair(c, d)] > min(y.met[pair(a, c)]+y.met[pair(b, d)], y.met[pair(a, d)]+y.met[pair(b, c)]) {
				y.t.Errorf("on %s, a swap would give %s, %s, %s and %s partners whom they have met less", date, a, b, c, d)
			}
		}
	}
	return y
}

func pair(a, b string) string { return min(a, b) + " and " + max(a, b) }

func (y *clubYear) comesLate(name string) *clubYear {
	before := y.sheets(1)
	y.Click("Came late")
	y.Click(name)
	y.Click("Add the child")
	y.Click("Go ahead")
	y.WaitText("0 of 4 games finished")
	for i, sheet := range before {
		equal(y.t, "a game that had begun", y.sheets(1)[i].GameID, sheet.GameID)
	}
	return y
}

func (y *clubYear) typeTotals() {
	sheets := y.sheets(1)
	for i, sheet := range sheets {
		for _, seat := range sheet.Seats {
			y.Fill("Total for "+seat.Name, fmt.Sprint(usualScore[seat.Name]))
			y.games[seat.Name]++
		}
		y.met[pair(sheet.Seats[0].Name, sheet.Seats[1].Name)]++
		y.Press(kb.Enter)
		y.WaitText(fmt.Sprintf("%d of %d games finished", i+1, len(sheets)))
	}
	y.WaitGone("Saving…")
	if text := strings.ToLower(y.Text()); strings.Contains(text, "ribbon") {
		y.t.Errorf("a practice speaks of ribbons: %s", text)
	}
}

func (y *clubYear) readTable() {
	y.Click("See the season table")
	scores := 0
	for name, score := range usualScore {
		scores += y.games[name]
		y.WaitText(fmt.Sprintf("%s %d %d %d.0", name, y.games[name], y.games[name]*score, score))
	}
	y.check("season-table")
	y.Click("Ada Lindqvist")
	y.WaitText("January 19, 2027", fmt.Sprintf("total %d", 40*y.games["Ada Lindqvist"]))
	y.check("journal")
	y.Click("Coach's report")
	y.WaitText(fmt.Sprintf("%d games", y.games["Ada Lindqvist"]), "40 points a game")
	y.check("paper-report")

	y.goTo("Tournaments")
	y.WaitText("No tournaments yet", "6 practices")
	y.check("home-with-a-season")
	y.Click("Maple Math Club")
	y.goTo("Season table")
	y.Click("Journals")
	y.Click("CSV: the journals")
	lines := strings.Count(string(y.Downloaded("*journals.csv")), "\n")
	equal(y.t, "lines of the journals", lines, 1+scores)
	equal(y.t, "printed pages", strings.Count(string(y.PDF(browsertest.Letter)), "/Type /Page\n"), len(usualScore))
}

func (y *clubYear) coopTournament() {
	y.ClickIn("header .steps", "Practice")
	y.Click("Start a tournament")
	y.Fill("Name", "Maple Contig Day")
	y.Click("Make the tournament")
	y.arrive("Maple Contig Day", "8 children", "Hugo Moreau")
	y.goTo("Seating")
	y.Click("Draw all rounds")
	y.WaitText("Round 3")
	day := y.api.DeskOf(y.id)
	for round := 1; round <= 3; round++ {
		day.ScoreOnPaper(day.Round(round), usualScore)
	}
	day.Post(day.At("finish"), M{}).Expect(http.StatusOK)
}

func (y *clubYear) sendWinners(browser *browsertest.Browser, regional apitest.Desk) {
	school := apitest.As[region.LinkedSchool](regional.Post(regional.At("schools"), M{"name": "Maple Co-op"}), http.StatusCreated)
	enrolled := func() (names []string) {
		for _, p := range regional.Players() {
			if p.Status != tournament.Absent {
				names = append(names, p.Name)
			}
		}
		slices.Sort(names)
		return names
	}
	y.goTo("Send our winners on")
	y.Fill("Your school's entry link", school.EntryURL)
	y.WaitText("Ada Lindqvist")
	y.Click("Check and send")
	y.Click("Send them")
	y.WaitText("Sent. The regional has")
	regional.Post(regional.At("qualifiers/enroll"), M{}).Expect(http.StatusOK)
	apitest.Want(y.t, "the regional's roster", enrolled(), []string{"Ada Lindqvist", "Ben Okafor", "Hugo Moreau"})

	entry := browser.Open(school.EntryURL, browsertest.Phone)
	entry.Click("A child can't come")
	entry.Choose("Who can't come?", "Ben Okafor (Grade 4)")
	entry.Click("Make the change")
	entry.WaitText("Chloe Dunn comes instead of Ben Okafor.")
	apitest.Want(y.t, "after the substitute", enrolled(), []string{"Ada Lindqvist", "Chloe Dunn", "Hugo Moreau"})

	// The regional's own next year.
	host := &desk{t: y.t, server: y.server, api: regional.Client, id: regional.ID}
	host.open("settings").Click("Copy for next year")
	host.WaitText("It keeps the 1 school")
	host.check("regional-next-year")
	host.Click("Make the copy")
	host.WaitText("0 of 1 school", "Maple Co-op")
}

func (y *clubYear) nextYear() {
	y.Go(fmt.Sprintf("%s/desk#tournament=%s&page=winners", y.server.URL, y.season))
	y.arrive("Rank the season by", "Ada Lindqvist")
	y.goTo("Settings")
	y.WaitText("Organizers", "coach@example.org")
	y.check("season-settings")
	y.Click("Copy for next year")
	y.WaitText("The divisions follow the grades: Grade 5 and Grade 6.", "Nobody is left out.")
	y.Fill("Name", "Maple Math Club, next year")
	y.check("next-year")
	y.Click("Make the copy")
	y.arrive("Maple Math Club, next year", "Hugo Moreau Grade 6", "Ada Lindqvist Grade 5")
	y.goTo("Season table")
	y.WaitText("No games yet")
}

func TestASeasonTakesUpAnEarlierTournament(t *testing.T) {
	t.Parallel()
	d := organize(t, M{"round_count": 1, "divisions": []M{{"name": "Juniors", "grades": []int{3, 4}}}}, "Name,Grade\nAda Lindqvist,3\nBen Okafor,4\n")
	spring := d.api.DeskOf(d.id)
	spring.ScoreOnPaper(spring.Seat(1), usualScore)
	d.id = apitest.As[tournament.Season](d.api.Post("/seasons", M{"name": hostile}), http.StatusCreated).ID
	y := &clubYear{desk: d.open("")}
	y.Click("Take a tournament's children")
	y.WaitFor(`document.querySelector(".dialog select")`)
	y.Choose("Tournament", "Spring Contig Day · March 13, 2027 · 2 children")
	y.Click("Count its games in the season table too")
	y.confirm("Add them")
	y.WaitText("Added 2 children.", "Ada Lindqvist")

	y.Click("Next: practice")
	y.Click("Tick everyone")
	y.Click("Get partners")
	y.arrive("Who plays whom")
	tablet, _ := d.server.Scorekeeper(d.api, y.id)
	playTurns(tablet, y.sheets(1)[0].GameID, 1, 20)
	y.WaitText("1 of 1 game finished")
	y.DoubleTap("One more round")
	y.WaitText("1 of 2 games finished")
	y.Click("Came late")
	y.Click("A newcomer")
	y.Fill("Name", "Chloe Dunn")
	y.Choose("Grade", "Grade 4")
	y.Click("Add the child")
	y.Click("Go ahead")
	y.WaitText("3 children", "Sitting out:")
	y.check("practice-two-rounds")
	y.goTo("Swap partners")
	y.WaitText("Choose two children to swap them.")
	y.check("practice-swap")
	y.goTo("Games")
	y.Click("See the season table")
	y.WaitText("Juniors", "Ada Lindqvist 2 ", "Chloe Dunn 0 0 –")

	y.goTo("Settings")
	y.Click("Copy for next year")
	y.WaitText("left out of the copy: Ben Okafor and Chloe Dunn.")
	y.confirm("Cancel")
	y.Click("Delete this season")
	y.Click("I understand that this cannot be undone")
	y.Click("Delete for good")
	y.WaitText("Your tournaments", "Spring Contig Day")
	equal(t, "tournaments and practices left", len(apitest.Items[tournament.Tournament](d.api.Get("/tournaments"))), 1)
}

func TestASeasonsNamesakesAreToldApartUpToTheRegional(t *testing.T) {
	t.Parallel()
	d := organize(t, M{}, "Name,Grade\nAda Lindqvist,4\n")
	regional := d.api.DeskOf(d.id)
	school := apitest.As[region.LinkedSchool](regional.Post(regional.At("schools"), M{"name": "Maple"}), http.StatusCreated)
	d.id = apitest.As[tournament.Season](d.api.Post("/seasons", M{"name": "Club"}), http.StatusCreated).ID
	d.api.DeskOf(d.id).Enroll("Student ID,Name,Grade\n1001,Mia Wu,4\n1002,Jo Garza,4\n1003,Jo Garza,4\n")
	y := &clubYear{desk: d.open("days")}
	y.Click("Tick everyone")
	y.Click("Mia Wu")
	y.Click("Get partners")
	y.Fill("Total for Jo Garza #2", "30")
	y.Fill("Total for Jo Garza #3", "20")
	y.Click("Save the totals")
	y.WaitText("1 of 1 game finished")
	y.WaitGone("Saving…")
	y.Click("See the season table")
	y.WaitText("Jo Garza #2 1 30", "Jo Garza #3 1 20")
	y.Click("Jo Garza #3")
	y.WaitText("total 20", "Jo Garza #2")

	d.api.Post("/school-entries/"+school.EntryCode+"/our-winners", M{"from_id": d.id}).Expect(http.StatusOK)
	y.Go(d.server.URL + "/entry#code=" + school.EntryCode)
	y.Click("A child can't come")
	y.Choose("Who can't come?", "Jo Garza, student id 1003 (Grade 4)")
	y.Click("Make the change")
	y.WaitText("2nd at school 20 reported Declined")
}
