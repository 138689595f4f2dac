package problem_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// jargon is what gives away a sentence that was written for a programmer.
var jargon = regexp.MustCompile(`\b[a-z]+_[a-z]+|\b(field|fields|parameter|null)\b|: (true|false)\b|\b[Ss]end (the )?version\b|\bspare adult|\bgroups?\b`)

// refusals lists the sentences of a file's problem.Code.Errorf calls, apart from those marked ForProgrammers.
func refusals(file *ast.File) (sentences []*ast.BasicLit) {
	ast.Inspect(file, func(node ast.Node) bool {
		call, _ := node.(*ast.CallExpr)
		if call == nil {
			return true
		}
		method, _ := call.Fun.(*ast.SelectorExpr)
		if method == nil {
			return true
		}
		if code, _ := method.X.(*ast.SelectorExpr); code != nil && method.Sel.Name == "Errorf" {
			from, _ := code.X.(*ast.Ident)
			if text, _ := call.Args[0].(*ast.BasicLit); text != nil && from != nil && from.Name == "problem" {
				sentences = append(sentences, text)
			}
		}
		return method.Sel.Name != "ForProgrammers"
	})
	return sentences
}

// A name that is filled in while the program runs is caught by apitest.Refused, which the API's bad-input walks use.
func TestNoRefusalForPeopleNamesAField(t *testing.T) {
	files, read := token.NewFileSet(), 0
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "node_modules" {
			return filepath.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, sentence := range refusals(file) {
			if read++; jargon.MatchString(sentence.Value) {
				t.Errorf("%s: %s says %q. Reword it, and name the field with About.", files.Position(sentence.Pos()), sentence.Value, jargon.FindString(sentence.Value))
			}
		}
		return nil
	})
	if err != nil || read < 100 {
		t.Fatalf("read %d refusals: %v", read, err)
	}
}
