// Package httpapi is Contig's REST API. A handler decodes a request, calls one
// service and encodes the reply; rules and permissions belong to the services.
package httpapi

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humaecho"
	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"contig/internal/access"
	"contig/internal/game/coach"
	"contig/internal/game/play"
	"contig/internal/game/practice"
	"contig/internal/machine/datafolder"
	"contig/internal/machine/lan"
	"contig/internal/machine/status"
	"contig/internal/race"
	"contig/internal/store"
	"contig/internal/store/live"
	"contig/internal/tournament"
	"contig/internal/tournament/archive"
	"contig/internal/tournament/region"
)

const prefix = "/api/v1"

// Services are what the routes call.
type Services struct {
	DB          *store.DB
	Hub         *live.Hub
	Access      *access.Service
	Play        *play.Service
	Tournaments *tournament.Service
	Races       *race.Service
	Archives    *archive.Service
	Regions     *region.Service
	Practice    *practice.Service
	Coach       *coach.Service
}

// NewServices makes every service on one database. With no key, tokens are signed with the database's own.
func NewServices(ctx context.Context, db *store.DB, hub *live.Hub, now func() time.Time, key []byte) (Services, error) {
	accounts, err := access.New(ctx, db, now, key)
	tournaments := tournament.New(db, hub, now)
	games := play.New(db, hub, now)
	return Services{
		DB: db, Hub: hub, Access: accounts, Races: race.New(db, now),
		Play: games, Tournaments: tournaments, Archives: archive.New(db, now), Regions: region.New(db, hub, tournaments, now),
		Practice: practice.New(db, games, tournaments, now), Coach: coach.New(db),
	}, err
}

// Config is how one server is set up.
type Config struct {
	Services
	Log *slog.Logger
	// PublicURL starts every link. Without it, links use the address that the request came to.
	PublicURL string
	// NetworkURL gives this machine's address on the local network, or "". It
	// stands in for localhost in links, which another device could not open.
	NetworkURL func() string
	// Networks has the address that an organizer chose, which starts every link. Without it, none can be chosen.
	Networks *lan.Networks
	// DataFolder holds the code that resets a password. Without it, none can be reset.
	DataFolder *datafolder.Folder
	// Stop begins an orderly stop. Without it, the desk cannot stop the server.
	Stop func()
	// Closing ends the event streams when it is closed, so that a shutdown need not wait for them.
	Closing <-chan struct{}
	// Heartbeat is how often an event stream sends a hint and checks access again; 15 seconds by default.
	Heartbeat time.Duration
	// Machine knows the disk and the automatic backups. Without it, the server has neither.
	Machine *status.Monitor
}

type server struct {
	Config
	echo      *echo.Echo
	api       huma.API
	metrics   *metrics
	guesses   guessLimits
	queues    *queues
	audiences audiences
	// requestSchemas are the roots of what clients send, which is checked strictly.
	requestSchemas []*huma.Schema
	bodies         map[string]*huma.RequestBody // by operation id
}

// New returns the handler for every route.
func New(config Config) http.Handler {
	// echo's own gzip holds a megabyte for each request from its start, and so for each one that only waits.
	compress, err := gzhttp.NewWrapper(gzhttp.MinSize(compressAbove), gzhttp.CompressionLevel(4), gzhttp.EnableZstd(false),
		gzhttp.ExceptContentTypes([]string{"text/event-stream", "application/zip", xlsxType}))
	if err != nil {
		panic(err) // only for an option out of range
	}
	return compress(newServer(config).echo)
}

func newServer(config Config) *server {
	config.Heartbeat = cmp.Or(config.Heartbeat, 15*time.Second)
	config.Machine = cmp.Or(config.Machine, &status.Monitor{})
	s := &server{Config: config, echo: echo.New(), guesses: newGuessLimits(), bodies: map[string]*huma.RequestBody{}}
	s.queues = newQueues()
	s.echo.HTTPErrorHandler = s.handleEchoError
	s.metrics = newMetrics(s.DB)
	s.echo.Use(s.logRequests, deadlines, middleware.RecoverWithConfig(middleware.RecoverConfig{LogErrorFunc: s.logPanic}), safeHeaders)
	s.api = humaecho.NewV4(s.echo, apiConfig())

	s.healthRoutes()
	s.maintenanceRoutes()
	s.statusRoutes()
	s.stopRoutes()
	s.accountRoutes()
	s.passwordResetRoutes()
	s.keyRoutes()
	s.tournamentRoutes()
	s.playerRoutes()
	s.seasonRoutes()
	s.roundRoutes()
	s.roomRoutes()
	s.passRoutes()
	s.practiceLinkRoutes()
	s.practiceRoutes()
	s.boardRoutes()
	s.explorerRoutes()
	s.coachRoutes()
	s.gameRoutes()
	s.entryRoutes()
	s.paperSheetRoutes()
	s.conflictRoutes()
	s.standingsRoutes()
	s.resultsPageRoutes()
	s.sheetRoutes()
	s.judgeRoutes()
	s.noteRoutes()
	s.addressRoutes()
	s.archiveRoutes()
	s.regionRoutes()
	s.ourWinnersRoutes()
	s.raceRoutes()
	s.publicRoutes()
	s.publicUpdateRoutes()
	s.eventRoutes()
	s.webRoutes()
	s.completeDocument()
	return s
}

func safeHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set("Cache-Control", "no-store")
		header.Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("X-Robots-Tag", "noindex")
		return next(c)
	}
}

// logRequests logs the route's pattern and never the path, which may hold a public link.
func (s *server) logRequests(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		began := time.Now()
		if err := next(c); err != nil {
			c.Error(err)
		}
		s.metrics.observe(c, time.Since(began))
		s.Log.Debug("request", "method", c.Request().Method, "route", c.Path(), "status", c.Response().Status, "took", time.Since(began))
		return nil
	}
}

func (s *server) logPanic(c echo.Context, err error, stack []byte) error {
	s.Log.Error("a handler panicked", "route", c.Path(), "stack", string(stack))
	return err
}
