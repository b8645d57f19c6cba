package guard

import (
	"math"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Guard's limits on Claude's server tools.
const (
	maxSearchUses    = 5
	maxFetchUses     = 3
	maxContentTokens = 25_000
	maxDomains       = 100
)

var (
	domainLists  = []string{"allowed_domains", "blocked_domains"}
	searchFields = []string{"type", "name", "max_uses", "allowed_domains", "blocked_domains", "allowed_callers"}
	fetchFields  = slices.Concat(searchFields, []string{"max_content_tokens", "citations"})
	// searchHints tune a search and do not restrict it, so a translation may leave them out.
	searchHints = []string{"search_context_size", "search_content_types", "cache_control"}
)

// absent reports whether a field says nothing: it is missing, null, or an empty domain list.
func absent(name string, value gjson.Result) bool {
	return value.Type == gjson.Null || slices.Contains(domainLists, name) && value.IsArray() && !value.Get("0").Exists()
}

func (r *review) checkClaudeTool() {
	if r.tool.Fetches() {
		r.checkFields("@this", fetchFields)
		r.requireLimit("max_uses", maxFetchUses)
		r.requireLimit("max_content_tokens", maxContentTokens)
		r.checkCitations()
	} else {
		r.checkFields("@this", searchFields)
		r.requireLimit("max_uses", maxSearchUses)
	}
	r.checkCallers()
	r.checkOneList("")
	for _, list := range domainLists {
		r.checkDomains(list, r.tool.field(list))
	}
}

// checkTranslatedClaudeSearch holds OpenAI's search tool to the limits of the one that it becomes.
func (r *review) checkTranslatedClaudeSearch() {
	fields := []string{"type", "filters"}
	if !r.strict {
		fields = append(fields, "user_location")
	}
	r.checkTranslatedFields(fields)
	r.checkFilters(domainLists)
	r.checkOneList("filters.")
	if r.strict {
		for _, list := range domainLists {
			r.checkDomains(list, r.tool.field("filters."+list))
		}
	}
}

// checkTranslatedFields refuses the fields of a search that a translation would lose, other than hints.
func (r *review) checkTranslatedFields(carried []string) {
	const live = "external_web_access"
	r.checkFields("@this", slices.Concat(carried, searchHints, []string{live}))
	if access := r.tool.field(live); access.Type != gjson.Null && access.Type != gjson.True {
		r.refuse(UnknownField, live, "%s must be true: %s always searches the live web", live, r.Provider)
	}
}

func (r *review) checkGLMSearch() {
	r.checkLimit("max_uses", math.MaxInt32)
	r.checkOneList("")
	if r.API == wire.Chat && !r.tool.field("web_search").IsObject() {
		r.refuse(ToolVersion, "web_search", "GLM's search needs its options in a web_search object")
	}
}

// checkUnrestrictedSearch is for Gemini and Muse, which take no domain list and keep no limit.
func (r *review) checkUnrestrictedSearch() {
	if r.Translated() {
		r.checkTranslatedFields(slices.Concat(searchFields, []string{"filters"}))
		r.checkCallers()
	}
	r.checkFilters(domainLists)
	for _, list := range domainLists {
		if !absent(list, r.tool.field(list)) || !absent(list, r.tool.field("filters."+list)) {
			r.refuse(NoDomainLists, list, "%s is not supported: %s cannot limit its search to sites", list, r.Provider)
		}
	}
}

func (r *review) checkFilters(allowed []string) {
	filters := r.tool.field("filters")
	if filters.IsObject() {
		r.checkKeys(filters)
		r.checkFields("filters", allowed)
	} else if filters.Type != gjson.Null {
		r.refuse(UnknownField, "filters", "filters must be an object")
	}
}

func (r *review) checkFields(path string, allowed []string) {
	r.tool.field(path).ForEach(func(key, value gjson.Result) bool {
		if !slices.Contains(allowed, key.Str) && !absent(key.Str, value) {
			r.refuse(UnknownField, key.Str, "the field %.80q is not accepted", key.Str)
		}
		return true
	})
}

func (r *review) checkName() {
	name := "web_search"
	if r.tool.Fetches() {
		name = "web_fetch"
	}
	if r.tool.field("name").Str != name {
		r.refuse(ToolName, "name", "name must be exactly %q", name)
	}
}

func (r *review) requireLimit(name string, most int64) {
	if r.tool.field(name).Type == gjson.Null {
		r.refuse(MissingLimit, name, "%s is required, from 1 to %d", name, most)
	}
	r.checkLimit(name, most)
}

func (r *review) checkLimit(name string, most int64) {
	value := r.tool.field(name)
	if limit, ok := positive(value); value.Type != gjson.Null && (!ok || limit > most) {
		r.refuse(BadLimit, name, "%s must be a whole number from 1 to %d, not %.40s", name, most, value.Raw)
	}
}

func (r *review) checkCallers() {
	callers := r.tool.field("allowed_callers")
	direct := callers.IsArray() && callers.Get("#").Int() == 1 && callers.Get("0").Str == "direct"
	if callers.Type != gjson.Null && !direct {
		r.refuse(BadCallers, "allowed_callers", `allowed_callers must be exactly ["direct"]`)
	}
}

func (r *review) checkCitations() {
	citations := r.tool.field("citations")
	r.checkKeys(citations)
	if citations.Type != gjson.Null && (len(citations.Map()) != 1 || !citations.Get("enabled").IsBool()) {
		r.refuse(BadCitations, "citations", `citations must be exactly {"enabled": true} or {"enabled": false}`)
	}
}

// checkOneList takes the start of the lists' paths in the tool.
func (r *review) checkOneList(under string) {
	given := func(list string) bool { return !absent(list, r.tool.field(under+list)) }
	if given("allowed_domains") && given("blocked_domains") {
		r.refuse(BothDomainLists, "blocked_domains", "allowed_domains and blocked_domains cannot be used together")
	}
}

func (r *review) checkDomains(name string, list gjson.Result) {
	if list.Type != gjson.Null && !list.IsArray() {
		r.refuse(DomainSyntax, name, "%s must be a list of domains", name)
		return
	}
	if count := list.Get("#").Int(); count > maxDomains {
		r.refuse(DomainCount, name, "%s has %d entries; the most is %d", name, count, maxDomains)
		return
	}
	for i, entry := range list.Array() {
		if reason, fault := domainFault(entry.Str, r.tool.Searches()); reason != "" {
			r.refuseEntry(reason, name, i, "%s[%d] %.80q %s", name, i, entry.String(), fault)
		}
	}
}
