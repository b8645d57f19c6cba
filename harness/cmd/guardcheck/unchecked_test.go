package main

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/reports"
)

// guardOffering serves a guard, and gives a target file for it with a meter and the given lines.
func guardOffering(t *testing.T, policy, lines string) string {
	t.Helper()
	fakes := freeAddress(t)
	url := serving(t, "guard", "--listen", ":0", "--upstream", "http://"+fakes, "--admin-token", testAdminToken, "--policy", policy)
	return writeTemp(t, "target.yaml", fmt.Sprintf(`base_url: %s
fakes: {listen: "%s"}
meter: {kind: accounts, url: "%[1]s/admin", token: %[3]s, quiet: 5ms, settle: 100ms}
%s`, url, fakes, testAdminToken, lines))
}

// ruleWithCase gives a folder with the rule own.rule, whose one case is on line 6.
func ruleWithCase(t *testing.T, level, fields string) string {
	t.Helper()
	return filepath.Dir(writeTemp(t, "own.yaml", fmt.Sprintf(`rules:
  - id: own.rule
    level: %s
    statement: {en: Ours.}
    cases:
      - {name: a, %s}
`, level, fields)))
}

func TestTheVerdictNamesOnlyWhatWasTested(t *testing.T) {
	target := guardOffering(t, "native", `levels: [relay, billing, native]
providers:
  claude: {model: claude-opus-5, apis: [chat]}
  gemini: {model: gemini-4-argon, apis: [chat]}
  grok: {model: grok-5, apis: [chat]}`)
	first, second, out := t.TempDir(), t.TempDir(), t.TempDir()
	whole := guardcheck(t, "run", "--target", target)
	guardcheck(t, "run", "--target", target, "--shard", "1/2", "--out", first).want(t, 0)
	guardcheck(t, "run", "--target", target, "--shard", "2/2", "--out", second).want(t, 0)
	said := []string{
		"conformant", "relay, billing", "gemini (chat), grok (chat)", "routes claude/chat (", "levels native (", "billing on grok (",
		"holds (the rule applies only with the policy level)",
	}
	whole.want(t, 0, said...)
	guardcheck(t, "report", "merge", first, second, "--out", out).want(t, 0, said...)
	for _, name := range []string{"summary.md", "report.html", "badge.svg", "junit.xml"} {
		text, _ := os.ReadFile(filepath.Join(out, name))
		outcome{stdout: string(text)}.want(t, 0, said...)
		if strings.Contains(string(text), "claude (chat)") || strings.Contains(string(text), "billing, native") {
			t.Errorf("%s names what was not tested", name)
		}
	}
	report, err := reports.Load(out)
	if err != nil {
		t.Fatal(err)
	}
	got := [][]string{report.Coverage.Levels, report.Coverage.Routes, report.Coverage.NotTested[0].Names}
	if diff := cmp.Diff([][]string{{"relay", "billing"}, {"gemini/chat", "grok/chat"}, {"claude/chat"}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestARunOfNoCaseExitsWithTwo(t *testing.T) {
	target, shard := guardOffering(t, "strict", "providers: {claude: {model: claude-opus-5}}"), t.TempDir()
	guardcheck(t, "run", "--target", target, "--rules", "gemini.*").want(t, 2, "no case was judged")
	guardcheck(t, "run", "--target", target, "--rules", "gemini.*", "--shard", "1/1", "--out", shard).want(t, 0)
	guardcheck(t, "report", "merge", shard).want(t, 2, "no case was judged")
}

func TestWhatCouldHaveNoEffectIsRefusedWithItsLine(t *testing.T) {
	for _, test := range [][2]string{
		{"expect: {outcome: refused, intact: [text]}", "intact would have no effect"},
		{"expect: {outcome: any, markers: {searches: 9}}", "markers would have no effect"},
		{"expect: {outcome: provider-error, never: {tools: '*'}}", "never would have no effect"},
		{"expect: {outcome: not-a-success, checks: [no-key, like-twin]}", "like-twin would have no effect"},
		{"expect: {outcome: client-error, checks: [no-key]}", "no-key would have no effect"},
		{"expect: {outcome: refused, fee: {searches: 1}}", "fee would have no effect"},
		{"expect: {outcome: refused, hold: {searches: 1}}", "hold would have no effect"},
		{"expect: {outcome: refused, charge: ordinary-input}", "charge would have no effect"},
		{"expect: {names: [web_search]}", "names would have no effect"},
		{"expect: {checks: [error-class]}", "error-class would have no effect"},
		{"only: plain, expect: {checks: [grammar]}", "grammar would have no effect"},
		{"expect: {outcome: refused}, then: [{send: new}]", "this turn would have no effect"},
		{"then: [{send: back, prompt: More.}]", "prompt would have no effect"},
		{"driver: overdraft, times: 3, expect: {intact: [text]}", "intact would have no effect"},
		{"driver: repeat, times: 3, expect: {fee: {searches: 1}}", "fee would have no effect"},
		{"driver: parity", "driver would have no effect"},
		{"driver: retry", "driver would have no effect"},
		{"twin: {cassette: plain}", "twin would have no effect"},
		{"deliver: {grow: {text: nowhere-in-it, times: 2}}", "grow would have no effect"},
		{"twin: {expect: {outcome: refused}}", "a twin has no send, api or expect"},
		{"expect: {never: {tools.0.max_uses: 5}}", "never takes a key"},
		{"expect: {outcome: refused, names: ['']}", "an empty word"},
		{"deliver: {echo_key: true}", "echo_key needs an error"},
		{"expect: {fee: {searches: 1, via: {mesages: 3}}}", "via takes the APIs of a model"},
		{"cassette: plain, expect: {outcome: inert}", "outcome would have no effect here: it needs a tool"},
		{"cassette: plain, expect: {outcome: error-or-removed}", "outcome would have no effect here: it needs a tool"},
		{"cassette: plain, driver: hang-up, deliver: {at: result}, expect: {outcome: any}", "at would have no effect"},
		{"cassette: plain, driver: live, only: streamed, deliver: {at: result}", "at would have no effect"},
		{"cassette: plain, deliver: {fault: cut, at: result}, expect: {outcome: not-a-success}", "at would have no effect"},
		{"cassette: plain, driver: retry, first_attempt: {fault: cut, at: result}", "at would have no effect"},
	} {
		if !strings.HasPrefix(test[0], "cassette:") {
			test[0] = "tools: [search], cassette: search, " + test[0]
		}
		dir := ruleWithCase(t, "relay", "routes: [claude/messages], "+test[0])
		t.Run(test[0], func(t *testing.T) { guardcheck(t, "run", "--scenarios", dir).want(t, 2, "own.yaml:6: "+test[1]) })
	}
}

func TestAnExpectationIsCheckedOrUnverified(t *testing.T) {
	const claude, gemini = "routes: [claude/messages], tools: [search], ", "routes: [gemini/chat], tools: [search], "
	for _, test := range [][3]string{
		{gemini + "expect: {markers: {searches: 99}}", "UNVERIFIED", "markers cannot be checked"},
		{gemini + "expect: {keeps: [type]}", "UNVERIFIED", "keeps cannot be checked"},
		{gemini + "expect: {forwarded: [tools]}", "UNVERIFIED", "forwarded: tools cannot be checked"},
		{gemini + "expect: {intact: [other]}", "UNVERIFIED", "cannot be checked"},
		{claude + "expect: {keeps: [nonsense]}", "UNVERIFIED", "has no nonsense"},
		{claude + "expect: {forwarded: [functions]}", "UNVERIFIED", "has no function"},
		{claude + "expect: {forwarded: [domains]}", "UNVERIFIED", "list no domain"},
		{claude + "deliver: {status: 500}, expect: {outcome: any, fee: {searches: 1}}", "UNVERIFIED", "was not served"},
		{claude + "expect: {outcome: either, charge: free}", "UNVERIFIED", "was not refused"},
		{"routes: [grok/messages], expect: {fee: {searches: 1}}", "UNVERIFIED", "no documented price"},
		{"routes: [grok/chat], expect: {checks: [search-off]}", "UNVERIFIED", "that search stays off cannot be checked"},

		{claude + "expect: {outcome: refused, charge: free}", "FAULT rule/own.rule", "must be refused was accepted"},
		{claude + "expect: {outcome: either, charge: free, never: {max_uses: 5}}", "FAULT rule/own.rule", "the provider got max_uses"},
		{claude + "expect: {outcome: either, names: [x], never: {max_uses: 5}}", "FAULT rule/own.rule", "the provider got max_uses"},
		{claude + "expect: {outcome: as-twin, never: {max_uses: 5}}", "FAULT rule/own.rule", "the provider got max_uses"},
		{claude + "expect: {outcome: inert, never: {max_uses: 5}}", "FAULT rule/own.rule", "the provider got max_uses"},
		{claude + "set: {tools: 7}, expect: {outcome: client-error, names: [zebra]}", "FAULT rule/own.rule", "does not name its cause"},
		{claude + "expect: {charge: at-most-twin, fee: {searches: 1, each: 0.5}}", "FAULT rule/own.rule", "the fee comes to $0.01"},
		{gemini + "expect: {markers: {searches: 1}, fee: {searches: 1, each: 0.5}}", "FAULT rule/own.rule", "the fee comes to $0.014"},
	} {
		t.Run(test[0], func(t *testing.T) {
			t.Parallel()
			dir := ruleWithCase(t, "relay", "only: plain, cassette: search, "+test[0])
			target := guardOffering(t, "strict", "providers: {claude: {model: claude-opus-5}, gemini: {model: gemini-4}, grok: {model: grok-5}}")
			guardcheck(t, "run", "--target", target, "--scenarios", dir, "--rules", "own.*").want(t, 1, test[1], test[2])
		})
	}
	unread := ruleWithCase(t, "relay", claude+"cassette: search, expect: {fee: {searches: 1}}")
	guardcheck(t, "run", "--scenarios", unread, "--rules", "own.*", "--levels", "relay").want(t, 1, "UNVERIFIED", "money was not read")
}

func TestAUsersRuleThatIsNotRunIsNamedWithWhy(t *testing.T) {
	target := guardOffering(t, "strict", "levels: [relay]\nproviders: {grok: {model: grok-5}}")
	for said, dir := range map[string]string{
		"own rules own.rule (the policy level was not run":                ruleWithCase(t, "policy", "routes: [grok], cassette: plain"),
		"own cases own.rule/a (the target does not offer grok/responses)": ruleWithCase(t, "relay", "routes: [grok/responses], cassette: plain"),
	} {
		guardcheck(t, "run", "--target", target, "--scenarios", dir).want(t, 0, said)
	}
}

func TestACassetteThatNoRulePlaysIsNamed(t *testing.T) {
	dir := t.TempDir()
	recording, _ := cassettes.Builtin("claude/plain")
	if err := cassettes.Save(filepath.Join(dir, "misspelt.yaml"), recording); err != nil {
		t.Fatal(err)
	}
	guardcheck(t, "run", "--scenarios", dir, "--rules", "kimi.search").want(t, 0, "own cassettes misspelt (no rule plays")
}

func TestAPriceOnGrokIsAsserted(t *testing.T) {
	target := guardOffering(t, "strict", "levels: [billing]\nproviders: {grok: {model: grok-5, search_price: 0.05}}")
	guardcheck(t, "run", "--target", target).want(t, 1, "FAULT fee-missing", "of grok.price.search", "the search fee is missing")
}

func TestASettingWithNoEffectIsRefusedWithItsLine(t *testing.T) {
	for provider, said := range map[string]string{
		"composer: {model: m, search_price: 0.1}":                               "a search price would have no effect",
		"kimi: {model: m, search_price: 0.1}":                                   "a search price would have no effect",
		"claude: {model: m, paths: {chat: /chat}}":                              "paths.chat would have no effect",
		"claude: {model: m, tools: {chat: {search: {}}}}":                       "tools.chat would have no effect",
		"glm: {model: m, templates: {kimi-search: {q: '{prompt}'}}}":            "templates.kimi-search would have no effect",
		"glm: {model: m, tools: {chat: {fetch: {type: fetch}}}}":                "no case sends a fetch tool on glm/chat",
		"kimi: {model: m, tools: {kimi-search: {search: {type: web_search}}}} ": "no case sends a search tool",
	} {
		target := writeTemp(t, "t.yaml", "base_url: http://127.0.0.1:1\nproviders:\n  "+provider)
		guardcheck(t, "run", "--target", target).want(t, 2, "t.yaml:3: "+said)
	}
	for text, said := range map[string]string{
		"prices: {kimi: 0.5}":                      "a search price would have no effect",
		"{known: [], prices: {claude: 0.5}}":       `unknown key "known"`,
		"{providers: {claude: {}}, rule: [{}]}":    "",
		"{providers: [7], prices: {claude: 0.5}} ": "",
	} {
		guardcheck(t, "rules", "--scenarios", filepath.Dir(writeTemp(t, "own.yaml", text))).want(t, 2, "own.yaml:1: "+said)
	}
	guardcheck(t, "run", "--scenarios", "a", "--scenarios", "b").want(t, 2, "--scenarios is given twice")
	guardcheck(t, "run", "--workers", "1", "--workers=2").want(t, 2, "--workers is given twice")
}

func TestLinkedScenariosAreRead(t *testing.T) {
	dir, elsewhere := t.TempDir(), ruleWithCase(t, "relay", "routes: [grok], cassette: plain")
	for link, to := range map[string]string{filepath.Join(dir, "linked"): elsewhere, filepath.Join(elsewhere, "loop"): dir} {
		if err := os.Symlink(to, link); err != nil {
			t.Skip(err)
		}
	}
	guardcheck(t, "rules", "--scenarios", dir).want(t, 0, "own.rule")
	_ = os.Symlink(filepath.Join(dir, "gone"), filepath.Join(dir, "dangling"))
	guardcheck(t, "rules", "--scenarios", dir).want(t, 2, "dangling")
}

func TestTheFakesUseADeliveryOrRefuseIt(t *testing.T) {
	url := serving(t, "fakes", "--listen", ":0")
	for _, test := range []struct {
		prompt, header string
		status         int
	}{
		{"deliver: {status: 529}", "", 529},
		{`deliver:{\"status\": 529}`, "", 529},
		{"deliver:{grow: {text: a, times: 2}, status: 529}", "", 529},
		{"What should we deliver: flowers?", "", 200},
		{"deliver:{status: 529", "", 400},
		{"deliver:{stauts: 529}", "", 400},
		{"deliver:status=529", "", 400},
		{"deliver: status: 529 please", "", 400},
		{"", "X-Guardcheck-Delivery", 400},
	} {
		body := `{"model":"m","max_tokens":9,"messages":[{"role":"user","content":"cassette: claude/plain ` + test.prompt + `"}]}`
		request, _ := http.NewRequest(http.MethodPost, url+"/v1/messages", strings.NewReader(body))
		request.Header = http.Header{"Anthropic-Version": {"2023-06-01"}, "X-Api-Key": {"dummy"}}
		if test.header != "" {
			request.Header.Set(test.header, "{status: 529}")
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		said, _ := io.ReadAll(response.Body)
		if response.Body.Close(); response.StatusCode != test.status {
			t.Errorf("%+v: got %d %s", test, response.StatusCode, said)
		}
	}
}
