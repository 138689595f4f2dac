package server

import (
	"context"
	"crypto/rand"
	"html/template"
	"log/slog"
	"net/http"
	"sync"
	"time"
)

// failureTimeout is how long a browser may take to start and fetch the page.
const failureTimeout = 20 * time.Second

var failurePage = template.Must(template.New("failure").Parse(`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Contig is not running</title><link rel="icon" href="data:,">
<main style="font: 1.25rem/1.5 system-ui, sans-serif; max-width: 40rem; margin: 4rem auto; padding: 0 1rem">
<h1>Contig is not running</h1>
<p>It gave this reason:</p>
<p style="white-space: pre-wrap; overflow-wrap: anywhere; border-left: 4px solid; padding-left: 1rem">{{.}}</p>
<p>Once that is mended, double-click Contig again.</p>
</main></html>`))

// ShowFailure puts the reason for a failure in the browser, for a start that has no window. It serves the page
// and writes no file, because the disk may be the trouble, and some browsers may not read temporary files.
func ShowFailure(ctx context.Context, failure error) {
	listener, err := listen(ctx, "127.0.0.1:0")
	if err != nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, failureTimeout)
	defer cancel()
	quiet, path, fetched := slog.New(slog.DiscardHandler), "/"+rand.Text(), make(chan struct{})
	noteFetched := sync.OnceFunc(func() { close(fetched) })
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+path, func(w http.ResponseWriter, _ *http.Request) {
		_ = failurePage.Execute(w, failure.Error()) // the browser has gone
		noteFetched()
	})
	web := newWebServer(mux, quiet)
	go func() { _ = web.Serve(listener) }() // Shutdown ends it
	if awaitBrowser("http://"+listener.Addr().String()+path, quiet) == nil {
		select {
		case <-fetched:
		case <-ctx.Done():
		}
	}
	_ = web.Shutdown(ctx) // the process is about to end
}
