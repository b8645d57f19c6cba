package guard_test

import (
	"cmp"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

func TestEveryRouteDeliversAndCharges(t *testing.T) {
	charges := map[string]string{
		"claude-x": "0.01189", "gemini-x": "0.014806", "grok-x": "0.0010725", "kimi-x": "0.0001895",
		"composer-x": "0.0005355", "muse-x": "0.002842", "muse-x/chat": "0.000342",
		"glm-x/messages": "0.100291", "glm-x/chat": "0.000266", "glm-x/responses": "0.200266",
	}
	for _, route := range routes {
		bothForms(t, route.String(), func(t *testing.T, streamed bool) {
			upstream := inForm(t, route.upstream, streamed, replies[route.upstream])
			r := newRig(t, guard.Strict, func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Content-Encoding", "gzip")
				zipped := gzip.NewWriter(w)
				_, _ = io.WriteString(zipped, upstream)
				_ = zipped.Close()
			})
			request := ask(route.api, route.model, streamed)
			reply := r.post(paths[route.api], request)
			if !strings.Contains(whole(t, route.api, streamed, reply), "It shuts at ten.") {
				t.Errorf("the answer is missing: %s", reply.Body)
			}
			if !strings.HasPrefix(r.got.URL.Path, route.path) || wire.APIOfPath(r.got.URL.Path) != route.upstream {
				t.Errorf("the upstream path is %s", r.got.URL.Path)
			}
			if route.api == route.upstream {
				equal(t, "relayed reply", upstream, reply.Body.String())
				equal(t, "relayed request", request, strings.Replace(r.sent, `,"stream_options":{"include_usage":true}`, "", 1))
			}
			equal(t, "charge", cmp.Or(charges[route.String()], charges[route.model]), r.spent())
			equal(t, "reply id", gjson.Get(replies[route.upstream], "[id,responseId].0").Str, r.charge.ReplyID)
		})
	}
}

func TestUpstreamGetsItsOwnKeyAndAnthropicsHeaders(t *testing.T) {
	r := newRig(t, guard.Strict, answer(200, "{}"))
	r.post("/v1/messages?beta=true", ask(wire.Messages, "claude-x", false),
		"Anthropic-Beta", "a,b", "Anthropic-Version", "2030-01-01", "Cookie", "private")
	equal(t, "Claude's headers", http.Header{
		"X-Api-Key": {guard.DefaultUpstreamKey}, "Anthropic-Beta": {"a,b"}, "Anthropic-Version": {"2030-01-01"},
		"Content-Type": {"application/json"}, "Accept-Encoding": {"gzip"},
	}, r.got.Header)

	r.post("/v1/messages", ask(wire.Messages, "gemini-x/../y?z", true), "X-Api-Key", "", "Authorization", "Bearer "+r.account.Key)
	equal(t, "Gemini's key", guard.DefaultUpstreamKey, r.got.Header.Get("X-Goog-Api-Key"))
	equal(t, "Gemini's URL", "/v1beta/models/gemini-x%2F..%2Fy%3Fz:streamGenerateContent?alt=sse", r.got.URL.RequestURI())
}

func TestPromptedModePutsItsPromptFirst(t *testing.T) {
	own := `{"type":"text","text":"` + guard.ServerPrompt + `"}`
	for system, want := range map[string]string{
		`null`:  `[` + own + `]`,
		`"Be."`: `[` + own + `,{"type":"text","text":"Be."}]`,
		`[{"type":"text","text":"Be.","cache_control":{}}]`: `[` + own + `,{"type":"text","text":"Be.","cache_control":{}}]`,
	} {
		r := newRig(t, guard.Strict, answer(200, claudeReply))
		r.post("/v1/messages", ask(wire.Messages, "prompted/claude-x", false, `"system":`+system))
		equalJSON(t, "request", ask(wire.Messages, "claude-x", false, `"system":`+want), r.sent)
	}
}

func TestRelayLeavesOutWhatSaysNothing(t *testing.T) {
	for _, c := range []struct {
		api               wire.API
		model, tool, want string
	}{
		{wire.Messages, "claude-x", search(`"user_location":null,"allowed_domains":[ ],"blocked_domains":["a.example"]`),
			search(`"blocked_domains":["a.example"]`)},
		{wire.Responses, "muse-x", `{"type":"web_search","max_uses":8}`, `{"type":"web_search"}`},
	} {
		r := newRig(t, guard.Strict, answer(200, "{}"))
		r.post(paths[c.api], ask(c.api, c.model, false, `"tools":[`+c.tool+`]`))
		equalJSON(t, "request", ask(c.api, c.model, false, `"tools":[`+c.want+`]`), r.sent)
	}
}

