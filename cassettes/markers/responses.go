package markers

import "github.com/tidwall/gjson"

func (r *reader) responses(root gjson.Result) {
	for _, item := range list(root.Get("output")) {
		r.responsesItem(item)
	}
	r.Stop = root.Get("status").Str
	r.Usage = openAIUsage(root.Get("usage"), "input_tokens", "output_tokens")
	r.Searches = r.Confirmed()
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
