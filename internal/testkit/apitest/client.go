package apitest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/httpapi"
)

// M is a JSON object to send.
type M = map[string]any

// Client calls one server with one token.
type Client struct {
	T     testing.TB
	URL   string
	Token string
}

// Anonymous is a client with no token.
func (s *Server) Anonymous() *Client { return &Client{T: s.t, URL: s.URL} }

// As is a client with this token, which another server on the database may have made.
func (s *Server) As(token string) *Client { return &Client{T: s.t, URL: s.URL, Token: token} }

// SignIn is a client with a new session.
func (s *Server) SignIn(credentials M) *Client {
	s.t.Helper()
	return s.As(As[access.Session](s.Anonymous().Post("/sessions", credentials), http.StatusCreated).Token)
}

// Admin signs the first account in.
func (s *Server) Admin() *Client { return s.SignIn(M{"email": AdminEmail, "password": Password}) }

// Organizer invites an organizer with this address, and signs them in.
func (s *Server) Organizer(email string) *Client {
	s.t.Helper()
	invitation := As[access.Invitation](s.Admin().Post("/invitations", M{}), http.StatusCreated)
	s.Anonymous().Post("/accounts", M{"invitation": invitation.Code, "email": email, "password": Password}).Expect(http.StatusCreated)
	return s.SignIn(M{"email": email, "password": Password})
}

// Scorekeeper makes a pass for some tables, or all, and signs in with it.
func (s *Server) Scorekeeper(organizer *Client, tournament uuid.UUID, tables ...int) (*Client, access.Pass) {
	s.t.Helper()
	pass := As[access.Pass](organizer.Post(Path("/tournaments", tournament, "passes"), M{"tables": tables}), http.StatusCreated)
	return s.SignIn(M{"code": pass.Code}), pass
}

// PassHolder makes a pass for check-in or for the projector, and signs in with it.
func (s *Server) PassHolder(organizer *Client, tournament uuid.UUID, role string) *Client {
	s.t.Helper()
	return s.SignIn(M{"code": As[access.Pass](organizer.Post(Path("/tournaments", tournament, "passes"), M{"role": role}), http.StatusCreated).Code})
}

// Practiser makes a practice link, and signs in with it.
func (s *Server) Practiser(organizer *Client) (*Client, access.PracticeLink) {
	s.t.Helper()
	link := As[access.PracticeLink](organizer.Post("/practice-links", M{}), http.StatusCreated)
	return s.SignIn(M{"code": link.Code}), link
}

// Program makes an API key of an account, and is a client with it.
func (s *Server) Program(account *Client, readOnly bool) (*Client, access.APIKey) {
	s.t.Helper()
	key := As[access.CreatedAPIKey](account.Post("/api-keys", M{"name": "A program", "read_only": readOnly}), http.StatusCreated)
	return s.As(key.Token), key.APIKey
}

// Path joins its parts with slashes.
func Path(parts ...any) string {
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = fmt.Sprint(part)
	}
	return strings.Join(texts, "/")
}

// Reply is a whole response.
type Reply struct {
	Status int
	Header http.Header
	Body   []byte

	t       testing.TB
	request string
}

// Do sends a request to a path under /api/v1. A string or []byte body goes as
// it is, and any other as JSON. It may be called from any goroutine.
func (c *Client) Do(method, path string, body any) Reply {
	c.T.Helper()
	return c.Request(method, "/api/v1"+path, nil, body)
}

// Request is Do with headers, for a path from the server's root. If they accept
// only an event stream, it hangs up on one as soon as it begins.
func (c *Client) Request(method, path string, header http.Header, body any) Reply {
	c.T.Helper()
	reply := Reply{t: c.T, request: fmt.Sprintf("%s %.200s", method, path)}
	if err := c.do(method, path, header, body, &reply); err != nil {
		c.T.Errorf("%s: %v", reply.request, err)
	}
	return reply
}

func (c *Client) do(method, path string, header http.Header, body any, reply *Reply) (err error) {
	var data []byte
	switch body := body.(type) {
	case nil:
	case string:
		data = []byte(body)
	case []byte:
		data = body
	default:
		if data, err = json.Marshal(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(c.T.Context(), method, c.URL+path, bytes.NewReader(data))
	if err != nil {
		return err
	}
	maps.Copy(request.Header, header)
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	reply.Status, reply.Header = response.StatusCode, response.Header
	if kind := header.Get("Accept"); kind == "text/event-stream" && kind == response.Header.Get("Content-Type") {
		return nil
	}
	reply.Body, err = io.ReadAll(response.Body)
	return err
}

// Get reads.
func (c *Client) Get(path string) Reply { return c.Do(http.MethodGet, path, nil) }

// Post sends.
func (c *Client) Post(path string, body any) Reply { return c.Do(http.MethodPost, path, body) }

// Put replaces.
func (c *Client) Put(path string, body any) Reply { return c.Do(http.MethodPut, path, body) }

// Patch changes.
func (c *Client) Patch(path string, body any) Reply { return c.Do(http.MethodPatch, path, body) }

// Delete removes.
func (c *Client) Delete(path string) Reply { return c.Do(http.MethodDelete, path, nil) }

// Expect stops the test unless the reply has this status.
func (r Reply) Expect(status int) Reply {
	r.t.Helper()
	if r.Status != status {
		r.t.Fatalf("%s: got %d, want %d: %.600s", r.request, r.Status, status, r.Body)
	}
	return r
}

// Problem stops the test unless the reply is a problem with this status and code.
func (r Reply) Problem(status int, code string) httpapi.Problem {
	r.t.Helper()
	p := As[httpapi.Problem](r, status)
	if p.Code != code || p.Detail == "" || r.Header.Get("Content-Type") != "application/problem+json" {
		r.t.Fatalf("%s: got %s %.600s, want a problem with the code %s", r.request, r.Header.Get("Content-Type"), r.Body, code)
	}
	return p
}

// As decodes a reply that must have this status.
func As[T any](r Reply, status int) (value T) {
	r.t.Helper()
	if err := json.Unmarshal(r.Expect(status).Body, &value); err != nil {
		r.t.Fatalf("%s: %v in %.600s", r.request, err, r.Body)
	}
	return value
}

// Items decodes a list.
func Items[T any](r Reply) []T {
	r.t.Helper()
	return As[httpapi.List[T]](r, http.StatusOK).Items
}
