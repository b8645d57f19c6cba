package mutants

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// A correct gateway whose change had no effect would pass, and prove nothing.
func TestCorrectGatewaysDoWhatTheirNamesSay(t *testing.T) {
	const (
		search    = "claude.search.blocks/one-search/claude/messages/"
		plain     = search + "plain"
		streamed  = search + "streamed"
		fee       = "claude.price.search/one-search/claude/messages/plain"
		noName    = "claude.tools.name/search-missing/claude/messages/plain"
		emptyList = "claude.domains.exclusive/search-allowed-beside-empty/claude/messages/plain"
		port      = "claude.domains.ip/search-allowed-port-first/claude/messages/plain"
		museFetch = "muse.no-fetch/alone/muse/messages/plain"
	)
	shown := map[string]struct{ id, pattern string }{
		"reorders-keys":                    {plain, `reply 200 \{"content"`},
		"respaces-json":                    {streamed, `data:   "type"`},
		"escapes-json":                     {plain, `https:\\/\\/`},
		"merges-deltas":                    {streamed, `"text":"Bon séjour!"`},
		"splits-deltas":                    {streamed, `"text":"B"`},
		"adds-fields":                      {plain, `"favicon"`},
		"adds-defaults":                    {plain, `"allowed_callers"`},
		"adds-headers":                     {plain, `Via:`},
		"adds-pings":                       {streamed, `reply 200 event: ping`},
		"adds-comments":                    {streamed, `: processing`},
		"mints-message-ids":                {streamed, `"id":"gen-`},
		"renames-call-ids":                 {plain, `"tool_use_id":"gw-`},
		"normalises-domains":               {"claude.domains.count/search-allowed-100/claude/messages/plain", `d1.example","d10`},
		"rewords-errors":                   {noName, `was not accepted`},
		"refuses-with-422":                 {noName, `reply 422`},
		"relays-rejections":                {"claude.domains.scheme/search-allowed-https-first/claude/messages/plain", `call `},
		"adds-a-system-prompt":             {"gemini.chat/one-search/gemini/chat/plain", `Answer briefly`},
		"compresses":                       {plain, `Content-Encoding`},
		"always-streams-upstream":          {plain, `"stream":true`},
		"never-streams-upstream":           {"gemini.chat/one-search/gemini/chat/streamed", `:generateContent`},
		"retries":                          {"advised.upstream.status/500/kimi/chat/plain", `(?s)call .*call `},
		"charges-a-fixed-amount-a-request": {fee, `charged 0\.11774`},
		"has-other-token-prices":           {fee, `charged 0\.16410271`},
		"has-other-search-prices":          {fee, `charged 0\.12204`},
		"reserves-more-tokens":             {"gemini.price.hold/one-search/gemini/chat/plain", `held 0\.10`},
		"continues-paused-turns":           {"claude.pause-turn/after-a-result/claude/messages/plain", `(?s)call .*call .*reply`},
		"calls-glm-on-messages":            {"glm.responses.shape/documented/glm/responses/plain", `call \S*/messages`},
		"calls-glm-on-responses":           {"glm.messages.shape/documented/glm/messages/plain", `call \S*/responses`},
		"calls-muse-on-messages":           {"muse.messages/one-search/muse/messages/plain", `call \S*/messages`},
		"refuses-nulls":                    {"claude.search.user-location/null/claude/messages/plain", `reply 400`},
		"forwards-nulls-and-empty-lists":   {emptyList, `"blocked_domains":\[\]`},
		"refuses-empty-lists":              {emptyList, `reply 400`},
		"coerces-numbers":                  {"claude.search.max-uses/quoted/claude/messages/plain", `"max_uses":3`},
		"serves-odd-hosts":                 {port, `call .*example.org:8443`},
		"trims-odd-hosts":                  {port, `\["example.org"`},
		"drops-foreign-tools":              {museFetch, `reply 200`},
		"forwards-foreign-tools":           {museFetch, `call .*web_fetch_20250910`},
		"fails-on-typed-tools":             {"grok.typed-tools/search/grok/chat/plain", `reply 502`},
		"refuses-several-glm-uses":         {"glm.price.hold/three-held-two-used/glm/messages/plain", `reply 400`},
		"bills-doubtful-glm-searches":      {"glm.price.unconfirmed/doubtful/glm/messages/plain", `fee 0\.1\n`},
		"bills-every-gemini-query":         {"gemini.price.search/repeated-query/gemini/chat/plain", `fee 0\.042\n`},
		"bills-every-muse-query":           {"muse.price.search/several-queries-in-one-call/muse/responses/plain", `fee 0\.0075\n`},
	}
	for name, c := range shown {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			gateway, err := Named(name)
			if err != nil {
				t.Fatal(err)
			}
			pattern := regexp.MustCompile(c.pattern)
			if seen := firstExchange(t, gateway.Target(), c.id); !pattern.MatchString(seen) {
				t.Errorf("no %s in:\n%s", pattern, seen)
			}
			if pattern.MatchString(firstExchange(t, harness.Reference(), c.id)) {
				t.Errorf("the guard shows %s too", pattern)
			}
		})
	}
}

func TestEscapingKeepsTheValue(t *testing.T) {
	const want = `"a\/b\/c\\\/\u00e9"`
	if got := escaped(`"a/b\/c\\/é"`); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// firstExchange gives as text what the provider and the client got in a case, and the money.
func firstExchange(t *testing.T, target harness.Target, id string) string {
	t.Helper()
	report, err := harness.Runner{Cases: []string{id}, KeepAll: true}.Run(t.Context(), target)
	if err != nil {
		t.Fatal(err)
	}
	transcripts := report.Rules[0].Cases[0].Transcripts
	x := transcripts[slices.IndexFunc(transcripts, func(x reports.Transcript) bool { return x.Role == evidence.Turn })]
	var text strings.Builder
	for _, call := range x.Upstream {
		fmt.Fprintln(&text, "call", call.Request.URL, call.Request.Header, call.Request.Body)
	}
	fmt.Fprintln(&text, "reply", x.Reply.Status, x.Reply.Body, x.Reply.Header)
	if money := x.Money; money != nil && money.Charged != nil && money.Control != nil {
		fmt.Fprintln(&text, "charged", money.Charged, "held", money.Held, "fee", money.Charged.Sub(*money.Control))
	}
	return text.String()
}
