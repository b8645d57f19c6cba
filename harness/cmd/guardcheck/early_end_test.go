package main

import (
	"context"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/reports"
)

func TestAnInterruptedRunKeepsTheFailuresOfCasesThatAwaitTheirCharge(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	target := frontedTarget(t, guard.Config{}, func(w http.ResponseWriter, body string, pass func(http.ResponseWriter, string)) {
		if strings.Contains(body, "web_fetch") {
			interrupt()
		}
		got := recorded(body, pass)
		answer(w, got, strings.ReplaceAll(got.Body.String(), "event: message_stop\ndata: {\"type\":\"message_stop\"", "data: {\"type\":\"ping\""))
	})
	out := t.TempDir()
	args := []string{"run", "--target", writeTemp(t, "t.yaml", target), "--rules", "claude.price.*", "--workers", "1", "--out", out}
	code := Run(ctx, args, io.Discard, io.Discard)
	report, err := reports.Load(out)
	if err != nil || code != 1 || !report.Interrupted {
		t.Fatalf("exit %d: %v", code, err)
	}
	wantOnlyFailing(t, report, "/streamed")
}

func TestARunThatJudgedNothingLeavesAGoodReport(t *testing.T) {
	out := t.TempDir()
	guardcheck(t, "run", "--rules", "kimi.search", "--out", out).want(t, 0)
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	var said strings.Builder
	code := Run(ctx, []string{"run", "--out", out}, io.Discard, &said)
	if report, err := reports.Load(out); err != nil || code != 2 || report.Interrupted || !strings.Contains(said.String(), "left as it is") {
		t.Errorf("exit %d, %v: %s", code, err, &said)
	}
}

func TestASoakInWhichNearlyNothingWasServedIsNoPass(t *testing.T) {
	var requests atomic.Int64
	target := frontedTarget(t, guard.Config{}, func(w http.ResponseWriter, body string, pass func(http.ResponseWriter, string)) {
		if n := requests.Add(1); n > 40 && n < 900 {
			http.Error(w, `{"error":{"message":"slow down"}}`, http.StatusTooManyRequests)
			return
		}
		pass(w, body)
	})
	guardcheck(t, "soak", "--target", writeTemp(t, "t.yaml", target), "--requests", "900").want(t, 2, "Nearly every request was throttled")
}
