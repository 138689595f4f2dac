package desk_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
)

type M = apitest.M

// hostile is a name that would run, and so fail the test, on any page that did not escape it.
const hostile = `<img src=x onerror=alert(1)> O'Neil`

// lanAddress is only ever shown. No test calls it.
const lanAddress = "http://192.168.1.20:8080"

func onLAN(config *httpapi.Config) { config.NetworkURL = func() string { return lanAddress } }

// These are tall, so that a check and its screenshot take in most of a page.
var (
	tallPhone  = browsertest.Size{Width: 390, Height: 1300}
	tallLaptop = browsertest.Size{Width: 1280, Height: 1000}
)

// desk is an organizer's tab, and the API behind it to prepare and to check with.
type desk struct {
	*browsertest.Page
	t      *testing.T
	server *apitest.Server
	api    *apitest.Client
	id     uuid.UUID
}

// organize makes a tournament of the admin's, with a fixed draw, and opens no page yet.
func organize(t *testing.T, settings M, roster string, options ...apitest.Option) *desk {
	t.Helper()
	server := apitest.Start(t, append([]apitest.Option{onLAN}, options...)...)
	d := &desk{t: t, server: server, api: server.Admin()}
	body := M{"name": "Spring Contig Day", "date": "2027-03-13", "school": "Maple Co-op", "seed": 7}
	for field, value := range settings {
		body[field] = value
	}
	d.id = apitest.As[tournament.Tournament](d.api.Post("/tournaments", body), http.StatusCreated).ID
	if roster != "" {
		d.api.Post(d.at("players/import"), roster).Expect(http.StatusOK)
	}
	return d
}

// open shows one of the tournament's pages.
func (d *desk) open(page string) *desk {
	d.t.Helper()
	return d.openAt(d.server.URL, page)
}

func (d *desk) openAt(serverURL, page string) *desk {
	d.t.Helper()
	address := fmt.Sprintf("%s/desk#token=%s&tournament=%s&page=%s", serverURL, d.api.Token, d.id, page)
	d.Page = browsertest.Start(d.t).Open(address, browsertest.Laptop)
	return d
}

// check holds a state to axe-core's rules. It must not scroll sideways at a laptop's width or a phone's.
func (d *desk) check(state string) {
	d.t.Helper()
	for _, size := range []browsertest.Size{tallPhone, tallLaptop} {
		d.Resize(size)
		if size == tallLaptop {
			d.Check("desk-" + state)
		} else {
			d.Screenshot("desk-" + state)
		}
		if browsertest.Eval[bool](d.Page, `[document.documentElement, ...document.querySelectorAll(".dialog-body")].some((box) => box.scrollWidth > box.clientWidth)`) {
			d.t.Errorf("%s scrolls sideways at %s", state, size)
		}
	}
}

// settled is true once nothing is loading, and so nothing is about to move from under the pointer.
const settled = `!document.querySelector(".loading")`

func (d *desk) Click(name string) {
	d.t.Helper()
	d.WaitFor(settled)
	d.Page.Click(name)
}

func (d *desk) Fill(label, text string) {
	d.t.Helper()
	d.WaitFor(settled)
	d.Page.Fill(label, text)
}

// goTo follows a link in the header, and lets the old page go, which may have controls of the same names.
func (d *desk) goTo(link string) {
	d.t.Helper()
	d.ClickIn("header", link)
	d.Run("browsertest.painted()")
}

// confirm presses a dialog's button, and waits for the dialog to close.
func (d *desk) confirm(button string) {
	d.t.Helper()
	const dialogs = `document.querySelectorAll(".dialog").length`
	d.WaitFor(dialogs)
	open := browsertest.Eval[int](d.Page, dialogs)
	d.Click(button)
	d.WaitFor(fmt.Sprintf("%s < %d", dialogs, open))
}

// link is where the link with these words leads.
func (d *desk) link(words string) string {
	d.t.Helper()
	find := fmt.Sprintf(`[...document.links].find((link) => link.innerText.trim().startsWith(%s))`, browsertest.JS(words))
	d.WaitFor(find)
	return browsertest.Eval[string](d.Page, find+".href")
}

