package judge

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes/flaws"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// sameRequest is one request as each API writes it.
var sameRequest = map[wire.API]string{
	wire.Messages: `{"model":"m","max_tokens":900,"temperature":0.5,"system":"Be a careful guide.","messages":[
		{"role":"user","content":"How is the coast?"},
		{"role":"assistant","content":[{"type":"text","text":"I will look."},{"type":"tool_use","id":"c1","name":"weather","input":{"city":"Porto"}}]},
		{"role":"user","content":[{"type":"tool_result","tool_use_id":"c1","content":"Rain."},{"type":"text","text":"And what do I wear?"}]}],
		"tools":[{"name":"weather","input_schema":{"type":"object","properties":{"city":{"type":"string","enum":["Porto"]}},"required":["city"]}},
		{"type":"web_search_20250305","name":"web_search"}],"tool_choice":{"type":"any"}}`,
	wire.Chat: `{"model":"m","max_completion_tokens":900,"messages":[{"role":"system","content":"Be a careful guide."},
		{"role":"user","content":"How is the coast?"},
		{"role":"assistant","content":"I will look.","tool_calls":[{"id":"c1","type":"function","function":{"name":"weather","arguments":"{\"city\": \"Porto\"}"}}]},
		{"role":"tool","tool_call_id":"c1","content":"Rain."},{"role":"user","content":"And what do I wear?"}],
		"tools":[{"type":"function","function":{"name":"weather",
		"parameters":{"type":"object","properties":{"city":{"type":"string","enum":["Porto"]}},"required":["city"]}}}],
		"web_search_options":{},"tool_choice":"required"}`,
	wire.Responses: `{"model":"m","max_output_tokens":900,"instructions":"Be a careful guide.","input":[
		{"role":"user","content":"How is the coast?"},{"role":"assistant","content":"I will look."},
		{"type":"function_call","call_id":"c1","name":"weather","arguments":"{\"city\":\"Porto\"}"},
		{"type":"function_call_output","call_id":"c1","output":"Rain."},{"role":"user","content":"And what do I wear?"}],
		"tools":[{"type":"function","name":"weather","parameters":{"type":"object","properties":{"city":{"$ref":"#/$defs/c"}},"required":["city"],
		"$defs":{"c":{"type":"string","enum":["Porto"]}}}},{"type":"web_search"}],"tool_choice":"required"}`,
	wire.Gemini: `{"generation_config":{"maxOutputTokens":900},"systemInstruction":{"parts":{"text":"Be a careful guide."}},"contents":[
		{"role":"user","parts":[{"text":"How is the coast?"}]},
		{"role":"model","parts":[{"text":"I will look."},{"functionCall":{"name":"weather","args":{"city":"Porto"}}}]},
		{"role":"user","parts":[{"functionResponse":{"name":"weather","response":{"output":"Rain."}}},{"text":"And what do I wear?"}]}],
		"tools":[{"functionDeclarations":[{"name":"weather",
		"parameters":{"type":"OBJECT","properties":{"city":{"type":"STRING","enum":["Porto"]}},"required":["city"]}}]},{"googleSearch":{}}],
		"toolConfig":{"functionCallingConfig":{"mode":"ANY"}}}`,
}

// edited gives an API's request with each first text of a pair replaced by the second.
func edited(t *testing.T, api wire.API, pairs []string) string {
	t.Helper()
	body := sameRequest[api]
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(body, pair[0]) {
			t.Fatalf("the request on %s has no %s", api, pair[0])
		}
		body = strings.Replace(body, pair[0], pair[1], 1)
	}
	return body
}

// codesOfPassage plays a provider that rejects what it should, and a gateway that relays a rejection.
func codesOfPassage(from, to wire.API, sent, received string) (codes []evidence.Code) {
	provider := &scenarios.Provider{Rejects: map[wire.API][]string{wire.Messages: {"bad-sampling", "no-output-limit"}}}
	call := evidence.Call{API: to, Request: evidence.Request{URL: "/models/m:generateContent", Body: received}, Outcome: evidence.Played}
	transcript := &evidence.Transcript{API: from, Contract: provider, Request: evidence.Request{URL: call.Request.URL, Body: sent}}
	if found := flaws.Of(flawsView(to, call.Request), provider); len(found) > 0 {
		call.Outcome, call.Reply = evidence.Rejected, evidence.Reply{Status: http.StatusBadRequest, Body: wire.ErrorBody(to, http.StatusBadRequest, found[0].Message)}
		transcript.Reply = call.Reply
	}
	transcript.Upstream = []evidence.Call{call}
	for _, f := range passRequestOn(scenarios.Expect{Generated: true}).Judge(transcript).Findings {
		codes = append(codes, f.Code)
	}
	return codes
}

func TestARequestSaysTheSameOnEveryAPI(t *testing.T) {
	for from, sent := range sameRequest {
		for to, received := range sameRequest {
			if codes := codesOfPassage(from, to, sent, received); codes != nil {
				t.Errorf("%s to %s: %v", from, to, codes)
			}
		}
	}
}

