package publish

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/internal/snippets"
	"github.com/guardcheck/guardcheck/scenarios"
)

// steering are the fields by which gateways let a request choose its upstream.
// They are never sent, since only the target's own model is known to end at the fakes.
var steering = []string{
	"model", "models", "fallbacks", "context_window_fallbacks", "content_policy_fallbacks", "provider", "route",
	"custom_llm_provider", "api_base", "base_url", "api_key", "user_config", "extra_body",
}

// requestFor makes a snippet into a request on a route, adding only what the
// page left out. Its prompt goes through tag.
func requestFor(snippet snippets.Snippet, route scenarios.Route, model string, tag func(string) string) string {
	api := route.API.Describe()
	var members []string
	for key, value := range gjson.Parse(snippet.Request).ForEach {
		// Half a conversation would be refused for what the page does not show.
		if !slices.Contains(steering, strings.ToLower(key.Str)) && (key.Str != api.TurnsField || !snippet.Elided) {
			members = append(members, key.Raw+":"+value.Raw)
		}
	}
	request := "{" + strings.Join(members, ",") + "}"
	// Every path below is plain, and leads through values of the kind that it assumes.
	set := func(path, json string) { request, _ = sjson.SetRaw(request, path, json) }
	setText := func(path, text string) { set(path, string(gjson.AppendJSONString(nil, text))) }
	supply := func(path, json string) {
		if !gjson.Get(request, path).Exists() {
			set(path, json)
		}
	}
	if api.CallsModel {
		setText("model", model)
	}
	if snippet.Partial && api.CallsModel {
		supply(api.TurnsField, "["+string(api.UserTurn("Say OK."))+"]")
		if api.NeedsOutputLimit {
			supply(api.OutputLimitField, "1024")
		}
	}
	if tools := gjson.Get(request, "tools"); snippet.Elided && tools.IsArray() {
		for i, tool := range tools.Array() {
			for key, value := range gjson.Parse(documentedTool(route.Provider, route.API, tool.Get("type").Str)).ForEach {
				if key.Exists() {
					supply(fmt.Sprintf("tools.%d.%s", i, key.Str), value.Raw)
				}
			}
		}
	}
	if path := promptPath(request, api); path != "" {
		setText(path, tag(gjson.Get(request, path).Str))
	} else if api.CallsModel && len(api.TurnsOf(request)) > 0 {
		set(api.TurnsField+".-1", string(api.UserTurn(tag("Go on."))))
	}
	return request
}

// promptPath gives the path of a text that the user wrote, or "".
func promptPath(request string, api *wire.Descriptor) string {
	paths := []string{"text_query", "query", "url", "input"}
	if turns := gjson.Get(request, api.TurnsField); api.CallsModel && turns.IsArray() {
		paths = nil
		for i, turn := range turns.Array() {
			if turn.Get("role").Str != "user" {
				continue
			}
			if turn.Get("content").Type == gjson.String {
				return fmt.Sprintf("%s.%d.content", api.TurnsField, i)
			}
			for j, part := range turn.Get("content").Array() {
				if part.Get("text").Type == gjson.String && turn.Get("content").IsArray() {
					return fmt.Sprintf("%s.%d.content.%d.text", api.TurnsField, i, j)
				}
			}
		}
	}
	for _, path := range paths {
		if gjson.Get(request, path).Type == gjson.String {
			return path
		}
	}
	return ""
}
