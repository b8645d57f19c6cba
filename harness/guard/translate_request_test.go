package guard_test

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

const chatTurns = `"tools":[{"type":"function","function":{"name":"f","description":"F.","parameters":{"type":"object"}}}],
		"tool_choice":{"type":"function","function":{"name":"f"}},"messages":[{"role":"system","content":"Be."},
		{"role":"user","content":[{"type":"text","text":"Look"},
		{"type":"image_url","image_url":{"url":"data:image/png;base64,AA=="}}]},
		{"role":"assistant","content":"Wait",
		"tool_calls":[{"id":"a","type":"function","function":{"name":"f","arguments":"{\"x\":1}"}}]},
		{"role":"tool","tool_call_id":"a","content":"7"},{"role":"user","content":"Go on"}]}`

// conversations is one conversation in each API, as agents send it, with every hint that they add.
var conversations = map[wire.API]string{
	wire.Messages: `{"max_tokens":9,"temperature":0.5,"metadata":{"user_id":"u"},"thinking":{"type":"adaptive"},
		"context_management":{"edits":[]},"system":[{"type":"text","text":"Be.","cache_control":{"type":"ephemeral"}}],
		"output_config":{"effort":"high","format":{"type":"json_schema","schema":{"type":"string"}}},
		"tools":[{"name":"f","description":"F.","input_schema":{"type":"object"}}],"tool_choice":{"type":"tool","name":"f"},
		"messages":[{"role":"user","content":[{"type":"text","text":"Look"},
			{"type":"image","source":{"type":"base64","media_type":"image/png","data":"AA=="}}]},
		{"role":"assistant","content":[{"type":"thinking","thinking":"Hmm","signature":"s"},{"type":"text","text":"Wait"},
			{"type":"tool_use","id":"a","name":"f","input":{"x":1}}]},
		{"role":"user","content":[{"type":"text","text":"Go on"},
			{"type":"tool_result","tool_use_id":"a","content":[{"type":"text","text":"7"}]}]}]}`,
	wire.Chat: `{"max_completion_tokens":9,"temperature":0.5,"n":1,"user":"u","logprobs":false,"audio":null,
		"response_format":{"type":"json_schema","json_schema":{"name":"answer","strict":true,"schema":{"type":"string"}}},` +
		chatTurns,
	wire.Responses: `{"max_output_tokens":9,"temperature":0.5,"instructions":"Be.","store":false,"prompt_cache_key":"k",
		"prompt_cache_options":{"ttl":"30m"},
		"include":["reasoning.encrypted_content"],"reasoning":{"effort":"low"},"parallel_tool_calls":true,
		"text":{"verbosity":"low","format":{"type":"json_schema","name":"answer","strict":true,"schema":{"type":"string"}}},
		"tools":[{"type":"function","name":"f","description":"F.","parameters":{"type":"object"}}],
		"tool_choice":{"type":"function","name":"f"},"input":[
		{"role":"user","content":[{"type":"input_text","text":"Look"},{"type":"input_image","image_url":"data:image/png;base64,AA=="}]},
		{"type":"reasoning","summary":[{"type":"summary_text","text":"Hmm"}]},
		{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Wait"}]},
		{"type":"function_call","call_id":"a","name":"f","arguments":"{\"x\":1}"},
		{"type":"function_call_output","call_id":"a","output":"7"},{"role":"user","content":"Go on"}]}`,
}

