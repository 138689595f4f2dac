package server

import (
	"context"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"contig/internal/access"
	"contig/internal/httpapi"
	"contig/internal/machine/datafolder"
	"contig/internal/machine/lan"
	"contig/internal/machine/status"
	"contig/internal/tools/disk"
	"contig/internal/tools/problem"
	"contig/internal/web"
)

const (
	recoveryCodeLength = 20
	roomPause          = 2 * time.Second
	// newClusterRoom is what a new cluster may need. One that did not fit is removed, so the disk is then no longer full.
	newClusterRoom = 200 << 20
	// handOverTimeout is for the reply to the click. A browser's spare connections would hold a longer wait to its end.
	handOverTimeout = time.Second
)

var headlines = map[fault]string{
	dataDamaged: "Contig's data is damaged, and cannot be opened.",
	dataMissing: "Contig's data is missing, but there are backups of it.",
	versionGone: "Contig's data needs a version of Postgres that this computer no longer has.",
	diskFull:    "This computer's disk is full. Make room on it, and Contig carries on by itself.",
}

// servePage has the port until the database is open or ctx ends, and then gives it back still listening.
func (r *recovery) servePage(ctx context.Context, at *place, local string, open bool, log *slog.Logger) {
	code, found := access.NewCode(recoveryCodeLength), r.diagnosis()
	link := local + "/recovery#code=" + code
	listener := at.listener
	at.announce(datafolder.Running{URL: local, RecoveryLink: link}, log)
	defer at.notes.Withdraw()
	log.Error("the data cannot be opened", "fault", found.Fault, "error", found.Cause)
	fmt.Fprintf(r.out, "\n%s\nIt is in %s. Nothing has been deleted.\n\nOpen this link on this computer, to see what can be done:\n\n  %s\n\n", headlines[found.Fault], r.cluster.Dir, link)
	if found.Backup != nil {
		fmt.Fprintf(r.out, "With no browser here, stop Contig and run:\n\n  contig restore \"%s\" --force --data \"%s\"\n\n", found.Backup.Path, r.cluster.Dir)
	}
	fmt.Fprintln(r.out, "Press Ctrl+C to stop.")
	if open {
		openBrowser(link, log)
	}

	page, stopped := newWebServer(r.handler(ctx, code), log), make(chan struct{})
	go func() {
		defer close(stopped)
		_ = page.Serve(borrowed{listener}) // open reports a stop that leaves no database
	}()
	for waiting := true; waiting; {
		select {
		case <-time.After(roomPause):
			if r.diagnosis().Fault == diskFull && !disk.Full(r.cluster.Dir) {
				_ = r.step(ctx, nil) // the page's own button shows a failure
			}
			continue
		case <-r.opened:
		case <-ctx.Done():
		case <-stopped:
		}
		waiting = false
	}
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), handOverTimeout)
	defer cancel()
	if page.Shutdown(draining) != nil {
		_ = page.Close()
	}
	<-stopped
	_ = listener.SetDeadline(time.Time{}) // a listener that has failed fails again for the server, which says so
}

// borrowed is a listener whose Close only interrupts Accept, so that no connection is refused between two servers.
type borrowed struct{ *net.TCPListener }

func (b borrowed) Close() error { return b.SetDeadline(time.Now()) }

// handler tells everyone to wait, but for the browser that has the code and is on this computer. The code
// is in a link that only this program's window shows, and comes in a header, which no other site can set.
// A step runs under the server's ctx, so that a reload does not cut it short.
func (r *recovery) handler(ctx context.Context, code string) http.Handler {
	mux, pages := http.NewServeMux(), web.Routes()
	wait := func(w http.ResponseWriter, _ *http.Request) {
		refusal := problem.TryAgain.Errorf("Contig needs attention at the computer that runs it. Tablets keep their turns, and send them when it is back.")
		if r.diagnosis().Fault == diskFull {
			refusal = status.DiskFullError()
		}
		w.Header().Set("Retry-After", "2")
		refuse(w, http.StatusServiceUnavailable, refusal)
	}
	mux.HandleFunc("/", wait)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { reply(w, httpapi.Health{Status: "ok"}) })
	for path, page := range pages {
		// A tablet scores without the server, so it gets its own page.
		if path != "/score" && path != "/recovery" && !strings.HasPrefix(path, "/assets/") {
			page = http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
				pages["/recovery"].ServeHTTP(unavailable{w}, request)
			})
		}
		if path == "/" {
			path = "/{$}"
		}
		mux.Handle("GET "+path, page)
	}

	guarded := func(pattern string, act func() error) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, request *http.Request) {
			given := strings.TrimPrefix(request.Header.Get("Authorization"), "Bearer ")
			switch {
			case !lan.FromThisComputer(request):
				wait(w, request)
			case subtle.ConstantTimeCompare([]byte(given), []byte(code)) != 1:
				refuse(w, http.StatusForbidden, problem.NotAllowed.Errorf("%s", headlines[r.diagnosis().Fault]))
			default:
				if err := act(); err == nil {
					reply(w, r.diagnosis())
				} else if disk.Full(r.cluster.Dir) {
					refuse(w, http.StatusServiceUnavailable, status.DiskFullError())
				} else if free, unknown := disk.Free(r.cluster.Dir); unknown == nil && free < newClusterRoom && !errors.Is(err, errNoBackup) {
					fmt.Fprintln(r.out, "That did not work:", err)
					refuse(w, http.StatusServiceUnavailable, problem.DiskFull.Errorf("That did not work, and nothing was deleted. This computer's disk has only %d MB of room left. "+
						"Delete some large files, such as videos or downloads, empty the trash, and try again.", free>>20))
				} else {
					refuse(w, http.StatusServiceUnavailable, problem.TryAgain.Errorf("That did not work, and nothing was deleted. The cause: %v", err))
				}
			}
		})
	}
	guarded("GET /api/v1/recovery", func() error { return nil })
	guarded("POST /api/v1/recovery/retry", func() error { return r.step(ctx, nil) })
	guarded("POST /api/v1/recovery/restore", func() error { return r.step(ctx, r.restore) })
	guarded("POST /api/v1/recovery/open-anyway", func() error { return r.step(ctx, r.openAnyway) })
	guarded("POST /api/v1/recovery/start-empty", func() error { return r.step(ctx, r.startEmpty) })

	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		mux.ServeHTTP(w, request)
	})
}

// unavailable sends a page in another's place, with the status that says so.
type unavailable struct{ http.ResponseWriter }

func (u unavailable) Write(page []byte) (int, error) {
	u.Header().Set("Retry-After", "2")
	u.WriteHeader(http.StatusServiceUnavailable)
	return u.ResponseWriter.Write(page)
}

func reply[Body any](w http.ResponseWriter, body Body) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(body) // the client has gone
}

func refuse(w http.ResponseWriter, code int, refusal *problem.Error) {
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(code)
	body := httpapi.Problem{Type: "about:blank", Title: http.StatusText(code), Status: code, Code: refusal.Code.Name, Detail: refusal.Detail}
	_ = json.NewEncoder(w).Encode(body) // the client has gone
}
