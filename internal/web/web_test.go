package web_test

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"contig/internal/web"
)

// build is an app whose files each hold the text that follows their name.
func build(t *testing.T, namesAndTexts ...string) func(path string) *httptest.ResponseRecorder {
	t.Helper()
	files := fstest.MapFS{"static/icon.svg": {}}
	for i := 0; i < len(namesAndTexts); i += 2 {
		files["dist/"+namesAndTexts[i]] = &fstest.MapFile{Data: []byte(namesAndTexts[i+1])}
	}
	routes, err := web.RoutesFrom(files)
	if err != nil {
		t.Fatal(err)
	}
	return func(path string) *httptest.ResponseRecorder {
		request, reply := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
		if route, ok := routes[request.URL.Path]; ok {
			route.ServeHTTP(reply, request)
		} else {
			reply.Code = http.StatusNotFound
		}
		return reply
	}
}

func TestAScreenIsServedOnceItsBundleExists(t *testing.T) {
	get := build(t, "score.js", "")
	if home, desk := get("/"), get("/desk"); home.Header().Get("Location") != "/score" || desk.Code != http.StatusNotFound {
		t.Errorf("with no desk, / leads to %q and /desk is a %d", home.Header().Get("Location"), desk.Code)
	}
	get = build(t, "score.js", "", "desk.js", "")
	for _, path := range []string{"/", "/desk", "/region", "/coach"} {
		if page := get(path); page.Code != http.StatusOK || !strings.Contains(page.Body.String(), "/assets/desk.js") {
			t.Errorf("with a desk, %s is a %d: %s", path, page.Code, page.Body)
		}
	}
}

func TestOnlyTheTabletsPageAndAssetsAskedForByVersionAreKept(t *testing.T) {
	get := build(t, "score.js", "old", "desk.js", "")
	page := get("/score")
	script := regexp.MustCompile(`/assets/score\.js\?v=\w+`).FindString(page.Body.String())
	for what, c := range map[string]struct {
		reply *httptest.ResponseRecorder
		want  string
	}{
		"the tablet's page":              {page, "private, max-age=31536000"},
		"another page":                   {get("/desk"), "no-cache"},
		"its script":                     {get(script), "public, max-age=31536000, immutable"},
		"its script, from another build": {build(t, "score.js", "new")(script), "no-cache"},
	} {
		if got := c.reply.Header().Get("Cache-Control"); got != c.want {
			t.Errorf("%s: got %q, want %q", what, got, c.want)
		}
	}
}

func TestAScreensReleaseFollowsItsOwnBundleOnly(t *testing.T) {
	release := func(script, style, desk string) string {
		return build(t, "score.js", script, "score.css", style, "desk.js", desk)("/score").Header().Get("Contig-Release")
	}
	first := release("a", "a", "a")
	if release("b", "a", "a") == first || release("a", "b", "a") == first {
		t.Error("a change to the tablet did not make a new release")
	}
	if release("a", "a", "b") != first {
		t.Error("a change to the desk would reload every tablet")
	}
}
