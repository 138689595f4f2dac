package archive_test

import (
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
	"contig/internal/tournament/verify"
)

// Both fixtures were written by the release that made version 1, and are never changed.
func TestAnEarlierReleasesCountingStillImportsAndVerifies(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	desk := server.Admin()
	standings := func(reply apitest.Reply) []string { return results(apitest.As[tournament.Standings](reply, 200)) }

	// Cy withdrew after Ada's first turn of round 2, and Eli's 0 in round 1 was typed in from paper.
	finished := restore(desk, apitest.File(t, "testdata/version-1-finished.contig.json"))
	want := []string{
		`["Grade 4","Ada",[30,1,30],61,1,"first",null]`,
		`["Grade 4","Eli",[0,30,30],60,2,"second",null]`,
		`["Grade 4","Ben",[19,0,38],57,3,"third",null]`,
		`["Grade 4","Dev",[38,19,0],57,3,"third",null]`,
		`["Grade 4","Cy",[30,0,0],30,null,null,null]`,
	}
	apitest.Want(t, "the finished tournament", standings(desk.Get(finished+"/standings")), want)
	report, err := verify.Run(t.Context(), server.Services.DB)
	apitest.NoError(t, err)
	apitest.Want(t, "tournaments verified, and differences", []int{report.Finished, len(report.Differences)}, []int{1, 0})
	apitest.Want(t, "once reopened", standings(desk.Post(finished+"/reopen", nil)), want)

	// This file gives Dev 76 after round 1, counting the bye in round 2.
	open := restore(desk, apitest.File(t, "testdata/version-1-byes-ahead.contig.json"))
	apitest.Want(t, "the leader", standings(desk.Get(open + "/standings"))[0], `["Grade 4","Dev",[38,null,null],38,1,"first",null]`)
}
