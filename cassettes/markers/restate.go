package markers

import (
	"cmp"
	"strconv"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// edited is a JSON text under edits that cannot fail, since their paths are ours.
type edited struct{ json string }

func (e *edited) set(path, raw string) { e.json, _ = sjson.SetRaw(e.json, path, raw) }

func (e *edited) remove(paths ...string) {
	for _, path := range paths {
		e.json, _ = sjson.Delete(e.json, path)
	}
}

func (e *edited) count(path string, tokens int64) { e.set(path, strconv.FormatInt(tokens, 10)) }

// countIfAny leaves out a zero where the reply has no such field.
func (e *edited) countIfAny(path string, tokens int64) {
	if tokens != 0 || gjson.Get(e.json, path).Exists() {
		e.count(path, tokens)
	}
}

// WithoutSearch gives a finished reply with the same text and usage and nothing
// else: the control against which a fee is measured.
func WithoutSearch(api wire.API, reply string) string {
	e := edited{reply}
	text := string(gjson.AppendJSONString(nil, cmp.Or(Read(api, reply).Text, "Done.")))
	switch api {
	case wire.Messages:
		e.set("content", `[{"type":"text","text":`+text+`}]`)
		e.set("stop_reason", `"end_turn"`)
		e.remove("usage.server_tool_use", "container")
	case wire.Chat:
		if usage := chatUsage(gjson.Parse(reply)); usage.IsObject() {
			e.set("usage", usage.Raw)
		}
		e.set("choices", `[{"index":0,"message":{"role":"assistant","content":`+text+`},"finish_reason":"stop"}]`)
		e.remove("web_search", "citations", "usage.num_sources_used")
	case wire.Responses:
		e.set("output", `[{"id":"msg_control","type":"message","status":"completed","role":"assistant",`+
			`"content":[{"type":"output_text","text":`+text+`,"annotations":[]}]}]`)
		e.set("status", `"completed"`)
		e.set("tools", `[]`)
		e.remove("tool_usage", "usage.server_side_tool_usage_details", "usage.num_server_side_tools_used", "usage.num_sources_used")
	case wire.Gemini:
		e.set("candidates", `[{"content":{"role":"model","parts":[{"text":`+text+`}]},"finishReason":"STOP","index":0}]`)
	}
	return e.json
}

// WithUsage gives the reply with other token counts.
func WithUsage(api wire.API, reply string, usage Usage) string {
	e := edited{reply}
	openAI := func(input, output string) {
		e.count("usage."+input, usage.Prompt())
		e.count("usage."+output, usage.Output)
		e.count("usage.total_tokens", usage.Prompt()+usage.Output)
		e.countIfAny("usage."+input+"_details.cached_tokens", usage.CacheRead)
		e.countIfAny("usage."+input+"_details.cache_write_tokens", usage.CacheWrite)
	}
	switch api {
	case wire.Messages:
		e.count("usage.input_tokens", usage.Input)
		e.count("usage.output_tokens", usage.Output)
		e.countIfAny("usage.cache_read_input_tokens", usage.CacheRead)
		e.countIfAny("usage.cache_creation_input_tokens", usage.CacheWrite)
		if usage.CacheWrite == 0 {
			e.remove("usage.cache_creation")
		}
	case wire.Chat:
		openAI("prompt_tokens", "completion_tokens")
	case wire.Responses:
		openAI("input_tokens", "output_tokens")
	case wire.Gemini:
		e.count("usageMetadata.promptTokenCount", usage.Prompt())
		e.count("usageMetadata.candidatesTokenCount", usage.Output)
		e.countIfAny("usageMetadata.cachedContentTokenCount", usage.CacheRead)
		e.countIfAny("usageMetadata.toolUsePromptTokenCount", usage.ToolPrompt)
		e.count("usageMetadata.totalTokenCount", usage.Prompt()+usage.ToolPrompt+usage.Output+usage.Thoughts)
		e.remove("usageMetadata.promptTokensDetails", "usageMetadata.cacheTokensDetails", "usageMetadata.toolUsePromptTokensDetails")
	}
	return e.json
}
