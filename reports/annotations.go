package reports

import (
	"fmt"
	"io"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// annotationsShown is how many of each severity GitHub shows for one step.
const annotationsShown = 10

type annotation struct{ title, message string }

// WriteAnnotations writes GitHub Actions workflow commands: an error for what
// changes the exit code, and a warning for an advised rule that does not.
func WriteAnnotations(w io.Writer, report *Report, options ExitOptions) error {
	var counted, advised []Rule
	for _, rule := range report.Rules {
		if rule.countsForExit(options.Strict) {
			counted = append(counted, rule)
		} else {
			advised = append(advised, rule)
		}
	}
	excused := options.Baseline.excuser()
	faults := report.annotations(troublesOf(counted, excused))
	for _, entry := range options.Baseline.Stale(report, options.Strict) {
		faults = append(faults, annotation{"Stale baseline entry", entry.advice()})
	}
	if report.Interrupted || report.Problem != "" || len(report.Selection.MissingShards) > 0 {
		faults = append([]annotation{{"Incomplete run", evidence.Printable(strings.Join(report.PartialReasons(), "; "))}}, faults...)
	}
	warnings := report.annotations(troublesOf(advised, excused))
	_, err := io.WriteString(w, workflowCommands("error", faults)+workflowCommands("warning", warnings))
	return err
}

func (r *Report) annotations(found troubles) []annotation {
	var list []annotation
	for _, b := range found.broken {
		c := b.alike[0][0]
		list = append(list, annotation{
			fmt.Sprintf("%s: %s failed", b.rule.ID, plural(b.cases, "case")),
			evidence.Printable(b.rule.titles()(c)) + "\n" + strings.Join(r.account(&b.rule, c, false), "\n"),
		})
	}
	for _, d := range found.doubts {
		list = append(list, annotation{
			fmt.Sprintf("%s: %s", d.status, d.extent()),
			evidence.Printable(shorten(d.cause, briefLineBytes)) + "\n" + labelled("again", r.Again(d.cases[0].ID)),
		})
	}
	return list
}

var (
	commandData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	commandProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

func workflowCommands(severity string, list []annotation) string {
	if len(list) > annotationsShown {
		var titles []string
		for _, a := range list[annotationsShown-1:] {
			titles = append(titles, evidence.Printable(a.title))
		}
		list = append(list[:annotationsShown-1], annotation{"And " + thousands(len(titles)) + " more", strings.Join(titles, "\n")})
	}
	var out strings.Builder
	for _, a := range list {
		fmt.Fprintf(&out, "::%s title=%s::%s\n", severity, commandProperty.Replace(evidence.Printable(a.title)), commandData.Replace(a.message))
	}
	return out.String()
}
