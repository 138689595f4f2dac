package seating_test

import (
	"testing"

	"contig/internal/tournament/seating"
)

func BenchmarkPlan(b *testing.B) {
	hugeSchool := fromSchools(5000, 200)
	for i := range 4000 {
		hugeSchool[i].School = "huge"
	}
	withoutOne := func(req seating.Request) seating.Request {
		req = after(req, seating.Plan(req), 1)
		req.Children = req.Children[1:]
		return req
	}
	asItIs := func(req seating.Request) seating.Request { return req }
	for _, c := range []struct {
		name   string
		req    seating.Request
		change func(seating.Request) seating.Request
	}{
		{"40x3", request(fromSchools(40, 21), 3, seating.StandIn, 1), asItIs},
		{"500x3", request(fromSchools(500, 20), 3, seating.StandIn, 1), asItIs},
		{"5000x3", request(fromSchools(5000, 200), 3, seating.StandIn, 1), asItIs},
		{"5000x3_one_leaves", request(fromSchools(5000, 200), 3, seating.StandIn, 1), withoutOne},
		{"5000x3_huge_school", request(hugeSchool, 3, seating.StandIn, 1), asItIs},
		{"5000x3_huge_school_one_leaves", request(hugeSchool, 3, seating.StandIn, 1), withoutOne},
		{"9999x30_trios", request(fromSchools(9999, 200), 30, seating.Trio, 1), asItIs},
		{"10000x30_trios_one_leaves", request(fromSchools(10000, 200), 30, seating.Trio, 1), withoutOne},
		{"12x30", request(fromSchools(12, 3), 30, seating.StandIn, 1), asItIs},
		{"12x30_one_leaves", request(fromSchools(12, 3), 30, seating.StandIn, 1), withoutOne},
		{"9x6_trios", request(roster(9), 6, seating.Trio, 1), asItIs},
	} {
		b.Run(c.name, func(b *testing.B) {
			req := c.change(c.req)
			b.ReportAllocs()
			for b.Loop() {
				seating.Plan(req)
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(req.Upcoming)), "ms/round")
		})
	}
}
