// Package replay sends the replies of any recording through a gateway, under a
// valid request of its own, and checks their markers and their charge. It also
// shows a recording, and drafts a scenario from one.
package replay

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Options hold the callbacks that follow a replay. They work as in harness.Runner.
type Options struct {
	Progress func(done, total int)
	Notice   func(message string)
}

// WithEveryAPI gives a target, such as harness.Reference, that offers its
// providers' optional APIs too, so that no reply is translated without need.
func WithEveryAPI(suite *scenarios.Suite, target harness.Target) harness.Target {
	offers := map[string]harness.Provider{}
	for _, provider := range suite.Providers {
		if offer, listed := target.Providers[provider.Name]; listed {
			offer.APIs = provider.AllAPIs()
			offers[provider.Name] = offer
		}
	}
	target.Providers = offers
	return target
}

// Run gives a result for every interaction of the recordings, in order. An error
// means that the replay could not be made.
func Run(
	ctx context.Context, contract *scenarios.Suite, target harness.Target, recordings []*cassettes.Cassette, options Options,
) ([]Result, error) {
	p := newPlan(contract, target)
	var results []Result
	for _, recording := range recordings {
		for index, interaction := range recording.Interactions {
			r := read(p.suite.Providers, interaction)
			results = append(results, p.add(len(results), r, Result{File: recording.Name, Index: index}))
		}
	}
	if len(p.trials) == 0 {
		return results, nil
	}
	runner := harness.Runner{
		Suite: p.suite, Levels: p.levels(), KeepAll: true, BodyLimit: wire.MaxReplyBytes,
		Progress: options.Progress, Notice: options.Notice,
	}
	// The target's skips are obeyed, and not required to name a case of this suite, which lacks the contract's.
	unskipped := p.target
	unskipped.Skip = nil
	rules, trials, err := runner.Select(unskipped)
	if err != nil {
		return nil, err
	}
	report, err := runner.RunTrials(ctx, p.target, rules, trials)
	if err != nil {
		return nil, err
	}
	for n, rule := range report.Rules {
		p.trials[n].conclude(&results[p.trials[n].result], rule.Cases[0])
	}
	return results, nil
}

// newPlan keeps each provider in the first mode that the target offers, or a reply would be sent in all of them.
func newPlan(contract *scenarios.Suite, target harness.Target) *plan {
	target.Providers = maps.Clone(target.Providers)
	var providers []*scenarios.Provider
	for _, mode := range contract.Providers {
		i := slices.IndexFunc(providers, func(kept *scenarios.Provider) bool { return kept.Family() == mode.Family() })
		if i < 0 {
			providers = append(providers, mode)
		} else if _, offered := target.Providers[providers[i].Name]; offered {
			delete(target.Providers, mode.Name)
		} else {
			providers[i] = mode
		}
	}
	return &plan{target: target, suite: &scenarios.Suite{Providers: providers, Cassettes: map[string]*cassettes.Cassette{}}}
}

// plan is a suite with a rule for each reply.
type plan struct {
	target harness.Target
	suite  *scenarios.Suite
	trials []trial
}

// trial is a reply that is sent, with the place of its result.
type trial struct {
	*reply
	result int
	// feeDue is set where the target charges and the reply's fee is known.
	feeDue bool
}

func (p *plan) levels() []scenarios.Level {
	if len(p.target.Levels) == 0 || slices.Contains(p.target.Levels, scenarios.Billing) {
		return []scenarios.Level{scenarios.Relay, scenarios.Billing}
	}
	return []scenarios.Level{scenarios.Relay}
}

// add gives what is known of a reply's result before it is sent.
func (p *plan) add(place int, r *reply, result Result) Result {
	if r.whySkipped != "" {
		result.Status, result.Reason = PassedOver, r.whySkipped
		return result
	}
	result.API, result.Streamed = r.api, r.streamed
	result.Searches, result.RecordedStop = &r.shows.Searches, stop(r.folded, r.shows)
	route, offered := r.route(p.target.Offers)
	if !offered {
		result.Status, result.Reason = evidence.NotOffered, "the target offers no route to "+r.provider.Family()+" for this reply"
		return result
	}
	result.Route = route.String()

	name := "replay/" + strconv.Itoa(place)
	p.suite.Cassettes[name] = &cassettes.Cassette{Name: name, Interactions: []cassettes.Interaction{r.playable()}}
	c := r.request(route)
	c.Name, c.Cassette, c.Expect = "reply", name, r.relayed(route.API)
	t := trial{reply: r, result: place, feeDue: r.priced() && slices.Contains(p.levels(), scenarios.Billing)}
	rule := &scenarios.Rule{ID: "replay." + strconv.Itoa(place), Level: scenarios.Relay, Cases: []*scenarios.Case{c}}
	// A billing rule is not sent at all without a meter, and the markers can be checked even so.
	if t.feeDue && (p.target.Meter != nil || p.target.OwnMeter != nil) {
		rule.Level = scenarios.Billing
	}
	t.readMoney(&c.Expect)
	p.suite.Rules, p.trials = append(p.suite.Rules, rule), append(p.trials, t)
	return result
}

// playable is the reply as the fakes play it. The recorded request is left out: ours stands in for it.
func (r *reply) playable() cassettes.Interaction {
	played, api := r.Interaction, r.api.Describe()
	played.Request = cassettes.Request{URL: api.Address(api.UsualURL, "recorded", r.streamed)}
	if r.succeeds() {
		played.Ending = cassettes.Complete // what happened to the connection afterwards is no part of the reply
	}
	return played
}

// readMoney makes the runner read the charge, and a control's where one can be made.
func (t *trial) readMoney(expect *scenarios.Expect) {
	if !t.callsModel() || !t.succeeds() && !t.streamed && len(t.shows.Items) == 0 {
		expect.Charge = scenarios.Free
		return
	}
	if expect.Fee = t.fee(); !t.feeDue {
		// The contract leaves the count open, and a disputed one would keep the run waiting.
		for count := range len(t.shows.Items) + 1 {
			expect.Fee.Or = append(expect.Fee.Or, count)
		}
	}
}
