package problem

// Archives that cannot be taken in.
var (
	BadArchive   = Code{"bad_archive", Invalid}
	NewerArchive = Code{"newer_archive", Invalid}
)
