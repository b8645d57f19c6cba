package reports

import (
	"slices"
	"testing"
)

// shardsOf deals a report's cases out as a run with --shard does.
func shardsOf(whole *Report, count int) []*Report {
	shards := make([]*Report, count)
	for i := range shards {
		shard, dealt := *whole, 0
		shard.Selection.Shard, shard.Exchanges, shard.Rules = &Shard{i + 1, count}, whole.Exchanges/count, slices.Clone(whole.Rules)
		for j := range shard.Rules {
			shard.Rules[j].Cases = slices.DeleteFunc(slices.Clone(whole.Rules[j].Cases), func(Case) bool {
				dealt++
				return dealt%count != i
			})
		}
		shards[i] = changed(&shard, nil)
	}
	return shards
}

func savedReports(t testing.TB, shards ...*Report) (paths []string) {
	for _, shard := range shards {
		paths = append(paths, savedReport(t, shard))
	}
	return paths
}

func TestMergeGivesTheUnshardedReport(t *testing.T) {
	for _, count := range []int{1, 3, 12} {
		shards := shardsOf(sample(), count)
		slices.Reverse(shards)
		for _, elsewhere := range shards[1:] {
			elsewhere.Target.BaseURL, elsewhere.Target.File = "http://127.0.0.1:9", "other/acme.yaml"
		}
		same(t, sample(), must(Merge(savedReports(t, shards...)...)))
	}
	same(t, sample(), must(Merge("testdata")))
}

func TestMergeOfAnIncompleteRunIsPartial(t *testing.T) {
	shards := shardsOf(runOf("a/x passed", "a/y passed", "b passed"), 3)
	merged := must(Merge(savedReports(t, shards[1])...))
	same(t, []int{1, 3}, merged.Selection.MissingShards)
	same(t, Partial, merged.Verdict)
	same(t, merged, must(Merge(savedReport(t, merged))))

	shards[2].Interrupted = true
	same(t, []string{"the run was interrupted"}, must(Merge(savedReports(t, shards...)...)).partialReasons())
}

func TestMergeRefusesShardsOfOtherRuns(t *testing.T) {
	for want, change := range map[string]func(*Report){
		"version":              func(r *Report) { r.Version = "9" },
		"digest":               func(r *Report) { r.Digest = "other" },
		"target's name":        func(r *Report) { r.Target.Name = "other" },
		"target's levels":      func(r *Report) { r.Target.Levels = nil },
		"target's providers":   func(r *Report) { r.Target.Providers = r.Target.Providers[:1] },
		"target's meter":       func(r *Report) { r.Target.Meter = "field" },
		"shards (2 and 3)":     func(r *Report) { r.Selection.Shard.Count = 3 },
		"--levels":             func(r *Report) { r.Selection.Levels = nil },
		"--depth":              func(r *Report) { r.Selection.Depth = 3 },
		"--seed":               func(r *Report) { r.Selection.Seed = 1 },
		"--rules":              someRules,
		"--case":               func(r *Report) { r.Selection.Cases = []string{"a"} },
		"rules that they list": func(r *Report) { r.Rules = r.Rules[1:] },
		"both shard 1 of 2":    asShard,
		"is not a shard":       func(r *Report) { r.Selection.Shard = nil },
		"both have the case":   func(r *Report) { r.Rules = sample().Rules },
	} {
		shards := shardsOf(sample(), 2)
		change(shards[1])
		paths := savedReports(t, shards...)
		_, err := Merge(paths...)
		refused(t, err, want, paths[1])
	}
}
