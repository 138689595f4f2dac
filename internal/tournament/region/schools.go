package region

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/optional"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
)

// School is a school, or a lower regional, that sends results.
type School struct {
	ID         uuid.UUID  `json:"id"`
	Name       string     `json:"name" example:"Maple Co-op"`
	Quota      int        `json:"quota" example:"2" doc:"How many of its children qualify in each division."`
	OwnQuota   bool       `json:"own_quota" example:"false" doc:"That is not the tournament's qualifiers_per_division."`
	ReportedAt *time.Time `json:"reported_at" doc:"Null until its results are in."`
	Source     *string    `json:"source" enum:"archive,tournament,spreadsheet,typed" example:"archive"`
}

// LinkedSchool is a school with its contact and its entry link, which only the regional's organizers see.
type LinkedSchool struct {
	School
	Contact
	EntryCode string `json:"entry_code" example:"9t2wq6hz0c4kdm8xb3ra7kq4"`
	EntryURL  string `json:"entry_url" example:"http://192.168.1.20:8080/entry#code=9t2wq6hz0c4kdm8xb3ra7kq4" doc:"Lets the school send its results, with no account."`
}

func (r *regional) viewSchool(s *school) School {
	return School{ID: s.ID, Name: s.Name, Quota: r.quota(s), OwnQuota: s.Quota != nil, ReportedAt: s.ReportedAt, Source: s.Source}
}

// linked leaves EntryURL for the caller, which knows the server's address.
func (r *regional) linked(s *school) LinkedSchool {
	return LinkedSchool{School: r.viewSchool(s), Contact: contactOf(s.Entrant), EntryCode: s.EntryCode}
}

func (r *regional) schoolWithKey(key string) *school {
	if i := slices.IndexFunc(r.schools, func(s *school) bool { return slices.Contains(s.Keys, key) }); i >= 0 {
		return r.schools[i]
	}
	return nil
}

// schoolNamed finds a school however its name is cased, spaced or punctuated, or adds it with this id.
func (r *regional) schoolNamed(ctx context.Context, name string, id uuid.UUID) (s *school, created bool, err error) {
	key := names.Key(name)
	if s := r.schoolWithKey(key); s != nil {
		return s, false, nil
	}
	if len(r.schools) >= MaxSchools {
		return nil, false, problem.LimitReached.Errorf("A regional has at most 1,000 schools.")
	}
	s = &school{Entrant: store.Entrant{ID: id, TournamentID: r.Row().ID, Name: name, Keys: []string{key}, EntryCode: access.NewLinkCode()}}
	r.schools = append(r.schools, s)
	return s, true, r.saveSchool(ctx, s)
}

func schoolCommand[Reply any](ctx context.Context, s *Service, caller access.Caller, id uuid.UUID, work func(*regional, *school) (Reply, error)) (Reply, error) {
	return command(ctx, s, asOrganizerOfSchool(caller, "school", id, (*store.Queries).Entrant, new(uuid.UUID)), func(r *regional) (Reply, error) {
		return work(r, r.school(id))
	})
}

// Schools lists a regional's schools by name.
func (s *Service) Schools(ctx context.Context, caller access.Caller, id uuid.UUID) ([]LinkedSchool, error) {
	return query(ctx, s, asOrganizer(caller, id), func(r *regional) ([]LinkedSchool, error) {
		if err := caller.SeeSecrets(); err != nil {
			return nil, err
		}
		list := make([]LinkedSchool, len(r.schools))
		for i, own := range r.schools {
			list[i] = r.linked(own)
		}
		return list, nil
	})
}

// NewSchool names a school that is expected to report.
type NewSchool struct {
	ID    *uuid.UUID `json:"id,omitempty" doc:"Makes a retry safe."`
	Name  string     `json:"name"`
	Quota *int       `json:"quota,omitempty" doc:"Overrides the tournament's qualifiers_per_division."`
	ContactFields
}

// AddSchool adds a school, and its entry link. Created is false for one that was there, which is left as it is.
func (s *Service) AddSchool(ctx context.Context, caller access.Caller, id uuid.UUID, in NewSchool) (added LinkedSchool, created bool, err error) {
	added, err = command(ctx, s, asOrganizer(caller, id), func(r *regional) (none LinkedSchool, err error) {
		name, err := names.Required("name", in.Name)
		if err != nil {
			return none, err
		}
		if err := checkQuota(in.Quota); err != nil {
			return none, err
		}
		schoolID, err := access.ClaimID(ctx, r.q, in.ID)
		if err != nil {
			return none, err
		}
		if _, err := r.q.Entrant(ctx, schoolID); !store.IsMissing(err) {
			if known := r.schoolWithKey(names.Key(name)); err == nil && (known == nil || known.ID != schoolID) {
				return none, access.IDReused("school")
			} else if err != nil {
				return none, fmt.Errorf("reading the school: %w", err)
			}
		}
		var own *school
		if own, created, err = r.schoolNamed(ctx, name, schoolID); err != nil {
			return none, err
		}
		if !created {
			return r.linked(own), nil
		}
		own.Quota = in.Quota
		if err := in.applyTo(&own.Entrant); err != nil {
			return none, err
		}
		if err := r.saveSchool(ctx, own); err != nil {
			return none, err
		}
		return r.linked(own), r.auditSchool(ctx, "school_added", own)
	})
	return added, created, err
}

