package race_test

import (
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"contig/internal/race"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

var pdfPage = regexp.MustCompile(`/Type\s*/Page\b`)

// wantPages prints on both papers, and checks that nothing spills out of a sheet or a card.
func wantPages(t *testing.T, page *browsertest.Page, name string, pages int) {
	t.Helper()
	page.WaitFor(`document.querySelectorAll(".sheet").length === ` + browsertest.JS(pages))
	for paper, size := range map[string]browsertest.Paper{"letter": browsertest.Letter, "a4": browsertest.A4} {
		pdf := page.PDF(size)
		want(t, name+" on "+paper, len(pdfPage.FindAll(pdf, -1)), pages)
		if folder := os.Getenv("CONTIG_SCREENSHOTS"); folder != "" {
			want(t, "saving", os.WriteFile(filepath.Join(folder, name+"-"+paper+".pdf"), pdf, 0o644), nil)
		}
	}
	want(t, "what spills", browsertest.Eval[[]string](page, `[...document.querySelectorAll(".sheet, .cut-out")]
		.filter(e => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth).map(e => e.innerText)`), []string{})
}

type rectangle struct{ X, Y, Width, Height float64 }

// measureTiles gives each tile's size as laid out, and where its squares and pack places fall from its corner.
const measureTiles = `[...document.querySelectorAll(".tile svg")].map(svg => {
	const tile = svg.getBoundingClientRect();
	const shapes = [...svg.querySelectorAll(".square > :first-child, .pack-place rect")].map(shape => shape.getBoundingClientRect());
	return {Width: tile.width, Height: tile.height, Shapes: shapes.map(s => ({X: s.x - tile.x, Y: s.y - tile.y, Width: s.width, Height: s.height}))};
})`

func TestTheFourTilesJoinUp(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	page := browsertest.Start(t).Open(server.URL+"/race", browsertest.Landscape)
	page.WaitText("Ready to race?")
	look(page, "signed-out", false)
	page.Click("Print the game")
	page.Choose("What to print", "The big board, on four pages")
	wantPages(t, page, "tiles", 4)

	// With the tiles laid edge to edge, all four must put each shape in the same place, and on the paper.
	tiles := browsertest.Eval[[]struct {
		Width, Height float64
		Shapes        []rectangle
	}](page, measureTiles)
	whole := tiles[0]
	for i, tile := range tiles {
		want(t, "size and shapes", []any{math.Round(tile.Width), math.Round(tile.Height), len(tile.Shapes)},
			[]any{math.Round(whole.Width), math.Round(whole.Height), len(race.Kit().Track) + 2})
		for j, s := range tile.Shapes {
			s.X, s.Y = s.X+float64(i%2)*tile.Width, s.Y+float64(i/2)*tile.Height
			first := whole.Shapes[j]
			if math.Abs(s.X-first.X)+math.Abs(s.Y-first.Y)+math.Abs(s.Width-first.Width) > 0.5 {
				t.Errorf("tile %d has shape %d at %+v, and tile 1 at %+v", i+1, j, s, first)
			}
			if s.X < 0 || s.Y < 0 || s.X+s.Width > 2*tile.Width || s.Y+s.Height > 2*tile.Height {
				t.Errorf("shape %d is off the paper, at %+v", j, s)
			}
		}
	}
}

func TestTheWholeGamePrintsWithTheLongestCards(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	c := server.Admin()
	longest := strings.Repeat("Many words ", 10)[:100]
	c.Post("/race-decks", M{"name": "Long", "questions": []M{{"text": longest, "answer": longest}, {"text": "東京はどこ？", "answer": "日本"}}}).Expect(201)
	c.Post("/race-specials", M{"text": longest, "effect": "swap_ahead"}).Expect(201)
	page := open(t, server.URL+"/race#paper", deskKey, c)
	page.WaitText("Easy times tables, 2 of 2.")
	look(page, "paper", false)
	wantPages(t, page, "game", 6) // the rules, the board, and two each of questions and specials
	page.Choose("What to print", "Question cards")
	page.Choose("Deck", "Long")
	wantPages(t, page, "own-deck", 1)
}
