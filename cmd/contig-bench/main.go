// Command contig-bench measures the real program, on a private Postgres with
// fsync on, in a folder of its own. docs/performance.md explains its figures.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"
)

type options struct {
	Only      []string      `enum:"${all}" default:"${all}" help:"The measurements to take."`
	Program   string        `type:"existingfile" help:"The contig program. By default, it is built from ./cmd/contig."`
	Duration  time.Duration `default:"10s" help:"How long the floor, the turns and the crowd are each measured. The gym is measured twice as long."`
	Clients   int           `default:"16" help:"Clients for the floor and the turns."`
	TurnEvery time.Duration `default:"5s" help:"How often each table plays a turn, in the crowd and the gym."`
	Tables    int           `default:"2000" help:"Tables in the gym, each with a tablet."`
	Phones    int           `default:"5000" help:"Phones that follow the gym's public pages."`
	Children  int           `default:"5000" help:"Children to seat and rank. Twice as many are imported."`
}

// measurements are taken in this order. Each has a file of its own, reports its rows, and fails if a result is wrong.
var measurements = []struct {
	name string
	take func(context.Context, *server, options) error
}{
	{"turns", measureTurns},
	{"crowd", measureCrowd},
	{"gym", measureGym},
	{"sizes", measureSizes},
	{"checkin", measureCheckIn},
	{"conflicts", measureConflicts},
	{"bodies", measureBodies},
	{"files", measureFiles},
	{"children", measureChildren},
	{"start", measureStart},
}

func main() {
	var opts options
	var names []string
	for _, measure := range measurements {
		names = append(names, measure.name)
	}
	kong.Parse(&opts, kong.Name("contig-bench"), kong.Vars{"all": strings.Join(names, ",")},
		kong.Description("Plays real games against the real program, and checks every total."))
	debug.SetGCPercent(400) // it shares the processor with what it measures
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, opts)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "contig-bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, opts options) (err error) {
	if opts.Clients < 1 || opts.Tables < 10 || opts.Phones < 1 || opts.Children < 200 || opts.Children > 5000 || opts.Duration <= 0 || opts.TurnEvery <= 0 {
		return errors.New("it needs at least 1 client, 1 phone and 10 tables, 200 to 5000 children, and some duration")
	}
	s, err := newServer(ctx, opts.Program)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.remove()) }()
	for _, measure := range measurements {
		if !slices.Contains(opts.Only, measure.name) {
			continue
		}
		// Each has a fresh process, so that one's memory is not charged to the next.
		if _, err := s.restart(ctx); err != nil {
			return err
		}
		if err := measure.take(ctx, s, opts); err != nil {
			return fmt.Errorf("%s: %w", measure.name, err)
		}
	}
	return nil
}

func report(what, format string, args ...any) {
	fmt.Printf("%-28s %s\n", what, fmt.Sprintf(format, args...))
}

func percentile(times []time.Duration, p float64) time.Duration {
	slices.Sort(times)
	return times[int(float64(len(times)-1)*p)].Round(100 * time.Microsecond)
}
