package guard_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"pgregory.net/rapid"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

func with(object, fields string) string { return strings.TrimSuffix(object+","+fields, ",") + "}" }

func search(fields string) string {
	return with(`{"type":"web_search_20250305","name":"web_search","max_uses":3`, fields)
}

func fetch(fields string) string {
	return with(`{"type":"web_fetch_20250910","name":"web_fetch","max_uses":3,"max_content_tokens":25000`, fields)
}

// spy keeps a validator's refusals, and lets the request through if it is lax.
type spy struct {
	guard.Validator
	lax     bool
	reasons []guard.Reason
}

func (s *spy) Validate(request *guard.Request) []guard.Refusal {
	refusals := s.Validator.Validate(request)
	for _, refusal := range refusals {
		s.reasons = append(s.reasons, refusal.Reason)
	}
	if s.lax {
		return nil
	}
	return refusals
}

func spiedRig(t testing.TB, policy guard.Policy) (*rig, *spy) {
	r, s := newRig(t, policy, answer(200, "{}")), &spy{Validator: guard.NewValidator(policy)}
	r.guard = newGuard(t, guard.Config{Upstream: "http://127.0.0.1:1", Validator: s, Ledger: r, Transport: r})
	return r, s
}

// checkTools wants the tools served where the reason is empty, and else refused for that reason alone.
func checkTools(t *testing.T, policy guard.Policy, api wire.API, model, tools string, reason guard.Reason, named string) {
	t.Helper()
	r, s := spiedRig(t, policy)
	request := ask(api, model, false, `"tools":[`+tools+`]`)
	reply := r.post(paths[api], request)
	if reason == "" {
		if r.calls != 1 {
			t.Errorf("%s on %s refused %s: %s", model, api, tools, reply.Body)
		}
		return
	}
	equal(t, model+" "+tools, []guard.Reason{reason}, s.reasons)
	if reply.Code != 400 || r.calls != 0 || !strings.Contains(wire.ErrorMessage(reply.Body.String()), named) {
		t.Errorf("%s: want a 400 that names %s; got %d %s after %d calls", tools, named, reply.Code, reply.Body, r.calls)
	}
	s.lax = true
	if reply := r.post(paths[api], request); r.calls != 1 {
		t.Errorf("%s was refused though the validator let it through: %s", tools, reply.Body)
	}
}

func TestClaudeTools(t *testing.T) {
	domains := func(n int) string {
		return `"allowed_domains":["a.example"` + strings.Repeat(`,"b.example"`, n-1) + `]`
	}
	const both = `"allowed_domains":["a.example"],"blocked_domains":["b.example"]`
	for _, c := range []struct {
		tools  string
		reason guard.Reason
		named  string
	}{
		{tools: search("") + "," + fetch(`"citations":{"enabled":false},"allowed_callers":["direct"]`)},
		{tools: `{"name":"a"},{"type":"custom","name":"b"},{"type":null,"name":"c"}`},
		{tools: search(`"user_location":null,"allowed_domains":[],"blocked_domains":["a.example"]`)},
		{tools: search(domains(100))},
		{search(domains(101)), guard.DomainCount, "allowed_domains"},
		{search(both), guard.BothDomainLists, "blocked_domains"},
		{search(`"blocked_domains":"a.example"`), guard.DomainSyntax, "blocked_domains"},
		{set(t, search(""), "type", `"web_search_20260209"`), guard.ToolVersion, "web_search_20260209"},
		{`{"type":"bash_20250124","name":"bash"}`, guard.ToolType, "bash_20250124"},
		{`{"type":"function","name":"f"}`, guard.ToolType, "function"},
		{set(t, fetch(""), "name", `"web_search"`), guard.ToolName, "name"},
		{search("") + "," + search(""), guard.ToolRepeated, "web_search"},
		{search(`"user_location":{}`), guard.UnknownField, "user_location"},
		{search(`"citations":{"enabled":true}`), guard.UnknownField, "citations"},
		{search(`"MAX_USES":1`), guard.UnknownField, "MAX_USES"},
		{search(`"max\u005fuses":9`), guard.RepeatedKey, "max_uses"},
		{`{"type":"custom","type":"bash_20250124"}`, guard.RepeatedKey, "type"},
		{set(t, search(""), "max_uses", `null`), guard.MissingLimit, "max_uses"},
		{set(t, search(""), "max_uses", `18446744073709551617`), guard.BadLimit, "max_uses"},
		{set(t, fetch(""), "max_content_tokens", `25001`), guard.BadLimit, "max_content_tokens"},
		{search(`"allowed_callers":[]`), guard.BadCallers, "allowed_callers"},
		{fetch(`"citations":{"enabled":true,"more":null}`), guard.BadCitations, "citations"},
		{fetch(`"citations":true`), guard.BadCitations, "citations"},
		{fetch(`"citations":{"enabled":true,"enabled":1}`), guard.RepeatedKey, "enabled"},
		{fetch(`"allowed_domains":["a.example/"]`), guard.DomainPath, "allowed_domains"},
	} {
		for _, model := range []string{"claude-x", "prompted/claude-x"} {
			checkTools(t, guard.Strict, wire.Messages, model, c.tools, c.reason, c.named)
		}
		if c.reason == guard.BothDomainLists {
			checkTools(t, guard.Native, wire.Messages, "claude-x", c.tools, c.reason, c.named)
		} else if c.reason != guard.RepeatedKey {
			checkTools(t, guard.Native, wire.Messages, "claude-x", c.tools, "", "")
		}
	}
}

