package main

import (
	"math"

	"github.com/guardcheck/guardcheck/cassettes/redact"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/reports"
)

type reportCommand struct {
	Merge mergeCommand `cmd:"" help:"Join the reports of a run's shards, or write one report's files anew."`
	Diff  diffCommand  `cmd:"" help:"Show what broke and what was fixed between two reports."`
}

func (reportCommand) Help() string {
	return `Examples:

    guardcheck report merge shard-1 shard-2 --out out
    guardcheck report diff main/report.json out/report.json`
}

type mergeCommand struct {
	Files []string `arg:"" name:"file" help:"A report.json, or the folder that holds it."`
	outcomeFlags
}

func (mergeCommand) Help() string {
	return `All the shards give the faults, verdict and exit code of an unsharded run. With one missing, the verdict is at best partial.

Example:

    guardcheck report merge shard-*/report.json --baseline known.yaml --out out`
}

func (m *mergeCommand) Run(c *console) error {
	baseline, err := m.prepare()
	if err != nil {
		return err
	}
	report, err := reports.Merge(m.Files...)
	if err != nil {
		return err
	}
	hideSecrets(report)
	return m.conclude(c, report, baseline)
}

// hideSecrets is for a stored report, whose writer may have known fewer kinds of secret.
func hideSecrets(report *reports.Report) {
	secrets := target.Secrets(redact.InEnvironment())
	report.Problem, report.Target.BaseURL = secrets.Replace(report.Problem), secrets.Replace(report.Target.BaseURL)
	for i, rule := range report.Rules {
		report.Rules[i].Statement = secrets.Replace(rule.Statement)
		for _, c := range rule.Cases {
			if len(c.Findings) > 0 {
				secrets.HideIn(c.Findings)
			}
			for n, transcript := range c.Transcripts {
				c.Transcripts[n] = secrets.Hide(transcript, math.MaxInt)
			}
		}
	}
}

type diffCommand struct {
	Old      string `arg:"" help:"The earlier report.json, or the folder that holds it."`
	New      string `arg:"" help:"The later one."`
	Markdown bool   `help:"Write Markdown, for a pull request."`
	Verbose  bool   `short:"v" help:"Name every case that changed."`
}

func (diffCommand) Help() string {
	return `Exits 1 if there is a new fault or any case broke, and 0 otherwise.

Example:

    guardcheck report diff main/report.json out/report.json --markdown`
}

func (d *diffCommand) Run(c *console) error {
	before, err := reports.Load(d.Old)
	if err != nil {
		return err
	}
	after, err := reports.Load(d.New)
	if err != nil {
		return err
	}
	changes := reports.Diff(before, after)
	if d.Markdown {
		err = changes.WriteMarkdown(c.stdout)
	} else {
		err = changes.WriteTerminal(c.stdout, reports.TerminalOptions{Color: c.color(), Verbose: d.Verbose})
	}
	if err != nil {
		return err
	}
	return exit(min(len(changes.NewFaults)+len(changes.Broke), 1))
}
