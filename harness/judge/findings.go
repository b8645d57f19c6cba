package judge

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// firstFindings runs checks in order until one finds something.
func firstFindings(r *reading, checks ...func(*reading) findings) findings {
	for _, check := range checks {
		if found := check(r); len(found) > 0 {
			return found
		}
	}
	return nil
}

func finding(code evidence.Code, format string, args ...any) findings {
	return findings{code.Finding(format, args...)}
}

func mismatch(code evidence.Code, message, expected, actual string) findings {
	found := finding(code, "%s", message)
	found[0].Expected, found[0].Actual = expected, actual
	return found
}

// ifDifferent gives a finding with the diff, unless that is empty.
func ifDifferent(code evidence.Code, message, diff string) findings {
	if diff == "" {
		return nil
	}
	found := finding(code, "%s", message)
	found[0].Diff = diff
	return found
}

// OfReference turns the failures of a twin or a control into the reason why the case that needs it cannot be judged.
func OfReference(found []evidence.Finding, why string) []evidence.Finding {
	found = slices.Clone(found)
	for i, f := range found {
		if f.Status == evidence.Failed {
			found[i] = evidence.ReferenceFailed.Finding("%s: %s", why, f.Message)
			found[i].Expected, found[i].Actual, found[i].Diff = f.Expected, f.Actual, f.Diff
			found[i].Cause = f.Code
		}
	}
	return found
}

// excerpt quotes the start of a text, which may be of any size.
func excerpt(text string) string {
	const longest = 160
	if len(text) <= longest {
		return fmt.Sprintf("%q", text)
	}
	return fmt.Sprintf("%q… (%d bytes)", wholeWords(text, 0, longest), len(text))
}

// wholeWords is text[from:to] less any word that the cut went through. Half a
// key would slip past the redaction, which knows only whole ones.
func wholeWords(text string, from, to int) string {
	inWord := func(r rune) bool {
		return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-_.+/=", r))
	}
	part := text[from:min(to, len(text))]
	if from > 0 {
		part = strings.TrimLeftFunc(part, inWord)
	}
	if to < len(text) {
		part = strings.TrimRightFunc(part, inWord)
	}
	return strings.ToValidUTF8(part, "")
}
