package main

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// rowPlacement says which chunks carry Z.ai's web_search array.
type rowPlacement int

const (
	onFinish rowPlacement = iota
	onFirstAndFinish
	onFirst
)

type chatRequest struct {
	Model    string        `json:"model"`
	Stream   bool          `json:"stream"`
	Options  *chatOptions  `json:"stream_options,omitempty"`
	Tools    []chatTool    `json:"tools,omitempty"`
	Messages []chatMessage `json:"messages"`
}

type chatOptions struct {
	IncludeUsage bool `json:"include_usage"`
}

type chatTool struct {
	ID        string        `json:"id,omitempty"`
	Type      string        `json:"type"`
	Function  *chatFunction `json:"function,omitempty"`
	WebSearch *zaiSearch    `json:"web_search,omitempty"`
}

// chatFunction is a function as a request declares it or as a reply calls it.
type chatFunction struct {
	Name        string          `json:"name"`
	Description string          `json:"description,omitempty"`
	Parameters  json.RawMessage `json:"parameters,omitempty"`
	Arguments   string          `json:"arguments,omitempty"`
}

type zaiSearch struct {
	Enable bool   `json:"enable"`
	Engine string `json:"search_engine"`
	Result bool   `json:"search_result"`
	Count  int    `json:"count"`
}

type zaiRow struct {
	Title   string `json:"title"`
	Content string `json:"content"`
	Link    string `json:"link"`
	Media   string `json:"media"`
	Icon    string `json:"icon"`
	Refer   string `json:"refer"`
	Date    string `json:"publish_date"`
}

type chatMessage struct {
	Role        string           `json:"role"`
	Content     string           `json:"content"`
	Annotations []chatAnnotation `json:"annotations,omitempty"`
	ToolCalls   []chatTool       `json:"tool_calls,omitempty"`
	ToolCallID  string           `json:"tool_call_id,omitempty"`
}

type chatAnnotation struct {
	Type     string      `json:"type"`
	Citation urlCitation `json:"url_citation"`
}

type completion struct {
	ID      string    `json:"id"`
	Object  string    `json:"object"`
	Created int       `json:"created"`
	Model   string    `json:"model"`
	Choices []choice  `json:"choices"`
	Usage   chatUsage `json:"usage"`
}

type choice struct {
	Index        int         `json:"index"`
	Message      chatMessage `json:"message"`
	FinishReason string      `json:"finish_reason"`
}

type chatUsage struct {
	Prompt     int          `json:"prompt_tokens"`
	Completion int          `json:"completion_tokens"`
	Total      int          `json:"total_tokens"`
	Details    cachedTokens `json:"prompt_tokens_details"`
}

type chatDialect struct{ telling }

func (d chatDialect) request(index int) string {
	request := chatRequest{Model: d.model, Stream: true, Messages: []chatMessage{{Role: "user", Content: d.prompt}}}
	if d.provider != glm {
		request.Options = &chatOptions{IncludeUsage: true}
	}
	if d.usesFunction() {
		declared := chatFunction{Name: functionName, Description: functionAbout, Parameters: functionSchema()}
		request.Tools = []chatTool{{Type: "function", Function: &declared}}
	} else if d.provider == glm {
		request.Tools = []chatTool{{Type: "web_search", WebSearch: &zaiSearch{true, "search-prime", true, 2}}}
	}
	if index > 0 {
		request.Messages = append(request.Messages,
			d.message(0), chatMessage{Role: "tool", ToolCallID: d.functionCallID(), Content: functionResult})
	}
	return string(encode(request))
}

func (d chatDialect) message(index int) chatMessage {
	text, cited := prose(d.turns[index].steps)
	message := chatMessage{Role: "assistant", Content: text}
	if d.provider == composer {
		for _, citation := range urlCitations(cited) {
			message.Annotations = append(message.Annotations, chatAnnotation{"url_citation", citation})
		}
	}
	if d.turns[index].has(callsFunction) {
		called := chatFunction{Name: functionName, Arguments: functionInput}
		message.ToolCalls = []chatTool{{ID: d.functionCallID(), Type: "function", Function: &called}}
	}
	return message
}

func (d chatDialect) stream(index int) ([]wire.Event, error) {
	turn, used := d.turns[index], d.tokens(index)
	input := used.input + turn.cacheRead
	reply := completion{
		ID: d.replyID("chatcmpl-", index), Object: "chat.completion", Created: startTime, Model: d.model,
		Choices: []choice{{Message: d.message(index), FinishReason: "stop"}},
		Usage:   chatUsage{input, used.output, input + used.output, cachedTokens{turn.cacheRead}},
	}
	if turn.has(callsFunction) {
		reply.Choices[0].FinishReason = "tool_calls"
	}
	events, err := wire.Unfold(wire.Chat, string(encode(reply)))
	if err != nil {
		return nil, err
	}
	last := len(events) - 2 // the finish chunk, before [DONE]
	if d.provider == glm {
		d.addRows(turn, &events[0], &events[last])
		return events, nil
	}
	// Only Z.ai sends usage with the finish reason; the others give it a chunk of its own.
	usage := events[last]
	set(&usage, "choices", []choice{})
	unset(&events[last], "usage")
	if d.provider == grok && turn.has(getsResult) {
		var urls []string
		for _, s := range turn.found() {
			urls = append(urls, s.url)
		}
		set(&events[last], "citations", urls)
	}
	return slices.Insert(events, last+1, usage), nil
}

func (d chatDialect) addRows(t turn, first, last *wire.Event) {
	if !t.has(getsResult) {
		return
	}
	rows := []zaiRow{}
	for i, s := range t.found() {
		icon := "https://" + s.host() + "/favicon.ico"
		rows = append(rows, zaiRow{s.title, s.quote, s.url, s.host(), icon, fmt.Sprint("ref_", i+1), s.date})
	}
	if d.rows != onFinish {
		set(first, "web_search", rows)
	}
	if d.rows != onFirst {
		set(last, "web_search", rows)
	}
}
