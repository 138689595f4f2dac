package httpapi

import (
	"contig/internal/game/practice"
	"contig/internal/tournament"
)

func (s *server) mergeRoutes() {
	const tag = "Roster"
	send(s, route{
		at: "POST /players/{id}/merge", id: "mergePlayers", tag: tag, summary: "Merge this child into another of the roster",
		about: "One row remains, with the stricter privacy, the more extra seconds and the scores of both, and the two become one child in your " +
			"other tournaments and at practice. Where both have a place in a started round, one counts, and a stand-in gets the other. " +
			"A finished tournament keeps both rows, so that no ribbon moves.",
		example: `{"into": "` + exampleUUID + `"}`,
	}, func(r *request, p *changeParams, in tournament.PlayerMerge) (tournament.MergedPlayer, error) {
		return s.Tournaments.MergePlayers(r, r.caller, p.ID, in)
	})

	get(s, route{
		at: "GET /tournaments/{id}/merges", id: "listMerges", tag: tag, summary: "List the merges made on a roster", about: "Newest first.",
	}, func(r *request, p *idParam) (List[tournament.RecordedMerge], error) {
		return list(s.Tournaments.Merges(r, r.caller, p.ID))
	})

	get(s, route{
		at: "GET /tournaments/{id}/doubles", id: "listDoubles", tag: tag, summary: "List the children who may be on the roster twice",
		about: "Likeliest first, and at most 200. Twins can be among them, so nothing is merged unasked.",
	}, func(r *request, p *idParam) (List[tournament.Double], error) {
		return list(s.Tournaments.Doubles(r, r.caller, p.ID))
	})

	get(s, route{
		at: "GET /children/doubles", id: "listChildDoubles", tag: practiceTag, summary: "List the children whom you may know twice",
		about: "Likeliest first, and at most 200. Two who are on one seated roster, or have played each other, are left out.",
	}, func(r *request, _ *noParams) (List[tournament.ChildDouble], error) {
		return list(s.Tournaments.ChildDoubles(r, r.caller))
	})

	send(s, route{
		at: "POST /children/match", id: "matchChild", tag: practiceTag, summary: "Find who a typed name may be",
		about: "Likeliest first, among those that GET /children gives the caller. Nothing is stored.", example: `{"name": "Mia"}`,
	}, func(r *request, _ *noParams, in practice.TypedName) (List[practice.MatchedChild], error) {
		return list(s.Practice.Match(r, r.caller, in))
	})

	send(s, route{
		at: "POST /merges/{id}/undo", id: "undoMerge", tag: tag, summary: "Take a merge back",
		about: "At any time: each child gets back the games and details that they had. Games played since stay with the child who was kept. " +
			"If the roster has changed since, the changes before this one can no longer be undone.",
	}, func(r *request, p *changeParams, _ Empty) (tournament.Reseating, error) {
		return s.Tournaments.TakeBackMerge(r, r.caller, p.ID)
	})

	get(s, route{
		at: "GET /children/{id}", id: "getChild", tag: practiceTag, summary: "Read where a child is known from",
		about: "For organizers, to tell two children apart. It also lists the merges that can be taken back.",
	}, func(r *request, p *idParam) (tournament.ChildDetails, error) {
		return s.Tournaments.Child(r, r.caller, p.ID)
	})

	send(s, route{
		at: "POST /children/{id}/merge", id: "mergeChildren", tag: practiceTag, summary: "Merge this child into another",
		about: "The two become one child in all your tournaments, seasons and practice games, with the stricter privacy. No seat, score or ribbon " +
			"changes. Two who are on one roster that is seated and unfinished are merged there instead: the refusal has their player_ids.",
		example: `{"into": "` + exampleUUID + `"}`,
	}, func(r *request, p *idParam, in practice.SameChild) (tournament.MergedChild, error) {
		return s.Tournaments.MergeChildren(r, r.caller, p.ID, in.Into, nil)
	})
}