var conversationsUpstream = map[wire.API]string{
	wire.Messages: `{"max_tokens":9,"temperature":0.5,"system":"Be.",
		"output_config":{"format":{"type":"json_schema","schema":{"type":"string"}}},
		"tools":[{"name":"f","description":"F.","input_schema":{"type":"object"}}],"tool_choice":{"type":"tool","name":"f"},
		"messages":[{"role":"user","content":[{"type":"text","text":"Look"},
			{"type":"image","source":{"type":"base64","media_type":"image/png","data":"AA=="}}]},
		{"role":"assistant","content":[{"type":"text","text":"Wait"},{"type":"tool_use","id":"a","name":"f","input":{"x":1}}]},
		{"role":"user","content":[{"type":"tool_result","tool_use_id":"a","content":"7"},{"type":"text","text":"Go on"}]}]}`,
	wire.Chat: `{"max_tokens":9,"temperature":0.5,
		"response_format":{"type":"json_schema","json_schema":{"name":"answer","strict":true,"schema":{"type":"string"}}},` +
		chatTurns,
	wire.Responses: `{"max_output_tokens":9,"temperature":0.5,"instructions":"Be.","store":false,
		"text":{"format":{"type":"json_schema","name":"answer","strict":true,"schema":{"type":"string"}}},
		"tools":[{"type":"function","name":"f","description":"F.","parameters":{"type":"object"},"strict":false}],
		"tool_choice":{"type":"function","name":"f"},"input":[{"type":"message","role":"user","content":[
			{"type":"input_text","text":"Look"},{"type":"input_image","image_url":"data:image/png;base64,AA=="}]},
		{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Wait"}]},
		{"type":"function_call","call_id":"a","name":"f","arguments":"{\"x\":1}"},
		{"type":"function_call_output","call_id":"a","output":"7"},
		{"type":"message","role":"user","content":[{"type":"input_text","text":"Go on"}]}]}`,
	wire.Gemini: `{"systemInstruction":{"parts":[{"text":"Be."}]},"generationConfig":{"maxOutputTokens":9,"temperature":0.5,
		"responseMimeType":"application/json","responseJsonSchema":{"type":"string"}},
		"tools":[{"functionDeclarations":[{"name":"f","description":"F.","parametersJsonSchema":{"type":"object"}}]}],
		"toolConfig":{"functionCallingConfig":{"mode":"ANY","allowedFunctionNames":["f"]}},"contents":[
		{"role":"user","parts":[{"text":"Look"},{"inlineData":{"mimeType":"image/png","data":"AA=="}}]},
		{"role":"model","parts":[{"text":"Wait"},{"functionCall":{"id":"a","name":"f","args":{"x":1}},
			"thoughtSignature":"skip_thought_signature_validator"}]},
		{"role":"user","parts":[{"functionResponse":{"id":"a","name":"f","response":{"output":"7"}}},{"text":"Go on"}]}]}`,
}

func TestConversationsAreTranslated(t *testing.T) {
	for _, route := range routes {
		if route.api == route.upstream {
			continue
		}
		r, model := newRig(t, guard.Strict, answer(200, replies[route.upstream])), `"`+route.model+`"`
		whole(t, route.api, false, r.post(paths[route.api], set(t, conversations[route.api], "model", model)))
		want := conversationsUpstream[route.upstream]
		if route.upstream != wire.Gemini {
			want = set(t, want, "model", model)
		}
		if route.model == "kimi-x" {
			want = set(t, want, "messages.2.reasoning_content", `"Hmm"`)
		}
		equalJSON(t, route.String(), want, r.sent)
	}
}

func TestSearchToolsAreTranslated(t *testing.T) {
	claudeCode := `"tools":[` + set(t, search(""), "max_uses", "8") + `],"tool_choice":{"type":"tool","name":"web_search"}`
	for _, c := range []struct {
		api                 wire.API
		model, fields, want string
	}{
		{wire.Messages, "gemini-x", claudeCode, `{"tools":[{"googleSearch":{}}]}`},
		{wire.Messages, "muse-x", claudeCode,
			`{"tools":[{"type":"web_search"}],"tool_choice":{"type":"web_search"},"include":["web_search_call.results"]}`},
		{wire.Chat, "gemini-x", `"web_search_options":{}`, `{"tools":[{"googleSearch":{}}]}`},
		{wire.Chat, "gemini-x", `"tools":[{"type":"web_search"}],"tool_choice":"none"`, `{}`},
		{wire.Responses, "gemini-x", `"tools":[{"type":"function","name":"f"},{"type":"web_search","external_web_access":true}]`,
			`{"tools":[{"functionDeclarations":[{"name":"f","parametersJsonSchema":{"type":"object","properties":{}}}]},
			{"googleSearch":{}}],"toolConfig":{"includeServerSideToolInvocations":true}}`},
		{wire.Responses, "claude-x", `"tools":[{"type":"web_search","filters":{"allowed_domains":["a.example"]}}]`,
			`{"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5,"allowed_domains":["a.example"]}]}`},
	} {
		r := newRig(t, guard.Strict, answer(200, "{}"))
		r.post(paths[c.api], ask(c.api, c.model, false, c.fields))
		equalJSON(t, c.fields, c.want, gjson.Get(r.sent, "{tools,toolConfig,tool_choice,include}").Raw)
	}
}

