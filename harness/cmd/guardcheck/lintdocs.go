package main

import (
	"fmt"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/publish"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

type lintDocsCommand struct {
	Files    []string `arg:"" name:"file" help:"Markdown pages, or folders of them."`
	Provider string   `predictor:"provider" placeholder:"NAME" help:"The provider of snippets that do not name one by their model."`
	JSON     bool     `name:"json" help:"Print a JSON array, with a result for every snippet."`
	targetFlags
}

func (lintDocsCommand) Help() string {
	return `Put <!-- guardcheck: refused --> before a snippet that is meant to fail. Exits 1 on a finding, and 2 if the harness could not tell.

Example:

    guardcheck lint-docs docs/search.md --provider gemini`
}

func (l *lintDocsCommand) Run(c *console, target harness.Target, suite *scenarios.Suite) error {
	progress, finish := c.progress("requests")
	results, err := publish.Linter{Suite: suite, Target: target, Provider: l.Provider, Progress: progress}.Lint(c.ctx, l.Files...)
	if finish(); err != nil {
		return err
	}
	counts := map[evidence.Status]int{}
	for _, result := range results {
		if counts[result.Status]++; result.Message != "" && !l.JSON {
			fmt.Fprintln(c.stdout, evidence.Printable(fmt.Sprintf("%s:%d: %s", result.File, result.Line, result.Message)))
		}
	}
	if !l.JSON {
		fmt.Fprintf(c.stdout, "Snippets: %d passed, %d failed, %d not checked.\n",
			counts[evidence.Passed], counts[evidence.Failed], counts[evidence.Unverified]+counts[evidence.Error])
	} else if err := c.printJSON(results); err != nil {
		return err
	}
	if counts[evidence.Failed] == 0 && counts[evidence.Error] > 0 {
		return exit(exitUsage)
	}
	return exit(min(counts[evidence.Failed], 1))
}
