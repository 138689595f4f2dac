package lan

import (
	"fmt"
	"strings"

	qr "github.com/piglig/go-qr"
)

const (
	// quietZone is the light margin, in modules, that the QR standard asks for.
	quietZone = 4

	whiteOnBlack = "\x1b[97;40m"
	plain        = "\x1b[0m"
)

// QR draws text as a QR code, two rows of modules to a line. The light modules
// are the ink, which suits a dark terminal; with color it suits any.
func QR(text string, color bool) ([]string, error) {
	code, err := qr.EncodeText(text, qr.Low)
	if err != nil {
		return nil, fmt.Errorf("making a QR code: %w", err)
	}
	light := func(x, y int) int {
		return count(min(x, y) < 0 || max(x, y) >= code.Size() || !code.Module(x, y))
	}
	blocks := [2][2]rune{{' ', '▄'}, {'▀', '█'}}

	var lines []string
	for y := -quietZone; y < code.Size()+quietZone; y += 2 {
		var row strings.Builder
		for x := -quietZone; x < code.Size()+quietZone; x++ {
			row.WriteRune(blocks[light(x, y)][light(x, y+1)])
		}
		line := row.String()
		if color {
			line = whiteOnBlack + line + plain
		}
		lines = append(lines, line)
	}
	return lines, nil
}
