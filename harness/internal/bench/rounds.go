//go:build bench && linux

package main

import (
	"fmt"
	"slices"
	"time"
)

// sample is what a contestant took in one round: for a server, to serve one stream.
type sample struct {
	wall, cpu time.Duration
	peakBytes int64
}

// contestant is one side of a comparison.
type contestant struct {
	name    string
	measure func() (sample, error)
	samples []sample
}

// interleave measures each contestant once a round, so that a change in the
// machine's load falls on all of them.
func interleave(rounds int, contestants ...*contestant) error {
	for range rounds {
		for _, c := range contestants {
			taken, err := c.measure()
			if err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
			c.samples = append(c.samples, taken)
		}
	}
	return nil
}

// quantity picks one figure of a sample.
type quantity func(sample) float64

func wall(s sample) float64 { return s.wall.Seconds() }
func cpu(s sample) float64  { return s.cpu.Seconds() }
func rate(s sample) float64 { return 1 / s.wall.Seconds() }
func peak(s sample) float64 { return float64(s.peakBytes) / (1 << 20) }

func (c *contestant) median(of quantity) float64 {
	return median(len(c.samples), func(round int) float64 { return of(c.samples[round]) })
}

// ratio compares two contestants round by round.
func ratio(of quantity, a, b *contestant) float64 {
	return median(len(a.samples), func(round int) float64 { return of(a.samples[round]) / of(b.samples[round]) })
}

func median(count int, value func(int) float64) float64 {
	values := make([]float64, count)
	for i := range values {
		values[i] = value(i)
	}
	slices.Sort(values)
	return (values[(count-1)/2] + values[count/2]) / 2
}
