// Package judge holds pure Gomega matchers over a transcript. Each gives every
// mismatch that it finds, and allows what the contract lets a gateway change.
package judge

import (
	"fmt"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// Matcher is a Gomega matcher for a evidence.Transcript, or a pointer to one.
type Matcher struct {
	// wants completes "expected the gateway to …".
	wants string
	check func(*exchange)
}

// Judgement is what matchers made of a transcript.
type Judgement struct {
	Findings []evidence.Finding
	// Choice is what the gateway did where the contract allows either outcome.
	Choice string
	// Arithmetic is the expected charge, worked out.
	Arithmetic string
	// unchecked counts the findings that only say that an expectation could not be checked.
	unchecked int
}

// WentWrong reports whether the exchange was not as expected, which leaves its charge without meaning.
func (j Judgement) WentWrong() bool { return len(j.Findings) > j.unchecked }

// Judge applies the matcher.
func (m Matcher) Judge(transcript *evidence.Transcript) Judgement {
	x := newExchange(transcript)
	m.check(x)
	return x.Judgement
}

// Match implements Gomega's matcher. What could not be told is an error and not
// a mismatch, so that a negated matcher cannot pass on it.
func (m Matcher) Match(actual any) (bool, error) {
	findings, err := m.findings(actual)
	if status := evidence.StatusOf(findings); err == nil && status != evidence.Passed && status != evidence.Failed {
		err = fmt.Errorf("%s: %s", status, Describe(findings))
	}
	return err == nil && len(findings) == 0, err
}

// FailureMessage implements Gomega's matcher.
func (m Matcher) FailureMessage(actual any) string {
	findings, _ := m.findings(actual)
	return "Expected the gateway to " + m.wants + ", but\n" + Describe(findings)
}

// NegatedFailureMessage implements Gomega's matcher.
func (m Matcher) NegatedFailureMessage(any) string { return "Expected the gateway not to " + m.wants }

func (m Matcher) findings(actual any) ([]evidence.Finding, error) {
	switch transcript := actual.(type) {
	case evidence.Transcript:
		return m.Judge(&transcript).Findings, nil
	case *evidence.Transcript:
		if transcript != nil {
			return m.Judge(transcript).Findings, nil
		}
	}
	return nil, fmt.Errorf("a guardcheck matcher takes a evidence.Transcript, not %T", actual)
}

// Describe writes findings out for a test's failure message.
func Describe(findings []evidence.Finding) string {
	var lines []string
	for _, finding := range findings {
		lines = append(lines, finding.Message)
		if finding.Expected != "" {
			lines = append(lines, "  expected  "+finding.Expected, "  got       "+finding.Actual)
		}
		for line := range strings.Lines(finding.Diff) {
			lines = append(lines, "  "+strings.TrimSuffix(line, "\n"))
		}
	}
	for i, line := range lines {
		lines[i] = evidence.Printable(line)
	}
	return strings.Join(lines, "\n")
}

// onceServed makes a matcher that first wants the request served, since nothing
// can be said of the markers or the fee of a reply that never came.
func onceServed(wants string, check func(*exchange)) Matcher {
	return Matcher{wants, func(x *exchange) {
		if x.wantServed() {
			check(x)
		}
	}}
}
