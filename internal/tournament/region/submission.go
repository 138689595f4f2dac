package region

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"contig/internal/files/roster"
	"contig/internal/files/spreadsheet"
	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
	"contig/internal/tournament/archive"
)

// Where a school's results came from.
const (
	fromArchive     = "archive"
	fromTournament  = "tournament"
	fromSpreadsheet = "spreadsheet"
	fromTyping      = "typed"
)

// submission is what one request brought, before any of it is stored.
type submission struct {
	source   string
	children []submittedResult
	warnings []problem.Row
}

// submittedResult is one child's result. Its child has a ChildID only if the source knows it.
type submittedResult struct {
	result
	school string // as the source names it; may be empty
	row    int    // of a spreadsheet
}

// readFile reads an archive or a spreadsheet, told apart by content.
// Fallback names the school where the file does not.
func readFile(ctx context.Context, file *io.SectionReader, fallback string, on time.Time) (submission, error) {
	start, err := io.ReadAll(io.NewSectionReader(file, 0, 1024))
	if err != nil {
		return submission{}, err
	}
	// A brace comes first in JSON, after any byte-order mark and UTF-16's zeros.
	if bytes.HasPrefix(bytes.TrimLeft(start, "\xef\xbb\xbf\xff\xfe\x00 \t\r\n"), []byte("{")) {
		return readArchive(ctx, file, fromArchive, fallback)
	}
	data := make([]byte, min(file.Size(), spreadsheet.MaxBytes+1)) // enough to be refused
	if _, err := io.ReadFull(file, data); err != nil {
		return submission{}, err
	}
	return readSpreadsheet(data, fallback, on)
}

func readSpreadsheet(file []byte, fallback string, on time.Time) (submission, error) {
	results, err := roster.ReadResults(file, roster.Options{On: on, Salt: tournament.NewSalt()})
	if err != nil {
		return submission{}, err
	}
	d := submission{source: fromSpreadsheet, warnings: results.Warnings}
	contests := map[string]int{}
	placed := slices.ContainsFunc(results.Children, func(c roster.Result) bool { return c.Place != nil })
	for _, c := range results.Children {
		x := submittedResult{school: cmp.Or(c.School, fallback), row: c.Row}
		x.child = store.Player{Name: c.Name, Grade: c.Grade, Age: c.Age, ExtraSeconds: c.ExtraSeconds, Hidden: c.Hidden, ExternalID: c.ExternalID}
		if c.Reserve {
			x.child.Status = tournament.Reserve
		}
		if c.Age != nil {
			x.child.AgeOn = &on
		}
		x.Place, x.Total, x.RoundCount = c.Place, c.Total, c.Rounds
		// With no division named, places were most likely counted within a grade.
		contest := names.Key(c.Division)
		if contest == "" && placed {
			contest = level(x.child)
		}
		x.Contest = number(contests, contest)
		d.children = append(d.children, x)
	}
	unnamed := slices.DeleteFunc(slices.Clone(d.children), func(x submittedResult) bool { return x.school != "" })
	if len(unnamed) > 0 && len(unnamed) == len(d.children) {
		return d, cmp.Or(results.Err(), schoolNeeded())
	}
	for _, x := range unnamed {
		results.Problems = append(results.Problems, problem.Row{Row: x.row, Message: x.child.Name + " has no school."})
	}
	slices.SortStableFunc(results.Problems, func(a, b problem.Row) int { return cmp.Compare(a.Row, b.Row) })
	return d, results.Err()
}

// level is a child's grade, or failing that their age, as a key.
func level(child store.Player) string {
	switch {
	case child.Grade != nil:
		return fmt.Sprint("grade ", *child.Grade)
	case child.Age != nil:
		return fmt.Sprint("age ", *child.Age)
	}
	return ""
}

// number gives each key the next number, from 1.
func number(numbers map[string]int, key string) int {
	if numbers[key] == 0 {
		numbers[key] = len(numbers) + 1
	}
	return numbers[key]
}

func schoolNeeded() error {
	return problem.SchoolNeeded.Errorf("The file does not say which school it is from. Name the school with ?school=.")
}

