// Package harness runs the contract's cases against a gateway and gives a
// report. It has no global state, so runs may go side by side.
package harness

import (
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/scenarios"
)

type (
	// Target is a gateway to test: what a target file says, and what only Go can give.
	Target = target.Target
	// Provider is how a gateway offers one provider.
	Provider = target.Provider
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
