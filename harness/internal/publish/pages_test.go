package publish_test

import (
	"encoding/json"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/harness/internal/examples"
	"github.com/guardcheck/guardcheck/harness/internal/publish"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

func files(book *examples.Book) []examples.File {
	return must(must(examples.NewRenderer(examples.Options{Language: book.Language}, nil)).Files(book))
}

func page(t *testing.T, book *examples.Book, name string) string {
	t.Helper()
	all := files(book)
	at := slices.IndexFunc(all, func(file examples.File) bool { return file.Name == name })
	if at < 0 {
		t.Fatalf("there is no %s", name)
	}
	return all[at].Content
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("the page lacks %q", part)
		}
	}
}

func TestTheRuleReferenceIsUpToDate(t *testing.T) {
	suite := must(scenarios.Builtin())
	everything(t, examples.Options{})
	book := must(examples.Build(suite, shared.report, examples.Options{}))
	changes, err := publish.CompareRegions([]string{"../../../docs/rules.md"}, must(examples.NewRenderer(examples.Options{}, nil)), book)
	if err != nil || len(changes) > 0 {
		t.Errorf("docs/rules.md is stale; run go generate ./harness/internal/publish (%v)", err)
	}
	var listed []string
	for _, p := range book.Pages {
		for _, rule := range p.Rules {
			listed = append(listed, rule.ID)
		}
	}
	// The guard gives no price of its own, so a rule that needs one has no row and is described in the text.
	// So are the rules that have no written cases.
	text := string(must(os.ReadFile("../../../docs/rules.md")))
	for _, id := range suite.RuleIDs() {
		hasNoRow := slices.Contains(suite.Rule(id).Needs, scenarios.NeedsPrice) ||
			id == scenarios.UniversalRule || id == scenarios.GeneratedRule || id == scenarios.TariffRule
		described := hasNoRow && strings.Contains(text, "`"+id+"`")
		if !slices.Contains(listed, id) && !described {
			t.Errorf("%s is not in the reference", id)
		}
	}
}

func TestASecondRunGivesTheSameBytes(t *testing.T) {
	first := everything(t, examples.Options{})
	second := must(examples.Build(shared.suite, gather(t, shared.suite, harness.Reference(), "*"), examples.Options{}))
	if diff := cmp.Diff(files(first), files(second)); diff != "" {
		t.Error(diff)
	}
	ofTheRun := regexp.MustCompile(`gck-|127\.0\.0\.1|(?i:redacted)|guardcheck/\d|%!|<no value>|encrypted_\w+": ?"\w`)
	for _, file := range append(files(first), files(everything(t, examples.Options{Language: examples.Russian}))...) {
		text := strings.NewReplacer("\n", "", "\t", "").Replace(file.Content)
		if found := ofTheRun.FindString(text); found != "" || evidence.Printable(text) != text {
			t.Errorf("%s holds %q, or a control character", file.Name, found)
		}
	}
}

func TestRepliesStayJSONAndChargesAddUp(t *testing.T) {
	for _, p := range everything(t, examples.Options{}).Pages {
		for _, rule := range p.Rules {
			if len(rule.Examples) > 2 || len(rule.Examples) == 0 && rule.Level != scenarios.Advised {
				t.Errorf("%s has %d examples", rule.ID, len(rule.Examples))
			}
			for _, example := range rule.Examples {
				for _, turn := range example.Turns {
					shown := []string{turn.Reply}
					for line := range strings.Lines(turn.Stream) {
						if data, found := strings.CutPrefix(line, "data: "); found && data != "[DONE]" {
							shown = append(shown, data)
						}
					}
					if slices.ContainsFunc(shown, func(text string) bool { return !json.Valid([]byte(text)) }) ||
						len(shown) == 1 && turn.Status == http.StatusOK && turn.API.Describe().CallsModel {
						t.Errorf("%s has no stream, or shows what is not JSON: %s", example.Case, shown)
					}
					if turn.Charge != nil && slices.ContainsFunc(turn.Charge.Lines, func(line examples.ChargeLine) bool { return line.Amount.IsNegative() }) {
						t.Errorf("%s has a negative term: %v", example.Case, turn.Charge)
					}
				}
			}
		}
	}
}

