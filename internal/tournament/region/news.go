package region

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
)

// SchoolNews is what an organizer must hear of the schools, whichever page of the desk is open.
type SchoolNews struct {
	Withdrawals []Withdrawal `json:"withdrawals" doc:"Oldest first."`
	OverQuota   []OverQuota  `json:"over_quota"`
	StillSeated []Qualifier  `json:"still_seated" doc:"Children who are marked as not coming, and keep their seats until someone replaces them or enrolls."`
}

// Withdrawal is a school's word, through its link, that a child cannot come.
type Withdrawal struct {
	At         time.Time  `json:"at"`
	Child      Qualifier  `json:"child"`
	PlayerID   *uuid.UUID `json:"player_id" doc:"The child on the roster, now absent. Null for one who was never seated."`
	Substitute *Qualifier `json:"substitute" doc:"Null if nobody comes instead."`
}

// News lists the substitutions that schools have made, and the schools that are over their quotas. It reads only the results that it needs.
func (s *Service) News(ctx context.Context, caller access.Caller, id uuid.UUID) (SchoolNews, error) {
	news := SchoolNews{Withdrawals: []Withdrawal{}, OverQuota: []OverQuota{}, StillSeated: []Qualifier{}}
	if err := s.MayOrganize(ctx, caller, id); err != nil {
		return news, err
	}
	// Every desk asks, and most tournaments have no schools, so their rosters are not loaded for it.
	if has, err := s.db.Queries().HasEntrants(ctx, id); err != nil || !has {
		return news, err
	}
	return query(ctx, s, asOrganizer(caller, id), func(r *regional) (SchoolNews, error) {
		ids, err := r.q.EntrantsWithNews(ctx, id)
		if err != nil {
			return news, fmt.Errorf("reading substitutions: %w", err)
		}
		schools := slices.DeleteFunc(slices.Clone(r.schools), func(own *school) bool { return !slices.Contains(ids, own.ID) })
		if err := r.load(ctx, schools...); err != nil {
			return news, err
		}
		for _, own := range schools {
			for _, x := range own.results {
				if x.declined() && x.enrolled() && r.IsSeated(*x.EnrolledID) {
					news.StillSeated = append(news.StillSeated, r.viewQualifier(own, x))
				}
				if x.WithdrawnAt != nil {
					news.Withdrawals = append(news.Withdrawals, Withdrawal{*x.WithdrawnAt, r.viewQualifier(own, x), x.EnrolledID, r.viewAlternate(own, own.result(x.SubstituteID))})
				}
			}
		}
		slices.SortStableFunc(news.Withdrawals, func(a, b Withdrawal) int { return a.At.Compare(b.At) })
		news.OverQuota, err = r.overQuota(ctx)
		return news, err
	})
}
