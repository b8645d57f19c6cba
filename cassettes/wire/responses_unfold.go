package wire

import (
	"slices"

	"github.com/tidwall/gjson"
)

// responsesStream numbers the events of a Responses stream.
type responsesStream struct{ events []Event }

func (s *responsesStream) send(kind string, place []string, pairs ...string) {
	sequence := []string{"sequence_number", number(len(s.events))}
	s.events = append(s.events, typedEvent(kind, slices.Concat(sequence, place, pairs)...))
}

func unfoldResponses(reply gjson.Result) []Event {
	var s responsesStream
	opening := rawNode(reply.Raw).blank("status", `"in_progress"`, "output", "[]", "usage", "null", "error", "null",
		"incomplete_details", "null", "completed_at", "null", "output_text", "")
	if reply.Get("tool_usage.web_search").IsObject() {
		opening.at("tool_usage").at("web_search").blank("num_requests", "0")
	}
	s.send(responseCreated, nil, "response", opening.String())
	s.send("response.in_progress", nil, "response", opening.String())
	for i, it := range elements(reply.Get("output")) {
		s.sendItem(number(i), it)
	}
	terminal := responseCompleted
	switch reply.Get("status").Str {
	case "incomplete":
		terminal = responseIncomplete
	case "failed":
		terminal = responseFailed
		s.send(errorKind, nil, responsesError(reply.Get("error.code").String(), reply.Get("error.message").Str)...)
	}
	s.send(terminal, nil, "response", reply.Raw)
	return s.events
}

func (s *responsesStream) sendItem(index string, it gjson.Result) {
	position := []string{"output_index", index}
	place := []string{"item_id", it.Get("id").Raw, "output_index", index}
	opening := rawNode(it.Raw).blank("status", `"in_progress"`)
	add := func(blanks ...string) { s.send(itemAdded, position, "item", opening.blank(blanks...).String()) }
	switch it.Get("type").Str {
	case "message", "reasoning":
		add("content", "[]", "summary", "[]")
		s.sendParts(place, "reasoning_summary_part", it)
		s.sendParts(place, "content_part", it)
	case "function_call":
		add("arguments", `""`)
		s.sendText(place, "function_call_arguments", it)
	case "custom_tool_call":
		add("input", `""`)
		s.sendText(place, "custom_tool_call_input", it)
	case "web_search_call":
		add("action", "", "results", "")
		s.send("response.web_search_call.in_progress", place)
		s.send("response.web_search_call.searching", place)
		if it.Get("status").Str == "completed" {
			s.send("response.web_search_call.completed", place)
		}
	default:
		add()
	}
	s.send(itemDone, position, "item", it.Raw)
}

func (s *responsesStream) sendParts(itemPlace []string, partFamily string, it gjson.Result) {
	list := partLists[partFamily]
	for i, part := range elements(it.Get(list)) {
		place := slices.Concat(itemPlace, []string{list + "_index", number(i)})
		family := part.Get("type").Str
		if family == "summary_text" {
			family = "reasoning_summary_text"
		}
		opening := rawNode(part.Raw)
		streamed, isStreamed := streamedFields[family]
		if isStreamed {
			opening.blank(streamed.field, `""`, "annotations", "[]")
		}
		s.send("response."+partFamily+".added", place, "part", opening.String())
		if isStreamed {
			s.sendText(place, family, part)
		}
		s.send("response."+partFamily+".done", place, "part", part.Raw)
	}
}

func (s *responsesStream) sendText(place []string, family string, holder gjson.Result) {
	streamed := streamedFields[family]
	prefix, text, logprobs := "response."+family, holder.Get(streamed.field), ""
	if family == "output_text" {
		logprobs = "[]"
	}
	for _, piece := range pieces(text) {
		s.send(prefix+".delta", place, "delta", piece, "logprobs", logprobs)
	}
	for i, annotation := range elements(holder.Get("annotations")) {
		s.send(prefix+".annotation.added", place, "annotation_index", number(i), "annotation", annotation.Raw)
	}
	s.send(prefix+".done", place, streamed.field, text.Raw, "logprobs", logprobs)
}
