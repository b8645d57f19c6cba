package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/redact"
	"github.com/guardcheck/guardcheck/harness/replay"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

type importCommand struct {
	File     string       `arg:"" help:"A recording: go-vcr, VCR.py, Ruby or R VCR, HAR, SSE, JSON events or a JSON reply."`
	Out      string       `required:"" placeholder:"CASSETTE" help:"The cassette to write. It must not exist yet."`
	Scenario optionalPath `placeholder:"[FILE]" help:"Also draft a scenario for it; by default NAME.scenario.yaml beside the cassette."`
	patternFlags
}

func (importCommand) Help() string {
	return `Credentials and account ids are always redacted.

Example:

    guardcheck import incident.har --out specs/incident.yaml --scenario`
}

// optionalPath is a flag that may stand alone or take a path.
type optionalPath struct {
	given bool
	path  string
}

func (o *optionalPath) Decode(ctx *kong.DecodeContext) error {
	if o.given = true; !ctx.Scan.Peek().IsValue() {
		return nil
	}
	return ctx.Scan.PopValueInto("file", &o.path)
}

func (f patternFlags) importRedacted(file string) (*cassettes.Cassette, error) {
	cassette, err := cassettes.ImportFile(file)
	if err != nil {
		return nil, err
	}
	if cassette, err = redact.New(f.patterns()).Faithful(cassette); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return cassette, nil
}

func (i *importCommand) Run(c *console, suite *scenarios.Suite) error {
	cassette, err := i.importRedacted(i.File)
	if err != nil {
		return err
	}
	if i.Scenario.given {
		return i.saveWithScenario(c, suite, cassette)
	}
	if err := cassettes.Save(i.Out, cassette); err != nil {
		return err
	}
	_, err = fmt.Fprintln(c.stdout, "wrote", evidence.Printable(i.Out))
	return err
}

// saveWithScenario leaves both files or neither.
func (i *importCommand) saveWithScenario(c *console, suite *scenarios.Suite, cassette *cassettes.Cassette) error {
	scenario := cmp.Or(i.Scenario.path, strings.TrimSuffix(i.Out, filepath.Ext(i.Out))+".scenario.yaml")
	draft, err := replay.Draft(suite, cassette, i.Out, scenario)
	if err != nil {
		return err
	}
	if err := cassettes.Save(i.Out, cassette); err != nil {
		return err
	}
	if err := cassettes.WriteNew(scenario, []byte(draft.YAML)); err != nil {
		return errors.Join(err, os.Remove(i.Out))
	}
	_, err = fmt.Fprintf(c.stdout, "wrote %s\nwrote %s\nrun it with: %s\n",
		evidence.Printable(i.Out), evidence.Printable(scenario), draft.Command)
	return err
}

type showCommand struct {
	Cassette string `arg:"" help:"A cassette, or any recording that import reads."`
	patternFlags
}

func (showCommand) Help() string {
	return `Times count from the request, and * marks an event that carries a marker. Credentials are hidden.

Example:

    guardcheck show recordings/0001-messages.yaml`
}

func (s *showCommand) Run(c *console, suite *scenarios.Suite) error {
	cassette, err := s.importRedacted(s.Cassette)
	if err != nil {
		return err
	}
	return replay.Show(c.stdout, suite, cassette)
}
