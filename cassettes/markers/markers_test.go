package markers

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// summary writes a reply's text, items and citations in one line.
func summary(r Reply) string {
	parts := []string{r.Text}
	for _, item := range r.Items {
		parts = append(parts, strings.Join(strings.Fields(fmt.Sprintf("%s %s %v %v %s @%d",
			item.Kind, item.ID, item.Queries, item.Sources, item.Error, item.At)), " "))
	}
	for _, citation := range r.Citations {
		parts = append(parts, fmt.Sprintf("cites %s on %q @%d", citation.URL, citation.On, citation.Start))
	}
	return strings.ReplaceAll(strings.Join(parts, "; "), " []", "")
}

var replies = []struct {
	name                string
	api                 wire.API
	json, want, stop    string
	searches, confirmed int
	usage               Usage
	statedInput         int64
}{
	{
		name: "the counter outranks the blocks", api: wire.Messages,
		json: `{"content":[{"type":"text","text":"Hm. "},{"type":"server_tool_use","id":"s","name":"web_search","input":{"query":"q"}},
			{"type":"web_search_tool_result","tool_use_id":"s","content":[{"url":"u","title":"t"}]},
			{"type":"text","text":"Yes.","citations":[{"url":"u"}]}],"stop_reason":"end_turn","usage":{"input_tokens":10,"output_tokens":5,
			"cache_read_input_tokens":3,"cache_creation_input_tokens":2,"server_tool_use":{"web_search_requests":2}}}`,
		want: `Hm. Yes.; search s [q] @4; search result s [{u t}] @4; cites u on "Yes." @4`, stop: "end_turn",
		searches: 2, confirmed: 1, usage: Usage{Input: 10, CacheRead: 3, CacheWrite: 2, Output: 5}, statedInput: 10,
	},
	{
		name: "with no counter, a failed search is not counted", api: wire.Messages,
		json: `{"content":[{"type":"server_tool_use","id":"a","name":"web_search"},{"type":"server_tool_use","id":"b","name":"web_search"},
			{"type":"web_search_tool_result","tool_use_id":"a","content":[]},{"type":"web_search_tool_result","tool_use_id":"b",
			"content":{"type":"web_search_tool_result_error","error_code":"unavailable"}}],"stop_reason":"end_turn"}`,
		want: "; search a @0; search b @0; search result a @0; search result b unavailable @0", stop: "end_turn", searches: 1, confirmed: 1,
	},
	{
		name: "typed calls with no results", api: wire.Messages,
		json: `{"content":[{"type":"server_tool_use","id":"a","name":"web_search","input":{"type":"search","queries":["x","y"]}},
			{"type":"server_tool_use","id":"b","name":"web_search","input":{"type":"open_page"}}],"stop_reason":"end_turn"}`,
		want: "; search a [x y] @0; page read b @0", stop: "end_turn", searches: 1,
	},
	{
		name: "a fetch and a function", api: wire.Messages,
		json: `{"content":[{"type":"server_tool_use","id":"f","name":"web_fetch"},{"type":"web_fetch_tool_result","tool_use_id":"f",
			"content":{"type":"web_fetch_result","url":"u","content":{"title":"t"}}},{"type":"tool_use","id":"c","name":"web_search"}],
			"stop_reason":"tool_use"}`,
		want: "; fetch f @0; fetch result f [{u t}] @0; function call c @0", stop: "tool_use",
	},
	{
		name: "rows are one search, and offsets count characters", api: wire.Chat,
		json: `{"web_search":[{"link":"u","title":"t"},{"link":"v","title":"w"}],"choices":[{"finish_reason":"stop",
			"message":{"content":"é is so","annotations":[{"type":"url_citation","url_citation":{"url":"u","start_index":2,"end_index":4}}]},
			"usage":{"prompt_tokens":10,"completion_tokens":5,"prompt_tokens_details":{"cached_tokens":3}}}]}`,
		want: `é is so; search [{u t} {v w}] @0; cites u on "is" @3`, stop: "stop",
		searches: 1, confirmed: 1, usage: Usage{Input: 7, CacheRead: 3, Output: 5}, statedInput: 10,
	},
	{
		name: "only completed searches count", api: wire.Responses,
		json: `{"status":"completed","output":[
			{"type":"web_search_call","id":"a","status":"completed","action":{"query":"q","sources":[{"url":"u","title":"t"}]}},
			{"type":"web_search_call","id":"b","status":"failed"},
			{"type":"web_search_call","id":"c","status":"completed","action":{"type":"open_page"}},{"type":"message",
			"content":[{"text":"Yes.","annotations":[{"type":"url_citation","url":"u","start_index":0,"end_index":9}]}]}],
			"usage":{"input_tokens":10,"output_tokens":5,"input_tokens_details":{"cached_tokens":3,"cache_write_tokens":2}}}`,
		want: `Yes.; search a [q] [{u t}] @0; search b status failed @0; page read c @0; cites u on "" @0`, stop: "completed",
		searches: 1, confirmed: 1, usage: Usage{Input: 5, CacheRead: 3, CacheWrite: 2, Output: 5}, statedInput: 10,
	},
	{
		name: "the counter outranks the items", api: wire.Responses,
		json: `{"status":"incomplete","output":[],"tool_usage":{"web_search":{"num_requests":3}}}`, stop: "incomplete", searches: 3,
	},
	{
		name: "distinct queries that are not empty", api: wire.Gemini,
		json: `{"candidates":[{"finishReason":"STOP","content":{"parts":[{"text":"hm","thought":true},{"text":"It is so."}]},
			"groundingMetadata":{"webSearchQueries":["a","","a","b"],"groundingChunks":[{"web":{"uri":"u","title":"t"}}],
			"groundingSupports":[{"segment":{"startIndex":0,"endIndex":2,"text":"so"},"groundingChunkIndices":[0,7]}]}}],
			"usageMetadata":{"promptTokenCount":10,"cachedContentTokenCount":3,"candidatesTokenCount":5,"thoughtsTokenCount":4,
			"toolUsePromptTokenCount":6}}`,
		want: `It is so.; search [a] @9; search [b] [{u t}] @9; cites u on "so" @6`, stop: "STOP",
		searches: 2, confirmed: 2, usage: Usage{Input: 7, CacheRead: 3, ToolPrompt: 6, Output: 5, Thoughts: 4}, statedInput: 10,
	},
	{name: "results", api: wire.KimiSearch, json: `{"search_results":[{"snippet":"a"},{"text":"b"}]}`, want: "ab"},
	{name: "a page in JSON", api: wire.KimiFetch, json: `{"url":"u","markdown":"# Page"}`, want: "# Page"},
	{name: "a bare page", api: wire.KimiFetch, json: "# Page", want: "# Page"},
	{name: "nothing is read", api: "unknown", json: `{"content":"text"}`},
}

