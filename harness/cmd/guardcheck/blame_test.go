package main

import (
	"net/http"
	"strings"
	"testing"

	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/reports"
)

func TestTheFakesAnswerWithTheModelThatWasAskedFor(t *testing.T) {
	target := frontedTarget(t, guard.Config{}, nil)
	target = strings.Replace(target, "claude: {model: claude-opus-5}",
		"claude: {model: claude-ours}\n  glm: {model: glm-as-claude}\n  gemini: {model: gemini-ours}\n  muse: {model: muse-ours}", 1)
	result, report := runTarget(t, target, "--rules", "*.price.search", "--rules", "glm.price.confirmed", "-v")
	result.want(t, 0)
	for _, rule := range report.Rules {
		for _, c := range rule.Cases {
			for _, transcript := range c.Transcripts {
				asked := gjson.Get(transcript.Request.Body, "model").Raw
				if !strings.Contains(transcript.Upstream[0].Reply.Body, asked) {
					t.Fatalf("%s: the provider's reply does not name %s", c.ID, asked)
				}
			}
		}
	}
}

func TestNoRuleAboutASearchPassesOnAGatewayThatDropsTheTool(t *testing.T) {
	target := frontedTarget(t, guard.Config{}, func(w http.ResponseWriter, body string, pass func(http.ResponseWriter, string)) {
		body, _ = sjson.Delete(body, "tools")
		pass(w, body)
	})
	target = strings.Replace(target, "providers:\n", "providers:\n  glm: {model: glm-5}\n  gemini: {model: gemini-4}\n  muse: {model: muse-1}\n", 1)
	result, report := runTarget(t, target, "--levels", "relay,billing")
	result.want(t, 1, "search was not turned on at the provider")
	for _, rule := range report.Rules {
		if _, why := rule.Result(); rule.ID == "claude.fetch.blocks" && !strings.Contains(why, "fetch was not turned on at the provider") {
			t.Errorf("%s says %s", rule.ID, why)
		}
		if rule.Status == reports.Passed {
			t.Errorf("%s passed", rule.ID)
		}
	}
}

// doubling is the guard's tariff, twice over for some requests.
type doubling struct {
	guard.Tariff
	when func(body string) bool
}

func (d doubling) Charge(request *guard.Request, usage guard.Usage) decimal.Decimal {
	charge := d.Tariff.Charge(request, usage)
	if d.when(request.Body) {
		return charge.Add(charge)
	}
	return charge
}

func streams(body string) bool { return gjson.Get(body, "stream").Bool() }

func TestACaseIsNotBlamedForItsControl(t *testing.T) {
	streamedWithNoTool := func(body string) bool { return streams(body) && !strings.Contains(body, `"tools"`) }
	overcharging := frontedTarget(t, guard.Config{Tariff: doubling{guard.NewTariff(), streamedWithNoTool}}, nil)
	failing := frontedTarget(t, guard.Config{}, func(w http.ResponseWriter, body string, pass func(http.ResponseWriter, string)) {
		if streamedWithNoTool(body) {
			http.Error(w, `{"error":{"message":"no"}}`, http.StatusInternalServerError)
			return
		}
		pass(w, body)
	})
	for said, target := range map[string]string{"the control is at fault": overcharging, "measured against failed": failing} {
		result, report := runTarget(t, target, "--rules", "claude.price.search")
		if result.want(t, 1, said); len(casesWith(report, reports.Failed)) > 0 || len(casesWith(report, reports.Unverified)) != 6 {
			t.Errorf("want the six streamed cases unverified:\n%s", result.stdout)
		}
	}
}

func TestOfACaseAndItsTwinTheOneAtFaultIsBlamed(t *testing.T) {
	overcharging := frontedTarget(t, guard.Config{Tariff: doubling{guard.NewTariff(), streams}}, nil)
	garbling := frontedTarget(t, guard.Config{}, func(w http.ResponseWriter, body string, pass func(http.ResponseWriter, string)) {
		got := recorded(body, pass)
		answer(w, got, strings.ReplaceAll(got.Body.String(), `"text_delta","text":"`, `"text_delta","text":"~`))
	})
	folder := scenarioFolder(t, `rules:
  - id: own.parity
    level: billing
    statement: {en: Both forms are alike.}
    cases:
      - {name: a, routes: [claude/messages], tools: [search], cassette: search, driver: parity, expect: {checks: [like-twin], charge: twin}}
`)
	for _, target := range []string{overcharging, garbling} {
		result, report := runTarget(t, target, "--scenarios", folder, "--rules", "own.*")
		result.want(t, 1, "the twin is at fault")
		wantOnlyFailing(t, report, "/streamed")
	}
}

func TestCasesShareATwinOnlyIfItIsTheSame(t *testing.T) {
	folder := scenarioFolder(t, `rules:
  - id: own.twins
    level: relay
    statement: {en: Each case has the twin that it names.}
    base: {routes: [claude/messages], cassette: plain, only: plain, expect: {checks: [like-twin]}}
    cases:
      - name: "{times}"
        each: {times: [4, 5]}
        deliver: &grown {grow: {text: polite, times: "{times}"}}
        twin: {deliver: *grown}
`)
	guardcheck(t, "run", "--scenarios", folder, "--rules", "own.*").want(t, 0, "4 cases")
}

func TestAMuchRepeatedCaseDoesNotRunItsAccountDry(t *testing.T) {
	folder := scenarioFolder(t, `rules:
  - id: own.many
    level: billing
    statement: {en: Many dear requests add up.}
    cases:
      - {name: a, routes: [claude/messages], tools: [search], cassette: five-searches, only: plain, driver: repeat, times: 400, expect: {charge: twin}}
`)
	guardcheck(t, "run", "--scenarios", folder, "--rules", "own.*").want(t, 0, "2 cases")
}