func TestOwnSearchBlocksComeBackAsHistory(t *testing.T) {
	const want = `["Café ☕ opens. It shuts at ten.","[Searched the web: café hours]\n","[Source: Hours https://a.example/]\n"]`
	for api, place := range map[wire.API][2]string{
		wire.Messages: {"messages", "[{role,content}]"}, wire.Responses: {"input", "output"},
	} {
		r, request := newRig(t, guard.Strict, answer(200, geminiReply)), ask(api, "gemini-x", false)
		history := gjson.Get(r.post(paths[api], request).Body.String(), place[1]).Raw
		r.post(paths[api], set(t, request, place[0], history))
		equalJSON(t, string(api), want, gjson.Get(r.sent, "contents.0.parts.#.text").Raw)
	}
}

func TestToolReferencesBecomeText(t *testing.T) {
	r := newRig(t, guard.Strict, answer(200, "{}"))
	request := set(t, conversations[wire.Messages], "messages.2.content.1.content", `[{"type":"tool_reference","tool_name":"f"}]`)
	r.post("/v1/messages", set(t, request, "model", `"kimi-x"`))
	equal(t, "result", "[Tool available: f]", gjson.Get(r.sent, `messages.#(role=="tool").content`).Str)
}

func TestWhatCannotBeTranslatedIsRefusedByName(t *testing.T) {
	for _, c := range []struct {
		api                       wire.API
		model, path, value, named string
	}{
		{wire.Messages, "gemini-x", "mcp_servers", `[{}]`, "mcp_servers"},
		{wire.Messages, "gemini-x", "messages.0.content", `[{"type":"document"}]`, "document"},
		{wire.Messages, "gemini-x", "messages.0.content", `7`, "content"},
		{wire.Messages, "gemini-x", "messages.0.content", `""`, "content"},
		{wire.Messages, "gemini-x", "messages.0.content", `[{"type":"tool_result","tool_use_id":"lost"}]`, "lost"},
		{wire.Messages, "gemini-x", "messages.0.role", `"narrator"`, "narrator"},
		{wire.Messages, "gemini-x", "temperature", `"hot"`, "temperature"},
		{wire.Messages, "gemini-x", "tool_choice", `{"type":"tool","name":"ghost"}`, "ghost"},
		{wire.Messages, "muse-x", "stop_sequences", `["x"]`, "stop_sequences"},
		{wire.Messages, "gemini-x", "max_tokens", `0`, "max_tokens"},
		{wire.Messages, "kimi-x", "tool_choice", `{"type":"any"}`, "no tools"},
		{wire.Responses, "claude-x", "tool_choice", `{"type":"web_search"}`, "tool_choice"},
		{wire.Responses, "claude-x", "tools", `[{"type":"web_search","external_web_access":false}]`, "external_web_access"},
		{wire.Responses, "gemini-x", "tools", `[{"type":"web_search","external_web_access":false}]`, "external_web_access"},
		{wire.Responses, "muse-x", "background", `true`, "background"},
		{wire.Chat, "claude-x", "response_format", `{"type":"json_object"}`, "JSON format"},
		{wire.Chat, "gemini-x", "messages.0.content", `[{"type":"image_url","image_url":{"url":"https://a.example/i"}}]`, "image"},
		{wire.Chat, "claude-x", "n", `2`, "n of"},
		{wire.Chat, "gemini-x", "web_search_options", `{"user_location":{}}`, "user_location"},
		{wire.Chat, "gemini-x", "modalities", `["text","audio"]`, "audio"},
		{wire.Chat, "gemini-x", "messages.0.content", `[{"type":"input_audio"}]`, "input_audio"},
		{wire.Chat, "gemini-x", "messages.1", `{"role":"assistant","tool_calls":[{"id":"a","function":{"arguments":"{"}}]}`, "arguments"},
		{wire.Responses, "kimi-x", "previous_response_id", `"resp_1"`, "previous_response_id"},
		{wire.Responses, "kimi-x", "input", `[{"type":"item_reference"}]`, "item_reference"},
		{wire.Responses, "kimi-x", "tools", `[{"type":"namespace","name":"n","tools":[{"type":"web_search"}]}]`, "web_search"},
	} {
		reply := newRig(t, guard.Strict, nil).post(paths[c.api], set(t, ask(c.api, c.model, false), c.path, c.value))
		if reply.Code != 400 || !strings.Contains(wire.ErrorMessage(reply.Body.String()), c.named) {
			t.Errorf("%s = %s: want a 400 that names %s, got %d %s", c.path, c.value, c.named, reply.Code, reply.Body)
		}
	}
}

