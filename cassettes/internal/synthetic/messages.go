package main

import (
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

type messagesDialect struct{ telling }

func searchTool(maxUses int) tool {
	return tool{Type: "web_search_20250305", Name: "web_search", MaxUses: maxUses}
}

func fetchTool(maxUses int) tool {
	return tool{Type: "web_fetch_20250910", Name: "web_fetch", MaxUses: maxUses, MaxContentTokens: 25000}
}

func (d messagesDialect) requestTools() []tool {
	if d.tools != nil {
		return d.tools
	}
	var tools []tool
	fetches := d.uses(func(s step) bool { return s.call.action == fetch })
	if fetches {
		tools = append(tools, fetchTool(3))
	}
	if d.usesFunction() {
		tools = append(tools, tool{Name: functionName, Description: functionAbout, InputSchema: functionSchema()})
	}
	if tools != nil && !d.uses(func(s step) bool { return s.call.action == search }) {
		return tools
	}
	if d.provider == muse {
		return append(tools, tool{Type: "web_search", Name: "web_search"})
	}
	return append(tools, searchTool(5))
}

func (d messagesDialect) request(index int) string {
	request := messagesRequest{
		Model: d.model, MaxTokens: maxTokens, Stream: true, Tools: d.requestTools(),
		Messages: []message{{"user", encode(d.prompt)}},
	}
	if d.turns[0].has(thinks) {
		request.Thinking = &thinkingOption{Type: "adaptive"}
	}
	for earlier, turn := range d.turns[:index] {
		request.Messages = append(request.Messages, message{"assistant", encode(d.blocks(earlier))})
		if turn.has(callsFunction) {
			result := block{Type: "tool_result", ToolUseID: d.functionID(), Content: encode(functionResult)}
			request.Messages = append(request.Messages, message{"user", encode([]block{result})})
		} else if followUp := d.turns[earlier+1].followUp; followUp != "" {
			request.Messages = append(request.Messages, message{"user", encode(followUp)})
		}
	}
	return string(encode(request))
}

func (d messagesDialect) stream(index int) ([]wire.Event, error) {
	turn, used := d.turns[index], d.tokens(index)
	reply := messagesReply{
		ID: d.replyID("msg_", index), Type: "message", Role: "assistant", Model: d.model,
		Content: d.blocks(index), StopReason: "end_turn",
		Usage: messagesUsage{used.input, turn.cacheWrite, turn.cacheRead, used.output, nil},
	}
	if turn.paused {
		reply.StopReason = "pause_turn"
	} else if turn.has(callsFunction) {
		reply.StopReason = "tool_use"
	}
	if d.provider == claude {
		reply.Usage.ServerToolUse = counters(turn)
	}
	events, err := wire.Unfold(wire.Messages, string(encode(reply)))
	if err != nil {
		return nil, err
	}
	if d.provider == muse {
		set(&events[0], "message.usage", messagesUsage{})
		return events, nil
	}
	set(&events[0], "message.usage", messagesUsage{used.first, turn.cacheWrite, turn.cacheRead, 3, nil})
	if d.provider == claude {
		return withPing(padded(events)), nil
	}
	return events, nil
}

// counters leave out a search that failed, but not a fetch that failed.
func counters(t turn) *serverToolUse {
	if !t.has(callsServer) && !t.has(getsResult) {
		return nil
	}
	counted := serverToolUse{Searches: t.miscount}
	for _, c := range t.calls(getsResult) {
		if c.action == fetch {
			counted.Fetches++
		} else if c.action == search && c.errorCode == "" {
			counted.Searches++
		}
	}
	return &counted
}

// padded puts Anthropic's runs of spaces before each event's closing brace.
func padded(events []wire.Event) []wire.Event {
	for i, event := range events {
		events[i].Data = strings.TrimSuffix(event.Data, "}") + strings.Repeat(" ", (i*5+3)%8) + "}"
	}
	return events
}

// withPing adds a ping inside the first block.
func withPing(events []wire.Event) []wire.Event {
	return slices.Insert(events, 2, wire.Event{Name: "ping", Data: `{"type": "ping"}`})
}
