package browsertest

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

const (
	failedCase = "claude.price.search/two-searches/claude/messages/streamed"
	cutCase    = "advised.stream.cut/in-text/claude/messages/streamed"
	ruleNames  = `texts(".rule > summary .name")`
)

func TestPage(t *testing.T) {
	browser := startBrowser(t)
	for name, test := range map[string]struct {
		fragment string
		prepare  func(*reports.Report)
		check    func(tab)
	}{
		"filters":      {check: filters},
		"a case":       {check: aCase},
		"keyboard":     {check: keyboard},
		"a link":       {fragment: "#" + cutCase, check: aLink},
		"media":        {fragment: "#" + failedCase, check: media},
		"many cases":   {prepare: addCases, check: manyCases},
		"hostile text": {fragment: "#" + failedCase, prepare: addHostileText, check: hostileText},
	} {
		t.Run(name, func(t *testing.T) {
			report, err := reports.Load("../../testdata")
			if err != nil {
				t.Fatal(err)
			}
			if test.prepare != nil {
				test.prepare(report)
			}
			test.check(open(browser, t, report, test.fragment))
		})
	}
}

func filters(p tab) {
	const all = "claude.price.search|common.hold|claude.search.blocks|advised.stream.cut|acme.ferry"
	p.expect(`texts("h1")`, "failing acme-gateway 2.3 · 2 faults")
	p.expect(ruleNames, all)
	p.do(typeIn("#search", "FEE missing"))
	p.expect(ruleNames+` + " " + $("#count").value`, "claude.price.search 1 rule, 1 case")
	p.do(typeIn("#search", " nowhere"))
	p.expect(ruleNames+` + $("#count").value`, "Nothing matches")
	p.do(click("#clear"))
	p.expect(ruleNames, all)
	p.do(typeIn("#status", "f"))
	p.expect(ruleNames, "claude.price.search|advised.stream.cut")

	p.expect(`location.hash = "kimi.search"`, "kimi.search")
	p.expect(`shown(".rule[open]")[0].id`, "kimi.search")

	// Gemini's unverified hold must not show against Claude.
	p.do(click(`.matrix button[data-provider="claude"][data-level="1"]`))
	p.expect(ruleNames, "claude.price.search|common.hold")
	p.expect(`texts(".rule > summary .tally")`, "1 of 2 cases failed|1 case passed")
}

