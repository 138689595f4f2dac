package region

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/tools/names"
	"contig/internal/tournament"
)

// OverQuota is a school with more children playing in a division than its quota.
//
// It is counted from the roster and not from who qualifies, so it is right however
// the children got there: kept after a correction, added by hand, checked in after
// they were replaced, or left under a lower quota.
type OverQuota struct {
	SchoolID uuid.UUID          `json:"school_id"`
	School   string             `json:"school" example:"Maple Co-op"`
	Division string             `json:"division" example:"Grade 4"`
	Quota    int                `json:"quota" example:"2"`
	Children []tournament.Named `json:"children" doc:"All who are to play, apart from guests."`
}

// enrolledBy gives the school of each player who was enrolled, as that is stored now.
func (r *regional) enrolledBy(ctx context.Context) (map[uuid.UUID]*school, error) {
	rows, err := r.q.Enrollments(ctx, r.Row().ID)
	if err != nil {
		return nil, fmt.Errorf("reading who is enrolled: %w", err)
	}
	byID := map[uuid.UUID]*school{}
	for _, own := range r.schools {
		byID[own.ID] = own
	}
	schools := make(map[uuid.UUID]*school, len(rows))
	for _, row := range rows {
		schools[row.PlayerID] = byID[row.EntrantID]
	}
	return schools, nil
}

// attendees sorts the children who are to play by the school that enrolled them, or else by their school's name.
func (r *regional) attendees(ctx context.Context) (map[*school][]tournament.RosterChild, error) {
	enrolledBy, err := r.enrolledBy(ctx)
	byKey := map[string]*school{}
	for _, own := range r.schools {
		for _, key := range own.Keys {
			byKey[key] = own
		}
	}
	bySchool := map[*school][]tournament.RosterChild{}
	for _, child := range r.Children() {
		own := enrolledBy[child.ID]
		if own == nil {
			own = byKey[names.Key(child.School)]
		}
		if own != nil && child.Plays {
			bySchool[own] = append(bySchool[own], child)
		}
	}
	return bySchool, err
}

// overQuota lists the schools that are over their quotas, as the roster is stored now.
func (r *regional) overQuota(ctx context.Context) ([]OverQuota, error) {
	bySchool, err := r.attendees(ctx)
	list := []OverQuota{}
	for _, own := range r.schools {
		var divisions []OverQuota
		for _, child := range bySchool[own] {
			if child.Guest {
				continue
			}
			i := slices.IndexFunc(divisions, func(o OverQuota) bool { return o.Division == child.Division })
			if i < 0 {
				i, divisions = len(divisions), append(divisions, OverQuota{SchoolID: own.ID, School: own.Name, Division: child.Division, Quota: r.quota(own)})
			}
			divisions[i].Children = append(divisions[i].Children, tournament.Named{PlayerID: child.ID, Name: child.Name})
		}
		list = append(list, slices.DeleteFunc(divisions, func(o OverQuota) bool { return len(o.Children) <= o.Quota })...)
	}
	return list, err
}

// placeIsFilled reports whether a child has no place left to hand on, since the school's others who are to
// play in the division fill its quota already. A qualifier who is to play can always be exchanged, one for one.
func (r *regional) placeIsFilled(ctx context.Context, own *school, x *result) (bool, error) {
	bySchool, err := r.attendees(ctx)
	others, plays := 0, false
	for _, child := range bySchool[own] {
		if x.EnrolledID != nil && child.ID == *x.EnrolledID {
			plays = true
		} else if !child.Guest && child.Division == x.division {
			others++
		}
	}
	return others >= r.quota(own) && (x.status != Qualified || x.enrolled() && !plays), err
}
