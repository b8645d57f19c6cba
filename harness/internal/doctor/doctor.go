// Package doctor finds what is wrong with a set-up before a run, and says how to mend it.
package doctor

import (
	"context"
	"errors"

	"github.com/guardcheck/guardcheck/harness/internal/rig"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Status is how a check came out.
type Status string

// Only a Problem makes a set-up unhealthy.
const (
	OK      Status = "ok"
	Problem Status = "problem"
	// Note is a limit to know of, or a check that was not made.
	Note Status = "note"
)

// Check is one thing that was looked at. Its text may quote the gateway.
type Check struct {
	Status Status
	// Subject is "set-up", "reach", "key", "meter", or a route written as PROVIDER/API.
	Subject string
	Found   string
	Fix     string
}

type examination struct {
	*rig.Rig
	target   target.Target
	report   func(Check)
	problems int
}

// Examine reports each check as it ends, and gives the number of problems. It
// sends a few tiny requests, and none after one that a real provider may have answered.
func Examine(ctx context.Context, suite *scenarios.Suite, tested target.Target, report func(Check)) (problems int, err error) {
	e := &examination{target: tested, report: report}
	e.Rig, err = rig.Open(ctx, tested, rig.Options{Suite: suite})
	if err != nil {
		// Any other error has its fix in its own words.
		fault := &target.SetupError{Problem: err.Error()}
		if errors.As(err, &fault); ctx.Err() == nil {
			e.add(Check{Problem, "set-up", fault.Problem, fault.Fix})
		}
		return e.problems, ctx.Err()
	}
	defer e.Close()
	e.add(Check{Status: OK, Subject: "set-up", Found: "the fakes listen at " + e.Client.FakesAddress()})
	served, err := e.checkRoutes(ctx, tested.Routes(suite.Providers...))
	if err == nil {
		e.checkMeter(ctx, served)
		err = ctx.Err()
	}
	return e.problems, err
}

func (e *examination) add(check Check) {
	if check.Status == Problem {
		e.problems++
	}
	e.report(check)
}
