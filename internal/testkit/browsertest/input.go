package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

func (p *Page) evaluate(expression string) (string, error) { return tryEval[string](p, expression) }

func (p *Page) clickAt(x, y float64) error { return p.do(chromedp.MouseClickXY(x, y)) }

func (p *Page) insert(text string) { call(p, input.InsertText, input.InsertTextParams{Text: text}) }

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

// Press types keys wherever the focus is. Package kb names Enter, Tab and the like.
func (p *Page) Press(keys string) {
	p.t.Helper()
	p.must(p.do(chromedp.KeyEvent(keys)))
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