func checkQuota(quota *int) error {
	if quota == nil {
		return nil
	}
	return tournament.CheckQuota("quota", *quota)
}

// SchoolPatch changes a school.
type SchoolPatch struct {
	Name  *string             `json:"name,omitempty" doc:"Results under the old name still reach it."`
	Quota optional.Field[int] `json:"quota,omitzero" doc:"With null, the tournament's qualifiers_per_division holds again."`
	ContactFields
}

// UpdateSchool renames a school, or sets its quota or its contact. The roster follows when the qualifiers are next enrolled.
func (s *Service) UpdateSchool(ctx context.Context, caller access.Caller, id uuid.UUID, in SchoolPatch) (LinkedSchool, error) {
	return schoolCommand(ctx, s, caller, id, func(r *regional, own *school) (none LinkedSchool, err error) {
		var changed []access.Change
		if in.Quota.Given {
			change, err := r.setQuota(ctx, own, in.Quota.Value)
			if err != nil {
				return none, err
			}
			changed = append(changed, change)
		}
		if in.ContactFields != (ContactFields{}) {
			if err := in.applyTo(&own.Entrant); err != nil {
				return none, err
			}
			changed = append(changed, access.Change{Field: "contact"})
		}
		if in.Name != nil {
			if err := r.rename(ctx, own, *in.Name); err != nil {
				return none, err
			}
			changed = append(changed, access.Change{Field: "name"})
		}
		if err := r.saveSchool(ctx, own); err != nil || len(changed) == 0 {
			return r.linked(own), err
		}
		return r.linked(own), r.auditSchool(ctx, "school_changed", own, changed...)
	})
}

// setQuota leaves the school for the caller to save.
func (r *regional) setQuota(ctx context.Context, own *school, quota *int) (none access.Change, err error) {
	if err := checkQuota(quota); err != nil {
		return none, err
	}
	from := r.quota(own)
	if own.Quota = quota; r.quota(own) < from {
		if err := r.q.ForgetChoicesOfEntrant(ctx, own.ID); err != nil {
			return none, fmt.Errorf("taking back choices: %w", err)
		}
	}
	return access.Change{Field: "quota", From: strconv.Itoa(from), To: strconv.Itoa(r.quota(own))}, nil
}

func (r *regional) rename(ctx context.Context, own *school, typed string) error {
	name, err := names.Required("name", typed)
	if err != nil {
		return err
	}
	key := names.Key(name)
	if other := r.schoolWithKey(key); other != nil && other != own {
		return problem.SchoolExists.Errorf("%s is already a school here. If they are one school, merge them.", other.Name)
	}
	moved := key != own.Keys[0]
	own.Name, own.Keys = name, append([]string{key}, slices.DeleteFunc(own.Keys, func(k string) bool { return k == key })...)
	// A name that is only respelled has the same key, so enrolling would not notice it.
	if err := r.q.RespellSchool(ctx, r.Row().ID, key, name); err != nil {
		return fmt.Errorf("respelling the school: %w", err)
	}
	if err := r.load(ctx, own); err != nil {
		return err
	}
	for _, x := range own.results {
		if moved && x.EnrolledID != nil {
			x.Corrected = true
			if err := r.saveResult(ctx, x); err != nil {
				return err
			}
		}
	}
	return nil
}

// NewLink ends a school's entry link, and makes another.
func (s *Service) NewLink(ctx context.Context, caller access.Caller, id uuid.UUID) (LinkedSchool, error) {
	return schoolCommand(ctx, s, caller, id, func(r *regional, own *school) (LinkedSchool, error) {
		own.EntryCode = access.NewLinkCode()
		if err := r.saveSchool(ctx, own); err != nil {
			return LinkedSchool{}, err
		}
		return r.linked(own), r.auditSchool(ctx, "school_link_replaced", own)
	})
}

// RemoveSchool deletes a school's results and link. Any of its children who are on the roster stay there.
func (s *Service) RemoveSchool(ctx context.Context, caller access.Caller, id uuid.UUID) error {
	_, err := schoolCommand(ctx, s, caller, id, func(r *regional, own *school) (none struct{}, err error) {
		if err := r.q.DeleteEntrant(ctx, id); err != nil {
			return none, fmt.Errorf("removing the school: %w", err)
		}
		return none, r.auditSchool(ctx, "school_removed", own)
	})
	return err
}

func namesOf(results []*result) string {
	list := make([]string, len(results))
	for i, x := range results {
		list[i] = x.child.Name
	}
	return strings.Join(list, ", ")
}
