package store

// Room is one item of a tournament's rooms column: a name for a run of table numbers.
type Room struct {
	Name       string `json:"name" example:"Library"`
	FirstTable int    `json:"first_table" example:"1"`
	LastTable  int    `json:"last_table" example:"12"`
}

// RoomOf names the room that has a table, or is empty if none does.
func RoomOf(rooms []Room, table int) string {
	for _, room := range rooms {
		if room.FirstTable <= table && table <= room.LastTable {
			return room.Name
		}
	}
	return ""
}
