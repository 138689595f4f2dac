package problem

// Spreadsheets that cannot be taken in.
var (
	UnreadableFile = Code{"unreadable_file", Invalid}
	RosterInvalid  = Code{"roster_invalid", Invalid}
	ResultsInvalid = Code{"results_invalid", Invalid}
)
