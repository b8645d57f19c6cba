package mutants

import (
	"html"
	"net/http"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/harness/guard"
)

// The types of Claude's blocks.
const (
	serverCall   = "server_tool_use"
	searchResult = "web_search_tool_result"
	searchRow    = "web_search_result"
	searchError  = "web_search_tool_result_error"
	searchCite   = "web_search_result_location"
	fetchResult  = "web_fetch_tool_result"
	fetchedPage  = "web_fetch_result"
	fetchError   = "web_fetch_tool_result_error"
)

func claudeSearchMutants() []Gateway {
	const (
		pair      = "claude.search.blocks"
		citations = "claude.search.citations"
		followUp  = "claude.search.follow-up"
		optional  = "claude.search.optional"
		empty     = "claude.search.empty"
		failed    = "claude.search.error"
		exceeded  = "claude.search.max-uses-exceeded"
	)
	noMatches := func(edits ...edit) edit { return typed(searchResult, where("content.#==0", edits...)) }
	return section(guard.Claude,
		mutant("drops-search-results", pair, blocks(typed(searchResult, drop))),
		mutant("drops-streamed-query", pair, toClient(typed("input_json_delta", set("partial_json", `""`)))),
		mutant("drops-titles-when-plain", pair, toClient(typed(searchRow, unset("title"))).on(plain)),
		mutant("drops-page-age", pair, toClient(typed(searchRow, unset("page_age")))),
		mutant("drops-last-result-row", pair, toClient(typed(searchResult, at("content", withoutLast())))),
		mutant("reverses-result-rows", pair, toClient(typed(searchResult, at("content", reversed())))),
		mutant("changes-url-of-third-row", pair,
			toClient(typed(searchResult, at("content.2.url", replace("https:", "http:"))))),
		mutant("renames-calls-but-not-results", pair, toClient(typed(serverCall, at("id", replace("_", "_gw"))))),
		mutant("puts-search-blocks-last", pair, rebuilds(at("content", textFirst()))),
		mutant("garbles-split-characters", pair, toClient(typed("text_delta", replace(`[\x{10000}-\x{10FFFF}]`, "\uFFFD")))),

		mutant("drops-streamed-citations", citations, toClient(where(`delta.type=="citations_delta"`, drop))),
		mutant("drops-plain-citations", citations, toClient(field("citations", drop)).on(plain, prompted)),
		mutant("keeps-one-citation-a-block", citations, blocks(at("citations", firstOnly(1)))),
		mutant("shortens-cited-text", citations, toClient(field("cited_text", cutTo(30)))),
		mutant("drops-citation-titles", citations, toClient(typed(searchCite, set("title", "null")))),
		mutant("moves-citations-to-next-text", citations, rebuilds(at("content", citationsShifted()))),
		mutant("drops-citations-on-later-turns", citations, blocks(unset("citations")).on(laterTurn)),

		mutant("keeps-first-search-only", followUp, rebuilds(at("content", firstOfEach(serverCall, searchResult)))),
		mutant("swaps-results-of-two-searches", followUp, rebuilds(at("content", swapped(searchResult, "content")))),
		mutant("swaps-ids-of-two-results", followUp, rebuilds(at("content", swapped(searchResult, "tool_use_id")))),
		mutant("gives-all-calls-one-id", followUp, toClient(replace(`srvtoolu_\w+`, "srvtoolu_1"))),

		mutant("invents-a-search", optional, rebuilds(unless(`content.#(type=="server_tool_use")`, at("content",
			prepended(`{"type":"server_tool_use","id":"srvtoolu_1","name":"web_search","input":{"query":""}}`)))).on(has(searchTool))),
		mutant("forces-a-search", optional,
			toProvider(set("tool_choice", `{"type":"tool","name":"web_search"}`)).on(has(searchTool))),

		mutant("turns-no-matches-into-null", empty, toClient(noMatches(set("content", "null")))),
		mutant("omits-empty-content", empty, toClient(noMatches(unset("content"))).on(streamed)),
		mutant("turns-no-matches-into-error", empty,
			toClient(noMatches(set("content", `{"type":"web_search_tool_result_error","error_code":"unavailable"}`)))),

		mutant("turns-search-error-into-502", failed,
			failsOn(`content.#(content.error_code=="unavailable")`, http.StatusBadGateway)),
		mutant("turns-search-error-into-429", failed,
			failsOn(`content.#(content.error_code=="too_many_requests")`, http.StatusTooManyRequests)),
		mutant("turns-search-error-into-no-matches", failed, toClient(typed(searchError, to("[]")))),
		mutant("wraps-search-error-in-a-list", failed,
			toClient(typed(searchError, func(json string) string { return "[" + json + "]" }))),
		mutant("maps-rare-search-code", failed, toClient(replace(`"request_too_large"`, `"unavailable"`))),

		mutant("hides-search-past-the-limit", exceeded, blocks(where(`content.error_code=="max_uses_exceeded"`, drop))),
		mutant("turns-limit-into-400", exceeded,
			failsOn(`content.#(content.error_code=="max_uses_exceeded")`, http.StatusBadRequest)),

		mutant("hides-that-search-is-off", "claude.search.disabled", hidesErrors()),
		mutant("hides-that-search-is-off-when-streamed", "claude.search.disabled", hidesErrors().on(streamed)),
	)
}

