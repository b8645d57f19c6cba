package guard

import (
	"bytes"
	"slices"

	"github.com/tidwall/gjson"
)

// splitKey takes the provider's key out of the deltas that a client joins. It holds
// no event back: the first few characters of a key, which ordinary text has too,
// may pass, and the rest is taken out as it comes.
type splitKey struct {
	key   []byte
	begun []keyStart
}

// keyStart says that the deltas of a channel end in the first bytes of the key. A channel
// is one field of one block or call, since parallel calls take turns.
type keyStart struct {
	channel string
	length  int
}

// mostShown is the most of a key that is let through: for a real one, no more than a prefix such as sk-ant-api03-.
func (s *splitKey) mostShown() int { return min(max(len(s.key)/3, 4), 13) }

func isDelta(field []byte) bool {
	switch string(field) {
	case "text", "delta", "content", "partial_json", "arguments", "thinking", "signature", "reasoning", "reasoning_content",
		"refusal", "transcript", "token":
		return true
	}
	return false
}

// scrub takes whole events, and gives the same bytes unless they hold part of the key.
func (s *splitKey) scrub(events []byte) []byte {
	var clean, field []byte
	copied, lineStart := 0, 0
	for line := range bytes.Lines(events) {
		indexes := ""
		channel := func() string {
			if indexes == "" {
				indexes = indexesIn(line)
			}
			return string(field) + indexes
		}
		for from, to := nextString(line, 0); to > 0; from, to = nextString(line, to) {
			if after := bytes.TrimLeft(line[to:], " "); len(after) > 0 && after[0] == ':' {
				field = line[from+1 : to-1]
			} else if isDelta(field) {
				if delta, changed := s.take(unquoted(line[from:to]), channel); changed {
					clean = gjson.AppendJSONString(append(clean, events[copied:lineStart+from]...), delta)
					copied = lineStart + to
				}
			}
		}
		lineStart += len(line)
	}
	if clean == nil {
		return events
	}
	return append(clean, events[copied:]...)
}

// take follows the key through one more delta, and gives that without the key if it has some.
func (s *splitKey) take(delta []byte, channelOf func() string) (clean string, changed bool) {
	tail := s.startAtEnd(delta)
	if len(delta) == 0 || tail == 0 && len(s.begun) == 0 {
		return "", false
	}
	channel := channelOf()
	var going []keyStart
	head, announced := 0, false
	for _, start := range s.begun {
		rest := s.key[start.length:]
		length := min(len(rest), len(delta))
		continues := bytes.Equal(rest[:length], delta[:length])
		if continues && start.length+length > s.mostShown() && length > head {
			head, announced = length, start.length > s.mostShown()
		}
		if continues && length < len(rest) {
			going = append(going, keyStart{channel, start.length + length})
		}
		// Another channel's start stays, unless this was the end of its key.
		if start.channel != channel && (!continues || length < len(rest)) {
			going = append(going, start)
		}
	}
	if tail > 0 {
		going = append(going, keyStart{channel, tail})
	}
	// Blocks that have ended leave their starts behind, so the oldest are dropped.
	const mostStarts = 256
	s.begun = slices.Compact(going[max(0, len(going)-mostStarts):])
	if head == 0 && tail <= s.mostShown() {
		return "", false
	}
	if head > 0 && !announced {
		clean = redacted
	}
	if tail > s.mostShown() {
		return clean + string(delta[head:max(head, len(delta)-tail)]) + redacted, true
	}
	return clean + string(delta[head:]), true
}

// startAtEnd gives the length of the longest start of the key in which text ends.
func (s *splitKey) startAtEnd(text []byte) int {
	for end := text[max(0, len(text)-len(s.key)+1):]; ; end = end[1:] {
		at := bytes.IndexByte(end, s.key[0])
		if at < 0 {
			return 0
		}
		if end = end[at:]; bytes.HasPrefix(s.key, end) {
			return len(end)
		}
	}
}

// nextString finds a JSON string with its quotes, or gives zeros.
func nextString(line []byte, start int) (from, to int) {
	step := bytes.IndexByte(line[start:], '"')
	if step < 0 {
		return 0, 0
	}
	from = start + step
	for at := from + 1; ; at++ {
		if step = bytes.IndexByte(line[at:], '"'); step < 0 {
			return 0, 0
		}
		at += step
		backslashes := 0
		for line[at-1-backslashes] == '\\' {
			backslashes++
		}
		if backslashes%2 == 0 {
			return from, at + 1
		}
	}
}

func unquoted(literal []byte) []byte {
	if bytes.IndexByte(literal, '\\') < 0 {
		return literal[1 : len(literal)-1]
	}
	return []byte(gjson.ParseBytes(literal).Str)
}

// indexesIn lists the values of an event's index, output_index and so on.
func indexesIn(event []byte) string {
	indexes := []byte{':'}
	for {
		var found bool
		if _, event, found = bytes.Cut(event, []byte(`index":`)); !found {
			return string(indexes)
		}
		indexes = append(append(indexes, event[:len(event)-len(bytes.TrimLeft(event, " 0123456789"))]...), ',')
	}
}
