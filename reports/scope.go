package reports

import (
	"fmt"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// fact is one line of what a verdict covers.
type fact struct{ Label, Text string }

const (
	pricesLabel = "prices"
	toolsLabel  = "tools"
)

// scope names what the verdict covers. Every format shows it.
func (r *Report) scope() []fact {
	var providers, prices, tools []string
	covered := r.coverage()
	for _, provider := range r.Target.Providers {
		var apis []string
		for _, api := range provider.APIs {
			if slices.Contains(covered.Routes, provider.Name+"/"+string(api)) {
				apis = append(apis, string(api))
			}
		}
		if len(apis) > 0 {
			providers = append(providers, fmt.Sprintf("%s (%s)", provider.Name, strings.Join(apis, ", ")))
		}
		if len(provider.OwnTools) > 0 {
			tools = append(tools, fmt.Sprintf("%s (%s)", provider.Name, strings.Join(provider.OwnTools, ", ")))
		}
		if provider.SearchPrice != nil {
			prices = append(prices, fmt.Sprintf("%s %s a search", provider.Name, evidence.Dollars(*provider.SearchPrice)))
		}
	}
	facts := []fact{
		{"levels", orNone(covered.Levels)},
		{"providers", orNone(providers)},
	}
	if len(prices) > 0 {
		facts = append(facts, fact{pricesLabel, "overridden: " + strings.Join(prices, ", ")})
	}
	if len(tools) > 0 {
		facts = append(facts, fact{toolsLabel, "in the target's own shape: " + strings.Join(tools, ", ")})
	}
	for _, untested := range covered.NotTested {
		facts = append(facts, fact{"not tested", untested.String()})
	}
	return append(facts, r.gaps()...)
}

// gaps names what the report lacks, whatever its verdict.
func (r *Report) gaps() []fact {
	var gaps []fact
	if shard := r.Selection.Shard; shard != nil {
		text := fmt.Sprintf("%d of %d", shard.Index, shard.Count)
		if countCases(r.Rules...).offered() == 0 {
			text += ": the selected cases are all in other shards"
		}
		gaps = append(gaps, fact{"shard", text})
	}
	if s := r.Selection; len(s.MissingShards) > 0 {
		noun := "shard"
		if len(s.MissingShards) > 1 {
			noun = "shards"
		}
		gaps = append(gaps, fact{"missing", fmt.Sprintf("%s %s of %d", noun, s.missingShards(), s.ShardCount)})
	}
	if r.Problem != "" {
		gaps = append(gaps, fact{"problem", strings.Join(strings.Fields(r.Problem), " ")})
	}
	if r.Interrupted {
		gaps = append(gaps, fact{"stopped", "the run was interrupted, and " + plural(r.unfinished(), "case") + " did not end"})
	}
	return gaps
}

func (r *Report) unfinished() int {
	count := 0
	for c := range r.cases {
		if c.Status == Error && c.cause() == CauseInterrupted {
			count++
		}
	}
	return count
}

func orNone(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	return strings.Join(names, ", ")
}

// grounds says in one sentence why the verdict is what it is.
func (r *Report) grounds() string {
	counts := countRules(r.rulesOf(certificatePart))
	switch r.Verdict {
	case Conformant:
		return "Every rule of these levels and providers passed (" + plural(counts[Passed], "rule") + ")."
	case Failing:
		return fmt.Sprintf("The gateway broke %s of the %s that ran.",
			thousands(counts[Failed]), plural(counts.offered(), "rule"))
	default:
		return "Not a whole certificate: " + strings.Join(r.PartialReasons(), "; ") + "."
	}
}

// choices says what the gateway did where the contract allows either outcome,
// such as "refused in 40 cases, served in 2 cases"; it is empty for no such case.
func choices(rules ...Rule) string {
	var names []string
	tally := map[string]int{}
	for _, rule := range rules {
		for i := range rule.Cases {
			if choice := rule.Cases[i].Choice; choice != "" {
				if tally[choice]++; tally[choice] == 1 {
					names = append(names, choice)
				}
			}
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return tally[b] - tally[a] })
	for i, name := range names {
		names[i] = name + " in " + plural(tally[name], "case")
	}
	return someOf(names, 4)
}

// effort reads like "4,012 cases, 5,120 exchanges in 2.1 s". It counts the cases that ended.
func (r *Report) effort() string {
	return fmt.Sprintf("%s, %s in %.1f s",
		plural(countCases(r.Rules...).offered()-r.unfinished(), "case"), plural(r.Exchanges, "exchange"), r.Seconds)
}
