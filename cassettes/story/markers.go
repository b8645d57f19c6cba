package story

import (
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/markers"
)

// Unit is what a provider bills as one search.
type Unit string

// The units of a search.
const (
	// PerQuery counts the distinct queries that are not empty.
	PerQuery Unit = "query"
	// PerCall counts calls, however many queries each has.
	PerCall Unit = "call"
	// PerPrompt counts one for a reply that searched at all.
	PerPrompt Unit = "prompt"
)

// Choices lists the units, for the reader of a YAML file.
func (Unit) Choices() []string { return []string{string(PerQuery), string(PerCall), string(PerPrompt)} }

// Billable counts the turn's searches that got a result, even an empty one. The provider's own miscount is billed too.
func (t Turn) Billable(unit Unit) int {
	calls, queries := t.Miscount, map[string]bool{}
	for _, c := range t.calls(GetsResult) {
		if c.Action != Search || c.ErrorCode != "" || c.Status != "" {
			continue
		}
		calls++
		for _, query := range c.Queries {
			queries[query] = true
		}
	}
	delete(queries, "")
	return map[Unit]int{PerQuery: len(queries), PerCall: calls, PerPrompt: min(calls, 1)}[unit]
}

// Markers is what a reply shows of a turn where its API and dialect hide nothing.
type Markers struct {
	Text, Thinking string
	// Queries are distinct and not empty.
	Queries   []string
	Sources   []Source
	Citations []markers.Citation
	Functions []Function
	Usage     markers.Usage
}

// Markers gives the turn's own markers.
func (t Turn) Markers() Markers {
	text, cited := join(t.Steps, Says)
	shown := Markers{Text: text, Sources: t.found(), Functions: t.functions(), Usage: markers.Usage{
		Input: int64(t.Usage.Input), CacheRead: int64(t.Usage.CacheRead), CacheWrite: int64(t.Usage.CacheWrite),
		ToolPrompt: int64(t.Usage.ToolPrompt), Output: int64(t.Usage.Output),
	}}
	shown.Thinking, _ = join(t.Steps, Thinks)
	for _, c := range t.calls(StartsCall) {
		for _, query := range c.Queries {
			if query != "" && !slices.Contains(shown.Queries, query) {
				shown.Queries = append(shown.Queries, query)
			}
		}
	}
	for _, span := range cited {
		for _, s := range span.sources {
			source := markers.Source{URL: s.URL, Title: s.Title}
			shown.Citations = append(shown.Citations, markers.Citation{Source: source, On: span.text, Start: len(span.before)})
		}
	}
	return shown
}
