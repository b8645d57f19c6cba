package scenarios

import (
	"strings"
)

// Delivery is how a fake sends a cassette's reply. The zero value sends it whole and at once.
type Delivery struct {
	Status  int     `yaml:"status,omitempty" jsonschema:"description=Answer with this error status instead."`
	EchoKey bool    `yaml:"echo_key,omitempty" jsonschema:"description=Quote the caller's API key in the error."`
	Framing Framing `yaml:"framing,omitempty"`
	Fault   Fault   `yaml:"fault,omitempty"`
	At      Point   `yaml:"at,omitempty" jsonschema:"description=Where the fault happens or where the fake pauses for the case's driver."`
	Grow    *Grow   `yaml:"grow,omitempty" jsonschema:"description=Repeat a text of the cassette to make the reply large."`
	SameID  bool    `yaml:"same_id,omitempty" jsonschema:"description=Give every reply of the case one id."`
	Pace    float64 `yaml:"pace,omitempty" jsonschema:"description=Multiply the recorded waits between chunks by this; 0 sends all at once."`
}

// Fails reports whether the provider fails, which may trip a gateway's circuit breaker.
func (d Delivery) Fails() bool { return d.Status != 0 || d.Fault != "" }

// String describes the delivery for a transcript; it is empty for the zero value.
func (d Delivery) String() string {
	var parts phrases
	parts.add(d.Status != 0, "status %d", d.Status)
	parts.add(d.EchoKey, "key echoed")
	parts.add(d.Framing != "", "framing %s", d.Framing)
	parts.add(d.Fault != "", "%s at %s", d.Fault, d.At)
	parts.add(d.Fault == "" && d.At != "", "pause at %s", d.At)
	parts.add(d.Grow != nil, "grown")
	parts.add(d.SameID, "same id")
	parts.add(d.Pace != 0, "pace %g", d.Pace)
	return strings.Join(parts, ", ")
}

// Grow repeats a text of a reply.
type Grow struct {
	Text  string `yaml:"text"`
	Times int    `yaml:"times"`
}

// Framing is a way to send the same events in other bytes or other writes.
type Framing string

// The framings.
const (
	CRLF           Framing = "crlf"
	NoSpace        Framing = "no-space"
	Comments       Framing = "comments"
	MultiLine      Framing = "multi-line"
	BOM            Framing = "bom"
	LongLine       Framing = "long-line"
	OneByte        Framing = "one-byte"
	SplitCharacter Framing = "split-character"
	PerEvent       Framing = "per-event"
	Gzip           Framing = "gzip"
)

// Choices implements yamlfile.Choice.
func (Framing) Choices() []string {
	return names(CRLF, NoSpace, Comments, MultiLine, BOM, LongLine, OneByte, SplitCharacter, PerEvent, Gzip)
}

// Fault is a way for a provider to fail in mid-reply.
type Fault string

// The faults.
const (
	// Cut drops the connection.
	Cut Fault = "cut"
	// EarlyEnd ends the body cleanly, with no final event.
	EarlyEnd Fault = "early-end"
	// StreamError sends the API's error event.
	StreamError Fault = "error"
	// Garbage sends a web page in place of the rest, as a proxy before the provider may.
	Garbage Fault = "garbage"
)

// Choices implements yamlfile.Choice.
func (Fault) Choices() []string { return names(Cut, EarlyEnd, StreamError, Garbage) }

// Point is a place in a reply.
type Point string

// The places in a reply, in order.
const (
	// AtStart is before the first byte.
	AtStart Point = "start"
	// AtOpening is after the first event.
	AtOpening Point = "opening"
	// AtSearch is after the first event that shows a search, or else AtText.
	AtSearch Point = "search"
	// AtText is after the first text of the answer.
	AtText Point = "text"
	// AtResult is after the first text that follows a search, or else AtText.
	AtResult Point = "result"
	// AtArguments is inside the arguments of the first function call, or else AtText.
	AtArguments Point = "arguments"
	// AtLast is before the event that gives the stop reason.
	AtLast Point = "last"
	// AtEnd is after the final event, with the connection still open.
	AtEnd Point = "end"
)

// Choices implements yamlfile.Choice.
func (Point) Choices() []string {
	return names(AtStart, AtOpening, AtSearch, AtText, AtResult, AtArguments, AtLast, AtEnd)
}
