package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"

	"contig/internal/access"
	"contig/internal/httpapi"
	"contig/internal/tournament/demo"
)

// Options say how one server runs.
type Options struct {
	Source
	// Addr is the host and port to listen on. Port 0 takes any that is free.
	// Empty means the port of the last start, or 8080, or else the next that is free.
	Addr string
	// PublicURL starts every link, for a server behind a proxy.
	PublicURL string
	// JWTKey signs tokens in place of the key that the database keeps.
	JWTKey string
	// AdminEmail and AdminPassword make the first account, if there is none.
	AdminEmail, AdminPassword string
	// Demo serves an invented tournament from a throw-away database. Source's
	// folder and URL, and the admin's settings, are then never used.
	Demo bool
	// SecondBackupFolder also gets the automatic backups. Empty means the one chosen at the desk, if any.
	SecondBackupFolder string
	// OpenBrowser shows the desk, or the set-up page, once the server is ready.
	// If the data folder has a server already, it shows that one and starts none.
	OpenBrowser bool
	// Color says that the banner goes to a terminal which takes ANSI colors.
	Color bool
}

// hosted reports whether the server is run for others, by a supervisor, and is not on someone's laptop.
func (o Options) hosted() bool {
	return o.PublicURL != "" || o.URL != "" && !o.Demo && !o.OpenBrowser
}

func (o Options) check() error {
	if o.PublicURL != "" {
		u, err := url.Parse(o.PublicURL)
		if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || strings.ContainsAny(o.PublicURL, "?#") {
			return errors.New("--public-url must be the address that people type, such as https://contig.example.org")
		}
	}
	if n := len(o.JWTKey); n > 0 && n < access.MinKeyBytes {
		return fmt.Errorf("CONTIG_JWT_KEY has %d bytes and needs at least %d; leave it out to use the database's own key", n, access.MinKeyBytes)
	}
	if !o.Demo && (o.AdminEmail == "") != (o.AdminPassword == "") {
		return errors.New("set both CONTIG_ADMIN_EMAIL and CONTIG_ADMIN_PASSWORD, or neither")
	}
	return nil
}

// open opens data that has no automatic backups, and so no way back from damage.
func (o Options) open(ctx context.Context, progress io.Writer) (*Database, error) {
	if !o.Demo {
		if o.SecondBackupFolder != "" {
			fmt.Fprintln(progress, "With a database URL there are no automatic backups, so the second backup folder is not used.")
		}
		return Start(ctx, o.Source, progress)
	}
	if o.Dir != "" || o.URL != "" {
		fmt.Fprintln(progress, "The demo has data of its own, and leaves your data folder and database alone.")
	}
	return startThrowaway(ctx, o.PostgresBin, progress)
}

// prepare makes sure that someone can sign in, and tells the banner how.
func prepare(ctx context.Context, opts Options, services httpapi.Services, b *banner) (err error) {
	switch {
	case opts.Demo:
		day, err := demo.Fill(ctx, demo.Services{Access: services.Access, Play: services.Play, Tournaments: services.Tournaments, Regions: services.Regions})
		if err != nil {
			return fmt.Errorf("filling the demo: %w", err)
		}
		b.demo = &day
	case opts.AdminEmail != "":
		if b.adminMade, err = services.Access.CreateFirstAdmin(ctx, opts.AdminEmail, opts.AdminPassword); err != nil {
			return fmt.Errorf("making the account of CONTIG_ADMIN_EMAIL and CONTIG_ADMIN_PASSWORD: %w", err)
		}
	default:
		if b.setupCode, err = services.Access.SetupCode(ctx); err != nil {
			return fmt.Errorf("making the set-up link: %w", err)
		}
		b.suggestedPassword = strings.ToLower(access.NewCode(16))
	}
	return nil
}
