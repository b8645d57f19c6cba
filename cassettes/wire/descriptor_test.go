package wire_test

import (
	"encoding/json"
	"net/url"
	"slices"
	"testing"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Scenarios edit a request's text, so its key order and escapes are fixed.
func TestRequestsByteForByte(t *testing.T) {
	const asked, tools = `{"role":"user","content":"a \u003c b"}`, `"tools":[{"name":"<f>"}]`
	for _, test := range []struct {
		api         wire.API
		reply, want string
	}{
		{
			wire.Messages, `{"content": [{"text": "<"}]}`,
			`{"model":"m","max_tokens":9,"messages":[` + asked + `,{"role":"assistant","content":[{"text":"<"}]},` +
				`{"role":"user","content":[{"type":"tool_result","tool_use_id":"c","content":"r"}]}],` + tools + `,"stream":true}`,
		},
		{
			wire.Chat, `{"choices":[{"message":{"tool_calls":[{"id":"c"}],"refusal":null,"content":null}}]}`,
			`{"model":"m","max_tokens":9,"messages":[` + asked + `,{"role":"assistant","content":null,"tool_calls":[{"id":"c"}]},` +
				`{"role":"tool","tool_call_id":"c","content":"r"}],` + tools + `,"stream":true,"stream_options":{"include_usage":true}}`,
		},
		{
			wire.Responses, `{"output":[{"id":"a"}, {"id":"b"}]}`,
			`{"model":"m","max_output_tokens":9,"input":[` + asked + `,{"id":"a"},{"id":"b"},` +
				`{"type":"function_call_output","call_id":"c","output":"r"}],` + tools + `,"stream":true}`,
		},
		{
			wire.Gemini, `{"candidates":[{"content":{"parts":[{"text":"t"}]}}]}`,
			`{"generationConfig":{"maxOutputTokens":9},"contents":[{"role":"user","parts":[{"text":"a \u003c b"}]},` +
				`{"role":"model","parts":[{"text":"t"}]},` +
				`{"role":"user","parts":[{"functionResponse":{"id":"c","name":"f","response":{"output":"r"}}}]}],` + tools + `}`,
		},
	} {
		d := test.api.Describe()
		first, _ := d.Body(wire.Request{Turns: []json.RawMessage{d.UserTurn("a < b")}})
		results := d.ResultTurns([]wire.FunctionResult{{CallID: "c", Name: "f", Text: "r"}})
		got, err := d.Body(wire.Request{
			Model: "m", MaxTokens: 9, Streamed: true, Tools: []json.RawMessage{[]byte(`{"name":"<f>"}`)},
			Turns: slices.Concat(d.TurnsOf(first), d.ReplyTurns(test.reply), results),
		})
		if got != test.want || err != nil {
			t.Errorf("%s: %v\ngot  %s\nwant %s", test.api, err, got, test.want)
		}
		if _, err := d.Body(wire.Request{Turns: d.ReplyTurns(`{"content":[{"output":`)}); err != nil {
			t.Errorf("%s: a broken reply broke the next request: %v", test.api, err)
		}
		if _, err := d.Body(wire.Request{Tools: []json.RawMessage{[]byte("{")}}); err == nil {
			t.Errorf("%s: a tool that is not JSON was accepted", test.api)
		}
	}
}

func TestADescriptorReadsItsOwnRequests(t *testing.T) {
	for _, api := range wire.APIs() {
		d := api.Describe()
		for _, streamed := range []bool{false, true} {
			address, err := url.Parse(d.Address(d.GatewayPath, "m", streamed))
			if err != nil || wire.APIOfPath(address.Path) != api {
				t.Fatalf("%s is not found at %s: %v", api, address, err)
			}
			if !d.CallsModel {
				continue
			}
			body, _ := d.Body(wire.Request{Model: "m", Streamed: streamed})
			if d.AsksForStream(address, body) != streamed || d.ModelOf(address, body) != "m" {
				t.Errorf("%s misreads %s %s", api, address, body)
			}
		}
	}
	if d := wire.API("unknown").Describe(); d.CallsModel || d.GatewayPath != "" {
		t.Errorf("an unknown API has the descriptor %+v", d)
	}
}
