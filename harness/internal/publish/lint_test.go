package publish_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/harness/internal/publish"
	"github.com/guardcheck/guardcheck/scenarios"
)

const (
	eight    = `{"type": "web_search_20250305", "name": "web_search", "max_uses": 8}`
	question = `"messages": [{"role": "user", "content": "Hi"}]`
)

func inJSON(code string) string { return "```json\n" + code + "\n```\n" }

// wrapped is the guard behind something that sees each model request first, and may answer it.
func wrapped(first func(w http.ResponseWriter, body string) (answered bool)) harness.Target {
	return harness.ReferenceWith(func(config guard.Config) (http.Handler, error) {
		gateway, err := guard.New(config)
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			if r.Body = io.NopCloser(bytes.NewReader(body)); strings.HasPrefix(r.URL.Path, "/admin") || !first(w, string(body)) {
				gateway.ServeHTTP(w, r)
			}
		}), err
	})
}

func lint(t *testing.T, linter publish.Linter, page string) string {
	t.Helper()
	results, err := linter.Lint(t.Context(), save(t, t.TempDir(), "page.md", page))
	if err != nil {
		return err.Error()
	}
	var lines []string
	for _, r := range results {
		lines = append(lines, strings.Join(strings.Fields(fmt.Sprintln(r.Line, r.Status, r.Route, r.Message)), " "))
	}
	return strings.Join(lines, "\n")
}

func TestLint(t *testing.T) {
	const tooMany = "refused on claude/messages: 400 tools[0] (web_search_20250305): max_uses"
	for name, c := range map[string]struct{ provider, page, want string }{
		"by the tool's type":    {"", inJSON(eight), "2 failed claude/messages " + tooMany},
		"by the flag":           {"gemini", inJSON(eight), "2 passed gemini/messages"},
		"model before flag":     {"gemini", inJSON(`{"model": "anthropic/claude-haiku-4", ` + question + `, "tools": [` + eight + `]}`), "2 failed claude/messages " + tooMany},
		"the prompted mode":     {"", inJSON(`{"model": "prompted/claude-x", "max_tokens": 9, ` + question + `}`), "2 passed claude-prompted/messages"},
		"the provider's demand": {"", inJSON(`{"model": "claude-5", ` + question + `}`), "2 failed claude/messages refused on claude/messages: 400 max_tokens"},
		"by the heading":        {"", "# Claude\n## Muse from Claude Code\n" + inJSON(eight), "4 passed muse/messages"},
		"by the page":           {"", "On Gemini:\n" + inJSON(eight), "3 passed gemini/messages"},
		"providers disagree":    {"", "Gemini, Claude\n" + inJSON(eight), "3 unverified claude/messages not checked: name its provider"},
		"one it does not name":  {"", "Claude, Grok\n" + inJSON(`{"type": "web_search_preview"}`), "3 passed glm/responses"},
		"another's model":       {"", inJSON(`{"model": "gpt-4o", ` + question + `}`), `2 unverified not checked: the model "gpt-4o"`},
		"a route not offered":   {"", inJSON(`{"model": "claude-5", "input": "Hi", "tools": []}`), "2 unverified not checked: the target does not offer claude/responses"},
		"the API by shape":      {"glm", inJSON(`{"type": "web_search_preview"}`), "2 passed glm/responses"},
		"the API by its label":  {"glm", "Chat Completions:\n" + inJSON(`{"type": "web_search_preview"}`), "3 failed glm/chat refused on glm/chat: 400"},
		"no API takes it":       {"glm", inJSON(`{"type": "web_search"}`), "2 failed glm/chat refused"},
		"input as text":         {"", inJSON(`{"model": "muse-1", "input": "Hi", "stream": true, "tools": [{"type": "web_search"}]}`), "2 passed muse/responses"},
		"text in parts":         {"", inJSON(`{"model": "grok-5", "messages": [{"role": "user", "content": [{"type": "text", "text": "Hi"}]}]}`), "2 passed grok/chat"},
		"Kimi":                  {"claude", inJSON(`{"text_query": "ferries"}`), "2 passed kimi/kimi-search"},
		"meant to fail":         {"", "<!-- guardcheck: refused -->\n" + inJSON(eight), "3 passed claude/messages"},
		"but accepted":          {"muse", "<!-- guardcheck: refused -->\n" + inJSON(eight), "3 failed muse/messages marked as refused, but accepted"},
		"a field left out":      {"", inJSON(`{"type": "web_search_20250305", ...}`), "2 passed claude/messages note: part of it is left out"},
		"a field missing":       {"", inJSON(`{"type": "web_search_20250305", "name": "web_search"}`), "2 failed claude/messages " + tooMany},
		"wrong beside dots":     {"", inJSON(`{"model": "claude-5", "messages": [...], "tools": [{"type": "web_search_20250305", "max_uses": 6, ...}]}`), "2 failed claude/messages " + tooMany},
		"not JSON":              {"", inJSON(`{"tools": [,]}`), "2 failed not valid JSON"},
		"a misspelt provider":   {"gemeni", "", `unknown provider "gemeni"; did you mean "gemini"?`},
	} {
		t.Run(name, func(t *testing.T) {
			if got := lint(t, publish.Linter{Suite: must(scenarios.Builtin()), Target: harness.Reference(), Provider: c.provider}, c.page); !strings.HasPrefix(got, c.want) || strings.Contains(got, "\n") {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestLintSendsOnlyTheTargetsModelAndNothingTwice(t *testing.T) {
	var sent []string
	target := wrapped(func(_ http.ResponseWriter, body string) bool {
		if before, _, tagged := strings.Cut(body, "Hi ["); tagged {
			_, after, _ := strings.Cut(body, `]"`)
			sent = append(sent, before+after)
		}
		return false
	})
	snippet := inJSON(`{"model": "claude-a1", "mod\u0065l": "claude-b2", "api_base": "elsewhere", "fallbacks": ["x"], "max_tokens": 9, ` + question + `}`)
	if got := lint(t, publish.Linter{Suite: must(scenarios.Builtin()), Target: target}, snippet+snippet); got != "2 passed claude/messages\n5 passed claude/messages" {
		t.Error(got)
	}
	if diff := cmp.Diff([]string{`{"max_tokens":9,"messages":[{"role":"user","content":"}],"model":"claude-opus-5"}`}, sent); diff != "" {
		t.Error(diff)
	}
}

func TestLintBlamesNoSnippetForTheGateway(t *testing.T) {
	for _, c := range []struct {
		when   string
		status int
		want   string
	}{
		{"tools", http.StatusTooManyRequests, "2 error claude/messages could not tell on claude/messages: 429"},
		{"tools", http.StatusInternalServerError, "2 error claude/messages could not tell on claude/messages: 500"},
		{"tools", http.StatusOK, "the gateway answered a snippet on claude/messages without calling the fakes"},
		{"", http.StatusOK, "the gateway answered a request for claude/messages without calling the fakes"},
	} {
		target := wrapped(func(w http.ResponseWriter, body string) bool {
			if c.when == "" && strings.Contains(body, "tools") {
				t.Error("a snippet was sent on a route that does not reach the fakes")
			}
			if strings.Contains(body, c.when) {
				w.WriteHeader(c.status)
			}
			return strings.Contains(body, c.when)
		})
		if got := lint(t, publish.Linter{Suite: must(scenarios.Builtin()), Target: target}, inJSON(eight)); !strings.HasPrefix(got, c.want) {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}
