package replay_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/replay"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

func imported(t testing.TB, recording string) *cassettes.Cassette {
	t.Helper()
	cassette, err := cassettes.Import("recording", []byte(recording))
	if err != nil {
		t.Fatal(err)
	}
	return cassette
}

const (
	messageStart = `{"type":"message_start","message":{"id":"msg_1","type":"message","model":"claude-x","content":[],"usage":{"input_tokens":10,"output_tokens":1}}}`
	messageEnd   = `{"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"output_tokens":5}}{"type":"message_stop"}`
	pairedSearch = `{"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"s","name":"web_search","input":{"query":"q"}}}
{"type":"content_block_stop","index":0}
{"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"s","content":[]}}
{"type":"content_block_stop","index":1}`
	searchCall = `{"type":"web_search_call","id":"a","status":"completed","action":{"type":"search","query":"q"}}`
	chatUsage  = `"usage":{"prompt_tokens":10,"completion_tokens":3}`
)

func messages(events ...string) string { return messageStart + strings.Join(events, "\n") + "\n" }

func responses(model, status, output string, more ...string) string {
	return fmt.Sprintf(`{"id":"resp_1","object":"response","model":%q,"status":%q,"output":[%s],%s"usage":{"input_tokens":50,"output_tokens":9}}`,
		model, status, output, strings.Join(more, ""))
}

func chat(choice string, more ...string) string {
	return fmt.Sprintf(`{"id":"c",%s"object":"chat.completion.chunk","choices":[{"index":0,%s}]}`, strings.Join(more, ""), choice)
}

func gemini(parts, segment string) string {
	return `{"candidates":[{"content":{"parts":[` + parts + `]},"finishReason":"STOP","groundingMetadata":{"webSearchQueries":["q"],` +
		`"groundingChunks":[{"web":{"uri":"https://example.com/a","title":"A"}}],` +
		`"groundingSupports":[{"segment":` + segment + `,"groundingChunkIndices":[0]}]}}],"usageMetadata":{"promptTokenCount":9}}`
}

func har(address string, status int, body string) string {
	return fmt.Sprintf(`{"log":{"entries":[{"request":{"method":"POST","url":%q},"response":{"status":%d,"content":{"text":%q}}}]}}`,
		"https://example.com"+address, status, body)
}

// oddities are replies that our cassettes do not have, each with what the guard makes of it.
var oddities = []struct{ name, recording, want string }{
	{"a repeated message_start", messageStart + messages(messageEnd), "passed claude/messages 0 $0 end_turn"},
	{"a cut after a search", messages(pairedSearch), "passed claude/messages 0 $0.01 error"},
	{"an error after a search", messages(pairedSearch, `{"type":"error","error":{"type":"overloaded_error","message":"Busy"}}`), "passed claude/messages 0 $0.01 error"},
	{"Z.ai's Messages", strings.Replace(messages(pairedSearch, messageEnd), "claude-x", "glm-5", 1), "passed glm/messages 1 $0.1 end_turn"},
	{"Messages with no counter", strings.Replace(messages(pairedSearch, messageEnd), "claude-x", "other", 1), "passed claude/messages 1 $0 end_turn"},
	{"an incomplete response", responses("gpt-5", "incomplete", searchCall), "passed muse/responses 1 $0.0025 incomplete"},
	{"a counter of none", responses("gpt-5", "completed", searchCall, `"tool_usage":{"web_search":{"num_requests":0}},`), "passed muse/responses 0 $0 completed"},
	{"a null counter", responses("gpt-5", "completed", searchCall, `"tool_usage":{"web_search":{"num_requests":null}},`), "passed muse/responses 1 $0.0025 completed"},
	{"a page read on GLM", responses("glm-5", "completed", strings.Replace(searchCall, `"search"`, `"open_page"`, 1)), "passed glm/responses 0 $0.1 completed"},
	{"rows on an early chunk", chat(`"delta":{"content":"a"}`, `"web_search":[{"link":"https://example.com"}],`) + chat(`"delta":{},"finish_reason":"stop"`, chatUsage+","), "passed glm/chat 1 $0 stop"},
	{"usage inside the choice", chat(`"delta":{"content":"a"}`) + chat(`"delta":{},"finish_reason":"stop",`+chatUsage), "passed glm/chat 0 $0 stop"},
	{"offsets in a later part", gemini(`{"text":"I will look. "},{"text":"Café open."}`, `{"partIndex":1,"endIndex":5,"text":"Café"}`), "passed gemini/messages 1 $0.014 end_turn"},
	{"the same with no partIndex", gemini(`{"text":"I will look. "},{"text":"Café open."}`, `{"endIndex":5,"text":"Café"}`), "passed gemini/messages 1 $0.014 end_turn"},
	{"an offset inside a character", gemini(`{"text":"Café open."}`, `{"startIndex":4,"endIndex":8}`), "passed gemini/messages 1 $0.014 end_turn"},
	{"grounding with no text", gemini("", `{"endIndex":8}`), "passed gemini/messages 1 $0.014 end_turn"},
	{"a last usage with no counts", gemini(`{"text":"Open."}`, `{"endIndex":5}`) + `{"candidates":[],"usageMetadata":{"trafficType":"ON_DEMAND"}}`, "passed gemini/messages 1 $0.014 end_turn"},
	{"a blocked prompt", `{"promptFeedback":{"blockReason":"SAFETY"}}`, "passed gemini/messages 0 $0 refusal"},
	{"a whole reply in message_start", strings.NewReplacer(`"content":[]`, `"content":[],"stop_reason":"tool_use"`, `1}`, `1,"server_tool_use":{"web_search_requests":2}}`).
		Replace(messages(`{"type":"message_stop"}`)), "passed claude/messages 2 $0.02 tool_use"},
	{"Chat with no [DONE]", "data: " + chat(`"delta":{"content":"a"},"finish_reason":"stop"`, chatUsage+",") + "\n\n", "passed glm/chat 0 $0 stop"},
	{"calls with one scrubbed id", responses("gpt-5", "completed", searchCall+","+searchCall), "passed muse/responses 2 $0.005 completed"},
	{"an error inside a 200", har("/v1/chat/completions", 200, `{"error":{"message":"No provider"}}`), "passed glm/chat 0 $0 error"},
	{"a proxy's error page", har("/v1/messages", 502, "<html>Bad gateway</html>"), "passed claude/messages 0 $0 error"},
	{"an error from count_tokens", har("/v1/messages/count_tokens?beta=true", 404, `{"type":"error","error":{"type":"not_found_error","message":"model"}}`), "passed claude/messages 0 $0 error"},
	{"a count of tokens", har("/v1/messages/count_tokens", 200, `{"input_tokens":3}`), "passed-over"},
	{"a redirect", har("/v1/messages", 307, ""), "passed-over"},
	{"a body that was not saved", har("/v1/messages", 200, ""), "passed-over"},
	{"another service's messages", har("/inbox/messages", 200, `[{"id":1}]`), "passed-over"},
}

