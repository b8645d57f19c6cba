package scenarios_test

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/scenarios"
)

func builtin(t *testing.T) *scenarios.Suite {
	t.Helper()
	suite, err := scenarios.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return suite
}

func TestEveryRuleHasCasesAndEveryCassetteAUser(t *testing.T) {
	suite, used := builtin(t), map[string]bool{}
	for _, rule := range suite.Rules {
		trials := suite.Trials(rule)
		if len(trials) == 0 || rule.Statement.RU == "" || rule.Topic.RU == "" {
			t.Errorf("%s has %d trials, and needs its statement and topic in both languages", rule.ID, len(trials))
		}
		for _, trial := range trials {
			for _, step := range trial.Case.Steps() {
				used[suite.CassetteName(trial.RouteOf(step), step)] = true
			}
		}
	}
	for _, name := range cassettes.BuiltinNames() {
		if !used[name] {
			t.Errorf("no rule plays the cassette %s", name)
		}
	}
}

func TestEveryFeeIsALiteralThatAgreesWithThePriceList(t *testing.T) {
	suite := builtin(t)
	for _, rule := range suite.Rules {
		for _, trial := range suite.Trials(rule) {
			for _, step := range trial.Case.Steps() {
				fee, listed := step.Expect.Fee, trial.Provider.SearchPrice
				if fee != nil && listed != nil && (fee.Each == nil || !fee.Each.Equal(*listed)) {
					t.Errorf("%s has the price %v, and the list %s", trial.ID(), fee.Each, listed)
				}
			}
		}
	}
}

func TestEveryRuleOfTheWrittenContractIsHere(t *testing.T) {
	text, err := os.ReadFile("../../shared/contract.md")
	if err != nil {
		t.Skip("the written contract is not beside this checkout")
	}
	suite := builtin(t)
	rows := regexp.MustCompile("(?m)^\\| `([a-z.-]+)` \\| (relay|policy|billing|native|advised) \\|").FindAllStringSubmatch(string(text), -1)
	if len(rows) < 100 {
		t.Fatalf("only %d rules were found in it", len(rows))
	}
	for _, row := range rows {
		if !slices.ContainsFunc(suite.Rules, func(rule *scenarios.Rule) bool { return rule.ID == row[1] && string(rule.Level) == row[2] }) {
			t.Errorf("there is no rule %s at level %s", row[1], row[2])
		}
	}
}
