//go:build bench && linux

// Command bench measures guardcheck beside its peers, and prints in Markdown
// whether each speed goal holds. Run it with make bench.
package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
	"go.yaml.in/yaml/v3"
)

// bench is one run of the measurements.
type bench struct {
	Parts  []string      `arg:"" optional:"" enum:"fakes,guard,run,workers,growth" help:"Any of ${enum}. By default all."`
	Rounds int           `default:"5" help:"How many rounds each median is taken from."`
	Turn   time.Duration `default:"400ms" help:"How long a server is under load in one round."`
	Shards int           `default:"5" help:"The workers part runs one case in this many. Keep it odd: streamed and plain alternate."`
	Binary string        `default:"bin/guardcheck" type:"existingfile" help:"The guardcheck to measure."`
	Tools  string        `default:".tools" env:"GUARDCHECK_TOOLS" type:"path" help:"Where the peers are installed."`

	ctx context.Context
	// self is this program, which also plays the plain Go servers.
	self    string
	scratch string
	peers   peers
	results results
}

func main() {
	var commands struct {
		Measure bench        `cmd:"" default:"withargs" help:"Measure the goals."`
		Serve   serveCommand `cmd:"" hidden:""`
		Play    playCommand  `cmd:"" hidden:""`
	}
	command := kong.Parse(&commands)
	command.FatalIfErrorf(command.Run())
}

func (b *bench) Run() (err error) {
	if b.Rounds < 1 || b.Shards < 1 || b.Turn <= 0 {
		return errors.New("--rounds, --shards and --turn must be positive")
	}
	if err := checkIsolated(); err != nil {
		return err
	}
	if err := yaml.Unmarshal(peersFile, &b.peers); err != nil {
		return err
	}
	if b.self, err = os.Executable(); err != nil {
		return err
	}
	if b.scratch, err = os.MkdirTemp("", "guardcheck-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	b.ctx = ctx

	parts := map[string]func() error{"fakes": b.fakes, "guard": b.guard, "run": b.fullRun, "workers": b.workers, "growth": b.growth}
	if len(b.Parts) == 0 {
		b.Parts = []string{"fakes", "guard", "run", "workers", "growth"}
	}
	var faults []error
	for _, name := range b.Parts {
		fmt.Fprintf(os.Stderr, "measuring %s\n", name)
		if err := parts[name](); ctx.Err() != nil {
			return errors.New("interrupted")
		} else if err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", name, err))
		}
	}
	b.results.write(os.Stdout, b.Rounds)
	return errors.Join(faults...)
}

// checkIsolated keeps the peers, and the ports that they open, off any real network.
func checkIsolated() error {
	interfaces, err := net.Interfaces()
	if slices.ContainsFunc(interfaces, func(i net.Interface) bool { return i.Flags&(net.FlagUp|net.FlagLoopback) == net.FlagUp }) {
		return errors.New("an interface other than loopback is up; make bench runs this in a network namespace of its own")
	}
	return err
}
