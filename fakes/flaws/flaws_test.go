package flaws

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// strictest is a provider that has every rule that a built-in one has.
func strictest(t *testing.T) *scenarios.Provider {
	t.Helper()
	suite, err := scenarios.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	all := &scenarios.Provider{Rejects: map[wire.API][]string{}, LenientModels: []string{"old-"}}
	for _, provider := range suite.Providers {
		for api, names := range provider.Rejects {
			all.Rejects[api] = append(all.Rejects[api], names...)
			for _, name := range names {
				if !slices.ContainsFunc(ownRules, func(r rule) bool { return r.name == name }) {
					t.Errorf("%s names the unknown rule %s", provider.Name, name)
				}
			}
		}
	}
	return all
}

// requestWith puts fields before those of a plain request. The first of a repeated key is the one that is read.
func requestWith(api wire.API, fields string) Request {
	plain := `"model":"m","max_tokens":2000,"messages":[{"role":"user","content":"Hi"}],"input":"Hi"`
	if api == wire.Messages {
		plain = strings.TrimSuffix(plain, `,"input":"Hi"`)
	}
	if api == wire.Gemini {
		plain = `"contents":{"parts":{"text":"Hi"}}`
	}
	return Request{API: api, URL: &url.URL{Path: "/models/m:generateContent"}, Header: api.Describe().Header(""), Body: "{" + fields + "," + plain + "}"}
}

