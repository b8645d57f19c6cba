package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/examples"
	"github.com/guardcheck/guardcheck/harness/internal/publish"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

type examplesCommand struct {
	Out       string            `placeholder:"DIR" help:"Write a page for each topic and provider there, and an index."`
	Refresh   []string          `placeholder:"PATH" sep:"none" help:"Refresh the marked regions of this page, or of the pages in this folder."`
	JSON      bool              `name:"json" help:"Print the examples as JSON, for another doc tool."`
	Check     bool              `help:"Write nothing; name the pages that are stale, missing or orphaned, and exit 1 if any is."`
	Prune     bool              `help:"Also cut and remove what was published of rules that this run lacks."`
	Rules     []string          `predictor:"rule" placeholder:"GLOB" help:"Only the rules whose id matches. By default all but the advised ones."`
	Lang      examples.Language `default:"en" enum:"en,ru" help:"The language of the pages: en or ru."`
	BaseURL   string            `name:"base-url" placeholder:"URL" help:"The gateway's public address. Without it the code reads GATEWAY_URL."`
	Templates string            `placeholder:"DIR" help:"A folder of your own .tmpl files, which replace or add to the built-in ones."`
	targetFlags
	scenarioFlags
}

func (examplesCommand) Help() string {
	return `Every example is sent through the gateway first. A rule that does not pass is left out and named, and the exit code is then 1.

Examples:

    guardcheck examples --out docs/search --base-url https://api.example.com
    guardcheck examples --refresh docs/claude.md --lang ru --check`
}

func (e *examplesCommand) Run(c *console, target harness.Target, suite *scenarios.Suite) error {
	if e.Out == "" && len(e.Refresh) == 0 && (!e.JSON || e.Check) {
		return errors.New("say where the examples go: --out DIR, --refresh PATH or, without --check, --json")
	}
	options := examples.Options{Language: e.Lang, BaseURL: e.BaseURL}
	renderer, err := e.renderer(options)
	if err != nil {
		return err
	}
	report, err := e.gather(c, target, suite)
	if err != nil {
		return err
	}
	code := tellLeftOut(c, report)
	if code == exitUsage {
		return errors.New("some cases could not be judged, so nothing was written")
	}
	book, err := examples.Build(suite, report, options)
	if err != nil {
		return err
	}
	if len(book.Pages) == 0 {
		c.notice("No rule passed, so nothing was written.")
		return exit(1)
	}
	if code != 0 && (len(e.Refresh) > 0 || e.Prune) {
		c.notice("A rule did not pass, so no region was looked at and nothing was pruned.")
		e.Refresh, e.Prune = nil, false
	}
	renderer.Prune = e.Prune
	changes, err := e.compare(renderer, book)
	changes, spared := e.spare(changes)
	if err == nil && !e.Check {
		err = publish.Apply(changes)
	}
	if err == nil && e.JSON {
		err = c.printJSON(book)
	}
	if err != nil {
		return err
	}
	behind := e.tellSpared(c, spared)
	if len(changes) > 0 || !behind && code == 0 {
		e.tellChanges(c, changes)
	}
	if behind || e.Check && len(changes) > 0 {
		code = 1
	}
	return exit(code)
}

func (e *examplesCommand) renderer(options examples.Options) (*examples.Renderer, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	var own fs.FS
	if e.Templates != "" {
		if _, err := os.ReadDir(e.Templates); err != nil {
			return nil, err
		}
		own = os.DirFS(e.Templates)
	}
	renderer, err := examples.NewRenderer(options, own)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", e.Templates, err)
	}
	return renderer, nil
}

func (e *examplesCommand) gather(c *console, target harness.Target, suite *scenarios.Suite) (*reports.Report, error) {
	targets := []harness.Target{target}
	if e.Target == "" && len(e.Rules) > 0 {
		targets = append(targets, harness.Reference(scenarios.Native))
	}
	progress, finish := c.progress("cases")
	defer finish()
	return publish.Gather(c.ctx, harness.Runner{Suite: suite, Rules: e.Rules, Progress: progress, Notice: c.notice}, targets...)
}

func (e *examplesCommand) compare(renderer *examples.Renderer, book *examples.Book) ([]publish.Change, error) {
	changes, err := publish.CompareRegions(e.Refresh, renderer, book)
	if err != nil || e.Out == "" {
		return changes, err
	}
	files, err := renderer.Files(book)
	if err != nil {
		return nil, err
	}
	inFolder, err := publish.CompareFolder(e.Out, files, book)
	return append(changes, inFolder...), err
}

// spare sets aside the changes that would lose a published rule. With --rules, the pages of other rules are not the run's concern.
func (e *examplesCommand) spare(changes []publish.Change) (safe, spared []publish.Change) {
	for _, change := range changes {
		if change.Loses == "" || e.Prune {
			safe = append(safe, change)
		} else if change.State != publish.Orphaned || len(e.Rules) == 0 {
			spared = append(spared, change)
		}
	}
	return safe, spared
}

// tellSpared names the pages that stay as they are, and reports whether one that was asked for is left behind.
func (e *examplesCommand) tellSpared(c *console, spared []publish.Change) (behind bool) {
	for _, change := range spared {
		c.notice(evidence.Printable(fmt.Sprintf("%s: %s, and kept, since this run lacks %s", change.Path, change.State, change.Loses)))
		ofRules := change.State == publish.Stale && filepath.Base(change.Path) != examples.IndexFile
		behind = behind || ofRules || e.Check && len(e.Rules) == 0
	}
	if len(spared) > 0 {
		c.notice("Run those rules too, or pass --prune to drop them from the pages.")
	}
	return behind
}

// tellLeftOut names the first case of each rule that did not pass, and gives the exit code.
func tellLeftOut(c *console, report *reports.Report) (code int) {
	for _, rule := range report.Rules {
		for _, status := range []evidence.Status{evidence.Error, evidence.Failed, evidence.Unverified} {
			at := slices.IndexFunc(rule.Cases, func(each reports.Case) bool { return each.Status == status })
			if at < 0 {
				continue
			}
			if code = max(code, 1); status == evidence.Error {
				code = exitUsage
			}
			c.notice(evidence.Printable(fmt.Sprintf("left out %s (%s): %s", rule.ID, status, rule.Cases[at].Findings[0].Message)))
			c.notice("  again: " + report.Again(rule.Cases[at].ID))
			break
		}
	}
	return code
}

func (e *examplesCommand) tellChanges(c *console, changes []publish.Change) {
	out := c.stdout
	if e.JSON {
		out = c.stderr
	}
	done := map[publish.State]string{publish.Missing: "wrote", publish.Stale: "updated", publish.Orphaned: "removed"}
	for _, change := range changes {
		if path := evidence.Printable(change.Path); e.Check {
			fmt.Fprintf(out, "%s: %s\n", path, change.State)
		} else {
			fmt.Fprintln(out, done[change.State], path)
		}
	}
	switch {
	case len(changes) > 0 && e.Check:
		fmt.Fprintln(out, "Run this again without --check to bring the pages up to date.")
	case len(changes) == 0 && (e.Out != "" || len(e.Refresh) > 0):
		fmt.Fprintln(out, "The pages are up to date.")
	}
}
