package wire

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Receive gives the events of an SSE body that the API's official SDKs hand to
// their caller. Dropped describes the first part of the reply that they lose, if any.
func Receive(api API, body string) (events []Event, dropped string, err error) {
	d := api.Describe()
	if d.CallsModel && d.newGrammar == nil { // nothing is known of what its SDKs drop
		events, err = Split(body)
		return events, "", err
	}
	byName := d.sdkEvents != nil
	ended := false
	err = eachEvent(body, func(event Event, s *scanner) {
		why := ""
		switch {
		case s.bare.to > 0:
			why = "JSON that has no data: before it"
		case ended:
			why = "what comes after " + Done
		case !s.closed:
			why = "an event that no blank line closes"
		case byName && event.Name == "":
			why = "an event that has no event: line to name it"
		case byName && !slices.Contains(d.sdkEvents, event.Name):
			why = fmt.Sprintf("an event that is named %q", excerpt(event.Name))
		}
		if why != "" {
			if carriesReply(d, event) {
				dropped = cmp.Or(dropped, "the official SDKs drop "+why)
			}
			return
		}
		// OpenAI's SDKs go by the data alone, so a name neither gives it a type nor excuses it from being JSON.
		if !byName && event.Name != errorKind {
			event.Name = ""
		}
		events, ended = append(events, event), !byName && strings.TrimSpace(event.Data) == Done
	})
	return events, dropped, err
}

// carriesReply is false of pings, [DONE] and the like, which no client misses.
func carriesReply(d *Descriptor, event Event) bool {
	kind, data, err := decode(event)
	return (err != nil || data.Exists()) && (d.sdkEvents == nil || slices.Contains(d.sdkEvents, kind))
}
