package httpapi

import "contig/internal/tournament"

func (s *server) judgeRoutes() {
	const tag = "Games"
	send(s, route{
		at: "PUT /games/{id}/hand", id: "setHand", tag: tag, summary: "Call a judge, or lower the hand",
		about:   "A lowered hand stays lowered, so a table repeats its call to learn whether a judge has been.",
		example: `{"id": "` + exampleUUID + `", "raised": true}`,
	}, func(r *request, p *idParam, in tournament.HandChange) (tournament.Hand, error) {
		return s.Tournaments.SetHand(r, r.caller, p.ID, in)
	})

	get(s, route{
		at: "GET /tournaments/{id}/hands", id: "listHands", tag: tag, summary: "List the tables that want a judge",
		about: "The longest wait first. A scorekeeper gets those at the pass's tables.",
	}, func(r *request, p *idParam) (List[tournament.Hand], error) {
		return list(s.Tournaments.Hands(r, r.caller, p.ID))
	})

	get(s, route{
		at: "GET /tournaments/{id}/judge-pin", id: "getJudgePin", tag: tag, summary: "Read the judge's PIN",
		about: "It unlocks the screen of a table that children score. Any table may read it, so as to check it with no network.",
	}, func(r *request, p *idParam) (tournament.JudgePin, error) {
		return s.Tournaments.JudgePin(r, r.caller, p.ID)
	})

	send(s, route{
		at: "POST /tournaments/{id}/judge-pin", id: "changeJudgePin", tag: tag, summary: "Draw a new judge's PIN",
		about: "For organizers. A tablet keeps the old one until it next has a network.",
	}, func(r *request, p *idParam, _ Empty) (tournament.JudgePin, error) {
		return s.Tournaments.ChangeJudgePin(r, r.caller, p.ID)
	})
}
