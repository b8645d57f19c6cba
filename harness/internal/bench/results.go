//go:build bench && linux

package main

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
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

// results are the rows of the tables that a run prints.
type results struct{ goals, servers, commands [][]string }

// bound is what a goal asks of a figure.
type bound struct {
	words string
	holds func(float64) bool
}

func atMost(limit float64) bound {
	return bound{fmt.Sprint("at most ", limit), func(value float64) bool { return value <= limit }}
}

func atLeast(limit float64) bound {
	return bound{fmt.Sprint("at least ", limit), func(value float64) bool { return value >= limit }}
}

func under(limit float64) bound {
	return bound{fmt.Sprint("under ", limit), func(value float64) bool { return value < limit }}
}

// reading is a figure, and the input that it was measured on if a goal has several.
type reading struct {
	input string
	value float64
}

func (r *results) goal(what string, asked bound, readings ...reading) {
	var figures, missed []string
	for _, read := range readings {
		figure := rounded(read.value)
		if read.input != "" {
			figure += " (" + read.input + ")"
		}
		if figures = append(figures, figure); !asked.holds(read.value) {
			missed = append(missed, read.input)
		}
	}
	verdict := "yes"
	if len(missed) == len(readings) {
		verdict = "**no**"
	} else if len(missed) > 0 {
		verdict = "**no** (" + strings.Join(missed, ", ") + ")"
	}
	r.goals = append(r.goals, []string{what, asked.words, strings.Join(figures, ", "), verdict})
}

// server lists one server, which was a contestant on each of the stream sizes.
func (r *results) server(bySize []*contestant) {
	var costs, rates, peaks []string
	for _, c := range bySize {
		costs, rates = append(costs, rounded(c.median(cpu)*1e6)), append(rates, rounded(c.median(rate)))
		peaks = append(peaks, rounded(peak(c.samples[len(c.samples)-1])))
	}
	const separator = " / "
	r.servers = append(r.servers,
		[]string{bySize[0].name, strings.Join(costs, separator), strings.Join(rates, separator), strings.Join(peaks, separator)})
}

func (r *results) command(contestants ...*contestant) {
	for _, c := range contestants {
		r.commands = append(
			r.commands,
			[]string{c.name, rounded(c.median(wall) * 1e3), rounded(c.median(cpu) * 1e3), rounded(c.median(peak))},
		)
	}
}

// rounded keeps about three digits.
func rounded(value float64) string {
	switch {
	case value >= 100:
		return fmt.Sprintf("%.0f", value)
	case value >= 10:
		return fmt.Sprintf("%.1f", value)
	case value >= 0.1:
		return fmt.Sprintf("%.2f", value)
	}
	return fmt.Sprintf("%.3f", value)
}

func (r *results) write(w io.Writer, rounds int) {
	fmt.Fprintf(w, "%s, %d cores, %s %s/%s. Medians of %d rounds.\n",
		processor(), runtime.NumCPU(), runtime.Version(), runtime.GOOS, runtime.GOARCH, rounds)
	writeTable(w, r.goals, "What", "Goal", "Measured", "Holds")
	writeTable(w, r.servers, "Server ("+strings.Join(sizeNames(), " / ")+")", "CPU µs a stream", "Streams a second", "Peak MiB")
	writeTable(w, r.commands, "Process", "Time, ms", "CPU, ms", "Peak MiB")
}

func writeTable(w io.Writer, rows [][]string, heading ...string) {
	if len(rows) == 0 {
		return
	}
	fmt.Fprintln(w)
	for _, row := range append([][]string{heading, slices.Repeat([]string{"---"}, len(heading))}, rows...) {
		fmt.Fprintf(w, "| %s |\n", strings.Join(row, " | "))
	}
}

func processor() string {
	info, _ := os.ReadFile("/proc/cpuinfo")
	if found := regexp.MustCompile(`model name\s*: (.+)`).FindSubmatch(info); found != nil {
		return string(found[1])
	}
	return "An unnamed processor"
}
