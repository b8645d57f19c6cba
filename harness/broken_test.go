package harness_test

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/reports"
)

func TestAFaultIsLaidAtItsOwnRules(t *testing.T) {
	citations := regexp.MustCompile(`(?m)^event: content_block_delta\ndata: .*"citations_delta".*\n\n`)
	strict := guard.NewValidator(guard.Strict)
	for name, test := range map[string]struct {
		target harness.Target
		rules  []string
		failed []string
		said   []string
	}{
		"no search fee": {
			changed(withSurcharge("-0.01")), []string{"claude.price.*"},
			[]string{"advised.universal", "claude.price.continuation", "claude.price.search", "claude.price.search-empty", "claude.price.search-error"},
			[]string{"FAULT fee-missing (money)", "two searches, streamed", "Each search that the provider reports costs $0.01.", " + 2 × $0.01", "(the search fee is missing)"},
		},
		"a tenth of a cent too much": {
			changed(withSurcharge("0.001")), []string{"claude.price.search", "claude.price.*-tokens"},
			[]string{"advised.universal", "claude.price.search"}, []string{"(the fee comes to $0.011 a search)"},
		},
		"streamed citations dropped": {
			editingReplies(func(body string) string { return citations.ReplaceAllString(body, "") }),
			[]string{"claude.search.[bceo]*", "claude.fetch.[bc][li]*"},
			[]string{"advised.universal", "claude.fetch.citations", "claude.search.citations"},
			[]string{"the citations (0 where there were 3) did not reach the client intact"},
		},
		"max_uses of 6 accepted": {
			changed(func(config *guard.Config) {
				config.Validator = validatorFunc(func(request *guard.Request) []guard.Refusal {
					if strings.Contains(request.Body, `"max_uses":6`) {
						return nil
					}
					return strict.Validate(request)
				})
			}),
			[]string{"claude.search.*", "common.*"}, []string{"claude.search.max-uses"},
			[]string{"FAULT rule/claude.search.max-uses (content)", "example   six", "a request that must be refused was accepted", "the provider was called"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			report := run(t, test.target, test.rules...)
			text := terminal(report)
			if diff := cmp.Diff(test.failed, rulesWith(report, reports.Failed)); diff != "" || report.Verdict != reports.Failing {
				t.Errorf("verdict %s, failed rules (-want +got):\n%s\n%s", report.Verdict, diff, text)
			}
			if len(report.Faults) != 1 {
				t.Errorf("want one fault; got:\n%s", text)
			}
			for _, words := range test.said {
				if !strings.Contains(text, words) {
					t.Errorf("the output lacks %q:\n%s", words, text)
				}
			}
		})
	}
}

func TestRefusingEveryToolEarnsNothing(t *testing.T) {
	report := run(t, wrapped(func(w http.ResponseWriter, r *http.Request, body string, inner http.Handler) {
		if !hasTools(body) {
			inner.ServeHTTP(w, r)
			return
		}
		http.Error(w, `{"type":"error","error":{"type":"invalid_request_error","message":"no tools"}}`, http.StatusBadRequest)
	}), "claude.tools.*", "claude.search.*", "claude.fetch.*", "claude.price.*", "claude.domains.backslash", "gemini.*")
	if text := terminal(report); report.Verdict != reports.Failing || !strings.Contains(text, "its valid twin fails") {
		t.Errorf("got:\n%s", text)
	}
	for _, rule := range report.Rules {
		if i := slices.IndexFunc(rule.Cases, func(c reports.Case) bool { return c.Status == reports.Passed && !strings.HasPrefix(c.Name, "no-tool") }); i >= 0 {
			t.Errorf("%s passed", rule.Cases[i].ID)
		}
	}
}

func TestAcceptingEveryToolFailsThePolicy(t *testing.T) {
	report := run(t, changed(func(config *guard.Config) {
		config.Validator = validatorFunc(func(*guard.Request) []guard.Refusal { return nil })
	}), "claude.*")
	// These have no case that only the gateway can refuse.
	excused := []string{"claude.modes", "claude.search.path", "claude.domains.exclusive", "claude.domains.scheme"}
	for _, rule := range report.Rules {
		if want := rule.Level == "policy" && !slices.Contains(excused, rule.ID); want != (rule.Status == reports.Failed) {
			t.Errorf("%s is %s", rule.ID, rule.Status)
		}
	}
}

func TestAGatewayMayHaveItsOwnSearchPrice(t *testing.T) {
	target := changed(withSurcharge("0.005"))
	target.Providers = map[string]harness.Provider{"claude": {Model: "claude-opus-5", SearchPrice: new(decimal.RequireFromString("0.015"))}}
	wantAll(t, run(t, target, "claude.price.*"), reports.Passed, "0.015")
}

func TestAModelCallWithoutTheTokenIsSeen(t *testing.T) {
	wantAll(t, run(t, changed(func(config *guard.Config) {
		config.Transport = roundTripperFunc(func(r *http.Request) (*http.Response, error) {
			if summary, err := http.Post(config.Upstream+"/v1/chat/completions", "application/json", strings.NewReader("{}")); err == nil {
				summary.Body.Close()
			}
			return http.DefaultTransport.RoundTrip(r)
		})
	}), "kimi.no-model-call"), reports.Failed, "the gateway called a model")
}

func TestKimisPageMayBeFetchedBare(t *testing.T) {
	report := runWith(t, harness.Runner{Rules: []string{"kimi.fetch"}, KeepAll: true}, changed(func(config *guard.Config) {
		config.Transport = roundTripperFunc(func(r *http.Request) (*http.Response, error) {
			r.Header.Set("Accept", "text/markdown")
			return http.DefaultTransport.RoundTrip(r)
		})
	}))
	wantAll(t, report, reports.Passed, "")
	if page := report.Rules[0].Cases[0].Transcripts[0].Upstream[0].Reply.Body; !strings.HasPrefix(page, "# ") {
		t.Errorf("the provider sent %q", page)
	}
}

func TestACallThatFollowsARefusalIsSeen(t *testing.T) {
	var refused []string
	target := wrapped(func(w http.ResponseWriter, r *http.Request, body string, inner http.Handler) {
		if strings.Contains(body, "user_location") {
			refused = append(refused, body)
		}
		inner.ServeHTTP(w, r)
	})
	build, fakesURL := target.Handler, ""
	target.Handler = func(url string) (http.Handler, error) {
		fakesURL = url
		return build(url)
	}
	sendOn := func(done, total int) {
		for _, body := range refused {
			if done < total {
				return
			}
			if response, err := http.Post(fakesURL+"/v1/messages", "application/json", strings.NewReader(body)); err == nil {
				response.Body.Close()
			}
		}
	}
	runner := harness.Runner{Cases: []string{"claude.search.user-location/city"}, Workers: 1, Progress: sendOn}
	wantAll(t, runWith(t, runner, target), reports.Failed, "called after the refusal")
}
