package judge

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// exchange is a transcript being judged. Each body is read once, when first needed.
type exchange struct {
	*evidence.Transcript
	Judgement
	// played is the last attempt at each turn that the provider answered: one,
	// unless the gateway went on with a paused turn itself.
	played []evidence.Call
	// got is the client's reply, and sent the provider's.
	got  func() *body
	sent func() *body
	// dropped says what of the stream an official SDK loses, once got has read it.
	dropped string
	// own is set where the expectations are a user's, each of which must be checked.
	own bool
}

// body is a reply's body, read.
type body struct {
	events []wire.Event
	wire.Folded
	// problem says why the body is not a reply of its API.
	problem string
	reply   func() markers.Reply
}

func newExchange(t *evidence.Transcript) *exchange {
	x := &exchange{Transcript: t}
	for _, call := range t.Upstream {
		if call.Outcome != evidence.Played {
			continue
		}
		if last := len(x.played) - 1; last >= 0 && x.played[last].Step == call.Step {
			x.played = x.played[:last]
		}
		x.played = append(x.played, call)
	}
	x.got = sync.OnceValue(func() *body { return readBody(t.API, t.Streamed, t.Reply.Body, x.received) })
	x.sent = sync.OnceValue(func() *body {
		if len(x.played) == 0 {
			return readCall(evidence.Call{API: x.API})
		}
		whole := readCall(x.played[0])
		for _, call := range x.played[1:] {
			joined := whole.reply().Then(readCall(call).reply())
			whole = &body{reply: func() markers.Reply { return joined }}
		}
		return whole
	})
	return x
}

// Shown gives what the client's reply shows.
func Shown(t *evidence.Transcript) markers.Reply { return newExchange(t).got().reply() }

// Sent gives what the provider's reply showed, or nothing if it gave none.
func Sent(t *evidence.Transcript) markers.Reply {
	return newExchange(t).sent().reply()
}

// Folded gives the client's reply as one JSON text.
func Folded(t *evidence.Transcript) wire.Folded { return newExchange(t).got().Folded }

func readCall(call evidence.Call) *body {
	if text := strings.TrimSpace(call.Reply.Body); call.Streamed && strings.HasPrefix(text, "[") {
		return readBody(call.API, true, wire.Join(wire.SplitArray(text)), wire.Split)
	}
	return readBody(call.API, call.Streamed, call.Reply.Body, wire.Split)
}

// received gives the events that reach a client which uses the API's official
// SDK. Framing that the provider itself got wrong is not laid at the gateway.
func (x *exchange) received(stream string) (events []wire.Event, err error) {
	events, x.dropped, err = wire.Receive(x.API, stream)
	if x.dropped == "" {
		return events, err
	}
	for _, call := range x.played {
		if _, dropped, _ := wire.Receive(call.API, call.Reply.Body); call.Streamed && call.API == x.API && dropped == x.dropped {
			x.dropped = ""
			return wire.Split(stream)
		}
	}
	return events, err
}

func readBody(api wire.API, streamed bool, text string, split func(string) ([]wire.Event, error)) *body {
	b := &body{}
	b.reply = sync.OnceValue(func() markers.Reply { return markers.Read(api, b.JSON) })
	trimmed := strings.TrimSpace(text)
	var err error
	switch {
	case !api.Describe().CallsModel:
		b.JSON, b.Complete = text, true
	case streamed && !strings.HasPrefix(trimmed, "{"):
		if b.events, err = split(text); err == nil {
			b.Folded, err = wire.Fold(api, b.events)
		}
		switch {
		case trimmed == "":
			b.problem = "the stream is empty"
		case len(b.events) == 0:
			b.problem = "the reply is not an event stream: " + excerpt(trimmed)
		case err != nil:
			b.problem = "the stream cannot be read: " + err.Error()
		}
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

func (x *exchange) add(status evidence.Status, check evidence.Check, format string, args ...any) *evidence.Finding {
	x.Findings = append(x.Findings, evidence.Finding{Status: status, Check: check, Message: fmt.Sprintf(format, args...)})
	return &x.Findings[len(x.Findings)-1]
}

// cannotCheck is for an expectation that this exchange gives no way to check. The
// contract's own cases serve every kind of route, and each has other checks there.
func (x *exchange) cannotCheck(check evidence.Check, format string, args ...any) {
	if x.own {
		x.add(evidence.Unverified, check, format, args...)
		x.unchecked++
	}
}

func (x *exchange) fail(check evidence.Check, format string, args ...any) *evidence.Finding {
	return x.add(evidence.Failed, check, format, args...)
}

func (x *exchange) mismatch(check evidence.Check, message, expected, actual string) {
	finding := x.fail(check, "%s", message)
	finding.Expected, finding.Actual = expected, actual
}

// answered reports whether the gateway said that it would serve the request.
func (x *exchange) answered() bool { return x.Reply.Status == http.StatusOK }

// translated reports whether the provider was called on another API than the client's.
func (x *exchange) translated() bool { return x.played[0].API != x.API }

func (x *exchange) called(outcomes ...evidence.Outcome) bool {
	return slices.ContainsFunc(x.Upstream, func(call evidence.Call) bool { return slices.Contains(outcomes, call.Outcome) })
}

// statusLine is the reply's status with what its body says.
func (x *exchange) statusLine() string {
	if x.answered() && x.got().Error != "" {
		return "200, with an error inside the reply"
	}
	if x.answered() {
		return "200"
	}
	if message := wire.ErrorMessage(x.Reply.Body); message != "" {
		return fmt.Sprintf("%d %s", x.Reply.Status, excerpt(message))
	}
	return fmt.Sprintf("%d with the body %s", x.Reply.Status, excerpt(x.Reply.Body))
}

// excerpt quotes the start of a text, which may be of any size.
func excerpt(text string) string {
	const longest = 160
	if len(text) <= longest {
		return fmt.Sprintf("%q", text)
	}
	return fmt.Sprintf("%q… (%d bytes)", wholeWords(text, 0, longest), len(text))
}

// wholeWords is text[from:to] less any word that the cut went through. Half a
// key would slip past the redaction, which knows only whole ones.
func wholeWords(text string, from, to int) string {
	inWord := func(r rune) bool {
		return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-_.+/=", r))
	}
	part := text[from:min(to, len(text))]
	if from > 0 {
		part = strings.TrimLeftFunc(part, inWord)
	}
	if to < len(text) {
		part = strings.TrimRightFunc(part, inWord)
	}
	return strings.ToValidUTF8(part, "")
}