// readArchive replays every game, and takes the children who have a place.
func readArchive(ctx context.Context, file *io.SectionReader, source, fallback string) (submission, error) {
	a, err := archive.Read(file)
	if err != nil {
		return submission{}, err
	}
	verified, err := archive.Verify(ctx, a)
	if err != nil {
		return submission{}, err
	}
	if a.Tournament.FinishedAt == nil {
		return submission{}, problem.TournamentUnfinished.Errorf("%q is not finished: %s. Its organizer should finish it, and send it again.", a.Tournament.Name, whyUnfinished(a, verified.OpenGames()))
	}
	school := schoolOf(a, fallback)
	if school == "" {
		return submission{}, schoolNeeded()
	}
	d := submission{source: source}
	for contest, division := range a.Standings.Divisions {
		for _, row := range division.Rows {
			p := verified.Player(row.PlayerID)
			if row.Place == nil || p.ErasedAt != nil {
				continue
			}
			x := submittedResult{school: school}
			x.child = store.Player{ChildID: p.ChildID, Name: p.Name, Grade: p.Grade, Age: p.Age, AgeOn: p.AgeOn, ExtraSeconds: p.ExtraSeconds, Hidden: p.Hidden, ExternalID: p.ExternalID}
			x.Contest, x.Place, x.Total, x.RoundCount = contest+1, row.Place, &row.Total, len(a.Rounds)
			if played := verified.Rules(row.PlayerID); played != nil {
				x.Rules, x.Verified = describeRules(*played), verified.FromTurns(row.PlayerID)
			}
			d.children = append(d.children, x)
		}
	}
	return d, nil
}

func whyUnfinished(a *archive.Archive, open int) string {
	switch {
	case open == 1:
		return "1 game has no result"
	case open > 1:
		return fmt.Sprint(open, " games have no result")
	case len(a.Rounds) < a.Tournament.RoundCount:
		return fmt.Sprintf("%d of its %d rounds were played", len(a.Rounds), a.Tournament.RoundCount)
	}
	return "every game is in, but its standings are still provisional"
}

// schoolOf names who sent an archive. One with children from several schools is
// a regional, or a co-op, and enters as one.
func schoolOf(a *archive.Archive, fallback string) string {
	schools := map[string]string{}
	for _, p := range a.Players {
		if name := names.Tidy(p.School); name != "" {
			schools[names.Key(name)] = name
		}
	}
	own := names.Tidy(a.Tournament.School)
	if len(schools) > 1 {
		return cmp.Or(fallback, own, names.Tidy(a.Tournament.Name))
	}
	for _, name := range schools {
		own = cmp.Or(own, name)
	}
	return cmp.Or(own, fallback)
}

const standardRules = "the standard rules"

// describeRules says in fixed words how rules differ from the tournament preset's, in all that moves a total.
func describeRules(rules engine.Rules) string {
	standard, err := engine.Resolve()
	if err != nil || rules.Equal(standard) {
		return standardRules
	}
	var parts []string
	differ := func(differs bool, format string, args ...any) {
		if differs {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	differ(rules.Ends != standard.Ends, "the %s game", rules.Preset)
	differ(rules.Turns == 1, "1 turn")
	differ(rules.Turns != standard.Turns && rules.Turns > 1, "%d turns", rules.Turns)
	differ(rules.Seconds == nil, "no time limit")
	if rules.Seconds != nil {
		differ(*rules.Seconds != *standard.Seconds, "%d seconds", *rules.Seconds)
	}
	differ(rules.Scoring != standard.Scoring, "%s scoring", rules.Scoring)
	differ(rules.Board != standard.Board, "the %s board", rules.Board)
	if dice := slices.Sorted(slices.Values(rules.Dice)); !slices.Equal(dice, standard.Dice) {
		differ(true, "dice of %d, %d and %d faces", dice[0], dice[1], dice[2])
	}
	differ(len(rules.Operations) != len(standard.Operations), "%d operations", len(rules.Operations))
	differ(rules.Steal, "steals")
	differ(rules.Mistakes != standard.Mistakes, "mistakes that stand")
	differ(!rules.NegativeSteps, "no negative steps")
	differ(!rules.FractionSteps, "no fraction steps")
	return cmp.Or(strings.Join(parts, ", "), standardRules)
}
