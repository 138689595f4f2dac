package room_test

import (
	"bytes"
	_ "embed"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"testing"

	"github.com/chromedp/chromedp"
	qr "github.com/piglig/go-qr"

	"contig/internal/testkit/browsertest"
)

//go:embed layout.js
var layoutFaults string

// expectWhole fails the test for anything that leaves one of the frames, or has smaller type than a size in pixels.
func expectWhole(t *testing.T, page *browsertest.Page, state, frames string, smallest float64) {
	t.Helper()
	for _, fault := range browsertest.Eval[[]string](page, fmt.Sprintf("(%s)(%s, %g)", layoutFaults, browsertest.JS(frames), smallest)) {
		t.Errorf("%s: %s", state, fault)
	}
}

// scan reads the page's nth QR code from its pixels, with another library than the one that drew it.
func scan(t *testing.T, page *browsertest.Page, nth int) string {
	t.Helper()
	box := browsertest.Eval[[]int](page, fmt.Sprintf(`(async () => {
		const code = document.querySelectorAll(".qr")[%d];
		code.scrollIntoView({ block: "center" });
		await browsertest.painted();
		const { left, top, right, bottom } = code.getBoundingClientRect();
		return [left, top, right, bottom].map(Math.round);
	})()`, nth))
	shot, err := chromedp.Run(page.Context, chromedp.CaptureScreenshot())
	if err != nil {
		t.Fatal(err)
	}
	screen, err := png.Decode(bytes.NewReader(shot))
	if err != nil {
		t.Fatal(err)
	}
	code := image.NewGray(image.Rect(0, 0, box[2]-box[0], box[3]-box[1]))
	draw.Draw(code, code.Bounds(), screen, image.Pt(box[0], box[1]), draw.Src)
	text, err := qr.Decode(code)
	if err != nil {
		t.Fatalf("scanning QR code %d: %v", nth, err)
	}
	return text
}
