package markers

import (
	"slices"

	"github.com/tidwall/gjson"
)

func (q *Request) readMessages(body gjson.Result) {
	fields := body.Map()
	q.inTurn(-1, "system").content(fields["system"], turnReader.messagesBlock)
	for i, turn := range list(fields["messages"]) {
		q.inTurn(i, turn.Get("role").Str).content(turn.Get("content"), turnReader.messagesBlock)
	}
	for _, tool := range list(fields["tools"]) {
		if kind := tool.Get("type").Str; kind == "custom" || kind == "" && tool.Get("name").Exists() {
			q.declare(tool, tool.Get("input_schema"))
		} else {
			q.offer(tool)
		}
	}
	q.readMessagesChoice(fields["tool_choice"])
	q.limitOutput(fields["max_tokens"])
	q.Stops = textsOf(fields["stop_sequences"])
	q.readFormat(fields["output_format"], "")
	q.readFormat(fields["output_config"].Get("format"), "")
}

func (q *Request) readMessagesChoice(choice gjson.Result) {
	q.OneCallAtATime = choice.Get("disable_parallel_tool_use").Bool()
	switch choice.Get("type").Str {
	case "none":
		q.Choice.Mode = MustNotCall
	case "any":
		q.Choice.Mode = MustCall
	case "tool":
		name := choice.Get("name").Str
		q.Choice = Choice{Mode: MustCall, Functions: []string{name}}
		if i := slices.IndexFunc(q.Tools, func(tool Tool) bool { return tool.Raw.Get("name").Str == name }); i >= 0 {
			q.Choice = Choice{Mode: MustCall, Tools: []Kind{q.Tools[i].Kind}}
		}
	}
}

func (t turnReader) messagesBlock(block gjson.Result) {
	switch kind := block.Get("type").Str; kind {
	case "text":
		t.add(Part{Kind: Words, Text: block.Get("text").Str}, block)
		t.cite(block.Get("citations"))
	case "tool_use", "server_tool_use":
		call := Part{Kind: Function, ID: block.Get("id").Str, Name: block.Get("name").Str, Text: block.Get("input").Raw}
		if kind == "server_tool_use" {
			call.Kind = kindOfTool(call.Name)
		}
		t.add(call, block)
	case "tool_result":
		output := messagesTexts(block)
		t.add(Part{Kind: FunctionResult, ID: block.Get("tool_use_id").Str, Output: output, Failed: block.Get("is_error").Bool()}, block)
	case "web_search_tool_result":
		t.add(Part{Kind: SearchResult, ID: block.Get("tool_use_id").Str}, block)
	case "web_fetch_tool_result":
		t.add(Part{Kind: FetchResult, ID: block.Get("tool_use_id").Str}, block)
	case "thinking":
		t.add(Part{Kind: PastThinking, Text: block.Get("thinking").Str, Signature: block.Get("signature").Str}, block)
	case "redacted_thinking":
		t.add(Part{Kind: PastThinking, Signature: block.Get("data").Str}, block)
	default:
		t.add(Part{Kind: Other, ID: either(block, "id", "tool_use_id").Str, Name: kind, Output: messagesTexts(block)}, block)
	}
}

// messagesTexts gives the texts in a block, and in the documents and search results that it holds.
func messagesTexts(block gjson.Result) []string {
	if block.Get("source.type").Str == "text" {
		return textsOf(block.Get("source.data"))
	}
	texts := textsOf(either(block, "content", "source.content"))
	for _, inner := range list(block.Get("content")) {
		texts = append(texts, messagesTexts(inner)...)
	}
	return texts
}
