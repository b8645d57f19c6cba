package main

import (
	"errors"
	"os"

	"github.com/guardcheck/guardcheck/reports"
)

// outcomeFlags say what becomes of a report.
type outcomeFlags struct {
	Out           string `placeholder:"DIR" help:"Write report.json, junit.xml, report.html, summary.md and badge.svg there."`
	Strict        bool   `help:"Let advised rules change the exit code."`
	Baseline      string `placeholder:"FILE" xor:"baseline" help:"Known failures, which then do not change the exit code."`
	WriteBaseline string `placeholder:"FILE" xor:"baseline" help:"Write this run's failures as a baseline, keeping the reasons already there."`
	Verbose       bool   `short:"v" help:"Show every failing case with its transcripts, and keep all transcripts in the report."`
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
	errs = append(errs, reports.WriteTerminal(c.stdout, report, shown), addStepSummary(report))
	if os.Getenv("GITHUB_ACTIONS") == "true" {
		errs = append(errs, reports.WriteAnnotations(c.stdout, report, options))
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	return exit(report.ExitCode(options))
}

// addStepSummary does nothing outside GitHub Actions.
func addStepSummary(report *reports.Report) error {
	path := os.Getenv("GITHUB_STEP_SUMMARY")
	if path == "" {
		return nil
	}
	summary, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	return errors.Join(reports.WriteMarkdown(summary, report), summary.Close())
}
