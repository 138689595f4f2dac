package encoded

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"testing"
)

func TestSharedPiecesInAnyOrderAreOneGzipStream(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var pieces []*Piece
	for _, size := range []int{1, 3, 100, 5000, 70_000, 300_000} {
		plain := make([]byte, size)
		for i := range plain {
			plain[i] = byte(random.IntN(1 + size%256))
		}
		pieces = append(pieces, NewPiece(plain))
	}
	for length := range 12 {
		var wire bytes.Buffer
		var sent []byte
		stream := Stream{Gzip: true}
		unzip := func() ([]byte, error) {
			reader, err := gzip.NewReader(bytes.NewReader(wire.Bytes()))
			if err != nil {
				t.Fatal(err)
			}
			return io.ReadAll(reader)
		}
		for range length {
			piece := pieces[random.IntN(len(pieces))]
			sent = append(sent, piece.plain...)
			if err := stream.Write(&wire, piece); err != nil {
				t.Fatal(err)
			}
			if got, _ := unzip(); !bytes.Equal(got, sent) {
				t.Fatalf("%d bytes can be read before the end, and %d were sent", len(got), len(sent))
			}
		}
		if err := stream.End(&wire); err != nil {
			t.Fatal(err)
		}
		if got, err := unzip(); err != nil || !bytes.Equal(got, sent) {
			t.Fatalf("%d pieces gave %d bytes of %d, and the error %v", length, len(got), len(sent), err)
		}
	}
}
