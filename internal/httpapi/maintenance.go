package httpapi

import (
	"cmp"
	"io"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"contig/internal/machine/backup"
	"contig/internal/store"
)

// metrics are labelled by a route's pattern, so they hold no id, name or link.
type metrics struct {
	registry *prometheus.Registry
	requests *prometheus.HistogramVec
	streams  prometheus.Gauge
}

func newMetrics(db *store.DB) *metrics {
	m := &metrics{
		registry: prometheus.NewRegistry(),
		requests: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "contig_request_seconds", Help: "How long requests took, event streams aside.",
			Buckets: []float64{.002, .005, .01, .025, .05, .1, .25, 1, 5},
		}, []string{"route", "status"}),
		streams: prometheus.NewGauge(prometheus.GaugeOpts{Name: "contig_event_streams", Help: "Screens that are listening for changes."}),
	}
	m.registry.MustRegister(m.requests, m.streams, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "contig_database_connections_busy", Help: "Connections that are in use."},
			func() float64 { busy, _ := db.Use(); return float64(busy) }),
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "contig_database_entries_waiting", Help: "Turns that are judged, and wait to be stored."},
			func() float64 { return float64(db.WaitingEntries()) }),
		prometheus.NewCounterFunc(prometheus.CounterOpts{Name: "contig_database_wait_seconds_total", Help: "Time spent waiting for a connection."},
			func() float64 { _, waited := db.Use(); return waited }))
	return m
}

func (m *metrics) observe(c echo.Context, took time.Duration) {
	if isStream(c) {
		return
	}
	// A stranger chooses the method and path of a request that matches nothing, and must not choose a label.
	route, status := c.Request().Method+" "+c.Path(), c.Response().Status
	if c.Path() == "" || status == echo.ErrMethodNotAllowed.Code {
		route = "none"
	}
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Observe(took.Seconds())
}

func (s *server) maintenanceRoutes() {
	const tag = "Server"
	exposition := promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{DisableCompression: true})
	write(s, route{
		at: "GET /metrics", id: "getMetrics", tag: tag, unprefixed: true, summary: "Read Prometheus metrics", about: "For admins. They are this server's alone.",
	}, map[string]*huma.MediaType{"text/plain": {Schema: &huma.Schema{Type: huma.TypeString}, Example: "contig_event_streams 12\n"}},
		func(r *request, _ *noParams) error {
			if err := r.caller.NeedAdmin(); err != nil {
				return err
			}
			exposition.ServeHTTP(r.echo.Response(), r.echo.Request())
			return nil
		})

	const zipType = "application/zip"
	write(s, route{
		at: "GET /backup", id: "downloadBackup", tag: tag, summary: "Download a backup",
		about: "For admins. The whole database, as contig backup writes it and contig restore reads it. It has every name, and the keys to sign in.",
	}, map[string]*huma.MediaType{zipType: {Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}, Example: "PK"}},
		func(r *request, _ *noParams) error {
			if err := cmp.Or(r.caller.NeedAdmin(), r.caller.SeeSecrets()); err != nil {
				return err
			}
			return sendMade(r, zipType, func(file io.Writer) (string, error) {
				manifest, err := backup.Write(r, s.DB, file)
				return backup.Name(manifest.CreatedAt), err
			})
		})
}
