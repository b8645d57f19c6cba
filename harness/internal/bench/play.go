//go:build bench && linux

package main

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/reports/evidence"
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
	session, err := harness.Runner{}.Open(ctx, target)
	if err != nil {
		return err
	}
	defer session.Close()
	var exchanges atomic.Int64
	group.SetLimit(harness.DefaultWorkers)
	for _, trial := range trials {
		if !target.Offers(trial.Route) {
			continue
		}
		group.Go(func() error {
			transcripts, err := session.Play(ctx, trial, nil)
			for _, t := range transcripts {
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
