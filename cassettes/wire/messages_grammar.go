package wire

import (
	"maps"
	"slices"

	"github.com/tidwall/gjson"
)

type messagesGrammar struct {
	*checker
	started, hasDelta, hasReason bool
	next                         int64
	open                         map[int64]string // the type of each open block
}

func (g *messagesGrammar) check(kind string, event gjson.Result) bool {
	if kind == messageStart {
		if g.started {
			g.report("a second message_start")
			return false
		}
		if !event.Get("message").IsObject() {
			g.report("message_start has no message object")
		}
		g.started, g.next = true, event.Get("message.content.#").Int()
		g.hasReason = event.Get("message.stop_reason").Str != ""
		return false
	}
	if !needsStart(kind) {
		return false
	}
	if !g.started {
		g.report("%s comes before message_start", kind)
		g.started = true
	}
	if kind != messageDelta && kind != messageStop {
		g.checkBlock(kind, event)
		return false
	}
	for _, index := range slices.Sorted(maps.Keys(g.open)) {
		g.report("%s comes while block %d has had no content_block_stop", kind, index)
	}
	clear(g.open)
	g.hasDelta, g.hasReason = true, g.hasReason || event.Get("delta.stop_reason").Str != ""
	if kind == messageStop && !g.hasReason {
		g.report("message_stop comes with no message_delta that gave a stop_reason")
	}
	return kind == messageStop
}

func (g *messagesGrammar) checkBlock(kind string, event gjson.Result) {
	index := g.index(event, "index")
	blockKind, isOpen := g.open[index]
	switch {
	case kind == blockStart:
		if index != g.next {
			g.report("content_block_start has index %d where %d is next", index, g.next)
		}
		if len(g.open) > 0 {
			g.reportHarmless("block %d starts before the one before it has stopped", index)
		}
		if g.hasDelta {
			g.report("block %d starts after message_delta", index)
		}
		g.open[index], g.next = event.Get("content_block.type").Str, index+1
		if g.open[index] == "" {
			g.report("block %d has no type", index)
		}
	case !isOpen:
		g.report("%s is for block %d, which is not open", kind, index)
	case kind == blockStop:
		delete(g.open, index)
	default:
		if delta := event.Get("delta.type").Str; delta == "" || !deltaFits(delta, blockKind) {
			g.report("a delta of type %q does not fit block %d, of type %q", delta, index, excerpt(blockKind))
		}
	}
}

func (g *messagesGrammar) unfinished(bool) { g.report("the stream ends without message_stop") }