func TestRead(t *testing.T) {
	for _, test := range replies {
		t.Run(string(test.api)+"/"+test.name, func(t *testing.T) {
			r := Read(test.api, test.json)
			if got := summary(r); got != test.want {
				t.Errorf("got  %s\nwant %s", got, test.want)
			}
			if r.Stop != test.stop || r.Searches != test.searches || r.Confirmed() != test.confirmed {
				t.Errorf("stop %q, %d searches, %d confirmed", r.Stop, r.Searches, r.Confirmed())
			}
			if r.Usage != test.usage || r.StatedInput() != test.statedInput {
				t.Errorf("usage %+v, stated input %d", r.Usage, r.StatedInput())
			}
		})
	}
}

func TestRestating(t *testing.T) {
	for _, test := range replies {
		if !test.api.Describe().CallsModel {
			if WithUsage(test.api, WithoutSearch(test.api, test.json), Usage{Input: 1}) != test.json {
				t.Errorf("%s: a reply that has no tokens was changed", test.api)
			}
			continue
		}
		before, control := Read(test.api, test.json), Read(test.api, WithoutSearch(test.api, test.json))
		if before.Text != "" && control.Text != before.Text || control.Text == "" || control.Usage != before.Usage ||
			control.Searches+len(control.Items)+len(control.Citations) != 0 {
			t.Errorf("%s/%s: the control is %+v", test.api, test.name, control)
		}
		usage := Usage{Input: 100, CacheRead: 20, Output: 7, Thoughts: before.Usage.Thoughts}
		if after := Read(test.api, WithUsage(test.api, test.json, usage)); after.Usage != usage || summary(after) != test.want {
			t.Errorf("%s/%s: with other usage it is %+v", test.api, test.name, after)
		}
	}
}

