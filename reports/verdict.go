package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

const (
	advisedLevel = "advised"
	billingLevel = "billing"
	nativeLevel  = "native"
	policyLevel  = "policy"
)

// statuses lists every status, gravest first.
var statuses = evidence.Statuses()

func statusOfCases(cases []Case) Status {
	status := NotOffered
	for i := range cases {
		status = evidence.Graver(status, cases[i].Status)
	}
	return status
}

// Conclude sets each rule's status from its cases, the faults and the verdict. It also
// sorts each rule's cases, so that merged shards equal an unsharded run.
func (r *Report) Conclude() {
	r.Format = Format
	r.Rules = orEmpty(r.Rules)
	for i := range r.Rules {
		rule := &r.Rules[i]
		rule.Cases = orEmpty(rule.Cases)
		slices.SortStableFunc(rule.Cases, func(a, b Case) int { return cmp.Or(a.Position-b.Position, strings.Compare(a.ID, b.ID)) })
		for j := range rule.Cases {
			c := &rule.Cases[j]
			c.Findings = orEmpty(c.Findings)
			if c.Status == "" {
				c.Status = evidence.StatusOf(c.Findings)
			}
		}
		rule.Status = statusOfCases(rule.Cases)
	}
	r.Coverage = r.coverage()
	r.setFaults()
	switch {
	case countRules(r.rulesOf(certificatePart))[Failed] > 0:
		r.Verdict = Failing
	case len(r.partialReasons()) > 0:
		r.Verdict = Partial
	default:
		r.Verdict = Conformant
	}
}

// partialReasons says in words what keeps the run from being a whole
// certificate, apart from failures. A conformant report has none.
func (r *Report) partialReasons() []string {
	reasons := r.Selection.filters()
	for _, level := range r.levelsLeftOut() {
		if level != advisedLevel {
			reasons = append(reasons, fmt.Sprintf("the target claims the %s level, which was not run", level))
		}
	}
	if r.Problem != "" {
		reasons = append(reasons, "the run as a whole had a problem")
	} else if r.Interrupted {
		reasons = append(reasons, "the run was interrupted")
	}
	counts := countRules(r.rulesOf(certificatePart))
	if n := counts[Error]; n > 0 {
		reasons = append(reasons, plural(n, "rule")+" ended in an error")
	}
	if n := counts[Unverified]; n > 0 {
		reasons = append(reasons, plural(n, "rule")+" could not be verified")
	}
	if n := r.replacedCases(); n > 0 {
		reasons = append(reasons, plural(n, "case")+" ran on your own cassettes")
	}
	if r.judgedNothing() {
		reasons = append(reasons, "no case was judged")
	} else if counts[Passed] == 0 {
		reasons = append(reasons, "no rule of a certificate passed")
	}
	return reasons
}

// filters says in words how the selection narrows the levels that ran.
func (s Selection) filters() []string {
	var filters []string
	if len(s.Rules) > 0 {
		filters = append(filters, "only some rules were selected ("+someOf(s.Rules, 5)+")")
	}
	if len(s.Cases) > 0 {
		filters = append(filters, "only some cases were selected ("+someOf(s.Cases, 2)+")")
	}
	if s.Shard != nil {
		filters = append(filters, fmt.Sprintf("this is shard %d of %d", s.Shard.Index, s.Shard.Count))
	}
	if len(s.MissingShards) > 0 {
		filters = append(filters, "shards are missing from the merge ("+s.missingShards()+")")
	}
	return filters
}

// missingShards reads like "2, 3".
func (s Selection) missingShards() string {
	var missing []string
	for _, index := range s.MissingShards {
		missing = append(missing, fmt.Sprint(index))
	}
	return someOf(missing, 10)
}

func (s Selection) lacksShards() bool { return s.Shard != nil || len(s.MissingShards) > 0 }

// splitsRules reports whether a rule may have cases that the report lacks.
func (s Selection) splitsRules() bool {
	return len(s.Cases) > 0 || s.lacksShards()
}

func (r *Report) levelsLeftOut() []string {
	return slices.DeleteFunc(slices.Clone(r.Target.Levels), func(level string) bool {
		return slices.Contains(r.Selection.Levels, level)
	})
}

// leftOut reports whether a case is not offered only because the run left out
// the policy level, which the target claims. The run says nothing of such a case.
func (r *Report) leftOut(c *Case) bool {
	return c.Status == NotOffered && c.cause() == CauseNeedsPolicy && slices.Contains(r.Target.Levels, policyLevel)
}

// replacedCases counts the cases that the user's cassettes took out of the certificate.
func (r *Report) replacedCases() int {
	count := 0
	for c, rule := range casesOf(r.Rules) {
		if rule.part() == certificatePart && rule.partOf(c) == ownPart {
			count++
		}
	}
	return count
}

// status is the status whose colour a verdict is shown in.
func (v Verdict) status() Status {
	return map[Verdict]Status{Conformant: Passed, Partial: Unverified, Failing: Failed}[v]
}
