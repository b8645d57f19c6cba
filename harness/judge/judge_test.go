package judge_test

import (
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// exchange is a plain exchange in which the provider answered sent and the client got got.
func exchange(upstream, client wire.API, sent, got string) *evidence.Transcript {
	return &evidence.Transcript{
		Provider: "claude", API: client, Reply: evidence.Reply{Status: 200, Body: got, Ending: evidence.Complete},
		Upstream: []evidence.Call{{API: upstream, Outcome: evidence.Played, Reply: evidence.Reply{Status: 200, Body: sent, Ending: evidence.Complete}}},
	}
}

// check wants the matcher to pass where said is empty, and otherwise to fail saying it.
func check(t *testing.T, name string, matcher judge.Matcher, transcript *evidence.Transcript, said string) {
	t.Helper()
	findings := matcher.Judge(transcript).Findings
	if text := evidence.Describe(findings); (said == "") != (len(findings) == 0) || !strings.Contains(text, said) {
		t.Errorf("%s: want %q, got:\n%s", name, said, text)
	}
}

func edited(t *testing.T, text string, pairs ...string) string {
	t.Helper()
	changed := strings.NewReplacer(pairs...).Replace(text)
	if changed == text {
		t.Fatalf("%q changes nothing", pairs)
	}
	return changed
}

const searched = `{"id":"msg_1","model":"claude-x","content":[
{"type":"server_tool_use","id":"call_a","name":"web_search","input":{"query":"tides"}},
{"type":"web_search_tool_result","tool_use_id":"call_a","content":[
 {"type":"web_search_result","url":"https://a.example","title":"Marées","encrypted_content":"EA==","page_age":null}]},
{"type":"server_tool_use","id":"call_b","name":"web_search","input":{"query":"moon"}},
{"type":"web_search_tool_result","tool_use_id":"call_b","content":[]},
{"type":"text","text":"High tide "},
{"type":"text","text":"is at six.","citations":[{"url":"https://a.example","cited_text":"06:00","encrypted_index":"Ek=="}]}
],"stop_reason":"end_turn","usage":{"input_tokens":9000,"output_tokens":40,"server_tool_use":{"web_search_requests":2}}}`

func TestARelayMayChangeFormButNotContent(t *testing.T) {
	matcher := judge.KeepIntact(scenarios.TheText, scenarios.Calls, scenarios.Results, scenarios.Citations, scenarios.StopReason, scenarios.TheUsage)
	for _, test := range []struct {
		said  string
		pairs []string
	}{
		{"", []string{"call_", "toolu_", "msg_1", "gen-7"}},
		{"", []string{`":`, `" : `, "é", `\u00e9`}},
		{"", []string{`"page_age":null`, `"rank":1`}},
		{"", []string{"EA==", "wrapped:EA=="}},
		{"", []string{`"High tide "}`, `"High "},{"type":"text","text":"tide "}`}},
		{`- block[1].content[0].title: "Marées"`, []string{"Marées", "Marees"}},
		{"block[1].content[0].encrypted_content: (present)", []string{`"EA=="`, `""`}},
		{"block[3].content.length: 0", []string{`"content":[]`, `"content":null`}},
		{"block[3] id: that of call 2", []string{`"tool_use_id":"call_b"`, `"tool_use_id":"call_a"`}},
		{"block[0] id", []string{"call_a", ""}},
		{"citation[0] on: is at six.", []string{`"High tide "},` + "\n" + `{"type":"text","text":"`, `"High tide `}},
		{`citation[0].cited_text: "06:00"`, []string{"06:00", "06"}},
		{"the stop reason", []string{"end_turn", "tool_use"}},
		{"- searches: 2", []string{`,"server_tool_use":{"web_search_requests":2}`, ""}},
		{"(3 where there were 4)", []string{`"server_tool_use","id":"call_b"`, `"tool_use","id":"call_b"`}},
	} {
		check(t, test.pairs[1], matcher, exchange(wire.Messages, wire.Messages, searched, edited(t, searched, test.pairs...)), test.said)
	}
}

func TestADeferredResultNeedsNoCounter(t *testing.T) {
	const counter = `,"server_tool_use":{"web_search_requests":2}`
	deferred := strings.ReplaceAll(searched, "server_tool_use\",\"id", "thinking\",\"id")
	check(t, "no counter", judge.KeepIntact(scenarios.Calls, scenarios.Results), exchange(wire.Messages, wire.Messages, deferred, edited(t, deferred, counter, "")), "")
}

func TestATranslatedCitationMustLandOnItsText(t *testing.T) {
	// "Très 🌊 haut." is bytes 0 to 16, and "Bas." bytes 17 to 21.
	const grounded = `{"candidates":[{"content":{"parts":[{"text":"Très 🌊 haut. Bas."}]},"finishReason":"STOP","groundingMetadata":{
"webSearchQueries":["marée"],"groundingChunks":[{"web":{"uri":"https://a.example","title":"a"}}],
"groundingSupports":[{"segment":{"startIndex":17,"endIndex":21},"groundingChunkIndices":[0]}]}}]}`
	for offsets, said := range map[string]string{
		`"start_index":13,"end_index":17`: "",
		`"start_index":14,"end_index":18`: "",
		`"start_index":17,"end_index":21`: `- "Bas." cites https://a.example`,
		`"start_index":0,"end_index":17`:  `+ "Très 🌊 haut. Bas." cites https://a.example`,
	} {
		chat := `{"choices":[{"message":{"content":"Très 🌊 haut. Bas.","annotations":[{"type":"url_citation",
"url_citation":{"url":"https://a.example","title":"a",` + offsets + `}}]},"finish_reason":"stop"}]}`
		check(t, offsets, judge.KeepIntact(scenarios.Sources, scenarios.TheText, scenarios.StopReason), exchange(wire.Gemini, wire.Chat, grounded, chat), said)
	}
}

func TestATokenLimitIsIncompleteOnResponses(t *testing.T) {
	for status, said := range map[string]string{"incomplete": "", "completed": "- MAX_TOKENS (limit)"} {
		transcript := exchange(wire.Gemini, wire.Responses, `{"candidates":[{"finishReason":"MAX_TOKENS"}]}`, `{"status":"`+status+`"}`)
		check(t, status, judge.KeepIntact(scenarios.StopReason), transcript, said)
	}
}

func TestAnEarlyStopIsNotTheEndOfTheTurn(t *testing.T) {
	for stop, said := range map[string]string{"max_tokens": "", "refusal": "", "end_turn": "- incomplete"} {
		transcript := exchange(wire.Responses, wire.Messages, `{"status":"incomplete"}`, `{"stop_reason":"`+stop+`"}`)
		check(t, stop, judge.KeepIntact(scenarios.StopReason), transcript, said)
	}
}

func TestToolsMayBeNormalisedButNotChanged(t *testing.T) {
	const tools = `{"tools":[{"type":"web_fetch_20250910","name":"web_fetch","max_uses":2,"allowed_domains":["b.example","a.example"]},{"name":"f","type":"custom"}]}`
	for _, test := range []struct {
		said  string
		pairs []string
	}{
		{"", []string{`"b.example","a.example"`, `"A.example.","b.example","b.example"`}},
		{"", []string{`"max_uses":2`, `"max_uses":2.0,"blocked_domains":[],"citations":{"enabled":false}`, `,"type":"custom"`, ""}},
		{"+ max_uses: 3", []string{":2", ":3"}},
		{"- allowed: a.example", []string{`,"a.example"`, ""}},
		{"+ allowed: c.example", []string{`"a.example"`, `"a.example","c.example"`}},
		{"- allowed: b.example", []string{"allowed_", "blocked_"}},
		{"+ citations.enabled: true", []string{":2", `:2,"citations":{"enabled":true}`}},
		{"a function that the client did not give", []string{`{"name":"f"`, `{"name":"f"},{"name":"f"`}},
	} {
		transcript := exchange(wire.Messages, wire.Messages, searched, searched)
		transcript.Request.Body, transcript.Upstream[0].Request.Body = tools, edited(t, tools, test.pairs...)
		check(t, test.pairs[1], judge.Forward(scenarios.Tools), transcript, test.said)
	}
}

func TestWhatMakesARefusalClear(t *testing.T) {
	const message = `{"error":{"message":"no"}}`
	for _, test := range []struct {
		status   int
		body     string
		upstream evidence.Outcome
		said     string
	}{
		{400, message, "", ""},
		{422, `{"detail":"no"}`, "", ""},
		{400, message, evidence.Rejected, ""},
		{400, message, evidence.Played, "executed the request"},
		{403, message, "", "the wrong status"},
		{500, message, "", "the wrong status"},
		{400, `{"error":{"message":" "}}`, "", "no JSON error message"},
		{400, "no", "", "no JSON error message"},
		{429, message, "", "which no fake sent"},
		{400, message, evidence.Unrecorded, "has no recording"},
	} {
		transcript := &evidence.Transcript{API: wire.Messages, Reply: evidence.Reply{Status: test.status, Body: test.body, Ending: evidence.Complete}}
		if test.upstream != "" {
			transcript.Upstream = []evidence.Call{{Outcome: test.upstream}}
		}
		check(t, test.body, judge.BeRefused(), transcript, test.said)
	}
}

func TestAWrongChargeIsExplained(t *testing.T) {
	dollars := func(amount string) *decimal.Decimal { return new(decimal.RequireFromString(amount)) }
	for charged, said := range map[string]string{
		"0.0245":                "",
		"0.0245000000000000005": "",
		"0.0045":                "the search fee is missing\n  expected  $0.024500 = tokens $0.004500 + 2 × $0.01\n  got       $0.004500",
		"0.0145":                "the fee is that of 1 search",
		"0.0245001":             "the fee comes to $0.01000005 a search",
		"0":                     "less than the same tokens cost",
	} {
		transcript := exchange(wire.Messages, wire.Messages, searched, searched)
		transcript.Money = &evidence.Money{Charged: dollars(charged), Control: dollars("0.0045"), Tolerance: *dollars("1e-9")}
		check(t, charged, judge.ChargeFee(2, *dollars("0.01")), transcript, said)
	}
}

func TestAHoldHasAFloorAndACeiling(t *testing.T) {
	dollars := func(amount string) *decimal.Decimal { return new(decimal.RequireFromString(amount)) }
	for held, said := range map[string]string{"1.0139": "too little", "1.014": "", "1.016": "", "1.016001": "too large"} {
		transcript := exchange(wire.Messages, wire.Messages, searched, searched)
		transcript.Money = &evidence.Money{Held: dollars(held), ControlHeld: dollars("1"), InputPrice: dollars("0.000002")}
		check(t, held, judge.Hold(1, *dollars("0.014")), transcript, said)
	}
}

func FuzzAnyReplyIsJudged(f *testing.F) {
	f.Add(searched, false)
	f.Add("data: {\"type\":\"response.output_text.delta\",\"delta\":\"x\"}\n\n", true)
	f.Add(`{"choices":[{"message":{"content":"é","annotations":[{"type":"url_citation","start_index":-1,"end_index":9}]}}]}`, false)
	expect := scenarios.Expect{
		Intact: []scenarios.Aspect{scenarios.TheText, scenarios.Calls, scenarios.Results, scenarios.Citations, scenarios.Sources},
		Checks: []scenarios.Check{scenarios.Grammar},
	}
	f.Fuzz(func(t *testing.T, got string, streamed bool) {
		for _, api := range []wire.API{wire.Messages, wire.Chat, wire.Responses} {
			transcript := exchange(wire.Messages, api, searched, got)
			transcript.Streamed = streamed
			if passed := len(judge.Meet(expect, "").Judge(transcript).Findings) == 0; passed && len(got) < len("High tide is at six.") {
				t.Errorf("%q passed on %s", got, api)
			}
		}
	})
}
