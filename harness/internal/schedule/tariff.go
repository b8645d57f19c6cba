package schedule

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/harness/internal/money"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/harness/internal/tariff"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// toldIn gives the provider's story from an answer's turn on, or nil where a cassette was played.
func toldIn(answer exchange.Answer) []story.Turn {
	if answer.Story != nil {
		return answer.Story.Turns[answer.Turn:]
	}
	return nil
}

// applyTerms adds to a turn's bill what its target and its case leave open.
func (a *attempt) applyTerms(t *judgedTurn) {
	if t.bill == nil {
		return
	}
	if t.bill.Course == tariff.Abandoned && a.rig.Client.Target.HangUp == target.FreeHangUp {
		t.bill.Course = tariff.Unfinished
	}
	if fee := t.Step.Expect.Fee; fee != nil && fee.Each != nil && a.ownSearchPrice() == nil {
		t.bill.Fee = new(fee.Each.InexactFloat64())
	}
	if fee := t.Step.Expect.Fee; fee != nil && t.bill.Wasteful == nil {
		t.bill.Allowed = append(t.bill.Allowed, fee.Or...)
	}
}

// billsOn gives the bills of all the turns that were paid for by a turn's account, or nil if one is not known.
func (a *attempt) billsOn(last *judgedTurn) (bills []tariff.Bill) {
	for _, t := range a.turns[:slices.Index(a.turns, last)+1] {
		// The earlier requests of a repeat or a retry have left their account to the last.
		if t.Account != nil && t.Account != last.Account || !t.API.Describe().CallsModel {
			continue
		}
		if t.bill == nil {
			return nil
		}
		bills = append(bills, *t.bill)
	}
	return bills
}

// sheetOf falls back on the plain form's probes where only those were made.
func (a *attempt) sheetOf(t *judgedTurn, streamed bool) *tariff.Sheet {
	if sheet := t.book.sheet(a.plan.RouteOf(t.Step), streamed); sheet != nil {
		return sheet
	}
	return t.book.sheet(a.plan.RouteOf(t.Step), false)
}

// fill writes the latest readings into a turn's transcript, with the prices that the written rules need.
func (a *attempt) fill(t *judgedTurn) {
	if a.rig.Ledger.Fill(t.Turn, t.references); t.Step.Expect.Generated {
		return
	}
	tokenCost := func(bill *tariff.Bill) *decimal.Decimal {
		if sheet := a.sheetOf(t, false); sheet != nil && bill != nil && bill.Course == tariff.Served {
			if cost, known := sheet.TokenCost(*bill); known {
				return new(decimal.NewFromFloat(cost).Round(12))
			}
		}
		return nil
	}
	if t.Money.TokenCost = tokenCost(t.bill); t.references.Twin != nil {
		t.Twin.Money.TokenCost = tokenCost(t.references.Twin.Bill)
	}
	price, why := t.book.inputPrice(a.plan.RouteOf(t.Step), t.Money.Tolerance)
	if price = cmp.Or(target.PerToken(a.offer().TokenPrices.Input), price); price != nil && !price.IsPositive() {
		price, why = nil, new(evidence.MeterCannotSee.Finding("input tokens cost nothing on this route, so their billing cannot be seen"))
	}
	if t.Money.InputPrice = price; price == nil {
		t.Money.Missing = cmp.Or(t.Money.Missing, why)
	}
}

// judgeByTariff is the universal check of the charge. What the meter or the probes cannot show is passed over.
func (a *attempt) judgeByTariff(t *judgedTurn) (j judge.Judgement) {
	sheet, bills := a.sheetOf(t, t.Streamed), a.billsOn(t)
	if held := t.Money.StillHeld; held != nil && held.Abs().GreaterThan(t.Money.Tolerance) {
		stuck := evidence.HoldStuck.Finding("a hold outlived its request")
		stuck.Expected, stuck.Actual = evidence.Dollars(decimal.Zero), evidence.Dollars(*held)
		j.Findings = append(j.Findings, stuck)
	}
	if sheet == nil || bills == nil || t.Money.Charged == nil {
		return j
	}
	if spoiler := sheet.Spoiler(bills); spoiler != nil {
		j.Findings = append(j.Findings, spoiledBy(spoiler))
		return j
	}
	found := judge.OnlyFailures(sheet.Explain(bills, t.Money.Charged.InexactFloat64()))
	if j.Findings = append(j.Findings, found...); len(found) > 0 {
		j.Arithmetic = found[0].Expected
	}
	return j
}

func spoiledBy(ofProbe *evidence.Finding) evidence.Finding {
	return judge.OfReference([]evidence.Finding{*ofProbe}, "a probe of the prices that this charge depends on failed")[0]
}

