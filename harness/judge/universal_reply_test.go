package judge_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// One turn on each API: a thought, a search, a cited answer and a function call.
const (
	messagesSearch = `{"type":"server_tool_use","id":"srv_1","name":"web_search","input":{"query":"tides"}},` +
		`{"type":"web_search_tool_result","tool_use_id":"srv_1","content":[{"type":"web_search_result","url":"https://a.example","title":"Tides"}]},`
	messagesCall = `,{"type":"tool_use","id":"call_1","name":"alarm","input":{"hour":6}}`
	onMessages   = `{"id":"msg_1","type":"message","role":"assistant","model":"m","content":[` +
		`{"type":"thinking","thinking":"Let me ponder.","signature":"c2ln"},` + messagesSearch + `{"type":"text","text":"High tide "},` +
		`{"type":"text","text":"is at six.","citations":[{"type":"web_search_result_location","url":"https://a.example","title":"Tides","cited_text":"6"}]}` +
		messagesCall + `],"stop_reason":"tool_use","container":{"expires_at":"soon"},"usage":{"input_tokens":70,"cache_read_input_tokens":30,` +
		`"output_tokens":20,"output_tokens_details":{"thinking_tokens":5},"service_tier":"standard","server_tool_use":{"web_search_requests":1}}}`

	chatCall = `{"id":"call_1","type":"function","function":{"name":"alarm","arguments":"{\"hour\":6}"}}`
	onChat   = `{"id":"c_1","object":"chat.completion","created":1,"model":"m","choices":[{"index":0,"finish_reason":"tool_calls","message":{` +
		`"role":"assistant","reasoning_content":"Let me ponder.","content":"High tide is at six.","annotations":[{"type":"url_citation",` +
		`"url_citation":{"url":"https://a.example","title":"Tides","start_index":10,"end_index":20}}],"tool_calls":[` + chatCall + `]}}],` +
		`"usage":{"prompt_tokens":100,"completion_tokens":20,"total_tokens":120,` +
		`"prompt_tokens_details":{"cached_tokens":30},"completion_tokens_details":{"reasoning_tokens":5}}}`

	responsesSearch = `{"type":"web_search_call","id":"ws_1","status":"completed",` +
		`"action":{"type":"search","query":"tides","sources":[{"type":"url","url":"https://a.example"}]}},`
	onResponses = `{"id":"resp_1","object":"response","created_at":1,"model":"m","status":"completed","output":[` + responsesSearch +
		`{"type":"message","id":"msg_1","role":"assistant","status":"completed","content":[{"type":"output_text","text":"High tide is at six.",` +
		`"annotations":[{"type":"url_citation","url":"https://a.example","title":"Tides","start_index":10,"end_index":20}]}]},` +
		`{"type":"function_call","id":"fc_1","call_id":"call_1","name":"alarm","arguments":"{\"hour\":6}","status":"completed"}],` +
		`"usage":{"input_tokens":100,"output_tokens":20,"total_tokens":120,` +
		`"input_tokens_details":{"cached_tokens":30},"output_tokens_details":{"reasoning_tokens":5}}}`

	onGemini = `{"candidates":[{"finishReason":"STOP","content":{"parts":[{"text":"Let me ponder.","thought":true},{"text":"High tide is at six."},` +
		`{"functionCall":{"name":"alarm","args":{"hour":6}}}]},"groundingMetadata":{"webSearchQueries":["tides"],` +
		`"groundingChunks":[{"web":{"uri":"https://a.example","title":"Tides"}}],` +
		`"groundingSupports":[{"segment":{"startIndex":10,"endIndex":20},"groundingChunkIndices":[0]}]}}],"usageMetadata":{"promptTokenCount":100,` +
		`"cachedContentTokenCount":30,"candidatesTokenCount":15,"thoughtsTokenCount":5,"toolUsePromptTokenCount":7,"totalTokenCount":127}}`
)

var turnOn = map[wire.API]string{wire.Messages: onMessages, wire.Chat: onChat, wire.Responses: onResponses, wire.Gemini: onGemini}

type pairs = []string

