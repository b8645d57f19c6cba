package reports

import (
	"slices"
	"strings"
)

// part is one of the three groups of cases that every format shows apart.
type part string

const (
	certificatePart part = "certificate"
	advisedPart     part = "advised"
	ownPart         part = "own"
)

var parts = []part{certificatePart, advisedPart, ownPart}

func (p part) title() string {
	switch p {
	case advisedPart:
		return "Advised practice (no part of the verdict)"
	case ownPart:
		return "Your own rules and cassettes (no part of the certificate)"
	default:
		return "Certificate"
	}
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
		if len(rule.Cases) == 0 {
			// Its cases may be in another shard.
			if rule.part() == p && !r.Selection.lacksShards() {
				rule.Status = NotOffered
				rules = append(rules, rule)
			}
			continue
		}
		if rule = rule.only(func(c *Case) bool { return rule.partOf(c) == p }); len(rule.Cases) > 0 {
			rules = append(rules, rule)
		}
	}
	return rules
}

// only gives a view of the rule with the cases that keep accepts.
func (r *Rule) only(keep func(*Case) bool) Rule {
	view := *r
	for i := range r.Cases {
		if !keep(&r.Cases[i]) {
			view.Cases = slices.Clone(r.Cases[:i])
			for j := i + 1; j < len(r.Cases); j++ {
				if keep(&r.Cases[j]) {
					view.Cases = append(view.Cases, r.Cases[j])
				}
			}
			break
		}
	}
	view.Status = statusOfCases(view.Cases)
	return view
}

// counts is how many rules or cases have each status.
type counts map[Status]int

func countRules(rules []Rule) counts {
	tally := counts{}
	for _, rule := range rules {
		tally[rule.Status]++
	}
	return tally
}

func countCases(rules ...Rule) counts {
	tally := counts{}
	for _, rule := range rules {
		for i := range rule.Cases {
			tally[rule.Cases[i].Status]++
		}
	}
	return tally
}

// offered is the count without what the target leaves out.
func (c counts) offered() int { return c[Failed] + c[Error] + c[Unverified] + c[Passed] }

func (c counts) gravest() Status {
	for _, status := range statuses {
		if c[status] > 0 {
			return status
		}
	}
	return NotOffered
}

// String reads like "2 failed, 40 passed".
func (c counts) String() string {
	var words []string
	for _, status := range statuses {
		if c[status] > 0 {
			words = append(words, thousands(c[status])+" "+statusWords(status))
		}
	}
	return strings.Join(words, ", ")
}

func statusWords(s Status) string { return strings.ReplaceAll(string(s), "-", " ") }

// group is a row of a summary: a level of the certificate, or another part whole.
type group struct {
	name  string
	part  part
	rules []Rule
}

func (r *Report) groups() []group {
	var groups []group
	for _, p := range parts {
		for _, rule := range r.rulesOf(p) {
			name := string(p)
			if p == certificatePart {
				name = rule.Level
			}
			at := slices.IndexFunc(groups, func(g group) bool { return g.name == name && g.part == p })
			if at < 0 {
				at, groups = len(groups), append(groups, group{name: name, part: p})
			}
			groups[at].rules = append(groups[at].rules, rule)
		}
	}
	slices.SortStableFunc(groups, func(a, b group) int { return a.rank() - b.rank() })
	return groups
}

func (g group) rank() int {
	levels := []string{"relay", policyLevel, nativeLevel, billingLevel}
	if at := slices.Index(levels, g.name); at >= 0 {
		return at
	}
	return len(levels) + slices.Index(parts, g.part)
}

// note says how the group bears on the verdict, where that is not plain.
func (g group) note() string {
	switch g.part {
	case advisedPart:
		return "no part of the verdict"
	case ownPart:
		return "no part of the certificate"
	default:
		return ""
	}
}
