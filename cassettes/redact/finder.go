package redact

import (
	"slices"
	"strings"
)

// finder looks for many secrets at once. A recording may have a cookie for each
// reply, and a pass over every body for each of them would take quadratic time.
type finder struct {
	// wholeWord has every spelling, and says whether it counts only as a whole word.
	wholeWord map[string]bool
	// lengths has the lengths of the spellings that share an opening, and
	// mayOpen rules out most places by a hash of their first bytes.
	lengths map[string][]int
	mayOpen *[1 << 16]bool
}

func newFinder(all secrets) finder {
	f := finder{wholeWord: map[string]bool{}, lengths: map[string][]int{}, mayOpen: new([1 << 16]bool)}
	for secret, forms := range all {
		for _, form := range forms {
			f.wholeWord[form], f.mayOpen[hashOfOpening(form)] = isWord(secret), true
			if opening := form[:shortestSecret]; !slices.Contains(f.lengths[opening], len(form)) {
				f.lengths[opening] = append(f.lengths[opening], len(form))
			}
		}
	}
	return f
}

func hashOfOpening(text string) uint16 {
	const golden = 0x9e3779b1
	return uint16((uint32(text[0]) | uint32(text[1])<<8 | uint32(text[2])<<16 | uint32(text[3])<<24) * golden >> 16)
}

func (f finder) find(text string) (found []span) {
	for from := 0; from+shortestSecret <= len(text); from++ {
		if !f.mayOpen[hashOfOpening(text[from:])] {
			continue
		}
		for _, length := range f.lengths[text[from:from+shortestSecret]] {
			to := min(from+length, len(text))
			if wholeWord, known := f.wholeWord[text[from:to]]; known && (!wholeWord || !inWord(text, from-1) && !inWord(text, to)) {
				found = append(found, span{from, to})
			}
		}
	}
	return found
}

// findHalves finds the start of a secret before an ellipsis, and its end after one.
func (f finder) findHalves(text string) (found []span) {
	const ellipsis = "…"
	for at := 0; ; at += len(ellipsis) {
		step := strings.Index(text[at:], ellipsis)
		if step < 0 {
			return found
		}
		at += step
		// What is left of the text may be in quotes.
		before, after := len(strings.TrimSuffix(text[:at], `"`)), len(text)-len(strings.TrimPrefix(text[at+len(ellipsis):], `"`))
		for form, wholeWord := range f.wholeWord {
			for length := shortestSecret; length < len(form) && !wholeWord; length++ {
				if strings.HasSuffix(text[:before], form[:length]) {
					found = append(found, span{before - length, before})
				}
				if strings.HasPrefix(text[after:], form[len(form)-length:]) {
					found = append(found, span{after, after + length})
				}
			}
		}
	}
}
