package factors

import (
	"cmp"
	"encoding/base32"
	"fmt"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

const (
	plainestName = "plainest"
	// packedPrefix starts the name of a choice that has too many values to spell out.
	packedPrefix = "x-"
	mostSpelled  = 6
)

var packing = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// explicit gives a choice's values, less those that are there only because another needs them.
func (s *Space) explicit(c Choice) []int {
	left := slices.Clone(c.values)
	for i := range c.values.all {
		if left.has(i) {
			left.removeAll(s.options[i].brings)
			left.add(i)
		}
	}
	return slices.Collect(left.all)
}

// name holds all of a choice, so that its case can be made again whatever the seed.
func (s *Space) name(c Choice) string {
	var names []string
	for _, i := range s.explicit(c) {
		names = append(names, s.options[i].name)
	}
	if len(names) <= mostSpelled {
		return cmp.Or(strings.Join(names, "+"), plainestName)
	}
	packed := make([]byte, (len(s.options)+7)/8)
	for i := range c.values.all {
		packed[i/8] |= 1 << (i % 8)
	}
	return packedPrefix + packing.EncodeToString(packed)
}

// Parse gives the choice that a generated case is named after.
func (s *Space) Parse(name string) (Choice, error) {
	var chosen []int
	if text, isPacked := strings.CutPrefix(name, packedPrefix); isPacked {
		packed, err := packing.DecodeString(text)
		if err != nil || len(packed) != (len(s.options)+7)/8 {
			return Choice{}, fmt.Errorf("%s is no case of this version on %s", name, s.setting.Route)
		}
		for i := range s.options {
			if packed[i/8]&(1<<(i%8)) != 0 {
				chosen = append(chosen, i)
			}
		}
	} else if name != plainestName {
		var known []string
		for _, o := range s.options {
			known = append(known, o.name)
		}
		for part := range strings.SplitSeq(name, "+") {
			if chosen = append(chosen, slices.Index(known, part)); part == "" || !slices.Contains(known, part) {
				return Choice{}, fmt.Errorf("on %s: %s", s.setting.Route, yamlfile.Unknown("value", part, known))
			}
		}
	}
	c := s.choose(chosen...)
	for i := range c.values.all {
		if s.options[i].bars.meets(c.values) {
			return Choice{}, fmt.Errorf("%s cannot go with the other values of %s", s.options[i].name, name)
		}
	}
	return c, nil
}

// Trigger words a choice as the cause of a fault. values is as a case is named, and when is in plain words.
// key names the factors that tell the fault from others with its code.
func (s *Space) Trigger(c Choice) (values, when, key string) {
	var names, words, factors []string
	for _, i := range s.explicit(c) {
		o := s.options[i]
		if names, words = append(names, o.name), append(words, o.Says); !o.Written {
			factors = append(factors, cmp.Or(o.PartOf, s.factors[o.factor].Name))
		}
	}
	slices.Sort(factors)
	return cmp.Or(strings.Join(names, "+"), plainestName), strings.Join(words, "; "), strings.Join(slices.Compact(factors), "+")
}
