package store

// Room is one item of a tournament's rooms column: a name for a run of table numbers.
type Room struct {
	Name       string `json:"name" example:"Library"`
	FirstTable int    `json:"first_table" example:"1"`
	LastTable  int    `json:"last_table" example:"12"`
}
