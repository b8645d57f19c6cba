package main

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

// targetFlags choose the gateway.
type targetFlags struct {
	Target  string        `placeholder:"FILE" help:"A target file. Without one, the built-in guard is used."`
	Rate    float64       `placeholder:"N" help:"Send at most N requests a second."`
	Timeout time.Duration `placeholder:"20s" help:"The deadline of one exchange."`
}

// ProvideTarget is how kong hands the target to a command whose Run takes one.
func (f targetFlags) ProvideTarget() (harness.Target, error) { return f.load() }

// load gives the target. The levels matter only to the built-in guard's policy.
func (f targetFlags) load(levels ...scenarios.Level) (target harness.Target, err error) {
	if !(f.Rate >= 0) || f.Timeout < 0 {
		return target, errors.New("--rate and --timeout cannot be negative")
	}
	if f.Target == "" {
		target = harness.Reference(levels...)
	} else if target, err = harness.LoadTarget(f.Target); err != nil {
		return target, err
	}
	if f.Rate > 0 {
		target.Rate = f.Rate
	}
	if f.Timeout > 0 {
		target.Timeout = f.Timeout
	}
	return target, nil
}

// scenarioFlags add a user's own scenarios.
type scenarioFlags struct {
	Scenarios string `placeholder:"DIR" help:"A folder of your own rules, cassettes and prices."`
}

// ProvideSuite gives a command with these flags its suite, in place of the built-in one.
func (f scenarioFlags) ProvideSuite() (*scenarios.Suite, error) { return scenarios.Load(f.Scenarios) }

// shard is the value of --shard.
type shard reports.Shard

func (s *shard) UnmarshalText(text []byte) error {
	index, count, _ := strings.Cut(string(text), "/")
	s.Index, _ = strconv.Atoi(index)
	s.Count, _ = strconv.Atoi(count)
	if s.Index < 1 || s.Index > s.Count {
		return fmt.Errorf("%q is not I/N with I from 1 to N, such as 1/4", text)
	}
	return nil
}

// refuseRepeatedFlags keeps a later value from replacing an earlier one in silence.
func refuseRepeatedFlags(parsed *kong.Context) error {
	seen := map[*kong.Flag]bool{}
	for _, step := range parsed.Path {
		if flag := step.Flag; flag != nil && seen[flag] && !flag.IsCumulative() && !flag.IsBool() {
			return fmt.Errorf("--%s is given twice, and takes one value", flag.Name)
		}
		seen[step.Flag] = true
	}
	return nil
}

// refuseEmptyFlags keeps an unset shell variable from passing for a flag that was
// left out: --target "" would otherwise certify the built-in guard.
func refuseEmptyFlags(parsed *kong.Context) error {
	for _, flag := range parsed.Flags() {
		given := flag.Required || slices.ContainsFunc(parsed.Path, func(step *kong.Path) bool { return step.Flag == flag })
		if kind := flag.Target.Kind(); given && (kind == reflect.String || kind == reflect.Slice) && flag.Target.Len() == 0 {
			return fmt.Errorf("--%s is empty", flag.Name)
		}
	}
	return nil
}

// outcomeFlags say what becomes of a report.
type outcomeFlags struct {
	Out           string `placeholder:"DIR" help:"Write report.json, junit.xml, report.html, summary.md and badge.svg there."`
	Strict        bool   `help:"Let faults of courtesy, and advised cases that cannot be judged, change the exit code."`
	Baseline      string `placeholder:"FILE" xor:"baseline" help:"Known faults, which then do not change the exit code."`
	WriteBaseline string `placeholder:"FILE" xor:"baseline" help:"Write this run's faults as a baseline, keeping the reasons already there."`
	Verbose       bool   `short:"v" help:"Show every fault and written case, with the transcripts of failures, and keep all transcripts in the report."`
}

// prepare finds before a run what would waste it afterwards.
func (f outcomeFlags) prepare() (*reports.Baseline, error) {
	if f.Out != "" {
		if err := reports.CheckDir(f.Out); err != nil {
			return nil, err
		}
	}
	if f.WriteBaseline != "" {
		if err := reports.CheckBaseline(f.WriteBaseline); err != nil {
			return nil, err
		}
	}
	if f.Baseline == "" {
		return nil, nil
	}
	return reports.LoadBaseline(f.Baseline)
}

// conclude writes and shows a report, and gives its exit code. A file that
// cannot be written does not keep the rest from being shown.
func (f outcomeFlags) conclude(c *console, report *reports.Report, baseline *reports.Baseline) error {
	var errs []error
	if f.WriteBaseline != "" {
		err := reports.WriteBaseline(f.WriteBaseline, report, f.Strict)
		if err == nil {
			baseline, err = reports.LoadBaseline(f.WriteBaseline)
		}
		errs = append(errs, err)
	}
	options := reports.ExitOptions{Strict: f.Strict, Baseline: baseline}
	if f.Out != "" && reports.WouldLoseResults(f.Out, report) {
		c.notice("No case was judged, so the earlier report in " + f.Out + " is left as it is.")
	} else if f.Out != "" {
		errs = append(errs, reports.WriteDir(f.Out, report, options))
	}
	shown := reports.TerminalOptions{Color: c.color(), Verbose: f.Verbose, Strict: f.Strict, Baseline: baseline}
	errs = append(errs, reports.WriteTerminal(c.stdout, report, shown), addStepSummary(report, options))
	if os.Getenv("GITHUB_ACTIONS") == "true" {
		errs = append(errs, reports.WriteAnnotations(c.stdout, report, options))
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	return exit(report.ExitCode(options))
}

// addStepSummary does nothing outside GitHub Actions.
func addStepSummary(report *reports.Report, options reports.ExitOptions) error {
	path := os.Getenv("GITHUB_STEP_SUMMARY")
	if path == "" {
		return nil
	}
	summary, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	return errors.Join(reports.WriteSummary(summary, report, options), summary.Close())
}
