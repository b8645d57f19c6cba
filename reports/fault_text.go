package reports

import (
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// heading reads like "fee-missing (money): Searches are not charged for."
func (f Fault) heading() string { return brief(fmt.Sprintf("%s (%s): %s", f.ID, f.Harm, f.Summary)) }

// cost reads like "the gateway loses $20.00 on 1,000 such requests", and is empty where no amount is known.
func (f Fault) cost() string {
	dollars, err := decimal.NewFromString(string(f.DollarsPer1000))
	if err != nil || dollars.IsZero() {
		return ""
	}
	amount := "$" + dollars.Abs().String()
	if dollars.Exponent() >= -2 || dollars.Abs().GreaterThan(decimal.New(1, 0)) {
		amount = "$" + dollars.Abs().StringFixed(2)
	}
	if dollars.IsNegative() {
		return "the gateway loses " + amount + " on 1,000 such requests"
	}
	return "the client overpays " + amount + " on 1,000 such requests"
}

// facts gives what is known of a fault besides its example.
func (f Fault) facts() []field {
	return filter([]field{
		{"when", f.Trigger},
		{"cost", f.cost()},
		{"routes", someOf(f.Routes, namesShown)},
		{"seen in", plural(f.Cases, "case") + " of " + someOf(f.Rules, namesShown/2)},
	}, func(fact field) bool { return fact.Text != "" })
}

// describeFault gives the lines under a fault's heading: its facts, its example's finding and the way to repeat that.
func (r *Report) describeFault(f *fault) []string {
	var lines []string
	for _, fact := range f.facts() {
		lines = append(lines, labelled(fact.Label, brief(fact.Text)))
	}
	example := f.symptoms[0]
	if statement := oneLine(example.rule.Statement); example.rule.written() && statement != "" {
		lines = append(lines, labelled("rule", evidence.Printable(statement)))
	}
	if example.rule.written() {
		lines = append(lines, labelled("example", example.heading()))
	}
	for _, finding := range example.Findings {
		if finding.Code == example.finding.Code && finding.Turn == example.finding.Turn || slices.Contains(effects[f.Code], finding.Code) {
			lines = append(lines, findingLines(finding, false)...)
		}
	}
	if pointing := filter(f.symptoms, func(s symptom) bool { return !s.failed() }); example.failed() && len(pointing) > 0 {
		lines = append(lines, labelled("spoils", plural(casesWith(pointing), "unverified case")+aside(shorten(pointing[0].cause(), briefLineBytes))))
	}
	return append(lines, r.waysBack(example.Case)...)
}

// faultTally reads like "3 faults, 1 known".
func (w *weighing) faultTally() string {
	tally := plural(len(w.faults), "fault")
	if known := len(w.faults) - len(w.unknownFaults()); known > 0 {
		tally += ", " + thousands(known) + " known"
	}
	return tally
}

// unknownFaults gives those that the baseline does not excuse.
func (w *weighing) unknownFaults() []*fault {
	return filter(w.faults, func(f *fault) bool { return !w.known[f.ID] })
}

// weight says why a fault leaves the exit code as it is, or gives "".
func (w *weighing) weight(f *fault) string {
	if w.known[f.ID] {
		return "known to the baseline"
	}
	if !w.counts(f) {
		return "counts only with --strict"
	}
	return ""
}

// tone is the status whose colour the run is shown in. It is green only where the exit code is 0.
func (w *weighing) tone() Status {
	if slices.ContainsFunc(w.faults, w.counts) {
		return Failed
	}
	if w.exitCode() != 0 {
		return evidence.Graver(w.Verdict.status(), Unverified)
	}
	return w.Verdict.status()
}

// samples gives the cases of a rule that a format lists one by one. Of the thousands that the universal
// checks judge, they are the faults' examples, and the first with each other outcome on each route.
func (r *Report) samples(rule Rule) []Case {
	if rule.written() || slices.ContainsFunc(r.Selection.Cases, func(id string) bool { return strings.HasPrefix(id, rule.ID+"/") }) {
		return rule.Cases
	}
	seen := map[string]bool{}
	return filter(rule.Cases, func(c Case) bool {
		outcome := c.route() + " " + string(c.Status)
		first := !seen[outcome]
		seen[outcome] = true
		return first || slices.ContainsFunc(r.Faults, func(f Fault) bool { return f.Example == c.ID })
	})
}
