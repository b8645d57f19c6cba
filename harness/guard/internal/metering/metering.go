// Package metering reads, from a provider's reply, what it used and how it ended.
//
// A meter sees every event of a relayed stream, so it parses only those that
// can change the bill.
package metering

import (
	"bytes"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Usage is what a reply used. No token is counted in two of Input, Output,
// CacheRead and CacheWrite.
type Usage struct {
	Input, Output, CacheRead, CacheWrite int64
	// HourWrite is the part of CacheWrite that is kept for an hour.
	HourWrite int64
	// Reasoning is the part of Output that was spent on thought.
	Reasoning int64
	// Searches counts the searches that are billable.
	Searches int64
	// SearchCalls counts the searches that the model began, failed and repeated ones too.
	SearchCalls int64
	// Fetches counts the pages that were fetched or read.
	Fetches int64
}

// State is how far a reply has come.
type State int

// The states of a reply.
const (
	Open State = iota
	Complete
	// Failed means that the provider reported an error inside the reply.
	Failed
)

// Reading is what a meter has seen so far.
type Reading struct {
	ReplyID string
	Usage   Usage
	State   State
	// Output is set once the model has produced anything.
	Output bool
	// Error is the provider's message, where the state is Failed and it gave one.
	Error string
	// Reported is set once the provider has given a count of tokens, even of none.
	Reported bool
}

// Evidence says what proves a billable search.
type Evidence int

const (
	// Counter trusts the provider's own count, and reads markers only where there is none.
	Counter Evidence = iota
	// Markers bills each call that the reply confirms, whatever is counted.
	Markers
)

// Habits are the ways in which providers differ on one API.
type Habits struct {
	Evidence Evidence
	// ReasoningApart is set where Chat's completion_tokens leaves out the reasoning tokens.
	ReasoningApart bool
}

// Meter follows one reply.
type Meter struct {
	Reading
	format format
	// size is a guess at the output tokens: one for each event, or for sixteen bytes of a plain reply, which is mostly not text.
	size int64
}

// format is what a meter knows of one API.
type format interface {
	event(r *Reading, name, data []byte)
	reply(r *Reading, reply gjson.Result)
}

// New gives a meter for a reply of a model API.
func New(api wire.API, habits Habits) *Meter {
	switch api {
	case wire.Messages:
		return &Meter{format: &messages{evidence: habits.Evidence}}
	case wire.Responses:
		return &Meter{format: &responses{evidence: habits.Evidence}}
	case wire.Gemini:
		return &Meter{format: &gemini{}}
	default:
		return &Meter{format: &chat{reasoningApart: habits.ReasoningApart}}
	}
}

// Event reads one event of a stream. Events after the final one change nothing.
func (m *Meter) Event(name, data []byte) {
	if m.State == Open && len(data) > 0 {
		m.size++
		m.format.event(&m.Reading, name, data)
	}
}

// End says that the stream has stopped, and whether it was closed in good order.
// That is how Gemini's ends, and a Chat stream that has no [DONE].
func (m *Meter) End(closed bool) {
	if m.State != Open {
		return
	}
	switch stream := m.format.(type) {
	case *gemini:
		stream.catchUp(&m.Reading)
		if stream.finished && closed {
			m.State = Complete
		}
	case *chat:
		if stream.finished && closed {
			stream.end(&m.Reading)
		}
	}
}

// Reply reads a whole reply that was not streamed.
func (m *Meter) Reply(body string) {
	reply := gjson.Parse(body)
	m.size = int64(len(body) / 16)
	m.format.reply(&m.Reading, reply)
	m.failOn(reply.Get("error"))
	if m.State == Open {
		m.State = Complete
	}
}

// Billable gives the usage, with an estimate of the tokens where a complete reply reported none.
func (m *Meter) Billable(estimatedInput int64) Usage {
	usage := m.Usage
	if m.State == Complete && m.Output && !m.Reported {
		usage.Input, usage.Output = estimatedInput, m.size
	}
	return usage
}

// failOn marks the reply as failed if the value is an error, be it an object or a message.
func (r *Reading) failOn(failure gjson.Result) {
	switch {
	case failure.IsObject():
		r.State, r.Error = Failed, failure.Get("message").Str
	case failure.Str != "":
		r.State, r.Error = Failed, failure.Str
	}
}

// kindOf gives an event's type, without parsing it where the stream names its events.
func kindOf(name, data []byte) []byte {
	if len(name) > 0 && string(name) != "message" {
		return name
	}
	return []byte(gjson.GetBytes(data, "type").Str)
}

// mentions is a quick test that an event may have a key.
func mentions(data []byte, key string) bool { return bytes.Contains(data, []byte(key)) }

// maxCount is far above any real count, and low enough that no sum of counts overflows.
const maxCount = 1 << 50

// count reads a count. A negative one would pay the client, so it is 0.
func count(value gjson.Result) int64 { return int64(min(max(value.Float(), 0), maxCount)) }

// set is a set of ids or queries, ready to use at its zero value.
type set map[string]bool

// add reports whether the member is new.
func (s *set) add(member string) bool {
	if (*s)[member] {
		return false
	}
	if *s == nil {
		*s = set{}
	}
	(*s)[member] = true
	return true
}
