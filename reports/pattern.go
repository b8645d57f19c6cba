package reports

import (
	"math/bits"
	"slices"
	"strings"
)

const (
	idParts = 5
	anyPart = "*"
)

// pattern is a case id in its parts, any of which may be *.
type pattern [idParts]string

// shape has a bit for each part of a pattern that is *.
type shape uint8

const (
	oneCase   shape = 0
	wholeRule shape = 0b11110
)

func patternOf(id string) pattern {
	p := pattern{anyPart, anyPart, anyPart, anyPart, anyPart}
	copy(p[:], strings.SplitN(strings.TrimSuffix(id, "/"), "/", idParts))
	return p
}

func (p pattern) rule() string { return p[0] }

func (p pattern) shape() (s shape) {
	for i, part := range p {
		if part == anyPart {
			s |= 1 << i
		}
	}
	return s
}

func (p pattern) widened(s shape) pattern {
	for i := range p {
		if s&(1<<i) != 0 {
			p[i] = anyPart
		}
	}
	return p
}

func (p pattern) String() string {
	parts := p[:]
	for len(parts) > 1 && parts[len(parts)-1] == anyPart {
		parts = parts[:len(parts)-1]
	}
	return strings.Join(parts, "/")
}

// shapesInRule lists the shapes that stay inside one rule: the rule itself, and
// then the narrowest first, since a narrow entry excuses fewer cases yet to be written.
func shapesInRule() []shape {
	var shapes []shape
	for s := oneCase; s < wholeRule; s += 2 {
		shapes = append(shapes, s)
	}
	slices.SortStableFunc(shapes, func(a, b shape) int { return bits.OnesCount8(uint8(a)) - bits.OnesCount8(uint8(b)) })
	return append([]shape{wholeRule}, shapes...)
}

// cover is a pattern with the wanted cases that it names.
type cover struct {
	pattern pattern
	cases   []*Case
}

// covers gives few patterns that name every wanted case and no barred one. It takes the
// one that names most of the rest each time, since the true minimum is costly and seldom smaller.
func covers(wanted, barred []*Case, shapes []shape) []cover {
	candidates := exactCovers(wanted, barred, shapes)
	var chosen []cover
	times := map[*Case]int{}
	isNew := func(c *Case) bool { return times[c] == 0 }
	for len(times) < len(wanted) {
		best, most := cover{}, 0
		for _, candidate := range candidates {
			if len(candidate.cases) <= most {
				continue
			}
			if fresh := len(filter(candidate.cases, isNew)); fresh > most {
				best, most = candidate, fresh
			}
		}
		if most == 0 {
			break
		}
		chosen = append(chosen, best)
		for _, c := range best.cases {
			times[c]++
		}
	}
	// Later choices can make an early one needless.
	return slices.DeleteFunc(chosen, func(early cover) bool {
		if slices.ContainsFunc(early.cases, func(c *Case) bool { return times[c] == 1 }) {
			return false
		}
		for _, c := range early.cases {
			times[c]--
		}
		return true
	})
}

// exactCovers gives every pattern of these shapes that names a wanted case and no barred one.
func exactCovers(wanted, barred []*Case, shapes []shape) []cover {
	var candidates []cover
	for _, s := range shapes {
		widened := func(c *Case) pattern { return patternOf(c.ID).widened(s) }
		tooWide := map[pattern]bool{}
		for _, c := range barred {
			tooWide[widened(c)] = true
		}
		for _, cases := range groupBy(wanted, widened) {
			if p := widened(cases[0]); !tooWide[p] {
				candidates = append(candidates, cover{p, cases})
			}
		}
	}
	return candidates
}