func TestProvidersGetRestrictionsAndWhatTheyRequire(t *testing.T) {
	const (
		strict  = `"tools":[{"type":"function","name":"f","strict":true},{"type":"function","name":"g"}]`
		single  = strict + `,"parallel_tool_calls":false`
		history = `"input":[{"type":"function_call","call_id":"functions.f:0","name":"f","arguments":"{}"},
			{"type":"function_call_output","call_id":"functions.f:0","output":"7"}]`
	)
	for _, c := range []struct{ model, fields, path, want string }{
		{"claude-x", single, "[tools.#.strict,tool_choice]", `[[true],{"type":"auto","disable_parallel_tool_use":true}]`},
		{"kimi-x", single, "[tools.#.function.strict,parallel_tool_calls]", `[[true],false]`},
		{"gemini-x", strict, "toolConfig.functionCallingConfig.mode", `"VALIDATED"`},
		{"claude-x", strict + `,"tool_choice":{"type":"allowed_tools","mode":"required","tools":[{"type":"function","name":"g"}]}`,
			"[tools.#.name,tool_choice.type]", `[["g"],"any"]`},
		{"claude-x", `"tools":[{"type":"web_search"}],"tool_choice":{"type":"web_search"}`, "tool_choice.name", `"web_search"`},
		{"claude-x", `"tools":[{"type":"function","name":"f","parameters":{}}]`, "tools.0.input_schema", `{"type":"object"}`},
		{"gemini-x", `"tools":[{"type":"function","name":"f"},{"type":"web_search"}],"tool_choice":{"type":"web_search"}`,
			"tools", `[{"googleSearch":{}}]`},
		{"claude-x", `"temperature":1.5,"top_p":0.5`, "{temperature,top_p}", `{"temperature":1}`},
		{"claude-x", `"top_p":0.5`, "{temperature,top_p}", `{"top_p":0.5}`},
		{"claude-x", `"text":{"format":{"type":"json_schema","schema":{"properties":{"items":{"items":{"properties":{}}}}}}}`,
			"output_config.format.schema",
			`{"properties":{"items":{"items":{"properties":{},"additionalProperties":false}}},"additionalProperties":false}`},
		{"kimi-x", `"text":{"format":{"type":"json_object"}}`, "response_format", `{"type":"json_object"}`},
		{"claude-x", history, "[messages.0.content.0.id,messages.1.content.0.tool_use_id]", `["functions_2ef_3a0","functions_2ef_3a0"]`},
		{"kimi-x", history, "messages.0.reasoning_content", `" "`},
		{"gemini-x", `"input":[{"role":"user","content":[{"type":"input_image","image_url":"https://a.example/i.png?v=2"}]}]`,
			"contents.0.parts.0.fileData.mimeType", `"image/png"`},
	} {
		r, request := newRig(t, guard.Strict, answer(200, "{}")), ask(wire.Responses, c.model, false)
		for name, value := range gjson.Parse("{" + c.fields + "}").ForEach {
			request = set(t, request, name.Str, value.Raw)
		}
		r.post(paths[wire.Responses], request)
		equalJSON(t, c.model+" "+c.fields, c.want, gjson.Get(r.sent, c.path).Raw)
	}
}

func TestClaudeGetsTheLocationUnderTheNativePolicy(t *testing.T) {
	const location = `{"type":"approximate","country":"PT"}`
	for api, fields := range map[wire.API]string{
		wire.Chat:      `"web_search_options":{"user_location":{"type":"approximate","approximate":{"country":"PT"}}}`,
		wire.Responses: `"tools":[{"type":"web_search","user_location":` + location + `}]`,
	} {
		r := newRig(t, guard.Native, answer(200, "{}"))
		r.post(paths[api], ask(api, "claude-x", false, fields))
		equalJSON(t, string(api), location, gjson.Get(r.sent, "tools.0.user_location").Raw)
	}
}
