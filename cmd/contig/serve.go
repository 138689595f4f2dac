package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"runtime"

	"golang.org/x/term"

	"contig/internal/machine/server"
	"contig/internal/store"
)

// dataFlags say where the data is, for every command that needs the database.
type dataFlags struct {
	Data        string `env:"CONTIG_DATA" placeholder:"DIR" help:"The data folder, where a private Postgres runs. The default is this user's application data, or /var/lib/contig for root."`
	DatabaseURL string `env:"DATABASE_URL" placeholder:"URL" help:"Use this Postgres server, and no data folder."`
	PostgresBin string `env:"CONTIG_POSTGRES_BIN" placeholder:"DIR" help:"The folder that holds postgres and initdb, if they are not found."`
}

func (f dataFlags) source() server.Source {
	return server.Source{URL: f.DatabaseURL, Dir: f.Data, PostgresBin: f.PostgresBin}
}

// The defaults are applied in Run, so that a variable which is set and empty gets them too.
// attached runs work on the database, whether or not a server is using it.
func (f dataFlags) attached(ctx context.Context, work func(*store.DB) error) error {
	return attach(ctx, f.source(), work)
}

func attach(ctx context.Context, source server.Source, work func(*store.DB) error) error {
	db, err := server.Attach(ctx, source, os.Stderr)
	if err != nil {
		return server.WithWayOut(err)
	}
	return errors.Join(work(db.DB), db.Close())
}

type serveCmd struct {
	Addr string `env:"CONTIG_ADDR" placeholder:":8080" help:"The port, or the host and port, to listen on. Without it, a busy port is passed over."`
	dataFlags
	PublicURL          string `env:"CONTIG_PUBLIC_URL" placeholder:"URL" help:"The address that starts every link, for a server behind a proxy."`
	SecondBackupFolder string `env:"CONTIG_SECOND_BACKUP_FOLDER" placeholder:"DIR" help:"A folder that also gets the automatic backups, such as one on a memory stick."`
	LogLevel           string `env:"CONTIG_LOG_LEVEL" placeholder:"info" help:"One of debug, info, warn and error. With debug, each request is logged."`
	Open               bool   `help:"Open the desk in this computer's browser. If Contig is running already, open that one."`
	Demo               bool   `help:"Serve a half-played tournament from throw-away data."`
}

// Help names the secrets, which have no flags because any user can read a command line.
func (c *serveCmd) Help() string {
	return "CONTIG_ADMIN_EMAIL and CONTIG_ADMIN_PASSWORD make the first account without a browser. " +
		"CONTIG_JWT_KEY signs tokens in place of the key that the database keeps."
}

// Run serves until the process is told to stop.
func (c *serveCmd) Run(out io.Writer) error {
	var level slog.Level
	if err := level.UnmarshalText([]byte(cmp.Or(c.LogLevel, "info"))); err != nil {
		return fmt.Errorf("--log-level must be debug, info, warn or error, and not %q", c.LogLevel)
	}
	ctx, stop := untilStopped()
	defer stop()
	return server.Run(ctx, server.Options{
		Source:             c.source(),
		Addr:               c.Addr,
		PublicURL:          c.PublicURL,
		JWTKey:             os.Getenv("CONTIG_JWT_KEY"),
		AdminEmail:         os.Getenv("CONTIG_ADMIN_EMAIL"),
		AdminPassword:      os.Getenv("CONTIG_ADMIN_PASSWORD"),
		SecondBackupFolder: c.SecondBackupFolder,
		Demo:               c.Demo,
		OpenBrowser:        c.Open,
		Color:              takesColor(out),
	}, out, slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: level})))
}

func takesColor(out io.Writer) bool {
	file, ok := out.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) || os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb" {
		return false
	}
	// Windows Terminal reads the escapes, and the older console prints them.
	return runtime.GOOS != "windows" || os.Getenv("WT_SESSION") != ""
}
