package markers

import (
	"cmp"

	"github.com/tidwall/gjson"
)

var responsesFormat = format{
	readReply: (*reader).responses, readTurn: (*reader).responsesTurn,
	itemInEvent: "item", itemList: "output", keepOnlyText: responsesTextOnly,
	setUsage: func(e *edited, usage Usage) { e.setOpenAIUsage(usage, "input_tokens", "output_tokens") },
	// Calls and reasoning have no role. Nor has the client's answer to a call, which alone has an output.
	modelWrote: func(item gjson.Result) bool { return item.Get("role").Str == "" && !item.Get("output").Exists() },
}

func (r *reader) responses(reply string) {
	root := gjson.Parse(reply)
	for _, item := range list(root.Get("output")) {
		r.responsesItem(item)
	}
	r.Stop = root.Get("status").Str
	r.Ending = cmp.Or(endings[r.Stop], endings[root.Get("incomplete_details.reason").Str])
	r.endAsItemsImply()
	r.openAIUsage(root.Get("usage"), "input_tokens", "output_tokens")
	r.Details.Tier = root.Get("service_tier").Str
	r.Searches = r.finishedSearches()
	for _, path := range []string{"tool_usage.web_search.num_requests", "usage.server_side_tool_usage_details.web_search_calls"} {
		if counter := root.Get(path); counter.Type == gjson.Number {
			r.Searches = int(counter.Int())
		}
	}
}

func (r *reader) responsesItem(item gjson.Result) {
	switch kind := item.Get("type").Str; kind {
	case "message", "":
		r.responsesMessage(item)
	case "web_search_call":
		r.add(responsesSearch(item), item)
	case "function_call":
		r.add(Item{Kind: Function, ID: item.Get("call_id").Str, Name: item.Get("name").Str, Input: item.Get("arguments").Str}, item)
	case "function_call_output":
		r.add(Item{Kind: FunctionResult, ID: item.Get("call_id").Str, Input: plainText(item.Get("output"))}, item)
	case "reasoning":
		r.Thinking += cmp.Or(plainText(item.Get("summary")), plainText(item.Get("content")))
		fallthrough
	default:
		r.add(Item{Kind: Other, ID: item.Get("id").Str, Name: kind}, item)
	}
}

func (r *reader) responsesMessage(message gjson.Result) {
	content := message.Get("content")
	if message.Get("phase").Str == "commentary" {
		r.text.WriteString(plainText(content))
		return
	}
	if content.Type == gjson.String {
		r.say(content.Str)
	}
	for _, part := range list(content) {
		text := part.Get("text").Str
		r.Refusal += part.Get("refusal").Str
		r.annotate(text, r.say(text), part.Get("annotations"))
	}
}

func responsesSearch(item gjson.Result) Item {
	action := item.Get("action")
	call := Item{Kind: Search, ID: item.Get("id").Str, Name: "web_search", Input: action.Raw, Queries: queries(action)}
	if isPageRead(action) {
		call.Kind = PageRead
	}
	if call.Sources = sources(item.Get("results"), "url"); call.Sources == nil {
		call.Sources = sources(action.Get("sources"), "url")
	}
	if status := item.Get("status").Str; status != "completed" {
		call.Error = "status " + status
	}
	return call
}

func (r *reader) responsesTurn(item gjson.Result) {
	if hasModelRole(item) || item.Get("role").Str == "" {
		r.responsesItem(item)
	}
}

func responsesTextOnly(e *edited, text string) {
	e.set("output", `[{"id":"msg_control","type":"message","status":"completed","role":"assistant",`+
		`"content":[{"type":"output_text","text":`+text+`,"annotations":[]}]}]`)
	e.set("status", `"completed"`)
	e.set("tools", `[]`)
	e.remove("tool_usage", "usage.server_side_tool_usage_details", "usage.num_server_side_tools_used", "usage.num_sources_used")
}
