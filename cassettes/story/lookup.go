package story

import (
	"slices"
	"strings"
)

// Lookup is a search for a topic, and the cited claims that the model makes of it.
type Lookup struct {
	Call
	Subject string
	Claims  []Step
}

// Lookup gives the search for one of the town's topics, with up to three results.
func (t Town) Lookup(index, results int) Lookup {
	about := topics[(t.number("topic", len(topics))+index)%len(topics)]
	found := Lookup{Subject: about.subject, Call: Call{Action: Search, Queries: []string{t.Fill(about.query)}}}
	for _, s := range about.sources[:results] {
		found.Sources = append(found.Sources, Source{t.Fill(s.URL), t.Fill(s.Title), s.Snippet, s.Date})
	}
	if results >= 2 {
		found.Claims = append(found.Claims, Step{Text: about.claims[0] + " ", Sources: found.Sources[:2]})
	}
	if results == 3 {
		found.Claims = append(found.Claims, Step{Text: about.claims[1] + " ", Sources: found.Sources[2:]})
	}
	return found
}

// Lookups gives n searches on different topics. The first has three results, the others two.
func (t Town) Lookups(n int) []Lookup {
	all := []Lookup{t.Lookup(0, 3)}
	for i := 1; i < n; i++ {
		all = append(all, t.Lookup(i, 2))
	}
	return all
}

// Failing gives the lookup with an error in place of its results.
func (l Lookup) Failing(code string) Lookup {
	l.ErrorCode, l.Sources, l.Claims = code, nil, nil
	return l
}

// RunAll runs the search of each lookup.
func RunAll(lookups ...Lookup) []Step {
	var steps []Step
	for _, l := range lookups {
		steps = append(steps, Run(l.Call)...)
	}
	return steps
}

// Ask is the prompt that leads to one or more lookups.
func (t Town) Ask(lookups ...Lookup) string {
	var subjects []string
	for _, l := range lookups {
		subjects = append(subjects, l.Subject)
	}
	subjects = slices.Compact(subjects)
	list := subjects[len(subjects)-1]
	if len(subjects) > 1 {
		list = strings.Join(subjects[:len(subjects)-1], ", ") + " and " + list
	}
	return t.Fill("I'm visiting {Town} on Saturday. What should I know about ") + list + "?"
}

// Answer cites what the lookups found, or says that they found nothing.
func (t Town) Answer(lookups ...Lookup) []Step {
	var claims []Step
	for _, l := range lookups {
		claims = append(claims, l.Claims...)
	}
	if len(claims) == 0 {
		return Say(t.Fill("The search gave me nothing reliable on {Town} 🤷. " +
			"Try the tourist office «Добро пожаловать» on Place Émile."))
	}
	return slices.Concat(Say(t.Fill("Welcome to {Town} 🧭 (добро пожаловать)! ")), claims, Say("Bon séjour!"))
}

// Searching is the story of lookups made one after another and then answered.
func (t Town) Searching(lookups ...Lookup) Story {
	return t.Story(t.Ask(lookups...), Reply(RunAll(lookups...), t.Answer(lookups...)))
}

// Searches is the story of n searches that all find something.
func (t Town) Searches(n int) Story { return t.Searching(t.Lookups(n)...) }
