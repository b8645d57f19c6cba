package main

import (
	"io"

	"github.com/guardcheck/guardcheck/harness/internal/interop"
)

type initCommand struct {
	Preset string `default:"generic" placeholder:"NAME" help:"generic (the default), guard, nginx, portkey, claude-code-router or litellm."`
}

func (initCommand) Help() string {
	return "Its comments give the settings that point the gateway at the fakes.\n\nExample:\n\n    guardcheck init --preset litellm > target.yaml"
}

func (i *initCommand) Run(c *console) error {
	text, err := interop.Preset(i.Preset)
	if err == nil {
		_, err = io.WriteString(c.stdout, text)
	}
	return err
}
