package browsertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Tab is the one tab of a WebKit or a Firefox of its own, which lasts until the test ends. It has the steps
// that WebDriver allows, which are fewer than a Page's. A step that cannot be done stops the test.
type Tab struct {
	steps
	engine  string
	gateway *gateway
	// send gives a WebDriver command, named by its path within the session.
	send func(method, command string, body any) (json.RawMessage, error)
	// spool is the file that the page's own print() makes, in a browser that can print.
	spool string
	// scripted is set where there is no mouse, and a click is made by a script.
	scripted bool
}

type object = map[string]any

func newTab(t testing.TB, engine string) *Tab {
	tab := &Tab{engine: engine, gateway: newGateway(t)}
	tab.steps = steps{t, tab}
	return tab
}

// watchFaults is weaker than a Page's watch: WebDriver runs nothing before a page's own scripts.
const watchFaults = `window.faults = [];
	addEventListener("error", (event) => faults.push(event.message));
	addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
	addEventListener("securitypolicyviolation", (event) => faults.push("the content policy refused " + event.blockedURI));`

func (p *Tab) evaluate(expression string) (string, error) {
	script := fmt.Sprintf(`const done = arguments[0];
		if (!window.browsertest) { %s; %s }
		(async () => %s)().then((text) => ({ text }), (error) => ({ failure: String(error) }))
			.then((result) => done({ ...result, faults: window.faults.splice(0) }));`, pageScript, watchFaults, expression)
	reply, err := p.send("POST", "execute/async", object{"script": script, "args": []any{}})
	// WebKitGTK now and then loses a script's result just after a load, and says this.
	for tries := 0; tries < 3 && err != nil && strings.Contains(err.Error(), "Unsupported result type"); tries++ {
		reply, err = p.send("POST", "execute/async", object{"script": script, "args": []any{}})
	}
	if err != nil {
		return "", err
	}
	var result struct {
		Text, Failure string
		Faults        []string
	}
	if err := json.Unmarshal(reply, &result); err != nil {
		return "", err
	}
	for _, fault := range result.Faults {
		p.t.Errorf("in %s: %s", p.engine, fault)
	}
	if result.Failure != "" {
		return "", fmt.Errorf("in %s: %s", p.engine, result.Failure)
	}
	return result.Text, nil
}

func (p *Tab) clickAt(x, y float64) error {
	if p.scripted {
		_, err := read[bool](&p.steps, fmt.Sprintf(
			`(browsertest.missed(), document.elementFromPoint(%f, %f).dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true })))`, x, y))
		return err
	}
	return p.act(object{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": int(x), "y": int(y), "duration": 0},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	}})
}

func (p *Tab) insert(text string) {
	p.t.Helper()
	if !mustRead[bool](&p.steps, fmt.Sprintf(`document.execCommand("insertText", false, %s)`, JS(text))) {
		p.t.Fatalf("%s would not take the text %q", p.engine, text)
	}
}

// Press types keys wherever the focus is. A new line is Enter.
func (p *Tab) Press(keys string) {
	p.t.Helper()
	var strokes []object
	for _, key := range strings.ReplaceAll(keys, "\n", "\uE006") {
		strokes = append(strokes, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	p.must(p.act(object{"type": "key", "id": "keyboard", "actions": strokes}))
}

func (p *Tab) act(source object) error {
	_, err := p.send("POST", "actions", object{"actions": []object{source}})
	return err
}

func (p *Tab) command(name string, body object) json.RawMessage {
	p.t.Helper()
	reply, err := p.send("POST", name, body)
	p.must(err)
	return reply
}

// Go loads a server's address, as Insecure spells it: these browsers reach nothing else.
func (p *Tab) Go(address string) {
	p.t.Helper()
	p.must(p.gateway.admit(address))
	// Coming from a blank page makes this a real load even where only the fragment differs.
	p.command("url", object{"url": "about:blank"})
	p.command("url", object{"url": Insecure(address)})
}

// Resize makes the window so large that its page has this size.
func (p *Tab) Resize(size Size) {
	p.t.Helper()
	p.wait("a page of "+size.String(), func() bool {
		var window struct{ Width, Height int }
		p.must(json.Unmarshal(p.command("window/rect", object{}), &window))
		now := mustRead[Size](&p.steps, "{ Width: innerWidth, Height: innerHeight }")
		if now != size {
			p.command("window/rect", object{"width": window.Width + size.Width - now.Width, "height": window.Height + size.Height - now.Height})
		}
		return now == size
	})
}

// Eval puts the value of a JavaScript expression, or of the promise that it makes, where a pointer points.
func (p *Tab) Eval(expression string, into any) {
	p.t.Helper()
	p.must(json.Unmarshal(mustRead[json.RawMessage](&p.steps, expression), into))
}

// Run evaluates a JavaScript expression for its effect.
func (p *Tab) Run(expression string) {
	p.t.Helper()
	mustRead[json.RawMessage](&p.steps, expression)
}

// CheckFits is a Page's CheckFits.
func (p *Tab) CheckFits(state string) {
	p.t.Helper()
	p.Screenshot(state)
	for _, fault := range mustRead[[]string](&p.steps, "browsertest.overflows()") {
		p.t.Errorf("%s in %s: %s", state, p.engine, fault)
	}
}

// Screenshot saves the viewport as <engine>-<name>.png in $CONTIG_SCREENSHOTS, if that is set.
func (p *Tab) Screenshot(name string) {
	p.t.Helper()
	if os.Getenv("CONTIG_SCREENSHOTS") == "" {
		return
	}
	reply, err := p.send("GET", "screenshot", nil)
	p.must(err)
	p.Keep(name+".png", p.decode(reply))
}

// Keep saves a file in $CONTIG_SCREENSHOTS, if that is set.
func (p *Tab) Keep(name string, data []byte) {
	p.t.Helper()
	if folder := os.Getenv("CONTIG_SCREENSHOTS"); folder != "" {
		p.must(os.MkdirAll(folder, 0o755))
		p.must(os.WriteFile(filepath.Join(folder, p.engine+"-"+name), data, 0o644))
	}
}

// PDF prints the page, as the browser's own menu does.
func (p *Tab) PDF(paper Paper) []byte {
	p.t.Helper()
	const cmPerInch = 2.54
	return p.decode(p.command("print", object{"page": object{"width": paper.Width * cmPerInch, "height": paper.Height * cmPerInch}}))
}

// Printed waits for the page to print itself, and takes the PDF, which is on Letter paper.
func (p *Tab) Printed() []byte {
	p.t.Helper()
	var pdf []byte
	p.wait("the page to print", func() bool {
		pdf, _ = os.ReadFile(p.spool) // it is missing until then
		return bytes.HasSuffix(bytes.TrimSpace(pdf), []byte("%%EOF"))
	})
	p.must(os.Remove(p.spool))
	return pdf
}

func (p *Tab) decode(base64 json.RawMessage) (data []byte) {
	p.t.Helper()
	p.must(json.Unmarshal(base64, &data))
	return data
}

// PressPrint clicks a control that prints. WebKitGTK sometimes drops a print that comes
// just after another, so it clicks once more if nothing has begun to arrive.
func (p *Tab) PressPrint(name string) {
	p.t.Helper()
	p.Click(name)
	for range 100 {
		if _, err := os.Stat(p.spool); err == nil {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
	p.Click(name)
}
