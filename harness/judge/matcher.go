// Package judge holds pure Gomega matchers over a transcript. Each gives every
// mismatch that it finds, and allows what the contract lets a gateway change.
//
// Behind each matcher is a check: a function from a transcript, and what is
// expected of it, to its findings. A check that finds nothing gives nil.
package judge

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

type findings = []evidence.Finding

// Matcher is a Gomega matcher for a transcript, or a pointer to one.
type Matcher struct {
	// wants completes "expected the gateway to …".
	wants string
	judge func(*reading) Judgement
}

// Judgement is what matchers made of a transcript.
type Judgement struct {
	Findings []evidence.Finding
	// Choice is what the gateway did where the contract allows either outcome.
	Choice string
	// Arithmetic is the expected charge, worked out.
	Arithmetic string
	// due is that charge, where Arithmetic is set.
	due decimal.Decimal
	// Applied are the matchers that a scenario's expectations came to for this transcript.
	Applied []Matcher
}

// WentWrong reports whether the exchange was not as expected, which leaves its charge without meaning.
func (j Judgement) WentWrong() bool {
	return slices.ContainsFunc(j.Findings, func(f evidence.Finding) bool { return f.Code != evidence.CannotCheck })
}

// apply adds what a matcher makes of the transcript, and reports whether it matched.
func (j *Judgement) apply(r *reading, matcher Matcher) bool {
	more := matcher.judge(r)
	for _, finding := range more.Findings {
		if !slices.Contains(j.Findings, finding) {
			j.Findings = append(j.Findings, finding)
		}
	}
	j.Choice, j.Arithmetic = cmp.Or(more.Choice, j.Choice), cmp.Or(more.Arithmetic, j.Arithmetic)
	j.Applied = append(j.Applied, matcher)
	return len(more.Findings) == 0
}

func newMatcher(wants string, check func(*reading) findings) Matcher {
	return Matcher{wants, func(r *reading) Judgement { return Judgement{Findings: check(r)} }}
}

// after gives a matcher that looks no further if one of the checks finds something.
func (m Matcher) after(checks ...func(*reading) findings) Matcher {
	return Matcher{m.wants, func(r *reading) Judgement {
		if found := firstFindings(r, checks...); found != nil {
			return Judgement{Findings: found}
		}
		return m.judge(r)
	}}
}

// Editing gives the same matcher with a change to its findings, such as hiding the secrets in them.
func (m Matcher) Editing(edit func([]evidence.Finding) []evidence.Finding) Matcher {
	return Matcher{m.wants, func(r *reading) Judgement {
		return m.judge(r).Editing(edit)
	}}
}

// Editing gives the judgement with a change to its findings, and to those that its matchers will give.
func (j Judgement) Editing(edit func([]evidence.Finding) []evidence.Finding) Judgement {
	j.Findings = edit(j.Findings)
	for i, applied := range j.Applied {
		j.Applied[i] = applied.Editing(edit)
	}
	return j
}

// Alone is Judge for a matcher that is all that a case expects, and so is listed as applied.
func (m Matcher) Alone(transcript *evidence.Transcript) (j Judgement) {
	j.apply(read(transcript), m)
	return j
}

// Judge applies the matcher.
func (m Matcher) Judge(transcript *evidence.Transcript) Judgement { return m.judge(read(transcript)) }

// String says what the matcher wants of the gateway.
func (m Matcher) String() string { return m.wants }

// Match implements Gomega's matcher. What could not be told is an error and not
// a mismatch, so that a negated matcher cannot pass on it.
func (m Matcher) Match(actual any) (bool, error) {
	found, err := m.findingsIn(actual)
	if status := evidence.StatusOf(found); err == nil && status != evidence.Passed && status != evidence.Failed {
		err = fmt.Errorf("%s: %s", status, evidence.Describe(found))
	}
	return err == nil && len(found) == 0, err
}

// FailureMessage implements Gomega's matcher.
func (m Matcher) FailureMessage(actual any) string {
	found, _ := m.findingsIn(actual)
	return "Expected the gateway to " + m.wants + ", but\n" + evidence.Describe(found)
}

// NegatedFailureMessage implements Gomega's matcher.
func (m Matcher) NegatedFailureMessage(any) string { return "Expected the gateway not to " + m.wants }

func (m Matcher) findingsIn(actual any) (findings, error) {
	switch transcript := actual.(type) {
	case evidence.Transcript:
		return m.Judge(&transcript).Findings, nil
	case *evidence.Transcript:
		if transcript != nil {
			return m.Judge(transcript).Findings, nil
		}
	}
	return nil, fmt.Errorf("a guardcheck matcher takes a transcript, not %T", actual)
}
