//go:build bench && linux

package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
)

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
