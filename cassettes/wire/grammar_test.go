package wire_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

func TestGrammarFindsEachFaultAndNoOther(t *testing.T) {
	second := strings.NewReplacer(`index":0`, `index":1`).Replace
	result := `{"type":"content_block_start","index":0,"content_block":{"type":"web_search_tool_result"}}`
	renamed := stream(start, endTurn, stop)
	renamed[2].Name = "done"
	for _, c := range []struct {
		api    wire.API
		events []wire.Event
		want   string
	}{
		{wire.Messages, stream(start, result, `{"type":"ping"}`, blockStop, `{"type":"novel"}`, endTurn, stop, wire.Done), ""},
		{wire.Messages, stream(start, textStart, overload), ""},
		{wire.Messages, renamed, `named "done" but its type is "message_stop"`},
		{wire.Messages, append(stream(start, endTurn), wire.Event{Data: stop}), "1 of 3 events have no event: line"},
		{wire.Messages, stream(endTurn, stop), "before message_start"},
		{wire.Messages, stream(start, start, endTurn, stop), "a second message_start"},
		{wire.Messages, stream(start, second(textStart), second(blockStop), endTurn, stop), "index 1 where 0 is next"},
		{wire.Messages, stream(start, textStart, second(textStart), blockStop, second(blockStop), endTurn, stop), "starts before"},
		{wire.Messages, stream(start, textStart, endTurn, stop), "block 0 has had no content_block_stop"},
		{wire.Messages, stream(start, textStart, blockStop, blockStop, endTurn, stop), "not open"},
		{wire.Messages, stream(start, callStart, delta(`"type":"text_delta"`), blockStop, endTurn, stop), "does not fit"},
		{wire.Messages, stream(start, endTurn, textStart, blockStop, endTurn, stop), "after message_delta"},
		{wire.Messages, stream(start, stop), "no message_delta"},
		{wire.Messages, stream(start, endTurn), "without message_stop"},
		{wire.Messages, stream(start, overload, stop), "after the final event"},
		{wire.Messages, stream(start, "{", endTurn, stop), "not JSON"},

		{wire.Chat, stream(chunk(`"content":"a"`), finish, `{"choices":[],"usage":{}}`, wire.Done), ""},
		{wire.Chat, stream(finish, finish, wire.Done), "a second finish_reason"},
		{wire.Chat, stream(chunk(`"content":"a"`), `{"error":{"message":"no"}}`, wire.Done), ""},
		{wire.Chat, stream(finish), "without [DONE]"},
		{wire.Chat, stream(chunk(""), wire.Done), "without a finish_reason"},
		{wire.Chat, stream(finish, wire.Done, finish), "after [DONE]"},
		{wire.Chat, stream(finish, chunk(`"content":"a"`), wire.Done), "goes on after"},
		{wire.Chat, stream(second(finish), wire.Done), "index 1 where 0 is next"},
		{wire.Chat, stream(chunk(`"tool_calls":[{"index":1,"id":"c"}]`), finish, wire.Done), "tool call has index 1"},
		{wire.Chat, stream(chunk(`"tool_calls":[{"id":"c"}]`), finish, wire.Done), "index is missing"},

		// Meta repeats in_progress, leaves out output_text.done and ends with [DONE].
		{wire.Responses, stream(created, itemAdded, partAdded, textDelta, partDone, itemDone,
			`{"type":"response.in_progress","response":{}}`, completed, wire.Done), ""},
		{wire.Responses, stream(created, itemAdded, overload, failed), ""},
		{wire.Responses, stream(completed), "before response.created"},
		{wire.Responses, stream(created, second(itemAdded), second(itemDone), completed), "output_index 1 where 0 is next"},
		{wire.Responses, stream(created, itemAdded, textDelta, itemDone, completed), "content part 0, which is not open"},
		{wire.Responses, stream(created, itemAdded, partAdded, itemDone, completed), "parts has had no done event"},
		{wire.Responses, stream(created, itemAdded, completed), "has had no response.output_item.done"},
		{wire.Responses, stream(created, itemDone, completed), "not open"},
		{wire.Responses, stream(created, itemAdded, strings.Replace(itemDone, `"i"`, `"j"`, 1), completed), `for item "j"`},
		{wire.Responses, stream(created, itemAdded, `{"type":"response.web_search_call.completed","output_index":0}`, itemDone,
			completed), "does not fit"},
		{wire.Responses, stream(created), "ends without response.completed"},
		{wire.Responses, stream(created, completed, completed), "after the final event"},
	} {
		got := wire.Grammar(c.api, c.events)
		if len(got) != min(len(c.want), 1) || !strings.Contains(fmt.Sprint(got), c.want) {
			t.Errorf("%s: want %q, got %q for\n%s", c.api, c.want, got, wire.Join(c.events))
		}
	}
}

func TestErrorsAreInEachAPIsForm(t *testing.T) {
	const message = "a \"b\"\n"
	for _, api := range streamingAPIs {
		body, event := wire.ErrorBody(api, http.StatusTooManyRequests, message), wire.ErrorEvent(api, message)
		kind := gjson.Get(body, "error.type").Str + gjson.Get(body, "error.status").Str
		if !wire.IsErrorEnvelope(api, body) || wire.ErrorMessage(body) != message ||
			kind != "rate_limit_error" && kind != "RESOURCE_EXHAUSTED" {
			t.Errorf("%s: %s", api, body)
		}
		if folded, _ := wire.Fold(api, []wire.Event{event}); wire.ErrorMessage(folded.Error) != message {
			t.Errorf("%s: %v", api, event)
		}
		if wire.IsErrorEnvelope(api, `{"error":"text"}`) || wire.IsErrorEnvelope(api, body[:len(body)-1]) {
			t.Errorf("%s takes what its clients cannot read", api)
		}
	}
	if wire.IsErrorEnvelope(wire.Messages, wire.ErrorBody(wire.Chat, http.StatusBadRequest, "m")) {
		t.Error("Chat's envelope passes for Messages")
	}
	for _, body := range []string{`{"error":"m"}`, `{"message":"m"}`, `{"detail":"m"}`, `[{"error":{"message":"m"}}]`} {
		if got := wire.ErrorMessage(body); got != "m" {
			t.Errorf("%s gave %q", body, got)
		}
	}
}
