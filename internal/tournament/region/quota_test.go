package region_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
	"contig/internal/tournament/region"
)

func TestANoShowGivesUpHisSeatsToOneAlternate(t *testing.T) {
	t.Parallel()
	desk := apitest.Start(t).Admin()
	for _, order := range [][]string{{"enroll", "replace"}, {"replace", "enroll"}} {
		regional := create(desk, M{"name": "Regional"})
		regional.receive("Maple", maple)
		regional.receive("Oak", oak)
		regional.enrol()
		regional.seatAll()
		regional.Post(regional.at+"/rounds/1/start", nil).Expect(200)
		before := regional.seating()
		regional.set("Ben", "declined")
		same(t, "not coming, and seated", names(regional.news().StillSeated), "Ben")
		for _, step := range order {
			if step == "enroll" {
				regional.enrol()
			} else {
				regional.Post(path("/qualifiers", regional.qualifier("Ben").ID, "replace"), M{}).Expect(200)
			}
		}
		regional.Post(path("/qualifiers", regional.qualifier("Ben").ID, "replace"), M{"alternate_id": regional.qualifier("Di").ID}).Expect(200)
		same(t, fmt.Sprint(order, ", the roster"), strings.TrimSuffix(regional.roster(), " checked_in"), "Ada, Ben absent, Ola, Pia, Cy")
		got, want := regional.seating(), strings.ReplaceAll(before, "Ben", "Cy")
		if order[0] == "enroll" {
			// Enrolling seats Cy as a newcomer, so who starts at his tables, and only at his, is shared out afresh.
			cyFirst := regexp.MustCompile(`(\w+)-Cy`)
			got, want = cyFirst.ReplaceAllString(got, "Cy-$1"), cyFirst.ReplaceAllString(want, "Cy-$1")
		}
		same(t, fmt.Sprint(order, ", the seating"), got, want)
		news := regional.news()
		same(t, "news", len(news.StillSeated)+len(news.OverQuota), 0)
	}
}

func TestAChildWhoIsKeptOverTheQuotaHasNoPlaceToHandOn(t *testing.T) {
	t.Parallel()
	regional := twoSchools(t)
	regional.seatAll()
	regional.Post(regional.at+"/rounds/1/start", nil).Expect(200)
	regional.receive("Maple", corrected)
	over := regional.enrol().OverQuota
	same(t, "over quota", join(over, func(o region.OverQuota) string { return fmt.Sprint(o.School, " ", len(o.Children), o.Quota) }), "Maple 3 2")
	at := path("/qualifiers", regional.qualifier("Ben").ID, "replace")
	regional.Post(at, M{"alternate_id": regional.qualifier("Di").ID}).Problem(409, "quota_full")
	reply := apitest.As[region.Replaced](regional.Post(at, M{}), 200)
	same(t, "who came in, and who is over", fmt.Sprint(reply.Alternate, len(reply.OverQuota)), "<nil> 0")
	same(t, "the roster", regional.roster(), "Ada, Ben absent, Ola, Pia, Cy")
}

// Even seeds take only the steps by which children drop out and are replaced, which must never
// put the school over its quota. Odd seeds take any step, and the excess must then be reported.
func TestNoOrderOfStepsLeavesASchoolOverItsQuotaUnnoticed(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	desk, timesOver := server.Admin(), 0
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 15))
		regional := create(desk, M{"name": "Regional", "round_count": 2})
		schoolID := regional.receive("Maple", maple).Items[0].ID
		regional.receive("Oak", oak)
		regional.enrol()
		school, quota, history := regional.link(server, "Maple"), 2, ""
		var children []region.Qualifier
		anyChild := func() region.Qualifier { return children[random.IntN(len(children))] }
		holder := func() region.Qualifier { // most often a child who has a place, or has just lost it
			for range 4 {
				if child := anyChild(); child.PlayerID != nil {
					return child
				}
			}
			return anyChild()
		}
		care := func() string { return []string{"", "?under_way=true"}[random.IntN(2)] }
		setPlayer := func(status string) apitest.Reply {
			players := regional.players()
			return regional.Patch(path("/players", players[random.IntN(len(players))].ID), M{"status": status})
		}
		steps := []struct {
			name string
			take func() apitest.Reply
		}{
			{"decline", func() apitest.Reply { return regional.Patch(path("/qualifiers", holder().ID), M{"status": "declined"}) }},
			{"enroll", func() apitest.Reply { return regional.Post(regional.at+"/qualifiers/enroll"+care(), M{}) }},
			{"replace", func() apitest.Reply { return regional.Post(path("/qualifiers", holder().ID, "replace")+care(), M{}) }},
			{"replace by choice", func() apitest.Reply {
				return regional.Post(path("/qualifiers", holder().ID, "replace")+care(), M{"alternate_id": anyChild().ID})
			}},
			{"substitute", func() apitest.Reply {
				return school.Post(school.at+"/substitute", M{"qualifier_id": holder().ID, "alternate_id": anyChild().ID})
			}},
			{"substitute by name", func() apitest.Reply {
				return school.Post(school.at+"/substitute", M{"qualifier_id": holder().ID, "child": M{"name": fmt.Sprint("Spare ", len(history))}})
			}},
			{"absent", func() apitest.Reply { return setPlayer("absent") }},
			{"start", func() apitest.Reply {
				regional.Post(regional.at+"/rounds", M{"number": 1})
				regional.Post(regional.at+"/rounds", M{"number": 2})
				return regional.Post(regional.at+"/rounds/1/start", nil)
			}},
			{"check in", func() apitest.Reply { return setPlayer("checked_in") }},
			{"choose", func() apitest.Reply {
				return regional.Patch(path("/qualifiers", anyChild().ID), M{"status": []string{"qualified", "alternate", "tied"}[random.IntN(3)]})
			}},
			{"send again", func() apitest.Reply { return regional.send("Maple", []string{maple, corrected, oak}[random.IntN(3)]) }},
			{"quota", func() apitest.Reply {
				quota = 1 + random.IntN(3)
				return regional.Patch(path("/schools", schoolID), M{"quota": quota}).Expect(200)
			}},
			{"add by hand", func() apitest.Reply {
				return regional.Post(regional.at+"/players", M{"name": fmt.Sprint("Late ", len(history)), "grade": 4, "school": "maple"})
			}},
		}
		onlyLeaving := seed%2 == 0
		if onlyLeaving {
			steps = steps[:8]
		}
		for range 20 {
			children = school.entry().School.Results
			step := steps[random.IntN(len(steps))]
			history += step.name + "; "
			if reply := step.take(); reply.Status >= 500 {
				t.Fatalf("seed %d: %s gave %s", seed, history, reply.Body)
			}
			playing := len(slices.DeleteFunc(regional.players(), func(p tournament.Player) bool { return p.School != "Maple" || p.Status == tournament.Absent }))
			var want []int
			if playing > quota {
				want, timesOver = []int{playing}, timesOver+1
			}
			var got []int
			for _, over := range regional.news().OverQuota {
				got = append(got, len(over.Children))
			}
			if !slices.Equal(got, want) || onlyLeaving && playing > quota {
				t.Fatalf("seed %d: after %s%d are playing under a quota of %d, and the news says %v", seed, history, playing, quota, got)
			}
		}
	}
	same(t, "some steps put the school over", timesOver > 0, true)
}
