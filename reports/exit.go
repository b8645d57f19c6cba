package reports

import "slices"

// ExitOptions are the choices that bear on the exit code and not on the verdict.
type ExitOptions struct {
	// Strict makes faults of courtesy count, and advised cases that could not be judged.
	Strict bool
	// Baseline excuses known faults; nil excuses none.
	Baseline *Baseline
}

// ExitCode is 2 where the run as a whole had a problem, else 1 where a fault counts, else 2 where the harness could not tell
// (an error, an interrupted run, a merge that lacks a shard), else 1 where a
// case is unverified or a baseline entry is stale, else 2 where no case was judged, else 0.
func (r *Report) ExitCode(options ExitOptions) int { return r.weigh(options).exitCode() }

// weighing is a report's faults and cases as they bear on the exit code.
type weighing struct {
	*Report
	ExitOptions
	faults []*fault
	// known has the ids of the faults that the baseline excuses.
	known map[string]bool
	// faultsOf has the faults that a case shows or points at, by the case's id.
	faultsOf map[string][]*fault
	entries  index
	stale    []staleEntry
}

func (r *Report) weigh(options ExitOptions) *weighing {
	w := &weighing{Report: r, ExitOptions: options, faults: r.findFaults(), known: map[string]bool{}, faultsOf: map[string][]*fault{}}
	if w.Baseline == nil {
		w.Baseline = &Baseline{}
	}
	w.entries = indexOf(w.Baseline.Known)
	for _, f := range w.faults {
		w.known[f.ID] = w.excusesFault(f)
		for _, s := range f.symptoms {
			w.faultsOf[s.ID] = append(w.faultsOf[s.ID], f)
		}
	}
	w.stale = w.staleEntries()
	return w
}

// counts reports whether a fault makes the exit code 1.
func (w *weighing) counts(f *fault) bool { return !w.known[f.ID] && f.countsForExit(w.Strict) }

// caseCounts reports whether a case that did not pass keeps the exit code from being 0.
func (w *weighing) caseCounts(c result) bool {
	if c.Status == Failed {
		return slices.ContainsFunc(w.faultsOf[c.ID], w.counts)
	}
	return c.rule.countsForExit(w.Strict) && !w.excused(c.Case)
}

func (w *weighing) exitCode() int {
	seen := counts{}
	for c, rule := range casesOf(w.Rules) {
		if c.Status.Troubled() && w.caseCounts(result{c, rule}) {
			seen[c.Status]++
		}
	}
	switch {
	case w.Problem != "":
		return 2
	case slices.ContainsFunc(w.faults, w.counts):
		return 1
	case seen[Error] > 0, w.incomplete():
		return 2
	case seen[Unverified] > 0, len(w.stale) > 0:
		return 1
	case w.judgedNothing():
		return 2
	default:
		return 0
	}
}

func (r *Rule) countsForExit(strict bool) bool { return strict || r.Level != advisedLevel }

func (r *Report) incomplete() bool { return r.Interrupted || len(r.Selection.MissingShards) > 0 }
