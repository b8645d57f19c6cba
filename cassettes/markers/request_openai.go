package markers

import (
	"cmp"

	"github.com/tidwall/gjson"
)

func (q *Request) readChat(body gjson.Result) {
	fields := body.Map()
	for i, turn := range list(fields["messages"]) {
		q.inTurn(i, turn.Get("role").Str).chatMessage(turn)
	}
	for _, tool := range list(fields["tools"]) {
		if kind := tool.Get("type").Str; (kind == "function" || kind == "custom") && tool.Get(kind).IsObject() {
			q.declare(tool.Get(kind), tool.Get("function.parameters"))
		} else {
			q.offer(tool)
		}
	}
	for _, function := range list(fields["functions"]) {
		q.declare(function, function.Get("parameters"))
	}
	q.readOpenAIChoice(either(body, "tool_choice", "function_call"), "allowed_tools.")
	q.OneCallAtATime = fields["parallel_tool_calls"].Type == gjson.False
	q.limitOutput(fields["max_completion_tokens"])
	q.limitOutput(fields["max_tokens"])
	q.Stops = textsOf(fields["stop"])
	q.readFormat(fields["response_format"], "json_schema.")
}

func (t turnReader) chatMessage(message gjson.Result) {
	fields := message.Map()
	// The older form of a call has no id, so the function's name stands for one.
	if role := fields["role"].Str; role == "tool" || role == "function" {
		t.add(Part{Kind: FunctionResult, ID: either(message, "tool_call_id", "name").Str, Output: textsOf(fields["content"])}, message)
		return
	}
	if thought := fields["reasoning_content"]; thought.Type == gjson.String {
		t.add(Part{Kind: PastThinking, Text: thought.Str}, thought)
	}
	t.label = fields["name"].Str
	t.content(fields["content"], turnReader.openAIBlock)
	if refusal := fields["refusal"]; refusal.Str != "" {
		t.add(Part{Kind: Words, Text: refusal.Str}, refusal)
	}
	for _, call := range list(fields["tool_calls"]) {
		function := either(call, "function", "custom")
		t.add(Part{Kind: Function, ID: call.Get("id").Str, Name: function.Get("name").Str, Text: either(function, "arguments", "input").Str}, call)
	}
	if call := fields["function_call"]; call.IsObject() {
		t.add(Part{Kind: Function, ID: call.Get("name").Str, Name: call.Get("name").Str, Text: call.Get("arguments").Str}, call)
	}
}

func (t turnReader) openAIBlock(block gjson.Result) {
	switch kind := block.Get("type").Str; kind {
	case "text", "input_text", "output_text", "refusal":
		t.add(Part{Kind: Words, Text: either(block, "text", "refusal").Str}, block)
		t.cite(block.Get("annotations"))
	default:
		t.add(Part{Kind: Other, Name: kind}, block)
	}
}

func (q *Request) readResponses(body gjson.Result) {
	fields := body.Map()
	q.inTurn(-1, "system").content(fields["instructions"], turnReader.openAIBlock)
	if input := fields["input"]; input.Type == gjson.String {
		q.inTurn(0, "user").add(Part{Kind: Words, Text: input.Str}, input)
	}
	for i, item := range list(fields["input"]) {
		q.readResponsesItem(i, item)
	}
	q.readResponsesTools(fields["tools"])
	for i := range q.Tools {
		q.Tools[i].Own.MaxUses = fields["max_tool_calls"].Int()
		q.Tools[i].Meant.MaxUses = cmp.Or(q.Tools[i].Meant.MaxUses, q.Tools[i].Own.MaxUses)
	}
	q.readOpenAIChoice(fields["tool_choice"], "")
	q.OneCallAtATime = fields["parallel_tool_calls"].Type == gjson.False
	q.limitOutput(fields["max_output_tokens"])
	q.readFormat(fields["text"].Get("format"), "")
}

func (q *Request) readResponsesItem(turn int, item gjson.Result) {
	fields, model := item.Map(), q.inTurn(turn, "assistant")
	switch kind := fields["type"].Str; kind {
	case "message", "":
		message := q.inTurn(turn, fields["role"].Str)
		message.label = fields["phase"].Str
		message.content(fields["content"], turnReader.openAIBlock)
	case "function_call", "custom_tool_call":
		model.add(Part{Kind: Function, ID: fields["call_id"].Str, Name: fields["name"].Str, Text: either(item, "arguments", "input").Str}, item)
	case "function_call_output", "custom_tool_call_output":
		q.inTurn(turn, "user").add(Part{Kind: FunctionResult, ID: fields["call_id"].Str, Output: textsOf(fields["output"])}, item)
	case "web_search_call":
		model.add(Part{Kind: Search, ID: fields["id"].Str}, item)
	case "reasoning":
		model.add(Part{Kind: PastThinking, Signature: fields["encrypted_content"].Str}, item)
	default:
		model.add(Part{Kind: Other, ID: fields["call_id"].Str, Name: kind}, item)
	}
}

func (q *Request) readResponsesTools(tools gjson.Result) {
	for _, tool := range list(tools) {
		if kind := tool.Get("type").Str; kind == "namespace" {
			q.readResponsesTools(tool.Get("tools"))
		} else if (kind == "function" || kind == "custom") && tool.Get("name").Exists() {
			q.declare(tool, tool.Get("parameters"))
		} else {
			q.offer(tool)
		}
	}
}

// readOpenAIChoice takes the start of the paths at which a list of allowed tools has its mode and its entries.
func (q *Request) readOpenAIChoice(choice gjson.Result, allowed string) {
	mode, named := choice.Str, []gjson.Result(nil)
	if choice.Get("type").Str == "allowed_tools" {
		mode, named = choice.Get(allowed+"mode").Str, list(choice.Get(allowed+"tools"))
	} else if choice.IsObject() {
		mode, named = string(MustCall), []gjson.Result{choice}
	}
	q.Choice.Mode = ChoiceMode(cmp.Or(mode, string(MayCall)))
	for _, entry := range named {
		if kind := entry.Get("type").Str; kind == "function" || kind == "custom" || kind == "" {
			q.Choice.Functions = append(q.Choice.Functions, either(entry, kind+".name", "name").Str)
		} else {
			q.Choice.Tools = append(q.Choice.Tools, kindOfTool(kind))
		}
	}
}