func TestEachFlawIsFoundAndItsNeighbourPasses(t *testing.T) {
	const (
		search   = `{"type":"web_search_20250305","name":"web_search"`
		use      = `{"type":"tool_use","id":"c1","name":"f","input":{}}`
		result   = `{"type":"tool_result","tool_use_id":"c1"}`
		searched = `{"type":"server_tool_use","id":"srvtoolu_1","name":"web_search","input":{}}`
		failed   = `{"type":"web_search_tool_result","tool_use_id":"srvtoolu_1","content":{"error_code":"unavailable"}}`
		called   = `{"role":"assistant","reasoning_content":"So","tool_calls":[{"id":"c1","function":{"name":"f","arguments":"{}"}}]}`
		signed   = `"contents":[{"role":"model","parts":[{"functionCall":{"name":"f"},"thoughtSignature":"x"}]},{"parts":[{"functionResponse":{"name":"f","response":{}}}]}]`
	)
	turns := func(said, answered string) string {
		return `"messages":[{"role":"user","content":"Hi"},{"role":"assistant","content":[` + said + `]},{"role":"user","content":[` + answered + `]}]`
	}
	text, chatCall := `{"type":"text","text":"Go"}`, `"thinking":{"type":"enabled"},"messages":[`+called+`,{"role":"tool","tool_call_id":"c1"}]`
	provider := strictest(t)
	for _, c := range []struct {
		api                  wire.API
		rule, good, old, bad string
	}{
		{wire.Chat, "no-model", `"model":"m"`, `"m"`, `""`},
		{wire.Chat, "wrong-type", `"top_p":1`, "1", `"1"`},
		{wire.Chat, "no-turns", `"messages":[{"role":"user"}]`, `{"role":"user"}`, ""},
		{wire.Chat, "unknown-role", `"messages":[{"role":"user"}]`, "user", "model"},
		{wire.Chat, "developer-role", `"messages":[{"role":"system"}]`, "system", "developer"},
		{wire.Chat, "call-without-reasoning", chatCall, "reasoning_content", "reasoning"},
		{wire.Chat, "malformed-call", chatCall, `"{}"`, "{}"},
		{wire.Chat, "unpaired-call", chatCall, "c1", "c2"},
		{wire.Chat, "foreign-choice", `"tool_choice":"auto"`, "auto", "any"},
		{wire.Responses, "foreign-block", `"input":[{"role":"user","content":[{"type":"input_text"}]}]`, "input_text", "text"},
		{wire.Responses, "undeclared-choice", `"tools":[{"type":"web_search"}],"tool_choice":{"type":"web_search_preview"}`, `"web_search_preview"`, `"function","name":"web_search"`},
		{wire.Messages, "no-output-limit", `"max_tokens":0`, "0", "null"},
		{wire.Messages, "unknown-field", `"stream":true`, "stream", "stream_options"},
		{wire.Messages, "malformed-tool", `"tools":[` + search + `}]`, "_20250305", ""},
		{wire.Messages, "domain-list", `"tools":[` + search + `,"allowed_domains":["a.example/https://b.example"]}]`, "a.example/", ""},
		{wire.Messages, "malformed-choice", `"tool_choice":{"type":"auto"}`, `{"type":"auto"}`, `"auto"`},
		{wire.Messages, "opening-system-turn", turns(text, text), "user", "system"},
		{wire.Messages, "empty-text", turns(text, text), "Go", ""},
		{wire.Messages, "unpaired-call", turns(use, result+","+text), result + "," + text, text + "," + result},
		{wire.Messages, "malformed-id", turns(use, result), "c1", "f:0"},
		{wire.Messages, "malformed-block", turns(`{"type":"thinking","thinking":"So","signature":"x"}`, text), `"x"`, `""`},
		{wire.Messages, "malformed-block", turns(searched+","+strings.Replace(failed, `{"error_code":"unavailable"}`, `[{"encrypted_content":"x"}]`, 1), text), "encrypted_", ""},
		{wire.Messages, "unpaired-search", turns(searched+","+failed, text), "," + failed, ""},
		{wire.Messages, "unknown-error-code", turns(searched+","+failed, text), "unavailable", "unknown"},
		{wire.Messages, "open-schema", `"output_config":{"format":{"type":"json_schema","schema":{"type":"object","additionalProperties":false}}}`, "false", "true"},
		{wire.Messages, "bad-sampling", `"model":"old-1","temperature":1,"top_p":1`, "old-", ""},
		{wire.Messages, "thinking-conflict", `"thinking":{"type":"enabled","budget_tokens":1999}`, "1999", "2000"},
		{wire.Gemini, "unknown-field", `"generation_config":{}`, "generation_config", "metadata"},
		{wire.Gemini, "malformed-tool", `"tools":[{"functionDeclarations":[{"parametersJsonSchema":{"properties":{"a":{"const":1}}}}]}]`, "JsonSchema", ""},
		{wire.Gemini, "schema-keyword", `"generationConfig":{"responseSchema":{"type":"string"}}`, `"string"`, `["string"]`},
		{wire.Gemini, "malformed-part", `"contents":{"parts":{"fileData":{"mimeType":"image/png"}}}`, "mimeType", "fileUri"},
		{wire.Gemini, "unsigned-call", signed, `"x"`, `""`},
	} {
		if found := Of(requestWith(c.api, c.good), provider); found != nil {
			t.Errorf("%s on %s: %v", c.good, c.api, found)
		}
		bad := strings.ReplaceAll(c.good, c.old, c.bad)
		if c.rule == "unpaired-call" {
			bad = strings.Replace(c.good, c.old, c.bad, 1)
		}
		if found := Of(requestWith(c.api, bad), provider); len(found) != 1 || found[0].Rule != c.rule {
			t.Errorf("%s on %s: got %v, want %s", bad, c.api, found, c.rule)
		}
	}
	unversioned := requestWith(wire.Messages, `"stream":true`)
	if unversioned.Header = (http.Header{}); len(Of(unversioned, provider)) != 1 || Of(unversioned, nil) != nil || Gross(unversioned) != "" {
		t.Error("only the provider that documents it wants the version, and only in a run")
	}
}

func TestOnlyWhatWasIssuedCanBeAltered(t *testing.T) {
	const thought = `{"type":"thinking","thinking":"So","signature":"Eq+/0123456789abcdefghijklmnopqrstuv=="}`
	for returned, rejected := range map[string]bool{
		thought:                                  false,
		`{"signature":"typed-by-hand-long-ago"}`: false,
		strings.Replace(thought, "+", " ", 1):    true,
		strings.Replace(thought, "So", "No", 1):  true,
	} {
		if message := OfHistory(Request{API: wire.Messages, Body: returned}, nil, []string{thought}); (message != "") != rejected {
			t.Errorf("%s: %q", returned, message)
		}
	}
	call := Request{API: wire.Chat, URL: &url.URL{}, Body: `{"messages":[{"role":"assistant","tool_calls":[{}]}]}`}
	reply := []string{`{"choices":[{"message":{"reasoning_content":"So"}}]}`}
	if provider := strictest(t); OfHistory(call, provider, reply) == "" || OfHistory(call, provider, []string{"{}"}) != "" || OfHistory(call, nil, reply) != "" {
		t.Error("reasoning must come back only to a provider that wants it and gave some")
	}
}
