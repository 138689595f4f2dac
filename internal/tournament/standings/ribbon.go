package standings

// MaxPlaces is the lowest place that has a ribbon of its own.
const MaxPlaces = 20

// Participant is the ribbon for a child who played and won no other.
const Participant = "participant"

var ribbons = [MaxPlaces]string{
	"first", "second", "third", "fourth", "fifth",
	"sixth", "seventh", "eighth", "ninth", "tenth",
	"eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth",
	"sixteenth", "seventeenth", "eighteenth", "nineteenth", "twentieth",
}

// Ribbon names a place's ribbon. It returns "" outside 1 to MaxPlaces.
func Ribbon(place int) string {
	if place < 1 || place > MaxPlaces {
		return ""
	}
	return ribbons[place-1]
}
