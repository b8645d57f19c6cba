package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/reports"
)

// front stands before the guard's client API. It may answer itself, or pass a body on to the guard.
type front func(w http.ResponseWriter, body string, pass func(w http.ResponseWriter, body string))

func (f front) before(inner http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if f == nil || strings.HasPrefix(r.URL.Path, "/admin") {
			inner.ServeHTTP(w, r)
			return
		}
		body, _ := io.ReadAll(r.Body)
		f(w, string(body), func(w http.ResponseWriter, body string) {
			r.Body, r.ContentLength = io.NopCloser(strings.NewReader(body)), int64(len(body))
			inner.ServeHTTP(w, r)
		})
	})
}

// frontedTarget serves a guard with a changed config behind a front, and gives the text of its target file.
func frontedTarget(t *testing.T, config guard.Config, before front) string {
	t.Helper()
	fakes := freeAddress(t)
	config.Upstream, config.AdminToken, config.Policy = "http://"+fakes, testAdminToken, guard.Strict
	inner, err := guard.New(config)
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(before.before(inner))
	t.Cleanup(server.Close)
	return strings.Replace(guardTarget(server.URL, fakes), "  claude-prompted: {model: prompted/claude-opus-5}\n", "", 1)
}

// runTarget runs a target file's text, and gives the report too if one was written.
func runTarget(t *testing.T, target string, args ...string) (outcome, *reports.Report) {
	t.Helper()
	out := t.TempDir()
	result := guardcheck(t, append([]string{"run", "--target", writeTemp(t, "t.yaml", target), "--out", out}, args...)...)
	report, _ := reports.Load(out)
	return result, report
}

func scenarioFolder(t *testing.T, rules string) string {
	t.Helper()
	return filepath.Dir(writeTemp(t, "rules.yaml", rules))
}

// casesWith gives the ids of the cases that have a status.
func casesWith(report *reports.Report, status reports.Status) (ids []string) {
	for _, rule := range report.Rules {
		for _, c := range rule.Cases {
			if c.Status == status {
				ids = append(ids, c.ID)
			}
		}
	}
	return ids
}

// wantOnlyFailing wants some cases to fail, all with a text in their id.
func wantOnlyFailing(t *testing.T, report *reports.Report, text string) {
	t.Helper()
	failed := casesWith(report, reports.Failed)
	if len(failed) == 0 || slices.ContainsFunc(failed, func(id string) bool { return !strings.Contains(id, text) }) {
		t.Errorf("want failures of %q alone, got %q", text, failed)
	}
}

// recorded passes a body on, and gives what the guard answered.
func recorded(body string, pass func(http.ResponseWriter, string)) *httptest.ResponseRecorder {
	recorder := httptest.NewRecorder()
	pass(recorder, body)
	return recorder
}

func answer(w http.ResponseWriter, as *httptest.ResponseRecorder, body string) {
	w.Header().Set("Content-Type", as.Header().Get("Content-Type"))
	w.WriteHeader(as.Code)
	_, _ = fmt.Fprint(w, body)
}
