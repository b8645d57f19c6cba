package main

import (
	"cmp"
	"errors"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

type runCommand struct {
	targetFlags
	scenarioFlags
	outcomeFlags
	Rules   []string          `predictor:"rule" placeholder:"GLOB" help:"Run only the rules whose id matches, such as 'claude.price.*'."`
	Case    []string          `predictor:"rule" placeholder:"ID" help:"Run only this case, or those whose id begins with it."`
	Levels  []scenarios.Level `predictor:"level" placeholder:"LEVEL" help:"Run these in place of the target's: relay, policy, billing, native, advised."`
	Depth   int               `default:"2" placeholder:"N" help:"Generate cases that cover every N values together; 0 for written cases alone (default 2)."`
	Seed    uint64            `placeholder:"N" help:"Choose another such set of generated cases."`
	Shard   *shard            `placeholder:"I/N" help:"Run part I of N, for a CI matrix; join the parts with report merge."`
	Workers int               `default:"${workers}" placeholder:"N" help:"How many exchanges go side by side (default ${workers})."`
}

func (runCommand) Help() string {
	return `Exits 1 for a fault or an unverified rule, 2 if the harness could not tell, and 0 otherwise.
A fault of courtesy that breaks no documented rule counts only with --strict.

Examples:

    guardcheck run
    guardcheck run --target acme.yaml --rules 'claude.price.*' --out out`
}

func (r *runCommand) Run(c *console, suite *scenarios.Suite) error {
	if r.Workers < 1 {
		return errors.New("--workers must be at least 1")
	}
	target, err := r.load(r.Levels...)
	if err != nil {
		return err
	}
	baseline, err := r.prepare()
	if err != nil {
		return err
	}
	progress, finish := c.progress("cases")
	report, err := harness.Runner{
		Suite: suite, Levels: r.Levels, Rules: r.Rules, Cases: r.Case, Depth: &r.Depth, Seed: r.Seed, Shard: (*reports.Shard)(r.Shard),
		Workers: r.Workers, KeepAll: r.Verbose, Progress: progress, Notice: c.notice,
	}.Run(c.ctx, target)
	if finish(); report == nil {
		return err
	}
	// A run that had to stop still shows what it had found.
	return cmp.Or(err, r.conclude(c, report, baseline))
}
