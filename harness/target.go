// Package harness runs the contract's cases against a gateway and gives a
// report. It has no global state, so runs may go side by side.
package harness

import (
	"crypto/rand"
	"net/http"
	"slices"
	"time"

	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/scenarios"
)

type (
	// Target is a gateway to test: what a target file says, and what only Go can give.
	Target = target.Target
	// Provider is how a gateway offers one provider.
	Provider = target.Provider
	// HangUp is "free" where a call that the client abandons is meant to cost nothing.
	HangUp = target.HangUp
	// TokenPrices are dollars for a million tokens.
	TokenPrices = target.TokenPrices
	// Templates are request bodies by API.
	Templates = target.Templates
	// Fakes says where the fake providers listen.
	Fakes = target.Fakes
	// Start is how to run the gateway for the length of a test.
	Start = target.Start
	// Skip is cases that must not be sent.
	Skip = target.Skip
)

// LoadTarget reads a target file, with each ${NAME} taken from the environment.
func LoadTarget(path string) (Target, error) {
	suite, err := scenarios.Builtin()
	if err != nil {
		return Target{}, err
	}
	return target.Load(path, suite)
}

// Reference is the built-in guard as a target, with every provider and an
// accounts meter. Its policy is strict, or native if the levels ask for that.
func Reference(levels ...scenarios.Level) Target {
	return ReferenceWith(func(config guard.Config) (http.Handler, error) { return guard.New(config) }, levels...)
}

// ReferenceWith is Reference with a guard that build makes from the usual
// config, such as one with a seam swapped or a handler around it.
func ReferenceWith(build func(guard.Config) (http.Handler, error), levels ...scenarios.Level) Target {
	config := guard.Config{AdminToken: rand.Text(), Policy: guard.Strict}
	target := Target{
		Name: "built-in guard", Levels: Target{}.Claimed(), Providers: map[string]Provider{}, ParallelFaults: true,
		// The guard settles before its final event, so there is nothing to wait for.
		Meter: &meter.Config{Kind: meter.Accounts, URL: "/admin", Token: config.AdminToken, Quiet: time.Millisecond, Settle: 3 * time.Second},
	}
	if slices.Contains(levels, scenarios.Native) {
		config.Policy, target.Levels = guard.Native, target.Claimed(levels...)
	}
	target.Handler = func(fakesURL string) (http.Handler, error) {
		config := config
		config.Upstream = fakesURL
		return build(config)
	}
	// A contract that does not load is reported by the run.
	if suite, err := scenarios.Builtin(); err == nil {
		for _, provider := range suite.Providers {
			target.Providers[provider.Name] = Provider{Model: provider.Model}
		}
	}
	return target
}
