package reports

import (
	"fmt"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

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

// moneyFields lists the amounts that were read.
func moneyFields(m *evidence.Money) []field {
	if m == nil {
		return nil
	}
	var fields []field
	if m.Arithmetic != "" {
		fields = append(fields, field{"expected", m.Arithmetic})
	}
	add := func(label string, amount *decimal.Decimal, meaning string) {
		if amount != nil {
			fields = append(fields, field{label, evidence.Dollars(*amount) + meaning})
		}
	}
	add("charged", m.Charged, "")
	add("control", m.Control, " for the same tokens with no search")
	add("fewer tokens", m.OnFewerTokens, " with "+plural(int(m.ExtraTokens), "input token")+" less")
	add("input price", m.InputPrice, " a token")
	add("held", m.Held, " while the provider kept it waiting")
	add("control held", m.ControlHeld, " for a plain request")
	add("still held", m.StillHeld, " after charges had settled")
	add("balance", m.Balance, " at the start")
	if !m.Tolerance.IsZero() {
		add("tolerance", &m.Tolerance, " a reading")
	}
	if m.Missing != nil {
		fields = append(fields, field{"not read", m.Missing.Message})
	}
	return fields
}
