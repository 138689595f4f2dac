package server

import (
	"context"
	"log/slog"
	"os/exec"
	"runtime"
	"time"
)

// openerTimeout is long enough for the system to have refused a page.
const openerTimeout = 3 * time.Second

// openBrowser asks the system to show a page. The window has the same link, so a failure is only noted.
// The channel gets the outcome, which may be never: the opener may itself become the browser.
func openBrowser(url string, log *slog.Logger) <-chan error {
	args := []string{"xdg-open", url}
	switch runtime.GOOS {
	case "darwin":
		args = []string{"open", url}
	case "windows":
		args = []string{"rundll32", "url.dll,FileProtocolHandler", url}
	}
	// The browser should outlive the server.
	cmd := exec.CommandContext(context.Background(), args[0], args[1:]...)
	outcome := make(chan error, 1)
	go func() {
		err := cmd.Run()
		if err != nil {
			log.Info("no browser could be opened; open the link above yourself", "error", err)
		}
		outcome <- err
	}()
	return outcome
}

// awaitBrowser is openBrowser for a process that is about to end.
func awaitBrowser(url string, log *slog.Logger) error {
	select {
	case err := <-openBrowser(url, log):
		return err
	case <-time.After(openerTimeout):
		return nil
	}
}
