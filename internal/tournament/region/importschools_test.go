package region_test

import (
	"fmt"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament/region"
)

func (e event) schools() string {
	e.T.Helper()
	return join(apitest.Items[region.LinkedSchool](e.Get(e.at+"/schools")), func(s region.LinkedSchool) string {
		return fmt.Sprint(s.Name, "|", s.ContactName, "|", s.Email, "|", s.Quota)
	})
}

func TestSchoolsComeInWithContactsThatOnlyOrganizersSee(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	regional := create(server.Admin(), M{"name": "Regional"})
	outcomes := func(query string, file any) string {
		reply := apitest.As[region.ImportedSchools](regional.Post(regional.at+"/schools/import"+query, file), 200)
		return join(reply.Items, func(s region.ImportedSchool) string { return s.Name + " " + s.Outcome })
	}
	file := apitest.File(t, "testdata/schools-with-contacts.tsv")
	same(t, "the preview", outcomes("?dry_run=true", file), "Oak Hill added, Elm Street added")
	same(t, "after the preview", regional.schools(), "")
	outcomes("", file)
	const both = "Elm Street|T. Moss|moss@example.org|4, Oak Hill|R. Vale|vale@example.org|2"
	same(t, "the schools", regional.schools(), both)
	same(t, "a second time", outcomes("", file), "Oak Hill unchanged, Elm Street unchanged")

	for _, bad := range []string{"Ash,ash at example.org,1", "Ash,a@example.org?bcc=b@example.org,1", "Ash,,99999", "Ash,,1\nash,,2"} {
		regional.Post(regional.at+"/schools/import", "School,Email,Quota\nPine,,\n"+bad).Problem(422, "schools_invalid")
	}
	same(t, "after refusals", regional.schools(), both)
	same(t, "after an archive", regional.moved().schools(), both)

	school := regional.link(server, "Oak Hill")
	regional.Post(regional.at+"/public-link", M{}).Expect(201)
	seen := string(school.Post(school.at+"/file", maple).Expect(200).Body)
	regional.enrol()
	seen += string(school.Get(school.at).Body) + regional.publicPage() + string(regional.Get(regional.at+"/audit").Expect(200).Body)
	same(t, "a contact shows", strings.Contains(strings.ToLower(seen), "vale"), false)

	same(t, "a later list", outcomes("", "School,Email,Quota\noak hill,,3\nPine,,\npine,a@example.org; b@example.org,"), "Oak Hill updated, Pine added")
	regional.Patch(path("/schools", school.entry().School.ID), M{"contact": ""}).Expect(200)
	regional.Patch(path("/schools", school.entry().School.ID), M{"email": "nobody"}).Problem(422, "invalid_input")
	regional.addSchool(M{"name": "Yew", "contact": "U. Low", "email": "low@example.org"})
	same(t, "at the end", regional.schools(), "Elm Street|T. Moss|moss@example.org|4, Oak Hill||vale@example.org|3, Pine||a@example.org, b@example.org|2, Yew|U. Low|low@example.org|2")
}