func codesOf(matcher judge.Matcher, transcript *evidence.Transcript) (codes, described string) {
	var words []string
	found := matcher.Judge(transcript).Findings
	for _, f := range found {
		words = append(words, string(f.Code))
	}
	return strings.Join(words, " "), evidence.Describe(found)
}

func wantCodes(t *testing.T, name string, matcher judge.Matcher, transcript *evidence.Transcript, want string) {
	t.Helper()
	if got, described := codesOf(matcher, transcript); got != want {
		t.Errorf("%s: want %q, got %q:\n%s", name, want, got, described)
	}
}

func changed(t *testing.T, text string, changes pairs) string {
	t.Helper()
	for i := 0; i < len(changes); i += 2 {
		text = edited(t, text, changes[i], changes[i+1])
	}
	return text
}

func streamOf(t *testing.T, api wire.API, reply string) string {
	t.Helper()
	events, err := wire.Unfold(api, reply)
	if err != nil {
		t.Fatal(err)
	}
	return wire.Join(events)
}

func streamedExchange(upstream, client wire.API, sent, got string) *evidence.Transcript {
	transcript := exchange(upstream, client, sent, got)
	transcript.Streamed, transcript.Reply.Header = true, http.Header{"Content-Type": {"text/event-stream"}}
	transcript.Request.Body = `{"stream_options":{"include_usage":true}}`
	return transcript
}

