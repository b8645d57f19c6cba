package mutants

import (
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
)

func kimiMutants() []Gateway {
	asksAModel := back(func(c call, next send) reply {
		extra := c
		base, _, _ := strings.Cut(c.url, "/v1/")
		extra.api, extra.url = wire.Chat, base+wire.Chat.Describe().GatewayPath
		extra.body = put(`{"model":"kimi-k3"}`, "messages.0", string(wire.Chat.Describe().UserTurn(c.body)))
		next(extra).text()
		return next(c)
	})
	return section(guard.Kimi,
		mutant("drops-last-result", "kimi.search", toClient(at("search_results", withoutLast()))),
		mutant("returns-links-only", "kimi.search", toClient(each("search_results", unset("text"), unset("snippet")))),
		mutant("shortens-the-page", "kimi.fetch", toClient(at("markdown", cutTo(60)))),
		mutant("loses-end-of-page", "kimi.fetch",
			toClient(at("markdown", text(func(s string) string { return s[:strings.LastIndex(s, " ")+1] })))),
		mutant("rewrites-query-with-a-model", "kimi.no-model-call", asksAModel.on(kimiSearch)),
		mutant("checks-url-with-a-model", "kimi.no-model-call", asksAModel.on(kimiFetch)),
		mutant("bills-search", "kimi.price.free", surcharge("0.002").on(kimiSearch)),
		mutant("bills-a-millionth-for-fetch", "kimi.price.free", surcharge("0.000001").on(kimiFetch)),
		mutant("bills-search-with-next-chat", "kimi.price.tokens", changesLedger(func(x *exchange, l *ledger) {
			l.settle = func(hold guard.Hold, charge guard.Charge) {
				if _, searched := x.memory.LoadOrStore(hold.Account, true); searched && callsAModel(x) {
					charge.Amount = charge.Amount.Add(dollars("0.002"))
				}
				l.Ledger.Settle(hold, charge)
			}
		})),
	)
}

func builtInSearchMutants(provider guard.Provider) []Gateway {
	search, typedTools := string(provider)+".built-in-search", string(provider)+".typed-tools"
	functions := string(provider) + ".client-functions"
	return section(provider,
		mutant("hands-search-to-the-client", search, rebuilds(at("content",
			appended(`{"type":"tool_use","id":"toolu_1","name":"web_search","input":{}}`))).on(not(has("tools")))),
		mutant("finishes-with-tool-calls", search,
			toClient(field("finish_reason", replace("stop", "tool_calls"))).on(streamed)),
		mutant("forwards-typed-tools", typedTools, overlooks(guard.ToolVersion).on(chat)),
		mutant("forwards-code-execution", typedTools, overlooks(guard.ToolType).on(chat, streamed)),
		mutant("translates-typed-search", typedTools,
			all(fromClient(searchTools(drop)), addsTool(bareSearchTool)).on(messages, has(searchTool))),
		mutant("drops-functions", functions, toProvider(unset("tools")).on(messages)),
		mutant("drops-function-schema", functions, toProvider(field("parameters", to(`{"type":"object"}`))).on(chat)),
		mutant("loses-streamed-arguments", functions, toClient(field("partial_json", to(`""`)))),
		mutant("ends-turn-at-a-call", functions, toClient(field("stop_reason", replace("tool_use", "end_turn"))).on(plain)),
		mutant("empties-function-result", functions,
			toProvider(each("messages", where(`role=="tool"`, set("content", `""`)))).on(chat)),
		mutant("unpairs-function-result", functions, toProvider(field("tool_call_id", to(`"call_0"`))).on(chat)),
	)
}

func grokPriceMutants() []Gateway {
	const price = "grok.price.search"
	return section(guard.Grok,
		mutant("does-not-bill-its-declared-price", price).declaring(grokPrice),
		mutant("bills-twice-its-declared-price", price, surchargePerSearch("0.01")).declaring(grokPrice),
	)
}

var grokPrice = offers(guard.Grok, func(offer *harness.Provider) { offer.SearchPrice = new(dollars("0.005")) })

// framingMutants send every event, in a way that the official SDKs lose.
func framingMutants() []Gateway {
	const blocks = "claude.search.blocks"
	leavesOpen := front(bodies(replace(`\n\n$`, "\n")))
	return []Gateway{
		mutant("names-no-events", blocks, omitsEventNames().on(messages)).at(guard.Claude),
		mutant("misnames-deltas", blocks, front(frames(replace("event: content_block_delta", "event: delta")))).at(guard.Claude),
		mutant("leaves-message-stop-open", blocks, leavesOpen.on(streamed)).at(guard.Claude),
		mutant("leaves-response-completed-open", "gemini.responses", leavesOpen.on(streamed)).at(guard.Gemini),
		mutant("sends-done-before-the-finish", "gemini.chat",
			front(frames(replace(`(?s)^(.*"finish_reason":"stop")`, "data: [DONE]\n\n$1")))).at(guard.Gemini),
	}
}

func omitsEventNames() change { return front(frames(replace(`(?m)^event:.*\n`, ""))) }

func refusalMutants() []Gateway {
	const free, named = "common.price.refused", "advised.refusal.names-cause"
	return []Gateway{
		mutant("charges-for-a-refusal", free, takesOnRefusal("0.0001", true)),
		mutant("charges-for-a-refusal-on-grok", free, takesOnRefusal("0.0001", true).on(chat)).at(guard.Grok),
		mutant("charges-for-a-refusal-on-muse-chat", free, takesOnRefusal("0.0001", true).on(chat)).at(guard.Muse),
		mutant("keeps-hold-of-a-refusal", free, takesOnRefusal("0.05", false).on(streamed)),
		mutant("keeps-hold-of-a-refusal-on-glm", free, takesOnRefusal("0.10", false)).at(guard.GLM),
		mutant("refuses-without-a-cause", named, rewordsErrors("invalid request")),
		mutant("refuses-without-a-cause-on-gemini-chat", named, rewordsErrors("invalid request").on(chat)).at(guard.Gemini),
	}
}
