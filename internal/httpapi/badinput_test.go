package httpapi_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/testkit/apitest"
)

func TestEveryRouteRefusesABrokenBody(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	nested := func(depth int) string {
		return `{"nested":` + strings.Repeat("[", depth) + strings.Repeat("]", depth) + "}"
	}
	w := newWorld(t)
	w.walk(t, func(t *testing.T, v visit) {
		if _, takesSheet := v.op.RequestBody.Content["text/csv"]; takesSheet {
			v.send(t, v.by, make([]byte, 6<<20)).Problem(413, "too_large")
			for _, file := range []string{"", "\x00\x01\x02", "PK\x03\x04", "%PDF-1.7", "Name,Grade\nA\x00da,4", "Name,Grade\n" + strings.Repeat("a", 10_000) + ",4"} {
				// A preview's job is to list a sheet's problems.
				if reply := v.send(t, v.by, file); reply.Status != 200 || len(apitest.As[struct{ Problems []any }](reply, 200).Problems) == 0 {
					apitest.Refused(t, file, reply)
				}
			}
		}
		if file, takesArchive := v.body.([]byte); takesArchive {
			for _, broken := range []string{"", "null", "[]", "{}", string(file[:len(file)/2]), string(file) + "}", nested(20_000)} {
				apitest.Refused(t, broken, v.send(t, v.by, broken))
			}
			for _, text := range []string{`A\u0000da`, `A\ud800da`, strings.Repeat("a", 10_000)} {
				apitest.Refused(t, text, v.send(t, v.by, strings.Replace(string(file), "Cy Marsh", text, 1)))
			}
		}
		body, takesObject := v.body.(M)
		if !takesObject {
			return
		}
		whole := apitest.Encode(t, body)
		for _, broken := range []string{whole[:len(whole)-1], whole + "}", whole + whole, "null", "[]", "7", "name=Ada", "{\"name\": \"\xff\"}", nested(20_000)} {
			v.send(t, v.by, broken).Problem(400, "bad_json")
		}
		v.send(t, v.by, nested(9000)).Problem(422, "invalid_input")
		apitest.WantWords(t, v.send(t, v.by, apitest.Merge(body, M{"misspelled": 1})).Problem(422, "invalid_input"), "misspelled")
		apitest.WantWords(t, v.send(t, v.by, whole+strings.Repeat(" ", 1<<20)).Problem(413, "too_large"), "1 MB")
	})
}

// badValue is JSON that some field must refuse.
type badValue struct {
	json  string
	field string
	named bool // the refusal must have the field's own name in it
}

// badValues lists what is wrong for a field and for each field inside it. Sample is a good value, or nil.
func (d document) badValues(s *schema, name string, sample any) (bad []badValue) {
	add := func(named bool, values ...string) {
		for _, value := range values {
			bad = append(bad, badValue{value, name, named})
		}
	}
	switch s = d.resolve(s); {
	case s.OneOf != nil:
		add(true, "7", "true")
		for _, choice := range s.OneOf {
			bad = append(bad, slices.DeleteFunc(d.badValues(choice, name, nil), func(b badValue) bool { return b.named })...)
		}
	case s.allows("boolean"):
		add(true, `"true"`, "1", "[]")
	case s.allows("integer"):
		add(true, `"7"`, "true", "[7]", "1.5", "1e999", "99999999999999999999")
		if !slices.Contains([]string{"seed", "min_players", "max_players"}, name) { // any will do, or it is ignored
			if add(false, "-9007199254740991"); name != "utc_offset" {
				add(false, "-2")
			}
			if name != "elapsed_ms" {
				add(false, "2147483648", "9007199254740991")
			}
		}
	case s.allows("number"):
		add(true, `"7"`, "true", "[7]", "-2", "1e999", "99999999999999999999")
	case s.allows("string"):
		add(true, "7", "{}")
		if name != "ends" { // ignored
			add(false, `"a\u0000b@example.org"`, `"a\ud800b@example.org"`, `"`+strings.Repeat("a", 10_000)+`"`)
		}
		if s.Format == "uuid" {
			add(false, `""`, `"7"`, `"`+uuid.Nil.String()+`"`)
		}
	case s.allows("array"):
		add(true, "7", "{}")
		items, _ := sample.([]any)
		first, rest := any(nil), ""
		for i, item := range items {
			if data, _ := json.Marshal(item); i > 0 { // it was decoded from JSON
				rest += "," + string(data)
			} else {
				first = item
			}
		}
		if !s.Items.allows("null") {
			add(false, "[null"+rest+"]")
		}
		for _, b := range d.badValues(s.Items, name, first) {
			bad = append(bad, badValue{"[" + b.json + rest + "]", b.field, b.named && name != "cell"})
		}
	default:
		if name != "" {
			add(true, "7", "[]")
		}
		good, _ := sample.(M)
		if name == "divisions" {
			good = M{"name": "Everyone"}
		}
		if name == "rooms" {
			good = M{"name": "Gym", "first_table": 1, "last_table": 9}
		}
		if name == "school_awards" {
			good = M{"by": "best"}
		}
		for field, property := range s.Properties {
			values := d.badValues(property, field, good[field])
			if slices.Contains(s.Required, field) {
				values = append(values, badValue{"null", field, false})
			}
			for _, b := range values {
				data, _ := json.Marshal(apitest.Merge(good, M{field: json.RawMessage(b.json)})) // every part is JSON
				bad = append(bad, badValue{string(data), b.field, b.named})
			}
		}
	}
	return bad
}

