// Package disk asks the system about its disks: their room, and which can be pulled out.
package disk

import "errors"

// fullBelow is a little more than one file of Postgres's write-ahead log. Postgres dies when it cannot
// make the next one, and removes what it had written of it, so a full disk can have nearly that much free.
const fullBelow = 17 << 20

// Full reports whether the disk that holds dir has too little room for a database to work.
// A disk that cannot be measured is not known to be full.
func Full(dir string) bool {
	free, err := Free(dir)
	return err == nil && free < fullBelow
}

// RanOut reports whether a write failed for want of room.
func RanOut(err error) bool { return errors.Is(err, errFull) || errors.Is(err, errQuota) }
