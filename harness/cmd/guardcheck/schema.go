package main

import (
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/schema"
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
