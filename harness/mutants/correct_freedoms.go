package mutants

import (
	"crypto/rand"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
)

// freedoms use what the contract lets any gateway do.
func freedoms() []Gateway {
	const grammar = "advised.stream.grammar"
	// Another API is called only where it can say all that the search tool asks.
	unrestricted := not(says(`_domains|user_location|external_web_access`))
	return []Gateway{
		correct("reorders-keys", bothWays(sortedKeys)),
		correct("respaces-json", bothWays(indented)).keeping(grammar),
		correct("escapes-json", bothWays(escaped)),
		correct("merges-deltas", front(mergesDeltas)).keeping(grammar),
		correct("splits-deltas", front(splitsDeltas)).keeping(grammar, "advised.stream.live"),
		correct("adds-fields", addsFields()).keeping(grammar, "advised.usage"),
		correct("adds-defaults", addsDefaults()),
		correct("adds-headers", addsHeaders()),
		correct("adds-pings", addsPings()).keeping(grammar),
		correct("adds-comments", addsComments()).keeping(grammar),
		correct("names-no-responses-events", omitsEventNames().on(responses)).at(guard.Muse),
		correct("names-every-event-message", front(frames(replace(`(?m)^event: (message|content)_.*`, "event: message")))).at(guard.Muse),
		correct("sends-no-done", front(frames(replace(`(?s)^data: \[DONE\].*`, "")))).at(guard.GLM),
		correct("ends-every-stream-with-done", front(bodies(replace(`\n\n$`, "\n\ndata: [DONE]\n"))).on(streamed)).at(guard.Gemini),
		correct("mints-message-ids", mintsIDs),
		correct("renames-call-ids", renamesCalls()).keeping("advised.functions"),
		correct("normalises-domains", normalisesDomains()).keeping("advised.restrictions"),
		correct("rewords-errors", rewordsErrors("The request was not accepted.")).keeping("advised.upstream.status"),
		correct("refuses-with-422", refusesWith(http.StatusUnprocessableEntity, statusIsOpen)),
		correct("relays-rejections", relaysRejections()).at(guard.Claude),
		correct("adds-a-system-prompt", addsSystemPrompt()),
		correct("compresses", front(compressesReply), back(compressesRequest)),
		correct("always-streams-upstream", back(callsProvider(true))).keeping("advised.stream.parity", "advised.stream.cut"),
		correct("never-streams-upstream", back(callsProvider(false))).keeping("advised.stream.parity", grammar),
		correct("retries", back(retries)).keeping("advised.money.retry", "advised.money.failed", "advised.upstream.status"),
		correct("settles-late",
			settlesLate()).declaring(lateMeter).keeping("advised.money.sum", "advised.money.hold-released"),
		correct("charges-a-fixed-amount-a-request", fixedAmount()).keeping("advised.money.cache", "advised.money.sum"),
		correct("has-other-token-prices", otherTokenPrices()).keeping("advised.money.cache", "advised.money.sum"),
		correct("has-other-search-prices", surchargePerSearch("0.005")).at(guard.Claude).declaring(
			offers(guard.Claude, func(offer *harness.Provider) { offer.SearchPrice = new(dollars("0.015")) })),
		correct("has-a-price-on-grok", surchargePerSearch("0.005")).at(guard.Grok).declaring(grokPrice),
		correct("reserves-more-tokens", reservesTokens()).declaring(tokenReserve),
		correct("continues-paused-turns", continuesPausedTurns()).at(guard.Claude),
		correct("calls-glm-on-messages", callsProviderOn(wire.Messages).on(responses, unrestricted)).at(guard.GLM),
		correct("calls-glm-on-responses", glmOnResponses().on(messages, unrestricted)).at(guard.GLM),
		correct("calls-muse-on-messages", museOnMessages()).at(guard.Muse),
	}
}

