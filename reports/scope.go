package reports

import (
	"fmt"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

const (
	pricesLabel = "prices"
	toolsLabel  = "tools"
)

// scope names what the verdict covers. Every format shows it.
func (r *Report) scope() []field {
	var providers, prices, tools []string
	covered := r.coverage()
	for _, provider := range r.Target.Providers {
		var apis []string
		for _, route := range covered.Routes {
			if api, found := strings.CutPrefix(route, provider.Name+"/"); found {
				apis = append(apis, api)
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
	fields := []field{
		{"levels", orNone(covered.Levels)},
		{"providers", orNone(providers)},
	}
	if len(prices) > 0 {
		fields = append(fields, field{pricesLabel, "overridden: " + strings.Join(prices, ", ")})
	}
	if len(tools) > 0 {
		fields = append(fields, field{toolsLabel, "in the target's own shape: " + strings.Join(tools, ", ")})
	}
	for _, untested := range covered.NotTested {
		fields = append(fields, field{"not tested", untested.String()})
	}
	return append(fields, r.omissions()...)
}

// omissions names what the report lacks, whatever its verdict.
func (r *Report) omissions() []field {
	var fields []field
	if shard := r.Selection.Shard; shard != nil {
		text := fmt.Sprintf("%d of %d", shard.Index, shard.Count)
		if countCases(r.Rules...).offered() == 0 {
			text += ": the selected cases are all in other shards"
		}
		fields = append(fields, field{"shard", text})
	}
	if s := r.Selection; len(s.MissingShards) > 0 {
		noun := "shard"
		if len(s.MissingShards) > 1 {
			noun = "shards"
		}
		fields = append(fields, field{"missing", fmt.Sprintf("%s %s of %d", noun, s.missingShards(), s.ShardCount)})
	}
	if r.Problem != "" {
		fields = append(fields, field{"problem", oneLine(r.Problem)})
	}
	if r.Interrupted {
		fields = append(fields, field{"stopped", "the run was interrupted, and " + plural(r.unfinished(), "case") + " did not end"})
	}
	return fields
}

func (r *Report) unfinished() int {
	count := 0
	for c := range casesOf(r.Rules) {
		if c.Status == Error && c.cause() == CauseInterrupted {
			count++
		}
	}
	return count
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
		return "Not a whole certificate: " + strings.Join(r.partialReasons(), "; ") + "."
	}
}

// choices says what the gateway did where the contract allows either outcome,
// such as "refused in 40 cases, served in 2 cases"; it is empty for no such case.
func choices(rules ...Rule) string {
	var made, phrases []string
	for c := range casesOf(rules) {
		if c.Choice != "" {
			made = append(made, c.Choice)
		}
	}
	groups := groupBy(made, itself)
	slices.SortStableFunc(groups, func(a, b []string) int { return len(b) - len(a) })
	for _, same := range groups {
		phrases = append(phrases, same[0]+" in "+plural(len(same), "case"))
	}
	return someOf(phrases, 4)
}

// effort reads like "4,012 cases, 5,120 exchanges in 2.1 s". It counts the cases that ended.
func (r *Report) effort() string {
	return fmt.Sprintf("%s, %s in %.1f s",
		plural(countCases(r.Rules...).offered()-r.unfinished(), "case"), plural(r.Exchanges, "exchange"), r.Seconds)
}
