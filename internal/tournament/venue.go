package tournament

import (
	"slices"
	"strings"
	"time"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// MaxRooms is the most rooms that a tournament can have.
const MaxRooms = 200

const clockTime = "15:04"

// ReadRooms tidies the rooms' names, and refuses rooms that share a name or a table.
func ReadRooms(given []store.Room) ([]store.Room, error) {
	if len(given) > MaxRooms {
		return nil, problem.LimitReached.Errorf("A tournament has at most %d rooms.", MaxRooms)
	}
	rooms := make([]store.Room, 0, len(given))
	for _, room := range given {
		var err error
		if room.Name, err = names.Required("room's name", room.Name); err != nil {
			return nil, err
		}
		if room.FirstTable < 1 || room.LastTable > access.MaxTable {
			return nil, problem.InvalidInput.Errorf("The tables in %q must be numbered from 1 to %d.", room.Name, access.MaxTable).About("rooms")
		}
		if room.LastTable < room.FirstTable {
			return nil, problem.InvalidInput.Errorf("In %q the last table, %d, comes before the first, %d.", room.Name, room.LastTable, room.FirstTable).About("rooms")
		}
		for _, other := range rooms {
			if names.Key(other.Name) == names.Key(room.Name) {
				return nil, problem.InvalidInput.Errorf("The room %q is listed twice.", room.Name).About("rooms")
			}
			if first := max(room.FirstTable, other.FirstTable); first <= min(room.LastTable, other.LastTable) {
				return nil, problem.InvalidInput.Errorf("Table %d is in both %q and %q. Give each room its own table numbers.", first, other.Name, room.Name).About("rooms")
			}
		}
		rooms = append(rooms, room)
	}
	return rooms, nil
}

// ReadRoundTimes writes each time as 09:25. The last rounds may have none.
func ReadRoundTimes(given []string, roundCount int) ([]string, error) {
	if len(given) > roundCount {
		return nil, problem.InvalidInput.Errorf("There are more starting times (%d) than rounds (%d).", len(given), roundCount).About("round_times")
	}
	times := make([]string, len(given))
	for i, text := range given {
		at, err := time.Parse(clockTime, strings.TrimSpace(text))
		if err != nil {
			return nil, problem.InvalidInput.Errorf("Round %d needs a starting time in hours and minutes, such as 09:25 or 13:05.", i+1).About("round_times")
		}
		if times[i] = at.Format(clockTime); i > 0 && times[i] <= times[i-1] {
			return nil, problem.InvalidInput.Errorf("Round %d must start after round %d, which starts at %s.", i+1, i, times[i-1]).About("round_times")
		}
	}
	return times, nil
}

func checkHeadcounts(row store.Tournament) error {
	for _, count := range []struct {
		what  string
		value *int
		least int
	}{{"tables", row.TableCount, 1}, {"scorekeepers", row.Scorekeepers, 0}, {"stand-ins", row.StandIns, 0}} {
		if count.value != nil && (*count.value < count.least || *count.value > access.MaxTable) {
			return problem.InvalidInput.Errorf("The number of %s is from %d to %d, not %d.", count.what, count.least, access.MaxTable, *count.value)
		}
	}
	return nil
}

// applyVenue changes a tournament's rooms and times. A round that is dropped takes its time with it.
func (in Settings) applyVenue(row *store.Tournament) (err error) {
	if in.Rooms != nil {
		if row.Rooms, err = ReadRooms(in.Rooms); err != nil {
			return err
		}
	}
	if in.RoundTimes == nil {
		row.RoundTimes = row.RoundTimes[:min(len(row.RoundTimes), row.RoundCount)]
		return nil
	}
	row.RoundTimes, err = ReadRoundTimes(in.RoundTimes, row.RoundCount)
	return err
}

// matchRooms spells each division's room as the tournament does, so that the two can be compared exactly.
func matchRooms(rooms []store.Room, divisions []store.Division) error {
	keys := make([]string, len(rooms))
	for i, room := range rooms {
		keys[i] = names.Key(room.Name)
	}
	for i, division := range divisions {
		if division.Room == "" {
			continue
		}
		at := slices.Index(keys, names.Key(division.Room))
		if at < 0 {
			return problem.BadDivisions.Errorf("%q plays in %q, which is not one of the rooms. Add that room, or give the division another.", division.Name, division.Room)
		}
		divisions[i].Room = rooms[at].Name
	}
	return nil
}
