package apitest

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"contig/internal/httpapi"
)

// Want compares two values as JSON, so that a pointer equals what it points at.
func Want(t testing.TB, what string, got, wanted any) {
	t.Helper()
	if g, w := Encode(t, got), Encode(t, wanted); g != w {
		t.Errorf("%s: got %.1500s, want %.1500s", what, g, w)
	}
}

// WantWords checks that a refusal mentions these words.
func WantWords(t testing.TB, p httpapi.Problem, words string) {
	t.Helper()
	if !strings.Contains(p.Detail, words) {
		t.Errorf("the refusal %q does not mention %q", p.Detail, words)
	}
}

var fieldName = regexp.MustCompile(`\b[a-z]+_[a-z]+`)

// Refused checks that a reply is a 4xx in words, which repeats neither a password nor a long text.
func Refused(t testing.TB, what string, reply Reply) (p httpapi.Problem) {
	t.Helper()
	_ = json.Unmarshal(reply.Body, &p) // anything else leaves p empty
	switch {
	case reply.Status < 400 || reply.Status >= 500 || p.Status != reply.Status || p.Code == "" || p.Detail == "" || p.Held:
		t.Errorf("%.120s: got %d, want a refusal: %.200s", what, reply.Status, reply.Body)
	case bytes.Contains(reply.Body, []byte(Password)) || len(p.Detail) > 700 || strings.Contains(p.Detail, "%!"):
		t.Errorf("%.120s: the refusal says %.900s", what, p.Detail)
	case !p.Technical && fieldName.MatchString(p.Detail):
		t.Errorf("%.120s: a refusal for people names a field: %s", what, p.Detail)
	}
	return p
}

// NoError stops the test at an error.
func NoError(t testing.TB, err error) {
	t.Helper()
	must(t, err)
}

// Encode writes a value as JSON.
func Encode(t testing.TB, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	NoError(t, err)
	return string(data)
}

// Decode reads JSON.
func Decode[T any](t testing.TB, text string) (value T) {
	t.Helper()
	NoError(t, json.Unmarshal([]byte(text), &value))
	return value
}

// Merge makes one object of several. A later one's field replaces an earlier one's.
func Merge(objects ...M) M {
	all := M{}
	for _, object := range objects {
		maps.Copy(all, object)
	}
	return all
}

// File reads a file that must be there.
func File(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	NoError(t, err)
	return data
}

// Lines reads a file that has one case on each line.
func Lines(t testing.TB, name string) []string {
	t.Helper()
	return strings.Split(strings.TrimSpace(string(File(t, name))), "\n")
}

// AtOnce makes n calls at the same moment.
func AtOnce(n int, call func(i int) Reply) []Reply {
	replies := make([]Reply, n)
	start := make(chan struct{})
	var calls sync.WaitGroup
	for i := range n {
		calls.Go(func() {
			<-start
			replies[i] = call(i)
		})
	}
	close(start)
	calls.Wait()
	return replies
}

// CountStatuses says how many replies had each status.
func CountStatuses(replies []Reply) map[int]int {
	counts := map[int]int{}
	for _, reply := range replies {
		counts[reply.Status]++
	}
	return counts
}
