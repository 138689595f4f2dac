//go:build unix

package main

import (
	"flag"
	"math/rand/v2"
	"syscall"
	"testing"
	"time"
)

var longKills = flag.Int("kills", 0, "how many kills the long kill run makes; make kills sets it")

// TestTheLongKillRun kills the server, Postgres, or both at once, in one data folder. A tournament
// has turns enough for only so many kills, so a new one follows it, and all are checked again at the end.
func TestTheLongKillRun(t *testing.T) {
	if *longKills == 0 {
		t.Skip("it is long: make kills runs it")
	}
	settings, dir := privateData(t)
	server, began := serve(t, settings), time.Now()
	random := rand.New(rand.NewPCG(1, 2))
	var gyms []*busyGym
	var ofServer, ofPostgres, ofBoth int
	for done := 0; done < *longKills; {
		gym := playAgainst(t, server.url)
		gyms = append(gyms, gym)
		for range min(kills, *longKills-done) {
			gym.midStride()
			postmaster := gym.postmaster(dir, 0)
			// The pause moves the kill about within a turn: before its commit, or between that and the reply.
			time.Sleep(time.Duration(random.IntN(2000)) * time.Microsecond)
			switch done++; done % 3 {
			case 0:
				ofPostgres++
				must(t, syscall.Kill(postmaster, syscall.SIGKILL))
				gym.postmaster(dir, postmaster)
				continue
			case 1:
				ofBoth++
				must(t, syscall.Kill(postmaster, syscall.SIGKILL))
			default:
				ofServer++
			}
			server.signal(syscall.SIGKILL)
			server = serve(t, settings)
			gym.target.MoveTo(server.url)
		}
		gym.finish()
		gym.compare()
		t.Logf("%d kills in %s", done, time.Since(began).Round(time.Second))
	}

	var turns, resent int64
	for _, gym := range gyms {
		gym.target.MoveTo(server.url)
		gym.compare()
		turns, resent = turns+gym.played.Load(), resent+gym.target.Retries.Load()
	}
	if resent == 0 {
		t.Error("no kill met a turn on its way")
	}
	recount := run(t, settings, "", "verify").expect(t, 0, "no differences").stdout
	t.Logf("%d kills (%d of the server, %d of Postgres, %d of both) in %s: %d turns acknowledged, %d requests sent again. %s",
		*longKills, ofServer, ofPostgres, ofBoth, time.Since(began).Round(time.Second), turns, resent, recount)
}
