package reports

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

//go:embed templates
var templates embed.FS

// embedded joins files of templates/. A browser reads CRLF as LF before it
// checks a hash, so a checkout's line ends must not reach the page.
func embedded(names ...string) string {
	var text strings.Builder
	for _, name := range names {
		data, _ := templates.ReadFile("templates/" + name)
		text.Write(data)
	}
	return strings.ReplaceAll(text.String(), "\r\n", "\n")
}

// page is what report.html shows before any script runs.
type page struct {
	*overview
	FaultRows []faultRow
	// Sections are the levels again, with the certificate's gravest first.
	Sections []section
	Broken   []ruleRow
	Matrix   []matrixRow
	Statuses []share

	Policy string
	Style  template.CSS
	Script template.JS
	Index  template.HTML
	Packs  []template.HTML
}

// section is the rules of one level, gravest first.
type section struct {
	level
	Tally string
	// Column is the level's place in the matrix.
	Column int
	Rules  []ruleRow
}

type ruleRow struct {
	Rule
	Anchor, Tally, Cause, Choices string
	// Sampled is set where the page lists only some of the rule's cases.
	Sampled bool
}

type faultRow struct {
	Fault
	Tone          Status
	Weight, Again string
	Facts         []field
}

type matrixRow struct {
	Provider, Model string
	Cells           []matrixCell
}

type matrixCell struct {
	Status  Status
	Text    string
	Detail  string
	Offered int
	Bar     []share
}

// share is the cases of one status; From is how many come before them in a bar.
type share struct {
	Status      Status
	From, Count int
}

// WriteHTML writes a page that needs no other file and makes no request. It
// stays under 5 MB by cutting bodies, and then by leaving transcripts out.
func WriteHTML(w io.Writer, report *Report) error { return writePage(w, report, ExitOptions{}) }

func writePage(w io.Writer, report *Report, options ExitOptions) error {
	style := embedded("page.css", "case.css", "print.css")
	script := embedded("data.js", "case.js", "page.js")
	o := newOverview(report, options)
	p := page{
		overview: o, FaultRows: o.faultRows(), Sections: o.sections(), Matrix: o.matrix(), Statuses: countCases(report.Rules...).shares(),
		Style: template.CSS(style), Script: template.JS(script),
		Policy: fmt.Sprintf("default-src 'none'; style-src %s; script-src %s; img-src data:; base-uri 'none'; "+
			"form-action 'none'; require-trusted-types-for 'script'", sourceHash(style), sourceHash(script)),
	}
	for _, s := range p.Sections {
		for _, row := range s.Rules {
			if row.Status == Failed && (s.part == certificatePart || report.Verdict != Failing) {
				p.Broken = append(p.Broken, row)
			}
		}
	}
	layout := template.Must(template.New("").Funcs(template.FuncMap{
		"text": evidence.Printable, "thousands": thousands, "words": statusWords,
	}).Parse(embedded("page.html")))
	var bare strings.Builder
	if err := layout.Execute(&bare, p); err != nil {
		return err
	}
	if err := p.embedCases(pageBytes - bare.Len()); err != nil {
		return err
	}
	if _, err := io.WriteString(w, "<!doctype html>\n"+signature); err != nil {
		return err
	}
	return layout.Execute(w, p)
}

func sourceHash(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func (o *overview) faultRows() (rows []faultRow) {
	const mostRows = 300
	for _, f := range o.faults[:min(len(o.faults), mostRows)] {
		row := faultRow{Fault: f.Fault, Weight: o.weight(f), Facts: f.facts(), Again: o.Again(f.Example), Tone: Unverified}
		if o.counts(f) {
			row.Tone = Failed
		}
		rows = append(rows, row)
	}
	return rows
}

func (o *overview) sections() []section {
	sections := make([]section, len(o.Levels))
	for i, l := range o.Levels {
		s := section{level: l, Tally: countRules(l.rules).String(), Column: i}
		for _, rule := range l.rules {
			all := rule
			rule.Cases = slices.Clone(o.samples(rule))
			slices.SortStableFunc(rule.Cases, func(a, b Case) int {
				return cmp.Or(a.Status.Rank()-b.Status.Rank(), min(len(b.Transcripts), 1)-min(len(a.Transcripts), 1))
			})
			row := ruleRow{Rule: rule, Anchor: rule.ID, Tally: countCases(all).brief("case"), Choices: choices(all)}
			row.Sampled = len(rule.Cases) < len(all.Cases)
			row.Statement = oneLine(rule.Statement)
			if l.part != rule.part() {
				row.Anchor += "+own"
			}
			if rule.Status.Troubled() {
				row.Cause = shorten(rule.Cases[0].cause(), causeBytes)
			}
			s.Rules = append(s.Rules, row)
		}
		slices.SortStableFunc(s.Rules, func(a, b ruleRow) int { return a.Status.Rank() - b.Status.Rank() })
		sections[i] = s
	}
	rank := func(s section) int {
		return slices.Index(parts, s.part)*len(statuses) + countRules(s.rules).gravest().Rank()
	}
	slices.SortStableFunc(sections, func(a, b section) int { return rank(a) - rank(b) })
	return sections
}

func (c counts) shares() []share {
	var shares []share
	from := 0
	for _, status := range statuses {
		if c[status] > 0 {
			shares, from = append(shares, share{status, from, c[status]}), from+c[status]
		}
	}
	return shares
}

// matrix counts, for each provider that had a case to run, its rules and cases at each level.
func (o *overview) matrix() []matrixRow {
	var rows []matrixRow
	for _, provider := range o.Target.Providers {
		row, offered := matrixRow{Provider: provider.Name, Model: provider.Model}, 0
		for _, l := range o.Levels {
			rules, cases := counts{}, counts{}
			for _, rule := range l.rules {
				own := filter(rule.Cases, func(c Case) bool { return c.Provider == provider.Name })
				rules[statusOfCases(own)]++
				for _, c := range own {
					cases[c.Status]++
				}
			}
			delete(cases, NotOffered)
			offered += cases.offered()
			row.Cells = append(row.Cells, matrixCell{
				rules.gravest(), rules.brief(""), "Cases: " + cases.String(), cases.offered(), cases.shares(),
			})
		}
		if offered > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}
