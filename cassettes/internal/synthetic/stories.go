package main

import (
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/story"
)

func glmStories() map[string]story.Story {
	return map[string]story.Story{
		"search":             glmSearch("Birchmere", story.AtEnd),
		"two-searches":       glmTwoSearches("Cloverdon"),
		"search-empty":       emptySearch("Duskwater"),
		"search-unconfirmed": glmUnconfirmed("Eiderholm"),
		"search-mixed":       glmMixed("Fernwhistle"),
		"search-repeated":    glmSearch("Gorsefield", story.AtStartAndEnd),
		"search-doubtful":    glmDoubtful("Hazelmouth"),
		"cache":              glmSearch("Jasperwell", story.AtEnd).Cached(),
	}
}

func glmSearch(t story.Town, at story.Placement) story.Story {
	s := t.Searching(t.Lookup(0, 2))
	s.Turns[0].SourcesAt = at
	return s
}

func glmTwoSearches(t story.Town) story.Story { return t.Searching(t.Lookup(0, 2), t.Lookup(1, 2)) }

func glmUnconfirmed(t story.Town) story.Story {
	lost := t.Lookup(0, 0)
	lost.Status = "failed"
	return t.Story(t.Ask(lost), story.Reply(story.Start(lost.Call), t.Answer()))
}

func glmMixed(t story.Town) story.Story {
	found, lost := t.Lookup(0, 2), t.Lookup(1, 0)
	lost.Status = "failed"
	return t.Story(t.Ask(found, lost), story.Reply(story.Run(found.Call), story.Start(lost.Call), t.Answer(found)))
}

// glmDoubtful has a marker on each API that neither confirms a search nor denies one.
func glmDoubtful(t story.Town) story.Story {
	doubtful := t.Lookup(0, 2)
	doubtful.ErrorCode, doubtful.Status, doubtful.Claims = "unavailable", "searching", nil
	s := t.Searching(doubtful)
	s.Turns[0].SourcesAt = story.AtStart
	return s
}

func geminiStories() map[string]story.Story {
	return map[string]story.Story{
		"two-searches":          story.Town("Mistlewood").Searches(2),
		"three-searches":        story.Town("Nightjarrow").Searches(3),
		"seven-searches":        story.Town("Oakenshaw").Searches(7),
		"search-empty-query":    emptyQuery("Pebblecombe"),
		"search-repeated-query": repeatedQuery("Quincemoor"),
		"search-tool-tokens":    toolPromptTokens("Ravenmoss"),
		"cache":                 story.Town("Tidewillow").Searches(1).Cached(),
	}
}

func emptyQuery(t story.Town) story.Story {
	found := t.Lookup(0, 3)
	found.Queries = []string{"", found.Queries[0]}
	return t.Searching(found)
}

func repeatedQuery(t story.Town) story.Story {
	found := t.Lookups(2)
	found[0].Queries = slices.Repeat(found[0].Queries, 2)
	return t.Searching(found...)
}

func toolPromptTokens(t story.Town) story.Story {
	s := t.Searches(1)
	s.Turns[0].Usage.ToolPrompt = 3000
	return s
}

func museStories() map[string]story.Story {
	return map[string]story.Story{
		"two-searches":    story.Town("Willowmarsh").Searches(2),
		"three-searches":  story.Town("Yewcombe").Searches(3),
		"five-searches":   story.Town("Zinnford").Searches(5),
		"seven-searches":  story.Town("Applemere").Searches(7),
		"page-read":       searchThenRead("Bellwater"),
		"page-read-only":  readOnly("Cressholm"),
		"several-queries": severalQueries("Dapplewick"),
		"cache":           story.Town("Flintmere").Searches(1).Cached(),
	}
}

func searchThenRead(t story.Town) story.Story {
	found := t.Lookup(0, 3)
	first, second := found.Sources[0].URL, found.Sources[1].URL
	return t.Story(t.Ask(found)+" Read the best two pages.", story.Reply(
		story.Run(found.Call), story.Say("Two of these pages deserve a closer look. "),
		story.Run(story.Call{Action: story.OpenPage, URL: first}, story.Call{Action: story.OpenPage, URL: second},
			story.Call{Action: story.FindInPage, URL: second, Text: "Saturday"}),
		t.Answer(found)))
}

func readOnly(t story.Town) story.Story {
	return fetching(t, story.Call{Action: story.OpenPage, URL: t.Fill(ferryURL)}, story.Say(ferrySummary))
}

func severalQueries(t story.Town) story.Story {
	found := t.Lookup(0, 3)
	query := found.Queries[0]
	found.Queries = []string{query, query + " prices", query + " расписание"}
	return t.Searching(found)
}

func kimiStories() map[string]story.Story {
	return map[string]story.Story{"fetch": fetchFerry("Rushlight", ferryURL, "# "+ferryText)}
}
