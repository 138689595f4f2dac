package httpapi

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"contig/internal/web"
)

// webRoutes serves the browser app, whose handlers replace the API's caching and content policy with their own.
func (s *server) webRoutes() {
	toEcho := strings.NewReplacer("{", ":", "}", "")
	for path, handler := range web.Routes() {
		s.echo.Match([]string{http.MethodGet, http.MethodHead}, toEcho.Replace(path), echo.WrapHandler(handler))
	}
}
