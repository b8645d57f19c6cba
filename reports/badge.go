package reports

import (
	"html/template"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// writeBadge writes an SVG badge with the verdict, its levels and the number of faults. Its title,
// which a browser shows on hover, has the rest of what the verdict covers.
func writeBadge(w io.Writer, report *Report, options ExitOptions) error {
	o := newOverview(report, options)
	message := string(report.Verdict) + ": " + evidence.Printable(orNone(report.coverage().Levels))
	title := []string{"guardcheck: " + report.Target.Name + " is " + string(report.Verdict), o.Grounds}
	for _, f := range o.Scope {
		title = append(title, f.Label+": "+f.Text)
		if f.Label == pricesLabel || f.Label == toolsLabel {
			message += " (own " + f.Label + ")"
		}
	}
	message += " · " + o.FaultTally
	// The text is fitted to this width, so the viewer's fonts do not matter.
	const labelWidth, characterWidth, padding = 76, 6, 7
	textWidth := characterWidth * utf8.RuneCountInString(message)
	badge := template.Must(template.New("").Parse(embedded("badge.svg")))
	if _, err := io.WriteString(w, signature); err != nil {
		return err
	}
	return badge.Execute(w, struct {
		Title, Message, Color               string
		Width, LabelWidth, TextX, TextWidth int
	}{
		evidence.PrintableLines(strings.Join(title, "\n")), message,
		map[Status]string{Passed: "#1a7f37", Unverified: "#9a6700", Failed: "#cf222e"}[o.Tone],
		labelWidth + textWidth + 2*padding, labelWidth, labelWidth + padding, textWidth,
	})
}
