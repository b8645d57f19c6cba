package mutants

import (
	"github.com/guardcheck/guardcheck/harness/guard"
)

const (
	searchCall     = "web_search_call"
	glmChatTool    = `{"type":"web_search","web_search":{"enable":true,"search_engine":"search-prime","search_result":true}}`
	versionedTool  = `{"type":"web_search_20250305","name":"web_search","max_uses":1}`
	previewTool    = `{"type":"web_search_preview"}`
	bareSearchTool = `{"type":"web_search"}`
)

// finalEvent edits the last event of a Responses stream alone.
func finalEvent(edits ...edit) change { return toClient(typed("response.completed", edits...)) }

// itemEvents edits the events of a Responses stream but for the last.
func itemEvents(edits ...edit) change {
	return toClient(unless(`type=="response.completed"`, edits...)).on(responses, streamed)
}

func glmMutants() []Gateway {
	const (
		chatShape   = "glm.chat.shape"
		substitutes = "glm.no-substitutes"
		chatRows    = "glm.chat.marker"
		pair        = "glm.messages.marker"
		call        = "glm.responses.marker"
		confirmed   = "glm.price.confirmed"
		unconfirmed = "glm.price.unconfirmed"
		hold        = "glm.price.hold"
	)
	becomes := func(tool string) change { return repairs(guard.ToolVersion, tools(to(tool))) }
	return section(guard.GLM,
		mutant("drops-count", chatShape, toProvider(tools(unset("web_search.count")))),
		mutant("always-asks-for-two-rows", chatShape, toProvider(tools(at("web_search.count", to("2"))))),
		mutant("drops-search-result-flag", chatShape, toProvider(tools(unset("web_search.search_result"))).on(streamed)),
		mutant("drops-enable", chatShape, toProvider(tools(unset("web_search.enable")))),
		mutant("drops-search-engine", chatShape, toProvider(tools(unset("web_search.search_engine")))),
		mutant("drops-tool-on-messages", "glm.messages.shape", toProvider(unset("tools")).on(messages, plain)),
		mutant("drops-max-uses", "glm.messages.shape", toProvider(tools(unset("max_uses")))),
		mutant("refuses-preview-tool", "glm.responses.shape", refuses().on(responses, has(searchTool))),
		mutant("makes-search-a-function", "glm.responses.shape",
			toProvider(searchTools(to(`{"type":"function","name":"web_search","parameters":{}}`))).on(responses)),

		mutant("completes-bare-tool", substitutes, becomes(glmChatTool).on(chat, has(`tools.#(type=="web_search")`))),
		mutant("converts-tools-on-messages", substitutes, becomes(versionedTool).on(messages, streamed)),
		mutant("converts-tools-on-responses", substitutes, becomes(previewTool).on(responses)),

		mutant("invents-rows", "glm.optional", toClient(where(`choices.0.finish_reason=="stop"`,
			byDefault("web_search", `[{"title":"Search","link":"https://search.example.com"}]`))).on(chat, has(searchTool))),
		mutant("invents-a-call", "glm.optional", rebuilds(unless(`output.#(type=="web_search_call")`,
			at("output", prepended(`{"type":"web_search_call","id":"ws_1","status":"completed"}`)))).on(has(searchTool))),
		mutant("searches-unasked", "glm.optional", searchesUnasked(previewTool)),
		mutant("forces-a-search", "glm.optional", toProvider(tools(at("web_search", set("require_search", "true"))))),

		mutant("drops-streamed-rows", chatRows, toClient(unset("web_search")).on(streamed)),
		mutant("drops-last-row", chatRows, toClient(at("web_search", withoutLast())).on(plain)),
		mutant("drops-content-of-rows", chatRows, toClient(each("web_search", unset("content")))),
		mutant("drops-result-block", pair, blocks(typed(searchResult, drop))),
		mutant("drops-call-block", pair, blocks(typed(serverCall, drop)).on(streamed)),
		mutant("drops-call-from-final-event", call, finalEvent(typed(searchCall, drop))),
		mutant("drops-call-from-item-events", call,
			itemEvents(where(`item.type=="web_search_call"`, drop), where(`type%"*web_search_call*"`, drop))),
		mutant("leaves-call-in-progress", call, toClient(typed(searchCall, set("status", `"in_progress"`))).on(plain)),
		mutant("leaves-item-event-in-progress", call, itemEvents(typed(searchCall, set("status", `"in_progress"`)))),
		mutant("drops-action-of-call", call, toClient(typed(searchCall, unset("action")))),

		mutant("bills-a-cent", confirmed, surchargePerSearch("-0.09")),
		mutant("has-no-fee-on-responses", confirmed, billsAtMost(0).on(responses, plain)),
		mutant("bills-one-call-a-request", confirmed, billsAtMost(1).on(messages)),
		mutant("bills-each-chunk-with-rows", confirmed,
			billsSearches(func(b *bill) int64 { return b.mentions(`"web_search":[{`) }).on(chat)),
		mutant("bills-item-and-final-event", confirmed, surchargePerSearch("0.10").on(responses, streamed)),
		mutant("waives-fee-for-no-matches", confirmed, billsEach(`content.#(content.0.url)#`).on(messages)),
		mutant("bills-for-offering-search", unconfirmed, billsAtLeast(1).on(chat, streamed)),
		mutant("bills-empty-array", unconfirmed,
			billsSearches(func(b *bill) int64 { return min(b.mentions(`"web_search":[`), 1) }).on(chat)),
		mutant("bills-call-with-no-result", unconfirmed,
			billsSearches(func(b *bill) int64 { return b.SearchCalls }).on(messages)),
		mutant("bills-unfinished-call", unconfirmed,
			billsSearches(func(b *bill) int64 { return b.SearchCalls }).on(responses)),
		mutant("bills-each-row", "glm.price.count", billsEach("web_search").on(chat)),
		mutant("bills-each-row-on-messages", "glm.price.count",
			billsEach(`content.#(type=="web_search_tool_result").content`).on(messages)),

		mutant("holds-no-search", hold, holdsExactly(0)),
		mutant("holds-one-search-whatever-max-uses", hold, holdsExactly(1)),
		mutant("holds-one-search-too-many", hold,
			holdsSearches(func(r *guard.Request) int64 { return r.MaxUses + 1 }).on(streamed)),
		mutant("bills-what-it-held", hold, billsSearches(func(b *bill) int64 { return b.request.MaxUses }).on(messages)),
		mutant("keeps-the-rest-held", hold, keepsTheRestHeld()),
	)
}
