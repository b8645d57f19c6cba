package reports

import (
	"iter"
	"slices"
)

// groupBy gathers the items that have the same key, in the order in which the keys first appear.
func groupBy[S ~[]T, T any, K comparable](items S, key func(T) K) []S {
	var groups []S
	places := map[K]int{}
	for _, item := range items {
		k := key(item)
		if _, known := places[k]; !known {
			places[k] = len(groups)
			groups = append(groups, nil)
		}
		groups[places[k]] = append(groups[places[k]], item)
	}
	return groups
}

func itself(text string) string { return text }

// filter gives the items that keep accepts.
func filter[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// orEmpty makes a list that JSON writes as [] and not as null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

func appendNew(names []string, name string) []string {
	if slices.Contains(names, name) {
		return names
	}
	return append(names, name)
}

// casesOf gives every case of the rules, with its rule.
func casesOf(rules []Rule) iter.Seq2[*Case, *Rule] {
	return func(yield func(*Case, *Rule) bool) {
		for i := range rules {
			for j := range rules[i].Cases {
				if !yield(&rules[i].Cases[j], &rules[i]) {
					return
				}
			}
		}
	}
}
