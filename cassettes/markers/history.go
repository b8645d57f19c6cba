package markers

import (
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// History reads what a request carries over from earlier turns: all that the
// model said and called, and the client's function results.
func History(api wire.API, request string) Reply {
	r := reader{Reply: Reply{API: api}}
	for _, turn := range list(gjson.Get(request, TurnsKey(api))) {
		role := turn.Get("role").Str
		fromModel := role == "assistant" || role == "model"
		switch {
		case api == wire.Responses && (fromModel || role == ""):
			r.responsesItem(turn)
		case api == wire.Chat && role == "tool":
			r.add(Item{Kind: FunctionResult, ID: turn.Get("tool_call_id").Str, Input: plainText(turn.Get("content"))}, turn)
		case api == wire.Chat && fromModel:
			r.chatMessage(turn)
		case api == wire.Messages && fromModel:
			r.messagesContent(turn.Get("content"))
		case api == wire.Messages:
			r.messagesContent(turn.Get(`content.#(type=="tool_result")#`))
		case api == wire.Gemini && fromModel:
			r.geminiParts(turn.Get("parts"))
		case api == wire.Gemini:
			r.geminiParts(turn.Get(`parts.#(text==~false)#`))
		}
	}
	return r.done()
}

// TurnsKey is the request field that holds an API's conversation.
func TurnsKey(api wire.API) string {
	switch api {
	case wire.Responses:
		return "input"
	case wire.Gemini:
		return "contents"
	default:
		return "messages"
	}
}

// Empty reports whether the reply shows nothing at all.
func (r Reply) Empty() bool { return r.Text == "" && len(r.Items) == 0 }
