package harness_test

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// misbehaving calls the provider, and then answers tool requests in its own way.
func misbehaving(answer http.HandlerFunc) harness.Target {
	return wrapped(func(w http.ResponseWriter, r *http.Request, body string, inner http.Handler) {
		if !hasTools(body) {
			inner.ServeHTTP(w, r)
			return
		}
		inner.ServeHTTP(httptest.NewRecorder(), r)
		answer(w, r)
	})
}

func forever(w io.Writer, text string) {
	block := []byte(strings.Repeat(text, 1<<16/len(text)))
	for {
		if _, err := w.Write(block); err != nil {
			return
		}
	}
}

func TestAMisbehavingGatewayFailsItsCaseAndNotTheRun(t *testing.T) {
	text := func(body string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) }
	}
	for name, test := range map[string]struct {
		answer http.HandlerFunc
		said   string
	}{
		"hangs":   {func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }, "the deadline of 2s passed"},
		"endless": {func(w http.ResponseWriter, _ *http.Request) { forever(w, ": ping\n\n") }, "far more than the provider sent"},
		"gzip bomb": {func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			forever(gzip.NewWriter(w), "\x00")
		}, "far more than the provider sent"},
		"html":    {text("<html><body>Bad gateway</body></html>"), `is not a JSON object: "<html>`},
		"garbage": {text("\x00\xff\x1b[2J\xfe"), "is not an event stream"},
		"empty":   {text(""), "is not a JSON object"},
		"nested":  {text(`{"content":` + strings.Repeat("[", 500_000)), "nested deeper than the limit of 200"},
		"dropped": {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, "the reply broke off"},
		"redirect": {func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
		}, "307"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			target := misbehaving(test.answer)
			if name == "hangs" {
				target.Timeout = 2 * time.Second
			}
			report := run(t, target, "claude.search.empty")
			wantAll(t, report, reports.Failed, "")
			// The terminal shows one case of a fault, and the streamed and the plain ones are worded differently.
			if !slices.ContainsFunc(report.Rules[0].Cases, func(c reports.Case) bool { return strings.Contains(evidence.Describe(c.Findings), test.said) }) {
				t.Errorf("no case says %q:\n%s", test.said, terminal(report))
			}
			if written, _ := json.Marshal(report); len(written) > 4<<20 {
				t.Errorf("the report has %d bytes", len(written))
			}
		})
	}
}

