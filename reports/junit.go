package reports

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

type junitTally struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Skipped  int `xml:"skipped,attr"`
}

type junitRun struct {
	XMLName xml.Name `xml:"testsuites"`
	Name    string   `xml:"name,attr"`
	junitTally
	Time   string       `xml:"time,attr"`
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitTally
	Properties []junitProperty `xml:"properties>property"`
	Cases      []junitCase     `xml:"testcase"`
}

type junitProperty struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Failure *junitOutcome `xml:"failure"`
	Error   *junitOutcome `xml:"error"`
	Skipped *junitOutcome `xml:"skipped"`
}

type junitOutcome struct {
	Type    Status `xml:"type,attr,omitempty"`
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// WriteJUnit writes a test suite for each level and a test case for each case.
// An unverified case is an error, since it does not accuse the gateway and
// must not look like a success. A case that the options keep from changing the
// exit code is skipped, so that CI does not turn red on exit 0.
func WriteJUnit(w io.Writer, report *Report, options ExitOptions) error {
	properties := []junitProperty{
		{"target", evidence.Printable(report.Target.Name)},
		{"verdict", string(report.Verdict)},
		{"grounds", evidence.Printable(report.grounds())},
	}
	for _, f := range report.scope() {
		properties = append(properties, junitProperty{f.Label, evidence.Printable(f.Text)})
	}
	run := junitRun{Name: "guardcheck", Time: fmt.Sprintf("%.3f", report.Seconds)}
	excused := options.Baseline.excuser()
	for _, g := range report.groups() {
		suite := junitSuite{Name: evidence.Printable(g.name) + aside(g.note()), Properties: properties}
		for _, rule := range g.rules {
			for i := range rule.Cases {
				c, excuse := &rule.Cases[i], ""
				if excused(c) {
					excuse = "known to the baseline"
				} else if !rule.countsForExit(options.Strict) {
					excuse = "advised only"
				}
				result := report.junitCase(&rule, c, excuse)
				suite.Cases = append(suite.Cases, result)
				suite.count(result)
				run.count(result)
			}
		}
		run.Suites = append(run.Suites, suite)
	}
	if _, err := io.WriteString(w, xml.Header+signature); err != nil {
		return err
	}
	encoder := xml.NewEncoder(w)
	encoder.Indent("", " ")
	return encoder.Encode(run)
}

func (t *junitTally) count(c junitCase) {
	switch t.Tests++; {
	case c.Failure != nil:
		t.Failures++
	case c.Error != nil:
		t.Errors++
	case c.Skipped != nil:
		t.Skipped++
	}
}

func (r *Report) junitCase(rule *Rule, c *Case, excuse string) junitCase {
	result := junitCase{Class: evidence.Printable(rule.ID), Name: evidence.Printable(c.ID)}
	outcome := &junitOutcome{Message: evidence.Printable(shorten(c.cause(), briefLineBytes))}
	if c.Status.Troubled() {
		outcome.Text = strings.Join(r.account(rule, c, false), "\n")
	}
	switch {
	case c.Status == Passed:
	case c.Status == NotOffered:
		result.Skipped = outcome
	case excuse != "":
		outcome.Message = fmt.Sprintf("%s, %s: %s", c.Status, excuse, outcome.Message)
		result.Skipped = outcome
	case c.Status == Failed:
		outcome.Type, result.Failure = c.Status, outcome
	default:
		outcome.Type, result.Error = c.Status, outcome
	}
	return result
}
