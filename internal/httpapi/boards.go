package httpapi

import "contig/internal/game/practice"

func (s *server) boardRoutes() {
	const example = `{"name": "Evens", "grid": [[2, 4, 6], [8, null, 10]]}`
	send(s, route{
		at: "POST /boards", id: "saveBoard", tag: practiceTag, creates: true, summary: "Save a board of your own",
		about: "An account can save 100, and each of its practice links 30. A name that is in use is a 409.", example: example,
	}, func(r *request, _ *noParams, in practice.NewBoard) (practice.SavedBoard, error) {
		board, created, err := s.Practice.SaveBoard(r, r.caller, in)
		r.created(created)
		return board, err
	})

	get(s, route{
		at: "GET /boards", id: "listBoards", tag: practiceTag, summary: "List your saved boards",
		about: "By name. A practice link gets its owner's and its own. To play on one, send its grid, dice and operations as rules.",
	}, func(r *request, _ *noParams) (List[practice.SavedBoard], error) {
		return list(s.Practice.Boards(r, r.caller))
	})

	send(s, route{
		at: "PUT /boards/{id}", id: "replaceBoard", tag: practiceTag, summary: "Change a saved board",
		about: "Only for its owner's account. Games and tournaments keep the numbers that they took.", example: example,
	}, func(r *request, p *idParam, in practice.BoardBody) (practice.SavedBoard, error) {
		return s.Practice.ReplaceBoard(r, r.caller, p.ID, in)
	})

	act(s, s.operation(route{
		at: "DELETE /boards/{id}", id: "deleteBoard", tag: practiceTag, summary: "Delete a saved board",
		about: "Only for its owner's account. Games and tournaments keep the numbers that they took.",
	}), func(r *request, p *idParam) error { return s.Practice.DeleteBoard(r, r.caller, p.ID) })
}
