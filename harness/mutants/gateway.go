// Package mutants proves the suite. A mutant is the reference guard with one
// fault, and must fail each rule that it aims at. A correct gateway is the guard
// with a change that the contract allows, and must pass.
//
// Both are made of the changes in the change*.go files. The mutants are listed
// in broken_*.go, by section of the contract, and the correct gateways in correct_*.go.
package mutants

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Gateway is the reference guard with a change.
type Gateway struct {
	// Name says what it does differently.
	Name string

	// aims are the rules that it must fail. A correct gateway has none.
	aims   []string
	change change
	// providers are those on which it differs from the guard, or nil for all.
	providers []guard.Provider
	// advised are the advised rules that a correct gateway must keep as well.
	advised []string
	// combines marks a correct gateway that has the changes of many others.
	combines bool
	// hidesPrices marks a correct gateway whose tariff leaves some rules unverified.
	hidesPrices bool
	// declare is what its owner would add to a target file.
	declare func(*harness.Target)
}

// Broken gives every mutant.
func Broken() []Gateway {
	return slices.Concat(
		claudeToolMutants(), claudeLimitMutants(), claudeDomainMutants(), claudeSearchMutants(), claudeFetchMutants(),
		claudeTurnMutants(), claudePriceMutants(), nativeMutants(), glmMutants(), geminiMutants(), museMutants(),
		kimiMutants(), builtInSearchMutants(guard.Grok), builtInSearchMutants(guard.Composer), grokPriceMutants(),
		refusalMutants(), framingMutants(),
		streamMutants(), translationMutants(), requestMutants(), moneyMutants(), narrowMutants())
}

// Correct gives every gateway that differs from the guard and keeps the contract.
func Correct() []Gateway {
	return slices.Concat(freedoms(), otherChoices(), habits(), oddTariffs(), combinations())
}

// Named gives the mutant or the correct gateway of that name.
func Named(name string) (Gateway, error) {
	var names []string
	for _, gateway := range slices.Concat(Broken(), Correct()) {
		if gateway.Name == name {
			return gateway, nil
		}
		names = append(names, gateway.Name)
	}
	return Gateway{}, errors.New(yamlfile.Unknown("gateway", name, names))
}

// Target gives the gateway as a target for a run or a soak. Its policy is native
// if the levels ask for that or it aims at a native rule.
func (g Gateway) Target(levels ...scenarios.Level) harness.Target {
	if slices.ContainsFunc(g.aims, func(rule string) bool { return strings.HasPrefix(rule, "native.") }) {
		levels = []scenarios.Level{scenarios.Native}
	}
	target := harness.ReferenceWith(func(config guard.Config) (http.Handler, error) {
		return newServer(config, g.change), nil
	}, levels...)
	target.Name = g.Name
	if g.declare != nil {
		g.declare(&target)
	}
	return target
}

// mutant takes the ids of the rules that it aims at, with spaces between them.
func mutant(name, aims string, changes ...change) Gateway {
	return Gateway{Name: name, aims: strings.Fields(aims), change: all(changes...)}
}

func correct(name string, changes ...change) Gateway { return mutant(name, "", changes...) }

// at confines the change to some providers.
func (g Gateway) at(providers ...guard.Provider) Gateway {
	g.providers, g.change = providers, g.change.on(serves(providers...))
	return g
}

// keeping names advised rules that a correct gateway must pass too.
func (g Gateway) keeping(advised ...string) Gateway {
	g.advised = advised
	return g
}

// declaring adds to the gateway's target what its owner would write in a target file.
func (g Gateway) declaring(declare func(*harness.Target)) Gateway {
	g.declare = declare
	return g
}

// offers declares something of a provider in each of its modes, or of every provider for "".
func offers(provider guard.Provider, declare func(*harness.Provider)) func(*harness.Target) {
	return func(t *harness.Target) {
		for name, offer := range t.Providers {
			if strings.HasPrefix(name, string(provider)) {
				declare(&offer)
				t.Providers[name] = offer
			}
		}
	}
}

// section confines gateways to one provider, and puts its name before theirs.
func section(provider guard.Provider, gateways ...Gateway) []Gateway {
	for i, gateway := range gateways {
		gateway.Name = string(provider) + "-" + gateway.Name
		gateways[i] = gateway.at(provider)
	}
	return gateways
}
