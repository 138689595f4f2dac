package samechild_test

import (
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/tools/samechild"
)

func TestDoublesInOneList(t *testing.T) {
	one := uuid.New()
	got := samechild.Doubles([]samechild.Child{
		{Name: "Ana Marquez"}, {Name: "Jo Garza", ExternalID: "1"}, {Name: "Ana Márquez"}, {Name: "Jo Garza", ExternalID: "2"},
		{Name: "Peg Olsen", ChildID: one}, {Name: "Greta Holm", ChildID: one},
	})
	want := []samechild.Double{{First: 4, Second: 5, Reason: samechild.ByChildID}, {First: 0, Second: 2, Reason: samechild.Accents}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
