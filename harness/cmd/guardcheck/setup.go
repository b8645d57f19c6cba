package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/doctor"
	"github.com/guardcheck/guardcheck/harness/internal/interop"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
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
		_, err = io.WriteString(c.stdout.out, text) // the text is our own, and its dummy keys must stay
	}
	return err
}

type doctorCommand struct {
	targetFlags
}

func (doctorCommand) Help() string {
	return `Checks that the gateway answers, takes the key and calls the fakes on each route, and that a charge shows on the meter. Exits 0 if all is well, 1 if not, and 2 for a bad target file.

Example:

    guardcheck doctor --target target.yaml`
}

func (*doctorCommand) Run(c *console, target harness.Target, suite *scenarios.Suite) error {
	problems, err := doctor.Examine(c.ctx, suite, target, c.printCheck)
	switch {
	case err != nil:
		return err
	case problems > 0:
		fmt.Fprintf(c.stdout, "\nNot ready to run: %d to mend.\n", problems)
		return exit(1)
	}
	fmt.Fprintln(c.stdout, "\nReady to run.")
	return nil
}

func (c *console) printCheck(check doctor.Check) {
	found, more, _ := strings.Cut(check.Found, "\n")
	fmt.Fprintf(c.stdout, "%-7s  %-24s  %s\n", check.Status, check.Subject, evidence.Printable(found))
	for _, part := range []struct{ label, text string }{{"", more}, {"fix: ", check.Fix}} {
		for line := range strings.Lines(part.text) {
			fmt.Fprintf(c.stdout, "%9s%s%s\n", "", part.label, evidence.Printable(strings.TrimSuffix(line, "\n")))
		}
	}
}
