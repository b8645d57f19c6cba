package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/replay"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

type replayCommand struct {
	Files []string `arg:"" name:"file" help:"Recordings: go-vcr, VCR.py, Ruby or R VCR, HAR, SSE, JSON events or a JSON reply."`
	targetFlags
	JSON bool `name:"json" help:"Print a line of JSON for each interaction."`
}

func (replayCommand) Help() string {
	return `Exits 0 if every reply passed, 1 if one failed or is unverified, and 2 if a file cannot be read or has nothing to replay.

Example:

    guardcheck replay incident.har --target acme.yaml`
}

// Run replays the files that it can read, whatever is wrong with the others.
func (r *replayCommand) Run(c *console, target harness.Target, suite *scenarios.Suite) error {
	if r.Target == "" {
		target = replay.WithEveryAPI(suite, target)
	}
	var recordings []*cassettes.Cassette
	var errs []error
	for _, file := range r.Files {
		if recording, err := cassettes.ImportFile(file); err != nil {
			errs = append(errs, err)
		} else {
			recordings = append(recordings, recording)
		}
	}
	progress, finish := c.progress("replies")
	results, err := replay.Run(c.ctx, suite, target, recordings, replay.Options{Progress: progress, Notice: c.notice})
	if finish(); err != nil {
		return errors.Join(append(errs, err)...)
	}
	errs = slices.Concat(errs, nothingToReplay(recordings, results), []error{r.print(c, results)})
	if err := errors.Join(errs...); err != nil {
		return err
	}
	return exit(replay.ExitCode(results))
}

func (r *replayCommand) print(c *console, results []replay.Result) error {
	if !r.JSON {
		return replay.Write(c.stdout, results)
	}
	encoder := json.NewEncoder(c.stdout)
	encoder.SetEscapeHTML(false)
	for _, result := range results {
		if err := encoder.Encode(result); err != nil {
			return err
		}
	}
	return nil
}

// nothingToReplay keeps a file, or a whole command line, that checked nothing from passing.
func nothingToReplay(recordings []*cassettes.Cassette, results []replay.Result) (errs []error) {
	counted := func(r replay.Result) bool { return r.Status != replay.PassedOver }
	sent := func(r replay.Result) bool { return counted(r) && r.Status != evidence.NotOffered }
	if slices.ContainsFunc(results, counted) && !slices.ContainsFunc(results, sent) {
		errs = append(errs, errors.New("nothing was replayed: the target offers none of the recordings' providers"))
	}
	for _, recording := range recordings {
		own := results[:len(recording.Interactions)]
		if results = results[len(own):]; !slices.ContainsFunc(own, counted) {
			errs = append(errs, fmt.Errorf("%s: it has nothing to replay: %s", recording.Name, own[0].Reason))
		}
	}
	return errs
}
