// Package wording writes lists and counts as an English sentence has them. It
// only writes: no code in Contig reads back a sentence that it made for people.
package wording

import (
	"fmt"
	"strings"
)

// List writes "3", "3 and 4" or "3, 4 and 2".
func List[T int | string](items []T) string {
	var text strings.Builder
	for i, item := range items {
		switch {
		case i > 0 && i == len(items)-1:
			text.WriteString(" and ")
		case i > 0:
			text.WriteString(", ")
		}
		fmt.Fprint(&text, item)
	}
	return text.String()
}

// Count writes "1 point" or "4 points".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}
