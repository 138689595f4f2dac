// Package spool keeps a file that is on its way in or out, without keeping it in memory.
package spool

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
)

// inMemory is enough for a school's files, which therefore need no room on the disk.
const inMemory = 1 << 20

// File is written once, and can then be read any number of times. A large one is
// in a temporary file until Close. The zero File is empty and ready.
type File struct {
	memory bytes.Buffer
	disk   *os.File
	named  bool // disk can still be found by its name
	size   int64
}

func (f *File) Write(p []byte) (n int, err error) {
	if f.disk == nil && f.size+int64(len(p)) > inMemory {
		if err := f.moveToDisk(); err != nil {
			return 0, fmt.Errorf("making a temporary file: %w", err)
		}
	}
	if f.disk == nil {
		n, err = f.memory.Write(p)
	} else {
		n, err = f.disk.Write(p)
	}
	f.size += int64(n)
	return n, err
}

func (f *File) moveToDisk() (err error) {
	if f.disk, err = os.CreateTemp("", "contig-*"); err != nil {
		return err
	}
	// Where an open file can lose its name, even a killed server leaves no child's name behind.
	f.named = os.Remove(f.disk.Name()) != nil
	_, err = f.memory.WriteTo(f.disk)
	f.memory = bytes.Buffer{}
	return err
}

// Reader reads what was written, from the start.
func (f *File) Reader() *io.SectionReader {
	if f.disk == nil {
		return io.NewSectionReader(bytes.NewReader(f.memory.Bytes()), 0, f.size)
	}
	return io.NewSectionReader(f.disk, 0, f.size)
}

// Close removes the temporary file, if there is one.
func (f *File) Close() error {
	if f.disk == nil {
		return nil
	}
	err := f.disk.Close()
	if f.named {
		err = errors.Join(err, os.Remove(f.disk.Name()))
	}
	return err
}
