package mutants

import (
	"slices"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// billed runs the rules about money on one provider, with each generated value once.
func billed(t *testing.T, g Gateway, provider guard.Provider) *reports.Report {
	t.Helper()
	target := g.at(provider).changedPart()
	delete(target.Providers, "claude-prompted")
	target.Meter.Settle = mutantSettle
	if offer, listed := target.Providers["gemini"]; listed {
		offer.APIs = []wire.API{wire.Messages, wire.Chat}
		target.Providers["gemini"] = offer
	}
	rules := []string{string(provider) + ".price.*", "advised.money.*", "advised.tariff", "advised.generated"}
	report, err := harness.Runner{Rules: rules, Depth: new(1), Workers: workers}.Run(t.Context(), target)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func wantCodes(t *testing.T, report *reports.Report, want ...evidence.Code) {
	t.Helper()
	var got []evidence.Code
	faults := slices.DeleteFunc(slices.Clone(report.Faults), func(f reports.Fault) bool { return !f.Code.IsAboutMoney() })
	for _, fault := range faults {
		if got = append(got, fault.Code); fault.Harm == evidence.HarmMoney && fault.DollarsPer1000 == "" {
			t.Errorf("%s has no cost", fault.ID)
		}
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("want %v, got %+v", want, faults)
	}
}

func TestOddTariffsAreMeasuredAndNotAccused(t *testing.T) {
	for name, c := range map[string]struct {
		shows    func(*evidence.Tariff) bool
		courtesy []evidence.Code
	}{
		"gives-no-cache-discount": {
			func(p *evidence.Tariff) bool { return p.Tokens["cache_read"].Equal(p.Tokens["input"]) }, []evidence.Code{evidence.CacheUndiscounted},
		},
		"charges-a-fixed-amount-a-request": {shows: func(p *evidence.Tariff) bool { return p.Fixed.String() == "0.0007" }},
		"has-a-minimum-charge":             {shows: func(p *evidence.Tariff) bool { return p.Minimum.String() == "0.05" }},
		"has-a-long-context-tier":          {shows: func(p *evidence.Tariff) bool { return p.LongContext != nil && p.LongContext.Input.String() == "10" }},
		"charges-a-flat-price":             {shows: func(p *evidence.Tariff) bool { return p.Fixed.String() == "0.02" && p.Tokens["output"].IsZero() }},
		"rounds-up-to-a-millionth":         {shows: func(p *evidence.Tariff) bool { return p.RoundingUnit.String() == "0.000001" && p.Rounding == "up" }},
		"rounds-up-to-a-cent": {
			func(p *evidence.Tariff) bool { return p.RoundingUnit.String() == "0.01" }, []evidence.Code{evidence.ChargesRounded},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			gateway, err := Named(name)
			if err != nil {
				t.Fatal(err)
			}
			report := billed(t, gateway, guard.Claude)
			if wantCodes(t, report, c.courtesy...); !c.shows(report.Tariff["claude/messages"]) {
				t.Errorf("the tariff is %+v", report.Tariff["claude/messages"])
			}
		})
	}
}

func TestOneBillingBugIsOneFault(t *testing.T) {
	noFee := meters(func(b *bill) { b.Searches = 0 })
	noReasoning := meters(func(b *bill) { b.Output -= b.Reasoning })
	doubled := charges(func(amount decimal.Decimal, _ guard.Usage) decimal.Decimal { return times(amount, 2) })
	for name, c := range map[string]struct {
		change change
		want   []evidence.Code
	}{
		"streams are free":       {chargesNothing().on(chat, streamed), []evidence.Code{evidence.CallFree}},
		"plain replies are free": {chargesNothing().on(chat, plain), []evidence.Code{evidence.CallFree}},
		"functions are free":     {chargesNothing().on(says(`"tools":.*get_weather`)), []evidence.Code{evidence.CallFree}},
		"no fee":                 {noFee.on(streamed), []evidence.Code{evidence.FeeMissing}},
		"another fee":            {surchargePerSearch("0.001"), []evidence.Code{evidence.FeeWrong}},
		"twice":                  {doubled.on(messages, plain), []evidence.Code{evidence.CallBilledTwice}},
		"one API's discount":     {readsAsInput().on(chat), []evidence.Code{evidence.CacheReadCodes.Mispriced}},
		"reads twice":            {meters(func(b *bill) { b.Input += b.CacheRead }), []evidence.Code{evidence.CacheReadCodes.Twice}},
		"two bugs":               {all(noFee, noReasoning.on(chat)), []evidence.Code{evidence.FeeMissing, evidence.ReasoningCodes.Unbilled}},
		"a tier that is asked":   {doubled.on(says(`"service_tier":"priority"`)), []evidence.Code{evidence.TierUnserved}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantCodes(t, billed(t, correct(name, c.change), guard.Gemini), c.want...)
		})
	}
}

func TestAHangUpIsFreeOnlyWhereTheTargetSaysSo(t *testing.T) {
	gateway := correct("free", afterHangUp(chargesNothing())).at(guard.Claude)
	for declared, want := range map[string]evidence.Status{"": evidence.Failed, "free": evidence.Passed} {
		target := gateway.changedPart()
		target.Meter.Settle, target.HangUp = mutantSettle, harness.HangUp(declared)
		report, err := harness.Runner{Cases: []string{"advised.money.disconnect/after-a-result/claude"}}.Run(t.Context(), target)
		if err != nil {
			t.Fatal(err)
		}
		if got := report.Rules[0].Status; got != want {
			t.Errorf("with hang_up %q the rule is %s, want %s", declared, got, want)
		}
	}
}
