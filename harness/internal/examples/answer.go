package examples

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/markers"
)

// Answer is a reply as an application should show it.
type Answer struct {
	Sources   []Source   `json:"sources"`
	Passages  []Passage  `json:"passages"`
	Citations []Citation `json:"citations,omitempty"`
}

// Source is a page that a search found or a fetch read.
type Source struct {
	Site  string `json:"site"`
	Title string `json:"title"`
	URL   string `json:"url"`
}

// Passage is a stretch of the text, and the citations that follow it.
type Passage struct {
	Text      string     `json:"text"`
	Citations []Citation `json:"citations,omitempty"`
}

// Citation is a source's support for a passage. Numbers count from 1.
type Citation struct {
	Number int `json:"number"`
	Source
	Quote string `json:"quote,omitempty"`
}

// answerOf gives nil for a reply that has no sources to show.
func answerOf(reply markers.Reply) *Answer {
	const longestPassage = 1000
	answer := &Answer{}
	for _, item := range reply.Items {
		for _, found := range item.Sources {
			answer.source(found)
		}
	}
	end := func(c markers.Citation) int { return min(c.Start+len(c.On), len(reply.Text)) }
	citations := slices.Clone(reply.Citations)
	slices.SortStableFunc(citations, func(a, b markers.Citation) int { return cmp.Compare(end(a), end(b)) })
	shown := 0
	for i, found := range citations {
		if i == 0 || end(found) > shown {
			answer.Passages, shown = append(answer.Passages, Passage{Text: cut(reply.Text[shown:end(found)], longestPassage)}), end(found)
		}
		quoted := cut(strings.TrimSpace(found.CitedText), longestString)
		citation := Citation{Number: i + 1, Source: answer.source(found.Source), Quote: quoted}
		passage := &answer.Passages[len(answer.Passages)-1]
		passage.Citations, answer.Citations = append(passage.Citations, citation), append(answer.Citations, citation)
	}
	if shown < len(reply.Text) {
		answer.Passages = append(answer.Passages, Passage{Text: cut(reply.Text[shown:], longestPassage)})
	}
	if len(answer.Sources) == 0 || len(answer.Passages) == 0 {
		return nil
	}
	for i := range answer.Sources {
		answer.Sources[i].Title = cmp.Or(answer.Sources[i].Title, answer.Sources[i].URL)
	}
	return answer
}

func (a *Answer) citedPassages() (count int) {
	for _, passage := range a.Passages {
		count += min(len(passage.Citations), 1)
	}
	return count
}

// source lists a page once. A citation of a fetched page has only its title,
// and a search on Responses only its URL, so each fills in what the other lacks.
func (a *Answer) source(found markers.Source) Source {
	source := findOrAdd(&a.Sources, Source{URL: found.URL}, func(s Source) bool {
		return s.URL == found.URL || found.URL == "" && s.Title == found.Title
	})
	source.Title = cmp.Or(source.Title, found.Title)
	if address, err := url.Parse(source.URL); err == nil {
		source.Site = address.Hostname()
	}
	// Such a link is a redirect, whose title names the site.
	if strings.Contains(source.URL, "/grounding-api-redirect/") {
		source.Site = source.Title
	}
	return *source
}
