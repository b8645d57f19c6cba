package mutants

import (
	"net/http"

	"github.com/guardcheck/guardcheck/harness/guard"
)

func claudeToolMutants() []Gateway {
	const (
		versions = "claude.tools.versions"
		other    = "claude.tools.other-typed"
		client   = "claude.tools.client"
		name     = "claude.tools.name"
		once     = "claude.tools.once"
		callers  = "claude.tools.callers"
	)
	return section(guard.Claude,
		mutant("refuses-fetch-with-server-prompt", "claude.modes", refuses().on(prompted, has(fetchTool))),
		mutant("loses-tools-with-server-prompt", "claude.modes", toProvider(unset("tools")).on(prompted)),
		mutant("loses-streamed-search-without-prompt", "claude.modes",
			toProvider(searchTools(drop)).on(unprompted, streamed)),

		mutant("accepts-newer-search", versions, overlooks(guard.ToolVersion, ofValue(`"web_search_20260209"`))),
		mutant("accepts-newest-fetch", versions, overlooks(guard.ToolVersion, ofValue(`"web_fetch_20260318"`))),
		mutant("accepts-unversioned-search", versions, overlooks(guard.ToolVersion, ofValue(`"web_search"`))),
		mutant("matches-version-by-prefix", versions, overlooks(guard.ToolVersion, ofValue(`"web_search_20250305.+"`))),
		mutant("downgrades-newer-search", versions,
			repairs(guard.ToolVersion, searchTools(set("type", `"web_search_20250305"`)))),
		mutant("refuses-versions-with-422", versions,
			refusesWith(http.StatusUnprocessableEntity, because(guard.ToolVersion))),

		mutant("accepts-code-execution", other, overlooks(guard.ToolType, ofValue(`"code_execution.*"`))),
		mutant("accepts-bash-with-server-prompt", other, overlooks(guard.ToolType, ofValue(`"bash.*"`)).on(prompted)),
		mutant("checks-type-of-first-tool-only", other, overlooks(guard.ToolType).on(has(`tools.1`))),
		mutant("drops-other-typed-tools", other, repairs(guard.ToolType, tools(unless(`type%"web_*"`, drop)))),

		mutant("accepts-type-function", client, overlooks(guard.ToolType, ofValue(`"function"`))),
		mutant("refuses-type-custom", client, refuses().on(has(`tools.#(type=="custom")`))),
		mutant("refuses-client-tool-beside-fetch", client, refuses().on(has(fetchTool), has("tools.#(input_schema)"))),

		mutant("ignores-case-of-name", name, overlooks(guard.ToolName, ofValue(`(?i)"web_search"`), ofSearch)),
		mutant("accepts-swapped-name", name, overlooks(guard.ToolName, ofValue(`"web_search"`), ofFetch)),
		mutant("fills-in-missing-name", name, fromClient(searchTools(byDefault("name", `"web_search"`)))),
		mutant("refuses-name-with-500", name, refusesWith(http.StatusInternalServerError, because(guard.ToolName))),

		mutant("accepts-fetch-twice", once, overlooks(guard.ToolRepeated, ofFetch)),
		mutant("sees-only-adjacent-repeats", once, overlooks(guard.ToolRepeated).on(has("tools.2"))),
		mutant("refuses-search-with-fetch", once, refuses().on(has(searchTool), has(fetchTool))),

		mutant("checks-first-caller-only", callers, overlooks(guard.BadCallers, ofValue(`\["direct",.*`))),
		mutant("accepts-no-callers", callers, overlooks(guard.BadCallers, ofValue(`\[\]`))),
		mutant("checks-callers-of-search-only", callers, overlooks(guard.BadCallers, ofFetch)),
		mutant("refuses-direct-caller", callers, refuses().on(has("tools.0.allowed_callers"))),
	)
}

