//go:build bench && linux

package main

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/rig"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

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
	defer opened.Close()
	if err != nil {
		return err
	}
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
