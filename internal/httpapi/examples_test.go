package httpapi_test

import (
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/tools/jsonbody"
)

// withRealIDs is an example as its reader would send it: with the ids, codes and version of their own things.
func withRealIDs(t *testing.T, example, real M) M {
	sent := apitest.Merge(example)
	for name, value := range example {
		if own, known := real[name]; known && (name == "invitation" || name == "code" || strings.Contains(apitest.Encode(t, value), jsonbody.SampleUUID)) {
			sent[name] = own
		}
	}
	if version, needed := real["version"]; needed {
		sent["version"] = version
	}
	return sent
}

// beforeExample makes true what an example takes for granted, where the walk has not. It may change the visit.
var beforeExample = map[string]func(*world, *visit){
	"POST /sessions":        addOrganizer,
	"POST /password-resets": addOrganizer,
	"POST /races/{id}/undo": func(w *world, v *visit) {
		v.body = M{"version": apitest.As[M](w.Get(apitest.Path("/races", raceID)), 200)["version"]}
	},
	"PUT /sessions/current/table":          atTable4,
	"POST /tournaments/{id}/unknown-games": atTable4,
	"POST /games/{id}/computer":            func(_ *world, v *visit) { v.body = M{"version": 0} },
	"POST /games/{id}/challenges": func(w *world, _ *visit) {
		w.Put(apitest.Path("/games", w.game().ID, "turns", 1), apitest.Claim(14, M{"clock": "in_time"})).Expect(200) // a move, where the walk has a time-out
	},
}

func addOrganizer(w *world, _ *visit) { w.server.Organizer("organizer@example.org") }

func atTable4(w *world, v *visit) { v.by, _ = w.server.Scorekeeper(w.Client, w.ID, 4) }

func TestEveryExampleWorks(t *testing.T) {
	w := newWorld(t)
	w.walk(t, func(t *testing.T, v visit) {
		for kind, content := range v.op.RequestBody.Content {
			if content.Example == nil {
				continue
			}
			rewind, example := w.server.Rewind(t), content.Example
			if prepare := beforeExample[v.route]; prepare != nil {
				prepare(w, &v)
			}
			if real, isObject := v.body.(M); isObject {
				example = withRealIDs(t, example.(M), real)
			}
			reply := v.send(t, v.by, example)
			rewind()
			if v.route == "POST /password-resets" {
				v.body.(M)["code"] = w.resetCode() // the used one was in a file, which is not rewound
			}
			if reply.Status >= 300 {
				t.Errorf("the example as %s got %d: %s", kind, reply.Status, reply.Body)
			}
			w.doc.checkReply(t, v.op, reply)
		}
	})
}
