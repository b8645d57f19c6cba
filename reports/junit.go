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

// writeJUnit writes a test suite for each level and a test case for each case.
// An unverified case is an error, since it does not accuse the gateway and
// must not look like a success. A case that the options keep from changing the
// exit code is skipped, so that CI does not turn red on exit 0.
func writeJUnit(w io.Writer, report *Report, options ExitOptions) error {
	o := newOverview(report, options)
	properties := []junitProperty{
		{"target", evidence.Printable(report.Target.Name)},
		{"verdict", string(report.Verdict)},
		{"grounds", evidence.Printable(o.Grounds)},
	}
	for _, f := range o.Scope {
		properties = append(properties, junitProperty{f.Label, evidence.Printable(f.Text)})
	}
	run := junitRun{Name: "guardcheck", Time: fmt.Sprintf("%.3f", report.Seconds)}
	for _, l := range o.Levels {
		suite := junitSuite{Name: evidence.Printable(l.Name) + aside(l.Note), Properties: properties}
		for c, rule := range casesOf(l.rules) {
			test := o.junitCase(result{c, rule}, options.Strict)
			suite.Cases = append(suite.Cases, test)
			suite.count(test)
			run.count(test)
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

func (o *overview) junitCase(c result, strict bool) junitCase {
	test := junitCase{Class: evidence.Printable(c.rule.ID), Name: evidence.Printable(c.ID)}
	if c.Status == Passed {
		return test
	}
	outcome := &junitOutcome{Message: brief(c.cause())}
	if c.Status.Troubled() {
		outcome.Text = strings.Join(o.describe(c, false), "\n")
	}
	switch {
	case c.Status == NotOffered:
		test.Skipped = outcome
	case o.excused(c.Case):
		outcome.Message = fmt.Sprintf("%s, known to the baseline: %s", c.Status, outcome.Message)
		test.Skipped = outcome
	case !c.rule.countsForExit(strict):
		outcome.Message = fmt.Sprintf("%s, advised only: %s", c.Status, outcome.Message)
		test.Skipped = outcome
	case c.Status == Failed:
		outcome.Type, test.Failure = c.Status, outcome
	default:
		outcome.Type, test.Error = c.Status, outcome
	}
	return test
}
