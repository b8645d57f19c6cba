package doctor_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/doctor"
	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/scenarios"
)

// examine wants problems with these subjects and no others, and gives all that the doctor said.
func examine(t *testing.T, target harness.Target, subjects ...string) string {
	t.Helper()
	var said strings.Builder
	var found []string
	problems, err := doctor.Examine(t.Context(), builtin(t), target, func(check doctor.Check) {
		said.WriteString(string(check.Status) + " " + check.Subject + ": " + check.Found + " " + check.Fix + "\n")
		if check.Status == doctor.Problem {
			if found = append(found, check.Subject); check.Fix == "" {
				t.Errorf("no fix for %q", check.Found)
			}
		}
	})
	if diff := cmp.Diff(subjects, found); err != nil || diff != "" || problems != len(found) {
		t.Fatalf("%d problems, error %v (-want +got):\n%s%s", problems, err, diff, &said)
	}
	return said.String()
}

func wantIn(t *testing.T, said string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(said, phrase) {
			t.Errorf("%q is not in:\n%s", phrase, said)
		}
	}
}

// relay is a gateway that passes requests to the fakes, unless before answers them. It does not charge.
func relay(before func(w http.ResponseWriter, r *http.Request, body string) (answered bool)) harness.Target {
	return harness.Target{
		APIKey: "sk-dummy-client-key", Levels: []scenarios.Level{scenarios.Relay},
		Providers: map[string]harness.Provider{"claude": {Model: "claude-opus-5"}, "grok": {Model: "grok-5", APIs: []wire.API{wire.Chat}}},
		Handler: func(fakesURL string) (http.Handler, error) {
			return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				body, _ := io.ReadAll(r.Body)
				if before(w, r, string(body)) {
					return
				}
				onward, _ := http.NewRequestWithContext(r.Context(), http.MethodPost, fakesURL+r.URL.Path, strings.NewReader(string(body)))
				onward.Header.Set("Content-Type", "application/json")
				onward.Header.Set("Anthropic-Version", r.Header.Get("Anthropic-Version"))
				reply, err := http.DefaultClient.Do(onward)
				if err != nil {
					panic(http.ErrAbortHandler)
				}
				defer reply.Body.Close()
				w.Header().Set("Content-Type", reply.Header.Get("Content-Type"))
				w.WriteHeader(reply.StatusCode)
				_, _ = io.Copy(w, reply.Body)
			}), nil
		},
	}
}

func faithful() harness.Target {
	return relay(func(http.ResponseWriter, *http.Request, string) bool { return false })
}

func answering(status int, path, message string) harness.Target {
	return relay(func(w http.ResponseWriter, r *http.Request, _ string) bool {
		if strings.Contains(r.URL.Path, path) {
			http.Error(w, message, status)
		}
		return strings.Contains(r.URL.Path, path)
	})
}

func TestTheGuardIsHealthy(t *testing.T) {
	wantIn(t, examine(t, harness.Reference()),
		"ok gemini/chat: arrives at the fakes as POST /v1beta/models/gemini-4-argon:", "ok kimi/kimi-fetch",
		"16 of 16 billed requests showed", "it can see holds")
}

func TestADeadGatewayIsOneProblem(t *testing.T) {
	dead := httptest.NewServer(nil)
	dead.Close()
	target := faithful()
	target.Handler, target.BaseURL, target.Fakes.Listen = nil, dead.URL, "127.0.0.1:0"
	wantIn(t, examine(t, target, "reach"), "correct base_url")
	target.Meter = &meter.Config{Kind: meter.Accounts, URL: dead.URL + "/admin", Token: "dummy-admin-token"}
	wantIn(t, examine(t, target, "set-up"), "meter.url")
	target.Start = &harness.Start{Command: []string{"./no-such-gateway"}}
	wantIn(t, examine(t, target, "set-up"), "Run start.command by hand")
}

func TestARefusedKeyIsOneProblemAndIsNotShown(t *testing.T) {
	said := examine(t, answering(http.StatusUnauthorized, "/", "no such key: sk-dummy-client-key"), "key")
	if wantIn(t, said, "ok reach", "Check api_key"); strings.Contains(said, "sk-dummy-client-key") {
		t.Error(said)
	}
}

