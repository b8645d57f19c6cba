package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

type rulesCommand struct {
	scenarioFlags
	JSON bool `name:"json" help:"Print a JSON array."`
}

func (rulesCommand) Help() string { return "Example:\n\n    guardcheck rules --json" }

type listedRule struct {
	ID          string          `json:"id"`
	Level       scenarios.Level `json:"level"`
	Statement   string          `json:"statement"`
	StatementRU string          `json:"statement_ru,omitempty"`
	Own         bool            `json:"own,omitempty"`
	Providers   []string        `json:"providers"`
	Cases       []string        `json:"cases"`
}

func (r *rulesCommand) Run(c *console, suite *scenarios.Suite) error {
	if !r.JSON {
		table := tabwriter.NewWriter(c.stdout, 0, 0, 2, ' ', 0)
		for _, rule := range suite.Rules {
			fmt.Fprintf(table, "%s\t%s\t%s\n", rule.ID, rule.Level, evidence.Printable(rule.Statement.EN))
		}
		return table.Flush()
	}
	var listed []listedRule
	for _, rule := range suite.Rules {
		entry := listedRule{ID: rule.ID, Level: rule.Level, Statement: rule.Statement.EN, StatementRU: rule.Statement.RU, Own: rule.Own}
		for _, trial := range usualTrials(suite, rule) {
			if entry.Cases = append(entry.Cases, trial.ID()); !slices.Contains(entry.Providers, trial.Provider.Name) {
				entry.Providers = append(entry.Providers, trial.Provider.Name)
			}
		}
		listed = append(listed, entry)
	}
	return c.printJSON(listed)
}

// usualTrials leaves out the APIs that a target has only if it lists them, unless the rule has no others.
func usualTrials(suite *scenarios.Suite, rule *scenarios.Rule) []scenarios.Trial {
	all := suite.Trials(rule)
	usual := slices.DeleteFunc(
		slices.Clone(all),
		func(trial scenarios.Trial) bool { return !slices.Contains(trial.Provider.APIs, trial.API) },
	)
	if len(usual) == 0 {
		return all
	}
	return usual
}

type explainCommand struct {
	ID string `arg:"" predictor:"rule" help:"A rule's id, or a case's."`
	scenarioFlags
}

func (explainCommand) Help() string {
	return "Example:\n\n    guardcheck explain claude.search.max-uses"
}

// madeByRun says what a run sends for the rules whose written case only holds a place.
var madeByRun = map[string]string{
	scenarios.GeneratedRule: "the cases that --depth and --seed generate for the route; see docs/finding-bugs.md",
	scenarios.TariffRule:    "probes of the route's prices; see docs/tariff.md",
}

func (e *explainCommand) Run(c *console, suite *scenarios.Suite) error {
	id, rest, _ := strings.Cut(scenarios.WrittenID(e.ID), "/")
	caseName, _, _ := strings.Cut(rest, "/")
	if err := yamlfile.OneOf("rule", id, suite.RuleIDs()); err != nil {
		return err
	}
	if id == scenarios.GeneratedRule {
		caseName = "" // its name already lists all that sets it apart
	}
	rule := suite.Rule(id)
	var names []string
	routes := map[*scenarios.Case][]string{}
	for _, trial := range usualTrials(suite, rule) {
		names = append(names, trial.Case.Name)
		routes[trial.Case] = slices.Compact(append(routes[trial.Case], fmt.Sprint(trial.Route)))
	}
	if caseName != "" {
		if err := yamlfile.OneOf("case", caseName, slices.Compact(names)); err != nil {
			return err
		}
	}
	lines := []string{fmt.Sprintf("%s (%s)", rule.ID, rule.Level), "  " + rule.Statement.EN}
	for _, need := range rule.Needs {
		lines = append(lines, "  Needs: "+string(need))
	}
	for _, each := range rule.Cases {
		if len(routes[each]) == 0 || caseName != "" && each.Name != caseName {
			continue
		}
		where := fmt.Sprintf("  on        %s; %s", strings.Join(routes[each], ", "), cmp.Or(each.Only, "streamed and plain"))
		lines = append(lines, "", each.Name, where)
		if made := madeByRun[rule.ID]; made != "" {
			lines = append(lines, "  sends     "+made, "  expects   what the rule states")
			continue
		}
		for _, line := range each.Describe() {
			lines = append(lines, fmt.Sprintf("  %-9s %s", line.Label, line.Text))
		}
	}
	for _, line := range lines {
		fmt.Fprintln(c.stdout, evidence.Printable(line))
	}
	return nil
}
