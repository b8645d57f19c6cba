package judge

import (
	"slices"
	"strings"
	"unicode"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// passages wants all of the answer to the byte, in order and once. A translation may put white
// space between its parts and a list of sources after them, and may leave commentary out.
func (c comparison) passages() findings {
	// A refusal is text on one API, and a field of its own on another.
	if c.isAnswer(c.got.Text) || c.want.Ending == markers.Refused && c.isAnswer(c.got.Text+c.got.Refusal) {
		return nil
	}
	return c.textDiffers("the text")
}

func (c comparison) isAnswer(text string) bool {
	commentary := withoutSpace(c.commentary())
	for i, passage := range append(slices.Clip(c.want.Passages), c.want.Refusal) {
		gap, rest, found := strings.Cut(text, passage)
		opensReply := i == 0 && len(c.want.Items) == 0 && commentary == ""
		if !found || opensReply && gap != "" {
			return false
		}
		if _, commentary, found = strings.Cut(commentary, withoutSpace(gap)); !found {
			return false
		}
		text = rest
	}
	return text == "" || len(c.want.Items) > 0 && strings.Contains(commentary, withoutSpace(text)) || c.isListOfSources(text)
}

// commentary is the text that is no part of the answer.
func (c comparison) commentary() string {
	var gaps strings.Builder
	rest := c.want.Text
	for _, passage := range c.want.Passages {
		var gap string
		gap, rest, _ = strings.Cut(rest, passage)
		gaps.WriteString(gap)
	}
	return gaps.String() + rest
}

// isListOfSources allows one short heading, and then lines that each name a source.
func (c comparison) isListOfSources(text string) bool {
	const longestHeading, distinctive = 40, 12
	repeated := func(passage string) bool { return len(passage) >= distinctive && strings.Contains(text, passage) }
	sources := sourcesOf(c.want)
	listed, headed := false, false
	for line := range strings.Lines(text) {
		switch {
		case slices.ContainsFunc(sources, func(source markers.Source) bool { return namesSource(line, source) }):
			listed = true
		case !strings.ContainsFunc(line, unicode.IsLetter):
			continue
		case listed || headed || len(line) > longestHeading:
			return false
		default:
			headed = true
		}
	}
	return listed && !slices.ContainsFunc(c.want.Passages, repeated)
}

func namesSource(line string, source markers.Source) bool {
	return source.URL != "" && strings.Contains(line, source.URL) || source.Title != "" && strings.Contains(line, source.Title)
}

// thinking may be left out of a translation, and commentary may be added to it. Otherwise it is the provider's.
func (c comparison) thinking() findings {
	want, got := c.want.Thinking, c.got.Thinking
	if !c.sameAPIs() && (want == "" || c.commentary() != "" || strings.Contains(withoutSpace(want), withoutSpace(got))) {
		return nil
	}
	return c.differ(evidence.BlocksChanged, "the thinking", difference([]string{want}, []string{got}))
}

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }
