package httpapi

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/labstack/echo/v4"

	"contig/internal/tools/encoded"
)

// compressAbove is the size below which compressing a reply saves nothing.
const compressAbove = 1024

// getShared registers a route whose reply is encoded once for all its callers, and has an ETag.
func getShared[Params, Reply any](s *server, rt route, handle func(*request, *Params) (*encoded.JSON[Reply], error)) {
	op := s.operation(rt)
	op.Responses = map[string]*huma.Response{
		strconv.Itoa(http.StatusOK): {
			Description: "OK", Content: map[string]*huma.MediaType{jsonType: {Schema: schemaOf[Reply](s)}},
			Headers: map[string]*huma.Param{"ETag": {Description: "Send it as If-None-Match.", Schema: &huma.Schema{Type: huma.TypeString}}},
		},
		strconv.Itoa(http.StatusNotModified): {Description: "The reply is still the one that If-None-Match names."},
	}
	register(s, op, func(r *request, params *Params) (*huma.StreamResponse, error) {
		reply, err := handle(r, params)
		if err != nil {
			return nil, err
		}
		return &huma.StreamResponse{Body: func(huma.Context) { sendShared(r.echo, reply) }}, nil
	})
}

func sendShared[Reply any](c echo.Context, reply *encoded.JSON[Reply]) {
	asked, response := c.Request().Header, c.Response()
	header, tag := response.Header(), `"`+reply.Tag+`"`
	header.Set("ETag", "W/"+tag) // weak, since it stands for both encodings
	header.Set("Vary", "Accept-Encoding")
	if known := strings.Join(asked.Values("If-None-Match"), ","); known == "*" || strings.Contains(known, tag) {
		response.WriteHeader(http.StatusNotModified)
		return
	}
	sendEncoded(c, reply)
}

func sendEncoded[Reply any](c echo.Context, reply *encoded.JSON[Reply]) {
	response, body := c.Response(), reply.Plain
	header := response.Header()
	if len(body) > compressAbove && useGzip(c) {
		body = reply.Gzipped()
	}
	header.Set("Content-Type", jsonType)
	header.Set("Content-Length", strconv.Itoa(len(body)))
	response.WriteHeader(http.StatusOK)
	_, _ = response.Write(body) // the client has gone
}

// useGzip reports whether the caller takes gzip, and if so, says that the reply has it.
func useGzip(c echo.Context) bool {
	takes := strings.Contains(c.Request().Header.Get("Accept-Encoding"), "gzip")
	if takes {
		c.Response().Header().Set("Content-Encoding", "gzip")
	}
	return takes
}
