package story

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

var messagesDeltas = deltas{
	texts: []string{"delta.text", "delta.partial_json", "delta.thinking"}, owner: "index", startsCall: `"type":"tool_use"`,
}

func (r rendering) messagesStream(events []wire.Event) []wire.Event {
	events = r.placeMessagesUsage(r.placeArguments(events))
	if r.dialect.PadsEvents {
		for i, event := range events {
			events[i].Data = strings.TrimSuffix(event.Data, "}") + strings.Repeat(" ", (i*5+3)%8) + "}"
		}
	}
	ping := wire.Event{Name: "ping", Data: `{"type": "ping"}`}
	if r.dialect.Pings {
		events = slices.Insert(events, 2, ping)
	}
	if r.Layout.Idles {
		for _, at := range []int{len(events) - 1, len(events) - 2, len(events) / 2, 1} {
			events = slices.Insert(events, at, ping)
		}
	}
	return events
}

// placeArguments leaves out the deltas of a function call's arguments that are not sent.
func (r rendering) placeArguments(events []wire.Event) (sent []wire.Event) {
	if !r.has(CallsFunction) {
		return events
	}
	// unsent has, by the index of a call's block, the text that its deltas are still to give.
	functions, unsent := r.functions(), map[int64]string{}
	for _, event := range events {
		index := gjson.Get(event.Data, "index").Int()
		if strings.Contains(event.Data, messagesDeltas.startsCall) {
			f := functions[len(unsent)]
			unsent[index] = f.arguments()
			if r.Layout.WholeCalls && !f.CutShort {
				setRaw(&event, "content_block.input", f.arguments())
			}
			// Anthropic sends only an empty delta for a call with no arguments.
			if r.Layout.WholeCalls && !f.CutShort || f.arguments() == "{}" {
				unsent[index] = ""
			}
		}
		if rest, isCall := unsent[index]; isCall && event.Name == "content_block_delta" {
			piece := gjson.Get(event.Data, "delta.partial_json").Str
			if piece != "" && rest == "" {
				continue
			}
			if len(piece) > len(rest) {
				set(&event, "delta.partial_json", rest)
			}
			unsent[index] = rest[min(len(piece), len(rest)):]
		}
		sent = append(sent, event)
	}
	return sent
}

func (r rendering) placeMessagesUsage(events []wire.Event) []wire.Event {
	opening, at, closing := r.messagesUsage(), r.Layout.UsageAt, len(events)-2
	opening.Output, opening.OutputDetails, opening.ServerToolUse = min(3, opening.Output), thinkingTokens{}, nil
	if at != AtStart {
		opening.Input = r.Usage.FirstPass
	}
	if r.dialect.OpensWithZeroUsage || at == AtEnd {
		set(&events[closing], "usage", r.messagesUsage())
		opening = messagesUsage{}
	} else if r.Usage.Reasoning > 0 {
		set(&events[closing], "usage.output_tokens_details", thinkingTokens{r.Usage.Reasoning})
	}
	set(&events[0], "message.usage", opening)
	earlier := events[closing]
	switch at {
	case AtStart:
		setRaw(&events[closing], "usage", gjson.Get(earlier.Data, "usage.{output_tokens,output_tokens_details,server_tool_use}").Raw)
	case Growing:
		setRaw(&earlier, "delta", `{"stop_reason":null,"stop_sequence":null}`)
		setRaw(&earlier, "usage", "{}")
		set(&earlier, "usage.output_tokens", max(opening.Output, r.Usage.Output/2))
		fallthrough
	case Twice:
		return slices.Insert(events, closing, earlier)
	}
	return events
}
