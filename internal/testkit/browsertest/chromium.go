package browsertest

import (
	"context"
	"flag"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"contig/internal/testkit/pgtest"
)

// shared is the package's Chromium, from its first use until Main ends.
var shared struct {
	sync.Mutex
	inMain bool
	ctx    context.Context
	stop   func()
	err    error
}

// Main is pgtest.Main for a package whose tests all need a browser. Under -short it runs none of them.
func Main(m *testing.M) int {
	if flag.Parse(); testing.Short() {
		return 0
	}
	shared.inMain = true
	code := pgtest.Main(m)
	if shared.stop != nil {
		shared.stop()
	}
	return code
}

func sharedChromium(t testing.TB) context.Context {
	t.Helper()
	shared.Lock()
	defer shared.Unlock()
	if !shared.inMain {
		t.Fatal("browsertest: this package needs func TestMain(m *testing.M) { os.Exit(browsertest.Main(m)) }")
	}
	if shared.ctx == nil {
		program := findChromium()
		if program == "" {
			missing(t, "this test needs Chromium or Chrome: install one, or give its path in CONTIG_CHROMIUM")
		}
		allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options(program)...)
		ctx, stop := chromedp.NewContext(allocator)
		shared.ctx, shared.stop = ctx, func() { stop(); stopAllocator() }
		shared.err = chromedp.Do(ctx)
	}
	if shared.err != nil {
		t.Fatalf("starting Chromium: %v", shared.err)
	}
	return shared.ctx
}

// missing skips a test that lacks a program, except where every browser is required, as in CI.
func missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CONTIG_TEST_BROWSER") == "required" {
		t.Fatal(what)
	}
	t.Skip(what)
}

// unusedFeatures are parts of Chromium that no page can see.
var unusedFeatures = []string{
	// These two are chromedp's own list, which this one replaces.
	"Translate", "BlinkGenPropertyTrees",
	// Each window would load its toolbar and address bar as web pages, and keep a process in reserve.
	"InitialWebUI", "WebUIReloadButton", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess",
}

func options(program string) []chromedp.ExecAllocatorOption {
	all := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.StartTimeout(2*patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+insecureHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
		chromedp.Flag("disable-field-trial-config", true), chromedp.Flag("disable-features", strings.Join(unusedFeatures, ",")),
		// A test's page is gone before optimizing its scripts would pay.
		chromedp.Flag("js-flags", "--no-opt"),
	)
	if os.Geteuid() == 0 {
		all = append(all, chromedp.NoSandbox) // Chromium refuses root otherwise
	}
	return all
}

func findChromium() string {
	names := []string{
		// The headless shell is the same engine with no windows to draw, and so is cheaper.
		"chromium-headless-shell", "chrome-headless-shell",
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
