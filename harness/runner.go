package harness

import (
	"cmp"
	"context"
	"time"

	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Version is this build's version. A release sets it at link time.
var Version = "0.1.0-dev"

// DefaultWorkers is enough to hide the latency of a slow gateway.
const DefaultWorkers = 64

// Runner says what to run and how. Its zero value runs the whole contract.
type Runner struct {
	// Suite is the embedded contract where it is nil.
	Suite *scenarios.Suite
	// Levels replace the target's for this run.
	Levels []scenarios.Level
	// Rules are globs of rule ids, and Cases are case ids or their beginnings.
	Rules   []string
	Cases   []string
	Shard   *reports.Shard
	Workers int
	// KeepAll keeps every transcript, and not just those of failures and of one pass a rule.
	KeepAll bool
	// BodyLimit is the most bytes of a body that a kept transcript holds; by default 256 KB.
	BodyLimit int
	// Progress is called as cases end, one call at a time.
	Progress func(done, total int)
	// Notice is told why a run is about to take long.
	Notice func(message string)
}

// Run tests a target against the whole contract. An error means that the run
// could not be made; what the gateway did wrong is in the report.
func Run(ctx context.Context, target Target) (*reports.Report, error) {
	return Runner{}.Run(ctx, target)
}

// Run tests a target. If ctx ends first, the report is partial and says so. A run
// that had to stop, as at an answer that no fake gave, gives its report and the error.
func (r Runner) Run(ctx context.Context, target Target) (*reports.Report, error) {
	started := time.Now()
	rules, trials, err := r.Select(target)
	if err != nil {
		return nil, err
	}
	session, err := r.newSession(target)
	if err != nil {
		return nil, err
	}
	defer session.Close()
	if err := session.start(ctx); err != nil && ctx.Err() == nil {
		return nil, err
	}
	report, err := session.report(ctx, rules, trials)
	if report != nil {
		report.Seconds = time.Since(started).Round(time.Millisecond).Seconds()
	}
	return report, err
}

// Select gives the rules and trials that a run would report on, and sends nothing.
func (r Runner) Select(target Target) ([]*scenarios.Rule, []scenarios.Trial, error) {
	suite, err := r.suiteFor(target)
	if err != nil {
		return nil, nil, err
	}
	rules, err := r.selectRules(suite, r.levels(target))
	if err = cmp.Or(target.checkSkips(suite), err); err != nil {
		return nil, nil, err
	}
	trials, err := r.selectTrials(suite, target, rules)
	return rules, trials, err
}

// suiteFor gives the suite to run, once the target and the levels are known to be valid for it.
func (r Runner) suiteFor(target Target) (*scenarios.Suite, error) {
	suite, err := scenarios.Builtin()
	if err != nil {
		return nil, err
	}
	suite = cmp.Or(r.Suite, suite)
	return suite, cmp.Or(checkLevels(r.Levels), target.validate(suite))
}
