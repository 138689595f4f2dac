package main

import (
	"cmp"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"

	"contig/internal/httpapi"
)

// version is set for a release with -ldflags "-X main.version=v1.2.3".
var version string

type versionCmd struct{}

// Run prints the release, or else the version that Go made from the checkout.
func (c *versionCmd) Run(out io.Writer) error {
	var built string
	if info, ok := debug.ReadBuildInfo(); ok {
		built = info.Main.Version
	}
	_, err := fmt.Fprintf(out, "contig %s %s %s/%s\n", cmp.Or(version, built, "(devel)"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

type openAPICmd struct{}

// Run prints the document as YAML, and nothing else: api/openapi.yaml is its output.
func (c *openAPICmd) Run(out io.Writer) error {
	document, err := httpapi.OpenAPI()
	if err != nil {
		return err
	}
	_, err = out.Write(document)
	return err
}
