package harness

import (
	"context"
	"fmt"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/internal/rig"
	"github.com/guardcheck/guardcheck/harness/internal/schedule"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Session is a gateway that is wired to the fakes and to a meter. Run opens one
// of its own; open one yourself to make single exchanges.
type Session struct {
	rig     *rig.Rig
	reached map[scenarios.Route]bool
}

// Open starts the fakes, the gateway if the target says how, and the meter.
func (r Runner) Open(ctx context.Context, tested Target) (*Session, error) {
	suite, err := r.suiteFor(tested)
	if err != nil {
		return nil, err
	}
	opened, err := rig.Open(ctx, tested, rig.Options{Suite: suite, Workers: r.Workers, Notice: r.Notice})
	if err != nil {
		return nil, err
	}
	return &Session{opened, map[scenarios.Route]bool{}}, nil
}

// Close stops all that Open started.
func (s *Session) Close() { s.rig.Close() }

// Ask is one request of your own, and the cassette that answers it.
type Ask struct {
	Provider string
	API      wire.API
	Streamed bool
	// Cassette is a name such as "two-searches".
	Cassette string
	// Tools are "search", "fetch" or "function", in the shape of the route.
	Tools []string
	scenarios.Changes
}

// Exchange makes one exchange and gives its transcript, for the matchers of
// package judge. With a meter, the charge, the hold and their controls are in
// it. The error is the set-up's; what the gateway did is in the transcript.
// Call it from one goroutine at a time.
func (s *Session) Exchange(ctx context.Context, ask Ask) (*reports.Transcript, error) {
	client, ledger := s.rig.Client, s.rig.Ledger
	if err := yamlfile.OneOf("provider", ask.Provider, client.Suite.ProviderNames()); err != nil {
		return nil, err
	}
	step := scenarios.Step{Cassette: ask.Cassette, Tools: ask.Tools, Changes: ask.Changes}
	route := scenarios.Route{Provider: client.Suite.Provider(ask.Provider), API: ask.API}
	if !client.Target.Offers(route) {
		return nil, fmt.Errorf("the target does not offer %s", route)
	}
	if err := client.Suite.CheckStep(route, &step); err != nil {
		return nil, err
	}
	if !s.reached[route] {
		if _, err := client.Reach(ctx, route); err != nil {
			return nil, err
		}
		s.reached[route] = true
	}
	// These expectations only say what to read; the caller's matchers judge.
	step.Expect = scenarios.Expect{Outcome: scenarios.AnyOutcome, Charge: scenarios.Free}
	if route.API.Describe().CallsModel {
		step.Expect = scenarios.Expect{Outcome: scenarios.AnyOutcome, Fee: &scenarios.Fee{}}
		if ask.Deliver.At == "" && ledger != nil && ledger.Can.SeesHolds {
			step.Expect.Hold = &scenarios.Hold{}
		}
	}
	trial := scenarios.Trial{Rule: &scenarios.Rule{}, Case: &scenarios.Case{Step: step}, Route: route, Streamed: ask.Streamed}
	return schedule.Measure(ctx, s.rig, trial)
}
