package httpapi_test

import (
	"slices"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
)

func TestAnUnsetFieldOfARequestIsNeverSentAsNull(t *testing.T) {
	_, admin := apitest.Serve(t)
	doc := readDocument(admin)
	marked := 0
	var check func(s *schema, at string)
	check = func(s *schema, at string) {
		if s == nil {
			return
		}
		s = doc.resolve(s)
		for _, inner := range append([]*schema{s.Items}, s.OneOf...) {
			check(inner, at)
		}
		for name, field := range s.Properties {
			if mayBeNull := doc.misfits(field, nil, "") == nil && (field.Type != nil || field.OneOf != nil); mayBeNull && !slices.Contains(s.Required, name) {
				apitest.Want(t, at+"."+name+" has x-omitempty", field.OmitEmpty, true)
				marked++
			}
			check(field, at+"."+name)
		}
	}
	for route, op := range doc.operations() {
		check(op.RequestBody.Content["application/json"].Schema, route)
	}
	apitest.Want(t, "some fields may be null", marked > 0, true)
}

func TestAReplyWithJSONHasNoOtherTypeAndFormatStillGivesSpreadsheets(t *testing.T) {
	w := newWorld(t)
	asked := 0
	w.walk(t, func(t *testing.T, v visit) {
		for status, reply := range v.op.Responses {
			if _, isJSON := reply.Content["application/json"]; isJSON && len(reply.Content) > 1 {
				t.Errorf("a generator would type its %s as JSON or a file", status)
			}
		}
		for kind := range v.op.Responses["200"].Spreadsheets {
			if v.query = "?format=xlsx"; kind == "text/csv" {
				v.query = "?format=csv"
			}
			got, _, _ := strings.Cut(v.send(t, v.by, nil).Expect(200).Header.Get("Content-Type"), ";")
			apitest.Want(t, v.query, got, kind)
			asked++
		}
	})
	apitest.Want(t, "some routes give spreadsheets", asked > 0, true)
}
