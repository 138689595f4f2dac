package server

import (
	"context"
	"log/slog"
	"os/exec"
	"runtime"
)

// openBrowser asks the system to show a page. The banner has the same link, so a failure is only noted.
func openBrowser(url string, log *slog.Logger) {
	args := []string{"xdg-open", url}
	switch runtime.GOOS {
	case "darwin":
		args = []string{"open", url}
	case "windows":
		args = []string{"rundll32", "url.dll,FileProtocolHandler", url}
	}
	// The browser may be this very process, and should outlive the server.
	cmd := exec.CommandContext(context.Background(), args[0], args[1:]...)
	go func() {
		if err := cmd.Run(); err != nil {
			log.Info("no browser could be opened; open the link above yourself", "error", err)
		}
	}()
}
