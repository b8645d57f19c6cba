package wire

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// Messages is Anthropic's API.
const Messages API = "messages"

var messagesAPI = Descriptor{
	API: Messages, Title: "Messages", CallsModel: true, NeedsOutputLimit: true,
	GatewayPath: "/v1/messages", UsualURL: "https://api.anthropic.com/v1/messages", PathEnding: "/messages",
	CountEnding: "/count_tokens", CountField: "input_tokens",
	KeyHeaders: []string{"X-Api-Key", authorization}, RequiredHeaders: map[string]string{"Anthropic-Version": "2023-06-01"},
	NamesEvents: true, FinalEvent: messageStop, Ping: "event: ping\ndata: {\"type\": \"ping\"}\n\n",
	EventParts: []string{"delta", "content_block", "message.usage"},
	IDField:    "id", ModelField: "model", replyInEvent: "message",
	TurnsField: "messages", OutputLimitField: "max_tokens", FunctionName: "name",
	ShowsSearches: true, CutCallStop: "max_tokens",
	// The Python SDK skips any other event, whatever its data.
	sdkEvents: []string{"message", messageStart, blockStart, blockDelta, blockStop, messageDelta, messageStop, errorKind},

	recognises: isMessages,
	newFolder:  func() folder { return &messagesFolder{byIndex: map[int64]*block{}} },
	unfold:     unfoldMessages,
	replyType:  messagesReplyType, eventType: messagesEventType,
	newGrammar: func(c *checker) grammar { return &messagesGrammar{checker: c, open: map[int64]string{}} },

	errorBody: messagesError,
	errorEvent: func(message string) Event {
		return Event{Name: errorKind, Data: messagesError(http.StatusInternalServerError, message)}
	},
	isError: func(body gjson.Result) bool {
		return hasErrorMessage(body) && body.Get("type").Str == errorKind && body.Get("error.type").Str != ""
	},

	body:     func(r Request) any { return messagesRequest{text(r.Model), r.MaxTokens, r.Turns, r.Tools, r.Streamed} },
	userTurn: userTextTurn,
	replyTurns: func(reply gjson.Result) []json.RawMessage {
		return encodeEach(turn[json.RawMessage]{"assistant", json.RawMessage(cmp.Or(reply.Get("content").Raw, "[]"))})
	},
	resultTurns: messagesResults,
}

func isMessages(value gjson.Result) bool {
	kind := value.Get("type").Str
	return kind == "message" && value.Get("content").IsArray() || strings.HasPrefix(kind, "content_block_") ||
		slices.Contains([]string{messageStart, messageDelta, messageStop}, kind)
}

func messagesError(status int, message string) string {
	return object("type", quote(errorKind), "error", object("type", quote(namesOf(status).anthropic), "message", quote(message)))
}

type messagesRequest struct {
	Model     text              `json:"model"`
	MaxTokens int               `json:"max_tokens"`
	Messages  []json.RawMessage `json:"messages"`
	Tools     []json.RawMessage `json:"tools,omitempty"`
	Stream    bool              `json:"stream,omitempty"`
}

// messagesResults puts all the results in one turn, as the API demands.
func messagesResults(results []FunctionResult) []json.RawMessage {
	type block struct {
		Type    string `json:"type"`
		CallID  text   `json:"tool_use_id"`
		Content text   `json:"content"`
	}
	blocks := []block{}
	for _, result := range results {
		blocks = append(blocks, block{"tool_result", text(result.CallID), text(result.Text)})
	}
	return encodeEach(turn[[]block]{"user", blocks})
}
