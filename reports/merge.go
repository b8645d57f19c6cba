package reports

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/guardcheck/guardcheck/scenarios"
)

// Merge reads the reports of one run's shards and joins them. With a shard
// missing, the verdict is at best partial. One unsharded report is given as it is.
func Merge(paths ...string) (*Report, error) {
	if len(paths) == 0 {
		return nil, errors.New("there is no report to merge")
	}
	shards, errs := make([]*Report, len(paths)), make([]error, len(paths))
	var loading errgroup.Group
	loading.SetLimit(runtime.GOMAXPROCS(0))
	for i, path := range paths {
		loading.Go(func() error {
			shards[i], errs[i] = Load(path)
			return errs[i]
		})
	}
	if loading.Wait() != nil {
		return nil, errors.Join(errs...)
	}
	merged := shards[0]
	if len(shards) > 1 || merged.Selection.Shard != nil {
		if err := join(shards, paths); err != nil {
			return nil, err
		}
	}
	merged.Conclude()
	return merged, nil
}

// join adds every shard to the first.
func join(shards []*Report, paths []string) error {
	merged, shardIn, caseIn := shards[0], map[int]string{}, map[string]string{}
	for i, shard := range shards {
		if shard.Selection.Shard == nil {
			return fmt.Errorf("%s is not a shard: only reports of runs with --shard can be joined", paths[i])
		}
		if what := merged.differsFrom(shard); what != "" {
			return fmt.Errorf("%s and %s are not shards of one run: they differ in %s", paths[0], paths[i], what)
		}
		part := *shard.Selection.Shard
		if other, seen := shardIn[part.Index]; seen {
			return fmt.Errorf("%s and %s are both shard %d of %d", other, paths[i], part.Index, part.Count)
		}
		shardIn[part.Index] = paths[i]
		for c := range casesOf(shard.Rules) {
			if other, seen := caseIn[c.ID]; seen {
				return fmt.Errorf("%s and %s both have the case %q", other, paths[i], c.ID)
			}
			caseIn[c.ID] = paths[i]
		}
	}
	for _, shard := range shards[1:] {
		merged.Exchanges += shard.Exchanges
		if merged.Tariff == nil {
			merged.Tariff = shard.Tariff
		}
		maps.Copy(merged.Tariff, shard.Tariff)
		merged.Seconds = max(merged.Seconds, shard.Seconds) // shards run side by side
		merged.Interrupted = merged.Interrupted || shard.Interrupted
		merged.Problem = cmp.Or(merged.Problem, shard.Problem)
		for i, rule := range shard.Rules {
			if same := merged.rule(rule.ID); same.ID != "" {
				same.Cases = append(same.Cases, rule.Cases...)
			} else {
				merged.Rules = slices.Insert(merged.Rules, i, rule)
			}
		}
	}
	for index := 1; index <= merged.Selection.Shard.Count; index++ {
		if _, seen := shardIn[index]; !seen {
			merged.Selection.MissingShards = append(merged.Selection.MissingShards, index)
			merged.Selection.ShardCount = merged.Selection.Shard.Count
		}
	}
	merged.Selection.Shard = nil
	return nil
}

// differsFrom names the first thing that two shards of one run cannot differ
// in, with both values. Addresses and paths may differ between machines.
func (r *Report) differsFrom(other *Report) string {
	ours, theirs := r.identity(), other.identity()
	for i, f := range ours {
		if f != theirs[i] {
			return fmt.Sprintf("%s (%s and %s)", f.Label, shorten(f.Text, 200), shorten(theirs[i].Text, 200))
		}
	}
	return ""
}

func (r *Report) identity() []field {
	text := func(value any) string {
		data, _ := json.Marshal(value) // it was read from JSON
		return string(data)
	}
	set := func(names []string) string { return text(orEmpty(slices.Sorted(slices.Values(names)))) }
	var rules []string
	for _, rule := range r.Rules {
		// Where the universal rule was not selected, only the shards in which it found something list it.
		if rule.ID != scenarios.UniversalRule {
			rules = append(rules, rule.ID)
		}
	}
	return []field{
		{"guardcheck's version", text(r.Version)},
		{"the digest of the rules and cassettes", text(r.Digest)},
		{"the target's name", text(r.Target.Name)},
		{"the target's levels", set(r.Target.Levels)},
		{"the target's providers", text(r.Target.Providers)},
		{"the target's meter", text(r.Target.Meter)},
		{"the number of shards", text(r.Selection.Shard.Count)},
		{"--levels", set(r.Selection.Levels)},
		{"--rules", set(r.Selection.Rules)},
		{"--case", set(r.Selection.Cases)},
		{"--depth", text(r.Selection.Depth)},
		{"--seed", text(r.Selection.Seed)},
		{"the rules that they list", text(rules)},
	}
}