// consultTariff holds a written case to the tariff too. The case's own rule decides whether it fails,
// and the tariff says why, so that a bug has one code wherever it shows.
func (a *attempt) consultTariff(t *judgedTurn) {
	isCharge := func(f evidence.Finding) bool {
		return f.Status == evidence.Failed && f.Check == evidence.CheckCharge || f.Code == evidence.ReferenceFailed && f.Cause == ""
	}
	sheet := a.sheetOf(t, t.Streamed)
	if t.offTariff = (judge.Judgement{}); sheet == nil || t.Money.Charged == nil {
		return
	}
	if !slices.ContainsFunc(t.charge.Findings, isCharge) {
		// A user's cassette may have kinds of token and fees that no probe has.
		if a.references.extents != nil && !a.plan.Rule.Own && a.ownCassettes() == nil && evidence.StatusOf(t.charge.Findings) != evidence.Failed {
			t.offTariff = a.judgeByTariff(t).Editing(judge.OnlyFailures)
		}
		return
	}
	bills := a.billsOn(t)
	var causes []evidence.Finding
	if bills != nil {
		causes = sheet.Explain(bills, t.Money.Charged.InexactFloat64())
	}
	onTariff := bills != nil && causes == nil
	causes = judge.OnlyFailures(causes)
	for _, of := range t.references.All() {
		if charged, _ := of.Charge(); charged != nil && of.Bill != nil && len(causes) == 0 {
			causes = judge.OnlyFailures(a.sheetOf(t, of.Streamed).Explain([]tariff.Bill{*of.Bill}, charged.InexactFloat64()))
		}
	}
	unit, minimum := sheet.Unit()
	// The written rules take the price of input from the plain form's probes.
	spoiler := a.sheetOf(t, false).Spoiler([]tariff.Bill{{}})
	t.charge = t.charge.Editing(func(found []evidence.Finding) (edited []evidence.Finding) {
		for _, f := range found {
			switch {
			case !isCharge(f):
				edited = append(edited, f)
			case onTariff && spoiler != nil:
				edited = append(edited, spoiledBy(spoiler))
			case len(causes) > 0:
				edited = append(edited, named(f, causes))
			case f.Code != evidence.ChargeUndue && (onTariff || f.Code == evidence.CallFree):
				edited = append(edited, excused(f, unit, minimum, t.Requests)...)
			default:
				edited = append(edited, f)
			}
		}
		return edited
	})
}

// named gives a written rule's finding the code of its cause. A rule about fees sees only a fee, and one about tokens sees none.
func named(f evidence.Finding, causes []evidence.Finding) evidence.Finding {
	ofFee := func(code evidence.Code) bool { return code == evidence.FeeMissing || code == evidence.FeeWrong }
	cause := causes[len(causes)-1]
	if ofFee(f.Code) {
		cause = causes[0]
	}
	// Where the tariff finds no known slip, a rule about fees knows better.
	vague := cause.Code == evidence.ChargeTooHigh || cause.Code == evidence.ChargeTooLow
	if f.Code == evidence.ReferenceFailed {
		f.Cause = cause.Code
	} else if f.Code != evidence.ChargeUndue && (!vague || f.Code != evidence.FeeMissing) {
		f.Code = cause.Code
	}
	return f
}

// excused deals with a finding on charges that all follow the tariff. The written rules compare two
// charges as if prices had no rounding and no minimum, so they may find what those explain.
func excused(f evidence.Finding, unit, minimum float64, requests int) []evidence.Finding {
	// Rounding as coarse as this hides the fee of a search.
	const coarse, readings = 1e-3, 4
	off, _ := decimal.NewFromString(f.Dollars)
	rounded := unit > 0 && math.Abs(off.InexactFloat64()) <= unit*readings*float64(max(requests, 1))
	switch {
	case rounded && f.Code == evidence.SumInexact:
		f.Code = evidence.ChargesRounded
	case rounded && unit >= coarse:
		f = evidence.MeterCannotSee.Finding("charges are rounded to %s, which hides what this case is about", evidence.Dollars(decimal.NewFromFloat(unit)))
	case f.Code != evidence.CallFree && (rounded || minimum > 0):
		return nil
	}
	return []evidence.Finding{f}
}

// judgeTariffCase gives the case the probes of its route and form that went wrong, or else the first.
func (a *attempt) judgeTariffCase() (disputed []*money.Tab) {
	sheet, probes := a.book.sheet(a.plan.Route, a.plan.Streamed), a.book.probesOn(a.plan.Route, a.plan.Streamed)
	a.turns, a.notMade = nil, nil
	if len(probes) == 0 {
		a.notMade = new(evidence.NothingToSee.Finding("no probe was sent"))
		return nil
	}
	for _, p := range probes {
		found := a.findingsOf(p, sheet)
		if len(found) == 0 && (p != probes[len(probes)-1] || len(a.turns) > 0) {
			continue
		}
		if len(found) == 0 {
			p = probes[0]
		}
		t := &judgedTurn{Turn: copyOf(p.made), charge: judge.Judgement{Findings: found}}
		a.rig.Ledger.Fill(t.Turn, money.References{})
		if a.turns = append(a.turns, t); slices.ContainsFunc(found, func(f evidence.Finding) bool { return f.Code.Harm() == evidence.HarmMoney }) {
			disputed = slices.Concat(a.book.latestTab(), []*money.Tab{money.TabOf(t.Turn)})
		}
	}
	if !sheet.Fitted() && len(a.turns[0].charge.Findings) == 0 {
		a.notMade = new(evidence.MeterCannotSee.Finding("the probes show no prices, since a minimum charge or rounding hides them"))
	}
	return disputed
}

func (a *attempt) findingsOf(p *probe, sheet *tariff.Sheet) []evidence.Finding {
	// A search that is not served is a matter for other rules.
	if _, why := p.made.Charge(); why != nil && !p.Optional() && p.Step.Tools == nil {
		return []evidence.Finding{*why}
	}
	i := slices.IndexFunc(sheet.Samples, func(s *tariff.Sample) bool { return s.Name == p.Name })
	if i < 0 {
		return nil
	}
	var values, when []string
	if p.streamed {
		values, when = append(values, "form=streamed"), append(when, "the reply is streamed")
	}
	if p.When != "" {
		values, when = append(values, "probe="+p.Name), append(when, p.When)
	}
	found := slices.Clone(sheet.Samples[i].Findings)
	for n := range found {
		found[n].Trigger = evidence.Trigger{Values: cmp.Or(strings.Join(values, "+"), "plainest"), When: strings.Join(when, "; ")}
	}
	return found
}
