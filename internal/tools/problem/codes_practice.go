package problem

// Refusals at a practice, and of a coach's report.
var (
	NoComputer = Code{"no_computer", Conflict}
	GameInPlay = Code{"game_in_play", Conflict}
	CannotJoin = Code{"cannot_join", Conflict}
)
