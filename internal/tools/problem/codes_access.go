package problem

// Refusals of who the caller is.
var (
	SignInNeeded   = Code{"unauthenticated", Unauthenticated}
	BadCredentials = Code{"bad_credentials", Unauthenticated}
	NotAllowed     = Code{"forbidden", Forbidden}
	BadInvitation  = Code{"bad_invitation", Invalid}
	EmailTaken     = Code{"email_taken", Conflict}
	UnknownAccount = Code{"unknown_account", Invalid}
)
