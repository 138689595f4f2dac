package tournament

import (
	"context"
	"time"
)

// playLapses is well past the longest round on paper, of which the server hears nothing until its sheets come in.
const playLapses = 2 * time.Hour

// PlayUnderWay reports whether any tournament on this server is in a round, or between two.
func (s *Service) PlayUnderWay(ctx context.Context) (bool, error) {
	return s.db.Queries().PlayUnderWay(ctx, s.now().Add(-playLapses))
}
