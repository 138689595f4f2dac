// Package api_test holds the API to its promise: a program written against a
// release keeps working. released.yaml is openapi.yaml as the last release had
// it, and only a new release replaces it.
package api_test

import (
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/oasdiff/oasdiff/checker"
	"github.com/oasdiff/oasdiff/diff"
	"github.com/oasdiff/oasdiff/load"

	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
)

// promise says where Contig's idea of a break differs from oasdiff's.
var promise = map[string]checker.Level{
	// The description warns that enums may gain values.
	checker.ResponsePropertyEnumValueAddedId: checker.INFO,
	// A program may read a field that only some replies have, wait for one value
	// of an enum, or call a function that was named after an operation.
	checker.ResponseOptionalPropertyRemovedId:  checker.ERR,
	checker.ResponsePropertyEnumValueRemovedId: checker.ERR,
	checker.APIOperationIdRemovedId:            checker.ERR,
}

func read(t *testing.T, description []byte, err error) *openapi3.T {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	api, err := openapi3.NewLoader().LoadFromData(description)
	if err != nil {
		t.Fatal(err)
	}
	// The spreadsheets that format asks for are promised too, though they are listed where generators do not look.
	for _, item := range api.Paths.Map() {
		if item.Get == nil || item.Get.Responses.Status(http.StatusOK) == nil {
			continue
		}
		reply := item.Get.Responses.Status(http.StatusOK).Value
		if files, listed := reply.Extensions["x-spreadsheets"]; listed {
			maps.Copy(reply.Content, apitest.Decode[openapi3.Content](t, apitest.Encode(t, files)))
		}
	}
	return api
}

func released(t *testing.T) *openapi3.T {
	t.Helper()
	description, err := os.ReadFile("released.yaml")
	return read(t, description, err)
}

// breaks lists what a program written against the release would miss in this API.
func breaks(t *testing.T, api *openapi3.T) (found []string) {
	t.Helper()
	changes, sources, err := diff.GetWithOperationsSourcesMap(diff.NewConfig(), &load.SpecInfo{Spec: released(t)}, &load.SpecInfo{Spec: api})
	if err != nil {
		t.Fatal(err)
	}
	config := checker.NewConfig(checker.GetAllChecks(), checker.WithSeverityLevels(promise))
	english := checker.NewDefaultLocalizer()
	for _, change := range checker.CheckBackwardCompatibility(config, changes, sources) {
		found = append(found, change.GetOperation()+" "+change.GetPath()+": "+change.GetUncolorizedText(english)+" ["+change.GetId()+"]")
	}
	return found
}

func TestTheAPIKeepsWhatWasReleased(t *testing.T) {
	t.Parallel()
	description, err := httpapi.OpenAPI()
	for _, found := range breaks(t, read(t, description, err)) {
		t.Error(found)
	}
}

func schema(api *openapi3.T, name string) *openapi3.Schema { return api.Components.Schemas[name].Value }

func field(api *openapi3.T, of, name string) *openapi3.Schema {
	return schema(api, of).Properties[name].Value
}

func tournaments(api *openapi3.T) *openapi3.PathItem { return api.Paths.Value("/api/v1/tournaments") }

func newTournament(api *openapi3.T) *openapi3.Schema {
	return tournaments(api).Post.RequestBody.Value.Content["application/json"].Schema.Value
}

func removeField(from *openapi3.Schema, name string) {
	delete(from.Properties, name)
	from.Required = slices.DeleteFunc(from.Required, func(required string) bool { return required == name })
}

// The changes are made together, since each comparison reads two descriptions.
func TestEachKindOfBreakIsFound(t *testing.T) {
	t.Parallel()
	api := released(t)
	api.Paths.Delete("/api/v1/rules")
	tournaments(api).Get.OperationID = "allTournaments"
	tournaments(api).Get.Parameters = tournaments(api).Get.Parameters[1:]
	removeField(schema(api, "Game"), "totals")
	removeField(schema(api, "Problem"), "conflict_id")
	field(api, "Game", "status").Enum[0] = "renamed"
	removeField(newTournament(api), "seed")
	newTournament(api).WithProperty("venue", openapi3.NewStringSchema())
	newTournament(api).Required = append(newTournament(api).Required, "venue")

	found := breaks(t, api)
	for what, want := range map[string]struct{ route, id string }{
		"a removed route":                {"GET /api/v1/rules", checker.APIPathRemovedWithoutDeprecationId},
		"a renamed operation":            {"GET /api/v1/tournaments", checker.APIOperationIdRemovedId},
		"a removed parameter":            {"GET /api/v1/tournaments", checker.RequestParameterRemovedId},
		"a removed reply field":          {"GET /api/v1/games/{id}", checker.ResponseRequiredPropertyRemovedId},
		"a removed field of a problem":   {"GET /api/v1/games/{id}", checker.ResponseOptionalPropertyRemovedId},
		"a renamed value in a reply":     {"GET /api/v1/games/{id}", checker.ResponsePropertyEnumValueRemovedId},
		"a removed request field":        {"POST /api/v1/tournaments", checker.RequestPropertyRemovedId},
		"a newly required request field": {"POST /api/v1/tournaments", checker.NewRequiredRequestPropertyId},
	} {
		if !slices.ContainsFunc(found, func(line string) bool {
			return strings.HasPrefix(line, want.route+": ") && strings.HasSuffix(line, "["+want.id+"]")
		}) {
			t.Errorf("%s was not found in %s", what, want.route)
		}
	}
}

func TestAdditionsAreNoBreak(t *testing.T) {
	t.Parallel()
	api := released(t)
	api.Paths.Set("/api/v1/venues", &openapi3.PathItem{Get: &openapi3.Operation{OperationID: "listVenues", Responses: openapi3.NewResponses()}})
	tournaments(api).Get.AddParameter(openapi3.NewQueryParameter("venue").WithSchema(openapi3.NewStringSchema()))
	newTournament(api).WithProperty("venue", openapi3.NewStringSchema())
	game := schema(api, "Game").WithProperty("venue", openapi3.NewStringSchema()).WithProperty("room", openapi3.NewStringSchema())
	game.Required = append(game.Required, "room")
	status := field(api, "Game", "status")
	status.Enum = append(status.Enum, "paused")
	for _, found := range breaks(t, api) {
		t.Error(found)
	}
	// An error's code is plain text, so a new one changes nothing in the description.
	if codes := field(api, "Problem", "code").Enum; codes != nil {
		t.Errorf("the error codes are a closed list: %v", codes)
	}
}
