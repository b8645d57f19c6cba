package reports

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"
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
// must not look like a success.
func WriteJUnit(w io.Writer, report *Report) error {
	properties := []junitProperty{
		{"target", Printable(report.Target.Name)},
		{"verdict", string(report.Verdict)},
		{"grounds", Printable(report.grounds())},
	}
	for _, f := range report.scope() {
		properties = append(properties, junitProperty{f.Label, Printable(f.Text)})
	}
	run := junitRun{Name: "guardcheck", junitTally: tallyOf(report.Rules), Time: fmt.Sprintf("%.3f", report.Seconds)}
	for _, g := range report.groups() {
		suite := junitSuite{Name: Printable(g.name) + aside(g.note()), junitTally: tallyOf(g.rules), Properties: properties}
		for _, rule := range g.rules {
			for i := range rule.Cases {
				suite.Cases = append(suite.Cases, report.junitCase(&rule, &rule.Cases[i]))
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

func tallyOf(rules []Rule) junitTally {
	cases := countCases(rules...)
	return junitTally{cases.offered() + cases[NotOffered], cases[Failed], cases[Error] + cases[Unverified], cases[NotOffered]}
}

func (r *Report) junitCase(rule *Rule, c *Case) junitCase {
	result := junitCase{Class: Printable(rule.ID), Name: Printable(c.ID)}
	outcome := &junitOutcome{Message: Printable(shorten(c.cause(), briefLineBytes))}
	if c.Status.troubled() {
		outcome.Type, outcome.Text = c.Status, strings.Join(r.account(rule, c, false), "\n")
	}
	switch c.Status {
	case Passed:
	case Failed:
		result.Failure = outcome
	case NotOffered:
		result.Skipped = outcome
	default:
		result.Error = outcome
	}
	return result
}
