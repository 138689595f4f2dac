package problem

// Refusals that any request can meet.
var (
	BadJSON      = Code{"bad_json", Malformed}
	InvalidInput = Code{"invalid_input", Invalid}
	NotFound     = Code{"not_found", Missing}
	TooLarge     = Code{"too_large", Oversized}
	LimitReached = Code{"limit_reached", Invalid}
	IDReused     = Code{"id_reused", Conflict}
	TryAgain     = Code{"unavailable", Unavailable}
)
