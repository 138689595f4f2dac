package browsertest

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// axeScript is a copy of the npm package's, so that the tests need no Node. `make generate` renews it.
//
//go:embed axe/axe.min.js
var axeScript string

// Check takes a screenshot of a state, and holds it to axe-core's rules for WCAG 2.2 AA and its best practices.
// Its text must use the glossary's words, and name none of the API's fields.
func (p *Page) Check(state string) {
	p.t.Helper()
	p.Screenshot(state)
	if !Eval[bool](p, "Boolean(window.axe)") {
		p.Run(axeScript)
	}
	p.report(state, "browsertest.violations()")
	p.report(state, "browsertest.wrongWords()")
}

// CheckFits fails the test if the page scrolls, or a control lies outside the viewport and any list that scrolls.
func (p *Page) CheckFits(state string) {
	p.t.Helper()
	p.report(state, "browsertest.overflows()")
}

// CheckTargets fails the test for each control under 44 pixels either way, but those that match a CSS selector.
func (p *Page) CheckTargets(state, except string) {
	p.t.Helper()
	p.report(state, fmt.Sprintf("browsertest.smallTargets(%s)", JS(except)))
}

func (p *Page) report(state, expression string) {
	p.t.Helper()
	for _, fault := range Eval[[]string](p, expression) {
		p.t.Errorf("%s at %s: %s", state, p.size, fault)
	}
}

// Screenshot saves the viewport as <name>-<size>.png in $CONTIG_SCREENSHOTS, if that is set.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	p.must(p.screenshot(name))
}

func (p *Page) screenshot(name string) error {
	folder := os.Getenv("CONTIG_SCREENSHOTS")
	if folder == "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(p.Context, patience)
	defer cancel()
	image, err := chromedp.Run(ctx, chromedp.CaptureScreenshot())
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, fmt.Sprintf("%s-%s.png", strings.ReplaceAll(name, "/", "-"), p.size)), image, 0o644)
}

// Paper is a sheet's size in inches.
type Paper struct{ Width, Height float64 }

// The papers that printables are made for.
var (
	Letter = Paper{8.5, 11}
	A4     = Paper{8.27, 11.69}
)

// PDF prints the page.
func (p *Page) PDF(paper Paper) []byte {
	p.t.Helper()
	return call(p, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: paper.Width, PaperHeight: paper.Height}).Data
}
