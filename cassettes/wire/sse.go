package wire

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"unsafe"

	"github.com/tidwall/gjson"
)

// ErrEventTooLarge is returned for a frame of more than MaxEventBytes.
var ErrEventTooLarge = fmt.Errorf("an event of the stream is larger than the limit of %d MB", MaxEventBytes>>20)

// Frame is one frame of an SSE stream. Its slices are valid until the next call
// of Next or Release.
type Frame struct {
	Name []byte
	// Data is nil for a frame with no data line, such as a comment.
	Data []byte
	// Raw is every byte consumed: the frames' Raw, joined, is the stream.
	Raw []byte
}

const bufferBytes = 32 << 10

var buffers = sync.Pool{New: func() any { return new([bufferBytes]byte) }}

// Reader reads the frames of an SSE stream as they arrive.
type Reader struct {
	source  io.Reader
	pooled  *[bufferBytes]byte
	buffer  []byte // what has been read
	start   int    // where the next frame starts in buffer
	joined  []byte
	scanner scanner
	err     error
}

// NewReader reads frames from source. Call Release when done with it.
func NewReader(source io.Reader) *Reader {
	pooled, _ := buffers.Get().(*[bufferBytes]byte)
	return &Reader{source: source, pooled: pooled, buffer: pooled[:0]}
}

// Next gives the next frame, io.EOF after the last, or the source's error once
// the whole frames before it are used up. A last frame with no blank line after
// it is given at a clean end only.
func (r *Reader) Next() (Frame, error) {
	for !r.Buffered() {
		if len(r.buffer)-r.start > MaxEventBytes {
			return Frame{}, ErrEventTooLarge
		}
		if r.err != nil {
			return Frame{}, r.err
		}
		r.fill()
	}
	s := &r.scanner
	if s.line > MaxEventBytes {
		return Frame{}, ErrEventTooLarge
	}
	raw := r.buffer[r.start : r.start+s.line : r.start+s.line]
	frame := Frame{Raw: raw}
	if s.name.to > s.name.from {
		frame.Name = raw[s.name.from:s.name.to:s.name.to]
	}
	if data, ok := s.singleData(raw); ok {
		frame.Data = raw[data.from:data.to:data.to]
	} else if s.dataLines > 1 {
		r.joined = s.appendData(r.joined[:0], raw)
		frame.Data = r.joined
	}
	r.start += s.line
	s.reset()
	return frame, nil
}

// Buffered reports whether Next would give a frame without reading. The frame
// that Next last gave stays valid.
func (r *Reader) Buffered() bool {
	return r.scanner.scan(r.buffer[r.start:], r.err == io.EOF) //nolint:errorlint // Read gives io.EOF unwrapped
}

// Release hands the reader's buffer back for reuse. It does not close the source.
func (r *Reader) Release() {
	if r.pooled != nil {
		buffers.Put(r.pooled)
	}
	*r = Reader{err: io.ErrClosedPipe}
}

func (r *Reader) fill() {
	pending := r.buffer[r.start:]
	if len(pending) == cap(r.buffer) {
		r.buffer = append(make([]byte, 0, min(4*len(pending), MaxEventBytes+1)), pending...)
	} else if r.start > 0 {
		r.buffer = append(r.buffer[:0], pending...)
	}
	r.start = 0
	var n int
	n, r.err = r.source.Read(r.buffer[len(r.buffer):cap(r.buffer)])
	r.buffer = r.buffer[:len(r.buffer)+n]
}

// AppendEvent appends one SSE frame to dst, with no event line where name is
// empty. Each line of data gets a data line of its own.
func AppendEvent(dst []byte, name string, data []byte) []byte {
	if name != "" {
		dst = append(append(append(dst, "event: "...), name...), '\n')
	}
	for start := 0; ; {
		end, next := lineEnd(data, start)
		dst = append(append(append(dst, "data: "...), data[start:end]...), '\n')
		if end == len(data) {
			return append(dst, '\n')
		}
		start = next
	}
}

// Join writes events as an SSE body.
func Join(events []Event) string {
	size := 0
	for _, event := range events {
		size += len("event: \ndata: \n\n") + len(event.Name) + len(event.Data)
	}
	body := make([]byte, 0, size)
	for _, event := range events {
		body = AppendEvent(body, event.Name, []byte(event.Data))
	}
	return string(body)
}

// Split gives the events of an SSE body, which they share memory with. Frames
// with no data are left out.
func Split(body string) ([]Event, error) {
	var events []Event
	err := eachEvent(body, func(event Event, _ *scanner) { events = append(events, event) })
	return events, err
}

// eachEvent visits each event with the scanner that has just read its frame.
func eachEvent(body string, visit func(Event, *scanner)) error {
	var s scanner
	// The scanner only reads, so it needs no copy.
	for text := unsafe.Slice(unsafe.StringData(body), len(body)); s.scan(text, true); s.reset() {
		if s.line > MaxEventBytes {
			return ErrEventTooLarge
		}
		name := body[s.name.from:s.name.to]
		if data, ok := s.singleData(text); ok {
			visit(Event{Name: name, Data: body[data.from:data.to]}, &s)
		} else if s.dataLines > 1 {
			visit(Event{Name: name, Data: string(s.appendData(nil, text[:s.line]))}, &s)
		}
		text, body = text[s.line:], body[s.line:]
	}
	return nil
}

// SplitArray gives the events of a JSON array, each named after its type.
func SplitArray(body string) []Event {
	var events []Event
	if array := gjson.Parse(body); array.IsArray() {
		for _, element := range array.Array() {
			events = append(events, Event{Name: element.Get("type").Str, Data: element.Raw})
		}
	}
	return events
}

// Receive gives the events of an SSE body that the API's official SDKs hand to
// their caller. Dropped describes the first part of the reply that they lose, if any.
func Receive(api API, body string) (events []Event, dropped string, err error) {
	d := api.Describe()
	if d.CallsModel && d.newGrammar == nil { // nothing is known of what its SDKs drop
		events, err = Split(body)
		return events, "", err
	}
	byName := d.sdkEvents != nil
	ended := false
	err = eachEvent(body, func(event Event, s *scanner) {
		why := ""
		switch {
		case s.bare.to > 0:
			why = "JSON that has no data: before it"
		case ended:
			why = "what comes after " + Done
		case !s.closed:
			why = "an event that no blank line closes"
		case byName && event.Name == "":
			why = "an event that has no event: line to name it"
		case byName && !slices.Contains(d.sdkEvents, event.Name):
			why = fmt.Sprintf("an event that is named %q", excerpt(event.Name))
		}
		if why != "" {
			if carriesReply(d, event) {
				dropped = cmp.Or(dropped, "the official SDKs drop "+why)
			}
			return
		}
		// OpenAI's SDKs go by the data alone, so a name neither gives it a type nor excuses it from being JSON.
		if !byName && event.Name != errorKind {
			event.Name = ""
		}
		events, ended = append(events, event), !byName && strings.TrimSpace(event.Data) == Done
	})
	return events, dropped, err
}

// carriesReply is false of pings, [DONE] and the like, which no client misses.
func carriesReply(d *Descriptor, event Event) bool {
	kind, data, err := decode(event)
	return (err != nil || data.Exists()) && (d.sdkEvents == nil || slices.Contains(d.sdkEvents, kind))
}
