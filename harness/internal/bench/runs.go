//go:build bench && linux

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/rig"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// run is a contestant that runs the written cases and writes its reports. Every case must pass.
func (b *bench) run(name string, flags ...string) *contestant {
	c, out := &contestant{name: name}, filepath.Join(b.scratch, "out")
	c.measure = func() (sample, error) {
		defer os.RemoveAll(out)
		taken, _, err := b.finish(append([]string{b.Binary, "run", "--strict", "--depth", "0", "--out", out}, flags...)...)
		if err != nil {
			return taken, err
		}
		cases, exchanges, err := passed(filepath.Join(out, "report.json"))
		c.name = fmt.Sprintf("%s (%d cases, %d exchanges)", name, cases, exchanges)
		return taken, err
	}
	return c
}

func passed(path string) (cases, exchanges int, err error) {
	report, err := reports.Load(path)
	if err != nil {
		return 0, 0, err
	}
	for _, rule := range report.Rules {
		for _, c := range rule.Cases {
			if c.Status == evidence.Passed {
				cases++
			}
		}
	}
	return cases, report.Exchanges, nil
}

// fullRun compares a run with the exchanges of its cases alone. The further
// requests that a run makes for comparison, and its meter readings, thus count against it.
func (b *bench) fullRun() error {
	run, play := b.run("`run`"), &contestant{name: "The cases' own exchanges"}
	play.measure = func() (sample, error) {
		taken, exchanges, err := b.finish(b.self, "play")
		play.name = fmt.Sprintf("The cases' own exchanges, not judged (%s)", exchanges)
		return taken, err
	}
	if err := interleave(b.Rounds, run, play); err != nil {
		return err
	}
	b.results.goal("Written cases: time ÷ that of its cases' exchanges alone", atMost(2), reading{value: ratio(wall, run, play)})
	b.results.goal("Written cases: seconds", atMost(2), reading{value: run.median(wall)})
	b.results.goal("Written cases: peak MiB", under(200), reading{value: run.median(peak)})
	b.results.command(run, play)
	return nil
}

// workers runs the certificate's levels on a slow gateway. One worker spends
// its time waiting, so one round says as much as many.
func (b *bench) workers() error {
	fakesPort, err := freePort()
	if err != nil {
		return err
	}
	var providers []string
	for name, offer := range harness.Reference().Providers {
		providers = append(providers, fmt.Sprintf("%s: {model: %s}", name, offer.Model))
	}
	slow, err := b.serve(b.peers.SlowGateway, variables{"FAKES": loopback(fakesPort), "PROVIDERS": strings.Join(providers, ", ")})
	if err != nil {
		return err
	}
	defer slow.stop()
	shard := fmt.Sprint("1/", b.Shards)
	many := b.run("Slow gateway, shard "+shard, "--target", "slow.yaml", "--shard", shard)
	one := b.run("The same with `--workers 1`", "--target", "slow.yaml", "--shard", shard, "--workers", "1")
	if err := interleave(1, many, one); err != nil {
		return err
	}
	b.results.goal(fmt.Sprintf("Gateway that takes %s: time with `--workers 1` ÷ the default's", latency), atLeast(20),
		reading{"shard " + shard, ratio(wall, one, many)})
	b.results.command(many, one)
	return nil
}

// playCommand makes the exchanges of every case with the built-in guard, and
// judges nothing. It prints how many it made.
type playCommand struct{}

func (playCommand) Run() error {
	target := harness.Reference()
	_, trials, err := harness.Runner{}.Select(target)
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(context.Background())
	suite, _ := scenarios.Builtin() // Select has loaded it
	opened, err := rig.Open(ctx, target, rig.Options{Suite: suite})
	if err != nil {
		return err
	}
	defer opened.Close()
	var exchanges atomic.Int64
	group.SetLimit(rig.DefaultWorkers)
	for _, trial := range trials {
		if !target.Offers(trial.Route) {
			continue
		}
		group.Go(func() error {
			turns, err := opened.Client.Converse(ctx, opened.Client.Plan(trial), nil)
			for _, t := range turns {
				if exchanges.Add(1); t.Reply.Ending == evidence.Unreachable || t.Reply.Ending == evidence.TimedOut {
					err = errors.Join(err, fmt.Errorf("%s: %s", trial.ID(), t.Reply.Problem))
				}
			}
			return err
		})
	}
	err = group.Wait()
	fmt.Print(exchanges.Load())
	return err
}

// growthRule has each case's reply compared whole with what the provider sent.
const growthRule = `
format: 1
rules:
  - id: bench.growth
    level: relay
    statement: {en: A reply arrives whole., ru: Ответ приходит целиком.}
    base:
      routes: [claude/messages]
      tools: [search]
      cassette: bench
      expect: {intact: [calls, results, citations, text, usage]}
    cases:
`

// workload is a folder of scenarios: some cases, each streamed and plain, on one cassette.
type workload struct {
	cases int
	shape
}

// growth times runs at two scales. The smaller is large enough that starting up does not hide a slope.
func (b *bench) growth() error {
	dimensions := []struct {
		name string
		at   func(scale int) workload
	}{
		{"cases", func(scale int) workload {
			return workload{500 * scale, shape{passages: 1, results: 1, deltas: 20, words: 4}}
		}},
		{"events", func(scale int) workload { return workload{2, shape{passages: 1, deltas: 15_000 * scale, words: 1}} }},
		{"bytes", func(scale int) workload { return workload{2, shape{passages: 1, deltas: 100, words: 3500 * scale}} }},
	}
	var readings []reading
	for _, dimension := range dimensions {
		var runs []*contestant
		for _, scale := range []int{1, 10} {
			dir, work := filepath.Join(b.scratch, fmt.Sprint(dimension.name, scale)), dimension.at(scale)
			played := work.stream()
			if err := errors.Join(played.saveCassette(dir), writeFile(filepath.Join(dir, "rule.yaml"), work.rule())); err != nil {
				return err
			}
			runs = append(runs, b.run("`run` on "+played.describe(), "--scenarios", dir, "--rules", "bench.growth"))
		}
		if err := interleave(b.Rounds, runs...); err != nil {
			return err
		}
		readings = append(readings, reading{dimension.name, ratio(wall, runs[1], runs[0])})
		b.results.command(runs...)
	}
	b.results.goal("Growth: time of a run on ten times the input ÷ that on the input", atMost(12), readings...)
	return nil
}

func (w workload) rule() string {
	var rule strings.Builder
	rule.WriteString(growthRule)
	for i := range w.cases {
		fmt.Fprintf(&rule, "      - {name: case-%d}\n", i)
	}
	return rule.String()
}
