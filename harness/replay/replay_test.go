package replay_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/harness/replay"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

func builtin(t testing.TB, names ...string) (found []*cassettes.Cassette) {
	t.Helper()
	for _, name := range names {
		cassette, err := cassettes.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		found = append(found, cassette)
	}
	return found
}

func run(t testing.TB, target harness.Target, recordings ...*cassettes.Cassette) []replay.Result {
	t.Helper()
	results, err := replay.Run(t.Context(), contract(t), target, recordings, replay.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func text(results []replay.Result) string {
	var out strings.Builder
	_ = replay.Write(&out, results)
	return out.String()
}

// gist is a result's status, route, searches, fee and stop.
func gist(r replay.Result) string {
	if r.Searches == nil {
		return string(r.Status)
	}
	return fmt.Sprintf("%s %s %d $%v %s", r.Status, r.Route, *r.Searches, r.Fee, r.Stop)
}

func wantGists(t *testing.T, results []replay.Result, want ...string) {
	t.Helper()
	var got []string
	for _, result := range results {
		got = append(got, gist(result))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s\n%s", diff, text(results))
	}
}

// altered is the guard with a change to its config, and an edit to each reply that it gives.
func altered(change func(*guard.Config), edit func(status int, body string) (int, string)) harness.Target {
	target := harness.ReferenceWith(func(config guard.Config) (http.Handler, error) {
		if change != nil {
			change(&config)
		}
		inner, err := guard.New(config)
		if edit == nil {
			return inner, err
		}
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			reply := httptest.NewRecorder()
			inner.ServeHTTP(reply, r)
			status, body := edit(reply.Code, reply.Body.String())
			w.WriteHeader(status)
			_, _ = io.WriteString(w, body)
		}), err
	})
	target.Meter.Settle = 20 * time.Millisecond
	return target
}

type dearer struct{ guard.Tariff }

func (d dearer) Charge(request *guard.Request, usage guard.Usage) decimal.Decimal {
	return d.Tariff.Charge(request, usage).Add(decimal.New(usage.Searches, -3))
}

func overcharge(config *guard.Config) { config.Tariff = dearer{guard.NewTariff()} }

func TestTheGuardPassesOnEveryCassetteOfOurs(t *testing.T) {
	results := run(t, replay.WithEveryAPI(contract(t), harness.Reference()), builtin(t, cassettes.BuiltinNames()...)...)
	for _, result := range results {
		if result.Status != reports.Passed {
			t.Errorf("%s: %s", result.File, text([]replay.Result{result}))
		}
	}
	if len(results) < len(cassettes.BuiltinNames()) || replay.ExitCode(results) != 0 {
		t.Errorf("%d results, exit code %d", len(results), replay.ExitCode(results))
	}
}

func TestAWrongPriceFailsOnEveryPricedRoute(t *testing.T) {
	recordings := builtin(t, "claude/two-searches", "claude/plain", "gemini/three-searches", "glm/search")
	results := run(t, altered(overcharge, nil), append(recordings, imported(t, responses("gpt-5", "completed", searchCall)))...)
	wantGists(t, results,
		"failed claude/messages 2 $0.022 end_turn", "passed claude/messages 0 $0 end_turn", "failed gemini/messages 3 $0.045 end_turn",
		"failed glm/chat 1 $0.101 stop", "failed glm/messages 1 $0.101 end_turn", "failed glm/responses 1 $0.101 completed",
		"failed muse/responses 1 $0.0035 completed")
	if said := text(results); replay.ExitCode(results) != 1 || !strings.Contains(said, "the fee comes to $0.011 a search") {
		t.Errorf("exit code %d:\n%s", replay.ExitCode(results), said)
	}
}

func TestATargetsOwnPriceIsTheRightOne(t *testing.T) {
	target := altered(overcharge, nil)
	target.Providers["claude"] = harness.Provider{Model: "claude-opus-5", SearchPrice: new(decimal.New(11, -3))}
	wantGists(t, run(t, target, builtin(t, "claude/two-searches")...), "passed claude/messages 2 $0.022 end_turn")
}

func TestLostMarkersAndSwallowedErrorsFail(t *testing.T) {
	target := altered(nil, func(status int, body string) (int, string) {
		if status == http.StatusBadRequest {
			return http.StatusOK, `{"type":"message","content":[]}`
		}
		return status, strings.ReplaceAll(body, "citations_delta", "other_delta")
	})
	results := run(t, target, builtin(t, "claude/search", "claude/search-disabled")...)
	said := text(results)
	if !strings.HasSuffix(said, "\n2 failed\n") || !strings.Contains(said, "the citations (0 where there were 3)") ||
		!strings.Contains(said, "the provider's error did not reach the client") {
		t.Error(said)
	}
}

