package store

// SchoolAwardRule is a tournament's school_awards column: how its schools are ranked, and how many get an award.
type SchoolAwardRule struct {
	By       string `json:"by" enum:"none,mean,best" example:"best" doc:"The mean of the totals of a school's children, or the sum of its best few."`
	Children int    `json:"children,omitempty" example:"3" doc:"With best, how many totals are added up; 3 by default. With mean, the fewest children that a school needs for a place; 1 by default."`
	Places   int    `json:"places,omitempty" example:"3" doc:"How many places get an award, up to 20; 3 by default."`
}
