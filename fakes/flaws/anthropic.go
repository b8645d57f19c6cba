package flaws

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
)

// anthropicRules are documented by Anthropic, and not by the others who offer its API. Their source is
// platform.claude.com/docs/en/api/messages and the official SDK's types, unless a rule names another.
var anthropicRules = []rule{
	{"no-version", Envelope, noVersion}, {"no-output-limit", Limit, noOutputLimit}, {"unknown-field", Envelope, unknownMessagesField},
	{"malformed-tool", Tools, malformedTool}, {"malformed-choice", Tools, malformedChoice},
	{"opening-system-turn", Turns, openingSystemTurn}, {"empty-text", Turns, emptyText}, {"malformed-block", Turns, malformedBlock},
	{"malformed-id", Turns, malformedID}, {"unpaired-search", Turns, unpairedSearch}, {"unknown-error-code", Turns, unknownErrorCode},
	{"open-schema", Settings, openSchema}, {"bad-sampling", Settings, badSampling}, {"thinking-conflict", Settings, thinkingConflict},
}

// Source: platform.claude.com/docs/en/api/versioning. On Vertex and Bedrock the version is in the body.
func noVersion(r *request) string {
	if r.Header.Get("Anthropic-Version") == "" && !r.fields["anthropic_version"].Exists() {
		return "anthropic-version: header is required"
	}
	return ""
}

func noOutputLimit(r *request) string {
	if len(r.read.OutputLimits) == 0 {
		return "max_tokens: Field required"
	}
	return ""
}

var messagesFields = strings.Fields(`model messages max_tokens stream system tools tool_choice thinking temperature top_p top_k stop_sequences
	metadata service_tier speed inference_geo container cache_control diagnostics output_config output_format context_management mcp_servers
	compaction fallbacks fallback_credit_token thread billing_policy anthropic_version anthropic_beta`)

func unknownMessagesField(r *request) string {
	if key := unknownKey(gjson.Parse(r.Body), messagesFields); key != "" {
		return fmt.Sprintf("%.80s: Extra inputs are not permitted", key)
	}
	return ""
}

var (
	// Every typed tool but a set of tools ends in a date, or is a tool search.
	typedTool = regexp.MustCompile(`_\d{8}$|toolset|^tool_search_tool_`)
	toolName  = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,128}$`)
	callID    = regexp.MustCompile(`^[a-zA-Z0-9_-]+$`)
	// serverCallID is the pattern that the API's reference gives for server_tool_use.
	serverCallID = regexp.MustCompile(`^srvtoolu_[a-zA-Z0-9_]+$`)

	webToolFields = strings.Fields(`type name max_uses allowed_domains blocked_domains allowed_callers cache_control defer_loading strict
		response_inclusion user_location max_content_tokens citations url_sources use_cache`)
)

func malformedTool(r *request) string {
	var names []string
	for _, tool := range r.read.Tools {
		if !typedTool.MatchString(tool.Raw.Get("type").Str) {
			return fmt.Sprintf("tools: the type %.80q does not match any of the expected tags", tool.Type)
		}
		if tool.Kind == markers.Other {
			continue
		}
		name := tool.Raw.Get("name").Str
		if names = append(names, name); name != "web_"+string(tool.Kind) {
			return fmt.Sprintf("tools: the name of %.80s must be web_%s", tool.Type, tool.Kind)
		}
		if key := unknownKey(tool.Raw, webToolFields); key != "" {
			return fmt.Sprintf("tools: %.80s.%.80s: Extra inputs are not permitted", tool.Type, key)
		}
	}
	for _, function := range r.read.Functions {
		if names = append(names, function.Name); !toolName.MatchString(function.Name) {
			return fmt.Sprintf("tools: the name %.80q should match the pattern %s", function.Name, toolName)
		}
		if function.Schema.Get("type").Str != "object" {
			return fmt.Sprintf("tools: %s needs an input_schema whose type is object", function.Name)
		}
	}
	if slices.Sort(names); len(slices.Compact(names)) < len(names) {
		return "tools: Tool names must be unique"
	}
	return ""
}

func malformedChoice(r *request) string {
	if choice := r.fields["tool_choice"]; choice.Type != gjson.Null && !slices.Contains([]string{"auto", "any", "tool", "none"}, choice.Get("type").Str) {
		return "tool_choice: must be an object whose type is auto, any, tool or none"
	}
	return ""
}

// A system turn may stand later in a conversation, but the system prompt itself has a field of its own.
func openingSystemTurn(r *request) string {
	if r.fields["messages"].Get("0.role").Str == "system" {
		return "messages.0: use the top-level system parameter for the system prompt"
	}
	return ""
}

// Only a last turn of the assistant's may be empty.
func emptyText(r *request) string {
	turns := r.turns()
	for i, turn := range turns {
		content := turn.Get("content")
		empty := content.Str == "" && !content.Get("0").Exists()
		if empty && (i < len(turns)-1 || turn.Get("role").Str != "assistant") {
			return fmt.Sprintf("messages.%d: all messages must have non-empty content except for the optional final assistant message", i)
		}
	}
	if slices.ContainsFunc(r.read.Parts, func(part markers.Part) bool {
		return part.Kind == markers.Words && part.Text == "" && part.Raw.IsObject()
	}) {
		return "messages: text content blocks must be non-empty"
	}
	return ""
}

// foreignBlocks are the other APIs' types of content. Anthropic adds types of its own too often for a list of those.
var foreignBlocks = []string{"", "input_text", "output_text", "image_url", "input_image", "refusal", "function_call", "web_search_call", "reasoning"}

func malformedBlock(r *request) string {
	for _, part := range r.read.Parts {
		missing := ""
		switch {
		case part.Kind == markers.Other && slices.Contains(foreignBlocks, part.Name):
			missing = "a known type"
		case part.Raw.Get("input").Exists() != part.Raw.Get("input").IsObject() || part.Kind == markers.Function && part.Text == "":
			missing = "an object as its input"
		case part.Kind == markers.PastThinking && part.Signature == "":
			missing = "its signature"
		case part.Kind == markers.SearchResult && part.Raw.Get(`content.#(encrypted_content!=~*)`).Exists():
			missing = "the encrypted_content of each result"
		case part.Kind == markers.PastCitation && part.Raw.Get("type").Str == "web_search_result_location" && !part.Raw.Get("encrypted_index").Exists():
			missing = "its encrypted_index"
		}
		if missing != "" {
			return fmt.Sprintf("messages.%d: a block of type %.40q needs %s", part.Turn, part.Raw.Get("type").Str, missing)
		}
	}
	return ""
}

