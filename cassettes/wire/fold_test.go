package wire_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"
	"pgregory.net/rapid"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// stream makes an event of each line, named after its type.
func stream(lines ...string) []wire.Event {
	var events []wire.Event
	for _, line := range lines {
		events = append(events, wire.Event{Name: gjson.Get(line, "type").Str, Data: line})
	}
	return events
}

const (
	start     = `{"type":"message_start","message":{"id":"m","content":[],"usage":{"input_tokens":5,"output_tokens":1}}}`
	textStart = `{"type":"content_block_start","index":0,"content_block":{"type":"text","text":"a"}}`
	callStart = `{"type":"content_block_start","index":0,"content_block":{"type":"tool_use","input":{}}}`
	blockStop = `{"type":"content_block_stop","index":0}`
	endTurn   = `{"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":null,"output_tokens":9}}`
	stop      = `{"type":"message_stop"}`
	overload  = `{"type":"error","error":{"type":"overloaded_error","message":"busy"}}`

	created   = `{"type":"response.created","response":{"id":"r","output":[]}}`
	itemAdded = `{"type":"response.output_item.added","output_index":0,"item":{"id":"i","type":"message","content":[]}}`
	partAdded = `{"type":"response.content_part.added","output_index":0,"content_index":0,"part":{"type":"output_text","text":""}}`
	textDelta = `{"type":"response.output_text.delta","item_id":"i","output_index":0,"content_index":0,"delta":"live"}`
	partDone  = `{"type":"response.content_part.done","output_index":0,"content_index":0,"part":{"type":"output_text","text":"done"}}`
	doneItem  = `{"id":"i","type":"message","content":[{"type":"output_text","text":"done"}]}`
	itemDone  = `{"type":"response.output_item.done","output_index":0,"item":` + doneItem + `}`
	completed = `{"type":"response.completed","response":{"id":"r","output":[]}}`
	failed    = `{"type":"response.failed","response":{"id":"r","error":{"message":"no"}}}`

	finish = `{"choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}`
)

func delta(fields string) string {
	return `{"type":"content_block_delta","index":0,"delta":{` + fields + `}}`
}

func chunk(fields string) string { return `{"choices":[{"index":0,"delta":{` + fields + `}}]}` }

var folds = []struct {
	name   string
	api    wire.API
	events []wire.Event
	want   wire.Folded
}{
	{
		"split surrogate, late citation, usage in two halves", wire.Messages,
		stream(start, `{"type":"ping"}`, textStart, delta(`"type":"text_delta","text":"\ud83d"`),
			delta(`"type":"text_delta","text":"\ude42"`), delta(`"type":"citations_delta","citation":{"url":"u"}`),
			blockStop, endTurn, stop, wire.Done),
		wire.Folded{Complete: true, JSON: `{"id":"m","content":[{"type":"text","text":"a\ud83d\ude42","citations":[{"url":"u"}]}],` +
			`"usage":{"input_tokens":5,"output_tokens":9},"stop_reason":"end_turn"}`},
	},
	{
		"an error, even if a stop follows", wire.Messages,
		stream(start, callStart, delta(`"type":"input_json_delta","partial_json":"{\"q"`), overload, stop),
		wire.Folded{Error: overload, JSON: `{"id":"m","content":[{"type":"tool_use","input":{}}],` +
			`"usage":{"input_tokens":5,"output_tokens":1}}`},
	},
	{"nothing", wire.Messages, nil, wire.Folded{JSON: "{}"}},
	{
		"extras, calls without an index, late usage", wire.Chat,
		stream(`{"id":"c","object":"chat.completion.chunk","web_search":[{"link":"u"}],"choices":[]}`,
			chunk(`"role":"assistant","content":null,"reasoning_content":"r"`), chunk(`"role":"assistant","content":"a"`),
			chunk(`"content":"b","annotations":[1]`), chunk(`"content":null,"annotations":[2]`),
			chunk(`"tool_calls":[{"id":"1","function":{"name":"f","arguments":"{"}}]`),
			chunk(`"tool_calls":[{"function":{"name":"f","arguments":"}"}},{"id":"2"}]`), finish,
			`{"web_search":[],"choices":[],"usage":{"total_tokens":3}}`, wire.Done),
		wire.Folded{Complete: true, JSON: `{"id":"c","object":"chat.completion","web_search":[{"link":"u"}],"choices":[{"index":0,` +
			`"message":{"role":"assistant","content":"ab","reasoning_content":"r","annotations":[1,2],"tool_calls":[` +
			`{"id":"1","function":{"name":"f","arguments":"{}"}},{"id":"2"}]},"finish_reason":"stop"}],"usage":{"total_tokens":3}}`},
	},
	{
		"[DONE] alone is no success", wire.Chat, stream(chunk(`"content":"a"`), wire.Done),
		wire.Folded{JSON: `{"choices":[{"index":0,"message":{"role":"assistant","content":"a"}}]}`},
	},
	{
		"output rebuilt", wire.Responses, stream(created, itemAdded, partAdded, textDelta, partDone, itemDone, completed),
		wire.Folded{Complete: true, JSON: `{"id":"r","output":[` + doneItem + `]}`},
	},
	{
		"cut", wire.Responses, stream(created, itemAdded, textDelta),
		wire.Folded{JSON: `{"id":"r","output":[` + strings.Replace(doneItem, "done", "live", 1) + `]}`},
	},
	{"failed", wire.Responses, stream(created, failed), wire.Folded{Error: failed, JSON: `{"id":"r","error":{"message":"no"}}`}},
	{
		"thoughts apart, last usage, repeated grounding", wire.Gemini,
		stream(`{"candidates":[{"content":{"parts":[{"text":"t","thought":true}]}}],"usageMetadata":{"a":1}}`, `{}`,
			`{"candidates":[{"content":{"parts":[{"text":"a"}]},"groundingMetadata":{"webSearchQueries":["q"]}}]}`,
			`{"candidates":[{"content":{"parts":[{"text":"b"}]},"groundingMetadata":{"webSearchQueries":["q","r"]}}]}`,
			`{"candidates":[{"groundingMetadata":{},"finishReason":"STOP"}],"usageMetadata":{"b":2}}`),
		wire.Folded{Complete: true, JSON: `{"candidates":[{"content":{"parts":[{"text":"t","thought":true},{"text":"ab"}]},` +
			`"groundingMetadata":{"webSearchQueries":["q","r"]},"finishReason":"STOP"}],"usageMetadata":{"b":2}}`},
	},
	{
		"an error after the finish", wire.Gemini, stream(`{"candidates":[{"finishReason":"STOP"}]}`, bareError),
		wire.Folded{Error: bareError, JSON: `{"candidates":[{"finishReason":"STOP"}]}`},
	},
}

