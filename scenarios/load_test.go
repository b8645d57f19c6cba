package scenarios_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/scenarios"
)

const ownRule = `format: 1
prices: {claude: 0.02}
rules:
  - id: acme.limit
    level: policy
    statement: {en: A search has a limit.}
    base:
      routes: [claude/messages]
      tools: [search]
      cassette: search
      set: {tools.0.allowed_callers: [direct]}
      expect: {forwarded: [tools]}
    cases:
      - name: "{uses}"
        each: {uses: {nine: 9, quoted: "9"}}
        set: {tools.0.max_uses: "{uses}"}
        expect: {outcome: either, fee: {searches: 1, each: 0.02}}
`

func load(t testing.TB, text string) (*scenarios.Suite, error) {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "own.yaml"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return scenarios.Load(dir)
}

func TestCasesAreSpelledOut(t *testing.T) {
	direct := scenarios.Assignment{Path: "tools.0.allowed_callers", Value: `["direct"]`}
	for form, text := range map[string]string{
		"clean":  ownRule,
		"saved":  "\ufeff# ours\r\n" + strings.ReplaceAll(ownRule, "\n", " # note\r\n"),
		"quoted": strings.NewReplacer("0.02", `"0.02"`, ": 1", `: "1"`).Replace(ownRule),
	} {
		suite, err := load(t, text)
		if err != nil {
			t.Fatalf("%s: %v", form, err)
		}
		rule := suite.Rule("acme.limit")
		quoted := rule.Cases[1]
		got := []string{suite.Trials(rule)[4].ID(), suite.Prices["claude"].String(), quoted.Describe()[2].Text}
		want := []string{"acme.limit/quoted/claude/messages/streamed", "0.02", "either; forwarded: tools; fee: 1 × $0.02"}
		diff := cmp.Diff(want, got) + cmp.Diff(scenarios.Assignments{direct}, quoted.Twin.Set) +
			cmp.Diff(scenarios.Assignments{direct, {Path: "tools.0.max_uses", Value: `"9"`}}, quoted.Set)
		if diff != "" || !rule.Own || suite.Digest == builtin(t).Digest {
			t.Errorf("%s: own %t\n%s", form, rule.Own, diff)
		}
	}
	if builtin(t).Rule("acme.limit") != nil {
		t.Error("a user's rule got into the built-in suite")
	}
}

func TestABadScenarioNamesItsLineAndCause(t *testing.T) {
	for _, test := range [][3]string{
		{"format: 1", "format: 2", `own.yaml:1: this guardcheck reads format 1, not "2"`},
		{"{claude: 0.02}", "{cluade: 0.02}", `own.yaml:2: unknown provider "cluade"; did you mean "claude"?`},
		{"acme.limit", "claude.modes", "own.yaml:4: the rule claude.modes already exists"},
		{"acme.limit", "acme/limit", "own.yaml:4: a rule needs an id"},
		{"level: policy", "level: polcy", `own.yaml:5: unknown level "polcy"; did you mean "policy"?`},
		{"claude/messages", "claude/mesages", `own.yaml:8: unknown API "mesages"; did you mean "messages"?`},
		{"tools: [search]", "tools: [fecth]", `own.yaml:9: on claude/messages: unknown tool "fecth"; did you mean "fetch"?`},
		{"cassette: search", "cassette: two-serches", `own.yaml:10: unknown cassette "two-serches"; did you mean "two-searches"?`},
		{"forwarded:", "forwaded:", `own.yaml:12: unknown key "forwaded"; did you mean "forwarded"?`},
		{`name: "{uses}"`, "name: same", `own.yaml:14: two cases named "same"`},
		{`name: "{uses}"`, "name: {uses}", `own.yaml:14: name must be a single value; quote one that starts with {`},
		{`{nine: 9, quoted: "9"}`, "[]", "own.yaml:15: uses must be a list or mapping of values"},
		{`max_uses: "{uses}"`, `max_uses: "{usse}"`, "own.yaml:16: {usse} is no variable of each"},
		{"searches: 1", "searches: one", `own.yaml:17: searches must be a whole number, not "one"`},
		{"        set:", "        driver: live\n        set:", "the live, keepalive and hang-up drivers go with a deliver.at"},
		{"        set:", "        deliver: {fault: cut}\n        set:", "own.yaml:16: a fault needs at"},
	} {
		if _, err := load(t, strings.Replace(ownRule, test[0], test[1], 1)); err == nil || !strings.Contains(err.Error(), test[2]) {
			t.Errorf("with %s: got %v, want %s", test[1], err, test[2])
		}
	}
}

func TestAUsersCassetteStandsInOnlyUnderOurFullName(t *testing.T) {
	dir := t.TempDir()
	recording, _ := cassettes.Builtin("claude/two-searches")
	if err := errors.Join(
		os.WriteFile(filepath.Join(dir, "own.yaml"), []byte(ownRule), 0o600), os.MkdirAll(filepath.Join(dir, "cassettes", "claude"), 0o700),
		os.WriteFile(filepath.Join(dir, "acme.yaml"), []byte("{base_url: x, providers: {}}"), 0o600),
		cassettes.Save(filepath.Join(dir, "search.yaml"), recording), cassettes.Save(filepath.Join(dir, "cassettes", "claude", "plain.yml"), recording),
	); err != nil {
		t.Fatal(err)
	}
	suite, err := scenarios.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, id := range []string{"acme.limit", "claude.search.blocks", "claude.search.optional"} {
		trial := suite.Trials(suite.Rule(id))[0]
		name := suite.CassetteName(trial.Route, &trial.Case.Step)
		_, replaced, _ := suite.Cassette(name)
		got = append(got, fmt.Sprint(name, " ", replaced))
	}
	if diff := cmp.Diff([]string{"search false", "claude/search false", "claude/plain true"}, got); diff != "" {
		t.Error(diff)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(ownRule)
	f.Add("rules: [{id: a, level: relay, statement: {en: a}, cases: [{name: a, routes: [glm], cassette: plain, twin: ~, then: [{send: back}]}]}]")
	f.Fuzz(func(t *testing.T, text string) {
		suite, err := load(t, text)
		if err != nil {
			if !strings.Contains(err.Error(), "own.yaml") {
				t.Errorf("an error without its file: %v", err)
			}
			return
		}
		for _, c := range suite.Rules[len(suite.Rules)-1].Cases {
			if len(c.Describe()) == 0 {
				t.Error("a case has no description")
			}
		}
	})
}