func claudeLimitMutants() []Gateway {
	const (
		searchFields = "claude.search.fields"
		fetchFields  = "claude.fetch.fields"
		location     = "claude.search.user-location"
		searchUses   = "claude.search.max-uses"
		fetchUses    = "claude.fetch.max-uses"
		tokens       = "claude.fetch.max-content-tokens"
		citations    = "claude.fetch.citations-shape"
	)
	uses, contentTokens := ofField("max_uses"), ofField("max_content_tokens")
	return section(guard.Claude,
		mutant("lets-search-take-fetch-fields", searchFields, overlooks(guard.UnknownField, ofField("citations"))),
		mutant("accepts-cache-control", searchFields+" "+fetchFields,
			overlooks(guard.UnknownField, ofField("cache_control"))),
		mutant("ignores-case-of-fields", searchFields+" "+fetchFields, overlooks(guard.UnknownField, ofField("MAX_USES"))),
		mutant("takes-false-for-absent", searchFields, overlooks(guard.UnknownField, ofValue("false"))),
		mutant("lets-fetch-take-location", fetchFields, overlooks(guard.UnknownField, ofField("user_location"), ofFetch)),
		mutant("refuses-fields-with-403", fetchFields, refusesWith(http.StatusForbidden, because(guard.UnknownField))),

		mutant("accepts-location-when-streamed", location,
			overlooks(guard.UnknownField, ofField("user_location")).on(streamed)),
		mutant("strips-location", location, fromClient(tools(unset("user_location")))),
		mutant("refuses-location-after-the-call", location, callsBeforeRefusing(guard.UnknownField)),

		mutant("allows-six-searches", searchUses, overlooks(guard.BadLimit, ofValue("6"))),
		mutant("allows-only-four-searches", searchUses, refuses().on(has(`tools.#(max_uses==5)`))),
		mutant("allows-zero-searches", searchUses, overlooks(guard.BadLimit, ofValue("0"), ofSearch)),
		mutant("allows-negative-uses", searchUses+" "+fetchUses, overlooks(guard.BadLimit, ofValue("-.*"), uses)),
		mutant("lets-uses-overflow", searchUses+" "+fetchUses, overlooks(guard.BadLimit, ofValue(`\d{20}`), uses)),
		mutant("forwards-quoted-uses", searchUses+" "+fetchUses, overlooks(guard.BadLimit, ofValue(`".*"`), uses)),
		mutant("forwards-fractional-uses", searchUses, overlooks(guard.BadLimit, ofValue(`2\.5`))),
		mutant("clamps-search-uses", searchUses, fromClient(searchTools(at("max_uses", atMost(5))))),
		mutant("defaults-search-uses", searchUses, fromClient(searchTools(byDefault("max_uses", "5")))),
		mutant("takes-null-for-a-limit", searchUses+" "+tokens, overlooks(guard.MissingLimit, ofValue("null"))),
		mutant("checks-limits-on-first-turn-only", searchUses, overlooks(guard.BadLimit).on(laterTurn)),
		mutant("checks-limits-of-one-tool-only", searchUses+" "+fetchUses+" "+tokens,
			overlooks(guard.BadLimit).on(has("tools.1"))),
		mutant("skips-limits-with-server-prompt", searchUses, overlooks(guard.BadLimit).on(prompted, plain)),
		mutant("refuses-limits-in-plain-text", searchUses, errorsSay("text/plain", "bad request")),
		mutant("refuses-with-empty-message", searchUses, rewordsErrors("")),

		mutant("allows-four-fetches", fetchUses, overlooks(guard.BadLimit, ofValue("4"))),
		mutant("allows-only-two-fetches", fetchUses, refuses().on(has(`tools.#(max_uses==3)`))),
		mutant("makes-fetch-uses-optional", fetchUses, overlooks(guard.MissingLimit, ofFetch, uses)),
		mutant("checks-fetch-uses-on-first-turn-only", fetchUses, overlooks(guard.BadLimit, ofFetch).on(laterTurn)),

		mutant("allows-25001-tokens", tokens, overlooks(guard.BadLimit, ofValue("25001"))),
		mutant("allows-only-24999-tokens", tokens, refuses().on(has(`tools.#(max_content_tokens==25000)`))),
		mutant("allows-zero-tokens", tokens, overlooks(guard.BadLimit, ofValue("0"), contentTokens)),
		mutant("makes-content-tokens-optional", tokens, overlooks(guard.MissingLimit, contentTokens)),

		mutant("accepts-more-in-citations", citations,
			overlooks(guard.BadCitations, ofValue(`\{"enabled":(true|false),.*`))),
		mutant("accepts-bare-boolean-citations", citations, overlooks(guard.BadCitations, ofValue("true|false"))),
		mutant("accepts-empty-citations", citations, overlooks(guard.BadCitations, ofValue(`\{\}`))),
		mutant("refuses-disabled-citations", citations, refuses().on(has(`tools.#(citations.enabled==false)`))),
	)
}

