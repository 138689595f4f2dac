package problem

// Why an entry does not fit its game's log. Each comes with Facts.Held when the entry was stored.
var (
	NotAfterHead    = Code{"not_after_head", Conflict}
	GameVoid        = Code{"game_void", Conflict}
	PaperScored     = Code{"paper_scored", Conflict}
	UnusableEntry   = Code{"unusable_entry", Conflict}
	VersionRequired = Code{"version_required", Conflict}
	StaleVersion    = Code{"stale_version", Conflict}
)

// Changes that the state of a tournament does not allow.
var (
	TournamentFinished = Code{"tournament_finished", Conflict}
	NotReadyToFinish   = Code{"not_ready_to_finish", Conflict}
	NoDivision         = Code{"no_division", Invalid}
	BadDivisions       = Code{"bad_divisions", Invalid}
	NoPlayers          = Code{"no_players", Conflict}
	PlayerSeated       = Code{"player_seated", Conflict}
	PlayerErased       = Code{"player_erased", Conflict}
	RoundOutOfOrder    = Code{"round_out_of_order", Conflict}
	RoundStarted       = Code{"round_started", Conflict}
	RoundUnseated      = Code{"round_unseated", Conflict}
	GameBegun          = Code{"game_begun", Conflict}
	NotTied            = Code{"not_tied", Invalid}
	AlreadyResolved    = Code{"already_resolved", Conflict}
	ConfirmationNeeded = Code{"confirmation_needed", Conflict}
)
