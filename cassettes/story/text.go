package story

import "unicode/utf8"

// A span is a cited stretch of an answer, with the text before it, from which each API counts in its own unit.
type span struct {
	before, text string
	sources      []Source
}

// join gives the text of the steps of one kind, and its cited stretches.
func join(steps []Step, kind StepKind) (text string, cited []span) {
	for _, s := range steps {
		if s.Kind != kind {
			continue
		}
		if len(s.Sources) > 0 {
			cited = append(cited, span{before: text, text: s.Text, sources: s.Sources})
		}
		text += s.Text
	}
	return text, cited
}

// passages groups steps so that neighbouring text is one group and any other step is alone.
func passages(steps []Step) [][]Step {
	var groups [][]Step
	for i, s := range steps {
		if i > 0 && s.Kind == Says && steps[i-1].Kind == Says {
			groups[len(groups)-1] = append(groups[len(groups)-1], s)
		} else {
			groups = append(groups, []Step{s})
		}
	}
	return groups
}

// characters gives the offsets in characters of a text that follows another.
func characters(before, text string) (start, end int) {
	start = utf8.RuneCountInString(before)
	return start, start + utf8.RuneCountInString(text)
}