func claudeFetchMutants() []Gateway {
	const (
		pair      = "claude.fetch.blocks"
		citations = "claude.fetch.citations"
		failed    = "claude.fetch.error"
		length    = "claude.fetch.url-length"
		source    = "claude.fetch.url-source"
		types     = "claude.fetch.content-types"
		attempts  = "claude.fetch.failed-attempts"
		cut       = "claude.fetch.truncation"
	)
	document := func(kind string, edits ...edit) change {
		return toClient(typed("document", at("source", where(`type=="`+kind+`"`, edits...))))
	}
	cutsDocuments := func(kind string) change {
		return func(x *exchange) {
			document(kind, at("data", cutTo(4*int(gjson.Get(x.body, fetchTool+".max_content_tokens").Int()))))(x)
		}
	}
	withoutURLs := replace(`https://[^\s"]+`, "[link]")
	return section(guard.Claude,
		mutant("drops-fetch-results", pair, blocks(typed(fetchResult, drop)).on(streamed)),
		mutant("drops-retrieved-at", pair, toClient(typed(fetchedPage, unset("retrieved_at")))),
		mutant("drops-document-title", pair, toClient(typed("document", unset("title"))).on(plain)),
		mutant("calls-a-fetch-a-search", pair, toClient(typed(serverCall, set("name", `"web_search"`)))),
		mutant("swaps-two-pages", pair, rebuilds(at("content", swapped(fetchResult, "content")))),

		mutant("drops-fetch-citations", citations, blocks(each("citations", typed("char_location", drop)))),
		mutant("shifts-cited-characters", citations, toClient(field("end_char_index", plus(-1)))),
		mutant("always-enables-citations", citations, toProvider(fetchTools(set("citations.enabled", "true")))),
		mutant("enables-citations-by-default", citations, toProvider(fetchTools(byDefault("citations.enabled", "true")))),
		mutant("invents-fetch-citations", citations, blocks(typed("text", byDefault("citations",
			`[{"type":"char_location","cited_text":"","document_index":0,"start_char_index":0,"end_char_index":0}]`))).on(has(fetchTool))),

		mutant("turns-fetch-error-into-404", failed,
			failsOn(`content.#(content.error_code=="url_not_accessible")`, http.StatusNotFound)),
		mutant("types-fetch-error-as-search-error", failed, toClient(typed(fetchError, set("type", quote(searchError))))),
		mutant("maps-rare-fetch-code", failed, toClient(replace(`"content_too_large"`, `"unavailable"`)).on(streamed)),

		mutant("refuses-url-of-250", length, refuses().on(says(`https://[^\s"]{242}`))),
		mutant("refuses-url-of-251-itself", length, refuses().on(says(`https://[^\s"]{243}`))),
		mutant("shortens-long-urls", length, toProvider(replace(`(https://[^\s"]{200})[^\s"]+`, "$1"))),

		mutant("masks-urls-in-prompts", source, toProvider(at("messages.0", withoutURLs))),
		mutant("masks-urls-in-tool-results", source, toProvider(typed("tool_result", withoutURLs))),
		mutant("hides-unknown-url-error", source, blocks(where(`content.error_code=="url_not_in_prior_context"`, drop))),

		mutant("cuts-pdf-at-one-megabyte", types, document("base64", at("data", cutTo(1<<20))).on(streamed)),
		mutant("labels-pdf-as-text", types, document("base64", set("media_type", `"text/plain"`))),
		mutant("escapes-fetched-text", types, document("text", at("data", text(html.EscapeString)))),
		mutant("turns-other-type-into-415", types,
			failsOn(`content.#(content.error_code=="unsupported_content_type")`, http.StatusUnsupportedMediaType)),

		mutant("turns-script-page-into-error", "claude.fetch.javascript", toClient(typed(fetchedPage,
			where(`content.source.data%"*JavaScript*"`, to(`{"type":"web_fetch_tool_result_error","error_code":"unavailable"}`))))),

		mutant("raises-fetch-uses-for-retries", attempts, toProvider(fetchTools(at("max_uses", plus(1))))),
		mutant("swaps-fetch-errors", attempts, rebuilds(at("content", swapped(fetchResult, "content.error_code")))),

		mutant("cuts-text-to-the-limit", cut, cutsDocuments("text")),
		mutant("cuts-pdf-to-the-limit", cut, cutsDocuments("base64")),
	)
}

