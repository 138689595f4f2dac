package main

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

// source joins the files that match a pattern under the module's root, leaving out tests.
func source(t *testing.T, pattern string) string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("../..", pattern))
	if err != nil || len(paths) == 0 {
		t.Fatalf("nothing matches %s: %v", pattern, err)
	}
	var text strings.Builder
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.HasSuffix(path, "_test.go") {
			text.Write(content)
		}
	}
	return text.String()
}

// pairs maps the pattern's first group to its second, wherever it matches.
func pairs(t *testing.T, pattern, text string) map[string]string {
	t.Helper()
	found := map[string]string{}
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found[match[1]] = match[2]
	}
	if len(found) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return found
}

func TestTheAPIPageListsEveryErrorCodeWithItsStatus(t *testing.T) {
	numbers := map[string]string{} // by the name of net/http's constant
	for status := 400; status < 600; status++ {
		numbers["Status"+strings.ReplaceAll(http.StatusText(status), " ", "")] = strconv.Itoa(status)
	}
	api := source(t, "internal/httpapi/*.go")
	statusOfKind := pairs(t, `problem\.(\w+): +http\.(Status\w+),`, api)
	want := map[string]string{}
	for code, kind := range pairs(t, `Code\{"(\w+)", (\w+)\}`, source(t, "internal/tools/problem/*.go")) {
		want[code] = numbers[statusOfKind[kind]]
	}
	// The router and a fault of the server's own have codes that no service returns.
	for status, code := range pairs(t, `newProblem\(http\.(Status\w+), "(\w+)"`, api) {
		want[code] = numbers[status]
	}

	listed := pairs(t, "(?m)^\\| `(\\w+)` \\| (\\d{3}) \\| \\S", source(t, "docs/api.md"))
	for code, status := range want {
		if got, ok := listed[code]; !ok || got != status {
			t.Errorf("docs/api.md needs the row: | `%s` | %s | … |", code, status)
		}
	}
	for code := range listed {
		if _, ok := want[code]; !ok {
			t.Errorf("docs/api.md lists %s, which is no code", code)
		}
	}
}

func TestTheServerPageNamesEveryCommandFlagAndVariable(t *testing.T) {
	var names []string
	var visit func(*kong.Node)
	visit = func(node *kong.Node) {
		for _, flag := range node.Flags {
			names = append(append(names, "--"+flag.Name), flag.Envs...)
		}
		for _, child := range node.Children {
			names = append(names, child.FullPath())
			visit(child)
		}
	}
	visit(newParser().Model.Node)
	names = append(names, regexp.MustCompile(`CONTIG_\w+`).FindAllString(source(t, "cmd/contig/*.go"), -1)...)

	page := source(t, "docs/server.md")
	for _, name := range names {
		if !regexp.MustCompile(regexp.QuoteMeta(name) + `[^\w-]`).MatchString(page) {
			t.Errorf("docs/server.md does not mention %s", name)
		}
	}
}
