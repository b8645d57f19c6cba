package wire

import (
	"encoding/json"
	"net/http"

	"github.com/tidwall/gjson"
)

// Chat is OpenAI's Chat Completions API.
const Chat API = "chat"

var chatAPI = Descriptor{
	API: Chat, Title: "Chat Completions", CallsModel: true,
	GatewayPath: "/v1/chat/completions", UsualURL: "https://api.openai.com/v1/chat/completions", PathEnding: "/chat/completions",
	SDKPrefix: "/v1", KeyHeaders: []string{authorization},
	EndsWithDone: true, FinalEvent: "a finish_reason", Ping: commentPing,
	EventParts: []string{"choices.0", "usage"}, UsageOption: "stream_options.include_usage",
	IDField: "id", ModelField: "model",
	TurnsField: "messages", OutputLimitField: "max_tokens", FunctionName: "function.name", ToolSwitch: "web_search.enable",

	recognises: isChat,
	newFolder:  func() folder { return &chatFolder{choices: map[int64]*choice{}} },
	unfold:     unfoldChat,
	replyType:  chatReplyType, eventType: chatEventType,
	newGrammar: func(c *checker) grammar { return &chatGrammar{checker: c, choices: map[int64]*choiceState{}} },

	errorBody:  openAIError,
	errorEvent: func(message string) Event { return Event{Data: openAIError(http.StatusInternalServerError, message)} },
	isError:    hasErrorMessage,

	body: chatBody, userTurn: userTextTurn, replyTurns: chatReplyTurns, resultTurns: chatResults,
}

func isChat(value gjson.Result) bool {
	kind := value.Get("object").Str
	return kind == "chat.completion" || kind == "chat.completion.chunk" ||
		value.Get("choices.0.message").Exists() || value.Get("choices.0.delta").Exists()
}

func chatBody(r Request) any {
	type streamOptions struct {
		IncludeUsage bool `json:"include_usage"`
	}
	return struct {
		Model     text              `json:"model"`
		MaxTokens int               `json:"max_tokens"`
		Messages  []json.RawMessage `json:"messages"`
		Tools     []json.RawMessage `json:"tools,omitempty"`
		Stream    bool              `json:"stream,omitempty"`
		Options   streamOptions     `json:"stream_options,omitzero"`
	}{text(r.Model), r.MaxTokens, r.Turns, r.Tools, r.Streamed, streamOptions{IncludeUsage: r.Streamed}}
}

func chatReplyTurns(reply gjson.Result) []json.RawMessage {
	message := reply.Get("choices.0.message")
	return encodeEach(struct {
		Role      string          `json:"role"`
		Content   json.RawMessage `json:"content,omitempty"`
		ToolCalls json.RawMessage `json:"tool_calls,omitempty"`
		// Providers that send their reasoning want it back with a call.
		Reasoning text `json:"reasoning_content,omitempty"`
	}{"assistant", json.RawMessage(message.Get("content").Raw), json.RawMessage(message.Get("tool_calls").Raw), text(message.Get("reasoning_content").Str)})
}

func chatResults(results []FunctionResult) []json.RawMessage {
	type toolTurn struct {
		Role    string `json:"role"`
		CallID  text   `json:"tool_call_id"`
		Content text   `json:"content"`
	}
	var turns []toolTurn
	for _, result := range results {
		turns = append(turns, toolTurn{"tool", text(result.CallID), text(result.Text)})
	}
	return encodeEach(turns...)
}
