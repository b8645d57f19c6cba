package guard_test

import (
	"testing"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

func TestSearchesAreCountedByEachProvidersEvidence(t *testing.T) {
	const (
		counter = "usage.server_tool_use.web_search_requests"
		rows    = `[{"title":"A"},{"title":"B"}]`
	)
	for _, c := range []struct {
		name, model string
		api         wire.API
		path, value string
		want        int64
	}{
		{"counter over blocks", "claude-x", wire.Messages, counter, "4", 4},
		{"no counter", "claude-x", wire.Messages, "usage.server_tool_use", `{"web_fetch_requests":2}`, 0},
		{"negative counter", "claude-x", wire.Messages, counter, "-4", 0},
		{"blocks over counter", "glm-x", wire.Messages, counter, "4", 1},
		{"no matches", "glm-x", wire.Messages, "content.2.content", "[]", 1},
		{"error result", "glm-x", wire.Messages, "content.2.content", `{"error_code":"unavailable"}`, 0},
		{"unpaired result", "glm-x", wire.Messages, "content.2.tool_use_id", `"other"`, 0},
		{"two rows", "glm-x", wire.Chat, "web_search", rows, 1},
		{"no rows", "glm-x", wire.Chat, "web_search", "[]", 0},
		{"unfinished call", "muse-x", wire.Responses, "output.1.status", `"searching"`, 0},
		{"several queries", "muse-x", wire.Responses, "output.1.action.queries", `["a","b"]`, 1},
		{"no action", "muse-x", wire.Responses, "output.2.action", "null", 2},
		{"OpenAI's counter", "muse-x", wire.Responses, "tool_usage.web_search.num_requests", "3", 3},
		{"xAI's counter", "grok-x", wire.Responses, "usage.server_side_tool_usage_details.web_search_calls", "3", 3},
		{"distinct queries", "gemini-x", wire.Gemini, "candidates.0.groundingMetadata.webSearchQueries", `["a","","b","a"]`, 2},
		{"empty grounding", "gemini-x", wire.Gemini, "candidates.0.groundingMetadata", `{}`, 0},
	} {
		bothForms(t, c.name, func(t *testing.T, streamed bool) {
			r := newRig(t, guard.Strict, answer(200, inForm(t, c.api, streamed, set(t, replies[c.api], c.path, c.value))))
			api := clientAPIFor(c.api)
			whole(t, api, streamed, r.post(paths[api], ask(api, c.model, streamed)))
			equal(t, "searches", c.want, r.charge.Usage.Searches)
		})
	}
}

func clientAPIFor(upstream wire.API) wire.API {
	if upstream == wire.Gemini {
		return wire.Messages
	}
	return upstream
}

// unnamed gives a stream with no event lines.
func unnamed(data ...string) (stream string) {
	for _, event := range data {
		stream += "data: " + event + "\n\n"
	}
	return stream
}

// The tokens of the complete streams that report none are estimates.
func TestUsageOfStreams(t *testing.T) {
	const (
		start  = `{"type":"message_start","message":{"usage":{"input_tokens":9,"cache_read_input_tokens":5,"output_tokens":57}}}`
		result = `{"type":"content_block_start","content_block":{"type":"web_search_tool_result","tool_use_id":"a","content":[]}}`
		text   = `{"choices":[{"delta":{"content":"A"},"finish_reason":null}],"usage":null}`
		item   = `{"id":"a","type":"web_search_call","status":"completed"}`
		call   = `{"type":"response.output_item.done","item":` + item + `}`

		counter = "message.usage.server_tool_use.web_search_requests"
	)
	for name, c := range map[string]struct {
		model  string
		api    wire.API
		stream string
		want   guard.Usage
	}{
		"final figures replace the first": {"claude-x", wire.Messages,
			unnamed(start, `{"type":"message_delta","usage":{"input_tokens":400,"output_tokens":7,"cache_read_input_tokens":null}}`,
				`{"type":"message_stop"}`), guard.Usage{Input: 400, Output: 7, CacheRead: 5}},
		"cut after a result": {"claude-x", wire.Messages, unnamed(start, result),
			guard.Usage{Input: 9, Output: 57, CacheRead: 5, Searches: 1}},
		"a counter in message_start alone": {"claude-x", wire.Messages,
			unnamed(set(t, start, counter, "2"), result, `{"type":"message_stop"}`),
			guard.Usage{Input: 9, Output: 57, CacheRead: 5, Searches: 2}},
		"a later usage with no counter": {"claude-x", wire.Messages,
			unnamed(set(t, start, counter, "2"), `{"type":"message_delta","usage":{"output_tokens":"70"}}`, `{"type":"message_stop"}`),
			guard.Usage{Input: 9, Output: 70, CacheRead: 5, Searches: 2}},
		"cut after a first count of zero": {"claude-x", wire.Messages, unnamed(set(t, start, counter, "0"), result),
			guard.Usage{Input: 9, Output: 57, CacheRead: 5, Searches: 1}},
		"final calls that share an id": {"muse-x", wire.Responses,
			unnamed(`{"type":"response.completed","response":{"output":[` + item + `,` + item + `]}}`),
			guard.Usage{Input: 17, Output: 1, SearchCalls: 2, Searches: 2}},
		"failed before any output": {"claude-x", wire.Messages, unnamed(start, `{"type":"error"}`), guard.Usage{}},
		"Gemini's last usage, whole": {"gemini-x", wire.Gemini,
			unnamed(`{"usageMetadata":{"promptTokenCount":9,"candidatesTokenCount":21}}`,
				`{"candidates":[{"finishReason":"STOP"}],"usageMetadata":{"promptTokenCount":87,"thoughtsTokenCount":78}}`, `{}`),
			guard.Usage{Input: 87, Output: 78, Reasoning: 78}},
		"rows on an early chunk": {"glm-x", wire.Chat,
			unnamed(set(t, text, "web_search", "[{}]"), `{"choices":[{"finish_reason":"stop"}]}`, wire.Done),
			guard.Usage{Input: 23, Output: 3, SearchCalls: 1}},
		"rows after the finish": {"glm-x", wire.Chat,
			unnamed(text, `{"choices":[{"finish_reason": "stop"}]}`, `{"web_search":[{}]}`, `{"web_search":[{}]}`, wire.Done),
			guard.Usage{Input: 23, Output: 5, SearchCalls: 1, Searches: 1}},
		"usage inside the choice": {"kimi-x", wire.Chat,
			unnamed(text, `{"choices":[{"usage":{"prompt_tokens":9,"cached_tokens":4,"completion_tokens":2}}]}`, wire.Done),
			guard.Usage{Input: 5, CacheRead: 4, Output: 2}},
		"a call that is repeated": {"glm-x", wire.Responses,
			unnamed(call, call, `{"type":"response.completed","response":{"output":[]}}`),
			guard.Usage{Input: 17, Output: 3, SearchCalls: 1, Searches: 1}},
	} {
		r, api := newRig(t, guard.Strict, answer(200, c.stream)), clientAPIFor(c.api)
		r.post(paths[api], ask(api, c.model, true))
		equal(t, name, c.want, r.charge.Usage)
	}
}

func TestEachKindOfTokenHasItsPrice(t *testing.T) {
	const reasoned = `{"prompt_tokens":1000,"completion_tokens":100,"completion_tokens_details":{"reasoning_tokens":10}`
	for _, c := range []struct {
		name, model string
		api         wire.API
		usage, want string
	}{
		{"a write for an hour", "claude-x", wire.Messages, `{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":3000,
			"cache_creation":{"ephemeral_5m_input_tokens":1000,"ephemeral_1h_input_tokens":2000}}`, "0.02625"},
		{"xAI's reasoning", "grok-x", wire.Chat, reasoned + `,"total_tokens":1110}`, "0.00465"},
		{"xAI's reasoning with no total", "grok-x", wire.Chat, reasoned + `}`, "0.00465"},
		{"others' reasoning", "composer-x", wire.Chat, reasoned + `}`, "0.00225"},
		{"only a total for the output", "composer-x", wire.Chat, `{"prompt_tokens":1000,"total_tokens":1100}`, "0.00225"},
	} {
		bothForms(t, c.name, func(t *testing.T, streamed bool) {
			r := newRig(t, guard.Strict, answer(200, inForm(t, c.api, streamed, set(t, replies[c.api], "usage", c.usage))))
			whole(t, c.api, streamed, r.post(paths[c.api], ask(c.api, c.model, streamed)))
			equal(t, "charge", c.want, r.spent())
		})
	}
}

func TestARequestForNoOutputIsServedAndHoldsNone(t *testing.T) {
	r, request := newRig(t, guard.Strict, answer(200, claudeReply)), set(t, ask(wire.Messages, "claude-x", false), "max_tokens", "0")
	whole(t, wire.Messages, false, r.post("/v1/messages", request))
	equal(t, "request", request, r.sent)
	equal(t, "hold for 19 tokens of input", "0.000095", r.held.String())
}
