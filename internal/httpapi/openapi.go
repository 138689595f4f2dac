package httpapi

import (
	"cmp"
	"log/slog"
	"net/http"
	"reflect"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/tools/optional"
)

const apiDescription = `Runs children's tournaments of Contig, the dice-and-arithmetic game.

Ids are UUIDs, times are RFC 3339, and seats, rounds, tables and turns count from 1.
Creating answers 201. With an id of your own, sending it again answers 200 and creates nothing.
Errors are RFC 9457 problems with a stable code. What belongs to someone else is a 404,
and what you may see but not do is a 403. Replies may gain fields, and enums may gain values.`

// The services never reply with a nil list.
func init() { huma.DefaultArrayNullable = false }

// OpenAPI returns the API's description as YAML.
func OpenAPI() ([]byte, error) {
	return newServer(Config{Log: slog.New(slog.DiscardHandler)}).api.OpenAPI().YAML()
}

func apiConfig() huma.Config {
	config := huma.DefaultConfig("Contig", "1")
	config.Info.Description = apiDescription
	config.Info.License = &huma.License{Name: "MIT", Identifier: "MIT"}
	// No $schema in bodies, and no docs page, which would load from another host.
	config.CreateHooks, config.DocsPath, config.SchemasPath, config.OpenAPIPath = nil, "", "", ""
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"token": {Type: "http", Scheme: "bearer", Description: "From POST " + prefix + "/sessions, or an API key from POST " + prefix + "/api-keys."},
	}
	registry := huma.NewMapRegistry("#/components/schemas/", schemaName)
	config.Components.Schemas = registry
	registry.RegisterTypeAlias(reflect.TypeFor[optional.Field[int]](), reflect.TypeFor[*int]())
	registry.RegisterTypeAlias(reflect.TypeFor[optional.Field[string]](), reflect.TypeFor[*string]())
	registry.RegisterTypeAlias(reflect.TypeFor[optional.Field[uuid.UUID]](), reflect.TypeFor[*uuid.UUID]())
	registry.RegisterTypeAlias(reflect.TypeFor[engine.BoardChoice](), reflect.TypeFor[boardSchema]())
	return config
}

// releasedSchemaNames are for the types whose Go names have changed since they
// were released. Generated clients name their own types after the schemas.
var releasedSchemaNames = map[reflect.Type]string{
	reflect.TypeFor[access.SignedInPass](): "Post",
	reflect.TypeFor[access.SignedInLink](): "Club",
}

func schemaName(t reflect.Type, hint string) string {
	return cmp.Or(releasedSchemaNames[elem(t)], huma.DefaultSchemaNamer(t, hint))
}

// boardSchema stands in for engine.BoardChoice, which may not know of huma.
type boardSchema struct{}

func (boardSchema) Schema(huma.Registry) *huma.Schema {
	row := &huma.Schema{Type: huma.TypeArray, Items: &huma.Schema{Type: huma.TypeInteger, Nullable: true}}
	return &huma.Schema{OneOf: []*huma.Schema{{Type: huma.TypeString}, {Type: huma.TypeArray, Items: row}}}
}

// completeDocument adds what huma cannot work out, once every route is registered.
func (s *server) completeDocument() {
	strict := map[*huma.Schema]bool{}
	for _, root := range s.requestSchemas {
		s.reach(root, strict)
	}
	for name, schema := range s.schemas().Map() {
		if !strict[schema] {
			schema.AdditionalProperties = nil // replies may gain fields
		}
		describeFields(schema, s.schemas().TypeFromRef("#/components/schemas/"+name))
		if strict[schema] {
			omitUnset(schema)
		}
	}

	ok, created := strconv.Itoa(http.StatusOK), strconv.Itoa(http.StatusCreated)
	for _, item := range s.api.OpenAPI().Paths {
		for _, op := range []*huma.Operation{item.Get, item.Post, item.Put, item.Patch, item.Delete} {
			if op == nil {
				continue
			}
			op.RequestBody = s.bodies[op.OperationID]
			if first := op.Responses[created]; first != nil {
				op.Responses[ok] = &huma.Response{Description: "It was there already, and nothing changed.", Content: first.Content}
			}
			op.Responses["default"] = &huma.Response{
				Description: "A problem.", Content: map[string]*huma.MediaType{problemType: {Schema: schemaOf[Problem](s)}},
			}
			for _, param := range op.Parameters {
				if param.In == "path" && strings.HasSuffix(param.Name, "id") {
					param.Schema.Format, param.Example = "uuid", exampleUUID
				}
			}
			s.addExamples(op)
			setSpreadsheetsApart(op.Responses[ok])
		}
	}
}

// reach marks a schema and all that it contains.
func (s *server) reach(schema *huma.Schema, marked map[*huma.Schema]bool) {
	if schema == nil || marked[schema] {
		return
	}
	marked[schema] = true
	s.reach(s.schemas().SchemaFromRef(schema.Ref), marked)
	s.reach(schema.Items, marked)
	for _, property := range schema.Properties {
		s.reach(property, marked)
	}
}

// describeFields marks a struct's ids as UUIDs, and lets each pointer that is always sent be null.
func describeFields(schema *huma.Schema, t reflect.Type) {
	for _, field := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		property := schema.Properties[name]
		if property == nil {
			continue
		}
		leaf, leafType := property, field.Type
		for leaf.Items != nil {
			leaf, leafType = leaf.Items, elem(leafType).Elem()
		}
		if kind := elem(leafType); kind == reflect.TypeFor[uuid.UUID]() || kind == reflect.TypeFor[optional.Field[uuid.UUID]]() {
			leaf.Format = "uuid"
		}
		if leaf != property && leafType.Kind() == reflect.Pointer {
			allowNull(leaf)
		}
		if field.Type.Kind() == reflect.Pointer && options == "" || field.Type == reflect.TypeFor[optional.Field[uuid.UUID]]() {
			allowNull(property)
		}
	}
}

func allowNull(schema *huma.Schema) {
	if schema.Ref != "" {
		*schema = huma.Schema{Description: schema.Description, OneOf: []*huma.Schema{{Ref: schema.Ref}, {Type: "null"}}}
		return
	}
	if schema.Nullable = true; schema.Enum != nil {
		schema.Enum = append(schema.Enum, nil)
	}
}

func elem(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}
