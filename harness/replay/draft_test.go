package replay_test

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/harness/replay"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

func TestEveryDraftRunsAsItIs(t *testing.T) {
	recordings := builtin(t, "claude/deferred-search", "claude/fetch-failed-attempts", "claude/search-disabled", "gemini/function",
		"gemini/search-repeated-query", "glm/search-doubtful", "grok/search", "kimi/fetch", "kimi/search", "muse/several-queries")
	for _, odd := range oddities {
		if odd.want != string(replay.PassedOver) {
			recordings = append(recordings, imported(t, odd.recording))
		}
	}
	dir := t.TempDir()
	for n, recording := range recordings {
		stem := filepath.Join(dir, strings.ReplaceAll(recording.Name, "/", "-")+strconv.Itoa(n))
		draft, err := replay.Draft(contract(t), recording, stem+".yaml", stem+".scenario.yaml")
		tape, _ := cassettes.Marshal(recording)
		if err = errors.Join(err, os.WriteFile(stem+".yaml", tape, 0o600), os.WriteFile(stem+".scenario.yaml", []byte(draft.YAML), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	suite, err := scenarios.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	report, err := harness.Runner{Suite: suite, Rules: []string{"own.*"}}.Run(t.Context(), harness.Reference())
	if err != nil || len(report.Rules) <= len(recordings) {
		t.Fatalf("error %v, or too few rules", err)
	}
	for _, rule := range report.Rules {
		if rule.Status != reports.Passed {
			t.Error(judge.Pass().FailureMessage(rule))
		}
	}
}

func TestADraftNamesItsCassetteAsTheFolderDoes(t *testing.T) {
	recording := builtin(t, "claude/search-error-beside-good")[0]
	for _, test := range []struct{ cassette, scenario, dir, name, id string }{
		{"a.yaml", "a.scenario.yaml", ".", "a", "own.a"},
		{"specs/cassettes/Bad Day.yml", "specs/rules/r.yaml", "specs", "Bad Day", "own.bad-day"},
		{"my specs/2027/сбой.yaml", "my specs/r.yaml", "'my specs'", "2027/сбой", "own.2027-"},
	} {
		draft, err := replay.Draft(contract(t), recording, filepath.FromSlash(test.cassette), filepath.FromSlash(test.scenario))
		if err != nil || !strings.HasPrefix(draft.Command, "guardcheck run --scenarios "+test.dir+" --case "+test.id) {
			t.Errorf("error %v, command %s", err, draft.Command)
		}
		for _, literal := range []string{"cassette: " + strconv.Quote(test.name), "fee: {searches: 2, each: 0.01}", "searches: 3, fetches: 0, results: 3"} {
			if !strings.Contains(draft.YAML, literal) {
				t.Errorf("no %s in:\n%s", literal, draft.YAML)
			}
		}
	}
}
