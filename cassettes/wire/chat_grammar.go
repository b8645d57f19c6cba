package wire

import (
	"maps"
	"slices"

	"github.com/tidwall/gjson"
)

type chatGrammar struct {
	*checker
	choices map[int64]*choiceState
}

type choiceState struct {
	finish  string
	hasRole bool
	// callIDs are those of the tool calls so far, by index.
	callIDs map[int64]string
	calls   int64
}

func (g *chatGrammar) check(kind string, chunk gjson.Result) bool {
	if kind == "ping" {
		return false
	}
	if isFailure(kind, chunk) {
		return true
	}
	if name := chunk.Get("object").Str; name != "" && name != "chat.completion.chunk" {
		g.report("its object is %q, not chat.completion.chunk", excerpt(name))
	}
	g.checkReplyID(chunk.Get("id").Str)
	choices := chunk.Get("choices")
	if !choices.IsArray() {
		g.report("the chunk has no choices array")
	}
	for _, update := range elements(choices) {
		index := g.index(update, "index")
		if g.choices[index] == nil {
			g.choices[index] = &choiceState{callIDs: map[int64]string{}}
		}
		g.checkChoice(index, update)
		g.checkFinish(index, update.Get("finish_reason").Str, chunk)
	}
	return false
}

func (g *chatGrammar) checkChoice(index int64, update gjson.Result) {
	state, calls := g.choices[index], update.Get("delta.tool_calls")
	if state.finish != "" && (!isEmpty(update.Get("delta.content")) || !isEmpty(calls)) {
		g.report("choice %d goes on after its finish_reason", index)
	}
	state.hasRole = state.hasRole || update.Get("delta.role").Str != ""
	for _, call := range elements(calls) {
		position, id := g.index(call, "index"), call.Get("id").Str
		if position < state.calls {
			if id != "" && id != state.callIDs[position] {
				g.report("tool call %d changes its id", position)
			}
			continue
		}
		if position > state.calls {
			g.report("a tool call has index %d where %d is next", position, state.calls)
		}
		if id == "" {
			g.report("tool call %d starts with no id", position)
		}
		if g.strict && call.Get("type").Str == "" {
			g.report("tool call %d starts with no type", position)
		}
		state.calls, state.callIDs[position] = position+1, id
	}
}

func (g *chatGrammar) checkFinish(index int64, reason string, chunk gjson.Result) {
	state := g.choices[index]
	if reason == "" {
		return
	}
	// Some routers repeat the reason beside the usage, for clients that cannot take a chunk with no choice.
	if reason == state.finish && chunk.Get("usage").IsObject() {
		g.reportHarmless("choice %d repeats its finish_reason beside the usage", index)
	} else if state.finish != "" {
		g.report("choice %d has a second finish_reason", index)
	}
	state.finish = reason
}

func (g *chatGrammar) unfinished(sawDone bool) {
	if len(g.choices) == 0 {
		g.report("the stream has no choice")
	}
	for i, index := range slices.Sorted(maps.Keys(g.choices)) {
		if index != int64(i) {
			g.report("a choice has index %d where %d is next", index, i)
		}
		if g.strict && !g.choices[index].hasRole {
			g.report("no delta of choice %d has a role", index)
		}
		if g.choices[index].finish == "" {
			g.report("choice %d ends without a finish_reason", index)
		}
	}
	if !sawDone {
		g.reportHarmless("the stream ends without %s", Done)
	}
}