func TestFold(t *testing.T) {
	for _, c := range folds {
		unnamed := make([]wire.Event, len(c.events))
		for n, event := range c.events {
			unnamed[n].Data = event.Data
		}
		for _, events := range [][]wire.Event{c.events, unnamed} {
			got, err := wire.Fold(c.api, events)
			if diff := cmp.Diff(c.want, got); err != nil || diff != "" {
				t.Errorf("%s, %s: error %v, difference:\n%s", c.api, c.name, err, diff)
			}
		}
	}
}

func TestFoldDeltasGivesWhatCameLive(t *testing.T) {
	final := `{"type":"response.completed","response":{"output":[` + doneItem + `,{"type":"never streamed"}]}}`
	got, err := wire.FoldDeltas(stream(created, itemAdded, partAdded, textDelta, partDone, itemDone, final))
	if want := `{"output":[` + strings.Replace(doneItem, "done", "live", 1) + `]}`; err != nil || got.JSON != want {
		t.Errorf("error %v, reply %s", err, got.JSON)
	}
}

func TestFoldNamesWhatItCannotFold(t *testing.T) {
	for want, events := range map[string][]wire.Event{
		`event 2 of the stream: its data is not JSON: "<html>"`: stream(start, "<html>"),
		"block 0, which no content_block_start began":           stream(start, delta(`"type":"text_delta"`)),
		"came before message_start":                             stream(textStart),
		"nested more than 200 deep":                             stream(strings.Repeat(`{"a":`, 1000)),
		`add up to is not JSON: "{"`: stream(
			start, callStart, delta(`"type":"input_json_delta","partial_json":"{"`), blockStop, endTurn, stop),
	} {
		if got, err := wire.Fold(wire.Messages, events); err == nil || !strings.Contains(err.Error(), want) || got.Complete {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

// replies has a place for text at each @.
var replies = map[wire.API]string{
	wire.Messages: `{"id":"m","type":"message","novel":@,"content":[{"type":"thinking","thinking":@,"signature":@},
		{"type":"server_tool_use","id":"s","name":"web_search","input":{"query":@}},{"type":"novel","x":[@]},
		{"type":"text","text":@,"citations":[{"cited_text":@}]},{"type":"text","text":@,"citations":null}],
		"stop_reason":"end_turn","stop_sequence":null,
		"usage":{"input_tokens":1,"output_tokens":7,"server_tool_use":{"web_search_requests":1}}}`,
	wire.Chat: `{"id":"c","object":"chat.completion","web_search":[{"title":@}],"choices":[{"index":0,"finish_reason":"stop",
		"message":{"role":"assistant","content":@,"reasoning_content":@,"refusal":null,"annotations":[{"title":@}],
		"tool_calls":[{"id":"1","function":{"name":"f","arguments":@}},{"id":"2","function":{"name":"g","arguments":@}}]}},
		{"index":1,"finish_reason":"length","message":{"role":"assistant","content":@}}],"usage":{"total_tokens":2}}`,
	wire.Responses: `{"id":"r","object":"response","status":"completed","output":[
		{"id":"1","type":"reasoning","summary":[{"type":"summary_text","text":@}]},{"id":"2","type":"novel","x":@},
		{"id":"3","type":"web_search_call","status":"completed","action":{"query":@}},
		{"id":"4","type":"function_call","arguments":@},{"id":"5","type":"message","content":[
		{"type":"output_text","text":@,"annotations":[{"title":@}]},{"type":"refusal","refusal":@}]}],"usage":{"total_tokens":2}}`,
	wire.Gemini: `{"candidates":[{"content":{"role":"model","parts":[{"text":@,"thought":true},{"text":@},
		{"text":@,"thoughtSignature":"s"},{"functionCall":{"name":@}},{"text":@}]},"finishReason":"STOP",
		"groundingMetadata":{"webSearchQueries":[@,"q","q"]}}],"usageMetadata":{"promptTokenCount":1},"responseId":"g"}`,
}

func parsed(text string) (value any) {
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		return fmt.Sprint(err, " in ", text)
	}
	return value
}

func TestAnUnfoldedReplyIsValidAndFoldsBackInAnyChunking(t *testing.T) {
	text := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.SampledFrom([]rune("a🙂é\"\\\n<"))))
	for api, template := range replies {
		for seed := range 50 {
			reply := ""
			for n, piece := range strings.Split(template, "@") {
				if quoted, _ := json.Marshal(text.Example(seed*100 + n)); n > 0 {
					reply += strings.ReplaceAll(string(quoted), "🙂", []string{"🙂", `\ud83d\ude42`}[seed%2])
				}
				reply += piece
			}
			unfolded, err := wire.Unfold(api, reply)
			if err != nil {
				t.Fatal(err)
			}
			events, _, _ := readAll(chunked{strings.NewReader(wire.Join(unfolded)), seed + 1})
			got, err := wire.Fold(api, events)
			if api == wire.Responses {
				got, err = wire.FoldDeltas(events)
			}
			if diff := cmp.Diff(parsed(reply), parsed(got.JSON)); err != nil || diff != "" || !got.Complete {
				t.Fatalf("%s: error %v, complete %t, difference:\n%s", api, err, got.Complete, diff)
			}
			if violations := wire.Grammar(api, events); len(violations) > 0 {
				t.Fatalf("%s: %q", api, violations)
			}
			if id := wire.ReplyID(api, reply); wire.Sniff(reply) != api || wire.Sniff(events[0].Data) != api ||
				id == "" || wire.ReplyID(api, events[0].Data) != id {
				t.Fatalf("%s: the API or the id is misread in %s", api, events[0].Data)
			}
		}
	}
}

