package reports

import (
	"cmp"
	"slices"
	"strings"
)

// BaselineFormat is the version of the baseline file that this build writes.
const BaselineFormat = 1

// Baseline lists the failures that a project knows of. It changes the exit
// code and never the verdict.
type Baseline struct {
	Format int     `yaml:"format"`
	Known  []Known `yaml:"known"`
}

// Known is one entry of a baseline.
type Known struct {
	// ID names a rule or a case.
	ID string `yaml:"id"`
	// Status is the one status that the entry excuses: failed, which is the
	// default, or unverified.
	Status Status `yaml:"status,omitempty"`
	Reason string `yaml:"reason"`
}

func (k Known) excuses() Status { return cmp.Or(k.Status, Failed) }

// StaleEntry is a baseline entry that no longer excuses anything.
type StaleEntry struct {
	ID string
	// Why reads like "passes now".
	Why string
}

func ruleOfID(id string) string {
	rule, _, _ := strings.Cut(id, "/")
	return rule
}

// excuser gives a test of whether the baseline, which may be nil, excuses a case.
func (b *Baseline) excuser() func(*Case) bool {
	known := map[Known]bool{}
	if b != nil {
		for _, entry := range b.Known {
			known[Known{ID: entry.ID, Status: entry.excuses()}] = true
		}
	}
	return func(c *Case) bool {
		return (c.Status == Failed || c.Status == Unverified) &&
			(known[Known{ID: c.ID, Status: c.Status}] || known[Known{ID: ruleOfID(c.ID), Status: c.Status}])
	}
}

// Stale lists the entries that pass now, or that name nothing in an unfiltered
// run. Entries for advised rules are looked at only with strict.
func (b *Baseline) Stale(r *Report, strict bool) []StaleEntry {
	if b == nil {
		return nil
	}
	now, ignored := map[string]Status{}, map[string]bool{}
	for _, rule := range r.Rules {
		ignored[rule.ID] = !rule.countsForExit(strict)
		// A rule that passes in one shard may still fail in another.
		if !r.Selection.splitsRules() {
			now[rule.ID] = statusOfCases(rule.Cases)
		}
		for i := range rule.Cases {
			now[rule.Cases[i].ID] = rule.Cases[i].Status
		}
	}
	unfiltered := len(r.Selection.filters()) == 0 && len(r.levelsLeftOut()) == 0 && !r.Interrupted
	var stale []StaleEntry
	for _, entry := range b.Known {
		switch status, found := now[entry.ID]; {
		case ignored[ruleOfID(entry.ID)]:
		case status == Passed:
			stale = append(stale, StaleEntry{entry.ID, "passes now"})
		case !unfiltered || r.outsideLevels(entry.ID, strict):
		case status == NotOffered:
			stale = append(stale, StaleEntry{entry.ID, "is not offered by the target"})
		case !found:
			stale = append(stale, StaleEntry{entry.ID, "names no rule or case"})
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
