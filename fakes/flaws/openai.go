package flaws

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// The source of these is the request types of OpenAI's SDK, which those who offer its APIs tell their users to use.
var (
	chatRules      = []rule{{"malformed-call", Turns, malformedCall}, {"foreign-block", Turns, foreignBlock}, {"foreign-choice", Tools, foreignChoice}}
	responsesRules = chatRules

	chatProviderRules = []rule{{"developer-role", Turns, developerRole}, {"call-without-reasoning", Turns, thinkingCallWithoutReasoning}}
)

func malformedCall(r *request) string {
	for _, part := range r.read.Parts {
		if part.Kind != markers.Function {
			continue
		}
		arguments := part.Raw.Get("[function.arguments,arguments,custom.input,input].0")
		if part.ID == "" || part.Name == "" || arguments.Type != gjson.String {
			return fmt.Sprintf("%s.%d: a function call needs an id, a name, and its arguments as a string", r.API.Describe().TurnsField, part.Turn)
		}
	}
	return ""
}

// foreignBlock finds content that is left in another API's form.
func foreignBlock(r *request) string {
	foreign := []string{"tool_use", "tool_result", "server_tool_use", "web_search_tool_result", "web_fetch_tool_result", "redacted_thinking"}
	for _, part := range r.read.Parts {
		kind := part.Raw.Get("type").Str
		ofOtherAPI := r.API == wire.Chat && (kind == "input_text" || kind == "output_text") ||
			r.API == wire.Responses && (kind == "text" || kind == "output_text" && part.Role != markers.ModelRole)
		if ofOtherAPI || slices.Contains(foreign, kind) {
			return fmt.Sprintf("%s.%d: invalid content type %q", r.API.Describe().TurnsField, part.Turn, kind)
		}
	}
	return ""
}

func foreignChoice(r *request) string {
	choice := r.fields["tool_choice"]
	kind := choice.Get("type").Str
	badWord := choice.Type == gjson.String && !slices.Contains([]string{"auto", "none", "required"}, choice.Str)
	misplacedName := kind == "function" && choice.Get("function.name").Exists() != (r.API == wire.Chat)
	if badWord || misplacedName || slices.Contains([]string{"auto", "any", "tool", "none"}, kind) {
		return fmt.Sprintf("tool_choice: invalid value %.80s", choice.Raw)
	}
	return ""
}

// Sources: the roles in docs.z.ai/api-reference/llm/chat-completion and platform.kimi.ai/docs/api/chat.
func developerRole(r *request) string {
	if r.fields["messages"].Get(`#(role=="developer")`).Exists() {
		return `messages: the role "developer" is not supported`
	}
	return ""
}

func thinkingCallWithoutReasoning(r *request) string {
	if r.fields["thinking"].Get("type").Str != "enabled" {
		return ""
	}
	return callWithoutReasoning(r.turns(), 0)
}

// Source: platform.kimi.ai/docs/guide/use-kimi-k2-thinking-model, on multi-step tool calls.
func callWithoutReasoning(turns []gjson.Result, from int) string {
	for i := from; i < len(turns); i++ {
		if turns[i].Get("tool_calls.0").Exists() && turns[i].Get("reasoning_content").Type != gjson.String {
			return fmt.Sprintf("thinking is enabled but reasoning_content is missing in assistant tool call message at index %d", i)
		}
	}
	return ""
}
