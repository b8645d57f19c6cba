package main

import "slices"

func glmStories() map[string]story {
	return map[string]story{
		"plain":              town("Ashgrove").plain(),
		"search":             glmSearch("Birchmere", onFinish),
		"two-searches":       glmTwoSearches("Cloverdon"),
		"search-empty":       emptySearch("Duskwater"),
		"search-unconfirmed": glmUnconfirmed("Eiderholm"),
		"search-mixed":       glmMixed("Fernwhistle"),
		"search-repeated":    glmSearch("Gorsefield", onFirstAndFinish),
		"search-doubtful":    glmDoubtful("Hazelmouth"),
		"function":           town("Islemark").function(),
		"cache":              glmSearch("Jasperwell", onFinish).cached(),
	}
}

func glmSearch(t town, rows rowPlacement) story {
	s := t.searching(t.lookup(0, 2))
	s.rows = rows
	return s
}

func glmTwoSearches(t town) story { return t.searching(t.lookup(0, 2), t.lookup(1, 2)) }

func glmUnconfirmed(t town) story {
	lost := t.lookup(0, 0)
	lost.status = "failed"
	return t.story(t.ask(lost), reply(start(lost.call), t.answer()))
}

func glmMixed(t town) story {
	found, lost := t.lookup(0, 2), t.lookup(1, 0)
	lost.status = "failed"
	return t.story(t.ask(found, lost), reply(run(found.call), start(lost.call), t.answer(found)))
}

// glmDoubtful has a marker on each API that neither confirms a search nor denies one.
func glmDoubtful(t town) story {
	doubtful := t.lookup(0, 2)
	doubtful.errorCode, doubtful.status, doubtful.claims = "unavailable", "searching", nil
	s := t.searching(doubtful)
	s.rows = onFirst
	return s
}

func geminiStories() map[string]story {
	return map[string]story{
		"plain":                 town("Kittiwick").plain(),
		"search":                town("Lanternby").searches(1),
		"two-searches":          town("Mistlewood").searches(2),
		"three-searches":        town("Nightjarrow").searches(3),
		"seven-searches":        town("Oakenshaw").searches(7),
		"search-empty-query":    emptyQuery("Pebblecombe"),
		"search-repeated-query": repeatedQuery("Quincemoor"),
		"search-tool-tokens":    toolPromptTokens("Ravenmoss"),
		"function":              town("Sedgewater").function(),
		"cache":                 town("Tidewillow").searches(1).cached(),
	}
}

func emptyQuery(t town) story {
	found := t.lookup(0, 3)
	found.queries = []string{"", found.queries[0]}
	return t.searching(found)
}

func repeatedQuery(t town) story {
	found := t.lookups(2)
	found[0].queries = slices.Repeat(found[0].queries, 2)
	return t.searching(found...)
}

func toolPromptTokens(t town) story {
	s := t.searches(1)
	s.turns[0].toolPromptUsage = 3000
	return s
}

func museStories() map[string]story {
	return map[string]story{
		"plain":           town("Underlea").plain(),
		"search":          town("Vinterhavn").searches(1),
		"two-searches":    town("Willowmarsh").searches(2),
		"three-searches":  town("Yewcombe").searches(3),
		"five-searches":   town("Zinnford").searches(5),
		"seven-searches":  town("Applemere").searches(7),
		"page-read":       searchThenRead("Bellwater"),
		"page-read-only":  readOnly("Cressholm"),
		"several-queries": severalQueries("Dapplewick"),
		"function":        town("Everlarch").function(),
		"cache":           town("Flintmere").searches(1).cached(),
	}
}

func searchThenRead(t town) story {
	found := t.lookup(0, 3)
	first, second := found.sources[0].url, found.sources[1].url
	return t.story(t.ask(found)+" Read the best two pages.", reply(
		run(found.call), say("Two of these pages deserve a closer look. "),
		run(call{action: openPage, url: first}, call{action: openPage, url: second},
			call{action: findInPage, url: second, text: "Saturday"}),
		t.answer(found)))
}

func readOnly(t town) story {
	return t.fetching(call{action: openPage, url: t.fill(ferryURL)}, say(ferrySummary))
}

func severalQueries(t town) story {
	found := t.lookup(0, 3)
	query := found.queries[0]
	found.queries = []string{query, query + " prices", query + " расписание"}
	return t.searching(found)
}

// builtInSearchStories are those of a provider that searches without being given a tool.
func builtInSearchStories(plain, search, function, cache town) map[string]story {
	return map[string]story{
		"plain":    plain.plain(),
		"search":   search.searches(1),
		"function": function.function(),
		"cache":    cache.plain().cached(),
	}
}

func kimiStories() map[string]story {
	return map[string]story{
		"plain":    town("Otterlake").plain(),
		"search":   town("Plumridge").searches(1),
		"fetch":    fetchFerry("Rushlight", ferryURL, "# "+ferryText),
		"function": town("Starlingby").function(),
		"cache":    town("Tealbrook").plain().cached(),
	}
}
