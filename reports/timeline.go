package reports

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// timeline is a reply's events in order, with its markers picked out.
type timeline struct {
	Tally   string   `json:"tally"`
	Moments []moment `json:"moments"`
}

// moment is a marker, or with no Label a stretch of events that carry none.
type moment struct {
	// At numbers the events from 1. It is empty for what lies in no one event.
	At     string `json:"at,omitempty"`
	Events string `json:"events,omitempty"`
	Tone   string `json:"tone,omitempty"`
	Label  string `json:"label,omitempty"`
	Text   string `json:"text,omitempty"`
}

const (
	markersShown = 60
	momentBytes  = 240
)

func marker(tone, label, text string) moment {
	return moment{Tone: tone, Label: label, Text: evidence.Printable(shorten(text, momentBytes))}
}

// timelineOf gives nil for a reply that is not a model's, such as a refusal.
func timelineOf(api wire.API, reply evidence.Reply) *timeline {
	if reply.Status != http.StatusOK || wire.TooDeep(reply.Body) {
		return nil
	}
	var events []wire.Event
	switch start := strings.TrimSpace(reply.Body); {
	case strings.HasPrefix(start, "["):
		events = wire.SplitArray(start)
	case !strings.HasPrefix(start, "{"):
		events, _ = wire.Split(reply.Body) // what came before a fault is still shown
	}
	folded, fault := wire.Folded{JSON: reply.Body, Complete: true}, error(nil)
	if len(events) > 0 {
		folded, fault = wire.Fold(api, events)
	} else if !isJSON(reply.Body) {
		return nil
	}
	shown := markers.Read(api, folded.JSON)
	t := &timeline{Tally: tallyOfMarkers(shown, len(events)), Moments: momentsOf(events, shown)}
	if shown.Text != "" {
		t.Moments = append(t.Moments, marker("", "text", shown.Text))
	}
	if shown.Usage != (markers.Usage{}) {
		t.Moments = append(t.Moments, marker("", "usage", fmt.Sprintf("%s in, %s out",
			plural(int(shown.Usage.Prompt()), "token"), thousands(int(shown.Usage.Output)))))
	}
	t.Moments = append(t.Moments, ending(reply, folded, fault, shown.Stop))
	return t
}

func ending(reply evidence.Reply, folded wire.Folded, fault error, stop string) moment {
	switch {
	case reply.OmittedBytes > 0:
		return marker("", "not kept", "the last "+plural(reply.OmittedBytes, "byte")+" of the reply")
	case folded.Error != "":
		return marker("fault", "error", cmp.Or(wire.ErrorMessage(folded.Error), folded.Error))
	case fault != nil:
		return marker("fault", "unreadable", fault.Error())
	case !folded.Complete:
		return marker("fault", "no final event", replyLine(reply))
	default:
		return marker("", "end", stop)
	}
}

func tallyOfMarkers(shown markers.Reply, events int) string {
	form := "not streamed"
	if events > 0 {
		form = plural(events, "event")
	}
	calls := len(shown.Of(markers.Search, markers.Fetch, markers.PageRead, markers.Function))
	return form + " · " + plural(calls, "tool call") + " · " + plural(len(shown.Citations), "citation")
}

// momentsOf puts each marker at the event in which it first shows.
func momentsOf(events []wire.Event, shown markers.Reply) []moment {
	marked, taken := map[int][]moment{}, map[string]int{}
	count := 0
	// A call and its result share an id, and citations share a source: each takes the next event that has it.
	put := func(m moment, sign string, context ...string) {
		if count++; count > markersShown {
			return
		}
		key := sign + strings.Join(context, "")
		has := func(e wire.Event) bool {
			return sign != "" && strings.Contains(e.Data, sign) && (len(context) == 0 ||
				slices.ContainsFunc(context, func(word string) bool { return strings.Contains(e.Data, word) }))
		}
		at := len(events)
		if next := slices.IndexFunc(events[taken[key]:], has); next >= 0 {
			at = taken[key] + next
		} else if taken[key] > 0 {
			at = taken[key] - 1
		}
		if at < len(events) {
			taken[key] = at + 1
		}
		marked[at] = append(marked[at], m)
	}
	for _, item := range shown.Items {
		put(itemMarker(item))
	}
	for _, citation := range shown.Citations {
		source := cmp.Or(citation.URL, citation.Title, citation.CitedText)
		put(marker("citation", "citation", source), source, "citation", "groundingSupports")
	}
	moments := interleave(events, marked)
	if count > markersShown {
		moments = append(moments, moment{Events: "and " + plural(count-markersShown, "more marker")})
	}
	return moments
}

// itemMarker describes an item, and gives a text by which its event is known.
func itemMarker(item markers.Item) (m moment, sign string) {
	var sources []string
	for _, source := range item.Sources {
		sources = append(sources, cmp.Or(source.Title, source.URL))
	}
	var about []string
	if asked := cmp.Or(strings.Join(item.Queries, "; "), strings.TrimSpace(item.Name+" "+item.Input)); asked != "" {
		about = append(about, asked)
	}
	if len(sources) > 0 {
		about = append(about, plural(len(sources), "source")+": "+someOf(sources, 3))
	}
	tone := "call"
	switch {
	case item.Error != "":
		tone, about = "fault", append(about, item.Error)
	case item.Kind == markers.SearchResult, item.Kind == markers.FetchResult:
		tone = "result"
	case item.Kind == markers.Other:
		tone, about = "", []string{item.Raw}
	}
	signs := append([]string{item.ID}, item.Queries...)
	if len(item.Sources) > 0 {
		signs = append(signs, item.Sources[0].URL)
	}
	return marker(tone, string(item.Kind), strings.Join(about, " → ")), cmp.Or(append(signs, item.Name)...)
}

// interleave lists the markers, with one line for the events between two of them.
func interleave(events []wire.Event, marked map[int][]moment) []moment {
	var moments []moment
	from := 0
	for at := range len(events) + 1 {
		if at < len(events) && len(marked[at]) == 0 {
			continue
		}
		if at > from {
			moments = append(moments, unmarked(events, from, at))
		}
		for i, m := range marked[at] {
			if at < len(events) && i == 0 {
				m.At = fmt.Sprint(at + 1)
			}
			moments = append(moments, m)
		}
		from = at + 1
	}
	return moments
}

// unmarked sums up the events that lie between two markers.
func unmarked(events []wire.Event, from, to int) moment {
	var all, names []string
	for _, event := range events[from:to] {
		if event.Data == wire.Done {
			event.Name = wire.Done
		}
		all = append(all, cmp.Or(event.Name, "chunk"))
	}
	for _, same := range groupBy(all, itself) {
		name := same[0]
		if len(same) > 1 {
			name += " ×" + thousands(len(same))
		}
		names = append(names, name)
	}
	at := fmt.Sprint(from + 1)
	if to > from+1 {
		at += fmt.Sprint("–", to)
	}
	return moment{At: at, Events: evidence.Printable(shorten(someOf(names, 8), 2*momentBytes))}
}
