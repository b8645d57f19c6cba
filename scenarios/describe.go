package scenarios

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/redact"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Line is one labelled line of a case's description.
type Line struct{ Label, Text string }

// Describe says what a case sends, what the provider answers, and what is expected.
func (c *Case) Describe() []Line {
	var lines []Line
	for i, step := range c.Steps() {
		label, request := "sends", step.describeRequest()
		if i > 0 {
			label, request = "then", string(step.Send)+"; "+request
		}
		answer := phrases{step.Cassette}
		answer.add(step.FirstAttempt != nil, "first %s", step.FirstAttempt)
		answer.add(step.Deliver.String() != "", "%s", step.Deliver)
		lines = append(lines, Line{label, request}, Line{"provider", answer.String()}, Line{"expects", step.Expect.describe()})
	}
	if c.Driver != "" {
		driver := phrases{string(c.Driver)}
		driver.add(c.Times > 0, "%d requests", c.Times)
		lines = append(lines, Line{"driver", driver.String()})
	}
	return lines
}

type phrases []string

func (p *phrases) add(applies bool, format string, args ...any) {
	if applies {
		*p = append(*p, fmt.Sprintf(format, args...))
	}
}

func (p phrases) String() string { return strings.Join(p, "; ") }

func commas[S ~string](values []S) string { return strings.Join(names(values...), ", ") }

func (s *Step) describeRequest() string {
	const longestValue = 100
	said := phrases{"tools: " + cmp.Or(commas(s.Tools), "none")}
	said.add(s.API != "", "on %s", s.API)
	for _, change := range s.Set {
		value := redact.Knowing().Replace(string(change.Value)) // before the cut, which could leave half a key
		said.add(true, "%s = %s", change.Path, wire.Shorten(value, longestValue))
	}
	said.add(len(s.Unset) > 0, "no %s", commas(s.Unset))
	if s.Edit != nil {
		said.add(s.Edit.Nest == 0, "%s written as %s", s.Edit.Find, s.Edit.Replace)
		said.add(s.Edit.Nest > 0, "%s written as %d nested lists", s.Edit.Find, s.Edit.Nest)
	}
	secrets := redact.Knowing(redact.InRequest(nil, "?"+s.Query)...)
	for _, name := range slices.Sorted(maps.Keys(s.Headers)) {
		secrets.Learn(redact.InSetting(name, s.Headers[name])...)
		said.add(true, "%s: %s", name, s.Headers[name])
	}
	said.add(s.Query != "", "?%s", s.Query)
	return secrets.Replace(said.String())
}

func (e Expect) describe() string {
	said := phrases{string(cmp.Or(e.Outcome, Served))}
	said.add(len(e.Names) > 0, "names %s", strings.Join(e.Names, " or "))
	said.add(e.Charge != "", "charge: %s", e.Charge)
	said.add(len(e.Checks) > 0, "%s", commas(e.Checks))
	if !slices.Contains([]Outcome{"", Served, Either}, e.Outcome) {
		return said.String()
	}
	said.add(len(e.Intact) > 0, "intact: %s", commas(e.Intact))
	said.add(len(e.Forwarded)+len(e.Keeps) > 0, "forwarded: %s", commas(append(names(e.Forwarded...), e.Keeps...)))
	if m := e.Markers; m != nil {
		for i, count := range []*int{m.Searches, m.Fetches, m.Results, m.Citations, m.Functions} {
			if count != nil {
				said.add(true, "%s: %d", []string{"searches", "fetches", "results", "citations", "function calls"}[i], *count)
			}
		}
		said.add(m.Errors != nil, "errors: %s", cmp.Or(commas(m.Errors), "none"))
		said.add(m.Stop != "", "stop: %s", m.Stop)
	}
	for _, key := range slices.Sorted(maps.Keys(e.Within)) {
		said.add(true, "upstream %s from %d to %d", key, e.Within[key].Min, e.Within[key].Max)
	}
	for _, never := range e.Never {
		said.add(true, "upstream never %s = %s", never.Path, never.Value)
	}
	if e.Hold != nil {
		said.add(true, "hold: %d × %s", e.Hold.Searches, describePrice(e.Hold.Each))
	}
	if e.Fee != nil {
		said.add(true, "fee: %d × %s", e.Fee.Searches, describePrice(e.Fee.Each))
		said.add(len(e.Fee.Or) > 0, "or for %v searches", e.Fee.Or)
		for _, api := range slices.Sorted(maps.Keys(e.Fee.Via)) {
			said.add(true, "for %d if the provider is called on %s", e.Fee.Via[api], api)
		}
	}
	return said.String()
}

func describePrice(each *decimal.Decimal) string {
	if each == nil {
		return "the search price"
	}
	return "$" + each.StringFixed(max(-each.Exponent(), 2))
}
