package archive

import (
	"errors"
	"io"
	"reflect"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"contig/internal/game/engine"
	"contig/internal/tools/jsonbody"
	"contig/internal/tools/problem"
)

// asReleased makes the streaming library spell and read JSON as encoding/json, which
// wrote the first archives, does. The exception lets it stop at the first fault.
var asReleased = json.JoinOptions(jsonv1.DefaultOptionsV1(), jsonv1.ReportErrorsWithLegacySemantics(false))

// items hands each item of a long list to add.
type items[Item any] func(add func(Item) error) error

// encode writes an archive, with the given items as its games and its audit trail.
func encode(w io.Writer, a *Archive, games items[Game], audit items[AuditLine]) error {
	if err := json.MarshalWrite(w, a, asReleased, json.WithMarshalers(json.JoinMarshalers(games.marshaler(), audit.marshaler()))); err != nil {
		return err
	}
	_, err := io.WriteString(w, "\n")
	return err
}

func (each items[Item]) marshaler() *json.Marshalers {
	return json.MarshalToFunc(func(out *jsontext.Encoder, _ *[]Item) error {
		if err := out.WriteToken(jsontext.BeginArray); err != nil {
			return err
		}
		err := each(func(item Item) error {
			if out.OutputOffset() > MaxBytes-maxPartBytes {
				return problem.LimitReached.Errorf("This tournament is too large for an archive, which holds about 2 GB. A backup can keep it.")
			}
			return json.MarshalEncode(out, item)
		})
		if err != nil {
			return err
		}
		return out.WriteToken(jsontext.EndArray)
	})
}

const (
	// maxPartBytes bounds what is in memory at once: a game, an audit line, or all that is neither.
	maxPartBytes = 128 << 20
	// A real part takes under twice its length once it is decoded, and a list of empty games eighty times.
	maxGrowth, freeGrowth = 3, 1 << 20
	// maxItems is the longest list within a part, which is a regional's results.
	maxItems = 50_000
)

var errTooMuch = errors.New("it lists far more than it describes")

// pass is one reading of an archive's file from its start. The keys may be in any
// order, so each long list gets a pass of its own, once all that it refers to is known.
type pass struct {
	in      io.Reader
	decoder *jsontext.Decoder
	read    int64 // bytes of the file
	start   int64 // where the current part began, and later by as much as the lists inside it
	decoded int64 // the memory that the part has taken
}

func newPass(file *io.SectionReader) *pass {
	// An editor or a shell may have added a byte-order mark, or made the file UTF-16.
	text := transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator)
	p := &pass{in: transform.NewReader(io.NewSectionReader(file, 0, file.Size()), text)}
	p.decoder = jsontext.NewDecoder(p, asReleased)
	return p
}

func (p *pass) Read(into []byte) (int, error) {
	n, err := p.in.Read(into)
	if p.read += int64(n); p.read-p.start > maxPartBytes {
		return n, problem.TooLarge.Errorf("An archive may have at most 128 MB in one game, and as much apart from its games and history.")
	}
	return n, err
}

// decode reads the file's one value, with the given ways to read its long lists.
func (p *pass) decode(into any, strict bool, lists ...*json.Unmarshalers) error {
	ways := json.JoinUnmarshalers(append(lists, json.UnmarshalFromFunc(p.overrides), json.UnmarshalFromFunc(p.weigh))...)
	return json.UnmarshalDecode(p.decoder, into, json.RejectUnknownMembers(strict), json.WithUnmarshalers(ways))
}

// weigh counts the memory that the next value is about to be given, and leaves reading it to the library.
func (p *pass) weigh(in *jsontext.Decoder, value any) error {
	t := reflect.TypeOf(value).Elem()
	if within, length := in.StackIndex(in.StackDepth()); within == '[' {
		if isPart := in.InputOffset() == p.start; length > maxItems && !isPart {
			return errTooMuch
		}
		p.decoded += int64(t.Size())
	} else if t.Kind() == reflect.Pointer && in.PeekKind() != 'n' {
		p.decoded += int64(t.Elem().Size())
	}
	if p.overweight() {
		return errTooMuch
	}
	return json.SkipFunc
}

func (p *pass) overweight() bool {
	return p.decoded > freeGrowth+maxGrowth*(p.decoder.InputOffset()-p.start)
}

// overrides decode themselves, out of weigh's sight.
func (p *pass) overrides(in *jsontext.Decoder, into *engine.Overrides) error {
	raw, err := in.ReadValue()
	if err != nil {
		return err
	}
	if p.decoded += 12 * int64(len(raw)); p.overweight() {
		return errTooMuch
	}
	return jsonbody.Decode(raw, into)
}

// eachPart calls read at each item of a list, which is weighed alone.
func (p *pass) eachPart(read func() error) error {
	if p.decoder.PeekKind() != '[' {
		return json.SkipFunc // the library reads a null, or names the fault
	}
	length, decoded := p.decoder.InputOffset()-p.start, p.decoded
	defer func() { p.start, p.decoded = p.decoder.InputOffset()-length, decoded }()
	_, err := p.decoder.ReadToken()
	for err == nil && p.decoder.PeekKind() != ']' {
		p.start, p.decoded = p.decoder.InputOffset(), 0
		err = read()
	}
	if err == nil {
		_, err = p.decoder.ReadToken()
	}
	return err
}

// skipped passes over a long list, or whatever is in its place.
func skipped[Item any](p *pass) *json.Unmarshalers {
	return json.UnmarshalFromFunc(func(in *jsontext.Decoder, _ *[]Item) error {
		if in.PeekKind() != '[' {
			return in.SkipValue()
		}
		return p.eachPart(in.SkipValue)
	})
}

// lists are the parts of an Archive that are read in passes of their own.
type lists struct {
	Games []Game      `json:"games"`
	Audit []AuditLine `json:"audit"`
}

// eachIn reads the file again for its games or its audit trail. It stops at visit's first error.
func eachIn[Item Game | AuditLine](file *io.SectionReader, visit func(Item) error) (refusal error) {
	p := newPass(file)
	wanted := json.UnmarshalFromFunc(func(in *jsontext.Decoder, _ *[]Item) error {
		return p.eachPart(func() error {
			var item Item
			if err := json.UnmarshalDecode(in, &item, json.RejectUnknownMembers(true)); err != nil {
				return err
			}
			refusal = visit(item)
			return refusal
		})
	})
	if err := p.decode(&lists{}, false, wanted, skipped[Game](p), skipped[AuditLine](p)); err != nil && refusal == nil {
		return explain(err)
	}
	return refusal
}
