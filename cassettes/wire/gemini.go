package wire

import (
	"encoding/json"
	"net/http"

	"github.com/tidwall/gjson"
)

// Gemini is Google's generateContent API.
const Gemini API = "gemini"

var geminiAPI = Descriptor{
	API: Gemini, Title: "Gemini", CallsModel: true, ProviderOnly: true,
	GatewayPath: "/v1beta/models/{model}:generateContent",
	UsualURL:    "https://generativelanguage.googleapis.com/v1beta/models/{model}:generateContent",
	PathEnding:  ":generateContent", StreamEnding: ":streamGenerateContent",
	CountEnding: ":countTokens", CountField: "totalTokens",
	KeyHeaders: []string{"X-Goog-Api-Key"},
	CRLF:       true, FinalEvent: "a finishReason", Ping: commentPing,
	EventParts: []string{"candidates.0.content.parts", "candidates.0"},
	IDField:    "responseId", ModelField: "modelVersion",
	TurnsField: "contents", OutputLimitField: "generationConfig.maxOutputTokens", FunctionName: "functionDeclarations.0.name",
	ToolIsKey: true, ShowsSearches: true, CutCallStop: "MAX_TOKENS",

	recognises: func(value gjson.Result) bool {
		return value.Get("candidates").IsArray() || value.Get("promptFeedback").Exists() ||
			value.Get("usageMetadata").Exists() && value.Get("modelVersion").Exists()
	},
	newFolder: func() folder { return &geminiFolder{candidates: map[int64]*candidate{}} },
	unfold:    unfoldGemini,

	errorBody:  geminiError,
	errorEvent: func(message string) Event { return Event{Data: geminiError(http.StatusInternalServerError, message)} },
	isError: func(body gjson.Result) bool {
		body = firstOf(body.Raw) // a stream without alt=sse has its error in an array
		return hasErrorMessage(body) && body.Get("error.code").Type == gjson.Number
	},

	body:     geminiBody,
	userTurn: func(said string) json.RawMessage { return geminiTurn("user", encodeEach(geminiText{text(said)}))[0] },
	replyTurns: func(reply gjson.Result) []json.RawMessage {
		return geminiTurn("model", rawElements(reply.Get("candidates.0.content.parts")))
	},
	resultTurns: geminiResults,
}

func geminiError(status int, message string) string {
	return object("error", object("code", number(status), "message", quote(message), "status", quote(namesOf(status).google)))
}

// geminiBody has neither the model nor the wish for a stream, which are in the path.
func geminiBody(r Request) any {
	type config struct {
		MaxTokens int `json:"maxOutputTokens"`
	}
	return struct {
		Config   config            `json:"generationConfig"`
		Contents []json.RawMessage `json:"contents"`
		Tools    []json.RawMessage `json:"tools,omitempty"`
	}{config{r.MaxTokens}, r.Turns, r.Tools}
}

type geminiText struct {
	Text text `json:"text"`
}

func geminiTurn(role string, parts []json.RawMessage) []json.RawMessage {
	return encodeEach(struct {
		Role  string            `json:"role"`
		Parts []json.RawMessage `json:"parts,omitempty"`
	}{role, parts})
}

func geminiResults(results []FunctionResult) []json.RawMessage {
	type response struct {
		CallID   text            `json:"id,omitempty"`
		Name     text            `json:"name"`
		Response map[string]text `json:"response"`
	}
	var parts []map[string]response
	for _, result := range results {
		answer := response{text(result.CallID), text(result.Name), map[string]text{"output": text(result.Text)}}
		parts = append(parts, map[string]response{"functionResponse": answer})
	}
	return geminiTurn("user", encodeEach(parts...))
}
