package problem

// Refusals of the race game.
var (
	DeckInvalid   = Code{"deck_invalid", Invalid}
	OutOfStep     = Code{"out_of_step", Conflict}
	NoOracle      = Code{"no_oracle", Conflict}
	OracleTooLate = Code{"oracle_too_late", Conflict}
)
