package metering

import "github.com/tidwall/gjson"

type responses struct {
	evidence Evidence
	// counted holds the ids of the items that are in the usage already.
	counted set
}

func (s *responses) event(r *Reading, name, data []byte) {
	switch string(kindOf(name, data)) {
	case "response.created":
		r.ReplyID = gjson.GetBytes(data, "response.id").Str
	case "response.output_text.delta", "response.function_call_arguments.delta":
		r.Output = true
	case "response.output_item.done":
		// A stream may repeat the event. The final output lists each item once, whatever its id.
		if item := gjson.GetBytes(data, "item"); item.Get("id").Str == "" || s.counted.add(item.Get("id").Str) {
			s.item(r, item)
		}
	case "response.completed", "response.incomplete":
		r.State = Complete
		s.reply(r, gjson.GetBytes(data, "response"))
	case "response.failed":
		r.State = Failed
		s.reply(r, gjson.GetBytes(data, "response"))
	case "error":
		// The SDKs have this event flat; OpenAI sends it nested.
		r.State, r.Error = Failed, gjson.GetBytes(data, "message").Str
		r.failOn(gjson.GetBytes(data, "error"))
	}
}

func (s *responses) reply(r *Reading, response gjson.Result) {
	fields := response.Map()
	if id := fields["id"].Str; id != "" {
		r.ReplyID = id
	}
	// The final output repeats every item, not always under the same id, so it replaces what was counted.
	if items := fields["output"].Array(); len(items) > 0 {
		r.Usage = Usage{}
		for _, item := range items {
			s.item(r, item)
		}
	}
	r.openAITokens(fields["usage"], "input_tokens", "output_tokens", false)
	openAI := fields["tool_usage"].Get("web_search.num_requests")
	xAI := fields["usage"].Get("server_side_tool_usage_details.web_search_calls")
	for _, counter := range []gjson.Result{openAI, xAI} {
		if s.evidence == Counter && counter.Type == gjson.Number {
			r.Usage.Searches = count(counter)
		}
	}
	if fields["status"].Str == "failed" {
		r.State = Failed
	}
	r.failOn(fields["error"])
}

func (s *responses) item(r *Reading, item gjson.Result) {
	r.Output = true
	if item.Get("type").Str != "web_search_call" {
		return
	}
	if s.evidence == Counter && ReadsPage(item) {
		r.Usage.Fetches++
		return
	}
	r.Usage.SearchCalls++
	if item.Get("status").Str == "completed" {
		r.Usage.Searches++
	}
}

// ReadsPage reports whether a web_search_call opens or reads a page and is no
// search. Older replies give a search no action at all.
func ReadsPage(call gjson.Result) bool {
	action := call.Get("action.type").Str
	return action != "" && action != "search"
}
