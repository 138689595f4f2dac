// Command contig runs tournaments of the dice game Contig. This package holds
// flags, subcommands and wiring, and nothing else.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"contig/internal/machine/server"
)

// The exit statuses besides 0.
const (
	exitFailed = 1
	exitUsage  = 2
)

type commands struct {
	Serve   serveCmd   `cmd:"" help:"Run the server."`
	Check   checkCmd   `cmd:"" help:"Judge a calculation against three dice."`
	Solve   solveCmd   `cmd:"" help:"List the squares that three dice can make."`
	Odds    oddsCmd    `cmd:"" help:"Show how many rolls can make each square."`
	Roster  rosterCmd  `cmd:"" help:"Show the children that a sign-up spreadsheet would import, and its problems."`
	Backup  backupCmd  `cmd:"" help:"Write everything to one file."`
	Restore restoreCmd `cmd:"" help:"Load a backup into an empty database or data folder."`
	Verify  verifyCmd  `cmd:"" help:"Recount every game and finished tournament, and report what differs."`
	User    userCmd    `cmd:"" help:"List accounts, add one, or reset a password."`
	OpenAPI openAPICmd `cmd:"" name:"openapi" help:"Print the API's OpenAPI document."`
	Version versionCmd `cmd:"" help:"Print this program's version."`
}

func newParser() *kong.Kong {
	return kong.Must(&commands{},
		kong.Name("contig"),
		kong.Description("Runs children's tournaments of the dice game Contig. Begin with: contig serve"),
		kong.BindTo(os.Stdout, (*io.Writer)(nil)),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
}

func main() {
	args := os.Args[1:]
	doubleClicked := len(args) == 0
	if doubleClicked {
		args = []string{"serve", "--open"}
	} else if args[0] == "help" {
		args = append(args[1:], "--help")
	}
	command, err := newParser().Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "contig: %v\nSee: contig --help\n", err)
		os.Exit(exitUsage)
	}
	if err := command.Run(); err != nil {
		fmt.Fprintf(os.Stderr, "contig: %v\n", err)
		if doubleClicked {
			keepOnScreen(err)
		}
		os.Exit(exitFailed)
	}
}

// keepOnScreen is for a double-click, whose window closes with the program and would take the reason with it.
// A Linux desktop opens no window at all.
func keepOnScreen(failure error) {
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		server.ShowFailure(context.Background(), failure)
		return
	}
	fmt.Fprintln(os.Stderr, "Press Enter to close.")
	_, _ = fmt.Scanln()
}

// untilStopped ends at Ctrl+C, at SIGTERM, or when the terminal closes. A later signal ends the process at once.
func untilStopped() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	// Ctrl+C also ends the reader of a pipe, and a log line into that must not cut the stop short.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	// Some supervisors signal both the process and its group, which is one request and not two.
	context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, stop) })
	return ctx, stop
}
