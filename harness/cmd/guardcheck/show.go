package main

import (
	"github.com/guardcheck/guardcheck/harness/replay"
	"github.com/guardcheck/guardcheck/scenarios"
)

type showCommand struct {
	Cassette string `arg:"" help:"A cassette, or any recording that import reads."`
	patternFlags
}

func (showCommand) Help() string {
	return `Times count from the request, and * marks an event that carries a marker. Credentials are hidden.

Example:

    guardcheck show recordings/0001-messages.yaml`
}

func (s *showCommand) Run(c *console) error {
	cassette, err := s.importRedacted(s.Cassette)
	if err != nil {
		return err
	}
	suite, err := scenarios.Builtin()
	if err != nil {
		return err
	}
	return replay.Show(c.stdout, suite, cassette)
}
