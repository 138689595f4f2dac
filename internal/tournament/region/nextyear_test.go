package region_test

import (
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
	"contig/internal/tournament/region"
)

func TestNextYearsRegionalKeepsItsSchools(t *testing.T) {
	_, admin := apitest.Serve(t)
	d := admin.Organize(nil, 0)
	was := apitest.As[region.LinkedSchool](d.Post(d.At("schools"), M{"name": "Maple", "quota": 5, "contact": "R. Vale", "email": "vale@example.org"}), 201)
	d.Post(d.At("school-results"), "Name,Grade,School,Total\nOla Berg,4,Maple,60\n").Expect(200)
	d.Post(d.At("qualifiers/enroll"), M{}).Expect(200)
	copied := func(body M) (apitest.Desk, []region.LinkedSchool) {
		next := admin.DeskOf(apitest.As[tournament.Tournament](d.Post(d.At("copy"), body), 201).ID)
		return next, apitest.Items[region.LinkedSchool](next.Get(next.At("schools")))
	}

	next, schools := copied(M{"drop_children": true})
	is := schools[0]
	apitest.Want(t, "the school", []any{len(schools), is.Name, is.Quota, is.ContactName, is.Email, is.ReportedAt}, []any{1, "Maple", 5, "R. Vale", "vale@example.org", nil})
	apitest.Want(t, "a new link", is.EntryCode != was.EntryCode, true)
	apitest.Want(t, "children and results", []int{len(next.Players()), len(apitest.Items[region.Qualifier](next.Get(next.At("qualifiers"))))}, []int{0, 0})

	next, schools = copied(M{})
	apitest.Want(t, "a plain copy's children and schools", []int{len(next.Players()), len(schools)}, []int{1, 0})
}
