package reports

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// shorten keeps the start and the end of a text that is longer than limit bytes.
func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	head, tail := limit*3/4, len(text)-limit/4
	for back := 0; back < utf8.UTFMax && head > 0 && !utf8.RuneStart(text[head]); back++ {
		head--
	}
	for on := 0; on < utf8.UTFMax && tail < len(text) && !utf8.RuneStart(text[tail]); on++ {
		tail++
	}
	return fmt.Sprintf("%s … [%s left out] … %s", text[:head], plural(tail-head, "byte"), text[tail:])
}

func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return thousands(n) + " " + noun
}

// someOf lists up to limit names, and counts the rest.
func someOf(names []string, limit int) string {
	if len(names) <= limit {
		return strings.Join(names, ", ")
	}
	return strings.Join(names[:limit], ", ") + " and " + thousands(len(names)-limit) + " more"
}

func aside(text string) string {
	if text == "" {
		return ""
	}
	return " (" + evidence.Printable(text) + ")"
}

func orNone(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	return strings.Join(names, ", ")
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// brief makes a gateway's text fit for one line.
func brief(text string) string { return evidence.Printable(shorten(text, briefLineBytes)) }
