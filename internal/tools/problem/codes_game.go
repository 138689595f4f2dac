package problem

// A scorekeeper's slips, and moves that the state of a game does not allow.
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
