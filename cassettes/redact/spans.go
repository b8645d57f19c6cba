package redact

import "regexp"

// span is a range of bytes in a text.
type span struct{ from, to int }

// matches gives the places at which a pattern's group matches a text that keep accepts.
func matches(pattern *regexp.Regexp, group int, text string, keep func(string) bool) []span {
	var found []span
	for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
		if from, to := match[2*group], match[2*group+1]; from >= 0 && keep(text[from:to]) {
			found = append(found, span{from, to})
		}
	}
	return found
}

func isNotEmpty(text string) bool { return text != "" }

func shifted(spans []span, by int) []span {
	for n, s := range spans {
		spans[n] = span{s.from + by, s.to + by}
	}
	return spans
}

func textsAt(text string, spans []span) []string {
	texts := make([]string, len(spans))
	for n, s := range spans {
		texts[n] = text[s.from:s.to]
	}
	return texts
}

func inWord(text string, at int) bool {
	if at < 0 || at >= len(text) {
		return false
	}
	c := text[at]
	return c == '_' || '0' <= c && c <= '9' || 'a' <= c|' ' && c|' ' <= 'z'
}
