package httpapi

import (
	"cmp"
	"context"
	"net/http"
	"net/netip"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"contig/internal/tools/problem"
	"contig/internal/tools/throttle"
)

const (
	requestTimeout = 2 * time.Minute
	fileTimeout    = 20 * time.Minute // for a file that is large, or of unknown size
	replyTimeout   = 10 * time.Minute
)

func isStream(c echo.Context) bool { return strings.HasSuffix(c.Path(), "/events") }

func isLargeDownload(c echo.Context) bool {
	return c.Request().Method == http.MethodGet && slices.Contains([]string{"archive", "backup", "turns"}, path.Base(c.Path()))
}

// deadlines bound every request but an event stream, which has its own for each event.
func deadlines(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if isStream(c) {
			return next(c)
		}
		req, timeout := c.Request(), requestTimeout
		if req.ContentLength < 0 || req.ContentLength > jsonLimit.bytes || isLargeDownload(c) {
			timeout = fileTimeout
		}
		// Without these, a client that stalls would keep its connection, and its reply in memory, for ever.
		control := http.NewResponseController(c.Response())
		_ = control.SetWriteDeadline(time.Now().Add(timeout + replyTimeout))
		if req.ContentLength != 0 {
			_ = control.SetReadDeadline(time.Now().Add(timeout))
		}
		ctx, cancel := context.WithTimeout(req.Context(), timeout)
		defer cancel()
		c.SetRequest(req.WithContext(ctx))
		return next(c)
	}
}

// guessLimits slow down guessing. A whole gym may share one address, so an address alone is slowed only a little.
type guessLimits struct {
	byAddress, byAccount *throttle.Throttle
}

func newGuessLimits() guessLimits {
	return guessLimits{byAddress: throttle.New(30, 100*time.Millisecond), byAccount: throttle.New(10, 2*time.Second)}
}

// guess runs an attempt at a secret: an account's password, or with no account, a code.
func guess[Reply any](s *server, r *request, account string, attempt func() (Reply, error)) (reply Reply, err error) {
	address := origin(r.echo.Request())
	var gaveUp error
	try := func() (failed bool) {
		gaveUp = s.guesses.byAddress.Do(r, address, func() bool {
			reply, err = attempt()
			_, failed = problem.From(err)
			return failed
		})
		return failed
	}
	if account == "" {
		try()
	} else if err := s.guesses.byAccount.Do(r, address+" "+strings.ToLower(strings.TrimSpace(account[:min(len(account), 300)])), try); err != nil {
		gaveUp = err
	}
	if gaveUp != nil {
		gaveUp = problem.TryAgain.Errorf("Many wrong sign-ins are coming from this network. Try again in a moment.")
	}
	return reply, cmp.Or(gaveUp, err)
}

// origin is the address that a request came from. It trusts no header, and takes one IPv6 network as one address.
func origin(req *http.Request) string {
	peer, _ := netip.ParseAddrPort(req.RemoteAddr) // one that cannot be read counts with the others of its kind
	if address := peer.Addr().Unmap(); !address.Is6() {
		return address.String()
	}
	return netip.PrefixFrom(peer.Addr().WithZone(""), 64).Masked().String()
}