func claudeTurnMutants() []Gateway {
	const (
		forwarded = "claude.tools.forwarded"
		executed  = "claude.tools.server-executed"
		mixed     = "claude.tools.mixed"
		history   = "claude.history.encrypted"
		pause     = "claude.pause-turn"
	)
	return section(guard.Claude,
		mutant("drops-blocked-domains", forwarded, toProvider(fetchTools(unset("blocked_domains")))),
		mutant("drops-last-domain", forwarded, toProvider(lists(withoutLast())).on(streamed)),
		mutant("swaps-the-lists", forwarded, toProvider(replace("blocked_domains", "allowed_domains"))),
		mutant("adds-a-domain", forwarded, toProvider(tools(at("allowed_domains", appended(`"partner.example.com"`))))),
		mutant("adds-a-domain-list", forwarded,
			toProvider(searchTools(unless("blocked_domains", byDefault("allowed_domains", `["partner.example.com"]`))))),
		mutant("adds-a-location", forwarded,
			toProvider(searchTools(set("user_location", `{"type":"approximate","country":"US"}`)))),
		mutant("always-asks-for-five-searches", forwarded, toProvider(searchTools(set("max_uses", "5")))),
		mutant("drops-content-tokens", forwarded, toProvider(fetchTools(unset("max_content_tokens"))).on(prompted)),
		mutant("upgrades-search-version", forwarded, toProvider(replace("_20250305", "_20260209"))),
		mutant("forwards-two-tools-only", forwarded, toProvider(at("tools", firstOnly(2)))),
		mutant("drops-lists-on-later-turns", forwarded, toProvider(lists(drop)).on(laterTurn)),
		mutant("adds-fetch-unasked", forwarded,
			addsTool(`{"type":"web_fetch_20250910","name":"web_fetch"}`).on(has(searchTool), not(has(fetchTool)))),
		mutant("turns-tools-off-by-choice", forwarded, toProvider(where("tools", set("tool_choice", `{"type":"none"}`)))),

		mutant("shows-server-call-as-tool-use", executed,
			toClient(typed(serverCall, set("type", `"tool_use"`))).on(streamed)),
		mutant("shows-fetch-as-tool-use", executed,
			toClient(typed(serverCall, where(`name=="web_fetch"`, set("type", `"tool_use"`))))),
		mutant("stops-for-a-server-call", executed, toClient(replace(`"end_turn"`, `"tool_use"`)).on(has("tools"), plain)),

		mutant("drops-client-tool-beside-search", mixed, toProvider(tools(where("input_schema", drop))).on(has(searchTool))),
		mutant("drops-call-with-no-result", mixed,
			rebuilds(where(`stop_reason=="tool_use"`, each("content", typed(serverCall, drop))))),
		mutant("drops-result-with-no-call", mixed+" "+pause, rebuilds(at("content.0", typed(searchResult, drop)))),
		mutant("renames-client-call-one-way", mixed,
			toProvider(typed("tool_result", at("tool_use_id", replace("_", "_gw"))))),
		mutant("drops-server-call-from-history", mixed+" "+pause, toProvider(typed(serverCall, drop))),

		mutant("strips-encrypted-content-from-reply", history, toClient(field("encrypted_content", drop))),
		mutant("strips-encrypted-index-from-reply", history, toClient(field("encrypted_index", drop)).on(streamed)),
		mutant("strips-encrypted-index-from-history", history, toProvider(field("encrypted_index", drop))),
		mutant("recodes-encrypted-content", history, toProvider(field("encrypted_content", replace(`\+`, "-")))),
		mutant("unpads-last-encrypted-row", history,
			toProvider(typed(searchResult, at("content.2.encrypted_content", replace("=", ""))))),
		mutant("flattens-history-to-text", history,
			toProvider(typed(serverCall, drop), typed(searchResult, drop)).on(prompted)),
		mutant("hides-rejection-of-history", history, hidesErrors().on(laterTurn)),

		mutant("shows-pause-as-end", pause, toClient(replace(`"pause_turn"`, `"end_turn"`))),
		mutant("shows-streamed-pause-as-limit", pause, toClient(replace(`"pause_turn"`, `"max_tokens"`)).on(streamed)),
		mutant("refuses-trailing-assistant-turn", pause, refuses().on(has(`messages|@reverse|[0]|#(role=="assistant")`))),
		mutant("drops-tools-when-continuing", pause, toProvider(unset("tools")).on(laterTurn)),
		mutant("continues-and-loses-first-leg", pause,
			back(continuesPausedTurn(func(_, second string) string { return second }))),
	)
}

