package httpapi

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"contig/internal/machine/status"
	"contig/internal/tools/problem"
)

// Health says that a check passed.
type Health struct {
	Status string `json:"status" example:"ok"`
}

func (s *server) healthRoutes() {
	const tag = "Server"
	get(s, route{
		at: "GET /healthz", id: "checkHealth", tag: tag, open: true, unprefixed: true, summary: "Check that the server is running",
		about: "It does not touch the database, so a supervisor does not restart the server for the database's trouble.",
	}, func(*request, *noParams) (Health, error) { return Health{"ok"}, nil })

	get(s, route{
		at: "GET /readyz", id: "checkReady", tag: tag, open: true, unprefixed: true, summary: "Check that the server can work",
		about: "503 while the database does not answer or its disk is full, and once the server is shutting down.",
	}, func(r *request, _ *noParams) (Health, error) {
		select {
		case <-s.Closing:
			return Health{}, problem.TryAgain.Errorf("The server is shutting down.")
		default:
		}
		if s.Machine.DiskFull() {
			return Health{}, status.DiskFullError()
		}
		ctx, cancel := context.WithTimeout(r, 2*time.Second)
		defer cancel()
		if err := s.DB.Ping(ctx); err != nil {
			return Health{}, problem.TryAgain.Errorf("The database is not answering.")
		}
		return Health{"ok"}, nil
	})

	document := sync.OnceValues(s.api.OpenAPI().MarshalJSON)
	s.echo.GET("/openapi.json", func(c echo.Context) error {
		body, err := document()
		if err != nil {
			return err
		}
		return c.JSONBlob(http.StatusOK, body)
	})
}
