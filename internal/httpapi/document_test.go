package httpapi_test

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

// document is /openapi.json as a client reads it.
type document struct {
	Paths      map[string]map[string]operation
	Components struct {
		Schemas  map[string]*schema
		Examples map[string]struct{ Value any }
	}
}

type operation struct {
	OperationID, Summary, Description string
	Security                          []any
	Parameters                        []struct {
		Name, In string
		Schema   *schema
	}
	RequestBody struct{ Content map[string]media }
	Responses   map[string]struct {
		Content      map[string]media
		Spreadsheets map[string]media `json:"x-spreadsheets"`
	}
}

type media struct {
	Schema   *schema
	Example  any
	Examples map[string]struct {
		Ref string `json:"$ref"`
	}
}

type schema struct {
	Ref                string `json:"$ref"`
	Type               any
	Format             string
	Enum               []any
	OneOf              []*schema
	Items              *schema
	MinItems, MaxItems *int
	Required           []string
	Properties         map[string]*schema
	Open               any  `json:"additionalProperties"`
	OmitEmpty          bool `json:"x-omitempty"`
}

func readDocument(c *apitest.Client) document {
	return apitest.As[document](c.Request("GET", "/openapi.json", nil, nil), 200)
}

// operations are keyed by method and path, without the prefix.
func (d document) operations() map[string]operation {
	all := map[string]operation{}
	for route, methods := range d.Paths {
		for method, op := range methods {
			all[strings.ToUpper(method)+" "+strings.TrimPrefix(route, "/api/v1")] = op
		}
	}
	return all
}

func (d document) resolve(s *schema) *schema {
	if s.Ref != "" {
		return d.Components.Schemas[path.Base(s.Ref)]
	}
	return s
}

func (s *schema) allows(kind string) bool {
	kinds, _ := s.Type.([]any)
	return s.Type == kind || slices.Contains(kinds, any(kind))
}

// misfits lists where a value departs from a schema. A field that the schema does not mention is one, unless it says that it has others.
func (d document) misfits(s *schema, value any, at string) (found []string) {
	s = d.resolve(s)
	check := func(ok bool, what string) {
		if !ok {
			found = append(found, fmt.Sprintf("%s %s: %.80s", at, what, fmt.Sprint(value)))
		}
	}
	if s.OneOf != nil {
		check(slices.ContainsFunc(s.OneOf, func(s *schema) bool { return d.misfits(s, value, at) == nil }), "fits no choice")
	}
	if s.Type == nil {
		return found
	}
	check(s.Enum == nil || slices.Contains(s.Enum, value), "is not in the enum")
	switch value := value.(type) {
	case nil:
		check(s.allows("null"), "is null")
	case bool:
		check(s.allows("boolean"), "is a boolean")
	case float64:
		check(s.allows("number") || s.allows("integer") && value == float64(int64(value)), "is a number")
	case string:
		check(s.allows("string"), "is text")
		check(s.Format != "uuid" || uuid.Validate(value) == nil, "is no UUID")
	case []any:
		check(s.allows("array"), "is a list")
		check((s.MinItems == nil || len(value) >= *s.MinItems) && (s.MaxItems == nil || len(value) <= *s.MaxItems), "has the wrong length")
		for i := 0; s.Items != nil && i < len(value); i++ {
			found = append(found, d.misfits(s.Items, value[i], at+"."+strconv.Itoa(i))...)
		}
	case M:
		check(s.allows("object"), "is an object")
		for _, name := range s.Required {
			_, given := value[name]
			check(given, "lacks "+name)
		}
		for _, name := range slices.Sorted(maps.Keys(value)) {
			if property := s.Properties[name]; property != nil {
				found = append(found, d.misfits(property, value[name], at+"."+name)...)
			} else {
				check(s.Properties == nil || s.Open == true, "has the undocumented field "+name)
			}
		}
	}
	return found
}

// checkReply holds a real reply to what its operation promises.
func (d document) checkReply(t testing.TB, op operation, reply apitest.Reply) {
	t.Helper()
	response, documented := op.Responses[strconv.Itoa(reply.Status)]
	if reply.Status >= 400 {
		response, documented = op.Responses["default"]
	}
	kind, _, _ := strings.Cut(reply.Header.Get("Content-Type"), ";")
	content, hasKind := response.Content[kind]
	if !documented || !hasKind && reply.Status != 204 {
		t.Errorf("%s does not document a %d of type %q", op.OperationID, reply.Status, kind)
	} else if strings.HasSuffix(kind, "json") {
		apitest.Want(t, op.OperationID+"'s misfits", d.misfits(content.Schema, apitest.Decode[any](t, string(reply.Body)), "reply"), nil)
	}
}

func TestEveryOperationIsDescribedWithExamplesThatFit(t *testing.T) {
	_, admin := apitest.Serve(t)
	doc := readDocument(admin)
	checkExamples := func(what string, content map[string]media) {
		count := 0
		for kind, m := range content {
			examples := []any{m.Example}
			for _, named := range m.Examples {
				examples = append(examples, doc.Components.Examples[path.Base(named.Ref)].Value)
			}
			for _, example := range examples {
				if example != nil {
					count++
					apitest.Want(t, what+" as "+kind, doc.misfits(m.Schema, example, "example"), nil)
				}
			}
		}
		if count == 0 && len(content) > 0 {
			t.Errorf("%s has no example", what)
		}
	}
	for route, op := range doc.operations() {
		if op.OperationID == "" || op.Summary == "" || op.Description == "" {
			t.Errorf("%s lacks an id, a summary or a description", route)
		}
		checkExamples(route, op.RequestBody.Content)
		for status, response := range op.Responses {
			checkExamples(route+" "+status, response.Content)
		}
	}
}

func TestEmptyListsAreNotNull(t *testing.T) {
	server, admin := apitest.Serve(t)
	doc := readDocument(admin)
	check := func(c *apitest.Client, under, with string, least int) {
		t.Helper()
		answered := 0
		for route, op := range doc.operations() {
			if rest, ok := strings.CutPrefix(route, "GET "+under); ok && !strings.HasSuffix(rest, "events") {
				reply := c.Get(with + strings.ReplaceAll(rest, "{number}", "1"))
				doc.checkReply(t, op, reply)
				answered += apitest.CountStatuses([]apitest.Reply{reply})[200]
			}
		}
		if answered < least {
			t.Errorf("only %d routes under %s answered", answered, under)
		}
	}
	doc.checkReply(t, doc.operations()["GET /tournaments"], admin.Get("/tournaments").Expect(200))
	d := admin.Organize(M{"divisions": []M{{"name": "Anyone"}, {"name": "Nobody", "grades": []int{9}}}}, 0)
	slug := apitest.As[tournament.PublicLink](d.Post(d.At("public-link"), nil), 201).Slug
	check(admin, "/tournaments/{id}", d.At(), 10)
	check(admin, "/public/{slug}", "/public/"+slug, 2)

	d.Enroll("Name,Grade\nAda Lindqvist,4\n")
	game := d.Seat(1).Games[0]
	idle, _ := server.Scorekeeper(admin, d.ID, 9)
	check(admin, "/tournaments/{id}", d.At(), 11)
	check(idle, "/tournaments/{id}", d.At(), 2)
	check(admin, "/public/{slug}", "/public/"+slug, 3)
	check(admin, "/games/{id}", apitest.Path("/games", game.ID), 3)
}
