package main

import (
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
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
	for _, file := range paths {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.HasSuffix(file, "_test.go") {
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

func TestTheErrorsPageListsEveryErrorCodeWithItsStatus(t *testing.T) {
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

	listed := pairs(t, "(?m)^\\| `(\\w+)` \\| (\\d{3}) \\| \\S", source(t, "docs/programmers/errors.md"))
	for code, status := range want {
		if got, ok := listed[code]; !ok || got != status {
			t.Errorf("docs/programmers/errors.md needs the row: | `%s` | %s | … |", code, status)
		}
	}
	for code := range listed {
		if _, ok := want[code]; !ok {
			t.Errorf("docs/programmers/errors.md lists %s, which is no code", code)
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

	page := source(t, "docs/hosting/server.md")
	for _, name := range names {
		if !regexp.MustCompile(regexp.QuoteMeta(name) + `[^\w-]`).MatchString(page) {
			t.Errorf("docs/hosting/server.md does not mention %s", name)
		}
	}
}

// manual lists the pages under docs, by their paths from the module's root.
func manual(t *testing.T) []string {
	t.Helper()
	var pages []string
	err := fs.WalkDir(os.DirFS("../.."), "docs", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".md" {
			pages = append(pages, name)
		}
		return err
	})
	if err != nil || len(pages) == 0 {
		t.Fatalf("docs has no pages: %v", err)
	}
	return pages
}

var (
	codeBlock   = regexp.MustCompile("(?ms)^```.*?^```")
	linkTarget  = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

// prose is a page without its code blocks, where a comment would look like a heading.
func prose(t *testing.T, page string) string {
	t.Helper()
	return codeBlock.ReplaceAllString(source(t, page), "")
}

// anchors names a page's headings as GitHub does.
func anchors(t *testing.T, page string) []string {
	t.Helper()
	var names []string
	for _, match := range heading.FindAllStringSubmatch(prose(t, page), -1) {
		names = append(names, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return names
}

func TestEveryLinkInTheDocsLeadsSomewhere(t *testing.T) {
	for _, page := range append(manual(t), "README.md", "internal/web/README.md") {
		for _, match := range linkTarget.FindAllStringSubmatch(prose(t, page), -1) {
			link := match[1]
			if strings.Contains(link, "://") {
				continue
			}
			target := page
			file, anchor, hasAnchor := strings.Cut(link, "#")
			if file != "" {
				target = path.Join(path.Dir(page), file)
			}
			if _, err := fs.Stat(os.DirFS("../.."), target); err != nil {
				t.Errorf("%s links to %s, but there is no %s", page, link, target)
			} else if hasAnchor && !slices.Contains(anchors(t, target), anchor) {
				t.Errorf("%s links to %s, but %s has no such heading", page, link, target)
			}
		}
	}
}

func TestTheREADMELinksToEveryPageOfTheDocs(t *testing.T) {
	readme := source(t, "README.md")
	for _, page := range manual(t) {
		if !strings.Contains(readme, "]("+page+")") {
			t.Errorf("README.md does not link to %s", page)
		}
	}
}

func TestTheDocsForVolunteersHaveNoRoutesOrFieldNames(t *testing.T) {
	jargon := map[string]*regexp.Regexp{
		"route":      regexp.MustCompile(`\b(GET|POST|PUT|PATCH|DELETE)\b|\B/[a-z{][\w/{}-]*|\bT/\w+`),
		"field name": regexp.MustCompile(`\b[a-z0-9]+(_[a-z0-9]+)+\b`),
		"Go package": regexp.MustCompile(`\b(internal|cmd)/[\w/]+`),
	}
	pages := slices.DeleteFunc(manual(t), func(page string) bool { return path.Dir(page) != "docs/organizers" })
	if len(pages) == 0 {
		t.Fatal("docs/organizers has no pages")
	}
	for _, page := range append(pages, "docs/scorekeepers.md") {
		text := linkTarget.ReplaceAllString(source(t, page), "]") // a reader does not see where a link leads
		for kind, pattern := range jargon {
			for _, found := range pattern.FindAllString(text, -1) {
				t.Errorf("%s has the %s %q, which belongs in docs/programmers", page, kind, found)
			}
		}
	}
}