func TestEachRouteHasItsOwnFix(t *testing.T) {
	wantIn(t, examine(t, answering(http.StatusNotFound, "/chat", "no route"), "grok/chat"), "ok claude/messages", "leave chat out of providers.grok.apis")
	wantIn(t, examine(t, answering(http.StatusBadGateway, "/messages", "refused"), "claude/messages"), "ok grok/chat", "fakes.listen")
	wrongAPI := relay(func(_ http.ResponseWriter, r *http.Request, _ string) bool {
		r.URL.Path = "/v1/chat/completions"
		return false
	})
	wantIn(t, examine(t, wrongAPI, "claude/messages"), "not an API that claude is played on")
}

func TestNothingFollowsAnAnswerThatTheFakesDidNotGive(t *testing.T) {
	var requests atomic.Int64
	target := relay(func(http.ResponseWriter, *http.Request, string) bool { return requests.Add(1) > 0 })
	target.Meter = &meter.Config{Kind: meter.Header, Header: "X-Cost"}
	if wantIn(t, examine(t, target, "claude/messages"), "real money", "1 more not tried", "meter: not tried"); requests.Load() != 1 {
		t.Errorf("%d requests were sent", requests.Load())
	}
}

func TestBillingNeedsAMeter(t *testing.T) {
	target := faithful()
	examine(t, target)
	target.Levels = nil
	wantIn(t, examine(t, target, "meter"), "Add a meter")
}

func TestAMeterThatMissesSomeCharges(t *testing.T) {
	for _, test := range []struct{ name, missed, found, fix string }{
		{"streams", `"stream":true`, "claude/messages streamed, grok/chat streamed", "does not bill streams"},
		{"one model", "grok-5", "grok/chat plain, grok/chat streamed", "Give the model a price"},
		{"all", "model", "no charge came with the reply", "Check meter.header"},
	} {
		t.Run(test.name, func(t *testing.T) {
			target := relay(func(w http.ResponseWriter, _ *http.Request, body string) bool {
				if !strings.Contains(body, test.missed) {
					w.Header().Set("X-Cost", "0.25")
				}
				return false
			})
			target.Meter = &meter.Config{Kind: meter.Header, Header: "X-Cost"}
			wantIn(t, examine(t, target, "meter"), test.found, test.fix, "it cannot see holds", "it cannot prove")
		})
	}
}

func TestASilentWebhookIsToldWhereToPost(t *testing.T) {
	target := faithful()
	target.Meter = &meter.Config{Kind: meter.Webhook, Listen: "127.0.0.1:0", Path: "cost", Settle: 40 * time.Millisecond}
	wantIn(t, examine(t, target, "meter"), "no charge showed within 40ms", "post its rows to http://127.0.0.1:")
}

func TestALateRunningTotalIsWaitedFor(t *testing.T) {
	var owed, total, reads atomic.Int64
	target := relay(func(w http.ResponseWriter, r *http.Request, _ string) bool {
		if r.Method == http.MethodPost {
			owed.Add(7)
			reads.Store(0)
			return false
		}
		if reads.Add(1) > 2 {
			total.Add(owed.Swap(0))
		}
		_, _ = io.WriteString(w, `{"cents":`+strconv.FormatInt(total.Load(), 10)+`}`)
		return true
	})
	target.Meter = &meter.Config{Kind: meter.Total, URL: "/total", Path: "cents", Scale: new(decimal.NewFromInt(100)), Quiet: time.Millisecond}
	wantIn(t, examine(t, target), "2 of 2 billed requests showed", "$0.07)", "one at a time")
}

func TestAnInterruptIsNoFinding(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	target := relay(func(http.ResponseWriter, *http.Request, string) bool {
		cancel()
		return true
	})
	if problems, err := doctor.Examine(ctx, builtin(t), target, func(doctor.Check) {}); problems != 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("%d problems, error %v", problems, err)
	}
}

func builtin(t *testing.T) *scenarios.Suite {
	t.Helper()
	suite, err := scenarios.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return suite
}