func malformedID(r *request) string {
	var ids []string
	for _, part := range r.read.Parts {
		pattern := callID
		if part.Kind == markers.Search || part.Kind == markers.Fetch {
			pattern = serverCallID
		} else if part.Kind != markers.Function {
			continue
		}
		if !pattern.MatchString(part.ID) {
			return fmt.Sprintf("messages.%d: the id %.80q should match the pattern %s", part.Turn, part.ID, pattern)
		}
		if slices.Contains(ids, part.ID) {
			return fmt.Sprintf("messages.%d: tool_use ids must be unique", part.Turn)
		}
		ids = append(ids, part.ID)
	}
	return ""
}

// A call may still wait for its result in the assistant's last turn: one that was paused, or that also called a function.
// Source: platform.claude.com/docs/en/agents-and-tools/tool-use/server-tools.
func unpairedSearch(r *request) string {
	parts := r.read.Parts
	for i, part := range parts {
		if (part.Kind == markers.SearchResult || part.Kind == markers.FetchResult) && part.Call < 0 {
			return fmt.Sprintf("messages.%d: the result for %.80q has no server_tool_use block before it", part.Turn, part.ID)
		}
		if part.Kind != markers.Search && part.Kind != markers.Fetch || slices.ContainsFunc(parts, func(result markers.Part) bool { return result.Call == i }) {
			continue
		}
		next := slices.IndexFunc(parts[i:], func(later markers.Part) bool { return later.Role == markers.UserRole })
		if next >= 0 && parts[i+next].Kind != markers.FunctionResult {
			return fmt.Sprintf("messages.%d: the server_tool_use %.80q has no result", part.Turn, part.ID)
		}
	}
	return ""
}

var errorCodes = map[markers.Kind][]string{
	markers.SearchResult: strings.Fields(`invalid_tool_input unavailable max_uses_exceeded too_many_requests query_too_long request_too_large`),
	markers.FetchResult: strings.Fields(`invalid_tool_input unavailable max_uses_exceeded too_many_requests url_too_long url_not_allowed
		url_not_in_prior_context url_not_accessible unsupported_content_type content_too_large`),
}

func unknownErrorCode(r *request) string {
	for _, part := range r.read.Parts {
		if known := errorCodes[part.Kind]; known != nil {
			if code := part.Raw.Get("content.error_code"); code.Exists() && !slices.Contains(known, code.Str) {
				return fmt.Sprintf("messages.%d: the error_code %.40q is not one of %s", part.Turn, code.Str, strings.Join(known, ", "))
			}
		}
	}
	return ""
}

// Source: platform.claude.com/docs/en/build-with-claude/structured-outputs, "JSON Schema limitations".
func openSchema(r *request) (message string) {
	schemas := []string{r.read.Schema.Raw}
	for _, function := range r.read.Functions {
		if function.Strict {
			schemas = append(schemas, function.Schema.Raw)
		}
	}
	for _, schema := range schemas {
		markers.Walk(schema, func(_ string, value gjson.Result) {
			if value.IsObject() && value.Get("type").Str == "object" && value.Get("additionalProperties").Type != gjson.False {
				message = "schema: for the type object, additionalProperties must be explicitly set to false"
			}
		})
	}
	return message
}

// Source: platform.claude.com/docs/en/about-claude/models/migration-guide, on sampling parameters.
func badSampling(r *request) string {
	if r.fields["temperature"].Num > 1 {
		return "temperature: range: 0..1"
	}
	if r.fields["temperature"].Type != gjson.Null && r.fields["top_p"].Type != gjson.Null {
		return "temperature and top_p cannot both be specified for this model"
	}
	return ""
}

// Source: platform.claude.com/docs/en/build-with-claude/extended-thinking. Only interleaved thinking may have a budget above the limit.
func thinkingConflict(r *request) string {
	const leastBudget = 1024
	thinking := r.fields["thinking"]
	if thinking.Get("type").Str != "enabled" {
		return ""
	}
	if r.read.Choice.Mode == markers.MustCall {
		return "thinking may not be enabled when tool_choice forces tool use"
	}
	if temperature := r.fields["temperature"]; temperature.Type == gjson.Number && temperature.Num != 1 {
		return "temperature may only be set to 1 when thinking is enabled"
	}
	budget := thinking.Get("budget_tokens").Int()
	if budget < leastBudget {
		return fmt.Sprintf("thinking.budget_tokens: must be at least %d", leastBudget)
	}
	if budget >= r.fields["max_tokens"].Int() && !strings.Contains(strings.Join(r.Header.Values("Anthropic-Beta"), ","), "interleaved-thinking") {
		return "max_tokens must be greater than thinking.budget_tokens"
	}
	return ""
}
