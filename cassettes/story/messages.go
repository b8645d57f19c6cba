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
		Usage: r.messagesUsage(),
	})
}

func (r rendering) messagesUsage() messagesUsage {
	used := r.Usage
	usage := messagesUsage{
		Input: used.Input, CacheCreation: used.CacheWrite, CacheRead: used.CacheRead, Output: used.Output,
		OutputDetails: thinkingTokens{used.Reasoning}, ServerToolUse: r.serverToolUse(), Tier: used.Tier,
	}
	if used.LongCacheWrite > 0 {
		usage.Lifetimes = &cacheLifetimes{used.CacheWrite - used.LongCacheWrite, used.LongCacheWrite}
	}
	return usage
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
	opening := r.messagesUsage()
	opening.Input, opening.Output, opening.OutputDetails, opening.ServerToolUse = r.Usage.FirstPass, 3, thinkingTokens{}, nil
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
