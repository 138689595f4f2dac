package browsertest

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

//go:embed page.js
var pageScript string

// Size is a viewport, in CSS pixels.
type Size struct{ Width, Height int }

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Width, s.Height) }

// The sizes that screens are designed for.
var (
	Landscape = Size{1024, 768}
	Portrait  = Size{768, 1024}
	Phone     = Size{390, 844}
	Laptop    = Size{1366, 768}
	Projector = Size{1280, 720}
)

// Page is one tab. A step that cannot be done stops the test.
type Page struct {
	// Context is for chromedp actions that have no method here.
	Context context.Context

	steps
	browser *Browser
	size    Size

	mu          sync.Mutex
	host        string
	faults      []string
	askedToStay int
}

// Open opens an address in a new tab, with animations off.
func (b *Browser) Open(address string, size Size) *Page {
	b.t.Helper()
	p := b.NewPage(size)
	p.Go(address)
	return p
}

// NewPage opens a blank tab, for a test that must prepare it before it goes anywhere.
func (b *Browser) NewPage(size Size) *Page {
	b.t.Helper()
	ctx, closeTab := chromedp.NewContext(b.chromium, chromedp.WithExistingBrowserContext(b.id), chromedp.WithNewWindow(true))
	p := &Page{Context: ctx, browser: b}
	p.steps = steps{b.t, p}
	p.must(chromedp.Do(ctx))
	p.must(chromedp.Listen(ctx, p.watch))
	b.t.Cleanup(func() {
		if b.t.Failed() {
			_ = p.screenshot("failed-" + b.t.Name()) // the test has failed already
		}
		closeTab()
		p.mu.Lock()
		defer p.mu.Unlock()
		for _, fault := range p.faults {
			b.t.Errorf("in the browser: %s", fault)
		}
	})
	// chromedp would mirror every style sheet and node, for queries that no step makes.
	call(p, css.Disable, cdp.Empty{})
	call(p, dom.Disable, cdp.Empty{})
	// Another test's window must not take the focus from this one.
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	p.BeforeLoad(pageScript)
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	p.Resize(size)
	return p
}

// watch notes what no page may ever do. A failed API call is not among them: pages must cope with those.
func (p *Page) watch(event any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	fault := func(format string, args ...any) { p.faults = append(p.faults, fmt.Sprintf(format, args...)) }
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		fault("%v", &chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails})
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" && len(e.Args) > 0 {
			fault("console.error: %s %s", e.Args[0].Value, e.Args[0].Description)
		}
	case *log.EventEntryAdded:
		missingAsset := strings.Contains(e.Entry.URL, "/assets/") && strings.Contains(e.Entry.Text, "404")
		// Chromium asks before leaving only once the page has been touched, and says so otherwise.
		untouched := strings.Contains(e.Entry.Text, "'beforeunload' confirmation panel")
		if e.Entry.Level == "error" && !untouched && (e.Entry.Source != "network" || missingAsset) {
			fault("%s %s", e.Entry.Text, e.Entry.URL)
		}
	case *network.EventRequestWillBeSent:
		if to, err := url.Parse(e.Request.URL); err != nil || to.Host != "" && to.Host != p.host && to.Scheme != "chrome-error" {
			fault("a request left the origin, for %s", e.Request.URL)
		}
	case *page.EventJavascriptDialogOpening:
		if e.Type == "beforeunload" {
			p.askedToStay++
			// A listener may not wait for the browser. If this fails, so does the step that was leaving.
			go chromedp.Call(p.Context, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true}) //nolint:errcheck // as above
			return
		}
		fault("a native %s opened, saying %q", e.Type, e.Message)
	}
}

// AskedToStay counts the times that the browser asked before leaving the page. The answer is always to leave.
func (p *Page) AskedToStay() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.askedToStay
}

// BeforeLoad runs a script at the start of every page that the tab loads from now on.
func (p *Page) BeforeLoad(script string) {
	p.t.Helper()
	call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script, RunImmediately: new(true)})
}

// Go opens an address, whose origin is from now on the only one that the page may call.
func (p *Page) Go(address string) {
	p.t.Helper()
	p.must(p.TryGo(address))
}

// TryGo is Go for an address that may not load.
func (p *Page) TryGo(address string) error {
	to, err := url.Parse(address)
	if err != nil {
		return err
	}
	// Coming from a blank page makes this a real load even where only the fragment differs.
	// The last page may call its own origin until it is gone.
	if p.host != "" {
		if err := p.do(chromedp.Navigate("about:blank")); err != nil {
			return err
		}
	}
	p.mu.Lock()
	p.host = cmp.Or(to.Host, p.host)
	p.mu.Unlock()
	return p.do(chromedp.Navigate(address))
}

// Reload loads the page again, and reports whether that worked.
func (p *Page) Reload() bool {
	p.t.Helper()
	p.Run("window.beforeReload = true")
	call(p, page.Reload, page.ReloadParams{})
	p.WaitFor(`!window.beforeReload && document.readyState === "complete"`)
	return Eval[string](p, "location.protocol") != "chrome-error:"
}

// Resize changes the viewport.
func (p *Page) Resize(size Size) {
	p.t.Helper()
	p.size = size
	call(p, emulation.SetDeviceMetricsOverride,
		emulation.SetDeviceMetricsOverrideParams{Width: int64(size.Width), Height: int64(size.Height), DeviceScaleFactor: 1})
	p.WaitFor(fmt.Sprintf("innerWidth === %d && innerHeight === %d", size.Width, size.Height))
	p.Run("browsertest.painted()")
}

// FreezeClock stops performance.now and Date.now, across reloads too, so that only Advance moves them. Timers still run.
func (p *Page) FreezeClock() {
	p.t.Helper()
	p.BeforeLoad(fmt.Sprintf("browsertest.freezeClock(%d)", time.Now().UnixMilli()))
}

// Advance moves a frozen clock on.
func (p *Page) Advance(d time.Duration) {
	p.t.Helper()
	p.Run(fmt.Sprintf("browsertest.advance(%d)", d.Milliseconds()))
}

// Eval gives the value of a JavaScript expression, or of the promise that it makes.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	value, err := tryEval[T](p, expression)
	p.must(err)
	return value
}

// Run runs JavaScript for its effect.
func (p *Page) Run(script string) {
	p.t.Helper()
	Eval[chromedp.Void](p, script)
}

func tryEval[T any](p *Page, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(p.Context, 2*patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// JS spells a value as JavaScript.
func JS(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.Context, patience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	p.must(err)
	return result
}

func (p *Page) do(steps ...chromedp.Action[chromedp.Void]) error {
	ctx, cancel := context.WithTimeout(p.Context, patience)
	defer cancel()
	return chromedp.Do(ctx, steps...)
}
