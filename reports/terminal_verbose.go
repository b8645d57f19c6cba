package reports

import (
	"fmt"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// verboseBodyBytes is how much of each body a terminal shows; report.json has more.
const verboseBodyBytes = 16 << 10

func (t terminal) everyCase(rules []Rule, excused func(*Case) bool) {
	// With --case the user is looking at single cases, passing ones too.
	singledOut := len(t.report.Selection.Cases) > 0
	for _, rule := range rules {
		title := rule.titles()
		for i := range rule.Cases {
			c := &rule.Cases[i]
			if c.Status.Troubled() {
				t.oneCase(&rule, c, title(c))
			} else {
				t.printf("%s %s%s\n", t.badge(c.Status), evidence.Printable(c.ID), aside(c.Choice+c.cause()))
			}
			if excused(c) {
				t.detail(labelled("known", "the baseline excuses this case"))
			}
			if c.Status.Troubled() || singledOut {
				t.transcripts(c.Transcripts)
				t.printf("\n")
			}
		}
	}
	if len(rules) > 0 && !singledOut {
		t.printf("\n")
	}
}

func aside(text string) string {
	if text == "" {
		return ""
	}
	return " (" + evidence.Printable(text) + ")"
}

func (t terminal) transcripts(transcripts []Transcript) {
	for i, transcript := range transcripts {
		t.printf("\n  %s\n", t.paint(bold, exchangeTitle(transcripts, i)))
		t.message("client → gateway", requestLine(transcript.Request), transcript.Request.Body)
		for _, call := range transcript.Upstream {
			t.message("gateway → provider", requestLine(call.Request), call.Request.Body)
			t.message("provider → gateway", replyLine(call.Reply)+aside(callNote(call)), call.Reply.Body)
		}
		if len(transcript.Upstream) == 0 {
			t.message("gateway → provider", "no call", "")
		}
		t.message("gateway → client", replyLine(transcript.Reply), transcript.Reply.Body)
		for _, f := range moneyFacts(transcript.Money) {
			t.message(f.Label, f.Text, "")
		}
	}
}

func (t terminal) message(direction, line, body string) {
	t.printf("  %s %s\n", t.paint(faint, fmt.Sprintf("%-19s", direction)), evidence.Printable(line))
	for text := range strings.Lines(evidence.PrintableLines(shorten(body, verboseBodyBytes))) {
		if text = strings.TrimSuffix(text, "\n"); text != "" {
			t.printf("  %s%s\n", gutter, text)
		}
	}
}

// exchangeTitle names one of a case's exchanges, such as "Turn 2".
func exchangeTitle(transcripts []Transcript, at int) string {
	if transcripts[at].Role == evidence.Twin {
		return "Twin: the same request, less the thing under test"
	}
	turn, turns := 0, 0
	for i := range transcripts {
		if transcripts[i].Role != evidence.Twin {
			if turns++; i == at {
				turn = turns
			}
		}
	}
	if turns == 1 {
		return "Exchange"
	}
	return fmt.Sprintf("Turn %d", turn)
}

func requestLine(r evidence.Request) string { return r.Method + " " + r.URL }

// replyLine reads like "HTTP 200, broken: unexpected EOF".
func replyLine(r evidence.Reply) string {
	line := fmt.Sprintf("HTTP %d", r.Status)
	if r.Status == 0 {
		line = "no reply"
	}
	if r.Ending != evidence.Complete && r.Ending != "" {
		line += ", " + string(r.Ending)
	}
	if r.Problem != "" {
		line += ": " + r.Problem
	}
	if r.OmittedBytes > 0 {
		line += ", " + plural(r.OmittedBytes, "byte") + " not kept"
	}
	return line
}

// callNote says what the fake did with a call.
func callNote(c evidence.Call) string {
	note := strings.TrimSpace(string(c.Outcome) + " " + c.Cassette)
	if c.Delivery != "" {
		note += "; " + c.Delivery
	}
	if c.Gate != "" {
		note += "; gate " + string(c.Gate)
	}
	return note
}

// moneyFacts lists the amounts that were read.
func moneyFacts(m *evidence.Money) []fact {
	if m == nil {
		return nil
	}
	var facts []fact
	if m.Arithmetic != "" {
		facts = append(facts, fact{"expected", m.Arithmetic})
	}
	add := func(label string, amount *decimal.Decimal, meaning string) {
		if amount != nil {
			facts = append(facts, fact{label, evidence.Dollars(*amount) + meaning})
		}
	}
	add("charged", m.Charged, "")
	add("control", m.Control, " for the same tokens with no search")
	add("lighter", m.Lighter, " with "+plural(int(m.ExtraTokens), "input token")+" less")
	add("input price", m.InputPrice, " a token")
	add("held", m.Held, " while the provider kept it waiting")
	add("control held", m.ControlHeld, " for a plain request")
	add("still held", m.StillHeld, " after charges had settled")
	add("balance", m.Balance, " at the start")
	if !m.Tolerance.IsZero() {
		add("tolerance", &m.Tolerance, " a reading")
	}
	if m.Gap != nil {
		facts = append(facts, fact{"not read", m.Gap.Message})
	}
	return facts
}
