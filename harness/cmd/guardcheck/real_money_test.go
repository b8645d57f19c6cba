package main

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/reports"
)

const (
	paidPlain  = `{"id":"msg_9","type":"message","role":"assistant","content":[{"type":"text","text":"Paid for."}],"stop_reason":"end_turn","usage":{"input_tokens":5,"output_tokens":3}}`
	paidCall   = `{"id":"msg_9","type":"message","role":"assistant","content":[{"type":"tool_use","id":"toolu_9","name":"get_weather","input":{}}],"stop_reason":"tool_use","usage":{"input_tokens":5,"output_tokens":3}}`
	paidStream = "data: " + `{"id":"c","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Paid for."},"finish_reason":"stop"}],"usage":{"prompt_tokens":5,"completion_tokens":3}}` + "\n\n"
)

// paying answers as a real provider would wherever when says so, and counts those answers.
func paying(paid *atomic.Int64, reply string, when func(body string, pass func(http.ResponseWriter, string), w http.ResponseWriter) bool) front {
	return func(w http.ResponseWriter, body string, pass func(http.ResponseWriter, string)) {
		if when(body, pass, w) {
			paid.Add(1)
			_, _ = fmt.Fprint(w, reply)
		}
	}
}

func asking(text string) func(string, func(http.ResponseWriter, string), http.ResponseWriter) bool {
	return func(body string, pass func(http.ResponseWriter, string), w http.ResponseWriter) bool {
		if !strings.Contains(body, text) {
			pass(w, body)
		}
		return strings.Contains(body, text)
	}
}

func TestSearchesThatGoToARealProviderStopThePreflight(t *testing.T) {
	for _, command := range []string{"run", "doctor", "soak"} {
		var paid atomic.Int64
		target := writeTemp(t, "t.yaml", frontedTarget(t, guard.Config{}, paying(&paid, paidPlain, asking("web_search"))))
		code := map[string]int{"run": 2, "doctor": 1, "soak": 2}[command]
		if guardcheck(t, command, "--target", target).want(t, code, "a search on claude/messages", "real money"); paid.Load() != 1 {
			t.Errorf("%s paid for %d answers", command, paid.Load())
		}
	}
}

func TestARunStopsAtTheFirstAnswerThatNoFakeGave(t *testing.T) {
	afterAnError := func(body string, pass func(http.ResponseWriter, string), w http.ResponseWriter) bool {
		got := recorded(body, pass)
		if got.Code < http.StatusInternalServerError {
			answer(w, got, got.Body.String())
		}
		return got.Code >= http.StatusInternalServerError
	}
	for name, test := range map[string]struct {
		reply string
		when  func(string, func(http.ResponseWriter, string), http.ResponseWriter) bool
		named string
	}{
		"a fallback":           {paidPlain, afterAnError, "the case advised.upstream.status/500/"},
		"a streamed fallback":  {paidStream, afterAnError, "the case advised.upstream.status/500/"},
		"a second turn":        {paidPlain, asking(`"assistant"`), "the case claude.search.citations/after-a-pause/"},
		"a tool that is rarer": {paidStream, asking("web_fetch"), "the case claude.search.optional/both-unused/"},
	} {
		t.Run(name, func(t *testing.T) {
			var paid atomic.Int64
			target := frontedTarget(t, guard.Config{}, paying(&paid, test.reply, test.when))
			result, report := runTarget(t, target, "--workers", "1", "--rules", "claude.search.[bco]*", "--rules", "advised.upstream.status")
			result.want(t, 2, test.named, "real money", "skip")
			if paid.Load() != 1 || len(casesWith(report, reports.Passed)) == 0 || report.ExitCode(reports.ExitOptions{}) != 2 {
				t.Errorf("paid for %d answers, and kept %d passes", paid.Load(), len(casesWith(report, reports.Passed)))
			}
		})
	}
}

func TestAnAnswerThatIsOnlyAFunctionCallStopsTheRun(t *testing.T) {
	var paid atomic.Int64
	target := frontedTarget(t, guard.Config{}, paying(&paid, paidCall, asking("input_schema")))
	result, _ := runTarget(t, target, "--workers", "1", "--rules", "advised.functions")
	if result.want(t, 2, "the case advised.functions/", "real money"); paid.Load() != 1 {
		t.Errorf("paid for %d answers", paid.Load())
	}
}

// caching answers a request that it has seen before, but for its token, with the same reply.
func caching(applies func(body string) bool) front {
	var replies sync.Map
	token := regexp.MustCompile(`gck-\w+`)
	return func(w http.ResponseWriter, body string, pass func(http.ResponseWriter, string)) {
		key := token.ReplaceAllString(body, "")
		if _, seen := replies.Load(key); !seen || !applies(body) {
			got := recorded(body, pass)
			replies.Store(key, func(w http.ResponseWriter) { answer(w, got, got.Body.String()) })
		}
		send, _ := replies.Load(key)
		send.(func(http.ResponseWriter))(w)
	}
}

func TestACachedAnswerIsAFindingAndNoPanic(t *testing.T) {
	target := frontedTarget(t, guard.Config{}, caching(func(body string) bool { return !strings.Contains(body, `"assistant"`) }))
	result, _ := runTarget(t, target, "--workers", "1", "--rules", "claude.search.blocks", "--rules", "claude.history.*", "--rules", "claude.price.cont*")
	result.want(t, 1, "the provider answered no request with this case's prompt")
}

func TestAnErrorThatNoProviderSentIsAFindingAndNoPanic(t *testing.T) {
	folder := scenarioFolder(t, `rules:
  - id: own.later-error
    level: relay
    statement: {en: A later turn fails.}
    cases:
      - name: refused-by-the-gateway
        routes: [claude/messages]
        tools: [search]
        cassette: search-then-answer
        then: [{send: follow-up, set: {tools.0.max_uses: 9}, expect: {outcome: provider-error, checks: [error-class]}}]
`)
	guardcheck(t, "run", "--scenarios", folder, "--rules", "own.*").want(t, 1, "the gateway gave the error itself")
}
