package markdown

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Mark is a comment that is meant for guardcheck, however it is spelt.
type Mark struct {
	// Start is its offset in the source.
	Start int
	rest  []byte
}

var (
	// commentStart is any way of opening a comment in a page, with the comment's first two words and what is between them.
	commentStart = regexp.MustCompile(`(?:<[!\s]*[-–—]+|<!|(?:\{\s?)?/\*+|\{#|\]: *(?:#|<>) *[("']|(?m:^)[ \t]*//)` +
		`[\s@\x{A0}]*(\pL+(?:[-_ ][cC]heck)?)([\s\x{A0}]*[:：;=.,_-]*[\s\x{A0}]*)(\pL*)`)
	wellFormed = regexp.MustCompile(`(?s)^(?:<!--\s*guardcheck:(.*?)-->|\{\s?/\*\s*guardcheck:(.*?)\*/\s?\})`)
	firstWords = []string{"refused", "skip", "provider", "api", "begin", "end"}
)

// Marks finds the marks of a page in order, those in its code too.
func Marks(source []byte) []Mark {
	var marks []Mark
	for _, at := range commentStart.FindAllSubmatchIndex(source, -1) {
		name, between, word := string(source[at[2]:at[3]]), source[at[4]:at[5]], string(source[at[6]:at[7]])
		// A comment that only speaks of guardcheck has neither a colon nor a mark's word after the name.
		isMark := bytes.Contains(between, []byte(":")) || slices.ContainsFunc(firstWords, func(known string) bool {
			return resembles(word, known, len(known)/4)
		})
		if isMark && resembles(name, "guardcheck", 2) {
			marks = append(marks, Mark{at[0], source[at[0]:]})
		}
	}
	return marks
}

func resembles(word, known string, typos int) bool {
	return len(word) <= 2*len(known) && levenshtein.ComputeDistance(strings.ToLower(word), known) <= typos
}

// Read gives the mark's words, of which the first is a known one, and its length in bytes.
func (m Mark) Read() (words []string, length int, err error) {
	found := wellFormed.FindSubmatch(m.rest)
	if found != nil {
		words = strings.Fields(string(found[1]) + string(found[2]))
	}
	if len(words) == 0 || bytes.Contains(found[0][1:], []byte("<!--")) || bytes.Contains(found[0], []byte("```")) {
		return nil, 0, errors.New("this mark is mistyped: write <!-- guardcheck: WORDS -->, or in MDX {/* guardcheck: WORDS */}")
	}
	key, _, _ := strings.Cut(words[0], "=")
	return words, len(found[0]), yamlfile.OneOf("mark", key, firstWords)
}
