// Package browsertest drives real Chromium for tests, as a person would: by the
// words on the screen. It knows nothing of any one screen.
package browsertest

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// patience is how long any step may take. Only a failing test waits that long.
const patience = 45 * time.Second

// insecureHost reaches loopback, but is not a secure context, like a laptop's address on a LAN.
const insecureHost = "laptop.contig.test"

// Insecure rewrites a loopback address so that its pages are not a secure context.
func Insecure(url string) string { return strings.Replace(url, "127.0.0.1", insecureHost, 1) }

// Browser is one device: its pages share storage, and no other Browser's do.
type Browser struct {
	t         testing.TB
	ctx       context.Context
	downloads string
}

// Start runs a browser until the test ends. Start it after the servers that it will call, so that it stops before them.
func Start(t testing.TB) *Browser {
	t.Helper()
	program := findChromium()
	if program == "" {
		const missing = "this test needs Chromium or Chrome: install one, or give its path in CONTIG_CHROMIUM"
		if os.Getenv("CONTIG_TEST_BROWSER") == "required" {
			t.Fatal(missing)
		}
		t.Skip(missing)
	}
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.StartTimeout(2*patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+insecureHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
	)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium refuses root otherwise
	}
	b := &Browser{t: t, downloads: t.TempDir()}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stopAllocator)
	ctx, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	b.ctx = ctx
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting %s: %v", program, err)
	}
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: b.downloads})
	if err != nil {
		t.Fatalf("allowing downloads: %v", err)
	}
	return b
}

func findChromium() string {
	names := []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`,
	}
	if chosen := os.Getenv("CONTIG_CHROMIUM"); chosen != "" {
		names = []string{chosen}
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// Eventually waits until done is true, and stops the test if it never is.
func Eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	if !poll(done) {
		t.Fatalf("gave up waiting for %s", what)
	}
}

func poll(done func() bool) bool {
	deadline := time.Now().Add(patience)
	for pause := 5 * time.Millisecond; !done(); pause = min(2*pause, 100*time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}
