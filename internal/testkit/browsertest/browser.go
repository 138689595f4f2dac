// Package browsertest drives real browsers for tests, as a person would: by the words on the screen.
// A Page is in Chromium, and a Tab in WebKit or Firefox. It knows nothing of any one screen. A package that uses it needs:
//
//	func TestMain(m *testing.M) { os.Exit(browsertest.Main(m)) }
package browsertest

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// patience is how long any step may take. Only a failing test waits that long.
const patience = 45 * time.Second

// insecureHost reaches loopback, but is not a secure context, like a laptop's address on a LAN.
const insecureHost = "laptop.contig.test"

// Insecure rewrites a loopback address so that its pages are not a secure context.
func Insecure(url string) string { return strings.Replace(url, "127.0.0.1", insecureHost, 1) }

// Browser is one device: its pages share storage, cookies and service workers, and no other Browser's do.
// It is a browser context, like a private window, in the one Chromium that a package's tests share.
type Browser struct {
	t         testing.TB
	chromium  context.Context
	id        cdp.BrowserContextID
	downloads string
}

// Start makes a new device, which lasts until the test ends. Start it after the servers that it will call,
// so that it stops before them.
func Start(t testing.TB) *Browser {
	t.Helper()
	b := &Browser{t: t, chromium: sharedChromium(t), downloads: t.TempDir()}
	b.id = callBrowser(b, target.CreateBrowserContext, target.CreateBrowserContextParams{}).BrowserContextID
	t.Cleanup(func() {
		callBrowser(b, target.DisposeBrowserContext, target.DisposeBrowserContextParams{BrowserContextID: b.id})
	})
	callBrowser(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		BrowserContextID: b.id, Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: b.downloads,
	})
	return b
}

func callBrowser[P, R any](b *Browser, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.chromium, patience)
	defer cancel()
	result, err := chromedp.CallBrowser(ctx, command, params)
	if err != nil {
		b.t.Fatalf("browser: %s: %v", command.Method, err)
	}
	return result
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
