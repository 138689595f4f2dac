package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// A control's name is its aria-label, its label or its text. An exact name wins
// over one that only starts with the words given. While a modal dialog is open,
// only its controls count.

// Click waits until the control with this name can be clicked, and clicks it with the mouse.
func (p *Page) Click(name string) {
	p.t.Helper()
	p.ClickIn("", name)
}

// ClickIn is Click among the controls inside the elements that a CSS selector matches.
func (p *Page) ClickIn(selector, name string) {
	p.t.Helper()
	p.hit(selector, name, func(x, y float64) { p.must(p.do(chromedp.MouseClickXY(x, y))) })
}

// DoubleTap clicks a control, and clicks the same spot again once the screen has answered, whatever is there by then.
func (p *Page) DoubleTap(name string) {
	p.t.Helper()
	p.DoubleTapIn("", name)
}

// DoubleTapIn is DoubleTap among the controls inside the elements that a CSS selector matches.
func (p *Page) DoubleTapIn(selector, name string) {
	p.t.Helper()
	// Each tap carries its own time, so the page finds them this far apart however slow the machine is.
	const apart = 200 * time.Millisecond
	var first time.Time
	x, y := p.hit(selector, name, func(x, y float64) {
		first = time.Now().Add(-apart)
		p.tap(x, y, first)
	})
	p.Run("browsertest.painted()")
	p.tap(x+2, y+2, first.Add(apart))
	p.Run("browsertest.painted()")
}

func (p *Page) tap(x, y float64, at time.Time) {
	p.t.Helper()
	for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
		call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1,
			Timestamp: input.TimeSinceEpoch(float64(at.UnixMicro()) / 1e6),
		})
	}
}

// hit presses the middle of a control until a press lands on it, and returns where that was.
func (p *Page) hit(selector, name string, press func(x, y float64)) (x, y float64) {
	p.t.Helper()
	p.wait(fmt.Sprintf("a control called %q", name), func() bool {
		point, _ := tryEval[[]float64](p, fmt.Sprintf("browsertest.aim(%s, %s)", JS(selector), JS(name)))
		if len(point) != 2 {
			return false
		}
		x, y = point[0], point[1]
		press(x, y)
		missed, _ := tryEval[bool](p, "browsertest.missed()") // it fails if the click left the page
		return !missed
	})
	return x, y
}

// Fill replaces the text of the field with this label, as pasting does.
func (p *Page) Fill(label, text string) {
	p.t.Helper()
	p.Click(label)
	p.Run("document.activeElement.select()")
	call(p, input.InsertText, input.InsertTextParams{Text: text})
}

// Press types keys wherever the focus is. Package kb names Enter, Tab and the like.
func (p *Page) Press(keys string) {
	p.t.Helper()
	p.must(p.do(chromedp.KeyEvent(keys)))
}

// Choose picks an option, by its text, in the select with this label.
func (p *Page) Choose(label, option string) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf("browsertest.choose(%s, %s)", JS(label), JS(option)))
}

// Upload gives a file to the file input that a CSS selector matches.
func (p *Page) Upload(selector, path string) {
	p.t.Helper()
	element := fmt.Sprintf("document.querySelector(%s)", JS(selector))
	p.WaitFor(element)
	absolute, err := filepath.Abs(path)
	p.must(err)
	found := call(p, runtime.Evaluate, runtime.EvaluateParams{Expression: element})
	call(p, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{absolute}, ObjectID: found.Result.ObjectID})
}

// Downloaded waits for a saved file whose name matches a pattern such as "*.csv", and reads it.
func (p *Page) Downloaded(pattern string) []byte {
	p.t.Helper()
	var data []byte
	p.wait("a download called "+pattern, func() bool {
		if found, _ := filepath.Glob(filepath.Join(p.browser.downloads, pattern)); len(found) > 0 {
			data, _ = os.ReadFile(found[0])
		}
		return len(data) > 0
	})
	return data
}

// Text is the page's visible text, with each run of white space as one space.
func (p *Page) Text() string {
	p.t.Helper()
	return Eval[string](p, "browsertest.text()")
}

// WaitText waits until the page shows all these texts at once.
func (p *Page) WaitText(texts ...string) {
	p.t.Helper()
	p.waitFor(fmt.Sprintf("the text %q", texts), JS(texts)+".every((text) => browsertest.text().includes(text))")
}

// WaitGone waits until the page does not show a text.
func (p *Page) WaitGone(text string) {
	p.t.Helper()
	p.waitFor(fmt.Sprintf("the text %q to go", text), fmt.Sprintf("!browsertest.text().includes(%s)", JS(text)))
}

// WaitFor waits until a JavaScript expression, or the promise that it makes, is truthy.
func (p *Page) WaitFor(expression string) {
	p.t.Helper()
	p.waitFor(expression, expression)
}

// waitFor takes an error as "not yet", since the page may be between two loads.
func (p *Page) waitFor(what, expression string) {
	p.t.Helper()
	p.wait(what, func() bool {
		met, _ := tryEval[bool](p, "Promise.resolve("+expression+").then(Boolean)")
		return met
	})
}

func (p *Page) wait(what string, done func() bool) {
	p.t.Helper()
	if !poll(done) {
		text, _ := tryEval[string](p, "browsertest.text()")
		p.t.Fatalf("gave up waiting for %s. The page says: %.2000s", what, strings.TrimSpace(text))
	}
}
