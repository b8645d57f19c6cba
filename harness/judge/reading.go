package judge

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// reading is a transcript whose bodies are each parsed once, when first needed.
type reading struct {
	*evidence.Transcript
	// played is the last attempt at each turn that the provider answered: one,
	// unless the gateway went on with a paused turn itself.
	played []evidence.Call
	// got is the client's reply, and sent the provider's.
	got, sent func() *body
	// changes is how the two differ.
	changes func() changes
	// knownServed spares reading a reply again that an earlier judgement found whole.
	knownServed bool
}

// body is a reply's body, parsed.
type body struct {
	events []wire.Event
	wire.Folded
	// problem says why the body is not a reply of its API.
	problem string
	// dropped says what of a stream an official SDK loses.
	dropped string
	reply   func() markers.Reply
}

func read(t *evidence.Transcript) *reading {
	r := &reading{Transcript: t}
	for _, call := range t.Upstream {
		if call.Outcome != evidence.Played {
			continue
		}
		if last := len(r.played) - 1; last >= 0 && r.played[last].Step == call.Step {
			r.played = r.played[:last]
		}
		r.played = append(r.played, call)
	}
	r.got, r.sent = sync.OnceValue(r.readReply), sync.OnceValue(r.readPlayed)
	r.changes = sync.OnceValue(r.readChanges)
	return r
}

// Shown gives what the client's reply shows.
func Shown(t *evidence.Transcript) markers.Reply { return read(t).got().reply() }

// Sent gives what the provider's reply showed, or nothing if it gave none.
func Sent(t *evidence.Transcript) markers.Reply { return read(t).sent().reply() }

// Folded gives the client's reply as one JSON text.
func Folded(t *evidence.Transcript) wire.Folded { return read(t).got().Folded }

// readReply reads what reaches a client that uses the API's official SDK.
// Framing that the provider itself got wrong is not laid at the gateway.
func (r *reading) readReply() *body {
	lost := ""
	b := readBody(r.API, r.Streamed, r.Reply.Body, func(stream string) ([]wire.Event, error) {
		events, dropped, err := wire.Receive(r.API, stream)
		fromProvider := func(call evidence.Call) bool {
			_, droppedThere, _ := wire.Receive(call.API, call.Reply.Body)
			return call.Streamed && call.API == r.API && droppedThere == dropped
		}
		if dropped != "" && slices.ContainsFunc(r.played, fromProvider) {
			return wire.Split(stream)
		}
		lost = dropped
		return events, err
	})
	b.dropped = lost
	return b
}

func (r *reading) readPlayed() *body {
	if len(r.played) == 0 {
		return readCall(evidence.Call{API: r.API})
	}
	whole := readCall(r.played[0])
	for _, call := range r.played[1:] {
		next := readCall(call)
		joined := whole.reply().Then(next.reply())
		next.JSON, next.reply = "["+whole.JSON+","+next.JSON+"]", func() markers.Reply { return joined }
		whole = next
	}
	return whole
}

func readCall(call evidence.Call) *body {
	if text := strings.TrimSpace(call.Reply.Body); call.Streamed && strings.HasPrefix(text, "[") {
		return readBody(call.API, true, wire.Join(wire.SplitArray(text)), wire.Split)
	}
	return readBody(call.API, call.Streamed, call.Reply.Body, wire.Split)
}

func readBody(api wire.API, streamed bool, text string, split func(string) ([]wire.Event, error)) *body {
	b := &body{}
	b.reply = sync.OnceValue(func() markers.Reply { return markers.Read(api, b.JSON) })
	trimmed := strings.TrimSpace(text)
	switch {
	case !api.Describe().CallsModel:
		b.JSON, b.Complete = text, true
	case streamed && !strings.HasPrefix(trimmed, "{"):
		b.readStream(api, text, split)
	case wire.TooDeep(trimmed):
		b.problem = fmt.Sprintf("the reply is nested deeper than the limit of %d", wire.MaxNesting)
	case !strings.HasPrefix(trimmed, "{") || !gjson.Valid(trimmed):
		b.problem = "the reply is not a JSON object: " + excerpt(trimmed)
	case gjson.Get(trimmed, "error").Type != gjson.Null:
		b.JSON, b.Error = trimmed, trimmed
	case streamed:
		b.problem = "a stream was asked for, and the reply is one JSON object"
	default:
		b.JSON, b.Complete = trimmed, true
	}
	return b
}

func (b *body) readStream(api wire.API, text string, split func(string) ([]wire.Event, error)) {
	var err error
	if b.events, err = split(text); err == nil {
		b.Folded, err = wire.Fold(api, b.events)
	}
	switch trimmed := strings.TrimSpace(text); {
	case trimmed == "":
		b.problem = "the stream is empty"
	case len(b.events) == 0:
		b.problem = "the reply is not an event stream: " + excerpt(trimmed)
	case err != nil:
		b.problem = "the stream cannot be read: " + err.Error()
	}
}

// answered reports whether the gateway said that it would serve the request.
func (r *reading) answered() bool { return r.Reply.Status == http.StatusOK }

// failedVisibly reports whether the client got an error status or an error event.
func (r *reading) failedVisibly() bool {
	return r.Reply.Status >= http.StatusBadRequest || r.answered() && r.got().Error != ""
}

// translated reports whether the provider was called on another API than the client's.
func (r *reading) translated() bool { return r.played[0].API != r.API }

// forwarded is the request that the provider answered first.
func (r *reading) forwarded() string { return r.played[0].Request.Body }

func (r *reading) called(outcomes ...evidence.Outcome) bool {
	return slices.ContainsFunc(r.Upstream, func(call evidence.Call) bool { return slices.Contains(outcomes, call.Outcome) })
}

// statusLine is the reply's status with what its body says.
func (r *reading) statusLine() string {
	if r.answered() && r.got().Error != "" {
		return "200, with an error inside the reply"
	}
	if r.answered() {
		return "200"
	}
	if message := wire.ErrorMessage(r.Reply.Body); message != "" {
		return fmt.Sprintf("%d %s", r.Reply.Status, excerpt(message))
	}
	return fmt.Sprintf("%d with the body %s", r.Reply.Status, excerpt(r.Reply.Body))
}
