package main

import (
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/soak"
	"github.com/guardcheck/guardcheck/scenarios"
)

type soakCommand struct {
	targetFlags
	Requests    int    `default:"10000" placeholder:"N" help:"How many requests to send (default 10000)."`
	Concurrency int    `default:"64" placeholder:"C" help:"How many go side by side (default 64)."`
	Seed        uint64 `default:"1" placeholder:"S" help:"The same seed gives the same mix (default 1)."`
	JSON        bool   `name:"json" help:"Print the result as JSON."`
}

func (soakCommand) Help() string {
	return `Exits 1 on a mismatch or a stuck hold. A target needs the accounts meter.

Example:

    guardcheck soak --requests 100000 --concurrency 64 --seed 7`
}

func (s *soakCommand) Run(c *console, target harness.Target, suite *scenarios.Suite) error {
	progress, finish := c.progress("requests")
	result, err := soak.Run(c.ctx, suite, target, soak.Options{Requests: s.Requests, Concurrency: s.Concurrency, Seed: s.Seed, Progress: progress})
	if finish(); err != nil {
		return err
	}
	switch err := c.printResult(s.JSON, result, result.Write); {
	case err != nil:
		return err
	case !result.Clean():
		return exit(1)
	case result.Interrupted || result.ServedTooLittle():
		return exit(exitUsage)
	}
	return nil
}