func aCase(p tab) {
	p.expect(`document.querySelectorAll(".case").length`, "0")
	p.do(click(".rule > summary"), click(".case > summary"))
	p.expect(`shown(".messages h4").map((e) => e.firstChild.data)`,
		"Client → gateway,Gateway → provider,Provider → gateway,Gateway → client")
	p.expect(`new Set(shown(".messages .pane").map((e) => e.offsetTop)).size`, "1")
	p.expect(`texts(".body").includes('"max_tokens": 3.0')`, "true")
	p.expect(`texts(".finding dd")`, "$0.024500 = tokens $0.004500 + 2 × $0.01|$0.004500")
	p.expect(`texts(".money dd").includes("$0.004500 for the same tokens with no search")`, "true")
	p.expect(`texts(".pane:last-child .timeline b")`, "search|search result|citation|text|usage|end")
	p.expect(`texts(".command pre").split("\n")[0]`, `curl -sS -N http://127.0.0.1:8080/v1/messages \`)
	p.expect(`shown(".command pre")[1].textContent`, "guardcheck run --target acme.yaml --case "+failedCase+" -v")
}

func keyboard(p tab) {
	const focused = `document.activeElement.parentElement.id`
	p.press("jjk")
	p.expect(focused, "claude.price.search")
	p.press("/cut" + kb.Enter)
	p.expect(`$("#search").value + " " + `+focused, "cut advised.stream.cut")
	p.press(kb.Enter)
	p.expect(`shown(".case").length`, "1")
	p.press(kb.Tab + kb.Tab + kb.Enter)
	p.expect(focused+` + shown(".detail").length`, cutCase+"1")
	p.press(kb.Escape + kb.Escape)
	p.expect(focused+` + shown(".case").length`, "advised.stream.cut0")
}

func aLink(p tab) {
	p.expect(`texts(".diff del, .diff ins")`, "- error|+ end")
	p.expect(`texts(".timeline .fault b")`, "no final event")
	p.expect(`shown("details.exchange").map((e) => e.open)`, "true,false")
	p.do(typeIn("#search", "ferry"), click(".broken a"))
	p.expect(`$("#search").value + shown(".rule[open]")[0].id`, "claude.price.search")
}

func media(p tab) {
	const card, light, dark = `getComputedStyle($(".verdict")).backgroundColor`, "rgb(255, 255, 255)", "rgb(23, 27, 34)"
	emulate := func(params emulation.SetEmulatedMediaParams) {
		params.Features = []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}
		if _, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, params); err != nil {
			p.Fatal(err)
		}
	}
	emulate(emulation.SetEmulatedMediaParams{})
	p.expect(card, dark)
	p.do(click("#theme"))
	p.expect(card, light)
	p.do(click("#theme"), chromedp.EmulateViewport(360, 700))
	p.expect(`new Set(shown(".messages .pane").map((e) => e.offsetTop)).size`, "4")
	p.expect(`shown("main *").filter((e) => e.getBoundingClientRect().right > 360).length`, "0")
	emulate(emulation.SetEmulatedMediaParams{Media: "print"})
	p.expect(card+` + shown("#filters").length`, light+"0")
}

// addCases gives the first rule more cases than one list or one pack holds.
func addCases(report *reports.Report) {
	rule := &report.Rules[0]
	model := rule.Cases[0]
	for i := range 60 {
		c := model
		c.ID, c.Transcripts = fmt.Sprint(rule.ID, "/", i), []reports.Transcript{{Request: evidence.Request{Body: fmt.Sprint("body ", i)}}}
		rule.Cases = append(rule.Cases, c)
	}
}

func manyCases(p tab) {
	p.do(click(`[id="claude.search.blocks"] > summary`))
	p.expect(`shown(".case").length + texts(".more")`, "40Show 21 more cases")
	p.do(click(".more"), click(`[id="claude.search.blocks/57"] > summary`))
	p.expect(`shown(".case").length + texts(".body")`, "61body 57")
}

const (
	hostile = "</pre></script><script>document.title='ran'</script><img src=/leak onerror=alert(1)><!-- \x1b[2J\x00\u202e"
	asText  = `</pre></script><script>document.title='ran'</script><img src=/leak onerror=alert(1)><!-- \x1b[2J\x00\u202e`
)

func addHostileText(report *reports.Report) {
	rule := &report.Rules[2]
	c := &rule.Cases[1]
	report.Target.Name, report.Target.Providers[0].Model, rule.Statement, c.Name = hostile, `"`+hostile, hostile, hostile
	c.Findings[0].Message, c.Findings[0].Actual, c.Findings[0].Diff = hostile, hostile, hostile
	transcript := &c.Transcripts[0]
	transcript.Request.Body, transcript.Reply.Problem = hostile, hostile
	transcript.Reply.Body = "event: " + hostile + "\ndata: {}\n\n"
}

func hostileText(p tab) {
	for _, selector := range []string{".target", ".statement", ".finding p", ".finding dd", ".diff", ".body", ".line", ".events"} {
		p.expect(fmt.Sprintf(`texts(%q).includes(%s)`, selector, strconv.Quote(asText)), "true")
	}
	p.expect(`document.title`, asText+" is failing, with 2 faults · guardcheck")
	p.expect(`document.scripts.length + " " + document.images.length`, "1 0")
	p.expect(`/[\0-\x08\x0b-\x1f\u202e]/.test(document.body.textContent)`, "false")
}
