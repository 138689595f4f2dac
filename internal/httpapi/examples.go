package httpapi

import (
	"path"

	"github.com/danielgtaylor/huma/v2"

	"contig/internal/tools/jsonbody"
)

const (
	exampleUUID = jsonbody.SampleUUID
	exampleTime = "2027-03-13T09:30:00Z"
)

// addExamples gives each JSON reply an example, put together from those of its fields.
func (s *server) addExamples(op *huma.Operation) {
	components := s.api.OpenAPI().Components
	if components.Examples == nil {
		components.Examples = map[string]*huma.Example{}
	}
	for _, response := range op.Responses {
		for _, media := range response.Content {
			if media.Schema == nil || media.Schema.Ref == "" || media.Example != nil {
				continue
			}
			name := path.Base(media.Schema.Ref)
			components.Examples[name] = &huma.Example{Value: s.example(media.Schema)}
			media.Examples = map[string]*huma.Example{"example": {Ref: "#/components/examples/" + name}}
		}
	}
}

// example returns a JSON value that fits the schema, with its required fields only.
func (s *server) example(schema *huma.Schema) any {
	switch {
	case len(schema.Examples) > 0:
		return schema.Examples[0]
	case schema.Ref != "":
		return s.example(s.schemas().SchemaFromRef(schema.Ref))
	case len(schema.OneOf) > 0:
		return s.example(schema.OneOf[0])
	case len(schema.Enum) > 0:
		return schema.Enum[0]
	case schema.Format == "uuid":
		return exampleUUID
	case schema.Format == "date-time":
		return exampleTime
	}
	switch schema.Type {
	case huma.TypeArray:
		items := []any{s.example(schema.Items)}
		for schema.MinItems != nil && len(items) < *schema.MinItems {
			items = append(items, items[0])
		}
		return items
	case huma.TypeString:
		return ""
	case huma.TypeInteger, huma.TypeNumber:
		return 1
	case huma.TypeBoolean:
		return false
	}
	fields := map[string]any{}
	for _, name := range schema.Required {
		fields[name] = s.example(schema.Properties[name])
	}
	// A reply's turn is optional, but is what the reader came for.
	if turn := schema.Properties["turn"]; turn != nil && turn.Ref != "" {
		fields["turn"] = s.example(turn)
	}
	return fields
}
