package fakes

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"maps"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"
	"unsafe"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Pause is a fake that is keeping a gateway waiting.
type Pause struct {
	// Gone is closed when the gateway drops the call.
	Gone <-chan struct{}
	// Streamed is whether the gateway asked for a stream.
	Streamed bool
	// LastText is the answer's text in the last event that went out.
	LastText string
	// Ping sends one keep-alive.
	Ping func()
}

var contentTypes = [...][]string{
	plainForm: {"application/json"}, sseForm: {"text/event-stream; charset=utf-8"},
	arrayForm: {"application/json"}, markdownForm: {"text/markdown; charset=utf-8"},
}

func (r reply) send(w http.ResponseWriter, in *http.Request) {
	header := w.Header()
	maps.Copy(header, r.header)
	header["Content-Type"] = contentTypes[r.form]
	out := sender{Writer: w, ctx: in.Context(), control: http.NewResponseController(w), framing: r.delivery.Framing}
	// A provider compresses only for a caller that can take it.
	if r.delivery.Framing == scenarios.Gzip && strings.Contains(in.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		out.zipper, _ = gzip.NewWriterLevel(w, gzip.BestSpeed)
		out.Writer = out.zipper
	}
	rest := r.pieces
	if r.pause != nil && r.delivery.Fault == "" && r.delivery.At != "" {
		if rest = r.pieces[r.pauseAfter:]; r.pauseAfter > 0 {
			w.WriteHeader(r.status)
			out.write(r.pieces[:r.pauseAfter], nil)
			out.flush()
		}
		r.pause(Pause{in.Context().Done(), r.streamed(), r.lastText, func() { out.writeNow([]byte(ping(r.api, r.form))) }})
	}
	if len(rest) == len(r.pieces) && !out.flushed {
		w.WriteHeader(r.status)
	}
	out.pace = r.delivery.Pace
	out.write(rest, r.chunks)
	if r.cut {
		out.flush()
		panic(http.ErrAbortHandler)
	}
	if out.zipper != nil {
		_ = out.zipper.Close()
	}
}

// sender turns a body into writes. A write fails only when the gateway has
// gone, and then there is nobody to tell.
type sender struct {
	io.Writer
	ctx     context.Context
	control *http.ResponseController
	zipper  *gzip.Writer
	framing scenarios.Framing
	pace    float64
	flushed bool
}

func (s *sender) flush() {
	if s.zipper != nil {
		_ = s.zipper.Flush()
	}
	s.flushed = true
	_ = s.control.Flush()
}

func (s *sender) writeNow(data []byte) {
	_, _ = s.Write(data)
	s.flush()
}

func (s *sender) wait(duration time.Duration) {
	select {
	case <-time.After(duration):
	case <-s.ctx.Done():
	}
}

// largePiece is the size from which a piece is worth a write of its own.
const largePiece = 16 << 10

func (s *sender) write(pieces []string, chunks []cassettes.Chunk) {
	buffer := borrowBuffer()
	defer returnBuffer(buffer)
	recut := s.framing == scenarios.OneByte || s.framing == scenarios.SplitCharacter || len(chunks) > 0
	for _, piece := range pieces {
		// A Writer never changes what it is given, so it needs no copy.
		data := unsafe.Slice(unsafe.StringData(piece), len(piece))
		switch {
		case s.framing == scenarios.PerEvent:
			s.writeNow(data)
		case recut || len(piece) < largePiece:
			buffer.Write(data)
		default:
			_, _ = buffer.WriteTo(s)
			_, _ = s.Write(data)
		}
	}
	switch s.framing {
	case scenarios.OneByte:
		for buffer.Len() > 0 && s.ctx.Err() == nil {
			s.writeNow(buffer.Next(1))
		}
	case scenarios.SplitCharacter:
		s.splitCharacters(buffer)
	}
	for _, chunk := range chunks {
		s.wait(time.Duration(float64(chunk.After) * s.pace))
		s.writeNow(buffer.Next(chunk.Bytes))
	}
	_, _ = s.Write(buffer.Bytes())
}

// splitCharacters ends a write inside a character of each event that has one.
// The wait only makes it likely that the two halves are read apart.
func (s *sender) splitCharacters(buffer *bytes.Buffer) {
	for skip := 0; skip >= 0; skip = bytes.IndexByte(buffer.Bytes(), '\n') {
		wide := bytes.IndexFunc(buffer.Bytes()[skip:], func(r rune) bool { return r >= utf8.RuneSelf })
		if wide < 0 {
			return
		}
		s.writeNow(buffer.Next(skip + wide + 1))
		s.wait(time.Millisecond)
	}
}
