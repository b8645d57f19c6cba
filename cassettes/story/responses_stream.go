package story

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

const annotationAdded = "response.output_text.annotation.added"

var responsesDeltas = deltas{texts: []string{"delta"}, owner: "output_index", startsCall: `"type":"function_call"`}

func (r rendering) responsesStream(events []wire.Event) []wire.Event {
	events = slices.DeleteFunc(events, func(e wire.Event) bool {
		return r.Layout.WholeCalls && e.Name == "response.function_call_arguments.delta" ||
			r.Layout.SkipsProgress && strings.HasPrefix(e.Name, "response.web_search_call.")
	})
	if r.SourcesAt == Growing {
		annotateAsTextComes(events)
	}
	// Until its end, a response has the tier that was asked for.
	for i := 0; i < 2 && r.Usage.Tier != ""; i++ {
		set(&events[i], "response.service_tier", "auto")
	}
	var sent []wire.Event
	send := func(event wire.Event) {
		set(&event, "sequence_number", len(sent))
		sent = append(sent, event)
	}
	for i, event := range events {
		endsCitedText := event.Name == "response.output_text.done" && events[i-1].Name == annotationAdded
		if !r.dialect.SkipsCitedTextDone || !endsCitedText {
			send(event)
		}
		if r.dialect.RepeatsInProgress && event.Name == "response.in_progress" {
			send(event)
		}
	}
	if r.dialect.SendsDone {
		return append(sent, wire.Event{Data: wire.Done})
	}
	return sent
}

// annotateAsTextComes moves each annotation up to the delta in which its text ends.
func annotateAsTextComes(events []wire.Event) {
	for i, event := range events {
		if event.Name != annotationAdded {
			continue
		}
		end := int(gjson.Get(event.Data, "annotation.end_index").Int())
		for at := i; at > 0 && events[at-1].Name == "response.output_text.delta" && charactersSent(events[:at-1]) >= end; at-- {
			events[at], events[at-1] = events[at-1], event
		}
	}
}

// charactersSent counts those that the events have given of the last part that they begin.
func charactersSent(events []wire.Event) (count int) {
	for _, event := range slices.Backward(events) {
		if event.Name == "response.content_part.added" {
			break
		}
		count += utf8.RuneCountInString(gjson.Get(event.Data, "delta").Str)
	}
	return count
}