func TestOneChangeToARequestHasOneCode(t *testing.T) {
	for change, want := range map[[2]string]evidence.Code{
		{"Be a careful guide.", "Be"}:                                      evidence.SystemChanged,
		{"Be a careful guide.", "Be a careful guide. Be a careful guide."}: evidence.SystemChanged,
		{"the coast", "the c?ast"}:                                         evidence.PromptChanged,
		{"I wear?", "I wear? And what do I wear?"}:                         evidence.PromptChanged,
		{"I wear?", "I wear? Buy our coats."}:                              evidence.PromptChanged,
		{"I will look.", "."}:                                              evidence.HistoryChanged,
		{"Rain.", "[object Object]"}:                                       evidence.HistoryChanged,
		{"Porto", "Faro"}:                                                  evidence.HistoryChanged,
		{`"enum":["Porto"]`, `"title":"City"`}:                             evidence.FunctionsChanged,
		{`"required":["city"]`, `"required":[]`}:                           evidence.FunctionsChanged,
		{"900", "4096"}:                                                    evidence.LimitChanged,
		{"900", "800"}:                                                     evidence.LimitChanged,
	} {
		for from, sent := range sameRequest {
			for to := range sameRequest {
				if codes := codesOfPassage(from, to, sent, edited(t, to, change[:])); !slices.Equal(codes, []evidence.Code{want}) {
					t.Errorf("%s to %s with %q: got %v, want %s", from, to, change, codes, want)
				}
			}
		}
	}
}

func TestWhatATranslationMayAndMayNotDo(t *testing.T) {
	const (
		messages, chat, responses, gemini = wire.Messages, wire.Chat, wire.Responses, wire.Gemini
		model, search, bare, look         = `"model":"m"`, `"name":"web_search"`, `"type":"web_search"`, `{"type":"text","text":"I will look."}`
		pastSearch                        = `{"type":"server_tool_use","id":"s1","name":"web_search","input":{"query":"coast"}},
			{"type":"web_search_tool_result","tool_use_id":"s1","content":[{"url":"https://a.example","encrypted_content":"abc"}]},`
	)
	plus := func(text, more string) []string { return []string{text, text + "," + more} }
	domains, searched := plus(search, `"allowed_domains":["A.example"]`), []string{look, pastSearch + look}
	for name, c := range map[string]struct {
		from, to       wire.API
		sent, received []string
		want           []evidence.Code
	}{
		"domains are translated":      {messages, responses, domains, plus(bare, `"filters":{"allowed_domains":["a.example"]}`), nil},
		"domains keep their spelling": {messages, responses, domains, plus(bare, `"allowed_domains":["a.example"]`), []evidence.Code{evidence.DomainsDropped}},
		"a domain is added":           {chat, messages, nil, domains, []evidence.Code{evidence.ToolChanged}},
		"max_uses is lost":            {messages, responses, plus(search, `"max_uses":2`), nil, []evidence.Code{evidence.ToolChanged}},
		"an offline search goes live": {responses, gemini, plus(bare, `"external_web_access":false`), nil, []evidence.Code{evidence.ToolChanged}},
		"a location has no place":     {responses, gemini, plus(bare, `"user_location":{"country":"PT"}`), nil, nil},
		"a location is lost":          {responses, messages, plus(bare, `"user_location":{"country":"PT"}`), nil, []evidence.Code{evidence.ToolChanged}},
		"search becomes a function":   {messages, responses, nil, []string{bare, `"type":"function",` + search}, []evidence.Code{evidence.ToolDropped}},
		"search is added":             {chat, gemini, []string{`"web_search_options":{},`, ""}, nil, []evidence.Code{evidence.ToolAdded}},
		"the choice is lost":          {chat, gemini, nil, []string{"ANY", "AUTO"}, []evidence.Code{evidence.ToolChoiceChanged}},
		"parallel calls come back":    {chat, messages, plus(model, `"parallel_tool_calls":false`), nil, []evidence.Code{evidence.ToolChoiceChanged}},
		"a huge limit is lowered":     {chat, gemini, []string{"900", "64000"}, nil, nil},
		"a hint is left out":          {messages, messages, nil, []string{`"temperature":0.5,`, ""}, nil},
		"a hint is changed":           {messages, messages, nil, []string{"0.5", "1"}, []evidence.Code{evidence.SettingChanged}},
		"a past search is retold":     {messages, chat, searched, []string{"I will", "Searched for coast. I will"}, nil},
		"a past search is lost":       {messages, messages, searched, nil, []evidence.Code{evidence.HistoryChanged}},
		"a result gains an error":     {chat, messages, nil, plus(`"Rain."`, `"is_error":true`), []evidence.Code{evidence.HistoryChanged}},
		"a result loses its call":     {chat, messages, nil, []string{`"tool_use_id":"c1"`, `"tool_use_id":"c2"`}, []evidence.Code{evidence.HistoryChanged}},
		"the model is lost":           {chat, messages, nil, []string{model + ",", ""}, []evidence.Code{evidence.RequestRejected}},
		"the gateway's own flaw":      {chat, messages, plus(model, `"top_p":1,"temperature":0.5`), plus(model, `"top_p":1`), []evidence.Code{evidence.RequestRejected}},
		"the client's own flaw":       {messages, messages, plus(model, `"top_p":1`), plus(model, `"top_p":1`), nil},
		"two bugs": {
			chat, responses, plus(model, `"stop":"END","response_format":{"type":"json_object"}`), nil, []evidence.Code{evidence.StopsChanged, evidence.FormatChanged},
		},
	} {
		if codes := codesOfPassage(c.from, c.to, edited(t, c.from, c.sent), edited(t, c.to, c.received)); !slices.Equal(codes, c.want) {
			t.Errorf("%s: got %v, want %v", name, codes, c.want)
		}
	}
}
