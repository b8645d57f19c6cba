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
		fromModel := isModel(role)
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

// ModelTurns counts the stretches of a request's conversation that the model wrote.
func ModelTurns(api wire.API, request string) int {
	count, inTurn := 0, false
	for _, turn := range list(gjson.Get(request, TurnsKey(api))) {
		role := turn.Get("role").Str
		fromModel := isModel(role) || role == "" && api == wire.Responses && !turn.Get("output").Exists()
		if fromModel && !inTurn {
			count++
		}
		inTurn = fromModel
	}
	return count
}

func isModel(role string) bool { return role == "assistant" || role == "model" }