// copyField is the link that the page offers to copy.
func (d *desk) copyField() string {
	d.t.Helper()
	d.WaitFor(`document.querySelector(".copy input")`)
	return browsertest.Eval[string](d.Page, `document.querySelector(".copy input").value`)
}

func (d *desk) upload(name string, contents []byte) {
	d.t.Helper()
	path := filepath.Join(d.t.TempDir(), name)
	if err := os.WriteFile(path, contents, 0o600); err != nil {
		d.t.Fatal(err)
	}
	d.Upload("input[type=file]", path)
}

func (d *desk) at(parts ...any) string {
	return apitest.Path("/tournaments", d.id, apitest.Path(parts...))
}

func (d *desk) tournament() tournament.Tournament {
	return apitest.As[tournament.Tournament](d.api.Get(apitest.Path("/tournaments", d.id)), http.StatusOK)
}

func (d *desk) players() []tournament.Player {
	return apitest.Items[tournament.Player](d.api.Get(d.at("players")))
}

func (d *desk) player(name string) tournament.Player {
	d.t.Helper()
	players := d.players()
	i := slices.IndexFunc(players, func(p tournament.Player) bool { return p.Name == name })
	if i < 0 {
		d.t.Fatalf("%s is not on the roster", name)
	}
	return players[i]
}

func (d *desk) seat(rounds int) *desk {
	for number := 1; number <= rounds; number++ {
		d.api.Post(d.at("rounds"), M{"number": number}).Expect(http.StatusCreated)
	}
	return d
}

// sheets lists a round's games that count, by table.
func (d *desk) sheets(round int) []tournament.Sheet {
	sheets := slices.DeleteFunc(apitest.Items[tournament.Sheet](d.api.Get(d.at("sheets"))), func(s tournament.Sheet) bool {
		return s.Round != round || s.Status == play.StatusVoid
	})
	slices.SortFunc(sheets, func(a, b tournament.Sheet) int { return a.Table - b.Table })
	return sheets
}

func (d *desk) game(id uuid.UUID) play.Game {
	return apitest.As[play.Game](d.api.Get(apitest.Path("/games", id)), http.StatusOK)
}

func (d *desk) standings() tournament.Standings {
	return apitest.As[tournament.Standings](d.api.Get(d.at("standings")), http.StatusOK)
}

// move is a valid turn, whose square no other number of turn takes.
func move(turn int) M {
	dice := []int{3 + (turn-1)/6, 6, 1 + (turn-1)%6}
	return M{"dice": dice, "square": dice[0]*dice[1] + dice[2]}
}

// playTurns enters a game's turns from one number to another, as a tablet would.
func playTurns(scorekeeper *apitest.Client, game uuid.UUID, from, to int) {
	for turn := from; turn <= to; turn++ {
		scorekeeper.Post(apitest.Path("/games", game, "turns"), move(turn)).Expect(http.StatusCreated)
	}
}

// invented is a sign-up list of children with different names, spread over some grades from 4.
func invented(children, grades int) string {
	first := strings.Fields("Ada Ben Chloe Dev Esme Finn Gita Hugo Iris Jonah Kira Leo Maya Noor Omar Pia Quinn Rosa Sam Tess Uma Vik Wren Yara Zeke")
	last := strings.Fields(`Abara Berg Castillo Dunn Eze Farrow Gupta Hale Ito Jansen Kaplan Lund Moreau Novak Okafor Petrov Quist Rao Silva Tanaka
		Ueda Vance Walsh Xu Young Zamora Arden Brook Cole Diaz Ennis Frost Grant Haas Imani Joyce Kerr Lowe Marsh Nash Oakes`)
	var sheet strings.Builder
	sheet.WriteString("Name,Grade\n")
	for i := range children {
		fmt.Fprintf(&sheet, "%s %s,%d\n", first[i%len(first)], last[i%len(last)], 4+i%grades)
	}
	return sheet.String()
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
