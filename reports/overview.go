package reports

import (
	"cmp"
	"fmt"
	"slices"
)

// overview is the one model that the formats render. It holds everything that
// is worked out from a report, so a format decides only how that looks.
type overview struct {
	*weighing
	// Grounds says in one sentence why the verdict is what it is.
	Grounds string
	// Scope names what the verdict covers, and what the run left out.
	Scope []field
	// Choices says what the gateway did where the contract allows either outcome.
	Choices string
	// Effort reads like "4,012 cases, 5,120 exchanges in 2.1 s".
	Effort string
	// Levels are the rows of a summary: each level of the certificate, and then each other part whole.
	Levels []level

	// FaultTally stands beside the verdict, and Tone is the colour of both.
	FaultTally string
	Tone       Status

	// issues has the cases that could not be judged, less those that a fault explains or the baseline excuses.
	issues map[part][]issue
}

// field is a line of text with its label.
type field struct{ Label, Text string }

func newOverview(r *Report, options ExitOptions) *overview {
	o := &overview{
		weighing: r.weigh(options), Grounds: r.grounds(), Scope: r.scope(), Choices: choices(r.Rules...), Effort: r.effort(),
		issues: map[part][]issue{},
	}
	o.FaultTally, o.Tone = o.faultTally(), o.tone()
	for _, p := range parts {
		rules := r.rulesOf(p)
		o.issues[p] = o.issuesOf(rules)
		for _, same := range groupBy(rules, p.levelName) {
			o.Levels = append(o.Levels, level{Name: p.levelName(same[0]), Note: p.note, part: p, rules: same})
		}
	}
	slices.SortStableFunc(o.Levels, func(a, b level) int { return a.rank() - b.rank() })
	return o
}

// part is one of the three groups of cases that every format shows apart.
// Its note says how it bears on the verdict, where that is not plain.
type part struct{ name, heading, note string }

var (
	certificatePart = part{"certificate", "Certificate", ""}
	advisedPart     = part{"advised", "Advised practice", "no part of the verdict"}
	ownPart         = part{"own", "Your own rules and cassettes", "no part of the certificate"}

	parts = []part{certificatePart, advisedPart, ownPart}
)

func (p part) title() string { return p.heading + aside(p.note) }

// levelName names the row of a summary in which one of the part's rules is counted.
func (p part) levelName(rule Rule) string {
	if p == certificatePart {
		return rule.Level
	}
	return p.name
}

func (r *Rule) part() part {
	switch {
	case r.Own:
		return ownPart
	case r.Level == advisedLevel:
		return advisedPart
	default:
		return certificatePart
	}
}

func (r *Rule) partOf(c *Case) part {
	if len(c.OwnCassettes) > 0 && c.Status != NotOffered {
		return ownPart
	}
	return r.part()
}

// rulesOf gives the rules that have cases in a part, each with just those cases
// and the status that they give it.
func (r *Report) rulesOf(p part) []Rule {
	var rules []Rule
	for _, rule := range r.Rules {
		// A rule with no cases is not offered, unless they may be in another shard.
		notOffered := len(rule.Cases) == 0 && rule.part() == p && !r.Selection.lacksShards()
		rule.Cases = filter(rule.Cases, func(c Case) bool { return rule.partOf(&c) == p })
		if len(rule.Cases) > 0 || notOffered {
			rule.Status = statusOfCases(rule.Cases)
			rules = append(rules, rule)
		}
	}
	return rules
}

// level is a row of a summary.
type level struct {
	Name, Note string
	part       part
	rules      []Rule
}

func (l level) rank() int {
	order := []string{"relay", policyLevel, nativeLevel, billingLevel}
	if at := slices.Index(order, l.Name); at >= 0 {
		return at
	}
	return len(order) + slices.Index(parts, l.part)
}

// issue is the errors or unverified cases that have one cause, in any number of rules.
type issue []result

// result is a case with its rule.
type result struct {
	*Case
	rule *Rule
}

// issuesOf gives errors before unverified cases, and of each the largest issue first.
func (o *overview) issuesOf(rules []Rule) []issue {
	var troubled issue
	for c, rule := range casesOf(rules) {
		if c.Status.Troubled() && len(o.faultsOf[c.ID]) == 0 && !o.excused(c) {
			troubled = append(troubled, result{c, rule})
		}
	}
	// Advised rules stay apart, since they may not count for the exit code.
	issues := groupBy(troubled, func(r result) string { return fmt.Sprint(r.Status, r.rule.Level == advisedLevel, r.cause()) })
	slices.SortStableFunc(issues, func(a, b issue) int { return cmp.Or(a[0].Status.Rank()-b[0].Status.Rank(), len(b)-len(a)) })
	return issues
}

func (i issue) ruleIDs() []string {
	var ids []string
	for _, r := range i {
		ids = append(ids, r.rule.ID)
	}
	return slices.Compact(ids)
}

// extent reads like "40 cases of 3 rules".
func (i issue) extent() string {
	return plural(len(i), "case") + " of " + plural(len(i.ruleIDs()), "rule")
}

// causesShown is how many issues a summary lists.
const causesShown = 8

// abridged keeps the first issues, and counts the rest.
func abridged(issues []issue) (shown []issue, more int) {
	end := min(len(issues), causesShown)
	return issues[:end], len(issues) - end
}
