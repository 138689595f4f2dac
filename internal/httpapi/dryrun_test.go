package httpapi_test

import (
	"testing"

	"contig/internal/testkit/apitest"
)

func TestEveryChangeToTheSeatingHasADryRun(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	w, tried := newWorld(t), 0
	w.walk(t, func(t *testing.T, v visit) {
		for _, parameter := range v.op.Parameters {
			if parameter.Name == "under_way" {
				v.query, tried = "?dry_run=true", tried+1
				w.doc.checkReply(t, v.op, v.send(t, v.by, v.body).Expect(200))
			}
		}
	})
	apitest.Want(t, "at least 22 routes were tried", tried >= 22, true)
}
