package mutants

import (
	"strings"

	"github.com/guardcheck/guardcheck/harness/guard"
)

func claudePriceMutants() []Gateway {
	const (
		fee          = "claude.price.search"
		searchTokens = "claude.price.search-tokens"
		failed       = "claude.price.search-error"
		fetchFee     = "claude.price.fetch"
		fetchTokens  = "claude.price.fetch-tokens"
		continuation = "claude.price.continuation"
	)
	billsFirstUsage := meters(func(b *bill) { b.Input = b.first("input_tokens") })
	return section(guard.Claude,
		mutant("has-no-search-fee", fee, billsAtMost(0)),
		mutant("has-no-fee-when-streamed", fee, billsAtMost(0).on(streamed)),
		mutant("has-no-fee-with-server-prompt", fee, billsAtMost(0).on(prompted, plain)),
		mutant("bills-one-search-a-request", fee, billsAtMost(1)),
		mutant("bills-four-searches-at-most", fee, billsAtMost(4)),
		mutant("bills-max-uses", fee, billsSearches(func(b *bill) int64 { return b.request.MaxUses })),
		mutant("bills-for-offering-search", fee, billsAtLeast(1)),
		mutant("bills-result-blocks", fee, billsEach(`content.#(type=="web_search_tool_result")#|#(content.#>=0)#`)),
		mutant("bills-a-millionth-more-a-search", fee, surchargePerSearch("0.000001")),
		mutant("doubles-streamed-fee", fee, surchargePerSearch("0.01").on(streamed)),

		mutant("bills-first-usage", searchTokens+" "+fetchTokens, billsFirstUsage),
		mutant("adds-first-usage-to-final", searchTokens+" "+fetchTokens, meters(func(b *bill) {
			if first := b.first("input_tokens"); first != b.Input {
				b.Input += first
			}
		})),
		mutant("marks-up-search-content", searchTokens,
			meters(func(b *bill) { b.Input += b.Input / 10 * min(b.Searches, 1) })),
		mutant("bills-page-as-output", fetchTokens,
			meters(func(b *bill) { b.Input, b.Output = 0, b.Output+b.Input }).on(has(fetchTool))),
		mutant("bills-page-up-to-its-limit", fetchTokens,
			meters(func(b *bill) { b.Input = min(b.Input, 12_000) }).on(has(fetchTool))),

		mutant("bills-search-calls", failed+" "+continuation, billsSearches(func(b *bill) int64 { return b.SearchCalls })),
		mutant("bills-search-past-the-limit", failed,
			billsSearches(func(b *bill) int64 { return b.Searches + b.mentions("max_uses_exceeded") })),
		mutant("waives-fee-after-any-error", failed,
			billsSearches(func(b *bill) int64 { return b.Searches * (1 - min(b.mentions(searchError), 1)) })),
		mutant("waives-fee-for-no-matches", "claude.price.search-empty", billsEach(`content.#(content.0.url)#`)),

		mutant("bills-fetches-as-searches", fetchFee, billsSearches(func(b *bill) int64 { return b.Searches + b.Fetches })),
		mutant("bills-fetch-beside-search", fetchFee,
			billsSearches(func(b *bill) int64 { return b.Searches + b.Fetches }).on(has(searchTool))),
		mutant("bills-for-offering-fetch", fetchFee, surcharge("0.001").on(has(fetchTool), streamed)),

		mutant("bills-history-again", continuation, billsSearches(func(b *bill) int64 {
			return b.Searches + int64(strings.Count(b.request.Body, quote(searchResult)))
		})),
		mutant("has-no-fee-on-later-turns", continuation, billsAtMost(0).on(laterTurn)),
		mutant("has-no-fee-for-paused-leg", continuation,
			billsSearches(func(b *bill) int64 { return b.Searches * (1 - b.mentions("pause_turn")) })),
		mutant("makes-paused-leg-free", continuation, meters(func(b *bill) {
			if b.mentions("pause_turn") > 0 {
				b.Usage = guard.Usage{}
			}
		})),
	)
}
