package reports

import (
	"bufio"
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"
)

// screen writes lines to a terminal, in colour or plain.
type screen struct {
	out   *bufio.Writer
	color bool
}

var (
	bold   = lipgloss.NewStyle().Bold(true)
	faint  = lipgloss.NewStyle().Faint(true)
	red    = lipgloss.NewStyle().Foreground(lipgloss.Red)
	green  = lipgloss.NewStyle().Foreground(lipgloss.Green)
	yellow = lipgloss.NewStyle().Foreground(lipgloss.Yellow)
)

// printf leaves a write error to Flush, which returns the first.
func (s screen) printf(format string, args ...any) {
	// CI runners obey "##[command]" anywhere in a line.
	_, _ = s.out.WriteString(strings.ReplaceAll(fmt.Sprintf(format, args...), "##[", `##\x5b`))
}

func (s screen) paint(style lipgloss.Style, text string) string {
	if !s.color {
		return text
	}
	return style.Render(text)
}

// detail writes an indented line, with the two sides of a difference in colour.
func (s screen) detail(line string) {
	switch {
	case strings.HasPrefix(line, gutter+"-"):
		line = s.paint(green, line)
	case strings.HasPrefix(line, gutter+"+"):
		line = s.paint(red, line)
	}
	s.printf("  %s\n", line)
}

// wrapped writes a labelled list, breaking lines between its items.
func (s screen) wrapped(label, list string) {
	const width = 96
	separator := ", "
	if strings.Contains(list, "), ") {
		separator = "), "
	}
	line := ""
	for item := range strings.SplitAfterSeq(list, separator) {
		if line != "" && len(line)+len(item) > width {
			s.detail(labelled(label, strings.TrimSpace(line)))
			label, line = "", ""
		}
		line += item
	}
	s.detail(labelled(label, line))
}

func colorOf(status Status) lipgloss.Style {
	switch status {
	case Failed:
		return red
	case Passed:
		return green
	case NotOffered:
		return faint
	default:
		return yellow
	}
}

var statusLabels = map[Status]string{Failed: "FAIL", Error: "ERROR", Unverified: "UNVERIFIED", Passed: "PASS", NotOffered: "NOT OFFERED"}

func (s screen) badge(status Status) string {
	return s.paint(colorOf(status).Bold(true), statusLabels[status])
}
