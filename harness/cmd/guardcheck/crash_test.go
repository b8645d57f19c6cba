package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/reports"
)

// crashing makes the test binary a gateway that exits in the way that the variable names.
const crashing = "GUARDCHECK_TEST_CRASHING"

func serveCrashing(how, listen, fakes string) {
	inner, _ := guard.New(guard.Config{Upstream: "http://" + fakes, AdminToken: testAdminToken, Policy: guard.Strict})
	crash := func() {
		fmt.Println("fatal: out of cheese")
		os.Exit(3)
	}
	if how == "at every fetch" { // and after so many starts, for good
		_, _ = os.MkdirTemp(".", "start")
		if starts, _ := filepath.Glob("start*"); len(starts) > 14 {
			crash()
		}
	}
	var requests atomic.Int64
	handler := front(func(w http.ResponseWriter, body string, pass func(http.ResponseWriter, string)) {
		deadly := strings.Contains(body, `"max_uses":2`)
		if how == "at once" && deadly || how == "at a twin" && strings.Contains(body, `"max_uses":5}`) && !streams(body) {
			crash()
		}
		if how == "at every fetch" && strings.Contains(body, "web_fetch") {
			crash()
		}
		if strings.HasPrefix(how, "worn out") && requests.Add(1) > 150 {
			crash()
		}
		if how == "worn out and garbling" && requests.Load()/10 == 10 {
			got := recorded(body, pass)
			answer(w, got, "{}")
			return
		}
		if pass(w, body); how == "a little later" && deadly {
			time.AfterFunc(150*time.Millisecond, crash)
		}
		if how == "much later" && deadly {
			time.AfterFunc(1200*time.Millisecond, crash)
		}
	}).before(inner)
	_ = http.ListenAndServe(listen, handler)
	os.Exit(1)
}

func crashingTarget(t *testing.T, how string) string {
	t.Helper()
	self, _ := os.Executable()
	listen, fakes := freeAddress(t), freeAddress(t)
	target := strings.Replace(guardTarget("http://"+listen, fakes), "  claude-prompted: {model: prompted/claude-opus-5}\n", "", 1)
	return target + fmt.Sprintf("start: {command: [%q, %q, %q], env: {%s: %s}}\n", self, listen, fakes, crashing, how)
}

func TestOnlyTheCaseThatKillsTheGatewayFails(t *testing.T) {
	for _, how := range []string{"at once", "a little later"} {
		t.Run(how, func(t *testing.T) {
			t.Parallel()
			result, report := runTarget(t, crashingTarget(t, how), "--rules", "claude.search.max-uses-exceeded", "--rules", "claude.search.[bc]*", "--rules", "claude.price.search")
			result.want(t, 1, "makes the gateway exit (exit status 3)", "out of cheese")
			wantOnlyFailing(t, report, "claude.search.max-uses")
			if others := append(casesWith(report, reports.Error), casesWith(report, reports.Unverified)...); len(others) > 0 {
				t.Errorf("these were not judged: %q", others)
			}
			alone, _ := runTarget(t, crashingTarget(t, how), "--case", "claude.search.max-uses-exceeded/third-of-two/claude/messages/plain")
			alone.want(t, 1, "makes the gateway exit")
		})
	}
}

func TestAnExitLongAfterTheReplyIsPinnedOnItsCase(t *testing.T) {
	t.Parallel()
	// The wait for charges keeps the run going until the exit.
	target := strings.Replace(crashingTarget(t, "much later"), "quiet: 5ms, settle: 1s", "quiet: 1500ms, settle: 2s", 1)
	result, report := runTarget(t, target, "--case",
		"claude.search.max-uses-exceeded/third-of-two/claude/messages/plain,claude.price.search/one-search/claude/messages/plain")
	result.want(t, 1, "makes the gateway exit")
	wantOnlyFailing(t, report, "claude.search.max-uses")
}

func TestTheOtherCasesAreJudgedBeforeRestartsRunOut(t *testing.T) {
	t.Parallel()
	result, report := runTarget(t, crashingTarget(t, "at every fetch"), "--levels", "relay")
	result.want(t, 2, "makes the gateway exit")
	passed := strings.Join(casesWith(report, reports.Passed), " ")
	for _, id := range append(casesWith(report, reports.Failed), casesWith(report, reports.Error)...) {
		if strings.HasPrefix(id, "claude.search.") && !strings.Contains(id, "/both-") || !strings.Contains(passed, "claude.search.blocks") {
			t.Errorf("%s sends no fetch tool, and was not judged rightly", id)
		}
	}
}

func TestACaseIsNotBlamedForATwinThatKillsTheGateway(t *testing.T) {
	t.Parallel()
	result, report := runTarget(t, crashingTarget(t, "at a twin"), "--case", "claude.search.user-location/city")
	if result.want(t, 1, "its valid twin fails: the request makes the gateway exit"); len(casesWith(report, reports.Failed)) > 0 {
		t.Error(result.stdout)
	}
}

func TestAnExitThatNoOneRequestCausesAccusesNoRule(t *testing.T) {
	t.Parallel()
	result, report := runTarget(t, crashingTarget(t, "worn out"), "--rules", "claude.domains.ip", "--rules", "claude.domains.ascii")
	if result.want(t, 2, "the gateway exited (exit status 3)", "out of cheese"); strings.Contains(result.stdout, "makes the gateway exit") {
		t.Error(casesWith(report, reports.Failed))
	}
}

func TestASoakWhoseGatewayDiesKeepsItsFindings(t *testing.T) {
	t.Parallel()
	guardcheck(t, "soak", "--target", writeTemp(t, "t.yaml", crashingTarget(t, "worn out and garbling")), "--concurrency", "1").
		want(t, 1, "FAIL request", "the gateway exited", "out of cheese")
}

func TestAnOldGatewayAtAnyOfTheAddressesIsNotTested(t *testing.T) {
	old := httptest.NewServer(http.NotFoundHandler())
	defer old.Close()
	start := fmt.Sprintf("start: {command: [sleep, \"60\"], ready: \"http://%s/health\"}\n", freeAddress(t))
	elsewhere := strings.Replace(guardTarget("http://"+freeAddress(t), "127.0.0.1:0"), "opus-5}", "opus-5, base_url: \""+old.URL+"\"}", 1)
	for _, target := range []string{guardTarget(old.URL, "127.0.0.1:0"), elsewhere} {
		result, _ := runTarget(t, target+start)
		result.want(t, 2, "something already answers at "+old.URL)
	}
}