func TestEveryFieldRefusesBadValues(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	w := newWorld(t)
	w.walk(t, func(t *testing.T, v visit) {
		if body, takesObject := v.body.(M); takesObject {
			for _, bad := range w.doc.badValues(v.op.RequestBody.Content["application/json"].Schema, "", apitest.Decode[any](t, apitest.Encode(t, body))) {
				if p := apitest.Refused(t, bad.json, v.send(t, v.by, bad.json)); bad.named && p.Detail != "" {
					apitest.WantWords(t, p, bad.field)
				}
			}
		}
	})
}

func TestEveryParameterRefusesBadValues(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	anywhere := []string{"nonsense", "%00", "%ff", "%ed%a0%80", "-1", "1.5", "2147483648", "99999999999999999999", strings.Repeat("a", 10_000)}
	w := newWorld(t)
	w.walk(t, func(t *testing.T, v visit) {
		for i := range v.args {
			for _, value := range append(anywhere, "0", uuid.NewString(), uuid.Nil.String()) {
				bad := v
				bad.args = slices.Clone(v.args)
				bad.args[i] = value
				reply := bad.send(t, v.by, v.body)
				apitest.Refused(t, fmt.Sprint(bad.args), reply)
				if _, isID := v.args[i].(uuid.UUID); isID && uuid.Validate(value) == nil {
					reply.Problem(404, "not_found")
				} else if isID {
					apitest.WantWords(t, reply.Problem(422, "invalid_input"), "UUID")
				}
			}
		}
		for _, parameter := range v.op.Parameters {
			values := anywhere
			if parameter.Name == "school" || parameter.Name == "name" { // any name will do
				values = []string{"%00", "%ff", strings.Repeat("a", 10_000)}
			}
			for _, value := range values {
				_, notNumber := strconv.Atoi(value) // a cursor may be any number
				if v.query = "?" + parameter.Name + "=" + value; parameter.In == "query" && (parameter.Name != "cursor" || notNumber != nil) {
					apitest.WantWords(t, apitest.Refused(t, v.query, v.send(t, v.by, v.body)), parameter.Name)
				}
			}
		}
	})
}

func TestSlipsThatDecodingWouldLetBy(t *testing.T) {
	server, admin := apitest.Serve(t)
	b := admin.Practice(nil)
	b.Enter("turns", apitest.Claim(14))
	defer server.Unchanged(t)()
	apitest.WantWords(t, b.Post(b.At("turns"), M{"dice": []int{3, 7, 2}, "pass": true}).Problem(422, "bad_dice"), "7")
	b.Post(b.At("rolls"), M{"dice": []int{3, 7, 2}}).Problem(422, "bad_dice")
	b.Post(b.At("turns"), apitest.Claim(9, M{"After": uuid.New()})).Problem(422, "invalid_input")
	b.Post(b.At("turns"), apitest.Claim(9, M{"cell": []int{2, 1, 5}})).Problem(422, "invalid_input")
	b.Put(b.At("result"), M{"totals": []any{31, nil}, "version": 1}).Problem(422, "bad_totals")
	b.Post(b.At("challenges"), M{"seat": 2, "equation": strings.Repeat("1", 201)}).Problem(422, "unreadable_equation")
	b.Post(b.At("challenges"), M{"seat": 2, "equation": "3\x00"}).Problem(422, "unreadable_equation")
}

func TestHeadersDoNotChangeTheFormat(t *testing.T) {
	_, admin := apitest.Serve(t)
	for _, kind := range []string{"", "text/plain", "application/x-www-form-urlencoded", "application/cbor", "text/html", ";;"} {
		header := http.Header{"Content-Type": {kind}, "Accept": {kind}}
		reply := admin.Request("POST", "/api/v1/tournaments", header, "\ufeff"+`{"name": "Contig Day"}`)
		apitest.Want(t, "name with "+kind, apitest.As[M](reply, 201)["name"], "Contig Day")
		admin.Request("POST", "/api/v1/tournaments", header, "{").Problem(400, "bad_json")
	}
}

func TestUnknownRoutesAreProblemsToo(t *testing.T) {
	_, admin := apitest.Serve(t)
	admin.Get("/nothing").Problem(404, "not_found")
	admin.Put("/tournaments", nil).Problem(405, "method_not_allowed")
}
