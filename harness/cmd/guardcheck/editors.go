package main

import (
	"fmt"

	"github.com/posener/complete"
	"github.com/willabides/kongplete"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/schema"
	"github.com/guardcheck/guardcheck/scenarios"
)

//go:generate sh -c "go run . schema target > ../../../docs/schema/target.json"
//go:generate sh -c "go run . schema scenario > ../../../docs/schema/scenario.json"

type schemaCommand struct {
	File string `arg:"" enum:"target,scenario" help:"Which kind of file: target or scenario."`
}

func (schemaCommand) Help() string {
	return "Example:\n\n    guardcheck schema target > target.schema.json"
}

func (s *schemaCommand) Run(c *console) error {
	text, err := schema.Scenario()
	if s.File == "target" {
		text, err = schema.Of[harness.Target]("guardcheck target file")
	}
	if err == nil {
		_, err = c.stdout.Write(text)
	}
	return err
}

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (completionCommand) Help() string { return "Example:\n\n    source <(guardcheck completion bash)" }

// Each script runs the program with the line so far in COMP_LINE, and falls back on file names.
var completionScripts = map[string]string{
	"bash": "complete -o default -C guardcheck guardcheck",
	"zsh":  "autoload -U +X bashcompinit && bashcompinit\ncomplete -o default -C guardcheck guardcheck",
	"fish": `complete -c guardcheck -a '(env COMP_LINE=(commandline -cp) guardcheck)'`,
}

func (s *completionCommand) Run(c *console) error {
	_, err := fmt.Fprintln(c.stdout, completionScripts[s.Shell])
	return err
}

// predictors give the values of the flags and arguments that have a predictor tag.
var predictors = kongplete.WithPredictors(map[string]complete.Predictor{
	"level":    complete.PredictSet(scenarios.Relay.Choices()...),
	"provider": fromSuite((*scenarios.Suite).ProviderNames),
	"rule":     fromSuite((*scenarios.Suite).RuleIDs),
})

func fromSuite(names func(*scenarios.Suite) []string) complete.PredictFunc {
	return func(complete.Args) []string {
		suite, err := scenarios.Builtin()
		if err != nil {
			return nil
		}
		return names(suite)
	}
}
