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

// writeJUnit writes a test suite of the faults, and then one for each level with a test case for each case.
// An unverified case is an error, since it does not accuse the gateway and
// must not look like a success. A case that the options keep from changing the
// exit code is skipped, so that CI does not turn red on exit 0.
func writeJUnit(w io.Writer, report *Report, options ExitOptions) error {
	o := newOverview(report, options)
	properties := []junitProperty{
		{"target", evidence.Printable(report.Target.Name)},
		{"verdict", string(report.Verdict)},
		{"faults", o.FaultTally},
		{"grounds", evidence.Printable(o.Grounds)},
	}
	for _, f := range o.Scope {
		properties = append(properties, junitProperty{f.Label, evidence.Printable(f.Text)})
	}
	run := junitRun{Name: "guardcheck", Time: fmt.Sprintf("%.3f", report.Seconds)}
	add := func(name string, tests []junitCase) {
		suite := junitSuite{Name: name, Properties: properties, Cases: tests}
		for _, test := range tests {
			suite.count(test)
			run.count(test)
		}
		run.Suites = append(run.Suites, suite)
	}
	if tests := o.junitFaults(); len(tests) > 0 {
		add("faults", tests)
	}
	for _, l := range o.Levels {
		var tests []junitCase
		for _, rule := range l.rules {
			for _, c := range o.samples(rule) {
				// The suite of faults stands for the failures that no written rule lists.
				if rule.written() || len(c.Faults) == 0 {
					tests = append(tests, o.junitCase(result{&c, &rule}))
				}
			}
		}
		add(evidence.Printable(l.Name)+aside(l.Note), tests)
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

// junitFaults gives a test for each fault, and one for each stale entry of the baseline.
func (o *overview) junitFaults() (tests []junitCase) {
	for _, f := range o.faults {
		test := junitCase{Class: "fault." + string(f.Harm), Name: evidence.Printable(f.ID)}
		outcome := &junitOutcome{Message: f.Summary + aside(o.weight(f)), Text: strings.Join(o.describeFault(f), "\n")}
		if o.counts(f) {
			outcome.Type, test.Failure = Failed, outcome
		} else {
			test.Skipped = outcome
		}
		tests = append(tests, test)
	}
	for _, entry := range o.stale {
		tests = append(tests, junitCase{Class: "baseline", Name: evidence.Printable(entry.ID), Failure: &junitOutcome{Message: entry.advice()}})
	}
	return tests
}

func (o *overview) junitCase(c result) junitCase {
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
	case !o.caseCounts(c):
		outcome.Message = fmt.Sprintf("%s, advised only: %s", c.Status, outcome.Message)
		test.Skipped = outcome
	case c.Status == Failed:
		outcome.Type, test.Failure = c.Status, outcome
	default:
		outcome.Type, test.Error = c.Status, outcome
	}
	return test
}
