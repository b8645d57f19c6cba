package main

import (
	"maps"
	"slices"
)

func claudeStories() map[string]story {
	stories := map[string]story{
		"plain":                     town("Aldermoor").plain(),
		"search":                    searchWithLeadIn("Brightwick"),
		"two-searches":              searchesWithTextBetween("Corvale"),
		"five-searches":             town("Dunmarrow").searches(5),
		"search-empty":              emptySearch("Elmsreach"),
		"search-empty-then-results": emptySearchThenResults("Fennholt"),
		"search-error-beside-good":  errorBesideGood("Glimmerby"),
		"search-limit":              searchPastLimit("Harrowmere"),
		"search-counter-lower":      miscounted("Iverstead", 3, -1),
		"search-counter-higher":     miscounted("Juniperra", 1, +1),
		"search-disabled":           searchDisabled("Kestrelby"),
		"history-rejected":          historyRejected("Larkhollow"),
		"fetch":                     fetchFerry("Marlowick", ferryURL+".txt", ferryText),
		"fetch-html":                fetchFerry("Nettlecove", ferryURL+".html", ferryHTML),
		"fetch-pdf":                 fetchPDF("Ottermouth"),
		"fetch-citations":           fetchWithCitations("Pellinor"),
		"fetch-long":                fetchFerry("Quillhaven", ferryURL+"-year.txt", yearOfSailings()),
		"fetch-url-250":             fetchFerry("Rookwater", town("Rookwater").paddedURL(250), ferryText),
		"search-then-fetch":         searchThenFetch("Saltmarrow"),
		"fetch-then-fetch":          fetchThenFetch("Thistlebay"),
		"fetch-javascript":          fetchShellPage("Umberlow"),
		"fetch-failed-attempts":     failedFetches("Vespermere"),
		"function":                  town("Wrenfield").function(),
		"function-then-fetch":       functionThenFetch("Yarrowgate"),
		"deferred-search":           deferredSearch("Zephyrton"),
		"pause-turn":                pauseBeforeResult("Amberlith"),
		"pause-after-result":        pauseAfterResult("Bramblecote"),
		"search-then-answer":        searchThenAnswer("Cinderholm"),
		"dynamic-filtering":         dynamicFiltering("Dovermere"),
		"cache":                     cacheReadAndWrite("Emberfall"),
	}
	maps.Copy(stories, toolErrorStories())
	return stories
}

func toolErrorStories() map[string]story {
	stories := map[string]story{}
	for code, t := range map[string]town{
		"invalid_tool_input": "Foxmarsh", "unavailable": "Gullhaven", "max_uses_exceeded": "Heronsby",
		"too_many_requests": "Inkwater", "query_too_long": "Jackdawe", "request_too_large": "Kelpford",
	} {
		stories["search-error-"+code] = t.searching(t.lookup(0, 0).failing(code))
	}
	const tooLong, unseen town = "Quarrowby", "Sorrelby"
	for code, s := range map[string]struct {
		town town
		url  string
	}{
		"invalid_tool_input":       {"Lindenmoor", ferryURL},
		"unavailable":              {"Mossbridge", ferryURL},
		"max_uses_exceeded":        {"Newtmere", ferryURL},
		"too_many_requests":        {"Orchardine", ferryURL},
		"url_too_long":             {tooLong, tooLong.paddedURL(251)},
		"url_not_allowed":          {"Reedwick", ferryURL},
		"url_not_in_prior_context": {unseen, ferryURL},
		"url_not_accessible":       {"Tansyholt", ferryURL},
		"unsupported_content_type": {"Ullsmere", ferryURL + ".zip"},
		"content_too_large":        {"Violetta", ferryURL + "-archive.pdf"},
	} {
		failed := s.town.fetching(call{action: fetch, url: s.town.fill(s.url), errorCode: code}, say(fetchApology))
		if s.town == unseen {
			failed.prompt = unseen.fill("Open the {Town} ferry's website and tell me when it sails.")
		}
		stories["fetch-error-"+code] = failed
	}
	return stories
}

