package mutants

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

func matrix(t *testing.T, result *Result) string {
	t.Helper()
	var text strings.Builder
	if err := result.WriteMatrix(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func tried(t *testing.T, gateways ...Gateway) *Result {
	t.Helper()
	result, err := Selftest{Gateways: gateways}.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func ruleIDs(t *testing.T) []string {
	t.Helper()
	suite, err := scenarios.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return suite.RuleIDs()
}

// sample is a mutant for each rule, and a correct gateway that is quick to try.
func sample() (gateways []Gateway) {
	aimedAt := map[string]bool{}
	for _, mutant := range Broken() {
		if slices.ContainsFunc(mutant.aims, func(rule string) bool { return !aimedAt[rule] }) {
			gateways = append(gateways, mutant)
			for _, rule := range mutant.aims {
				aimedAt[rule] = true
			}
		}
	}
	return append(gateways, habits()[1].at(guard.Grok))
}

func TestTheSuiteCatchesAMutantOfEachRuleAndPassesACorrectGateway(t *testing.T) {
	// The whole of it takes minutes; `make selftest` runs that.
	result := tried(t, sample()...)
	if !result.OK() {
		t.Error(matrix(t, result))
	}
	for _, gateway := range result.Tolerated {
		if gateway.Passed == 0 {
			t.Errorf("%s was tried on no rule", gateway.Name)
		}
	}
}

func TestTheCatalogueAimsAtEveryRuleUnderDistinctNames(t *testing.T) {
	named := map[string]bool{}
	var aims []string
	for _, gateway := range slices.Concat(Broken(), Correct()) {
		if named[gateway.Name] {
			t.Errorf("two gateways are named %s", gateway.Name)
		}
		named[gateway.Name], aims = true, append(aims, gateway.aims...)
	}
	slices.Sort(aims)
	if diff := cmp.Diff(slices.Sorted(slices.Values(ruleIDs(t))), slices.Compact(aims)); diff != "" {
		t.Errorf("rules, and those aimed at (-want +got):\n%s", diff)
	}
}

func TestASurvivorIsReported(t *testing.T) {
	result := tried(t, mutant("half-caught", "claude.price.search claude.search.blocks", billsAtMost(0)))
	got := [][]string{result.Mutants[0].CaughtBy, result.Mutants[0].MissedBy}
	if diff := cmp.Diff([][]string{{"claude.price.search"}, {"claude.search.blocks"}}, got); diff != "" || result.OK() {
		t.Errorf("OK is %t; caught and missed (-want +got):\n%s", result.OK(), diff)
	}
	wantWords(t, matrix(t, result), "SURVIVED half-caught: claude.search.blocks is passed", "0 of 1 mutants caught")
}

func TestOnlyAFailureCatchesAMutant(t *testing.T) {
	var result Result
	result.add(nil, mutant("unclear", "a b"), trial{rules: []reports.Rule{{ID: "a", Status: reports.Error}, {ID: "b", Status: reports.Unverified}}})
	result.requireEach([]string{"a", "b"})
	if got := result.Mutants[0]; len(got.CaughtBy) != 0 || len(result.Unproven) != 2 {
		t.Errorf("got %+v", result)
	}
}

// A 429 with no call upstream may be a rate limit, so it is not failed; but it must not pass for a refusal.
func TestRefusingWith429IsAnError(t *testing.T) {
	throttles := refusesWith(http.StatusTooManyRequests, ofValue("100000"))
	result := tried(t, mutant("refuses-with-429", "claude.fetch.max-content-tokens", throttles.on(plain, unprompted)))
	if got := result.Mutants[0].Evidence[0]; got.Status != reports.Error {
		t.Errorf("got %+v", got)
	}
}

func TestAnUnprovenRuleIsReported(t *testing.T) {
	var result Result
	result.add(nil, mutant("caught", "a"), trial{rules: []reports.Rule{{ID: "a", Status: reports.Failed}}})
	if result.requireEach([]string{"a", "b"}); result.OK() {
		t.Error("a rule that no mutant fails is OK")
	}
	wantWords(t, matrix(t, &result), "UNPROVEN b: no mutant fails it")
}

func TestAnAccusedGatewayIsReported(t *testing.T) {
	result := tried(t, correct("not-so-correct", toClient(unset("search_results"))).at(guard.Kimi))
	if diff := cmp.Diff([]string{"kimi.search"}, result.Tolerated[0].Failed); diff != "" || result.OK() {
		t.Errorf("OK is %t; failed (-want +got):\n%s", result.OK(), diff)
	}
	wantWords(t, matrix(t, result), "ACCUSED not-so-correct: kimi.search is failed", "kimi.search/results/", "0 of 1 correct gateways passed")
}

func TestAnInterruptedSelftestGivesNoResult(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := (Selftest{Progress: func(int, int) { cancel() }}).Run(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestANamedMutantIsAWholeTarget(t *testing.T) {
	gateway, err := Named("claude-has-no-search-fee")
	if err != nil {
		t.Fatal(err)
	}
	target := gateway.Target()
	target.Meter.Settle = mutantSettle
	got, err := run(t.Context(), harness.Runner{Rules: []string{"claude.price.search", "muse.price.search"}}, target)
	if rules := got.rules; err != nil || rules[0].Status != reports.Failed || rules[1].Status != reports.Passed {
		t.Errorf("got %+v, %v", rules, err)
	}
}

func wantWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, wanted := range words {
		if !strings.Contains(text, wanted) {
			t.Errorf("no %q in:\n%s", wanted, text)
		}
	}
}

func TestTwoBugsDoNotPassForOneFault(t *testing.T) {
	result := tried(t, mutant("two-bugs", scenarios.UniversalRule,
		toProvider(unset("max_tokens")), toClient(at("usage.completion_tokens", plus(1)))).at(guard.Composer))
	if result.OK() {
		t.Error("two faults were taken for one")
	}
	wantWords(t, matrix(t, result), "MISCOUNTED two-bugs")
}
