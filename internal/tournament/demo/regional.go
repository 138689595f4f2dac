package demo

import (
	"context"
	"fmt"
	"io"
	"strings"

	"contig/internal/tournament"
	"contig/internal/tournament/region"
)

// schoolResults has a tie at one school's cut, and a misspelled school.
const schoolResults = `Name,Grade,School,Total
Nora Quill,4,Birchwood Academy,104
Owen Tamm,4,Birchwood Academy,97
Priya Sen,4,Birchwood Academy,97
Rafa Ortega,5,Birchwood Academy,110
Sana Malik,4,St. Brendan's,101
Theo Varga,4,St. Brendan's,92
Uma Reyes,4,St. Brendan's,85
Vik Holm,5,Saint Brendan's School,99
`

// gatherRegion makes a regional that is part of the way through hearing from its schools.
func (g *gym) gatherRegion(ctx context.Context) error {
	t, _, err := g.Tournaments.Create(ctx, g.desk, tournament.NewTournament{Name: "Three Rivers Regional"})
	if err != nil {
		return fmt.Errorf("making the regional: %w", err)
	}
	if _, err := g.Regions.Receive(ctx, g.desk, t.ID, region.Upload{File: io.NewSectionReader(strings.NewReader(schoolResults), 0, int64(len(schoolResults)))}); err != nil {
		return fmt.Errorf("taking in the schools' results: %w", err)
	}
	waiting, _, err := g.Regions.AddSchool(ctx, g.desk, t.ID, region.NewSchool{Name: "Hilltop Co-op"})
	if err != nil {
		return fmt.Errorf("adding a school: %w", err)
	}
	g.RegionalID, g.EntryCode = t.ID, waiting.EntryCode
	return nil
}