func TestDomains(t *testing.T) {
	for reason, entries := range map[guard.Reason][]string{
		"": {
			"a.example", "1password.com", "163.com", "xn--e1afmkfd.xn--p1ai", "A.Example", "1.2.3.4.example",
			"a.example/3/*", "a.example/web/https://b.example",
		},
		guard.DomainASCII:     {"пример.рф", "a.example/é"},
		guard.DomainScheme:    {"https://a.example", "//a.example", "FTP://a.example"},
		guard.DomainIP:        {"192.0.2.1", "192.0.2.1/a", "2001:db8::1", "[2001:db8::1]", "2130706433", "0xc0.0x201"},
		guard.DomainQuery:     {"a.example?q", "a.example/p#f"},
		guard.DomainBackslash: {`a.example\p`, `a.example/p\q`},
		guard.DomainWildcard:  {"*.example", "a*.example/p", "*"},
		guard.DomainSyntax:    {"", "a.example:443", "a.example.", "a..example", "u@a.example", "a.example/p q", "a.example\n"},
	} {
		for _, entry := range entries {
			tool := search(fmt.Sprintf(`"blocked_domains":["b.example",%q]`, entry))
			checkTools(t, guard.Strict, wire.Messages, "claude-x", tool, reason, "blocked_domains[1]")
		}
	}
}

func TestOtherProvidersTools(t *testing.T) {
	const (
		bare     = `{"type":"web_search"}`
		preview  = `{"type":"web_search_preview"}`
		prime    = `{"type":"web_search","web_search":{"enable":true,"search_engine":"search-prime"}}`
		filtered = `{"type":"web_search","filters":{"allowed_domains":["a.example"]}}`
	)
	for _, c := range []struct {
		model  string
		api    wire.API
		tool   string
		reason guard.Reason
		named  string
	}{
		{"claude-x", wire.Responses, filtered, "", ""},
		{"claude-x", wire.Responses, strings.Replace(filtered, "a.", "*.", 1), guard.DomainWildcard, "allowed_domains"},
		{"glm-x", wire.Chat, prime, "", ""},
		{"glm-x", wire.Chat, bare, guard.ToolVersion, "web_search"},
		{"glm-x", wire.Chat, preview, guard.ToolVersion, "web_search_preview"},
		{"glm-x", wire.Messages, prime, guard.ToolVersion, "web_search"},
		{"glm-x", wire.Responses, bare, guard.ToolVersion, "web_search"},
		{"glm-x", wire.Responses, search(""), guard.ToolVersion, "web_search_20250305"},
		{"gemini-x", wire.Messages, set(t, search(`"allowed_domains":[]`), "max_uses", "8"), "", ""},
		{"gemini-x", wire.Messages, fetch(""), guard.ToolVersion, "web_fetch"},
		{"gemini-x", wire.Messages, search(`"blocked_domains":["a.example"]`), guard.NoDomainLists, "blocked_domains"},
		{"gemini-x", wire.Messages, search(`"user_location":{}`), guard.UnknownField, "user_location"},
		{"gemini-x", wire.Chat, prime, guard.UnknownField, "web_search"},
		{"gemini-x", wire.Responses, filtered, guard.NoDomainLists, "allowed_domains"},
		{"muse-x", wire.Chat, bare, guard.ToolVersion, "web_search"},
		{"muse-x", wire.Messages, fetch(""), guard.ToolVersion, "web_fetch"},
		{"muse-x", wire.Responses, filtered, guard.NoDomainLists, "allowed_domains"},
		{"grok-x", wire.Responses, filtered, "", ""},
		{"grok-x", wire.Messages, search(""), guard.ToolVersion, "web_search_20250305"},
		{"composer-x", wire.Chat, fetch(""), guard.ToolVersion, "web_fetch_20250910"},
	} {
		checkTools(t, guard.Strict, c.api, c.model, c.tool, c.reason, c.named)
	}
}

