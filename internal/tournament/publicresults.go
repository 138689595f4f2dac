package tournament

import (
	"context"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/tools/problem"
)

// PublicResults are what the public page would say of a tournament's results, in one snapshot.
type PublicResults struct {
	Tournament PublicTournament
	Standings  PublicStandings
}

// PublicResults gives an organizer the public's view, to post elsewhere. The public link need not be on.
func (s *Service) PublicResults(ctx context.Context, caller access.Caller, id uuid.UUID) (PublicResults, error) {
	return query(ctx, s, caller, byID(id), func(d *day) (results PublicResults, err error) {
		if d.row.HoldResults {
			return results, problem.ResultsHeld.Errorf("The results are held back until the ceremony. Release them, and then save the page.")
		}
		if _, err := d.hideVerdicts(); err != nil {
			return results, err
		}
		full, err := d.standings(ctx)
		return PublicResults{Tournament: d.publicTournament(), Standings: d.publicStandings(full, d.publicNames())}, err
	})
}
