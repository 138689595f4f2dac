package desk_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestTabletsAreConnectedAndWatched(t *testing.T) {
	t.Parallel()
	var address atomic.Value
	address.Store(lanAddress)
	d := organize(t, nil, invented(8, 1), func(config *httpapi.Config) {
		config.NetworkURL = func() string { return address.Load().(string) }
	}).seat(1)
	passes := func() []access.Pass { return apitest.Items[access.Pass](d.api.Get(d.at("passes"))) }

	d.server.Advance(-5*time.Minute - 10*time.Second)
	silent, _ := d.server.Scorekeeper(d.api, d.id, 1)
	silent.Get("/sessions/current").Expect(http.StatusOK)
	d.server.Advance(5*time.Minute + 10*time.Second)
	d.open("tablets").WaitText(lanAddress+"/score", "Last heard")
	d.Choose("Table 2", "An adult scores")
	d.WaitText("Not connected yet")
	code := passes()[1].Code
	d.server.SignIn(M{"code": code}).Get("/sessions/current").Expect(http.StatusOK)
	d.Click("Make a code")
	d.Fill("Which tables?", "3-4")
	d.Click("Make the code")
	d.WaitText("The code for tables 3 and 4")
	d.confirm("Close")
	d.WaitText("1 of 2 connected", code[:4]+" "+code[4:])
	d.check("tablets")

	d.Click("Show the code for table 2")
	equal(t, "the link", d.copyField(), lanAddress+"/score#code="+code)
	d.Click("Replace the code")
	d.Click("Make a new code")
	d.WaitGone(code[:4] + " " + code[4:])
	d.server.Anonymous().Post("/sessions", M{"code": code}).Expect(http.StatusUnauthorized)
	d.WaitGone("Replace this code?")
	d.Click("Use paper instead")
	d.confirm("End the code")
	equal(t, "passes", len(passes()), 2)

	game := d.sheets(1)[3].GameID
	file, err := json.Marshal(M{"contig_outbox": 1, "entries": []M{{
		"format": 1, "id": uuid.New(), "after": game, "tournament_id": d.id, "game_id": game,
		"order": 1, "made_at": time.Now(), "state": "waiting", "kind": "turn", "body": move(1),
	}}})
	if err != nil {
		t.Fatal(err)
	}
	d.upload("contig-outbox.json", file)
	d.WaitText("1 entry added")
	equal(t, "turns from the file", len(d.game(game).Turns), 1)

	d.goTo("Seating")
	d.Click("Round 1")
	for _, sheet := range d.sheets(1)[:2] {
		d.Click(sheet.Seats[0].Name)
	}
	d.WaitText("Table 1 is out of contact")
	d.confirm("Cancel")

	d.goTo("Print")
	for words, what := range map[string]string{"Table cards": "table-cards", "Score sheets": "sheets", "Certificates": "certificates"} {
		equal(t, words, strings.TrimPrefix(d.link(words), d.server.URL), "/print#tournament="+d.id.String()+"&what="+what)
	}
	// The cards are printed on another computer, and not by way of the desk.
	printer := browsertest.Start(t).Open(d.link("Table cards")+"&token="+d.api.Token, browsertest.Laptop)
	printer.WaitText("scan to begin")
	printer.PDF(browsertest.Letter)
	browsertest.Eventually(t, "the printed address", func() bool { return d.notes().PrintedAddress == lanAddress })
	address.Store("http://192.168.1.77:8080")
	d.Reload()
	d.WaitText("The QR codes on your printed table cards no longer work", "today's address is http://192.168.1.77:8080")
	d.check("print")
}