func TestEachChangeToAReplyHasOneCodeInEitherForm(t *testing.T) {
	const m, c, r, g = wire.Messages, wire.Chat, wire.Responses, wire.Gemini
	secondCall := strings.Replace(chatCall, "6", "7", 1)
	limit := pairs{`"STOP"`, `"MAX_TOKENS"`}
	cutOff := pairs{`"status":"completed","output"`, `"status":"incomplete","incomplete_details":{"reason":"max_output_tokens"},"output"`, `6}"`, `"`}
	for _, test := range []struct {
		name      string
		from, to  wire.API
		sent, got pairs
		want      string
	}{
		{"faithful", m, c, nil, nil, ""}, {"faithful", m, r, nil, nil, ""}, {"faithful", r, m, nil, nil, ""}, {"faithful", r, c, nil, nil, ""},
		{"faithful", g, m, nil, nil, ""}, {"faithful", g, c, nil, nil, ""}, {"faithful", g, r, nil, nil, ""},
		{"own ids and model", m, m, nil, pairs{"_1", "_x", `"m"`, `"alias"`}, ""},

		{"a separator", m, c, nil, pairs{"tide is", `tide \nis`, ":10,", ":11,", `x":20`, `x":21`}, ""},
		{"a list of sources", g, c, nil, pairs{`six."`, `six.\n\nSources:\n1. [Tides](https://a.example)"`}, ""},
		{"a trimmed part", m, c, nil, pairs{"tide is", "tideis"}, "text-changed"},
		{"an added sentence", g, c, nil, pairs{`six."`, `six. Powered by us."`}, "text-changed"},
		{"thinking left out", g, c, nil, pairs{"Let me ponder.", ""}, ""},
		{"thinking as text", m, m, nil, pairs{`"thinking","thinking"`, `"text","text"`}, "text-changed"},
		{"thinking doubled", g, c, nil, pairs{"ponder.", "ponder.Let me ponder."}, "blocks-changed"},
		{"no signature", m, m, nil, pairs{"c2ln", ""}, "blocks-changed"},
		{"no reasoning", c, c, nil, pairs{"Let me ponder.", ""}, "blocks-changed"},

		{"a search as a function", m, m, pairs{messagesCall, "", `n":"tool_use"`, `n":"end_turn"`},
			pairs{messagesCall, "", `"server_tool_use","id"`, `"tool_use","id"`}, "searches-changed"},
		{"a search as a function", m, c, pairs{messagesCall, "", `n":"tool_use"`, `n":"end_turn"`}, pairs{"alarm", "web_search"}, "searches-changed"},
		{"a search lost", g, m, nil, pairs{messagesSearch, "", `requests":1`, `requests":0`}, "searches-changed"},
		{"a search doubled", m, r, nil, pairs{responsesSearch, responsesSearch + strings.Replace(responsesSearch, "ws_1", "ws_2", 1)}, "searches-changed"},
		{"a failed search done", r, m, pairs{`1","status":"completed"`, `1","status":"failed"`}, nil, "searches-changed"},
		{"a fetch lost", m, r, pairs{messagesCall, `,{"type":"server_tool_use","id":"srv_2","name":"web_fetch","input":{"url":"https://a.example"}},` +
			`{"type":"web_fetch_tool_result","tool_use_id":"srv_2","content":{"type":"web_fetch_result"}}` + messagesCall}, nil, "searches-changed"},
		{"a source changed", m, m, nil, pairs{`"Tides"`, `"Times"`}, "sources-changed"},
		{"a source made up", g, r, nil, pairs{`"url","url":"https://a`, `"url","url":"https://b`}, "sources-changed"},
		{"a citation moved", m, r, nil, pairs{`x":10`, `x":5`}, "citations-changed"},

		{"other arguments", g, r, nil, pairs{`:6`, `:7`}, "calls-changed"},
		{"no arguments", m, c, pairs{`{"hour":6}`, "{}"}, pairs{`{\"hour\":6}`, ""}, "calls-changed"},
		{"no id", g, c, nil, pairs{"call_1", ""}, "calls-changed"},
		{"one id twice", g, c, pairs{`6}}}`, `6}}},{"functionCall":{"name":"alarm","args":{"hour":7}}}`},
			pairs{chatCall, chatCall + "," + secondCall}, "calls-changed"},
		{"a call lost", g, m, nil, pairs{messagesCall, "", `n":"tool_use"`, `n":"end_turn"`}, "calls-changed"},

		{"a call that ends the turn", g, c, nil, pairs{`n":"tool_calls"`, `n":"stop"`}, "ending-changed"},
		{"a limit", g, c, limit, pairs{`n":"tool_calls"`, `n":"length"`}, ""},
		{"a limit hidden", g, c, limit, nil, "ending-changed"},
		{"a filter hidden", g, r, pairs{"STOP", "SAFETY"}, nil, "ending-changed"},
		{"a pause hidden", m, r, pairs{`n":"tool_use"`, `n":"pause_turn"`}, nil, "ending-changed"},
		{"a cut call completed", g, r, limit, cutOff, "ending-changed"},
		{"a cut call", g, r, limit, append(pairs{`"completed"}]`, `"incomplete"}]`}, cutOff...), ""},

		{"tool-prompt tokens as input", g, c, nil, pairs{":100", ":107", ":120", ":127"}, ""},
		{"thoughts lost", g, m, nil, pairs{`s":20`, `s":15`}, "usage-changed"},
		{"thoughts outside the output", g, c, nil, pairs{`s":20`, `s":15`}, "usage-changed"},
		{"cached tokens twice", r, m, nil, pairs{":70", ":100"}, "usage-changed"},
		{"a wrong total", m, r, nil, pairs{":120", ":90"}, "usage-changed"},
		{"no counter", g, m, nil, pairs{`,"server_tool_use":{"web_search_requests":1}`, ""}, "usage-changed"},
		{"an estimate", g, c, pairs{"usageMetadata", "other"}, nil, ""},
		{"a count that stays out", g, c, pairs{"promptTokenCount", "other"}, pairs{`"prompt_tokens":100,`, ""}, ""},
		{"no tier", m, m, nil, pairs{`"service_tier":"standard",`, ""}, "usage-changed"},
		{"a field lost", m, m, nil, pairs{`"expires_at":"soon"`, ""}, "fields-changed"},

		{"a wrong type", m, c, nil, pairs{`"created":1`, `"created":"1"`}, "grammar-broken"},
		{"the provider's wrong type", c, c, pairs{`"created":1`, `"created":"1"`}, pairs{`"created":1`, `"created":"2"`}, ""},
		{"two bugs", g, c, nil, pairs{"High", "Hugh", ":120", ":1"}, "text-changed usage-changed"},
	} {
		name := test.name + ", " + string(test.from) + " to " + string(test.to)
		sent, got := changed(t, turnOn[test.from], test.sent), changed(t, turnOn[test.to], test.got)
		wantCodes(t, name, judge.PassReplyOn(), exchange(test.from, test.to, sent, got), test.want)
		wantCodes(t, name+", streamed", judge.PassReplyOn(), streamedExchange(test.from, test.to, sent, streamOf(t, test.to, got)), test.want)
	}
}

