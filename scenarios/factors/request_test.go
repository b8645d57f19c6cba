package factors

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// everySetting has each provider on each API that calls a model. The gateway relays where it can.
func everySetting(t *testing.T) (settings []Setting) {
	t.Helper()
	suite, err := scenarios.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, provider := range suite.Providers {
		for _, api := range provider.AllAPIs() {
			endpoint, speaks := provider.Upstream.EndpointOn(api)
			if !speaks {
				endpoint = provider.Upstream.Endpoints[len(provider.Upstream.Endpoints)-1]
			}
			if api.Describe().CallsModel && provider.ModeOf == "" {
				settings = append(settings, Setting{Route: scenarios.Route{Provider: provider, API: api}, Upstream: endpoint, Tools: provider.Tools[api]})
			}
		}
	}
	return settings
}

// A misspelt name would leave a value out, or let it into a request that cannot have it, and nothing else would say so.
func TestEveryValueAndEveryNameInItExists(t *testing.T) {
	written, possible, named := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, setting := range everySetting(t) {
		for _, factor := range requestFactors(setting) {
			if len(factor.Values) > 11 {
				t.Errorf("%s has %d values on %s", factor.Name, len(factor.Values), setting.Route)
			}
			for _, value := range factor.Values {
				written[factor.Name+"="+value.Name] = true
				for _, name := range slices.Concat(value.Needs, value.Excludes, factor.MeetsOnly) {
					named[name] = true
				}
			}
		}
		s := For(setting)
		for i, o := range s.options {
			if o.Value != nil && !o.bars.has(i) {
				possible[o.name], possible[s.factors[o.factor].Name] = true, true
			}
		}
	}
	for _, names := range []map[string]bool{written, named} {
		for name := range names {
			if !possible[name] {
				t.Errorf("no route can have %s", name)
			}
		}
	}
}

func TestTheGatewaysAnswerIsSentBackInOtherForms(t *testing.T) {
	bodies := map[wire.API]string{
		wire.Messages: `{"messages":[{"role":"user","content":[{"type":"text","text":"Hi"}]},{"role":"assistant","content":[{"type":"text","text":"So"}]},` +
			`{"role":"user","content":[{"type":"tool_result","tool_use_id":"a","content":"18"}]}]}`,
		wire.Chat:      `{"messages":[{"role":"user","content":"Hi"},{"role":"assistant","content":"So"},{"role":"tool","tool_call_id":"a","content":"18"}]}`,
		wire.Responses: `{"input":[{"role":"user","content":"Hi"},{"type":"function_call","id":"b","call_id":"a"},{"type":"function_call_output","call_id":"a","output":"18"}]}`,
	}
	for _, c := range []struct {
		api              wire.API
		name, path, want string
	}{
		{wire.Messages, "history.resent=as-sdk", "messages.#.content.0.@keys", `[["type","text"],["type","text","citations"],["type","tool_use_id","content"]]`},
		{wire.Messages, "history.result=error", "messages.2.content.0.is_error", `true`},
		{wire.Messages, "history.result=blocks", "messages.2.content.0.content.0", `{"type":"text","text":"18"}`},
		{wire.Messages, "history.result=then-text", "messages.2.content.#.type", `["tool_result","text"]`},
		{wire.Chat, "history.resent=as-sdk", "messages.1.[content,tool_calls]", `["So",null]`},
		{wire.Chat, "history.result=empty", "messages.#.content", `["Hi","So",""]`},
		{wire.Chat, "history.result=then-text", "messages.#.role", `["user","assistant","tool","user"]`},
		{wire.Responses, "history.resent=without-ids", "input.1", `{"type":"function_call","call_id":"a"}`},
		{wire.Responses, "history.result=blocks", "input.2.output.0", `{"type":"input_text","text":"18"}`},
	} {
		settings := everySetting(t)
		s := For(settings[slices.IndexFunc(settings, func(setting Setting) bool { return setting.Route.API == c.api })])
		choice, err := s.Parse(c.name)
		if err != nil {
			t.Fatal(err)
		}
		body := s.Trial(nil, choice).Case.Then[0].Rewrites[0](bodies[c.api])
		if diff := cmp.Diff(c.want, gjson.Get(body, c.path).Raw); diff != "" {
			t.Errorf("%s on %s: %s", c.name, c.api, diff)
		}
	}
}
