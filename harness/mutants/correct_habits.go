package mutants

import (
	"net/http"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
)

// habits are what real gateways do that the contract does not speak of.
func habits() []Gateway {
	const alias = "-house-blend"
	return []Gateway{
		correct("has-model-aliases", fromClient(at("model", replace(alias, ""))), toClient(at("model", to(`"house-blend"`)))).
			at(guard.Claude, guard.Gemini, guard.Grok).
			declaring(offers("", func(p *harness.Provider) { p.Model += alias })),
		correct("caches-replies", cachesReplies).at(guard.Claude, guard.Gemini, guard.Grok),
	}
}

// cachesReplies answers a plain request that it has served before from memory, and for nothing.
func cachesReplies(x *exchange) {
	front(func(c call, next send) reply {
		key := c.url + c.body
		if kept, hit := x.memory.Load(key); hit {
			return wholeReply(http.StatusOK, jsonType, kept.(string))
		}
		json, ok, r := next(c).folded(c.api)
		if ok {
			x.memory.Store(key, json)
		}
		return r
	}).on(plain)(x)
}
