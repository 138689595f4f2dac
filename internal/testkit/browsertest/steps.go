package browsertest

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

// steps are what a person does in any browser. They find their way with page.js, and need little of the tab itself.
type steps struct {
	t   testing.TB
	tab interface {
		// evaluate gives the text that an expression's promise makes, in a page that has page.js.
		evaluate(expression string) (string, error)
		clickAt(x, y float64) error
		// insert puts text where the focus is.
		insert(text string)
	}
}

// A control's name is its aria-label, its label or its text. An exact name wins
// over one that only starts with the words given. While a modal dialog is open,
// only its controls count.

// Click waits until the control with this name can be clicked, and clicks it with the mouse.
func (p *steps) Click(name string) {
	p.t.Helper()
	p.ClickIn("", name)
}

// ClickIn is Click among the controls inside the elements that a CSS selector matches.
func (p *steps) ClickIn(selector, name string) {
	p.t.Helper()
	p.hit(selector, name, func(x, y float64) { p.must(p.tab.clickAt(x, y)) })
}

// hit presses the middle of a control until a press lands on it, and returns where that was.
func (p *steps) hit(selector, name string, press func(x, y float64)) (x, y float64) {
	p.t.Helper()
	p.wait(fmt.Sprintf("a control called %q", name), func() bool {
		point, _ := read[[]float64](p, fmt.Sprintf("browsertest.aim(%s, %s)", JS(selector), JS(name)))
		if len(point) != 2 {
			return false
		}
		x, y = point[0], point[1]
		press(x, y)
		missed, _ := read[bool](p, "browsertest.missed()") // it fails if the click left the page
		return !missed
	})
	return x, y
}

// Fill replaces the text of the field with this label, as pasting does.
func (p *steps) Fill(label, text string) {
	p.t.Helper()
	p.Click(label)
	mustRead[bool](p, "document.activeElement.select()")
	p.tab.insert(text)
}

// Choose picks an option, by its text, in the select with this label.
func (p *steps) Choose(label, option string) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf("browsertest.choose(%s, %s)", JS(label), JS(option)))
}

// Text is the page's visible text, with each run of white space as one space.
func (p *steps) Text() string {
	p.t.Helper()
	return mustRead[string](p, "browsertest.text()")
}

// WaitText waits until the page shows all these texts at once.
func (p *steps) WaitText(texts ...string) {
	p.t.Helper()
	p.waitFor(fmt.Sprintf("the text %q", texts), JS(texts)+".every((text) => browsertest.text().includes(text))")
}

// WaitGone waits until the page does not show a text.
func (p *steps) WaitGone(text string) {
	p.t.Helper()
	p.waitFor(fmt.Sprintf("the text %q to go", text), fmt.Sprintf("!browsertest.text().includes(%s)", JS(text)))
}

// WaitFor waits until a JavaScript expression, or the promise that it makes, is truthy.
func (p *steps) WaitFor(expression string) {
	p.t.Helper()
	p.waitFor(expression, expression)
}

// waitFor takes an error as "not yet", since the page may be between two loads.
func (p *steps) waitFor(what, expression string) {
	p.t.Helper()
	p.wait(what, func() bool {
		met, _ := read[bool](p, "Promise.resolve("+expression+").then(Boolean)")
		return met
	})
}

func (p *steps) wait(what string, done func() bool) {
	p.t.Helper()
	if !poll(done) {
		text, _ := read[string](p, "browsertest.text()")
		p.t.Fatalf("gave up waiting for %s. The page says: %.2000s", what, strings.TrimSpace(text))
	}
}

func read[T any](p *steps, expression string) (value T, err error) {
	text, err := p.tab.evaluate("Promise.resolve(" + expression + ").then((value) => JSON.stringify(value ?? null))")
	if err != nil {
		return value, err
	}
	err = json.Unmarshal([]byte(text), &value)
	return value, err
}

func mustRead[T any](p *steps, expression string) T {
	p.t.Helper()
	value, err := read[T](p, expression)
	p.must(err)
	return value
}

func (p *steps) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatalf("browser: %v", err)
	}
}
