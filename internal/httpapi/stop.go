package httpapi

import (
	"cmp"

	"contig/internal/tools/problem"
)

// Stopping says that the server has begun to stop.
type Stopping struct {
	PlayUnderWay bool `json:"play_under_way" doc:"A tournament was in a round, or between two."`
}

func (s *server) stopRoutes() {
	send(s, route{
		at: "POST /stop", id: "stopServer", tag: "Server", summary: "Stop the server",
		about: "For an admin at the server's own computer, who can start it again. It stops as it does at Ctrl+C. A hosted server refuses.",
	}, func(r *request, _ *noParams, _ Empty) (Stopping, error) {
		if err := s.mayStop(r); err != nil {
			return Stopping{}, err
		}
		underWay, err := s.Tournaments.PlayUnderWay(r)
		if err == nil {
			s.Stop()
		}
		return Stopping{PlayUnderWay: underWay}, err
	})
}

func (s *server) mayStop(r *request) error {
	switch err := cmp.Or(r.caller.NeedAdmin(), r.caller.NeedPerson("stop the server")); {
	case err != nil:
		return err
	case s.Stop == nil:
		return problem.NotAllowed.Errorf("This server is hosted, and is stopped by whatever started it.")
	case !s.atOwnComputer(r):
		return problem.NotAllowed.Errorf("Contig can be stopped only at the computer that runs it, where it can be started again.")
	}
	return nil
}
