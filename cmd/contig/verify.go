package main

import (
	"errors"
	"fmt"
	"io"

	"contig/internal/store"
	"contig/internal/tools/wording"
	"contig/internal/tournament/verify"
)

type verifyCmd struct {
	dataFlags
}

// Run prints each difference and a summary. Any difference is an error.
func (c *verifyCmd) Run(out io.Writer) error {
	ctx, stop := untilStopped()
	defer stop()
	return c.attached(ctx, func(db *store.DB) error {
		report, err := verify.Run(ctx, db)
		if err != nil {
			return err
		}
		for _, difference := range report.Differences {
			fmt.Fprintln(out, difference)
		}
		fmt.Fprintf(out, "Recounted %s and %s (%d finished): %s.\n", counted(report.Games, "game"),
			counted(report.Tournaments, "tournament"), report.Finished, counted(len(report.Differences), "difference"))
		if len(report.Differences) > 0 {
			return errors.New("what is stored differs from a recount; nothing was changed")
		}
		return nil
	})
}

func counted(n int, noun string) string {
	if n == 0 {
		return "no " + noun + "s"
	}
	return wording.Count(n, noun, noun+"s")
}
