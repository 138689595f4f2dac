package httpapi_test

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
)

// audience is who may call a route.
type audience int

const (
	everyone          audience = iota // with no token
	signedIn                          // any token
	accounts                          // any admin or organizer
	practisers                        // they, and any practice link
	coaches                           // an account that knows the child
	admins                            // only an admin
	owner                             // a practice game's
	organizers                        // the tournament's
	anyTable                          // they, and any of its passes
	ownTable                          // they, and the passes for the game's table
	organizersOfTable                 // they alone, about a game that its table can see
	tablets                           // any scorekeeper's pass, and no account
)

// stop is one route on a walk through them all. Prepare does what the route
// needs done first, and returns a call that will succeed.
type stop struct {
	route   string
	who     audience
	prepare func(w *world) call
}

type call struct {
	args []any // for the path's parameters, in order
	body any
	by   *apitest.Client // by default, the least caller that the audience allows
}

func to(args ...any) call { return call{args: args} }

func (c call) with(body any) call {
	c.body = body
	return c
}

func (c call) as(by *apitest.Client) call {
	c.by = by
	return c
}

// visit is a stop that is ready to be called.
type visit struct {
	stop
	call
	op    operation
	query string
}

var pathParameter = regexp.MustCompile(`\{\w+\}`)

func (v visit) send(t testing.TB, c *apitest.Client, body any) apitest.Reply {
	t.Helper()
	method, path, _ := strings.Cut(v.route, " ")
	if path != "/healthz" && path != "/readyz" && path != "/metrics" {
		path = "/api/v1" + path
	}
	var header http.Header
	if strings.HasSuffix(path, "/events") {
		header = http.Header{"Accept": {"text/event-stream"}}
	}
	path = fmt.Sprintf(pathParameter.ReplaceAllString(path, "%v"), v.args...)
	return c.Within(t).Request(method, path+v.query, header, body)
}

// walk takes one tournament through every route of the document. At each, meddle
// sends calls that must change nothing. Then the proper call must succeed, which
// shows that meddle's were refused only for what it did to them, and its reply
// must fit the document.
func (w *world) walk(t *testing.T, meddle func(*testing.T, visit)) {
	left := w.doc.operations()
	for _, s := range stops {
		op, documented := left[s.route]
		if !documented {
			t.Fatalf("%s is not in the document, or has two stops", s.route)
		}
		delete(left, s.route)
		v := visit{stop: s, call: s.prepare(w), op: op}
		if v.by == nil {
			v.by = w.leastOf(s.who)
		}
		t.Run(op.OperationID, func(t *testing.T) {
			defer w.server.Unchanged(t)()
			meddle(t, v)
		})
		reply := v.send(t, v.by, w.withNulls(v))
		if reply.Status >= 300 {
			t.Fatalf("%s: got %d: %s", s.route, reply.Status, reply.Body)
		}
		w.doc.checkReply(t, op, reply)
	}
	apitest.Want(t, "routes that need a line in stops", slices.Sorted(maps.Keys(left)), nil)
}

// withNulls sends null for every field that the call leaves out, as many clients would.
func (w *world) withNulls(v visit) any {
	body, isObject := v.body.(M)
	if !isObject {
		return v.body
	}
	nulls := M{}
	for name := range w.doc.resolve(v.op.RequestBody.Content["application/json"].Schema).Properties {
		nulls[name] = nil
	}
	return apitest.Merge(nulls, body)
}
