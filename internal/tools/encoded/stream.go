package encoded

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"sync"

	"github.com/klauspost/compress/flate"
)

// Piece is part of many streams, and is compressed once for them all.
type Piece struct {
	plain    []byte
	deflated func() []byte
}

// NewPiece joins the parts.
func NewPiece(parts ...[]byte) *Piece {
	plain := bytes.Join(parts, nil)
	return &Piece{plain: plain, deflated: sync.OnceValue(func() []byte { return deflate(plain) })}
}

// Stream writes pieces, as they are or as one gzip stream. Each can be read as soon as it has come.
//
// A gzip.Writer for each stream would take a megabyte, and compress the same bytes again. But deflate
// blocks that refer to nothing before them can follow any others, so a stream needs only its own checksum.
type Stream struct {
	Gzip bool

	begun     bool
	sum, size uint32
}

// As RFC 1952 and RFC 1951 have them: a header with no name or time, and an empty last block.
const (
	gzipHeader = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
	lastBlock  = "\x03\x00"
)

// Write sends the next piece.
func (s *Stream) Write(w io.Writer, piece *Piece) error {
	out := piece.plain
	if s.Gzip {
		s.sum, s.size = crc32.Update(s.sum, crc32.IEEETable, out), s.size+uint32(len(out))
		out = s.withHeader(piece.deflated())
	}
	_, err := w.Write(out)
	return err
}

// End sends what follows the last piece.
func (s *Stream) End(w io.Writer) (err error) {
	if s.Gzip {
		_, err = w.Write(binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(s.withHeader([]byte(lastBlock)), s.sum), s.size))
	}
	return err
}

func (s *Stream) withHeader(blocks []byte) []byte {
	if !s.begun {
		s.begun, blocks = true, append([]byte(gzipHeader), blocks...)
	}
	return blocks
}

// A compressor takes most of a megabyte to make.
var compressors = sync.Pool{New: func() any {
	compressor, _ := flate.NewWriter(nil, 4) // it fails only for a level out of range
	return compressor
}}

// deflate gives blocks that end on a whole byte, none of which is marked as the last.
func deflate(plain []byte) []byte {
	small := bytes.NewBuffer(make([]byte, 0, len(plain)/4))
	compressor := compressors.Get().(*flate.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(small)
	_, _ = compressor.Write(plain) // writing to memory cannot fail
	_ = compressor.Flush()
	return small.Bytes()
}
