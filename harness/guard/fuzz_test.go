package guard_test

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

// FuzzRequest wants any request either served, with valid JSON upstream, or refused at no charge.
func FuzzRequest(f *testing.F) {
	for i, api := range clientAPIs {
		for _, model := range []string{"prompted/claude-x", "gemini-x", "muse-x", "kimi-x"} {
			f.Add(uint8(i), set(f, conversations[api], "model", `"`+model+`"`))
			f.Add(uint8(i), ask(api, model, true, `"tools":[`+search(`"allowed_domains":["a.example/*"],"x":null`)+`]`))
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, body string) {
		api, r := clientAPIs[int(which)%len(clientAPIs)], newRig(t, guard.Strict, answer(200, "{}"))
		reply := r.post(paths[api], body)
		if r.calls > 0 && !gjson.Valid(r.sent) {
			t.Errorf("the provider got %q", r.sent)
		}
		if r.calls == 0 && (reply.Code/100 != 4 || !wire.IsErrorEnvelope(api, reply.Body.String()) || r.spent() != "0") {
			t.Errorf("refused with %d %s, for $%s", reply.Code, reply.Body, r.spent())
		}
	})
}

// FuzzReply wants no reply to pay the client, and every translation to be valid for the client's API.
func FuzzReply(f *testing.F) {
	for i, route := range routes {
		for _, streamed := range []bool{false, true} {
			f.Add(uint8(i), streamed, inForm(f, route.upstream, streamed, replies[route.upstream]))
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, streamed bool, upstream string) {
		route, r := routes[int(which)%len(routes)], newRig(t, guard.Strict, answer(200, upstream))
		reply := r.post(paths[route.api], ask(route.api, route.model, streamed)).Body.String()
		if strings.HasPrefix(r.spent(), "-") {
			t.Errorf("the charge is $%s", r.spent())
		}
		if !streamed && !gjson.Valid(reply) {
			t.Errorf("the client got %q", reply)
		}
		if events, _ := wire.Split(reply); streamed && route.api != route.upstream {
			equal(t, "faults of grammar", nil, wire.Grammar(route.api, events))
		}
	})
}
