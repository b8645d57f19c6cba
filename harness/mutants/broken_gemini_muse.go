package mutants

import (
	"net/http"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

const geminiQueries = "candidates.0.groundingMetadata.webSearchQueries"

// unlimitedSearchMutants break what Gemini and Muse have in common. A $ in a rule's id stands for the provider.
func unlimitedSearchMutants(provider guard.Provider) []Gateway {
	aimed := func(name, aims string, changes ...change) Gateway {
		return mutant(name, strings.ReplaceAll(aims, "$", string(provider)), changes...)
	}
	return []Gateway{
		aimed("drops-search-on-messages", "$.messages $.claude-code", toProvider(unset("tools")).on(messages, streamed)),
		aimed("searches-unasked", "$.messages $.responses", searchesUnasked(bareSearchTool)),
		aimed("requires-max-uses", "$.messages", refuses().on(messages, has(searchTool), not(has(searchTool+".max_uses")))),
		aimed("loses-last-text", "$.messages", rebuilds(at("content", reversed(), withoutFirstText(), reversed()))),
		aimed("stops-for-the-search", "$.messages", toClient(replace(`"end_turn"`, `"tool_use"`)).on(has(searchTool))),
		aimed("drops-search-on-responses", "$.responses", toProvider(unset("tools")).on(responses, plain)),
		aimed("loses-text-in-final-event", "$.responses", finalEvent(typed("output_text", at("text", cutTo(20))))),
		aimed("loses-text-in-deltas", "$.responses", itemEvents(typed("response.output_text.delta", at("delta", cutTo(5))))),

		aimed("refuses-forced-search", "$.claude-code", refuses().on(has("tool_choice.name"))),
		aimed("refuses-system-blocks", "$.claude-code", refuses().on(has("system.0"))),

		aimed("applies-claude-limit", "$.max-uses $.claude-code", refuses().on(has(`tools.#(max_uses>5)`))),
		aimed("hides-searches-past-max-uses", "$.max-uses",
			rebuilds(at("content", firstOfEach(serverCall, searchResult))).on(has(`tools.#(max_uses==1)`))),

		aimed("ignores-blocked-domains", "$.domains-refused advised.restrictions",
			fromClient(tools(unset("blocked_domains"))).on(messages)),
		aimed("ignores-filters", "advised.restrictions", fromClient(tools(unset("filters")))),
		aimed("ignores-blocked-filter", "advised.restrictions", fromClient(tools(unset("filters.blocked_domains")))),
		aimed("refuses-lists-with-501", "$.domains-refused",
			refusesWith(http.StatusNotImplemented, because(guard.NoDomainLists))),
		aimed("drops-search-with-empty-list", "$.domains-refused", toProvider(unset("tools")).on(says(`_domains":\[\]`))),

		aimed("bills-one-search-a-request", "$.price.search", billsAtMost(1).on(responses)),
		aimed("bills-five-searches-at-most", "$.price.search", billsAtMost(5)),
		aimed("gives-first-search-free", "$.price.search", firstSearchIsFree().on(messages, plain)),
		aimed("bills-within-max-uses", "$.price.search", billsWithinMaxUses()),
		aimed("bills-for-offering-search", "$.price.search $.price.hold", billsAtLeast(1).on(streamed)),

		aimed("holds-no-search", "$.price.hold", holdsExactly(0).on(responses, streamed)),
		aimed("holds-max-uses", "$.price.hold", holdsMaxUses()),
		aimed("charges-what-it-held", "$.price.hold", chargesTheHold()),
		aimed("keeps-the-rest-held", "$.price.hold", keepsTheRestHeld().on(messages)),
	}
}

// searchesUnasked turns search on for a request that has no tools.
func searchesUnasked(onResponses string) change {
	return all(fromClient(byDefault("tools", "["+versionedTool+"]")).on(messages),
		fromClient(byDefault("tools", "["+onResponses+"]")).on(responses))
}

func withoutFirstText() edit {
	return list(func(blocks []string) []string {
		first := slices.IndexFunc(blocks, isOf("text"))
		return slices.Delete(blocks, max(first, 0), first+1)
	})
}

func geminiMutants() []Gateway {
	return section(guard.Gemini, append(unlimitedSearchMutants(guard.Gemini),
		mutant("drops-search-on-chat", "gemini.chat", toProvider(unset("tools")).on(chat)),
		mutant("makes-search-a-function", "gemini.chat",
			toProvider(at("tools", to(`[{"functionDeclarations":[{"name":"web_search"}]}]`))).on(chat, streamed)),
		mutant("uses-retired-search-tool", "gemini.chat", toProvider(replace("googleSearch", "googleSearchRetrieval"))),
		mutant("loses-text-of-last-chunk", "gemini.chat",
			fromProvider(at("candidates.0", where("finishReason", unset("content")))).on(streamed)),

		mutant("drops-fetch-beside-search", "gemini.fetch-refused", fromClient(fetchTools(drop)).on(has(searchTool))),
		mutant("turns-fetch-into-url-context", "gemini.fetch-refused",
			all(overlooks(guard.ToolVersion), addsTool(`{"urlContext":{}}`)).on(has(fetchTool))),
		mutant("ignores-lists-on-chat", "gemini.domains-refused", overlooks(guard.NoDomainLists).on(chat, streamed)),

		mutant("bills-a-cent", "gemini.price.search", surchargePerSearch("-0.004").on(chat, streamed)),
		mutant("bills-each-source", "gemini.price.search", billsEach("candidates.0.groundingMetadata.groundingChunks")),
		mutant("holds-two-searches", "gemini.price.hold", holdsExactly(2).on(chat)),
		mutant("charges-at-most-the-hold", "gemini.price.hold", chargesAtMostTheHold()),
		mutant("bills-first-usage", "gemini.price.tokens", meters(func(b *bill) { b.Input = b.first("promptTokenCount") })),
		mutant("doubles-retrieved-tokens", "gemini.price.tokens",
			meters(func(b *bill) { b.Input *= 2 }).on(has(searchTool), chat)),
		mutant("bills-tool-tokens-twice", "gemini.price.tokens",
			meters(func(b *bill) { b.Input += b.count("usageMetadata.toolUsePromptTokenCount") })),
	)...)
}

func museMutants() []Gateway {
	return section(guard.Muse, append(unlimitedSearchMutants(guard.Muse),
		mutant("forwards-anthropic-tool", "muse.messages", change(forwardsTools).on(messages)),
		mutant("forwards-max-uses", "muse.max-uses",
			toProvider(searchTools(set("max_uses", "1"))).on(has(searchTool+".max_uses"))),
		mutant("enforces-max-uses", "muse.max-uses", limitsCalls),

		mutant("searches-on-chat", "muse.chat-none",
			all(overlooks(guard.ToolVersion), callsProviderOn(wire.Responses)).on(chat, has(searchTool))),
		mutant("fails-plain-chat", "muse.chat-none", failsOn("choices", http.StatusBadGateway).on(chat, streamed)),
		mutant("turns-fetch-into-search", "muse.no-fetch", fromClient(fetchTools(to(versionedTool))).on(messages)),
		mutant("turns-fetch-into-search-on-responses", "muse.no-fetch",
			fromClient(fetchTools(to(bareSearchTool))).on(responses)),

		mutant("rounds-its-fee-up", "muse.price.search", surchargePerSearch("0.0005")),
		mutant("charges-at-most-the-hold", "muse.price.hold", chargesAtMostTheHold()),
		mutant("holds-one-search", "muse.price.hold", holdsExactly(1)),
		mutant("holds-four-searches", "muse.price.hold", holdsExactly(4).on(messages)),
		mutant("holds-six-searches", "muse.price.hold", holdsExactly(6).on(plain)),
		mutant("bills-page-reads", "muse.price.page-read",
			billsSearches(func(b *bill) int64 { return b.Searches + b.Fetches })),
		mutant("bills-find-in-page", "muse.price.page-read",
			billsEach(`output.#(type=="web_search_call")#|#(action.type!="open_page")#`).on(responses)),
		mutant("bills-a-lone-page-read", "muse.price.page-read",
			billsSearches(func(b *bill) int64 { return max(b.Searches, min(b.Fetches, 1)) })),
	)...)
}
