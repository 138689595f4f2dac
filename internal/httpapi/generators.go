package httpapi

import (
	"slices"

	"github.com/danielgtaylor/huma/v2"
)

// omitUnset marks each optional field of a request that may be null. Without the mark, a Go client
// made by oapi-codegen sends null for whatever its caller left unset, and null clears a field.
func omitUnset(request *huma.Schema) {
	isNull := func(choice *huma.Schema) bool { return choice.Type == "null" }
	for name, field := range request.Properties {
		if !slices.Contains(request.Required, name) && (field.Nullable || slices.ContainsFunc(field.OneOf, isNull)) {
			field.Extensions = map[string]any{"x-omitempty": true}
		}
	}
}

// setSpreadsheetsApart leaves JSON as the only content of a reply that the format parameter can turn into
// a spreadsheet. OpenAPI cannot tie content to a parameter, so a generator would type every
// reply as an object or a string, and no field of it could be read without a cast.
func setSpreadsheetsApart(reply *huma.Response) {
	if reply == nil || reply.Content[jsonType] == nil || reply.Content[csvType] == nil {
		return
	}
	files := reply.Content
	reply.Content = map[string]*huma.MediaType{jsonType: files[jsonType]}
	delete(files, jsonType)
	reply.Description = "JSON, unless format asks for a spreadsheet. Read that as bytes."
	reply.Extensions = map[string]any{"x-spreadsheets": files}
}