func TestChatStreamsCannotOptOutOfUsage(t *testing.T) {
	for _, options := range []string{`null`, `7`, `[]`, `{"include_usage":false,"include_usage":false}`} {
		r := newRig(t, guard.Strict, answer(200, ""))
		r.post(paths[wire.Chat], ask(wire.Chat, "kimi-x", true, `"stream_options":`+options))
		equal(t, options, `{"include_usage":true}`, gjson.Get(r.sent, "stream_options").Raw)
	}
}

func TestFreeEndpoints(t *testing.T) {
	for path, upstream := range map[string]string{
		"/v1/kimi/search": "/v1/tools/search", "/v1/kimi/fetch": "/v1/tools/fetch",
		"/v1/messages/count_tokens": "/v1/messages/count_tokens",
	} {
		r := newRig(t, guard.Strict, answer(200, claudeReply))
		request := ask(wire.Messages, "claude-x", false)
		equal(t, path, claudeReply, r.post(path, request).Body.String())
		equal(t, path, []string{upstream, request, "0", "0"}, []string{r.got.URL.Path, r.sent, r.held.String(), r.spent()})
	}
}

func TestHolds(t *testing.T) {
	for _, c := range []struct {
		api               wire.API
		model, tool, want string
	}{
		{wire.Messages, "claude-x", search(""), "0.03"},
		{wire.Messages, "claude-x", fetch(""), "0"},
		{wire.Chat, "claude-x", `{"type":"web_search"}`, "0.05"},
		{wire.Messages, "glm-x", search(""), "0.3"},
		{wire.Responses, "glm-x", `{"type":"web_search_preview"}`, "0.1"},
		{wire.Messages, "gemini-x", search(""), "0.014"},
		{wire.Messages, "muse-x", search(""), "0.0125"},
	} {
		r := newRig(t, guard.Strict, answer(500, ""))
		request := ask(c.api, c.model, false, `"tools":[`+c.tool+`]`)
		r.post(paths[c.api], request)
		prices := guard.PricesOf(guard.Provider(strings.TrimSuffix(c.model, "-x")))
		tokens := prices.Cost(guard.Usage{Input: int64(len(request) / 4), Output: 100})
		equal(t, c.model+" "+c.tool, c.want, r.held.Sub(tokens).String())
	}
}

func TestRequestsThatGoNowhere(t *testing.T) {
	good := ask(wire.Messages, "claude-x", false)
	for name, c := range map[string]struct {
		path, body string
		status     int
	}{
		"unknown path":     {"/v1/other", good, 404},
		"unknown model":    {"", set(t, good, "model", `"gpt-x"`), 404},
		"prompted gemini":  {"", set(t, good, "model", `"prompted/gemini-x"`), 404},
		"count on gemini":  {"/v1/messages/count_tokens", set(t, good, "model", `"gemini-x"`), 400},
		"empty":            {"", "", 400},
		"broken":           {"", good[:20], 400},
		"a list":           {"/v1/kimi/search", "[]", 400},
		"not UTF-8":        {"", strings.Replace(good, "Hi", "\xff", 1), 400},
		"deep":             {"", set(t, good, "x", strings.Repeat("[", 1e5)+strings.Repeat("]", 1e5)), 400},
		"model type":       {"", set(t, good, "model", `7`), 400},
		"stream type":      {"", set(t, good, "stream", `"yes"`), 400},
		"max_tokens type":  {"", set(t, good, "max_tokens", `"many"`), 400},
		"messages type":    {"", set(t, good, "messages", `"Hi"`), 400},
		"message type":     {"", set(t, good, "messages", `[7]`), 400},
		"no input":         {"/v1/responses", good, 400},
		"tools type":       {"", set(t, good, "tools", `{}`), 400},
		"tool type":        {"", set(t, good, "tools", `[{"type":7}]`), 400},
		"escaped tools":    {"", ask(wire.Messages, "claude-x", false, `"tools":[]`, `"t\u006fols":[{"type":"bash"}]`), 400},
		"too large":        {"", strings.Repeat(" ", wire.MaxRequestBytes+1), 413},
		"past the balance": {"", set(t, good, "max_tokens", `9223372036854775807`), 402},
	} {
		r, path := newRig(t, guard.Strict, nil), cmp.Or(c.path, "/v1/messages")
		reply := r.post(path, c.body)
		if reply.Code != c.status || !wire.IsErrorEnvelope(cmp.Or(wire.APIOfPath(path), wire.Messages), reply.Body.String()) {
			t.Errorf("%s: want an error with status %d, got %d %s", name, c.status, reply.Code, reply.Body)
		}
	}
	equal(t, "wrong key", 401, newRig(t, guard.Strict, nil).post("/v1/messages", good, "X-Api-Key", "other").Code)
}

