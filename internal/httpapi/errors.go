package httpapi

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"contig/internal/game/play"
	"contig/internal/machine/status"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

const problemType = "application/problem+json"

// Problem is an RFC 9457 error reply.
type Problem struct {
	Type   string `json:"type" example:"about:blank"`
	Title  string `json:"title" example:"Unprocessable Entity"`
	Status int    `json:"status" example:"422"`
	Code   string `json:"code" example:"bad_dice" doc:"Stable: programs can switch on it."`
	Detail string `json:"detail" example:"A die with 6 faces cannot show 7." doc:"What went wrong and what to do, for a person."`
	problem.Facts
	Totals  []int      `json:"totals,omitempty" example:"[6,5]" doc:"With held: the game's totals as they count now."`
	Head    *uuid.UUID `json:"head,omitempty" doc:"With held: the game's head."`
	Version *int       `json:"version,omitempty" example:"7" doc:"With held: the game's version."`
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus makes a Problem a huma.StatusError.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType makes huma label the reply as a problem.
func (p *Problem) ContentType(string) string { return problemType }

var statuses = map[problem.Kind]int{
	problem.Invalid:         http.StatusUnprocessableEntity,
	problem.Malformed:       http.StatusBadRequest,
	problem.Unauthenticated: http.StatusUnauthorized,
	problem.Forbidden:       http.StatusForbidden,
	problem.Missing:         http.StatusNotFound,
	problem.Conflict:        http.StatusConflict,
	problem.Oversized:       http.StatusRequestEntityTooLarge,
	problem.Unavailable:     http.StatusServiceUnavailable,
}

func newProblem(status int, code, detail string) *Problem {
	return &Problem{Type: "about:blank", Title: http.StatusText(status), Status: status, Code: code, Detail: detail}
}

func internalProblem() *Problem {
	return newProblem(http.StatusInternalServerError, "internal", "The server met a fault of its own, and changed nothing. Its log has the cause.")
}

// Huma makes its own errors, about parameters, through this package variable.
func init() {
	huma.NewError = func(status int, _ string, errs ...error) huma.StatusError {
		if status >= http.StatusInternalServerError {
			return internalProblem()
		}
		refusal := invalid(errs)
		reply := newProblem(status, refusal.Code.Name, refusal.Detail)
		reply.Facts = refusal.Facts
		return reply
	}
}

// invalid words huma's findings. It leaves out the values, which might be
// passwords. Huma gives a finding no code, so three kinds are known by their text.
// That chooses only the wording: a message that is not recognized is passed on.
func invalid(errs []error) *problem.Error {
	const most = 5
	var sentences, fields []string
	for _, err := range errs[:min(len(errs), most)] {
		detail, ok := errors.AsType[*huma.ErrorDetail](err)
		if !ok {
			continue
		}
		where, name, _ := strings.Cut(detail.Location, ".")
		subject := map[string]string{"path": "The address's %.80s", "query": "The parameter %.80s", "body": "The field %.80s"}[where]
		if subject = fmt.Sprintf(subject, name); name == "" {
			subject = "The body"
		}
		message, _, _ := strings.Cut(detail.Message, ":")
		switch missing, isMissing := strings.CutPrefix(message, "expected required property "); {
		case isMissing:
			missing = strings.TrimSuffix(missing, " to be present")
			sentences, name = append(sentences, fmt.Sprintf("%s needs %s.", subject, missing)), strings.TrimPrefix(name+"."+missing, ".")
		case message == "unexpected property", message == "unknown query parameter":
			sentences = append(sentences, subject+" is not known here. Check its spelling.")
		case strings.Contains(strings.ToLower(detail.Message), "uuid"):
			sentences = append(sentences, subject+" must be a UUID, as the server gave it.")
		default:
			sentences = append(sentences, fmt.Sprintf("%s is wrong: %s.", subject, message))
		}
		if name != "" {
			fields = append(fields, fmt.Sprintf("%.80s", name))
		}
	}
	if len(sentences) == 0 {
		sentences = []string{"The request cannot be read."}
	}
	return problem.InvalidInput.Errorf("%s", strings.Join(sentences, " ")).About(fields...).ForProgrammers()
}

// problemFor is the one place where an error becomes a status.
func (s *server) problemFor(c echo.Context, err error) *Problem {
	p, ok := problem.From(err)
	switch {
	case ok:
	case errors.Is(err, context.Canceled):
		p = problem.TryAgain.Errorf("The request was cut short. Send it again.")
	case s.Machine.BlamesDisk(err):
		s.Log.Warn("the disk is full", "route", c.Path(), "error", err)
		p = status.DiskFullError()
	case store.IsUnavailable(err):
		s.Log.Warn("the database is not answering", "route", c.Path(), "error", err)
		p = problem.TryAgain.Errorf("The database is not answering just now. Try again in a moment, with the same id if the request had one.")
	default:
		s.Log.Error("a request failed", "method", c.Request().Method, "route", c.Path(), "error", err)
		return internalProblem()
	}
	switch p.Code.Kind {
	case problem.Unauthenticated:
		c.Response().Header().Set("WWW-Authenticate", "Bearer")
	case problem.Unavailable:
		c.Response().Header().Set("Retry-After", "1")
	}
	reply := newProblem(statuses[p.Code.Kind], p.Code.Name, p.Detail)
	reply.Facts = p.Facts
	if held, ok := errors.AsType[*play.Held](err); ok {
		reply.Totals, reply.Head, reply.Version = held.Totals, &held.Head, &held.Version
	}
	return reply
}

// handleEchoError gives the router's own errors, and those of middleware, the same shape as the rest.
func (s *server) handleEchoError(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	var reply *Problem
	switch {
	case errors.Is(err, echo.ErrNotFound):
		reply = newProblem(http.StatusNotFound, problem.NotFound.Name, "There is nothing at this address. The API's routes are listed in /openapi.json.")
	case errors.Is(err, echo.ErrMethodNotAllowed):
		reply = newProblem(http.StatusMethodNotAllowed, "method_not_allowed", "This address does not take that method. It takes: "+c.Response().Header().Get("Allow")+".")
	default:
		reply = s.problemFor(c, err)
	}
	c.Response().Header().Set("Content-Type", problemType)
	c.Response().WriteHeader(reply.Status)
	_ = json.NewEncoder(c.Response()).Encode(reply) // the client has gone
}
