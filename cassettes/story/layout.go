package story

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Layout is how a stream spreads a turn over its events. The zero value is the provider's usual
// way, and an API that has no such way as is asked for keeps to that.
type Layout struct {
	Pieces  Pieces
	UsageAt Placement
	// Overlaps sends the pieces of several function calls by turns.
	Overlaps bool
	// WholeCalls sends a function call's arguments in no delta: on Messages in the event
	// that starts it, on Responses in those that end it, and on Chat all calls in one chunk.
	WholeCalls bool
	// MovesEnding puts Chat's finish reason on the last delta, and Gemini's in a chunk with no text.
	MovesEnding bool
	// Idles adds events that carry nothing: pings on Messages, and a first chunk with no choice on Chat.
	Idles bool
	// ShowsSearches has Gemini's searches as parts too, as for a request that has functions beside the search.
	ShowsSearches bool
	// RawThoughts has a thought as the content of its item on Responses, and not as a summary.
	RawThoughts bool
	// SkipsProgress sends no event between the start and the end of a search on Responses.
	SkipsProgress bool
}

// Pieces says how text and arguments are cut into deltas.
type Pieces int

// The ways to cut.
const (
	FewPieces Pieces = iota
	OnePiece
	// TinyPieces begins with an empty delta, and then some of one character each.
	TinyPieces
	// OneEvent has the whole reply in one chunk, on Chat and Gemini's API.
	OneEvent
)

// Placement says which events of a stream carry something.
type Placement int

// The placements.
const (
	// Usual is the end for sources, and for usage wherever the API and the dialect have it.
	Usual Placement = iota
	AtStart
	AtStartAndEnd
	// AtEnd is the event that has the ending, and no other.
	AtEnd
	// Apart is an event of its own.
	Apart
	// Twice is two events at the end, which say the same.
	Twice
	// Growing is several events, of which the later say more.
	Growing
	// InChoice is inside the last choice, where Moonshot puts usage on Chat.
	InChoice
)

// deltas is where an API's events have their pieces of text.
type deltas struct {
	// texts are the paths at which an event may have a piece.
	texts []string
	// owner is the path of what tells one block, call or item from the next.
	owner string
	// startsCall is a text that only the first event of a function call holds.
	startsCall string
}

// piece gives an event's piece and its path, and a key that the other pieces of the same text share.
func (d deltas) piece(event wire.Event) (text, path, key string) {
	for _, path := range d.texts {
		if piece := gjson.Get(event.Data, path); piece.Type == gjson.String {
			return piece.Str, path, event.Name + path + gjson.Get(event.Data, d.owner).Raw
		}
	}
	return "", "", ""
}

func (d deltas) joined(events []wire.Event) (sent []wire.Event) {
	whole, lastKey := "", ""
	for _, event := range events {
		text, path, key := d.piece(event)
		if key != "" && key == lastKey {
			whole += text
			set(&sent[len(sent)-1], path, whole)
			continue
		}
		sent, whole, lastKey = append(sent, event), text, key
	}
	return sent
}

func (d deltas) splintered(events []wire.Event) (sent []wire.Event) {
	const singles = 8
	lastKey := ""
	for _, event := range events[:len(events)-1] {
		if text, path, key := d.piece(event); text != "" && key != lastKey {
			lastKey = key
			for _, piece := range append([]string{""}, strings.SplitN(text, "", singles)...) {
				set(&event, path, piece)
				sent = append(sent, event)
			}
		} else {
			sent = append(sent, event)
		}
	}
	return append(sent, events[len(events)-1])
}

// calls gives the events of each function call, and the place of the first. Calls follow each other.
func (d deltas) calls(events []wire.Event) (calls [][]wire.Event, from int) {
	owner := ""
	for i, event := range events {
		if d.startsCall != "" && strings.Contains(event.Data, d.startsCall) && gjson.Get(event.Data, d.owner).Raw != owner {
			if calls == nil {
				from = i
			}
			calls, owner = append(calls, nil), gjson.Get(event.Data, d.owner).Raw
		}
		if calls == nil {
			continue
		}
		if gjson.Get(event.Data, d.owner).Raw != owner || owner == "" {
			break
		}
		calls[len(calls)-1] = append(calls[len(calls)-1], event)
	}
	return slices.DeleteFunc(calls, func(call []wire.Event) bool { return call == nil }), from
}

// overlap reorders the events in place.
func (d deltas) overlap(events []wire.Event) {
	calls, next := d.calls(events)
	for round := range events {
		for _, call := range calls {
			if round < len(call) {
				events[next] = call[round]
				next++
			}
		}
	}
}

// recut lays out what is the same on every API.
func (l Layout) recut(d deltas, events []wire.Event) []wire.Event {
	if l.Pieces == OnePiece && d.startsCall != "" {
		events = d.joined(events)
	}
	if l.Pieces == TinyPieces {
		events = d.splintered(events)
	}
	if l.Overlaps {
		d.overlap(events)
	}
	return events
}