func TestOddRepliesDoNotAccuseTheGuard(t *testing.T) {
	for _, odd := range oddities {
		t.Run(odd.name, func(t *testing.T) {
			results := run(t, harness.Reference(), imported(t, odd.recording))
			if wantGists(t, results, odd.want); (results[0].Status == replay.PassedOver) != (results[0].Reason != "") {
				t.Errorf("%s with the reason %q", results[0].Status, results[0].Reason)
			}
		})
	}
}

// onMessages leaves a target only Muse on Messages, so that a reply on Responses is translated.
func onMessages(target harness.Target) harness.Target {
	offer := target.Providers["muse"]
	offer.APIs = []wire.API{wire.Messages}
	target.Providers = map[string]harness.Provider{"muse": offer}
	return target
}

// inBothForms gives a Responses reply plain and streamed.
func inBothForms(t *testing.T, reply string) *cassettes.Cassette {
	t.Helper()
	events, err := wire.Unfold(wire.Responses, reply)
	if err != nil {
		t.Fatal(err)
	}
	for _, event := range events {
		if event.Name != "error" { // a failure shows in the status alone
			reply += "\n" + event.Data
		}
	}
	return imported(t, reply)
}

func wantBoth(t *testing.T, results []replay.Result, status reports.Status, stop string) {
	t.Helper()
	if len(results) != 2 || slices.ContainsFunc(results, func(r replay.Result) bool { return r.Status != status || r.Stop != stop }) {
		t.Errorf("want two results, %s with the stop %s:\n%s", status, stop, text(results))
	}
}

func replacing(from, to string) harness.Target {
	return altered(nil, func(status int, body string) (int, string) { return status, strings.ReplaceAll(body, from, to) })
}

func TestAFailedResponseWithNoErrorMustStayAFailure(t *testing.T) {
	failed := inBothForms(t, responses("gpt-5", "failed", searchCall, `"error":null,`))
	wantBoth(t, run(t, harness.Reference(), failed), reports.Passed, "failed")
	wantBoth(t, run(t, onMessages(harness.Reference()), failed), reports.Passed, "error")
	failed.Interactions = failed.Interactions[:1]
	if hidden := run(t, replacing("failed", "completed"), failed); hidden[0].Status != reports.Failed ||
		hidden[0].Findings[0].Code != evidence.EndingChanged {
		t.Errorf("a hidden failure passes:\n%s", text(hidden))
	}
}

func TestACallCutOffByTheTokenLimit(t *testing.T) {
	cut := inBothForms(t, responses("gpt-5", "incomplete",
		`{"type":"function_call","id":"fc","call_id":"t","name":"f","status":"incomplete","arguments":"{\"a\": \"unfin"}`,
		`"incomplete_details":{"reason":"max_output_tokens"},`))
	refusing := altered(nil, func(status int, body string) (int, string) {
		if strings.Contains(body, "tool_use") {
			return http.StatusBadGateway, `{"type":"error","error":{"type":"api_error","message":"the call is cut off"}}`
		}
		return status, body
	})
	wantBoth(t, run(t, harness.Reference(), cut), reports.Passed, "incomplete")
	wantBoth(t, run(t, onMessages(harness.Reference()), cut), reports.Passed, "max_tokens")
	wantBoth(t, run(t, onMessages(refusing), cut), reports.Passed, "error")
	wantBoth(t, run(t, replacing("unfin", ""), cut), reports.Failed, "incomplete")
	// A client would run the call with no arguments.
	if hidden := run(t, onMessages(replacing(`"max_tokens"`, `"tool_use"`)), cut); strings.Contains(text(hidden), "passed") {
		t.Errorf("a hidden cut passes:\n%s", text(hidden))
	}
}
