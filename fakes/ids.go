package fakes

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"sync/atomic"
)

const (
	tokenPrefix = "gck-"
	// uniqueLength is the length of what sets one token or reply id apart.
	uniqueLength = 12
	// 36^11 and 36^12 bound the numbers with uniqueLength digits in base 36.
	lowestUnique, highestUnique = 131621703842267136, 4738381338321616896
)

// idSource counts up from a random start, so that no two runs share a token or
// a reply id: gateways cache by the one and drop ledger rows by the other.
type idSource struct{ last atomic.Uint64 }

func newIDSource() *idSource {
	source := &idSource{}
	source.last.Store(lowestUnique + rand.Uint64N((highestUnique-lowestUnique)/2))
	return source
}

func (s *idSource) next() string { return strconv.FormatUint(s.last.Add(1), 36) }

func findToken(body string) string {
	start := lastIndex(body, tokenPrefix)
	if end := start + len(tokenPrefix) + uniqueLength; start >= 0 && end <= len(body) {
		return body[start:end]
	}
	return ""
}

// lastIndex is strings.LastIndex for a word that is rare: searching forwards is many times faster.
func lastIndex(text, word string) int {
	for last := -1; ; {
		step := strings.Index(text[last+1:], word)
		if step < 0 {
			return last
		}
		last += step + 1
	}
}

// freshID keeps the look and, where it can, the length of a recorded id.
func freshID(recorded, unique string) string {
	if keep := len(recorded) - uniqueLength; keep > 0 {
		return recorded[:keep] + unique
	}
	return recorded + unique
}