var streamingAPIs = []wire.API{wire.Messages, wire.Chat, wire.Responses, wire.Gemini}

func FuzzAnyStreamFoldsToJSON(f *testing.F) {
	for _, c := range folds {
		f.Add(wire.Join(c.events))
	}
	f.Fuzz(func(t *testing.T, body string) {
		events, _ := wire.Split(body)
		live, _ := wire.FoldDeltas(events)
		for _, api := range streamingAPIs {
			wire.Grammar(api, events)
			if got, _ := wire.Fold(api, events); !gjson.Valid(got.JSON) || !gjson.Valid(live.JSON) {
				t.Errorf("%s gave %s, deltas %s", api, got.JSON, live.JSON)
			}
		}
	})
}

func FuzzAnyReplyUnfoldsToJSON(f *testing.F) {
	for _, template := range replies {
		f.Add(strings.ReplaceAll(template, "@", `"a\ud83d\ude42é\n"`))
	}
	f.Fuzz(func(t *testing.T, reply string) {
		for _, api := range streamingAPIs {
			events, _ := wire.Unfold(api, reply)
			for _, event := range events {
				if event.Data != wire.Done && !gjson.Valid(event.Data) {
					t.Errorf("%s gave %s", api, event.Data)
				}
			}
		}
	})
}

func BenchmarkFold(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		for _, c := range []struct {
			api            wire.API
			opening, delta string
		}{
			{wire.Messages, start + "\n" + textStart, delta(`"type":"text_delta","text":"a few words"`)},
			{wire.Chat, chunk(""), chunk(`"content":"a few words"`)},
			{wire.Responses, created + "\n" + itemAdded, textDelta},
			{wire.Gemini, "{}", `{"candidates":[{"content":{"parts":[{"text":"a few words"}]}}]}`},
		} {
			events := stream(strings.Split(c.opening+strings.Repeat("\n"+c.delta, count), "\n")...)
			b.Run(fmt.Sprint(c.api, "/", count), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := wire.Fold(c.api, events); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
