package reports

import (
	"cmp"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// baselineFormat is the version of the baseline file that this build writes.
const baselineFormat = 1

// Baseline lists the faults that a project knows of. It changes the exit
// code and never the verdict.
type Baseline struct {
	Format int     `yaml:"format"`
	Known  []Known `yaml:"known"`
}

// Known is one entry of a baseline. It has a Fault or an ID.
type Known struct {
	// Fault is a fault's id.
	Fault string `yaml:"fault,omitempty"`
	// ID is a case's id or its first parts, such as the rule alone. A part may be *.
	ID string `yaml:"id,omitempty"`
	// Status is the one status that the entry excuses: failed, which is the
	// default, or unverified.
	Status Status `yaml:"status,omitempty"`
	Reason string `yaml:"reason"`
	// Depth is that of the run which found the fault, where it was not 2, and Seed is set where
	// other seeds may miss it. A run that might have missed the fault does not call the entry stale.
	Depth *int    `yaml:"depth,omitempty"`
	Seed  *uint64 `yaml:"seed,omitempty"`
}

func (k Known) name() string { return cmp.Or(k.Fault, k.ID) }

func (k Known) excuses() Status { return cmp.Or(k.Status, Failed) }

// staleEntry is a baseline entry that no longer excuses anything.
type staleEntry struct {
	ID string
	// Why reads like "passes now".
	Why string
}

func (e staleEntry) advice() string {
	return evidence.Printable(e.ID) + " " + e.Why + ": remove it from the baseline"
}

// index finds the entries that name a case, in time that does not grow with their number.
type index struct {
	shapes  []shape
	entries map[pattern][]int
}

func indexOf(entries []Known) index {
	x := index{entries: map[pattern][]int{}}
	for i, entry := range entries {
		if entry.Fault != "" {
			continue
		}
		p := patternOf(entry.ID)
		if !slices.Contains(x.shapes, p.shape()) {
			x.shapes = append(x.shapes, p.shape())
		}
		x.entries[p] = append(x.entries[p], i)
	}
	return x
}

func (x index) naming(c *Case) []int {
	var found []int
	id := patternOf(c.ID)
	for _, s := range x.shapes {
		found = append(found, x.entries[id.widened(s)]...)
	}
	return found
}

func excusable(s Status) bool { return s == Failed || s == Unverified }

func (w *weighing) namesCase(c *Case, status Status) bool {
	return slices.ContainsFunc(w.entries.naming(c), func(i int) bool { return w.Baseline.Known[i].excuses() == status })
}

// excused reports whether the baseline excuses all of a case's faults or, if it is unverified, the case itself.
func (w *weighing) excused(c *Case) bool {
	faults := w.faultsOf[c.ID]
	if len(faults) > 0 && !slices.ContainsFunc(faults, func(f *fault) bool { return !w.known[f.ID] }) {
		return true
	}
	return c.Status == Unverified && w.namesCase(c, Unverified)
}

// standing is how one entry fares in a run.
type standing struct {
	// cases are those that the entry names.
	cases counts
	// leftOut is set where the run's levels kept one of them from running.
	leftOut bool
	// judged is set where the run had every case that the entry can name, and counted them.
	judged bool
}

func (b *Baseline) standings(r *Report, strict bool) []standing {
	standings := make([]standing, len(b.Known))
	for i := range standings {
		standings[i].cases = counts{}
	}
	x, counted := indexOf(b.Known), map[string]bool{}
	for _, rule := range r.Rules {
		counted[rule.ID] = rule.countsForExit(strict)
	}
	for c := range casesOf(r.Rules) {
		for _, i := range x.naming(c) {
			standings[i].cases[c.Status]++
			standings[i].leftOut = standings[i].leftOut || r.leftOut(c)
		}
	}
	for i, entry := range b.Known {
		p, s := patternOf(entry.ID), &standings[i]
		if counts, ran := counted[p.rule()]; ran {
			// A rule that passes in one shard may still fail in another.
			s.judged = counts && !s.leftOut && (!r.Selection.splitsRules() || p.shape() == oneCase && len(s.cases) > 0)
		} else {
			s.judged = entry.Fault == "" && r.whole() && !r.outsideLevels(entry.ID, strict)
		}
	}
	return standings
}

// staleness says why an entry is stale, and is empty if it is not. A case that
// could not be told may still be failing.
func (s standing) staleness(entry Known) string {
	switch {
	case !s.judged, s.cases[entry.excuses()]+s.cases[Error]+s.cases[Unverified] > 0:
		return ""
	case s.cases[Failed] > 0:
		return "is not unverified now, but fails"
	case s.cases[Passed] > 0:
		return "passes now"
	case s.cases[NotOffered] > 0:
		return "is not offered by the target"
	default:
		return "names no rule or case"
	}
}

// staleEntries lists the entries that excuse nothing, of those whose cases all ran.
// Entries that name cases of advised rules are looked at only with strict.
func (w *weighing) staleEntries() (stale []staleEntry) {
	for i, s := range w.Baseline.standings(w.Report, w.Strict) {
		entry := w.Baseline.Known[i]
		if w.isGone(entry) {
			stale = append(stale, staleEntry{entry.Fault, "is no fault now"})
		} else if why := s.staleness(entry); why != "" {
			stale = append(stale, staleEntry{entry.ID, why})
		}
	}
	return stale
}

// outsideLevels reports whether an id belongs to a level that did not count in
// this run. Only advised and native rules carry their level in their id.
func (r *Report) outsideLevels(id string, strict bool) bool {
	level, _, _ := strings.Cut(id, ".")
	ran := slices.Contains(r.Selection.Levels, level)
	return level == advisedLevel && (!ran || !strict) || level == nativeLevel && !ran
}
