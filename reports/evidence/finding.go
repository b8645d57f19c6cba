package evidence

import (
	"slices"
	"strings"
)

// Finding is one reason why a case did not pass.
type Finding struct {
	// Code is empty in a report of the first release.
	Code Code `json:"code,omitempty"`
	// Status is failed, error, unverified or not-offered.
	Status Status `json:"status"`
	Check  Check  `json:"check"`
	// Turn counts from 1 in a case of several turns, and is 0 otherwise.
	Turn    int    `json:"turn,omitempty"`
	Message string `json:"message"`
	// Expected and Actual are one line each; for money they show the arithmetic.
	Expected string `json:"expected,omitempty"`
	Actual   string `json:"actual,omitempty"`
	// Diff has "-" before what was expected and "+" before what was seen.
	Diff string `json:"diff,omitempty"`
	// Trigger is set on a failure of a generated case, once that has been shrunk.
	Trigger Trigger `json:"trigger,omitzero"`
	// Cause is the code of the failure that kept a case from being judged, where its own code is reference-failed.
	Cause Code `json:"cause,omitempty"`
	// Dollars is by how much a charge is too high, as a decimal number; it is negative where the gateway loses.
	Dollars string `json:"dollars,omitempty"`
}

// Trigger is the least that a request and its reply must have for a failure to show.
type Trigger struct {
	// Values are joined by "+", as in "form=streamed+provider.searches=on". With none it is "plainest".
	Values string `json:"values"`
	// When says the same in plain words, in the same order and joined by "; ".
	When string `json:"when"`
	// Key names the factors that tell the fault from others with its code. It may be empty.
	Key string `json:"key"`
}

// Check names the part of an exchange that a finding is about.
type Check string

// The parts of an exchange.
const (
	CheckSetup    Check = "setup"
	CheckStatus   Check = "status"
	CheckMarkers  Check = "markers"
	CheckStream   Check = "stream"
	CheckUpstream Check = "upstream"
	CheckCharge   Check = "charge"
	CheckHold     Check = "hold"
)

// Status is the outcome of a case or a rule.
type Status string

// The statuses, gravest first.
const (
	Failed     Status = "failed"
	Error      Status = "error"
	Unverified Status = "unverified"
	Passed     Status = "passed"
	NotOffered Status = "not-offered"
)

// Statuses lists them, gravest first.
func Statuses() []Status { return []Status{Failed, Error, Unverified, Passed, NotOffered} }

// Rank is 0 for the gravest status, and -1 for what is none.
func (s Status) Rank() int { return slices.Index(Statuses(), s) }

// Troubled reports whether the status needs someone's attention.
func (s Status) Troubled() bool { return s != Passed && s != NotOffered }

// Graver gives the graver of two statuses.
func Graver(a, b Status) Status {
	if b.Rank() < a.Rank() {
		return b
	}
	return a
}

// StatusOf gives the status of the gravest finding, or Passed for none.
func StatusOf(findings []Finding) Status {
	if len(findings) == 0 {
		return Passed
	}
	status := NotOffered
	for _, finding := range findings {
		status = Graver(status, finding.Status)
	}
	return status
}

// Describe writes findings out for a test's failure message.
func Describe(findings []Finding) string {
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
		lines[i] = Printable(line)
	}
	return strings.Join(lines, "\n")
}

// EditTexts passes all that the findings say through edit, in place.
func EditTexts(findings []Finding, edit func(string) string) []Finding {
	for i := range findings {
		f := &findings[i]
		f.Message, f.Expected, f.Actual, f.Diff = edit(f.Message), edit(f.Expected), edit(f.Actual), edit(f.Diff)
	}
	return findings
}
