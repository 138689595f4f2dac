// Package load plays real games against a server over HTTP, as tablets do, and
// then checks every total. The benchmark and the fault tests share it.
package load

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"sync/atomic"
	"time"

	"contig/internal/access"
)

const retryPause = 20 * time.Millisecond

// Target is the servers under load, which share one database.
type Target struct {
	// Retry sends a request again after a lost connection or a 503, until ctx ends.
	Retry bool
	// Retries counts those, and Unavailable the 503s among them.
	Retries, Unavailable atomic.Int64

	urls atomic.Pointer[[]string]
	http *http.Client
}

// NewTarget aims at these servers.
func NewTarget(urls ...string) *Target {
	t := &Target{http: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 5000, DisableCompression: true}}}
	t.MoveTo(urls...)
	return t
}

// MoveTo follows servers that came back at other addresses.
func (t *Target) MoveTo(urls ...string) { t.urls.Store(&urls) }

// Client is one device. Its requests take the servers in turn.
type Client struct {
	*Target
	Token string
	sent  atomic.Int64
}

// SignIn makes a client with a session of its own.
func (t *Target) SignIn(ctx context.Context, credentials access.Credentials) (*Client, error) {
	c := &Client{Target: t}
	session, err := Call[access.Session](ctx, c, "POST", "/sessions", credentials)
	c.Token = session.Token
	return c, err
}

// Call sends a body, as it is if it is a []byte and otherwise as JSON, and decodes the reply.
func Call[Reply, Body any](ctx context.Context, c *Client, method, path string, body Body) (reply Reply, err error) {
	data, isFile := any(body).([]byte)
	if !isFile {
		if data, err = json.Marshal(body); err != nil {
			return reply, err
		}
	}
	if data, err = c.Send(ctx, method, "/api/v1"+path, data); err != nil {
		return reply, err
	}
	return reply, json.Unmarshal(data, &reply)
}

// Get reads and decodes.
func Get[Reply any](ctx context.Context, c *Client, path string) (Reply, error) {
	return Call[Reply](ctx, c, "GET", path, []byte(nil))
}

// Send returns the body of a reply that must be a success.
func (c *Client) Send(ctx context.Context, method, path string, body []byte) ([]byte, error) {
	for {
		var data []byte
		response, err := c.Open(ctx, method, path, body)
		if err == nil {
			data, err = io.ReadAll(response.Body)
			_ = response.Body.Close()
		}
		switch {
		case err != nil:
		case response.StatusCode < http.StatusMultipleChoices:
			return data, nil
		case response.StatusCode == http.StatusServiceUnavailable && response.Header.Get("Retry-After") != "":
			c.Unavailable.Add(1)
			err = fmt.Errorf("%s %s: %s", method, path, data)
		default:
			return nil, fmt.Errorf("%s %s: %s", method, path, data)
		}
		if !c.Retry || ctx.Err() != nil {
			return nil, err
		}
		c.Retries.Add(1)
		time.Sleep(retryPause)
	}
}

// Open sends one request, and leaves its reply to be read and closed.
func (c *Client) Open(ctx context.Context, method, path string, body []byte) (*http.Response, error) {
	urls := *c.urls.Load()
	request, err := http.NewRequestWithContext(ctx, method, urls[int(c.sent.Add(1))%len(urls)]+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+c.Token)
	return c.http.Do(request)
}