// allowedByThePages states the rule a second time, by listing what is good, over the values that the test draws.
func allowedByThePages(tool map[string]string) bool {
	lists := []string{"", `[]`, `["a.example"]`, `["163.com","b.example"]`}
	good := map[string][]string{
		"type": {`"web_fetch_20250910"`}, "name": {`"web_fetch"`}, "max_uses": {"1", "3"},
		"max_content_tokens": {"1", "25000"}, "citations": {"", `{"enabled":true}`, `{"enabled":false}`},
		"allowed_callers": {"", `["direct"]`}, "user_location": {""},
	}
	if tool["type"] == `"web_search_20250305"` {
		good["type"], good["name"] = []string{tool["type"]}, []string{`"web_search"`}
		good["max_uses"], good["max_content_tokens"], good["citations"] = []string{"1", "3", "4", "5"}, []string{""}, []string{""}
		lists = append(lists, `["a.example/*"]`)
	}
	good["allowed_domains"], good["blocked_domains"] = lists, lists
	for name, values := range good {
		if !slices.Contains(values, strings.TrimPrefix(tool[name], "null")) {
			return false
		}
	}
	return !strings.Contains(tool["allowed_domains"], ".") || !strings.Contains(tool["blocked_domains"], ".")
}

func TestValidatorAgreesWithTheRule(t *testing.T) {
	lists := []string{`[]`, `["a.example"]`, `["163.com","b.example"]`, `["a.example/*"]`, `["a.example","*.b"]`, `[7]`, `{}`}
	values := map[string][]string{
		"type": {`"web_search_20250305"`, `"web_fetch_20250910"`, `"web_search"`},
		"name": {`"web_search"`, `"web_fetch"`, `"Web_Search"`, `null`}, "user_location": {`{}`, `null`},
		"max_uses":           {"-1", "0", "1", "3", "4", "5", "6", "3.0", `"3"`, "null"},
		"max_content_tokens": {"0", "1", "25000", "25001", "1e3", "null"},
		"citations":          {`{"enabled":true}`, `{"enabled":false}`, `{"enabled":1}`, `{}`, `[true]`, `null`},
		"allowed_callers":    {`["direct"]`, `["direct","direct"]`, `"direct"`, `[]`, `null`},
		"allowed_domains":    lists, "blocked_domains": lists,
	}
	names := slices.Sorted(maps.Keys(values))
	tools := rapid.Custom(func(t *rapid.T) map[string]string {
		tool := map[string]string{}
		for name, value := range gjson.Parse(rapid.SampledFrom([]string{search(""), fetch("")}).Draw(t, "base")).Map() {
			tool[name] = value.Raw
		}
		for _, name := range rapid.SliceOfN(rapid.SampledFrom(names), 1, 3).Draw(t, "changed") {
			tool[name] = rapid.SampledFrom(values[name]).Draw(t, name)
		}
		return tool
	})
	r, served := newRig(t, guard.Strict, answer(200, "{}")), 0
	const runs = 1500
	for seed := range runs {
		tool, object := tools.Example(seed), "{}"
		for name, value := range tool {
			object = set(t, object, name, value)
		}
		accepted := r.post("/v1/messages", ask(wire.Messages, "claude-x", false, `"tools":[`+object+`]`)).Code == 200
		equal(t, object, allowedByThePages(tool), accepted)
		if accepted {
			served++
		}
	}
	if served < runs/10 || served > runs*9/10 {
		t.Errorf("%d of %d were served: too lopsided to test both sides", served, runs)
	}
}
