package wire

import (
	"strings"

	"github.com/tidwall/gjson"
)

// Sniff gives the API that a reply or an event belongs to, or "" where it shows
// none, as errors and pings do.
func Sniff(json string) API {
	value := firstOf(json)
	has := func(key string) bool { return value.Get(key).Exists() }
	kind, objectKind := value.Get("type").Str, value.Get("object").Str
	switch {
	case !value.IsObject():
		return ""
	case kind == "message" && value.Get("content").IsArray(), kind == messageStart, kind == messageDelta,
		kind == messageStop, strings.HasPrefix(kind, "content_block_"):
		return Messages
	case strings.HasPrefix(kind, "response."), objectKind == "response",
		objectKind == "" && value.Get("output").IsArray() && has("status") && has("model"):
		return Responses
	case objectKind == "chat.completion", objectKind == "chat.completion.chunk",
		has("choices.0.message"), has("choices.0.delta"):
		return Chat
	case value.Get("candidates").IsArray(), has("promptFeedback"), has("usageMetadata") && has("modelVersion"):
		return Gemini
	case value.Get("search_results").IsArray():
		return KimiSearch
	case has("markdown") && has("url"):
		return KimiFetch
	default:
		return ""
	}
}

// firstOf gives a JSON value, or the first element where that is an array.
func firstOf(json string) gjson.Result {
	value := gjson.Parse(json)
	if value.IsArray() {
		return value.Get("0")
	}
	return value
}

// ReplyID gives the top-level id in a reply or in the first event of a stream.
func ReplyID(api API, json string) string {
	value, path := firstOf(json), "id"
	switch {
	case api == Gemini:
		path = "responseId"
	case api == Messages && value.Get("message").IsObject():
		path = "message.id"
	case api == Responses && value.Get("response").IsObject():
		path = "response.id"
	}
	return value.Get(path).Str
}