func TestPagesShowTheContract(t *testing.T) {
	book := everything(t, examples.Options{})
	wantIn(t, page(t, book, "index.md"),
		"| Claude | $0.01 | no fee | not specified | $5.00 |", "| GLM | $0.10 | — | `max_uses` × $0.10 |", "| Muse | $0.0025 | — | 5 × $0.0025 |",
		"| Kimi | no fee | no fee |", "| `web_search` | `max_uses` | 1 to 5 | `6`,", "| `web_fetch` | `max_uses` | 1 to 3 |",
		"| 1 to 25,000 | `25001`,", "| 100 entries | 101 entries |", "| both at once |", "[Grok: built-in search](grok.md)")
	wantIn(t, page(t, book, "claude-limits.md"), `"max_uses": 5}]`, "<!-- guardcheck: refused -->", `"max_uses": 6}]`, "**Reply, HTTP 400**")
	wantIn(t, page(t, book, "claude-prices.md"), "| Searches: 2 × $0.01 | $0.020000 |")
	wantIn(t, page(t, book, "claude-search.md"), `"id": "srvtoolu_01"`, `"tool_use_id": "srvtoolu_01"`, "event: message_stop",
		"> - [Brightwick Clock Museum](https://museum.example.org/brightwick/visit) · museum.example.org",
		`Entry is free after 18:00. [\[3\] tickets.example.net](https://tickets.example.net/brightwick)`, "“Entrée is free after 18:00.”")
	wantIn(t, page(t, everything(t, examples.Options{Language: examples.Russian, BaseURL: "https://api.example.com/llm/"}), "claude-limits.md"),
		"# Claude: поля и лимиты", "от 1 до 25\u00a0000", "**Запрос, который будет отклонён**",
		`curl -sS "https://api.example.com/llm/v1/messages"`, `base_url="https://api.example.com/llm"`)
}

func TestOurOwnPagesLintClean(t *testing.T) {
	strict, native := t.TempDir(), t.TempDir()
	for _, language := range []examples.Language{examples.English, examples.Russian} {
		for _, file := range files(everything(t, examples.Options{Language: language})) {
			if strings.Contains(file.Name, "native") {
				save(t, native, string(language)+"-"+file.Name, file.Content)
			} else {
				save(t, strict, string(language)+"-"+file.Name, file.Content)
			}
		}
	}
	results := slices.Concat(
		must(publish.Linter{Suite: must(scenarios.Builtin()), Target: harness.Reference()}.Lint(t.Context(), strict, "../../../docs/rules.md")),
		must(publish.Linter{Suite: must(scenarios.Builtin()), Target: harness.Reference(scenarios.Native)}.Lint(t.Context(), native)))
	if len(results) < 500 {
		t.Errorf("only %d snippets were found", len(results))
	}
	for _, result := range results {
		if result.Status != reports.Passed || result.Message != "" {
			t.Errorf("%+v", result)
		}
	}
}

func TestARuleThatFailsIsLeftOut(t *testing.T) {
	suite := must(scenarios.Builtin())
	target := wrapped(func(w http.ResponseWriter, body string) bool {
		// No example has this value; only the table of limits does.
		if strings.Contains(body, `"max_uses":-1`) && strings.Contains(body, "web_fetch") {
			w.WriteHeader(http.StatusInternalServerError)
			return true
		}
		return false
	})
	text := page(t, must(examples.Build(suite, gather(t, suite, target, "claude.*.max-uses"), examples.Options{})), "claude-limits.md")
	if !strings.Contains(text, "1 to 5") || strings.Contains(text, "1 to 3") {
		t.Error(text)
	}
}

// dearer adds a cent to each search.
type dearer struct{ guard.Tariff }

func (d dearer) Charge(request *guard.Request, usage guard.Usage) decimal.Decimal {
	return d.Tariff.Charge(request, usage).Add(decimal.New(usage.Searches, -2))
}

func TestATargetsOwnPriceIsPublishedEverywhere(t *testing.T) {
	target := harness.ReferenceWith(func(config guard.Config) (http.Handler, error) {
		config.Tariff = dearer{guard.NewTariff()}
		return guard.New(config)
	})
	target.Providers = map[string]harness.Provider{"muse": {Model: "muse-own-2", SearchPrice: new(decimal.New(125, -4))}}
	suite := must(scenarios.Builtin())
	text := page(t, must(examples.Build(suite, gather(t, suite, target, "muse.price.search"), examples.Options{})), "muse.md")
	wantIn(t, text, "| Muse | $0.0125 |", "## Each search costs $0.0125,", "| Searches: 2 × $0.0125 | $0.025000 |", `"model": "muse-own-2"`)
	if strings.Contains(text, "$0.0025") {
		t.Error("the contract's price is still there")
	}
}

func BenchmarkRendering(b *testing.B) {
	everything(b, examples.Options{})
	for b.Loop() {
		files(everything(b, examples.Options{}))
	}
}

func TestNumbersThatWereOnlyTriedAreNoLimit(t *testing.T) {
	wantIn(t, page(t, everything(t, examples.Options{}), "index.md"),
		"| Gemini | `web_search` | `max_uses` | any, such as 1 or 8 | — |")
}
