package spool

import (
	"bytes"
	"io"
	"os"
	"testing"
)

func TestWhatIsWrittenReadsBackAndLeavesNoFile(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	t.Setenv("TMP", folder)
	for _, size := range []int{0, 10, inMemory, inMemory + 1, 3 * inMemory} {
		want := bytes.Repeat([]byte("Contig!"), size)[:size]
		var f File
		for _, part := range [][]byte{want[:size/2], want[size/2:]} {
			if _, err := f.Write(part); err != nil {
				t.Fatal(err)
			}
		}
		for range 2 {
			if got, err := io.ReadAll(f.Reader()); err != nil || !bytes.Equal(got, want) {
				t.Errorf("%d bytes read back as %d: %v", size, len(got), err)
			}
		}
		if onDisk := f.disk != nil; onDisk != (size > inMemory) {
			t.Errorf("%d bytes: on the disk is %v", size, onDisk)
		}
		if err := f.Close(); err != nil {
			t.Fatal(err)
		}
		if left, err := os.ReadDir(folder); err != nil || len(left) > 0 {
			t.Errorf("%d bytes left %v behind: %v", size, left, err)
		}
	}
}