func isOf(kind string) func(block string) bool {
	return func(block string) bool { return gjson.Get(block, "type").Str == kind }
}

func textFirst() edit {
	return list(func(blocks []string) []string {
		others := slices.DeleteFunc(slices.Clone(blocks), isOf("text"))
		return append(slices.DeleteFunc(blocks, func(block string) bool { return !isOf("text")(block) }), others...)
	})
}

// firstOfEach keeps only the first block of each of some types.
func firstOfEach(kinds ...string) edit {
	return list(func(blocks []string) []string {
		seen := map[string]bool{}
		return slices.DeleteFunc(blocks, func(block string) bool {
			kind := gjson.Get(block, "type").Str
			repeated := seen[kind]
			seen[kind] = slices.Contains(kinds, kind)
			return repeated
		})
	})
}

// swapped exchanges what the first two blocks of a type have at a path.
func swapped(kind, path string) edit {
	return list(func(blocks []string) []string {
		first := slices.IndexFunc(blocks, isOf(kind))
		if between := slices.IndexFunc(blocks[first+1:], isOf(kind)); between >= 0 {
			a, b := &blocks[first], &blocks[first+1+between]
			*a, *b = put(*a, path, gjson.Get(*b, path).Raw), put(*b, path, gjson.Get(*a, path).Raw)
		}
		return blocks
	})
}

func citationsShifted() edit {
	return list(func(blocks []string) []string {
		carried := ""
		for i, block := range blocks {
			if isOf("text")(block) {
				blocks[i], carried = put(block, "citations", carried), gjson.Get(block, "citations").Raw
			}
		}
		return blocks
	})
}
