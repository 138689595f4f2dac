package httpapi

import (
	"context"
	"encoding/json"
	"net/http"
	"reflect"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humaecho"
	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tournament"
)

const jsonType = "application/json"

// route describes one operation. The same value registers its handler and writes
// its part of the API's description, so the two cannot drift apart.
type route struct {
	at      string // the method, and the path under the prefix
	id      string
	tag     string
	summary string
	about   string
	example string // of the request's body

	open       bool // needs no token
	creates    bool // answers 201, or 200 to a retry
	unprefixed bool
	recalls    bool // its handler may be given a caller from memory; see request.recalled
}

// request is a call whose caller is known. It is also the call's context.
type request struct {
	context.Context
	caller access.Caller
	token  string
	echo   echo.Context
	status int
	queues *queues
	atEnd  []func()
	// recalled is true while the caller is only remembered. The handler may then reply with nothing but a write that checked the session.
	recalled bool
	// linkStart is looked up once, since a reply may have a link for each table.
	linkStart string
}

// created sets the status of a route that creates. A dry run creates nothing.
func (r *request) created(created bool) {
	if r.status = http.StatusOK; created && !tournament.CareOf(r).DryRun {
		r.status = http.StatusCreated
	}
}

type requestKey struct{}

// The parameters that many routes share.
type (
	noParams struct{}
	idParam  struct {
		ID uuid.UUID `path:"id"`
	}
	roundParams struct {
		ID     uuid.UUID `path:"id"`
		Number int       `path:"number" example:"1" doc:"The round."`
	}
)

// Empty is a body with nothing to say. It can also be left out.
type Empty struct{}

// List is a list with a bound.
type List[T any] struct {
	Items []T `json:"items"`
}

// Page is part of a list that has no bound.
type Page[T any] struct {
	Items      []T    `json:"items"`
	NextCursor string `json:"next_cursor,omitempty" doc:"Send it as cursor for the next page. Left out on the last."`
}

func list[T any](items []T, err error) (List[T], error) { return List[T]{Items: items}, err }

func (s *server) operation(rt route) huma.Operation {
	method, path, _ := strings.Cut(rt.at, " ")
	if !rt.unprefixed {
		path = prefix + path
	}
	op := huma.Operation{
		Method: method, Path: path, OperationID: rt.id, Tags: []string{rt.tag}, Summary: rt.summary, Description: rt.about,
		DefaultStatus: http.StatusOK, Middlewares: huma.Middlewares{s.authenticate(rt)},
		// A misspelled dry_run must not go ahead for real.
		RejectUnknownQueryParameters: method != http.MethodGet,
	}
	if rt.creates {
		op.DefaultStatus = http.StatusCreated
	}
	if !rt.open {
		op.Security = []map[string][]string{{"token": {}}}
	}
	return op
}

// authenticate runs before the parameters or the body are looked at.
func (s *server) authenticate(rt route) func(huma.Context, func(huma.Context)) {
	return func(ctx huma.Context, next func(huma.Context)) {
		r := &request{Context: ctx.Context(), echo: humaecho.UnwrapV4(ctx), status: ctx.Operation().DefaultStatus, queues: s.queues}
		if op := ctx.Operation(); op.Method != http.MethodGet && strings.HasPrefix(op.Path, prefix+"/games/{id}/") {
			r.Context = store.ForTurn(r.Context)
		}
		if !rt.open {
			if scheme, token, _ := strings.Cut(ctx.Header("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
				r.token = strings.TrimSpace(token)
			}
			err := s.identify(r, rt)
			if err == nil && ctx.Operation().Method != http.MethodGet {
				err = r.caller.Change() // here, so that no route can forget it
			}
			if err != nil {
				r.echo.Error(err)
				return
			}
		}
		next(huma.WithValue(ctx, requestKey{}, r))
	}
}

func register[Params, Output any](s *server, op huma.Operation, handle func(*request, *Params) (*Output, error)) {
	// Huma would read a body that it knew of, with its own deadline and its own
	// idea of Content-Type, so it hears of one only for the document.
	s.bodies[op.OperationID], op.RequestBody = op.RequestBody, nil
	huma.Register(s.api, op, func(ctx context.Context, params *Params) (*Output, error) {
		r := ctx.Value(requestKey{}).(*request)
		defer r.end()
		if care, ok := any(params).(interface{ take(*request) error }); ok {
			if err := care.take(r); err != nil {
				return nil, s.problemFor(r.echo, err)
			}
		}
		output, err := handle(r, params)
		if err != nil {
			return nil, s.problemFor(r.echo, err)
		}
		return output, nil
	})
}

type jsonOutput[Reply any] struct {
	Status int
	Body   Reply
}

// answer registers an operation that replies with JSON.
func answer[Params, Reply any](s *server, op huma.Operation, handle func(*request, *Params) (Reply, error)) {
	register(s, op, func(r *request, params *Params) (*jsonOutput[Reply], error) {
		reply, err := handle(r, params)
		return &jsonOutput[Reply]{Status: r.status, Body: reply}, err
	})
}

// get registers a route that has no body, and replies with JSON.
func get[Params, Reply any](s *server, rt route, handle func(*request, *Params) (Reply, error)) {
	answer(s, s.operation(rt), handle)
}

// send registers a route that takes JSON, checked against Body's schema, and replies with JSON.
func send[Params, Body, Reply any](s *server, rt route, handle func(*request, *Params, Body) (Reply, error)) {
	op := s.operation(rt)
	schema := takesJSON[Body](s, &op, rt.example)
	answer(s, op, func(r *request, params *Params) (reply Reply, err error) {
		body, err := readJSON[Body](s, r, schema)
		if err != nil {
			return reply, err
		}
		return handle(r, params, body)
	})
}

// act registers a route that replies with nothing.
func act[Params any](s *server, op huma.Operation, handle func(*request, *Params) error) {
	op.DefaultStatus = http.StatusNoContent
	register(s, op, func(r *request, params *Params) (*struct{}, error) { return nil, handle(r, params) })
}

// write registers a route whose handler writes the reply itself, as one of the given media types.
func write[Params any](s *server, rt route, content map[string]*huma.MediaType, handle func(*request, *Params) error) {
	op := s.operation(rt)
	op.Responses = map[string]*huma.Response{strconv.Itoa(http.StatusOK): {Description: "OK", Content: content}}
	register(s, op, func(r *request, params *Params) (*huma.StreamResponse, error) {
		return &huma.StreamResponse{Body: func(huma.Context) {}}, handle(r, params)
	})
}

// takesJSON documents an operation's body, and returns its schema.
func takesJSON[Body any](s *server, op *huma.Operation, example string) *huma.Schema {
	schema := schemaOf[Body](s)
	s.requestSchemas = append(s.requestSchemas, schema)
	if example == "" {
		example = "{}"
	}
	op.RequestBody = &huma.RequestBody{
		Required: len(s.schemas().SchemaFromRef(schema.Ref).Required) > 0,
		Content:  map[string]*huma.MediaType{jsonType: {Schema: schema, Example: json.RawMessage(example)}},
	}
	return schema
}

func (s *server) schemas() huma.Registry { return s.api.OpenAPI().Components.Schemas }

func schemaOf[T any](s *server) *huma.Schema {
	return s.schemas().Schema(reflect.TypeFor[T](), true, "")
}
