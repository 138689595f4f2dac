package api_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func TestAGeneratedClientRunsATournament(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a generator and a client")
	}
	server, admin := apitest.Serve(t)
	program, _ := server.Program(admin, false)
	const module = "testdata/client"
	run := func(args ...string) []byte {
		command := exec.CommandContext(t.Context(), "go", args...)
		var complaints strings.Builder
		command.Dir, command.Stderr = module, &complaints
		output, err := command.Output()
		if err != nil {
			t.Fatalf("go %s: %v\n%s%s", args[0], err, output, &complaints)
		}
		return output
	}
	folder := t.TempDir()
	save := func(name string, content []byte) string {
		path := filepath.Join(folder, name)
		apitest.NoError(t, os.WriteFile(path, content, 0o600))
		return path
	}
	description, err := httpapi.OpenAPI()
	apitest.NoError(t, err)
	client := save("client.go", run("tool", "oapi-codegen", "-generate", "types,client", "-package", "contig", save("openapi.yaml", description)))
	// An overlay leaves the source as it is, and keeps the client's path the same, so that Go's cache can spare its compiling.
	overlay := apitest.Encode(t, apitest.M{"Replace": apitest.M{"contig/client.gen.go": client}})

	apitest.Want(t, "what the client read back", string(run("run", "-overlay", save("overlay.json", []byte(overlay)), ".", server.URL, program.Token)),
		`Spring Contig Day 2027-03-13 1 30
Ada Lindqvist 4 Maple true
1 Ada Lindqvist 1
2 Ben Okafor 0
text/csv; charset=utf-8 3
201 Created
`)
}
