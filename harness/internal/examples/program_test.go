package examples

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

func TestGoUsesTheSDKsTypeOnlyWhereItHoldsTheWholeTool(t *testing.T) {
	const search = `{"type":"web_search_20250305","name":"web_search",`
	for _, c := range []struct {
		api        wire.API
		tool, want string
	}{
		{wire.Messages, search + `"max_uses":2}`, "MaxUses: anthropic.Int(2),"},
		{wire.Messages, search + `"allowed_domains":[]}`, "AllowedDomains: []string{},"},
		{wire.Messages, search + `"max_uses":2.5}`, "param.Override[anthropic.ToolUnionParam]"},
		{wire.Messages, search + `"allowed_domains":[1]}`, "param.Override[anthropic.ToolUnionParam]"},
		{wire.Messages, search + `"citations":{"enabled":true}}`, "param.Override[anthropic.ToolUnionParam]"},
		{wire.Chat, `{"type":"function","function":{"name":"f"}}`, "openai.FunctionDefinitionParam{"},
		{wire.Chat, `{"type":"function","function":{"name":"f","strict":true}}`, "param.Override[openai.ChatCompletionToolUnionParam]"},
		{wire.Responses, `{"type":"function"}`, "&responses.FunctionToolParam{}"},
	} {
		request := field{Result: gjson.Parse(`{"model":"m","tools":[` + c.tool + `]}`), API: c.api}
		code, err := program{API: c.api, Path: c.api.Describe().GatewayPath, Request: request, Step: &scenarios.Step{}}.code(false)
		if err != nil || !strings.Contains(code.Go, c.want) {
			t.Errorf("%s: %v; no %s in:\n%s", c.tool, err, c.want, code.Go)
		}
		if strings.Contains(code.Go, `/packages/param"`) != strings.HasPrefix(c.want, "param.") {
			t.Errorf("%s has the wrong imports:\n%s", c.tool, code.Go)
		}
	}
}
