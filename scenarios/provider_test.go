package scenarios

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/guardcheck/guardcheck/cassettes/markers"
)

const newProvider = `
  - name: acme
    model: acme-1
    apis: [responses]
    tools: {responses: {search: {type: web_search}}}
    upstream_search: {responses: [web_search]}
    search_unit: call
    upstream:
      model: acme-1
      endpoints: [{url: https://acme.example.com/v1/responses, search_tool: '{"type":"web_search"}'}]
`

func contractWith(t *testing.T, entry string) *Suite {
	t.Helper()
	tree := fstest.MapFS{}
	names, _ := yamlFiles(embedded)
	for _, name := range names {
		data, _ := fs.ReadFile(embedded, name)
		tree[name] = &fstest.MapFile{Data: data}
	}
	tree["providers.yaml"].Data = append(tree["providers.yaml"].Data, entry...)
	suite, err := loadContract(tree)
	if err != nil {
		t.Fatal(err)
	}
	return suite
}

func TestOneEntryAddsAProvider(t *testing.T) {
	suite := contractWith(t, newProvider)
	played, rules := map[string]bool{}, map[string][]string{}
	for _, rule := range suite.Rules {
		for _, trial := range suite.Trials(rule) {
			if name := trial.Provider.Name; rule.Level == Advised {
				rules[name] = slices.Compact(append(rules[name], rule.ID))
			}
			if trial.Provider.Name == "acme" {
				played[suite.CassetteName(trial.Route, &trial.Case.Step)] = true
			}
		}
	}
	// No advised rule is for Kimi in particular, so it has just those that are for every provider.
	if len(rules["acme"]) < 20 || !slices.Equal(rules["acme"], rules["kimi"]) {
		t.Errorf("acme has the advised rules %v, want %v", rules["acme"], rules["kimi"])
	}
	for name, want := range map[string][3]int{"plain": {}, "search": {1, 0, 0}, "function": {0, 1, 0}, "cache": {0, 0, 20000}} {
		cassette, _, err := suite.Cassette("acme/" + name)
		if err != nil || !played["acme/"+name] {
			t.Fatalf("%s: %v; the rules play %v", name, err, played)
		}
		first := cassette.Interactions[0]
		folded, _ := first.Fold()
		reply := markers.Read(first.API(), folded.JSON)
		got := [3]int{reply.Searches, len(reply.Of(markers.Function)), int(reply.Usage.CacheRead)}
		if got != want || !strings.Contains(first.Prompt(), "acme-"+name) {
			t.Errorf("%s asks %q, and its searches, functions and cached tokens are %v, want %v", name, first.Prompt(), got, want)
		}
	}
}

func TestEachExemptionTakesACaseAway(t *testing.T) {
	suite := contractWith(t, "")
	for _, provider := range suite.Providers {
		exempt := provider.Exempt
		provider.Exempt = nil
		for _, glob := range exempt {
			if !slices.ContainsFunc(suite.Rules, func(rule *Rule) bool {
				return slices.ContainsFunc(suite.Trials(rule), func(t Trial) bool { return t.Provider == provider && Matches(t.ID(), glob) })
			}) {
				t.Errorf("%s has no case %s", provider.Name, glob)
			}
		}
	}
}
