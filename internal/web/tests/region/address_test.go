package region_test

import (
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestAReleasesAddressesLeadToTheSamePlaces(t *testing.T) {
	t.Parallel()
	regional := newRegional(apitest.Start(t), maple, oak)
	regional.Post(regional.at+"/qualifiers/enroll", nil).Expect(200)
	regional.finish()
	page := regional.open(browsertest.Start(t), "schools")
	id := regional.id.String()
	for _, c := range []struct{ address, title, text string }{
		{"/region#tournament=" + id, "Standings · Valley Regional", "Standings by school"},
		{"/desk#tournament=" + id, "Ribbons · Valley Regional", "Ada"},
		{"/region#tournament=" + id + "&page=standings&school=Oak", "Standings · Valley Regional", "Pia"},
		{"/#tournament=" + id + "&page=paper", "Paper sheets · Valley Regional", "locked"},
		{"/region#tournament=" + id + "&page=day", "On the day · Valley Regional", "Next: Cy"},
		{"/region#tournament=" + id + "&page=no-such-step", "Standings · Valley Regional", "Standings by school"},
		{"/desk#page=account", "Your account", "Sign out"},
		{"/region", "Your tournaments", "Valley Regional"},
	} {
		page.Go(browsertest.Insecure(regional.URL) + c.address)
		page.WaitFor("document.title === " + browsertest.JS(c.title+" · Contig"))
		page.WaitText(c.text)
	}
}
