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
	finished bool
	calls    int64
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
	choices := chunk.Get("choices")
	if !choices.IsArray() {
		g.report("the chunk has no choices array")
	}
	for _, update := range elements(choices) {
		index := g.index(update, "index")
		if g.choices[index] == nil {
			g.choices[index] = &choiceState{}
		}
		g.checkChoice(index, update)
	}
	return false
}

func (g *chatGrammar) checkChoice(index int64, update gjson.Result) {
	state, calls := g.choices[index], update.Get("delta.tool_calls")
	if state.finished && (!isEmpty(update.Get("delta.content")) || !isEmpty(calls)) {
		g.report("choice %d goes on after its finish_reason", index)
	}
	state.finished = state.finished || update.Get("finish_reason").Str != ""
	for _, call := range elements(calls) {
		position := g.index(call, "index")
		if position < state.calls {
			continue
		}
		if position > state.calls {
			g.report("a tool call has index %d where %d is next", position, state.calls)
		}
		if call.Get("id").Str == "" {
			g.report("tool call %d starts with no id", position)
		}
		state.calls = position + 1
	}
}

func (g *chatGrammar) unfinished(sawDone bool) {
	if len(g.choices) == 0 {
		g.report("the stream has no choice")
	}
	for i, index := range slices.Sorted(maps.Keys(g.choices)) {
		if index != int64(i) {
			g.report("a choice has index %d where %d is next", index, i)
		}
		if !g.choices[index].finished {
			g.report("choice %d ends without a finish_reason", index)
		}
	}
	if !sawDone {
		g.report("the stream ends without %s", Done)
	}
}
