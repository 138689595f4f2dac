//go:build unix

package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"contig/internal/testkit/pgtest"
)

// A step of the walk-through is an sh block, and the text block of its output if it has any.
var stepPattern = regexp.MustCompile("(?s)```sh\n(.*?)```\n(?:```text\n(.*?)```\n)?")

func TestTheWalkthroughPrintsWhatItShows(t *testing.T) {
	t.Parallel()
	for _, tool := range []string{"bash", "curl", "jq"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "" {
			t.Skipf("the walk-through needs %s", tool)
		}
	}
	page, err := os.ReadFile("../../docs/programmers/walkthrough.md")
	must(t, err)
	steps := stepPattern.FindAllStringSubmatch(string(page), -1)
	if len(steps) == 0 {
		t.Fatal("the walk-through has no sh blocks")
	}
	const endOfStep = "-- end of step --"
	var script strings.Builder
	for _, step := range steps {
		script.WriteString(step[1] + "echo '" + endOfStep + "'\n")
	}

	settings := env{"DATABASE_URL=" + pgtest.EmptyURL(t)}
	s := serve(t, settings)
	shell := exec.Command("bash", "-euo", "pipefail", "-c", script.String())
	shell.Dir = t.TempDir()
	shell.Env = []string{"PATH=" + os.Getenv("PATH"), "SERVER=" + s.url, "SETUP_CODE=" + s.printed(`#setup=(\w+)`)}
	output, shellErr := shell.CombinedOutput()

	for i, got := range strings.SplitN(string(output), endOfStep+"\n", len(steps)) {
		if got = strings.TrimSuffix(got, endOfStep+"\n"); got != steps[i][2] {
			t.Errorf("%s\nprinted:\n%s\nbut the page shows:\n%s", steps[i][1], got, steps[i][2])
		}
	}
	must(t, shellErr)
	run(t, settings, "", "verify").expect(t, 0, "6 games and 1 tournament (1 finished): no differences")
}
