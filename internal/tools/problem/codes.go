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
	DiskFull     = Code{"disk_full", Unavailable}
)

// Refusals about accounts, signing in and permission.
var (
	SignInNeeded   = Code{"unauthenticated", Unauthenticated}
	BadCredentials = Code{"bad_credentials", Unauthenticated}
	NotAllowed     = Code{"forbidden", Forbidden}
	BadResetCode   = Code{"bad_reset_code", Invalid}
	BadInvitation  = Code{"bad_invitation", Invalid}
	EmailTaken     = Code{"email_taken", Conflict}
	UnknownAccount = Code{"unknown_account", Invalid}
	LastAdmin      = Code{"last_admin", Conflict}
)

// A scorekeeper's typing errors, and moves that the state of a game does not allow.
var (
	BadDice            = Code{"bad_dice", Invalid}
	NotOnBoard         = Code{"not_on_board", Invalid}
	AmbiguousSquare    = Code{"ambiguous_square", Invalid}
	UnreadableEquation = Code{"unreadable_equation", Invalid}
	SquareMismatch     = Code{"square_mismatch", Invalid}
	NeedsBrackets      = Code{"needs_brackets", Invalid}
	BadMove            = Code{"bad_move", Invalid}
	BadSeat            = Code{"bad_seat", Invalid}
	BadTotals          = Code{"bad_totals", Invalid}
	BadRules           = Code{"bad_rules", Invalid}
	BadBoard           = Code{"bad_board", Invalid}
	NoSuchTurn         = Code{"no_such_turn", Missing}
	GameOver           = Code{"game_over", Conflict}
	AlreadyStarted     = Code{"already_started", Conflict}
	NotChallengeable   = Code{"not_challengeable", Conflict}
	NothingToUndo      = Code{"nothing_to_undo", Conflict}
)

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
	ResultsHeld        = Code{"results_held", Conflict}
	NoDivision         = Code{"no_division", Invalid}
	BadDivisions       = Code{"bad_divisions", Invalid}
	NoPlayers          = Code{"no_players", Conflict}
	PlayerSeated       = Code{"player_seated", Conflict}
	PlayerErased       = Code{"player_erased", Conflict}
	LikeChild          = Code{"like_child", Conflict}
	RoundOutOfOrder    = Code{"round_out_of_order", Conflict}
	RoundStarted       = Code{"round_started", Conflict}
	RoundUnseated      = Code{"round_unseated", Conflict}
	GameBegun          = Code{"game_begun", Conflict}
	GameUnderWay       = Code{"game_under_way", Conflict}
	RoomFull           = Code{"room_full", Conflict}
	NotTied            = Code{"not_tied", Invalid}
	AlreadyResolved    = Code{"already_resolved", Conflict}
	ConfirmationNeeded = Code{"confirmation_needed", Conflict}
)

// Spreadsheets that cannot be taken in.
var (
	UnreadableFile = Code{"unreadable_file", Invalid}
	RosterInvalid  = Code{"roster_invalid", Invalid}
	ResultsInvalid = Code{"results_invalid", Invalid}
	SchoolsInvalid = Code{"schools_invalid", Invalid}
)

// Archives that cannot be taken in.
var (
	BadArchive   = Code{"bad_archive", Invalid}
	NewerArchive = Code{"newer_archive", Invalid}
)

// Results and choices that a regional cannot take.
var (
	TournamentUnfinished = Code{"tournament_unfinished", Invalid}
	SchoolNeeded         = Code{"school_needed", Invalid}
	SchoolExists         = Code{"school_exists", Conflict}
	QuotaFull            = Code{"quota_full", Conflict}
	NoAlternate          = Code{"no_alternate", Conflict}
	ChoiceNeeded         = Code{"choice_needed", Conflict}
	EntriesClosed        = Code{"entries_closed", Conflict}
)

// Refusals at a practice, and of a coach's report.
var (
	NoComputer = Code{"no_computer", Conflict}
	GameInPlay = Code{"game_in_play", Conflict}
	CannotJoin = Code{"cannot_join", Conflict}

	BoardExists = Code{"board_exists", Conflict}
)

// Refusals of the race game.
var (
	DeckInvalid   = Code{"deck_invalid", Invalid}
	OutOfStep     = Code{"out_of_step", Conflict}
	NoOracle      = Code{"no_oracle", Conflict}
	OracleTooLate = Code{"oracle_too_late", Conflict}
)
