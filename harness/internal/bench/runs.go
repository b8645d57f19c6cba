//go:build bench && linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// run is a contestant that runs guardcheck and writes its reports. Every case must pass.
func (b *bench) run(name string, flags ...string) *contestant {
	c, out := &contestant{name: name}, filepath.Join(b.scratch, "out")
	c.measure = func() (sample, error) {
		defer os.RemoveAll(out)
		taken, _, err := b.finish(append([]string{b.Binary, "run", "--strict", "--out", out}, flags...)...)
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
	b.results.goal("Full run: time ÷ that of its cases' exchanges alone", atMost(2), reading{value: ratio(wall, run, play)})
	b.results.goal("Full run: seconds", atMost(2), reading{value: run.median(wall)})
	b.results.goal("Full run: peak MiB", under(200), reading{value: run.median(peak)})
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
