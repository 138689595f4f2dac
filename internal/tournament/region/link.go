package region

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/files/roster"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
	"contig/internal/tools/spool"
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

// SendFile takes a school's archive or spreadsheet through its link. All of it counts as that school's.
func (s *Service) SendFile(ctx context.Context, code string, file *io.SectionReader) (Received, error) {
	var found store.Entrant
	check := asSchool(code, &found)
	on, err := s.ageDate(ctx, check)
	if err != nil {
		return Received{}, err
	}
	d, err := readFile(ctx, file, found.Name, on)
	if err != nil {
		return Received{}, err
	}
	if i := slices.IndexFunc(d.children, func(x submittedResult) bool { return !slices.Contains(found.Keys, names.Key(x.school)) }); i >= 0 {
		d.warnings = append(d.warnings, problem.Row{Row: d.children[i].row, Message: fmt.Sprintf(
			"The file names the school %s. This link is for %s, and every child counts as that school's.", d.children[i].school, found.Name)})
	}
	return s.send(ctx, code, func(r *regional, own *school) (Received, error) { return r.receive(ctx, d, own) })
}

// send is a command that takes results through a link, which it does only until the closing date.
func (s *Service) send(ctx context.Context, code string, work func(*regional, *school) (Received, error)) (Received, error) {
	var found store.Entrant
	return command(ctx, s, asSchool(code, &found), func(r *regional) (Received, error) {
		if err := cmp.Or(r.NeedOpen(), r.needEntriesOpen(ctx)); err != nil {
			return Received{}, err
		}
		return work(r, r.school(found.ID))
	})
}

// SendWinners takes a school's winners, typed in through its link.
func (s *Service) SendWinners(ctx context.Context, code string, in Winners) (Received, error) {
	return s.send(ctx, code, func(r *regional, own *school) (Received, error) { return r.receiveWinners(ctx, own, in) })
}

// Sending names a finished tournament on this server.
type Sending struct {
	TournamentID uuid.UUID `json:"tournament_id" doc:"One that the caller organizes."`
}

// SendTournament takes the results of a school's own tournament on this server, as they stand now.
func (s *Service) SendTournament(ctx context.Context, caller access.Caller, code string, in Sending) (Received, error) {
	var found store.Entrant
	check := asSchool(code, &found)
	var file spool.File
	defer file.Close()
	err := s.db.Read(ctx, func(q *store.Queries) (err error) {
		if _, _, err := check(ctx, q); err != nil {
			return err
		}
		if err := caller.Organize(ctx, q, in.TournamentID, "tournament"); err != nil {
			return err
		}
		_, err = archive.Write(ctx, q, in.TournamentID, s.now(), &file)
		return err
	})
	if err != nil {
		return Received{}, err
	}
	d, err := readArchive(ctx, file.Reader(), fromTournament, found.Name)
	if err != nil {
		return Received{}, err
	}
	return s.send(ctx, code, func(r *regional, own *school) (Received, error) { return r.receive(ctx, d, own) })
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
