package wire

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"
)

// Responses is OpenAI's Responses API.
const Responses API = "responses"

var responsesAPI = Descriptor{
	API: Responses, Title: "Responses", CallsModel: true,
	GatewayPath: "/v1/responses", UsualURL: "https://api.openai.com/v1/responses", PathEnding: "/responses",
	CountEnding: "/input_tokens", CountField: "input_tokens",
	SDKPrefix: "/v1", KeyHeaders: []string{authorization},
	NamesEvents: true, FinalEvent: responseCompleted, Ping: commentPing,
	EventParts: []string{"delta", "item", "part", "response.usage"},
	IDField:    "id", ModelField: "model", replyInEvent: "response",
	TurnsField: "input", OutputLimitField: "max_output_tokens", FunctionName: "name",
	ShowsSearches: true,

	recognises: isResponses,
	newFolder:  func() folder { return &responsesFolder{} },
	unfold:     unfoldResponses,
	replyType:  responsesReplyType, eventType: responsesEventType,
	newGrammar: func(c *checker) grammar {
		return &responsesGrammar{checker: c, open: map[int64]*itemState{}, done: map[int64]gjson.Result{}, sequence: -1}
	},

	errorBody:  openAIError,
	errorEvent: func(message string) Event { return typedEvent(errorKind, responsesError("", message)...) },
	isError: func(body gjson.Result) bool { // the event inside a stream may be flat
		return hasErrorMessage(body) || body.Get("type").Str == errorKind && body.Get("message").Type == gjson.String
	},

	body:        func(r Request) any { return responsesRequest{text(r.Model), r.MaxTokens, r.Turns, r.Tools, r.Streamed} },
	userTurn:    userTextTurn,
	replyTurns:  func(reply gjson.Result) []json.RawMessage { return encodeEach(rawElements(reply.Get("output"))...) },
	resultTurns: responsesResults,
}

func isResponses(value gjson.Result) bool {
	kind := value.Get("object").Str
	return strings.HasPrefix(value.Get("type").Str, "response.") || kind == "response" ||
		kind == "" && value.Get("output").IsArray() && value.Get("status").Exists() && value.Get("model").Exists()
}

// responsesError gives an error event's fields both nested, as OpenAI sends them,
// and flat, as its SDKs' types have them.
func responsesError(code, message string) []string {
	code = quote(cmp.Or(code, serverError))
	flat := []string{"code", code, "message", quote(message), "param", "null"}
	return append(flat, "error", rawNode(object("type", code)).with(flat...).String())
}

type responsesRequest struct {
	Model     text              `json:"model"`
	MaxTokens int               `json:"max_output_tokens"`
	Input     []json.RawMessage `json:"input"`
	Tools     []json.RawMessage `json:"tools,omitempty"`
	Stream    bool              `json:"stream,omitempty"`
}

func responsesResults(results []FunctionResult) []json.RawMessage {
	type callOutput struct {
		Type   string `json:"type"`
		CallID text   `json:"call_id"`
		Output text   `json:"output"`
	}
	var items []callOutput
	for _, result := range results {
		items = append(items, callOutput{"function_call_output", text(result.CallID), text(result.Text)})
	}
	return encodeEach(items...)
}