// combinations use as much at once as goes together.
func combinations() []Gateway {
	shared := all(
		front(compressesReply), addsComments(), bothWays(escaped), bothWays(sortedKeys), addsPings(), addsFields(),
		addsHeaders(), mintsIDs, renamesCalls(), rewordsErrors("No."), refusesWith(http.StatusUnprocessableEntity, statusIsOpen),
		normalisesDomains(), addsDefaults(), addsSystemPrompt(), continuesPausedTurns(), back(retries),
		settlesLate(), otherTokenPrices(), fixedAmount(), reservesTokens(),
		billsUnconfirmedGLMSearches(), waivesToolTokens(), billsEveryMuseQuery())
	gateways := []Gateway{
		correct("does-it-all-leniently", relaysRejections(), coercesNumbers(), servesOddHosts(), dropsForeignTools(),
			shared, front(splitsDeltas), back(callsProvider(true)), back(compressesRequest)),
		correct("does-it-all-strictly", shared, front(mergesDeltas), back(callsProvider(false)), back(compressesRequest),
			refusesNulls(), refusesEmptyLists(), refusesSeveralGLMUses()),
	}
	for i := range gateways {
		gateways[i].combines = true
		gateways[i].declare = func(t *harness.Target) { lateMeter(t); tokenReserve(t) }
	}
	return gateways
}

func bothWays(e edit) change {
	return all(toClient(e), toProvider(e))
}

func addsFields() change {
	addsCitations := where(`type=="text"`, byDefault("citations", "null"))
	return all(
		toClient(set("gateway", `{"region":"eu"}`), field("usage", where("@keys", set("cost", "0.5"))),
			typed(serverCall, byDefault("caller", `{"type":"direct"}`)), typed(searchRow, set("favicon", "null")),
			each("content", addsCitations), at("content_block", addsCitations), typed(searchCall, set("provider", `"gateway"`)),
			each("web_search", set("rank", "1"))),
		toProvider(byDefault("metadata", `{"user_id":"tenant-7"}`)).on(serves(guard.Claude)))
}

// addsDefaults spells out what the provider would assume.
func addsDefaults() change {
	return all(
		toProvider(unless("top_p", byDefault("temperature", "1")), where("tools", byDefault("tool_choice", `{"type":"auto"}`)),
			tools(where(`type=="web_search_20250305"`, byDefault("allowed_callers", `["direct"]`)),
				where("input_schema", byDefault("type", `"custom"`))),
			fetchTools(byDefault("citations", `{"enabled":false}`))).on(serves(guard.Claude)),
		toProvider(tools(at("web_search", byDefault("content_size", `"medium"`)))).on(serves(guard.GLM)),
		toProvider(searchTools(byDefault("search_context_size", `"medium"`))).on(serves(guard.Muse), not(chat)),
		toProvider(byDefault("generationConfig.candidateCount", "1")).on(serves(guard.Gemini)))
}

func addsHeaders() change {
	adds := func(c call, next send) reply {
		c.header.Set("Via", "1.1 gateway")
		r := next(c)
		r.header.Set("X-Ratelimit-Remaining-Requests", "99")
		r.header.Set("Content-Type", r.header.Get("Content-Type")+"; charset=utf-8")
		return r
	}
	return all(front(adds), back(adds))
}

func addsPings() change {
	return front(events(func(event wire.Event) []wire.Event {
		return []wire.Event{{Name: "ping", Data: `{"type":"ping"}`}, event}
	})).on(messages)
}

func addsComments() change {
	return front(frames(func(frame string) string { return ": processing\n\n: next\n" + frame }))
}

func mintsIDs(x *exchange) {
	id := to(quote("gen-" + rand.Text()))
	toClient(at("id", id), at("message.id", id), at("response.id", id))(x)
}

// renamesCalls shows the client ids of its own, and gives the provider its ids back.
func renamesCalls() change {
	const keys = `("(?:id|tool_use_id|tool_call_id|call_id|item_id)":\s*")`
	return all(toClient(replace(keys+`(srvtoolu|toolu|call|ws)_`, "${1}gw-${2}_")), fromClient(replace(keys+"gw-", "$1")))
}

