package reports

import (
	"fmt"
	"io"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// annotationsShown is how many of each severity GitHub shows for one step.
const annotationsShown = 10

// WriteAnnotations writes GitHub Actions workflow commands: an error for what
// changes the exit code, and a warning for what does not.
func WriteAnnotations(w io.Writer, report *Report, options ExitOptions) error {
	o := newOverview(report, options)
	var errs, warnings []field
	if o.incomplete() || o.Problem != "" {
		errs = append(errs, field{"Incomplete run", evidence.Printable(strings.Join(o.partialReasons(), "; "))})
	}
	for _, f := range o.unknownFaults() {
		note := field{f.heading(), strings.Join(o.describeFault(f), "\n")}
		if o.counts(f) {
			errs = append(errs, note)
		} else {
			warnings = append(warnings, note)
		}
	}
	for _, p := range parts {
		for _, found := range o.issues[p] {
			if found[0].rule.countsForExit(options.Strict) {
				errs = append(errs, o.annotation(found))
			} else {
				warnings = append(warnings, o.annotation(found))
			}
		}
	}
	for _, entry := range o.stale {
		errs = append(errs, field{"Stale baseline entry", entry.advice()})
	}
	_, err := io.WriteString(w, workflowCommands("error", errs)+workflowCommands("warning", warnings))
	return err
}

func (o *overview) annotation(found issue) field {
	first := found[0]
	return field{fmt.Sprintf("%s: %s", first.Status, found.extent()), brief(first.cause()) + "\n" + labelled("again", o.Again(first.ID))}
}

var (
	commandData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	commandProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

func workflowCommands(severity string, list []field) string {
	if len(list) > annotationsShown {
		var titles []string
		for _, a := range list[annotationsShown-1:] {
			titles = append(titles, evidence.Printable(a.Label))
		}
		list = append(list[:annotationsShown-1], field{"And " + thousands(len(titles)) + " more", strings.Join(titles, "\n")})
	}
	var out strings.Builder
	for _, a := range list {
		fmt.Fprintf(&out, "::%s title=%s::%s\n", severity, commandProperty.Replace(evidence.Printable(a.Label)), commandData.Replace(a.Text))
	}
	return out.String()
}
