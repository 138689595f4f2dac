package room_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"contig/internal/testkit/browsertest"
)

// smallestPrint is 6 points, which only the longest names in the smallest boxes come near.
const smallestPrint = 8

// tallestPage is 240 mm, and a pixel for rounding.
const tallestPage = 240.3

var pdfPage = regexp.MustCompile(`/Type\s*/Page\b`)

// printer is a tab on /print. It counts the times that the page asks for the print dialog, which a headless browser lacks.
type printer struct {
	*browsertest.Page
	t   *testing.T
	day *day
}

func newPrinter(d *day) printer {
	page := browsertest.Start(d.t).NewPage(browsertest.Laptop)
	page.BeforeLoad(`window.dialogs = 0; window.print = () => window.dialogs++`)
	return printer{page, d.t, d}
}

// open shows a printable, named as in a link and with any more of the fragment.
func (p printer) open(what string) {
	p.t.Helper()
	p.Go(p.day.link("/print", "what="+what))
	p.WaitText("All printables")
}

// expectPages prints what is open on both papers, and checks that nothing is cut off and that the texts are on the pages.
func (p printer) expectPages(name string, pages int, wanted ...string) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf(`document.querySelectorAll(".page").length === %d`, pages))
	expectWhole(p.t, p.Page, name, ".page, .cards > *", smallestPrint)
	// On a screen, a page has 12 mm of padding for the paper's margin.
	tallest := `Math.max(...[...document.querySelectorAll(".page")].map((page) => page.offsetHeight)) * 25.4 / 96 - 24`
	if got := browsertest.Eval[float64](p.Page, tallest); got > tallestPage {
		p.t.Errorf("%s has a page %.1f mm high, which WebKit would print on two sheets", name, got)
	}
	printed := p.printed()
	for _, text := range wanted {
		if !strings.Contains(printed, text) {
			p.t.Errorf("%s lacks %q", name, text)
		}
	}
	for size, paper := range map[string]browsertest.Paper{"letter": browsertest.Letter, "a4": browsertest.A4} {
		pdf := p.PDF(paper)
		if got := len(pdfPage.FindAll(pdf, -1)); got != pages {
			p.t.Errorf("%s has %d pages on %s, want %d", name, got, size, pages)
		}
		if folder := os.Getenv("CONTIG_SCREENSHOTS"); folder != "" {
			if err := os.MkdirAll(folder, 0o755); err != nil {
				p.t.Fatal(err)
			}
			if err := os.WriteFile(filepath.Join(folder, name+"-"+size+".pdf"), pdf, 0o644); err != nil {
				p.t.Fatal(err)
			}
		}
	}
}

// showAsPrinted draws the tab with the styles that paper gets.
func (p printer) showAsPrinted() {
	p.t.Helper()
	if _, err := chromedp.Call(p.Context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"}); err != nil {
		p.t.Fatal(err)
	}
	p.WaitGone("All printables")
}

func (p printer) printed() string { return strings.Join(texts(p.Page, ".page"), "\n") }

func (p printer) expectDialogs(want int) {
	p.t.Helper()
	p.WaitFor(`document.title.includes(" - ")`) // the page sets it in the same step as it opens the dialog
	if got := browsertest.Eval[int](p.Page, "window.dialogs"); got != want {
		p.t.Errorf("the print dialog has opened %d times, want %d", got, want)
	}
}
