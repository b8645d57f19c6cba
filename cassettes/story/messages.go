package story

import (
	"encoding/json"
	"slices"
)

func (r rendering) messagesReply(ending string) json.RawMessage {
	reply := messagesReply{
		ID: r.replyID("msg_"), Type: "message", Role: "assistant", Model: r.model, Content: r.blocks(), StopReason: ending,
		Usage: r.messagesUsage(),
	}
	if r.Ending == AtStopSequence {
		reply.StopSequence = &r.StopSequence
	}
	return encode(reply)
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