func TestUpstreamErrorsKeepTheirStatusAndLoseTheKey(t *testing.T) {
	for _, route := range routes {
		bothForms(t, route.String(), func(t *testing.T, streamed bool) {
			for _, c := range []struct {
				status, want  int
				body, message string
			}{
				{401, 401, wire.ErrorBody(route.upstream, 401, "bad "+guard.DefaultUpstreamKey), "bad [redacted]"},
				{429, 429, `{"code":1302,"message":"slow down"}`, "slow down"},
				{529, 529, "<html>", "the provider answered 529"},
				{302, 502, "", "the provider answered 302"},
			} {
				r := newRig(t, guard.Strict, func(w http.ResponseWriter, request *http.Request) {
					w.Header().Set("Request-Id", guard.DefaultUpstreamKey)
					answer(c.status, c.body)(w, request)
				})
				reply := r.post(paths[route.api], ask(route.api, route.model, streamed))
				equal(t, "status", c.want, reply.Code)
				equal(t, "envelope", true, wire.IsErrorEnvelope(route.api, reply.Body.String()))
				equal(t, "message, header and charge", []string{c.message, "[redacted]", "0"},
					[]string{wire.ErrorMessage(reply.Body.String()), reply.Header().Get("Request-Id"), r.spent()})
			}
		})
	}
}

func TestEscapedKeyIsScrubbed(t *testing.T) {
	r := newRig(t, guard.Strict, answer(401, `{"error":{"message":"secret/key=, secret\/key=, secret\/key\u003d"}}`))
	r.guard = newGuard(t, guard.Config{Upstream: "http://127.0.0.1:1", UpstreamKey: "secret/key=", Ledger: r, Transport: r})
	reply := r.post(paths[wire.Chat], ask(wire.Chat, "kimi-x", false))
	equal(t, "message", "[redacted], [redacted], [redacted]", wire.ErrorMessage(reply.Body.String()))
}

func TestUnusableRepliesCostNothing(t *testing.T) {
	for _, route := range routes {
		for _, body := range []string{"<html>", replies[route.upstream][:200], strings.Repeat(`{"a":`, 1000)} {
			r := newRig(t, guard.Strict, answer(200, body))
			equal(t, route.String()+" status", 502, r.post(paths[route.api], ask(route.api, route.model, false)).Code)
			equal(t, route.String()+" charge", "0", r.spent())
		}
	}
}

func TestBadConfig(t *testing.T) {
	const upstream = "http://127.0.0.1:1"
	for _, config := range []guard.Config{
		{}, {Upstream: "127.0.0.1:1"}, {Upstream: upstream + "?key=x"},
		{Upstream: upstream, UpstreamKey: "a"}, {Upstream: upstream, Policy: "loose"},
	} {
		if _, err := guard.New(config); err == nil {
			t.Errorf("%+v was accepted", config)
		}
	}
}

func TestAdminAPI(t *testing.T) {
	ledger := guard.NewLedger()
	g := newGuard(t, guard.Config{Upstream: "http://127.0.0.1:1", AdminToken: "token", Ledger: ledger})
	call := func(method, path, token, body string) *httptest.ResponseRecorder {
		request := httptest.NewRequest(method, "/admin/accounts"+path, strings.NewReader(body))
		request.Header.Set("Authorization", "Bearer "+token)
		recorder := httptest.NewRecorder()
		g.ServeHTTP(recorder, request)
		return recorder
	}
	equal(t, "wrong token", 401, call("POST", "", "other", `{"balance":"1"}`).Code)
	for _, body := range []string{``, `{}`, `{"balance":"-1"}`, `{"balance":"1e999999999"}`, `{"balance":"x"}`} {
		equal(t, body, 400, call("POST", "", "token", body).Code)
	}
	opened := gjson.Parse(call("POST", "", "token", `{"balance":"2.50"}`).Body.String())
	id, _ := ledger.Find(opened.Get("api_key").Str)
	equal(t, "id", id, opened.Get("id").Str)
	if _, err := ledger.Hold(&guard.Request{Account: id}, decimal.New(1, -9)); err != nil {
		t.Fatal(err)
	}
	equalJSON(t, "account", `{"balance":"2.5","held":"0.000000001"}`, call("GET", "/"+id, "token", "").Body.String())
	equal(t, "delete", 204, call("DELETE", "/"+id, "token", "").Code)
	equal(t, "read after delete", 404, call("GET", "/"+id, "token", "").Code)

	g = newGuard(t, guard.Config{Upstream: "http://127.0.0.1:1"})
	equal(t, "no token set", 401, call("POST", "", "", `{"balance":"1"}`).Code)
}
