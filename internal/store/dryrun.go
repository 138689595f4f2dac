package store

import "errors"

// A dry run does all of its work and is then rolled back, so that it is checked
// exactly as the real thing is. It leaves its transaction by an error, which also
// skips whatever follows a commit, such as telling open screens.
var errDryRun = errors.New("only a dry run")

// RollBackIf is what a transaction's work returns: its own error, or for a dry
// run that went well, one that rolls it back. Pass the outcome to [DryRunReply].
func RollBackIf(dryRun bool, err error) error {
	if err == nil && dryRun {
		return errDryRun
	}
	return err
}

// DryRunReply turns the outcome of a dry run that [RollBackIf] ended back into a success.
func DryRunReply[Reply any](reply Reply, err error) (Reply, error) {
	if errors.Is(err, errDryRun) {
		return reply, nil
	}
	return reply, err
}
