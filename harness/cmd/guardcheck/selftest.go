package main

import (
	"github.com/guardcheck/guardcheck/harness/mutants"
)

type selftestCommand struct {
	Names []string `arg:"" optional:"" name:"name" help:"Try only these mutants or correct gateways."`
	Seed  uint64   `help:"Choose another set of generated cases."`
	JSON  bool     `name:"json" help:"Print the result as JSON."`
}

func (selftestCommand) Help() string {
	return `Each mutant is the built-in guard with one fault, and must fail the rules that it aims at. Each correct gateway uses a freedom of the contract, and must pass.

Exits 1 if a mutant survives, one bug is reported as several, a rule is failed by no mutant, or a correct gateway is accused.

Examples:

    guardcheck selftest
    guardcheck selftest claude-allows-six-searches settles-late --json`
}

func (s *selftestCommand) Run(c *console) error {
	selftest := mutants.Selftest{Seed: s.Seed}
	for _, name := range s.Names {
		gateway, err := mutants.Named(name)
		if err != nil {
			return err
		}
		selftest.Gateways = append(selftest.Gateways, gateway)
	}
	progress, finish := c.progress("gateways")
	selftest.Progress = progress
	result, err := selftest.Run(c.ctx)
	if finish(); err != nil {
		return err
	}
	return s.conclude(c, result)
}

func (s *selftestCommand) conclude(c *console, result *mutants.Result) error {
	err := c.printResult(s.JSON, result, result.WriteMatrix)
	if err == nil && !result.OK() {
		return exit(1)
	}
	return err
}