// normalisesDomains sorts each list, drops repeats and puts it in lower case.
func normalisesDomains() change {
	asSet := list(func(e []string) []string { slices.Sort(e); return slices.Compact(e) })
	return toProvider(entries(text(strings.ToLower)), lists(asSet))
}

// statusIsOpen picks the refusals for which the contract does not name 400.
func statusIsOpen(r guard.Refusal) bool {
	if r.Reason == guard.BadLimit {
		return valueOf(r).Float() < 1
	}
	return !because(guard.UnknownField, guard.ToolVersion, guard.ToolType, guard.BothDomainLists, guard.DomainCount)(r)
}

// relaysRejections leaves to the provider what it is documented to reject.
func relaysRejections() change {
	return all(overlooks(guard.BothDomainLists), overlooks(guard.DomainScheme)).on(serves(guard.Claude))
}

func addsSystemPrompt() change {
	const prompt = `"Answer briefly."`
	return back(func(c call, next send) reply {
		adds := map[wire.API]edit{
			wire.Messages:  inTurn(byDefault("system", "[]"), at("system", prepended(`{"type":"text","text":`+prompt+`}`))),
			wire.Chat:      at("messages", prepended(`{"role":"system","content":`+prompt+`}`)),
			wire.Responses: at("input", prepended(`{"role":"developer","content":`+prompt+`}`)),
			wire.Gemini:    set("systemInstruction.parts.-1", `{"text":`+prompt+`}`),
		}
		return requests(adds[c.api])(c, next)
	}).on(callsAModel)
}

func fixedAmount() change { return surcharge("0.0007").on(callsAModel) }

func otherTokenPrices() change {
	prices := guard.Prices{
		Input: dollars("0.00000737"), Output: dollars("0.0000191"),
		CacheRead: dollars("0.00000059"), CacheWrite: dollars("0.00000921"),
	}
	return func(x *exchange) {
		prices := prices
		prices.Search = guard.PricesOf(x.provider).Search
		x.config.Tariff = tariff{x.config.Tariff.Hold, func(_ *guard.Request, usage guard.Usage) decimal.Decimal {
			return prices.Cost(usage)
		}}
	}
}

// reservedTokens is room in a hold for what a search brings in.
const reservedTokens = 20_000

func reservesTokens() change {
	return holds(func(amount decimal.Decimal, request *guard.Request) decimal.Decimal {
		return amount.Add(times(guard.PricesOf(request.Provider).Input, reservedTokens))
	}).on(has(searchTool))
}

func tokenReserve(t *harness.Target) {
	offers("", func(offer *harness.Provider) { offer.TokenReserve = reservedTokens + 1000 })(t)
}

// settlesLate ends each hold after its reply has gone, and not in the order of the replies.
func settlesLate() change {
	return changesLedger(func(_ *exchange, l *ledger) {
		later := func(hold guard.Hold, end func()) {
			time.AfterFunc(time.Duration(20+hold.ID*37%180)*time.Millisecond, end)
		}
		l.settle = func(hold guard.Hold, charge guard.Charge) { later(hold, func() { l.Ledger.Settle(hold, charge) }) }
		l.release = func(hold guard.Hold) { later(hold, func() { l.Ledger.Release(hold) }) }
	})
}

// lateMeter gives the meter the timing that a target file gets by default.
func lateMeter(t *harness.Target) { t.Meter.Quiet = 0 }

func glmOnResponses() change {
	return all(callsProviderOn(wire.Responses), limitsCalls, toProvider(searchTools(to(previewTool))))
}

// museOnMessages uses Meta's Messages API, which has a tool of its own and no counter.
func museOnMessages() change {
	return all(callsProviderOn(wire.Messages), toProvider(searchTools(to(`{"type":"web_search","name":"web_search"}`))),
		billsEach(`content.#(input.type=="search")#`)).on(messages)
}
