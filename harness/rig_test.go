package harness_test

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/reports"
)

// changed is the reference guard with a change to its config.
func changed(change func(*guard.Config)) harness.Target {
	target := harness.ReferenceWith(func(config guard.Config) (http.Handler, error) {
		change(&config)
		return guard.New(config)
	})
	target.Meter.Settle = 50 * time.Millisecond
	return target
}

// wrapped is the reference guard with a handler before its client API.
func wrapped(around func(w http.ResponseWriter, r *http.Request, body string, inner http.Handler)) harness.Target {
	target := harness.ReferenceWith(func(config guard.Config) (http.Handler, error) {
		inner, err := guard.New(config)
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasPrefix(r.URL.Path, "/admin") {
				inner.ServeHTTP(w, r)
				return
			}
			body, _ := io.ReadAll(r.Body)
			r.Body = io.NopCloser(bytes.NewReader(body))
			around(w, r, string(body), inner)
		}), err
	})
	target.Meter.Settle = 50 * time.Millisecond
	return target
}

// editingReplies is the reference guard with an edit to each whole reply.
func editingReplies(edit func(body string) string) harness.Target {
	return wrapped(func(w http.ResponseWriter, r *http.Request, _ string, inner http.Handler) {
		recorder := httptest.NewRecorder()
		inner.ServeHTTP(recorder, r)
		w.Header().Set("Content-Type", recorder.Header().Get("Content-Type"))
		w.WriteHeader(recorder.Code)
		_, _ = io.WriteString(w, edit(recorder.Body.String()))
	})
}

func hasTools(body string) bool { return strings.Contains(body, `"tools"`) }

type validatorFunc func(*guard.Request) []guard.Refusal

func (f validatorFunc) Validate(request *guard.Request) []guard.Refusal { return f(request) }

// surcharge is the guard's tariff with an amount added for each search.
type surcharge struct {
	guard.Tariff
	each decimal.Decimal
}

func (s surcharge) Charge(request *guard.Request, usage guard.Usage) decimal.Decimal {
	return s.Tariff.Charge(request, usage).Add(s.each.Mul(decimal.NewFromInt(usage.Searches)))
}

func withSurcharge(each string) func(*guard.Config) {
	return func(config *guard.Config) {
		config.Tariff = surcharge{guard.NewTariff(), decimal.RequireFromString(each)}
	}
}

func run(t *testing.T, target harness.Target, rules ...string) *reports.Report {
	t.Helper()
	return runWith(t, harness.Runner{Rules: rules}, target)
}

func runWith(t *testing.T, runner harness.Runner, target harness.Target) *reports.Report {
	t.Helper()
	report, err := runner.Run(t.Context(), target)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func rulesWith(report *reports.Report, status reports.Status) []string {
	var ids []string
	for _, rule := range report.Rules {
		if rule.Status == status {
			ids = append(ids, rule.ID)
		}
	}
	slices.Sort(ids)
	return ids
}

func terminal(report *reports.Report) string {
	var text strings.Builder
	_ = reports.WriteTerminal(&text, report, reports.TerminalOptions{Strict: true})
	return text.String()
}

func wantAll(t *testing.T, report *reports.Report, status reports.Status, said string) {
	t.Helper()
	if text := terminal(report); len(rulesWith(report, status)) != len(report.Rules) || !strings.Contains(text, said) {
		t.Errorf("want every rule %s, saying %q:\n%s", status, said, text)
	}
}
