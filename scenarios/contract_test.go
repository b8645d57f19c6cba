package scenarios_test

import (
	"os"
	"path/filepath"
	"strings"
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

// Baselines and reports name rules, so a released one keeps its id and its level.
func TestEveryReleasedRuleIsStillHere(t *testing.T) {
	text, err := os.ReadFile("testdata/released-rules.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		id, level, _ := strings.Cut(strings.TrimSpace(line), " ")
		if rule := builtin(t).Rule(id); rule == nil || string(rule.Level) != level {
			t.Errorf("there is no rule %s at level %s", id, level)
		}
	}
}

// The contract's files are loaded as a user's, under other ids, since only those are checked for this.
func TestEverythingInTheContractTakesEffect(t *testing.T) {
	files, _ := filepath.Glob("rules/*.yaml")
	for _, file := range files {
		text, _ := os.ReadFile(file)
		if _, err := load(t, strings.ReplaceAll(string(text), "- id: ", "- id: own.")); err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
}
