package main

import (
	"maps"
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/story"
)

func claudeStories() map[string]story.Story {
	stories := map[string]story.Story{
		"search":                    searchWithLeadIn("Brightwick"),
		"two-searches":              searchesWithTextBetween("Corvale"),
		"five-searches":             story.Town("Dunmarrow").Searches(5),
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
		"fetch-url-250":             fetchFerry("Rookwater", paddedURL("Rookwater", 250), ferryText),
		"search-then-fetch":         searchThenFetch("Saltmarrow"),
		"fetch-then-fetch":          fetchThenFetch("Thistlebay"),
		"fetch-javascript":          fetchShellPage("Umberlow"),
		"fetch-failed-attempts":     failedFetches("Vespermere"),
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

func toolErrorStories() map[string]story.Story {
	stories := map[string]story.Story{}
	for code, t := range map[string]story.Town{
		"invalid_tool_input": "Foxmarsh", "unavailable": "Gullhaven", "max_uses_exceeded": "Heronsby",
		"too_many_requests": "Inkwater", "query_too_long": "Jackdawe", "request_too_large": "Kelpford",
	} {
		stories["search-error-"+code] = t.Searching(t.Lookup(0, 0).Failing(code))
	}
	const tooLong, unseen story.Town = "Quarrowby", "Sorrelby"
	for code, s := range map[string]struct {
		town story.Town
		url  string
	}{
		"invalid_tool_input":       {"Lindenmoor", ferryURL},
		"unavailable":              {"Mossbridge", ferryURL},
		"max_uses_exceeded":        {"Newtmere", ferryURL},
		"too_many_requests":        {"Orchardine", ferryURL},
		"url_too_long":             {tooLong, paddedURL(tooLong, 251)},
		"url_not_allowed":          {"Reedwick", ferryURL},
		"url_not_in_prior_context": {unseen, ferryURL},
		"url_not_accessible":       {"Tansyholt", ferryURL},
		"unsupported_content_type": {"Ullsmere", ferryURL + ".zip"},
		"content_too_large":        {"Violetta", ferryURL + "-archive.pdf"},
	} {
		failed := fetching(s.town, story.Call{Action: story.Fetch, URL: s.town.Fill(s.url), ErrorCode: code}, story.Say(fetchApology))
		if s.town == unseen {
			failed.Prompt = unseen.Fill("Open the {Town} ferry's website and tell me when it sails.")
		}
		stories["fetch-error-"+code] = failed
	}
	return stories
}

func searchWithLeadIn(t story.Town) story.Story {
	found := t.Lookup(0, 3)
	return t.Story(t.Ask(found), story.Reply(story.Say("I'll look that up 🔎. "), story.Run(found.Call), t.Answer(found)))
}

func searchesWithTextBetween(t story.Town) story.Story {
	found := t.Lookups(2)
	return t.Story(t.Ask(found...),
		story.Reply(story.Run(found[0].Call), story.Say("Voilà. Now for "+found[1].Subject+". "), story.Run(found[1].Call), t.Answer(found...)))
}

func emptySearch(t story.Town) story.Story { return t.Searching(t.Lookup(0, 0)) }

func emptySearchThenResults(t story.Town) story.Story {
	narrow := t.Lookup(0, 0)
	narrow.Queries = []string{`"` + narrow.Queries[0] + `" official notice`}
	return t.Searching(narrow, t.Lookup(0, 3))
}

func errorBesideGood(t story.Town) story.Story {
	found := t.Lookups(3)
	return t.Searching(found[0], found[1].Failing("unavailable"), found[2])
}

func searchPastLimit(t story.Town) story.Story {
	found := t.Lookups(3)
	s := t.Searching(found[0], found[1], found[2].Failing("max_uses_exceeded"))
	s.Fields = map[string]string{"tools.0.max_uses": "2"}
	return s
}

func miscounted(t story.Town, searches, by int) story.Story {
	s := t.Searches(searches)
	s.Turns[0].Miscount = by
	return s
}

func cacheReadAndWrite(t story.Town) story.Story {
	s := t.Searches(1).Cached()
	s.Turns[0].Usage.CacheWrite = 4000
	return s
}

func searchDisabled(t story.Town) story.Story {
	return t.Story(t.Ask(t.Lookup(0, 0)), story.Turn{Rejection: "Web search is not enabled for this organization."})
}

func historyRejected(t story.Town) story.Story {
	s := t.Searches(1)
	s.Turns[0].HistoryOnly = true
	s.Turns = append(s.Turns, story.Turn{
		FollowUp:  t.Fill("Which of those {Town} pages is the newest?"),
		Rejection: "messages.1.content.1: Invalid `encrypted_content` in `web_search_result` block",
	})
	return s
}

func deferredSearch(t story.Town) story.Story {
	found := t.Lookup(0, 3)
	return t.Story(t.Ask(found)+" And what is the weather in Lisbon, where I change planes?",
		story.Reply(story.Say("I'll search the web and check the weather in Lisbon at the same time."),
			story.Start(found.Call), story.CallWeather()),
		story.Reply(story.Finish(found.Call), story.Say("Lisbon is clear, at 18 °C. "), t.Answer(found)))
}

func pauseBeforeResult(t story.Town) story.Story {
	found := t.Lookups(5)
	first := story.Reply(story.Say("That is a lot to look up, so I'll take the topics one at a time. "),
		story.RunAll(found[:2]...), story.Start(found[2].Call))
	first.Ending = story.Paused
	return t.Story(t.Ask(found...), first, story.Reply(story.Finish(found[2].Call), story.RunAll(found[3:]...), t.Answer(found...)))
}

func pauseAfterResult(t story.Town) story.Story {
	found := t.Lookup(0, 3)
	return t.Story(t.Ask(found), story.Turn{Steps: story.Run(found.Call), Ending: story.Paused}, story.Reply(t.Answer(found)))
}

func searchThenAnswer(t story.Town) story.Story {
	found := t.Lookups(2)
	thought := []story.Step{{Kind: story.Thinks, Text: "These details change often, so I should search for each topic."}}
	newest := found[0].Sources[0]
	for _, s := range slices.Concat(found[0].Sources, found[1].Sources) {
		if s.Date > newest.Date {
			newest = s
		}
	}
	second := story.Reply(story.Say("The most recent source 📅 is «" + newest.Title + "», dated " + newest.Date +
		". Some of the pages give no date."))
	second.FollowUp = "Which source is the most recent?"
	s := t.Story(t.Ask(found...), story.Reply(thought, story.RunAll(found...), t.Answer(found...)), second)
	s.Fields = map[string]string{"thinking": `{"type":"adaptive"}`}
	return s
}

func dynamicFiltering(t story.Town) story.Story {
	found := t.Lookup(0, 3)
	found.FromCode = true
	code := story.Call{
		Action: story.RunCode,
		Text:   `results = await web_search({"query": "` + found.Queries[0] + `"})` + "\nprint(len(results))",
		Page:   story.Page{Text: "3\n"},
	}
	s := t.Story(t.Ask(found), story.Reply(story.Start(code), story.Run(found.Call), story.Finish(code), t.Answer(found)))
	s.Fields = map[string]string{"tools.0.type": `"web_search_20260209"`}
	return s
}
