package region

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/files/roster"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
	"contig/internal/tournament/archive"
)

// asSchool allows whoever has a school's entry link, and puts that school in found.
func asSchool(code string, found *store.Entrant) accessCheck {
	return func(ctx context.Context, q *store.Queries) (caller access.Caller, id uuid.UUID, err error) {
		if *found, err = q.EntrantByCode(ctx, access.ReadLinkCode(code)); store.IsMissing(err) {
			err = problem.NotFound.Errorf("This entry link does not work. Ask the regional's organizer for a new one.")
		} else if err != nil {
			err = fmt.Errorf("reading the entry link: %w", err)
		}
		return access.Caller{Role: access.School, ID: found.ID}, found.TournamentID, err
	}
}

// SchoolEntry is all that a school's link shows: nothing of any other school.
type SchoolEntry struct {
	Tournament  string        `json:"tournament" example:"Valley Regional"`
	Date        *string       `json:"date" format:"date" example:"2027-04-17"`
	Final       bool          `json:"final" example:"false" doc:"The regional is finished, and takes no more results."`
	School      SchoolResults `json:"school"`
	Regional    []SchoolChild `json:"regional" doc:"How the school's children did at the regional, once it is finished and its results are not held back."`
	HoldResults bool          `json:"hold_results" example:"false" doc:"The regional's results are held back until its ceremony."`
}

// Entry shows a school its own results and qualifiers.
func (s *Service) Entry(ctx context.Context, code string) (SchoolEntry, error) {
	var found store.Entrant
	return query(ctx, s, asSchool(code, &found), func(r *regional) (SchoolEntry, error) {
		own, row := r.school(found.ID), r.Row()
		if err := r.load(ctx, own); err != nil {
			return SchoolEntry{}, err
		}
		entry := SchoolEntry{Tournament: row.Name, Final: row.FinishedAt != nil, HoldResults: row.HoldResults, School: r.viewResults(own), Regional: []SchoolChild{}}
		if row.Date != nil {
			entry.Date = new(row.Date.Format(time.DateOnly))
		}
		if !entry.Final || entry.HoldResults {
			return entry, nil
		}
		standings, err := r.bySchool(ctx)
		for _, standing := range standings.Schools {
			if slices.Contains(own.Keys, names.Key(standing.Name)) {
				entry.Regional = append(entry.Regional, standing.Children...)
			}
		}
		return entry, err
	})
}

// SendFile takes a school's archive or spreadsheet through its link. All of it counts as that school's.
func (s *Service) SendFile(ctx context.Context, code string, file []byte, dryRun bool) (Received, error) {
	var found store.Entrant
	check := asSchool(code, &found)
	on, err := s.ageDate(ctx, check)
	if err != nil {
		return Received{}, err
	}
	d, err := readFile(file, found.Name, on)
	if err != nil {
		return Received{}, err
	}
	if i := slices.IndexFunc(d.children, func(x submittedResult) bool { return !slices.Contains(found.Keys, names.Key(x.school)) }); i >= 0 {
		d.warnings = append(d.warnings, problem.Row{Row: d.children[i].row, Message: fmt.Sprintf(
			"The file names the school %s. This link is for %s, and every child counts as that school's.", d.children[i].school, found.Name)})
	}
	return store.DryRunReply(command(ctx, s, check, func(r *regional) (Received, error) {
		received, err := r.receive(ctx, d, r.school(found.ID))
		return received, store.RollBackIf(dryRun, err)
	}))
}

// SendWinners takes a school's winners, typed in through its link.
func (s *Service) SendWinners(ctx context.Context, code string, in Winners) (Received, error) {
	var found store.Entrant
	return command(ctx, s, asSchool(code, &found), func(r *regional) (Received, error) { return r.receiveWinners(ctx, r.school(found.ID), in) })
}

// Sending names a finished tournament on this server.
type Sending struct {
	TournamentID uuid.UUID `json:"tournament_id" doc:"One that the caller organizes."`
}

// SendTournament takes the results of a school's own tournament on this server, as they stand now.
func (s *Service) SendTournament(ctx context.Context, caller access.Caller, code string, in Sending) (Received, error) {
	var found store.Entrant
	check := asSchool(code, &found)
	var a *archive.Archive
	err := s.db.Read(ctx, func(q *store.Queries) (err error) {
		if _, _, err := check(ctx, q); err != nil {
			return err
		}
		if err := caller.Organize(ctx, q, in.TournamentID, "tournament"); err != nil {
			return err
		}
		a, err = archive.Take(ctx, q, in.TournamentID, s.now())
		return err
	})
	if err != nil {
		return Received{}, err
	}
	d, err := readArchive(a, fromTournament, found.Name)
	if err != nil {
		return Received{}, err
	}
	return command(ctx, s, check, func(r *regional) (Received, error) { return r.receive(ctx, d, r.school(found.ID)) })
}

// Template is the blank spreadsheet to hand out, for any school.
func (s *Service) Template(ctx context.Context, caller access.Caller, id uuid.UUID) (tournament.Export, error) {
	return query(ctx, s, asOrganizer(caller, id), func(r *regional) (tournament.Export, error) { return r.template(""), nil })
}

// EntryTemplate is the blank spreadsheet for a link's own school.
func (s *Service) EntryTemplate(ctx context.Context, code string) (tournament.Export, error) {
	var found store.Entrant
	return query(ctx, s, asSchool(code, &found), func(r *regional) (tournament.Export, error) { return r.template(found.Name), nil })
}

func (r *regional) template(school string) tournament.Export {
	return tournament.Export{Title: "School results for " + r.Row().Name, Table: roster.ResultsTemplate(school)}
}

// ExportEntryResults is how a link's own children did at the regional, once it is finished.
func (s *Service) ExportEntryResults(ctx context.Context, code string) (tournament.Export, error) {
	var found store.Entrant
	return query(ctx, s, asSchool(code, &found), func(r *regional) (tournament.Export, error) {
		if r.Row().FinishedAt == nil {
			return tournament.Export{}, problem.NotFound.Errorf("The regional is not finished, so it has no results yet.")
		}
		if r.Row().HoldResults {
			return tournament.Export{}, problem.NotFound.Errorf("The regional's results are held back until its ceremony.")
		}
		return r.ExportSchool(ctx, found.Name, found.Keys...)
	})
}
