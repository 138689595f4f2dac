package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"time"

	"contig/internal/access"
	"contig/internal/httpapi"
	"contig/internal/machine/datafolder"
	"contig/internal/machine/postgres"
)

const (
	// claimTimeout covers a predecessor that is still stopping.
	claimTimeout = 5 * time.Second
	// showTimeout covers a first start, which may be downloading Postgres.
	showTimeout = 10 * time.Minute
	claimPause  = 200 * time.Millisecond
	askTimeout  = 3 * time.Second
)

// errShown ends a start that found the server running, and showed it.
var errShown = errors.New("the running server was shown")

// claimOrShow returns nil once this process is the folder's server. With show, as after a double-click, it opens
// the page of a server that has the folder already. One that is starting or stopping is waited for.
func claimOrShow(ctx context.Context, notes *datafolder.Folder, dir string, show bool, out io.Writer, log *slog.Logger) error {
	giveUp := time.After(claimTimeout)
	if show {
		giveUp = time.After(showTimeout)
	}
	for first := true; ; first = false {
		claimed, err := notes.Claim()
		if claimed || err != nil {
			return nil //nolint:nilerr // Postgres has a lock of its own, and says better what is wrong with a folder
		}
		running := notes.Running()
		if show && running.URL != "" {
			if link := pageOf(ctx, notes, running); link != "" {
				fmt.Fprintf(out, "Contig is already running, so this window can be closed. Its page opens in your browser:\n\n  %s\n", link)
				_ = awaitBrowser(link, log) // the link is printed
				return errShown
			}
		}
		if show && first {
			fmt.Fprintln(out, "Contig is starting or stopping in another window. Waiting for it...")
		}
		select {
		case <-time.After(claimPause):
		case <-ctx.Done():
			return ctx.Err()
		case <-giveUp:
			where := ""
			if running.URL != "" {
				where = ", and is at " + running.URL
			}
			return fmt.Errorf("%w %s%s: stop that one first, or choose another folder with --data", postgres.ErrBusy, dir, where)
		}
	}
}

// pageOf is the link to a running server, or "" if it does not answer. The desk's link holds a code that
// can reset a password, since whoever starts Contig on this folder has all its data anyway.
func pageOf(ctx context.Context, notes *datafolder.Folder, running datafolder.Running) string {
	if running.RecoveryLink != "" {
		return running.RecoveryLink
	}
	code, err := notes.NewResetCode(time.Now())
	if err != nil {
		return running.URL + "/desk" // the disk may be full, and the desk says so
	}
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	body, _ := json.Marshal(httpapi.ResetCode{Code: code}) // a string always encodes
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, running.URL+"/api/v1/password-resets/accounts", bytes.NewReader(body))
	if err != nil {
		return ""
	}
	// A transport of its own, since the default one may lead through a proxy.
	reply, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return ""
	}
	defer reply.Body.Close()
	var accounts httpapi.List[access.Account]
	switch {
	case reply.StatusCode != http.StatusOK || json.NewDecoder(reply.Body).Decode(&accounts) != nil:
		return running.URL + "/desk"
	case len(accounts.Items) == 0 && running.SetupLink != "":
		return running.SetupLink
	}
	return running.URL + "/desk#reset=" + code
}
