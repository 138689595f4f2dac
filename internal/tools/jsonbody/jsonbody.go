// Package jsonbody reads the JSON that clients send, and says in plain words
// what is wrong with it. It never repeats a value, which might be a password.
package jsonbody

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"contig/internal/tools/problem"
)

// SampleUUID shows people what an id looks like.
const SampleUUID = "3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3"

// tidy drops the byte-order mark that some editors add, and takes no body for an empty object.
func tidy(body []byte) []byte {
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\xef\xbb\xbf")))
	if len(body) == 0 {
		return []byte("{}")
	}
	return body
}

// Object reads a body of any shape, as long as it is one JSON object. A number
// too large for a float64 becomes the largest one, so that its field can be named.
func Object(body []byte) (map[string]any, error) {
	body = tidy(body)
	if !utf8.Valid(body) {
		return nil, problem.BadJSON.Errorf("The body is not valid JSON: it is not UTF-8 text.")
	}
	if holdsTooMuch(body) {
		return nil, problem.TooLarge.Errorf("A request's JSON may hold at most 50,000 names and values, where a list or an object counts as four.")
	}
	var value any
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.UseNumber()
	if err := decodeAll(decoder, &value); err != nil {
		return nil, err
	}
	fields, ok := withFloats(value).(map[string]any)
	if !ok {
		return nil, problem.BadJSON.Errorf("The body must be a JSON object, in { and }.")
	}
	return fields, nil
}

// maxValues bounds what a body costs once it is parsed, which its length does not:
// the three bytes of "{}," become a hundred, and each can have its own complaint.
const maxValues = 50_000

func holdsTooMuch(body []byte) bool {
	if len(body) <= maxValues/2 {
		return false
	}
	decoder := jsontext.NewDecoder(bytes.NewBuffer(body), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	for count := 0; count <= maxValues; count++ {
		token, err := decoder.ReadToken()
		if err != nil {
			return false // the end, or a fault that decoding will name
		}
		if token.Kind() == '{' || token.Kind() == '[' {
			count += 2
		}
	}
	return true
}

func withFloats(value any) any {
	switch value := value.(type) {
	case json.Number:
		number, _ := value.Float64() // an infinity when it is out of range
		return min(max(number, -math.MaxFloat64), math.MaxFloat64)
	case []any:
		for i, item := range value {
			value[i] = withFloats(item)
		}
	case map[string]any:
		for name, field := range value {
			value[name] = withFloats(field)
		}
	}
	return value
}

// Decode reads a body into a struct. A field that the struct lacks is refused,
// since a misspelled one would otherwise change a score in silence.
func Decode[T any](body []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(tidy(body)))
	decoder.DisallowUnknownFields()
	return decodeAll(decoder, into)
}

func decodeAll(decoder *json.Decoder, into any) error {
	if err := decoder.Decode(into); err != nil {
		return explain(err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return problem.BadJSON.Errorf("The body is not valid JSON: something follows its last }.")
	}
	return nil
}

func explain(err error) error {
	if p, ok := problem.From(err); ok {
		return p
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return problem.BadJSON.Errorf("The body is not valid JSON: %s, at byte %d.", syntax, syntax.Offset)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return problem.BadJSON.Errorf("The body is not valid JSON: it stops short.")
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field, needs := fieldName(mismatch.Field), describe(mismatch.Type)
		if field == "" {
			return problem.InvalidInput.Errorf("A value in the body needs %s.", needs).ForProgrammers()
		}
		return problem.InvalidInput.Errorf("The field %s needs %s.", field, needs).About(field).ForProgrammers()
	}
	if field, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return problem.InvalidInput.Errorf("There is no field %.60s here. Check its spelling.", field).About(strings.Trim(fmt.Sprintf("%.60s", field), `"`)).ForProgrammers()
	}
	return problem.InvalidInput.Errorf("The body cannot be read: %.120s.", err).ForProgrammers()
}

// fieldName drops the Go names of embedded structs from a field's path.
func fieldName(path string) string {
	var names []string
	for name := range strings.SplitSeq(path, ".") {
		if name != "" && name == strings.ToLower(name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, ".")
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Pointer:
		return describe(t.Elem())
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "text, in quotes"
	case reflect.Slice, reflect.Array:
		return "a list, in [ and ]"
	case reflect.Struct, reflect.Map:
		return "an object, in { and }"
	case reflect.Float32, reflect.Float64:
		return "a number of ordinary size"
	}
	return "a whole number of ordinary size"
}
