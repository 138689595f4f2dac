// Package web serves the browser app: a page for each screen, and the bundles
// built from src. It knows nothing of the API, which the pages call like any client.
package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
)

var (
	//go:embed dist static
	embedded embed.FS
	//go:embed page.html
	pageHTML     string
	pageTemplate = template.Must(template.New("page").Parse(pageHTML))
)

// policy allows nothing inline, and nothing from another host.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; connect-src 'self'; " +
	"manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// screens are served once their bundle exists. A {name} in a path stands for any one segment.
var screens = []struct {
	name, title string
	paths       []string
}{
	{"score", "Contig scorekeeper", []string{"/score"}},
	{"desk", "Contig", []string{"/", "/desk", "/region", "/coach"}},
	{"check-in", "Contig check-in", []string{"/check-in"}},
	{"entry", "Contig school entry", []string{"/entry"}},
	{"projector", "Contig projector", []string{"/projector"}},
	{"public", "Contig results", []string{"/public/{slug}"}},
	{"print", "Contig printables", []string{"/print"}},
	{"race", "Contig race", []string{"/race"}},
	{"practice", "Contig practice", []string{"/practice"}},
	{"recovery", "Contig", []string{"/recovery"}},
	{"reference", "Contig API reference", []string{"/reference"}},
}

// contentTypes does not come from package mime, which on Windows believes a registry that is often wrong.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".webmanifest": "application/manifest+json",
}

// Routes maps each path of the app to its handler for GET and HEAD. The caller compresses the replies.
func Routes() map[string]http.Handler {
	routes, err := RoutesFrom(embedded)
	if err != nil {
		panic(err) // the files are part of the program
	}
	return routes
}

// RoutesFrom is Routes for the dist and static folders of another build.
func RoutesFrom(files fs.FS) (map[string]http.Handler, error) {
	assets, err := readAssets(files)
	if err != nil {
		return nil, err
	}
	routes := map[string]http.Handler{"/": http.RedirectHandler("/score", http.StatusFound)}
	for name, asset := range assets {
		routes["/assets/"+name] = asset
	}
	for _, screen := range screens {
		if _, built := assets[screen.name+".js"]; !built {
			continue
		}
		page, err := newPage(screen.name, screen.title, assets)
		if err != nil {
			return nil, err
		}
		for _, at := range screen.paths {
			routes[at] = page
		}
	}
	return routes, nil
}

// file is a page or an asset.
type file struct {
	body        []byte
	contentType string
	version     string
	// opensOffline lets a browser open its copy without asking, which over plain http is the only way to open
	// a page with no network. Such a page must look for a new release itself, and reload: a reload always asks.
	opensOffline bool
}

func (f file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Type", f.contentType)
	header.Set("Content-Security-Policy", policy)
	header.Set("Contig-Release", f.version)
	// A service worker under /assets may otherwise control no page.
	header.Set("Service-Worker-Allowed", "/")
	// Another release's version gets these bytes too, but must not keep them under its name.
	switch {
	case r.URL.Query().Get("v") == f.version:
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	case f.opensOffline:
		header.Set("Cache-Control", "private, max-age=31536000")
	default:
		header.Set("Cache-Control", "no-cache")
	}
	if r.Method != http.MethodHead {
		_, _ = w.Write(f.body) // the client has gone
	}
}

func readAssets(files fs.FS) (map[string]file, error) {
	assets := map[string]file{}
	for _, folder := range []string{"dist", "static"} {
		entries, err := fs.ReadDir(files, folder)
		if err != nil {
			return nil, fmt.Errorf("listing the web app's files: %w", err)
		}
		for _, entry := range entries {
			contentType, served := contentTypes[path.Ext(entry.Name())]
			if !served {
				continue
			}
			body, err := fs.ReadFile(files, path.Join(folder, entry.Name()))
			if err != nil {
				return nil, fmt.Errorf("reading the web app's files: %w", err)
			}
			assets[entry.Name()] = file{body: body, contentType: contentType, version: fingerprint(body)}
		}
	}
	return assets, nil
}

// newPage makes a screen's page. Its version, the release, changes only when that screen's bundle does.
func newPage(screen, title string, assets map[string]file) (file, error) {
	address := func(name string) string {
		if asset, ok := assets[name]; ok {
			return "/assets/" + name + "?v=" + asset.version
		}
		return ""
	}
	script, style, tooOld := address(screen+".js"), address(screen+".css"), address("too-old.js")
	release := fingerprint([]byte(script + style + tooOld))
	var body bytes.Buffer
	err := pageTemplate.Execute(&body, map[string]string{
		"Title": title, "Release": release, "Script": script, "Style": style, "TooOld": tooOld,
		"Icon": address("icon.svg"), "Manifest": address(screen + ".webmanifest"),
	})
	if err != nil {
		return file{}, fmt.Errorf("writing the %s page: %w", screen, err)
	}
	return file{body: body.Bytes(), contentType: "text/html; charset=utf-8", version: release, opensOffline: screen == "score"}, nil
}

func fingerprint(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}