func TestARunGivesUpOnAGatewayThatHasStoppedAnswering(t *testing.T) {
	target := misbehaving(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	target.Timeout = 500 * time.Millisecond
	report := runWith(t, harness.Runner{Rules: []string{"claude.domains.ip"}, Workers: 6}, target)
	if text := terminal(report); report.Exchanges > 100 || !strings.Contains(text, "the gateway had stopped answering") {
		t.Errorf("%d exchanges:\n%s", report.Exchanges, text)
	}
}

func TestACaseIsNotBlamedForAGatewayThatOthersStalled(t *testing.T) {
	var seen atomic.Int64
	target := wrapped(func(w http.ResponseWriter, r *http.Request, body string, inner http.Handler) {
		if hasTools(body) && seen.Add(1) <= 4 {
			<-r.Context().Done()
			return
		}
		inner.ServeHTTP(w, r)
	})
	target.Timeout = 2 * time.Second
	wantAll(t, run(t, target, "claude.search.empty"), reports.Passed, "")
}

func TestACaseThatWedgesTheGatewayAccusesNoOtherAndCanBeSkipped(t *testing.T) {
	wedging := func() harness.Target {
		var wedged atomic.Bool
		target := wrapped(func(w http.ResponseWriter, r *http.Request, body string, inner http.Handler) {
			if wedged.CompareAndSwap(false, strings.Contains(body, "web_fetch")); wedged.Load() {
				<-r.Context().Done()
				return
			}
			inner.ServeHTTP(w, r)
		})
		target.Timeout = time.Second
		return target
	}
	wantAll(t, run(t, wedging(), "claude.modes"), reports.Error, "stopped answering for good")
	skipping := wedging()
	skipping.Timeout, skipping.Skip = 0, []harness.Skip{{ID: "claude.*/fetch", Reason: "it wedges the proxy"}}
	wantAll(t, run(t, skipping, "claude.modes"), reports.Unverified, "the target skips this case: it wedges the proxy")
}

func TestThrottlingIsNeverHeldAgainstARule(t *testing.T) {
	throttle := func(limited func() bool) harness.Target {
		target := wrapped(func(w http.ResponseWriter, r *http.Request, body string, inner http.Handler) {
			if hasTools(body) && limited() {
				http.Error(w, `{"error":{"message":"slow down"}}`, http.StatusTooManyRequests)
				return
			}
			inner.ServeHTTP(w, r)
		})
		target.Timeout = 3 * time.Second
		return target
	}
	var seen atomic.Int64
	wantAll(t, run(t, throttle(func() bool { return seen.Add(1) <= 10 }), "claude.search.user-location", "claude.price.search-empty"), reports.Passed, "")
	wantAll(t, run(t, throttle(func() bool { return true }), "claude.search.user-location"), reports.Error, "429, which no fake sent")
}

func TestAnInterruptedRunSaysSo(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	report, err := harness.Runner{Progress: func(done, _ int) {
		if done == 200 {
			interrupt()
		}
	}}.Run(ctx, harness.Reference())
	if err != nil {
		t.Fatal(err)
	}
	if !report.Interrupted || report.Verdict != reports.Partial || len(rulesWith(report, reports.Failed)) > 0 || !strings.Contains(terminal(report), "interrupted") {
		t.Errorf("got:\n%s", terminal(report))
	}
}

func TestNothingRunsUnlessTrafficReachesTheFakes(t *testing.T) {
	var calls atomic.Int64
	elsewhere := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		calls.Add(1)
		_, _ = io.WriteString(w, `{"id":"msg_1","type":"message","role":"assistant","content":[],"stop_reason":"end_turn","usage":{}}`)
	}))
	defer elsewhere.Close()
	_, err := harness.Run(t.Context(), changed(func(config *guard.Config) { config.Upstream = elsewhere.URL }))
	if err == nil || !strings.Contains(err.Error(), "real money") || calls.Load() != 1 {
		t.Errorf("after %d calls: %v", calls.Load(), err)
	}
}

func TestNoKeyReachesAReport(t *testing.T) {
	const headerKey = "hk-gateway-0123456789abcdef"
	var clientKeys sync.Map
	// The padding puts the keys across the point where a finding cuts its quotation.
	target := wrapped(func(w http.ResponseWriter, r *http.Request, body string, inner http.Handler) {
		if !hasTools(body) {
			inner.ServeHTTP(w, r)
			return
		}
		inner.ServeHTTP(httptest.NewRecorder(), r)
		clientKeys.Store(r.Header.Get("X-Api-Key"), true)
		w.Header().Set("Set-Cookie", "session="+headerKey)
		w.Header().Set("X-Request-Id", guard.DefaultUpstreamKey)
		leak := strings.Repeat("a ", 70) + guard.DefaultUpstreamKey + " " + r.Header.Get("X-Api-Key") + " " + headerKey
		http.Error(w, `{"error":{"message":"`+leak+`"}}`, http.StatusInternalServerError)
	})
	target.Headers = map[string]string{"X-Config": `{"api_key":"` + headerKey + `"}`, "X-Provider": "anthropic"}
	report := runWith(t, harness.Runner{Rules: []string{"claude.price.search", "advised.secrets"}, KeepAll: true}, target)
	wantAll(t, report, reports.Failed, "the provider's API key reached the client")
	written, _ := json.Marshal(report)
	if !strings.Contains(string(written), `"X-Provider":["anthropic"]`) {
		t.Error("the report lacks a header that only routes")
	}
	secrets := []string{guard.DefaultUpstreamKey, headerKey, target.Meter.Token}
	for key := range clientKeys.Range {
		secrets = append(secrets, key.(string))
	}
	for _, secret := range secrets {
		if secret != "" && strings.Contains(string(written), secret[:len(secret)*2/3]) {
			t.Errorf("the report holds %q", secret)
		}
	}
}
