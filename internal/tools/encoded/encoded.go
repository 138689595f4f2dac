// Package encoded turns a value into JSON, and compresses it, once for all who are sent it.
package encoded

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"sync"
)

// JSON is a T as bytes, which nobody may change.
type JSON[T any] struct {
	Plain []byte
	// Tag depends on Plain alone, so it is the same on every server, and tells nothing that Plain does not.
	Tag string
	// Gzipped compresses Plain when it is first called.
	Gzipped func() []byte
}

// New encodes a value.
func New[T any](value T) (*JSON[T], error) {
	var plain bytes.Buffer
	encoder := json.NewEncoder(&plain)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	return &JSON[T]{
		Plain: plain.Bytes(), Tag: tagOf(plain.Bytes()),
		Gzipped: sync.OnceValue(func() []byte { return compress(plain.Bytes()) }),
	}, nil
}

// Tag is a short name for a value's content.
func Tag[T any](value T) (string, error) {
	plain, err := json.Marshal(value)
	return tagOf(plain), err
}

func tagOf(plain []byte) string {
	sum := sha256.Sum256(plain)
	return hex.EncodeToString(sum[:12])
}

func compress(plain []byte) []byte {
	var small bytes.Buffer
	stream := Stream{Gzip: true}
	_ = stream.Write(&small, &Piece{plain: plain, deflated: func() []byte { return deflate(plain) }}) // writing to memory cannot fail
	_ = stream.End(&small)
	return small.Bytes()
}