func TestAStreamsFormHasTheSameCodeInBothRules(t *testing.T) {
	for _, test := range []struct {
		api     wire.API
		changes pairs
		want    string
	}{
		{wire.Chat, pairs{"data: [DONE]\n\n", ""}, "framing-odd"},
		{wire.Chat, pairs{`"role":"assistant",`, ""}, "grammar-broken"},
		{wire.Chat, pairs{`"type":"function",`, ""}, "grammar-broken"},
		{wire.Chat, pairs{`c_1","object":"chat.completion.chunk","created":1,"model":"m","choices":[{"index":0,"finish`,
			`c_2","object":"chat.completion.chunk","created":1,"model":"m","choices":[{"index":0,"finish`}, "grammar-broken"},
		{wire.Chat, pairs{`"id":"call_1",`, ""}, "calls-changed"},
		{wire.Messages, pairs{`"role":"assistant",`, ""}, "grammar-broken"},
		{wire.Responses, pairs{"sequence_number", "n"}, "framing-odd"},
		{wire.Responses, pairs{`"text":"High tide is at six.","logprobs"`, `"text":"","logprobs"`}, "grammar-broken"},
		{wire.Responses, pairs{`"delta":"High`, `"delta":"Low`}, "text-changed"},
		{wire.Responses, pairs{`]}]},{"type":"function_call","id":"fc_1"`, `]}]},{"type":"function_call","id":"fc_2"`}, "grammar-broken"},
	} {
		transcript := streamedExchange(wire.Gemini, test.api, onGemini, changed(t, streamOf(t, test.api, turnOn[test.api]), test.changes))
		wantCodes(t, test.changes[0], judge.PassReplyOn(), transcript, test.want)
		wantCodes(t, test.changes[0]+", as written", judge.FollowGrammar(), transcript, test.want)
	}
}

func TestUsageIsDueOnAChatStreamOnlyIfAskedFor(t *testing.T) {
	transcript := streamedExchange(wire.Gemini, wire.Chat, onGemini, streamOf(t, wire.Chat, edited(t, onChat, `"usage"`, `"other"`)))
	wantCodes(t, "asked", judge.PassReplyOn(), transcript, "usage-changed")
	transcript.Request.Body = "{}"
	wantCodes(t, "not asked", judge.PassReplyOn(), transcript, "")
}

func TestARuleFailsForItsOwnAspectUnderTheCodeOfTheCause(t *testing.T) {
	transcript := exchange(wire.Messages, wire.Messages, onMessages, edited(t, onMessages, "six", "ten"))
	wantCodes(t, "citations", judge.KeepIntact(scenarios.Citations), transcript, "text-changed")
	wantCodes(t, "calls", judge.KeepIntact(scenarios.Calls, scenarios.Results), transcript, "")
}

func TestAFailureMayBeToldByTheStopReason(t *testing.T) {
	failed := edited(t, onChat, `n":"tool_calls"`, `n":"network_error"`)
	matcher := judge.Meet(scenarios.Expect{Outcome: scenarios.NotASuccess}, "")
	wantCodes(t, "passed on", matcher, exchange(wire.Chat, wire.Chat, failed, failed), "")
	wantCodes(t, "hidden", matcher, exchange(wire.Chat, wire.Chat, failed, onChat), "ending-changed")
}

func TestWhatComesBeforeAFailureIsATrueBeginning(t *testing.T) {
	for text, want := range map[string]string{"": "", "High ti": "", "High tide [upstream error]": "text-changed", "High High": "text-changed"} {
		got := `data: {"choices":[{"index":0,"delta":{"content":"` + text + `"}}]}` + "\n\n" + wire.Join([]wire.Event{wire.ErrorEvent(wire.Chat, "cut")})
		wantCodes(t, text, judge.PassBeginningOn(), streamedExchange(wire.Gemini, wire.Chat, onGemini, got), want)
	}
}
