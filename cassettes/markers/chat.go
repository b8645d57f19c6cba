package markers

import (
	"cmp"

	"github.com/tidwall/gjson"
)

var chatFormat = format{
	readReply: (*reader).chat, readTurn: (*reader).chatTurn, keepOnlyText: chatTextOnly,
	setUsage: func(e *edited, usage Usage) { e.setOpenAIUsage(usage, "prompt_tokens", "completion_tokens") },
}

func (r *reader) chat(reply string) {
	root := gjson.Parse(reply)
	// Z.ai's array is the only sign of a search: one, however many rows it has.
	if rows := root.Get("web_search"); len(list(rows)) > 0 {
		r.add(Item{Kind: Search, Sources: sources(rows, "link")}, rows)
		r.Searches = 1
	}
	choice := root.Get("choices.0")
	r.chatMessage(choice.Get("message"))
	r.Stop = choice.Get("finish_reason").Str
	r.Ending = endings[r.Stop]
	r.openAIUsage(chatUsage(root), "prompt_tokens", "completion_tokens")
	r.Details.Tier = root.Get("service_tier").Str
}

// chatUsage also looks inside the choice, where Moonshot's streams put it.
func chatUsage(root gjson.Result) gjson.Result {
	if usage := root.Get("usage"); usage.IsObject() {
		return usage
	}
	return root.Get("choices.0.usage")
}

func (r *reader) chatMessage(message gjson.Result) {
	text := plainText(message.Get("content"))
	r.Thinking += cmp.Or(message.Get("reasoning_content").Str, message.Get("reasoning").Str)
	r.Refusal += message.Get("refusal").Str
	r.annotate(text, r.say(text), message.Get("annotations"))
	for _, call := range list(message.Get("tool_calls")) {
		r.add(Item{
			Kind: Function, ID: call.Get("id").Str,
			Name: call.Get("function.name").Str, Input: call.Get("function.arguments").Str,
		}, call)
	}
}

func (r *reader) chatTurn(turn gjson.Result) {
	if turn.Get("role").Str == "tool" {
		r.add(Item{Kind: FunctionResult, ID: turn.Get("tool_call_id").Str, Input: plainText(turn.Get("content"))}, turn)
	} else if hasModelRole(turn) {
		r.chatMessage(turn)
	}
}

func chatTextOnly(e *edited, text string) {
	if usage := chatUsage(gjson.Parse(e.json)); usage.IsObject() {
		e.set("usage", usage.Raw)
	}
	e.set("choices", `[{"index":0,"message":{"role":"assistant","content":`+text+`},"finish_reason":"stop"}]`)
	e.remove("web_search", "citations", "usage.num_sources_used")
}
