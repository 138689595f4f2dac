package names_test

import (
	"fmt"
	"testing"

	"contig/internal/tools/names"
)

func TestSimilar(t *testing.T) {
	for want, pairs := range map[bool][][2]string{
		true: {
			{"St Mary", "Saint Mary's School"}, {"St. Mary's", "St. Marys Catholic School"}, {"St. Mary's", "St. Mray's"},
			{"Lincoln", "Lincoln Elementary"}, {"Lincoln Elem.", "Lincoln Elementary School"}, {"Lincon Elementary", "Lincoln Elementary"},
			{"Lincoln Elementry", "Lincoln Elementary"}, {"Lincoln ES", "Lincoln Elementary"}, {"LES", "Lincoln Elementary School"},
			{"Riverside Co-op", "Riverside Homeschool Coop"}, {"River Side Cooperative", "Riverside Co-op"},
			{"JFK Elementary", "John F. Kennedy Elementary"}, {"J.F.K.", "John F Kennedy"}, {"Kennedy", "John F. Kennedy School"},
			{"Mt. Zion", "Mount Zion Academy"}, {"École Jean Moulin", "Ecole Jean-Moulin"}, {"PS 12", "P.S. 12 School"},
			{"The Oak School", "Oak School"}, {"N. Elementary", "North Elementary"}, {"School 1", "School No. 1"},
		},
		false: {
			{"St. Mary's", "st marys "}, {"Co-op", "Coop"}, {"", ""}, {"", "Lincoln"}, {"!", "?"},
			{"School 1", "School 2"}, {"School 1", "School 11"}, {"School A", "School B"}, {"Lincoln", "Lincoln 2"}, {"PS 12", "PS 21"},
			{"North Elementary", "South Elementary"}, {"East Elementary", "West Elementary"}, {"Northside", "Southside"},
			{"St. Mark's", "St. Luke's"}, {"St. Mark's", "St. Mary's"}, {"St. John's", "St. Joan's"},
			{"Lincoln Elementary", "Lincoln Middle School"}, {"Lincoln", "North Lincoln"}, {"Oak Hill", "Oak Mill"},
			{"Oak Elementary", "Elm Elementary"}, {"Pine Valley", "Valley School"}, {"Elementary School", "Lincoln Elementary School"},
		},
	} {
		for _, pair := range pairs {
			if a, b := pair[0], pair[1]; names.Similar(a, b) != want || names.Similar(b, a) != want {
				t.Errorf("Similar(%q, %q) is not %v both ways round", a, b, want)
			}
		}
	}
}

func BenchmarkSimilarForEveryPairOf200(b *testing.B) {
	var schools []string
	for i := range 200 {
		schools = append(schools, fmt.Sprintf("St. %c%cbert's Elementary School", 'A'+i%26, 'a'+i/26))
	}
	for b.Loop() {
		for i, name := range schools {
			for _, other := range schools[:i] {
				names.Similar(name, other)
			}
		}
	}
}
