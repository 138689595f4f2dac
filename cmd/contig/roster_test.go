package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"contig/internal/tools/problem"
)

func runRosterOn(t *testing.T, content string, flags ...string) (string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "sign-up.csv")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	var cmd rosterCmd
	if _, err := kong.Must(&cmd).Parse(append([]string{path}, flags...)); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err := cmd.Run(&out)
	return out.String(), err
}

func TestRosterPrintsTheChildren(t *testing.T) {
	got, err := runRosterOn(t, "Name,Grade,DOB,Email,Where\nAda Lind,K,2021-03-13,a@example.org,Oak\nBen Oka,4,,b@example.org,\nBo Lind,PK,,a@example.org,Oak\n",
		"--date", "2027-03-13", "--column", "school=5")
	const want = `Name      Grade  Age  School  Family
Ada Lind  K      6    Oak     1
Ben Oka   4      -    -       2
Bo Lind   Pre-K  -    Oak     1
3 children
`
	if got != want || err != nil {
		t.Errorf("got %v and\n%s\nwant\n%s", err, got, want)
	}
}

func TestRosterListsRemarksAndFailsOnAProblem(t *testing.T) {
	got, err := runRosterOn(t, "Name,Grade\nAda,3\nAda,3\nBen,\n")
	const want = `Name  Grade
Ada   3
1 child

Warnings:
  row 3: This repeats row 2, so the child is added once.

Problems:
  row 4: There is no grade.
`
	if got != want || !problem.RosterInvalid.Is(err) {
		t.Errorf("got %v and\n%s\nwant\n%s", err, got, want)
	}
}

func TestRosterRefusesBadArguments(t *testing.T) {
	if _, err := runRosterOn(t, "", "--date", "3/4/2027"); !problem.InvalidInput.Is(err) {
		t.Errorf("a bad date gave %v", err)
	}
	if _, err := runRosterOn(t, "%PDF-1.7"); !problem.UnreadableFile.Is(err) {
		t.Errorf("a PDF gave %v", err)
	}
	missing := rosterCmd{File: filepath.Join(t.TempDir(), "missing.csv")}
	if err := missing.Run(io.Discard); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gave %v", err)
	}
}