func TestEveryAPIHasAFormat(t *testing.T) {
	for _, api := range wire.APIs() {
		f := formats[api]
		if f.readReply == nil || api.Describe().CallsModel && (f.readTurn == nil || f.keepOnlyText == nil || f.setUsage == nil) {
			t.Errorf("the format of %s is missing or lacks a part", api)
		}
	}
}

// The descriptors build the history and this package reads it, so each checks the other.
func TestHistory(t *testing.T) {
	for api, reply := range map[wire.API]string{
		wire.Messages: `{"content":[{"type":"text","text":"Wait."},{"type":"tool_use","id":"c","name":"f","input":{}}]}`,
		wire.Chat:     `{"choices":[{"message":{"content":"Wait.","tool_calls":[{"id":"c","function":{"name":"f","arguments":"{}"}}]}}]}`,
		wire.Responses: `{"output":[{"type":"message","role":"assistant","content":[{"text":"Wait."}]},
			{"type":"function_call","call_id":"c","name":"f","arguments":"{}"}]}`,
		wire.Gemini: `{"candidates":[{"content":{"parts":[{"text":"Wait."},{"functionCall":{"id":"c","name":"f","args":{}}}]}}]}`,
	} {
		d := api.Describe()
		round := slices.Concat(d.ReplyTurns(reply), d.ResultTurns([]wire.FunctionResult{{CallID: "c", Name: "f", Text: "Sunny"}}))
		request, err := d.Body(wire.Request{Turns: slices.Concat([]json.RawMessage{d.UserTurn("Weather?")}, round, round)})
		if err != nil {
			t.Fatal(err)
		}
		const want = "Wait.Wait.; function call c @5; function result c @5; function call c @10; function result c @10"
		history := History(api, request)
		if got := summary(history); got != want || history.Items[0].Name != "f" || history.Items[1].Input != "Sunny" {
			t.Errorf("%s: got %s in %s", api, got, request)
		}
		if turns := ModelTurns(api, request); turns != 2 {
			t.Errorf("%s: %d model turns, want 2", api, turns)
		}
	}
}

func TestReadEvent(t *testing.T) {
	for api, event := range map[wire.API]string{
		wire.Messages:  `{"type":"content_block_start","content_block":{"type":"tool_use","id":"c"}}`,
		wire.Responses: `{"type":"response.output_item.done","item":{"type":"function_call","call_id":"c"}}`,
		wire.Gemini:    `{"candidates":[{"content":{"parts":[{"functionCall":{"id":"c"}}]}}]}`,
	} {
		if got := summary(ReadEvent(api, event)); got != "; function call c @0" {
			t.Errorf("%s: got %s", api, got)
		}
	}
}

func TestThenMovesTheContinuationsOffsets(t *testing.T) {
	r := Read(wire.Messages, replies[0].json)
	joined := r.Then(r)
	if joined.Searches != 4 || joined.Items[2].At != 12 || joined.Citations[1].Start != 12 || r.Items[0].At != 4 {
		t.Errorf("got %s", summary(joined))
	}
}

func TestThenAddsUpEveryKindOfToken(t *testing.T) {
	first := Reply{Usage: Usage{Input: 1, CacheRead: 2, CacheWrite: 3, ToolPrompt: 4, Output: 5, Thoughts: 6}}
	next := Reply{Usage: Usage{Input: 10, CacheRead: 20, CacheWrite: 30, ToolPrompt: 40, Output: 50, Thoughts: 60}}
	want := Usage{Input: 11, CacheRead: 22, CacheWrite: 33, ToolPrompt: 44, Output: 55, Thoughts: 66}
	if got := first.Then(next).Usage; got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
