package guard

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard/internal/metering"
	"github.com/guardcheck/guardcheck/harness/guard/internal/neutral"
)

var errMalformedEvent = errors.New("it has a malformed event")

// stream carries the provider's events to the client as they come.
type stream struct {
	*exchange
	// translator is nil on a relayed route.
	translator *neutral.Translator
	// hidesUsage is set where only the guard asked for Chat's usage chunk, whose empty choices break clients that do not expect it.
	hidesUsage bool
}

func (x *exchange) stream(ctx context.Context, body io.Reader) {
	buffer := takeBuffer()
	defer giveBack(buffer)
	x.client.pending = buffer[:0]
	x.client.beginStream()

	s := stream{exchange: x}
	s.hidesUsage = x.request.API == wire.Chat && !gjson.Get(x.request.Body, "stream_options.include_usage").Bool()
	if x.translation != nil {
		s.translator = neutral.NewTranslator(x.request.UpstreamAPI, x.request.API, x.translation, x.client.event)
	}
	err := s.copy(body)
	if !s.holdEnded {
		s.hungUp = errors.Is(ctx.Err(), context.Canceled)
		s.meter.End(errors.Is(err, io.EOF))
		s.finish(err)
	}
	_ = x.client.write() // it fails only when the client has gone
}

// copy runs until either side stops. It flushes only when it would otherwise
// wait, so a burst costs one write and no event is ever held back.
func (s stream) copy(body io.Reader) error {
	source := &watchedReader{Reader: body}
	frames := wire.NewReader(source)
	defer frames.Release()
	for size := 0; size <= wire.MaxReplyBytes; {
		if size > 0 && !source.ended && !frames.Buffered() {
			if err := s.flush(); err != nil {
				return err
			}
		}
		frame, err := frames.Next()
		if err == nil {
			err = s.take(frame)
		}
		if err != nil {
			return err
		}
		size += len(frame.Raw)
	}
	return fmt.Errorf("it is %w of %d MB", errTooLarge, wire.MaxReplyBytes>>20)
}

// flush sends a comment in place of what translates to nothing, such as pings and thoughts.
func (s stream) flush() error {
	if len(s.client.pending) == 0 && !s.holdEnded {
		s.client.pending = append(s.client.pending, ": keep-alive\n\n"...)
	}
	return s.client.flush()
}

// watchedReader knows when no further read can wait.
type watchedReader struct {
	io.Reader
	ended bool
}

func (r *watchedReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	r.ended = err != nil
	return n, err
}

func (s stream) take(frame wire.Frame) error {
	switch {
	case s.translator != nil:
		if len(frame.Data) == 0 || string(frame.Name) == "ping" || s.holdEnded {
			return nil
		}
		data := string(frame.Data)
		if !isEvent(data) {
			return errMalformedEvent
		}
		s.meter.Event(frame.Name, frame.Data)
		s.translator.Event(data)
	case isClosed(frame.Raw):
		// A client that has seen a running count must get the last one too.
		hidden := s.hidesUsage && !s.meter.Reported && isUsageChunk(frame.Data)
		s.meter.Event(frame.Name, frame.Data)
		if !hidden {
			s.client.pending = append(s.client.pending, bytes.TrimPrefix(frame.Raw, []byte("\ufeff"))...)
		}
	case isEvent(string(frame.Data)):
		// The stream ended after a whole event, but before the blank line that clients wait for.
		s.meter.Event(frame.Name, frame.Data)
		s.client.event(string(frame.Name), frame.Data)
	}
	if s.meter.State != metering.Open && !s.holdEnded {
		s.finish(nil)
	}
	return nil
}

// finish settles and then queues the ending, where the provider's own was not relayed.
func (s stream) finish(cause error) {
	s.settle()
	if s.meter.State != metering.Open && s.translator == nil && cause == nil {
		return // the provider's last event was relayed
	}
	switch {
	case s.meter.State == metering.Open:
		s.fail("the provider's stream ended before the reply did: " + cause.Error())
	case s.meter.State == metering.Failed:
		s.fail(s.providerError())
	case s.translator == nil:
		// Only Chat can be complete without its last event.
		s.client.event("", []byte(wire.Done))
	default:
		s.translator.Finish(s.meter.Usage)
	}
}

func (s stream) fail(message string) {
	event := wire.ErrorEvent(s.request.API, message)
	s.client.event(event.Name, []byte(event.Data))
}

func isUsageChunk(data []byte) bool {
	if !bytes.Contains(data, []byte(`_tokens"`)) {
		return false
	}
	chunk := gjson.ParseBytes(data)
	return chunk.Get("usage").IsObject() && !chunk.Get("choices.0").Exists() && !chunk.Get("web_search").Exists() && !chunk.Get("error").Exists()
}

func isEvent(data string) bool { return data == wire.Done || wire.IsObject(data) }

// isClosed reports whether a frame ends in a blank line.
func isClosed(raw []byte) bool {
	line := bytes.TrimSuffix(bytes.TrimSuffix(raw, []byte("\n")), []byte("\r"))
	return len(line) < len(raw) && (len(line) == 0 || line[len(line)-1] == '\n' || line[len(line)-1] == '\r')
}