func searchWithLeadIn(t town) story {
	found := t.lookup(0, 3)
	return t.story(t.ask(found), reply(say("I'll look that up 🔎. "), run(found.call), t.answer(found)))
}

func searchesWithTextBetween(t town) story {
	found := t.lookups(2)
	return t.story(t.ask(found...),
		reply(run(found[0].call), say("Voilà. Now for "+found[1].subject+". "), run(found[1].call), t.answer(found...)))
}

func emptySearch(t town) story { return t.searching(t.lookup(0, 0)) }

func emptySearchThenResults(t town) story {
	narrow := t.lookup(0, 0)
	narrow.queries = []string{`"` + narrow.queries[0] + `" official notice`}
	return t.searching(narrow, t.lookup(0, 3))
}

func errorBesideGood(t town) story {
	found := t.lookups(3)
	return t.searching(found[0], found[1].failing("unavailable"), found[2])
}

func searchPastLimit(t town) story {
	found := t.lookups(3)
	s := t.searching(found[0], found[1], found[2].failing("max_uses_exceeded"))
	s.tools = []tool{searchTool(2)}
	return s
}

func miscounted(t town, searches, by int) story {
	s := t.searches(searches)
	s.turns[0].miscount = by
	return s
}

func cacheReadAndWrite(t town) story {
	s := t.searches(1).cached()
	s.turns[0].cacheWrite = 4000
	return s
}

func searchDisabled(t town) story {
	return t.story(t.ask(t.lookup(0, 0)), turn{rejection: "Web search is not enabled for this organization."})
}

func historyRejected(t town) story {
	s := t.searches(1)
	s.turns[0].historyOnly = true
	s.turns = append(s.turns, turn{
		followUp:  t.fill("Which of those {Town} pages is the newest?"),
		rejection: "messages.1.content.1: Invalid `encrypted_content` in `web_search_result` block",
	})
	return s
}

func deferredSearch(t town) story {
	found := t.lookup(0, 3)
	return t.story(t.ask(found)+" And what is the weather in Lisbon, where I change planes?",
		reply(say("I'll search the web and check the weather in Lisbon at the same time."),
			start(found.call), callFunction()),
		reply(finish(found.call), say("Lisbon is clear, at 18 °C. "), t.answer(found)))
}

func pauseBeforeResult(t town) story {
	found := t.lookups(5)
	first := reply(say("That is a lot to look up, so I'll take the topics one at a time. "),
		runAll(found[:2]...), start(found[2].call))
	first.paused = true
	return t.story(t.ask(found...), first, reply(finish(found[2].call), runAll(found[3:]...), t.answer(found...)))
}

func pauseAfterResult(t town) story {
	found := t.lookup(0, 3)
	return t.story(t.ask(found), turn{steps: run(found.call), paused: true}, reply(t.answer(found)))
}

func searchThenAnswer(t town) story {
	found := t.lookups(2)
	thought := []step{{kind: thinks, text: "These details change often, so I should search for each topic."}}
	newest := found[0].sources[0]
	for _, s := range slices.Concat(found[0].sources, found[1].sources) {
		if s.date > newest.date {
			newest = s
		}
	}
	second := reply(say("The most recent source 📅 is «" + newest.title + "», dated " + newest.date +
		". Some of the pages give no date."))
	second.followUp = "Which source is the most recent?"
	return t.story(t.ask(found...), reply(thought, runAll(found...), t.answer(found...)), second)
}

func dynamicFiltering(t town) story {
	found := t.lookup(0, 3)
	found.nested = true
	code := call{
		action: runCode,
		text:   `results = await web_search({"query": "` + found.queries[0] + `"})` + "\nprint(len(results))",
		page:   page{text: "3\n"},
	}
	s := t.story(t.ask(found), reply(start(code), run(found.call), finish(code), t.answer(found)))
	s.tools = []tool{{Type: "web_search_20260209", Name: "web_search", MaxUses: 5}}
	return s
}
