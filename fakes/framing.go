package fakes

import (
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Google puts each of these on a line of its own, and gateways count on that.
const (
	arraySeparator = "\n,\r\n"
	arrayEnd       = "\n]"
)

// frames lays out each event as the bytes of a stream. An array's closing
// bracket is left to the caller, who knows whether the stream ends.
func frames(f form, events []wire.Event, framing scenarios.Framing) []string {
	laidOut := make([]string, len(events))
	for i, event := range events {
		switch {
		case f == sseForm:
			laidOut[i] = sseFrame(event, framing, i == 0)
		case i == 0:
			laidOut[i] = "[" + event.Data
		default:
			laidOut[i] = arraySeparator + event.Data
		}
	}
	return laidOut
}

func sseFrame(event wire.Event, framing scenarios.Framing, first bool) string {
	if framing == scenarios.MultiLine && gjson.Valid(event.Data) {
		event.Data = strings.TrimSpace(string(pretty.Pretty([]byte(event.Data))))
	}
	frame := string(wire.AppendEvent(nil, event.Name, []byte(event.Data)))
	switch {
	case framing == scenarios.CRLF:
		return strings.ReplaceAll(frame, "\n", "\r\n")
	case framing == scenarios.NoSpace:
		return strings.NewReplacer("\nevent: ", "\nevent:", "\ndata: ", "\ndata:").Replace("\n" + frame)[1:]
	case framing == scenarios.Comments:
		return ": between events\n\n: inside an event\n" + frame
	case framing == scenarios.BOM && first:
		return "\ufeff" + frame
	}
	return frame
}

// ping is what a provider sends while it has nothing to say.
func ping(api wire.API, f form) string {
	if f != sseForm {
		return "\n"
	}
	return api.Describe().Ping
}