func claudeDomainMutants() []Gateway {
	const (
		exclusive = "claude.domains.exclusive"
		count     = "claude.domains.count"
		ascii     = "claude.domains.ascii"
		scheme    = "claude.domains.scheme"
		ip        = "claude.domains.ip"
		query     = "claude.domains.query-fragment"
		backslash = "claude.domains.backslash"
		wildcard  = "claude.domains.wildcard"
		path      = "claude.search.path"
		bare      = "claude.fetch.bare-domain"
	)
	withoutPath := replace(`/[^"]*`, "")
	return section(guard.Claude,
		mutant("lets-allowed-list-win", exclusive, repairs(guard.BothDomainLists, fetchTools(unset("blocked_domains")))),
		mutant("allows-one-list-a-request", exclusive,
			refuses().on(has("tools.#(allowed_domains)"), has("tools.#(blocked_domains)"))),
		mutant("refuses-both-lists-with-409", exclusive, refusesWith(http.StatusConflict, because(guard.BothDomainLists))),
		mutant("drops-list-beside-an-empty-one", exclusive, toProvider(lists(drop)).on(says(`_domains":\[\]`))),

		mutant("allows-101-blocked-domains", count, overlooks(guard.DomainCount, ofBlocked)),
		mutant("counts-domains-of-search-only", count, overlooks(guard.DomainCount, ofFetch)),
		mutant("allows-only-99-domains", count, refuses().on(has("tools.0.allowed_domains.99"))),
		mutant("cuts-list-to-100", count, fromClient(lists(firstOnly(100)))),
		mutant("forwards-only-64-domains", count, toProvider(lists(firstOnly(64)))),

		mutant("accepts-latin-1-domains", ascii, overlooks(guard.DomainASCII, ofEntry(`^[\x00-\xff]*$`))),
		mutant("checks-first-entry-only", ascii+" "+ip+" "+query,
			overlooks(guard.DomainASCII, ofLaterEntry), overlooks(guard.DomainIP, ofLaterEntry),
			overlooks(guard.DomainQuery, ofLaterEntry)),
		mutant("refuses-punycode", ascii, refuses().on(says(`xn--`))),

		mutant("strips-https", scheme, fromClient(entries(replace(`https://`, "")))),
		mutant("drops-entries-with-a-scheme", scheme, fromClient(entries(replace(`.*://.*`, ""))).on(prompted)),
		mutant("refuses-names-that-start-with-http", scheme, refuses().on(says(`[\[,]"http`))),

		mutant("accepts-ipv4-in-blocked-list", ip, overlooks(guard.DomainIP, ofBlocked, ofEntry(`^[\d.]+$`))),
		mutant("accepts-bare-ipv6", ip, overlooks(guard.DomainIP, ofEntry(`^[[:xdigit:]]*:`))),
		mutant("accepts-bracketed-ipv6", ip, overlooks(guard.DomainIP, ofEntry(`^\[`))),
		mutant("accepts-address-with-path", ip, overlooks(guard.DomainIP, ofEntry(`/`), ofSearch)),
		mutant("takes-leading-digit-for-address", ip, refuses().on(says(`[\[,]"\d`))),

		mutant("accepts-fragments", query, overlooks(guard.DomainQuery, ofEntry(`^[^?]*$`))),
		mutant("accepts-query-after-path", query, overlooks(guard.DomainQuery, ofEntry(`/.*\?`), ofSearch)),

		mutant("accepts-backslash-in-path", backslash, overlooks(guard.DomainBackslash, ofEntry(`/.*\\`), ofSearch)),
		mutant("skips-last-entry", backslash+" "+wildcard,
			overlooks(guard.DomainBackslash, ofLastEntry), overlooks(guard.DomainWildcard, ofLastEntry)),
		mutant("skips-first-entry", backslash, overlooks(guard.DomainBackslash, ofFirstEntry, ofAllowed, ofFetch)),

		mutant("accepts-leading-wildcard", wildcard, overlooks(guard.DomainWildcard, ofEntry(`^\*\.`))),
		mutant("accepts-inner-wildcard", wildcard, overlooks(guard.DomainWildcard, ofEntry(`\.\*\.`))),
		mutant("accepts-wildcard-inside-a-label", wildcard, overlooks(guard.DomainWildcard, ofEntry(`^[^/]*(\w\*|\*\w)`))),

		mutant("refuses-wildcard-in-path", path, refuses().on(says(`/\*`))),
		mutant("strips-search-paths", path, toProvider(entries(withoutPath))),

		mutant("accepts-fetch-paths", bare, overlooks(guard.DomainPath, ofBlocked)),
		mutant("strips-fetch-paths", bare, repairs(guard.DomainPath, entries(withoutPath))),
		mutant("lets-fetch-have-paths-beside-search", bare, overlooks(guard.DomainPath).on(has(searchTool))),
	)
}

func nativeMutants() []Gateway {
	return section(guard.Claude,
		mutant("native-drops-location", "native.user-location", toProvider(tools(unset("user_location")))),
		mutant("native-drops-timezone", "native.user-location", toProvider(tools(unset("user_location.timezone")))),
		mutant("native-downgrades-search", "native.versions", toProvider(replace(`_20260318`, "_20250305"))),
		mutant("native-drops-code-results", "native.versions", blocks(where(`type%"*code_execution*"`, drop))),
		mutant("native-drops-caller", "native.versions", toClient(field("caller", drop))),
		mutant("native-clamps-uses", "native.max-uses", toProvider(tools(at("max_uses", atMost(5))))),
		mutant("native-requires-uses", "native.max-uses", refuses().on(has(searchTool), not(has(searchTool+".max_uses")))),
		mutant("native-lets-allowed-list-win", "native.domains-exclusive",
			repairs(guard.BothDomainLists, tools(unset("blocked_domains")))),
		mutant("native-relays-rejection-as-502", "native.domains-exclusive",
			overlooks(guard.BothDomainLists), restates(http.StatusBadRequest, http.StatusBadGateway)),
	)
}