func TestWithoutAMeterTheFeeIsUnverifiedOnlyIfBillingIsClaimed(t *testing.T) {
	// With no meter there is no account either, so this gateway opens one for all.
	target := harness.ReferenceWith(func(config guard.Config) (http.Handler, error) {
		inner, err := guard.New(config)
		opening := httptest.NewRequest(http.MethodPost, "/admin/accounts", strings.NewReader(`{"balance":"100"}`))
		opening.Header.Set("Authorization", "Bearer "+config.AdminToken)
		account := httptest.NewRecorder()
		inner.ServeHTTP(account, opening)
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			r.Header.Set("X-Api-Key", gjson.Get(account.Body.String(), "api_key").Str)
			inner.ServeHTTP(w, r)
		}), err
	})
	target.Meter = nil
	results := run(t, target, builtin(t, "claude/search")...)
	wantGists(t, results, "unverified claude/messages 1 $<nil> end_turn")
	if code := results[0].Findings[0].Code; code != evidence.MeterCannotSee {
		t.Errorf("the finding's code is %q", code)
	}
	target.Levels = []scenarios.Level{scenarios.Relay}
	wantGists(t, run(t, target, builtin(t, "claude/search")...), "passed claude/messages 1 $<nil> end_turn")
}

func TestAReplyTakesARouteThatTheTargetOffers(t *testing.T) {
	target := harness.Reference()
	target.Providers = map[string]harness.Provider{"gemini": {Model: "gemini-4", APIs: []wire.API{wire.Chat}}, "grok": {Model: "grok-5"}}
	recordings := append(builtin(t, "gemini/search", "claude/search"), imported(t, responses("grok-5", "completed", searchCall)))
	wantGists(t, run(t, target, recordings...),
		"passed gemini/chat 1 $0.014 stop", "not-offered  1 $<nil> ", "passed grok/messages 1 $0 end_turn")
}

func TestClaudeIsReplayedInWhicheverModeIsOffered(t *testing.T) {
	for offered, leftOut := range map[string]string{"claude": "claude-prompted", "claude-prompted": "claude"} {
		target := harness.Reference()
		delete(target.Providers, leftOut)
		wantGists(t, run(t, target, builtin(t, "claude/search")...), "passed "+offered+"/messages 1 $0.01 end_turn")
	}
}

func TestTheRequestCouldHaveLedToTheReply(t *testing.T) {
	var asked []string
	target := altered(func(config *guard.Config) {
		config.Validator = validatorFunc(func(r *guard.Request) []guard.Refusal {
			if strings.Contains(r.Body, `"tools"`) {
				asked = append(asked, gjson.Get(r.Body, `[max_tokens,stream,tools.#.name]`).Raw)
			}
			return nil
		})
	}, nil)
	run(t, target, imported(t, `{"type":"message","content":[{"type":"server_tool_use","id":"a","name":"web_fetch","input":{}},`+
		`{"type":"tool_use","id":"b","name":"lookup","input":{}}],"stop_reason":"tool_use","usage":{"input_tokens":1,"output_tokens":9000}}`))
	if want := `[9000,["web_search","web_fetch","lookup"]]`; len(asked) < 2 || asked[1] != want {
		t.Errorf("asked for %q, want %s after the preflight's search", asked, want)
	}
}

type validatorFunc func(*guard.Request) []guard.Refusal

func (f validatorFunc) Validate(request *guard.Request) []guard.Refusal { return f(request) }

func TestAFindingHoldsNoKeyOfTheRecording(t *testing.T) {
	const key = "recorded-key-0123456789"
	recording := imported(t, `{"type":"message","content":[{"type":"text","text":"Yours is `+key+`, I see."}],"stop_reason":"end_turn"}`)
	recording.Interactions[0].Request.Header.Set("X-Api-Key", key)
	target := altered(nil, func(status int, body string) (int, string) { return status, strings.ReplaceAll(body, "Yours", "Mine") })
	if said := text(run(t, target, recording)); !strings.Contains(said, "Yours is REDACTED") || strings.Contains(said, key) {
		t.Error(said)
	}
}

func BenchmarkRun(b *testing.B) {
	for _, size := range []struct{ replies, events int }{{100, 60}, {1000, 60}, {1, 6000}, {1, 60_000}} {
		delta := `{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"some more words "}}`
		reply := messages(`{"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}`,
			strings.Repeat(delta, size.events), `{"type":"content_block_stop","index":0}`, messageEnd)
		recording := imported(b, strings.Repeat(reply, size.replies))
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				run(b, harness.Reference(), recording)
			}
		})
	}
}

func contract(t testing.TB) *scenarios.Suite {
	t.Helper()
	suite, err := scenarios.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return suite
}
