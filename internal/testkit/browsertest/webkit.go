package browsertest

import (
	"bufio"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

//go:embed webkit_printer.py
var webKitPrinter string

// WebKit starts WebKitGTK, which has Safari's engine. It cannot print: see WebKitPrinter.
func WebKit(t testing.TB) *Tab {
	t.Helper()
	driver := exec.CommandContext(context.Background(), Need(t, "WebKitWebDriver", "Debian's webkit2gtk-driver"))
	driver.Env = webKitDisplay(t)
	tab := newTab(t, "webkit")
	tab.drive(driver, object{})
	return tab
}

// WebKitPrinter starts a WebKitGTK that prints to PDF. WebKit's driver has no command to print, and a page that it
// drives ignores print(). So this one is a window of our own, with no mouse or keyboard.
func WebKitPrinter(t testing.TB) *Tab {
	t.Helper()
	const python = "/usr/bin/python3" // another on PATH would not see the system's packages
	if exec.CommandContext(context.Background(), python, "-c", `import gi; gi.require_version("WebKit2", "4.1")`).Run() != nil {
		missing(t, "this test needs Debian's python3-gi and gir1.2-webkit2-4.1")
	}
	tab := newTab(t, "webkit")
	tab.spool, tab.scripted = filepath.Join(t.TempDir(), "printed.pdf"), true
	window := exec.CommandContext(context.Background(), python, "-c", webKitPrinter, tab.gateway.address, tab.spool)
	window.Env = webKitDisplay(t)
	commands, err := window.StdinPipe()
	tab.must(err)
	answer := launchForLines(t, window)
	tab.send = func(_, command string, body any) (json.RawMessage, error) {
		if _, err := fmt.Fprintln(commands, JS([]any{command, body})); err != nil {
			return nil, err
		}
		var reply struct {
			Value json.RawMessage
			Error string
		}
		if err := json.Unmarshal([]byte(answer()), &reply); err != nil {
			return nil, err
		}
		if reply.Error != "" {
			return nil, fmt.Errorf("%s: %s", command, reply.Error)
		}
		return reply.Value, nil
	}
	return tab
}

// webKitDisplay starts a screen in memory, and gives the environment in which WebKit draws on it without a GPU.
func webKitDisplay(t testing.TB) []string {
	t.Helper()
	screen := exec.CommandContext(context.Background(), Need(t, "Xvfb", "Debian's xvfb"), "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp", "-nolock")
	number := launchForLines(t, screen)()
	return []string{"DISPLAY=:" + number, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING=1"}
}

// launchForLines launches a program, and returns a function that waits for its next line of output.
func launchForLines(t testing.TB, program *exec.Cmd) func() string {
	t.Helper()
	output, input, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer input.Close()
	t.Cleanup(func() { _ = output.Close() })
	program.Stdout = input
	launch(t, program)
	lines := bufio.NewReader(output)
	return func() string {
		t.Helper()
		_ = output.SetReadDeadline(time.Now().Add(3 * patience)) // where pipes have none, the test's own timeout holds
		line, err := lines.ReadString('\n')
		if err != nil {
			t.Fatalf("waiting for %s: %v", program.Path, err)
		}
		return strings.TrimSpace(line)
	}
}
