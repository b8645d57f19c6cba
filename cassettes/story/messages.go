package story

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

func (r rendering) messagesReply(ending string) json.RawMessage {
	return encode(messagesReply{
		ID: r.replyID("msg_"), Type: "message", Role: "assistant", Model: r.model, Content: r.blocks(), StopReason: ending,
		Usage: messagesUsage{r.Usage.Input, r.Usage.CacheWrite, r.Usage.CacheRead, r.Usage.Output, r.serverToolUse()},
	})
}

// serverToolUse leaves out a search that failed, but not a fetch that failed.
func (r rendering) serverToolUse() *serverToolUse {
	if !r.dialect.SearchCounter || !r.usesOwnTools() {
		return nil
	}
	return &serverToolUse{Searches: r.Billable(PerCall), Fetches: len(r.fetches())}
}

func (r rendering) fetches() []Call {
	return slices.DeleteFunc(r.calls(GetsResult), func(c Call) bool { return c.Action != Fetch })
}

func (r rendering) messagesStream(events []wire.Event) []wire.Event {
	opening := messagesUsage{Input: r.Usage.FirstPass, CacheCreation: r.Usage.CacheWrite, CacheRead: r.Usage.CacheRead, Output: 3}
	if r.dialect.OpensWithZeroUsage {
		opening = messagesUsage{}
	}
	set(&events[0], "message.usage", opening)
	if r.dialect.PadsEvents {
		for i, event := range events {
			events[i].Data = strings.TrimSuffix(event.Data, "}") + strings.Repeat(" ", (i*5+3)%8) + "}"
		}
	}
	if r.dialect.Pings {
		return slices.Insert(events, 2, wire.Event{Name: "ping", Data: `{"type": "ping"}`})
	}
	return events
}
