package tournament_test

import (
	"os"
	"os/exec"
	"testing"
	"time"
	_ "time/tzdata" // for machines that lack the zones

	"github.com/jackc/pgx/v5"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
	"contig/internal/tournament"
)

// databaseVariable tells a test process that it is the server in one time zone.
const databaseVariable = "CONTIG_TEST_BIRTHDAY_DATABASE"

// A process has one time zone, so each is tested in a process of its own.
func TestABirthdayGivesOneAgeInAucklandAndHonolulu(t *testing.T) {
	if url := os.Getenv(databaseVariable); url != "" {
		var err error
		time.Local, err = time.LoadLocation(os.Getenv("TZ"))
		equal(t, "loading the zone", err, nil)
		checkBirthdays(t, signedIn(apitest.StartOn(t, url)))
		return
	}
	t.Parallel()
	const auckland, honolulu = "Pacific/Auckland", "Pacific/Honolulu"
	for _, zone := range []struct{ process, database string }{{auckland, auckland}, {honolulu, honolulu}, {auckland, honolulu}, {honolulu, auckland}} {
		url := pgtest.URL(t)
		conn, err := pgx.Connect(t.Context(), url)
		equal(t, "connecting", err, nil)
		_, err = conn.Exec(t.Context(), "ALTER DATABASE "+pgx.Identifier{conn.Config().Database}.Sanitize()+" SET timezone TO '"+zone.database+"'")
		equal(t, "setting the database's zone", []error{err, conn.Close(t.Context())}, []error{nil, nil})

		server := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		server.Env = append(os.Environ(), "TZ="+zone.process, databaseVariable+"="+url)
		if output, err := server.CombinedOutput(); err != nil {
			t.Errorf("%+v: %v\n%s", zone, err, output)
		}
	}
}

func checkBirthdays(t *testing.T, s site) {
	g := s.gym(t, M{"date": "2027-03-13"})
	sheet := "Name,Birth date\n"
	for _, born := range []string{"2018-03-12", "2018-03-13", "2018-03-14"} {
		g.add(M{"grade": nil, "birth_date": born})
		sheet += g.nextName() + "," + born + "\n"
	}
	g.Post(g.At("players/import"), sheet).Expect(ok)
	nine, eight := []any{9, "2027-03-13", "Age 9"}, []any{8, "2027-03-13", "Age 8"}
	equal(t, "ages", each(g.Players(), func(p tournament.Player) []any { return []any{*p.Age, *p.AgeOn, p.Division} }), [][]any{nine, nine, eight, nine, nine, eight})
	equal(t, "the date", *g.settings().Date, "2027-03-13")
	equal(t, "tables with a birth date", s.tablesWith(t, "2018-03"), []string{})
}
