package reports

// ExitOptions are the choices that bear on the exit code and not on the verdict.
type ExitOptions struct {
	// Strict makes advised rules count.
	Strict bool
	// Baseline excuses known failures; nil excuses none.
	Baseline *Baseline
}

// ExitCode is 2 where the run as a whole had a problem, else 1 where a case failed, else 2 where the harness could not tell
// (an error, an interrupted run, a merge that lacks a shard), else 1 where a
// case is unverified or a baseline entry is stale, else 2 where no case was judged, else 0.
func (r *Report) ExitCode(options ExitOptions) int {
	excused := options.Baseline.excuser()
	seen := counts{}
	for c, rule := range casesOf(r.Rules) {
		if rule.countsForExit(options.Strict) && !excused(c) {
			seen[c.Status]++
		}
	}
	switch {
	case r.Problem != "":
		return 2
	case seen[Failed] > 0:
		return 1
	case seen[Error] > 0, r.incomplete():
		return 2
	case seen[Unverified] > 0, len(options.Baseline.stale(r, options.Strict)) > 0:
		return 1
	case r.judgedNothing():
		return 2
	default:
		return 0
	}
}

func (r *Rule) countsForExit(strict bool) bool { return strict || r.Level != advisedLevel }

func (r *Report) incomplete() bool { return r.Interrupted || len(r.Selection.MissingShards) > 0 }
