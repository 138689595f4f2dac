package problem

// Results and choices that a regional cannot take.
var (
	TournamentUnfinished = Code{"tournament_unfinished", Invalid}
	SchoolNeeded         = Code{"school_needed", Invalid}
	SchoolExists         = Code{"school_exists", Conflict}
	QuotaFull            = Code{"quota_full", Conflict}
	NoAlternate          = Code{"no_alternate", Conflict}
	ChoiceNeeded         = Code{"choice_needed", Conflict}
)
