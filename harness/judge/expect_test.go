package judge_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

func wants(judgement judge.Judgement) (all []string) {
	for _, matcher := range judgement.Applied {
		all = append(all, matcher.String())
	}
	return all
}

func TestAScenarioComesToThePublicMatchers(t *testing.T) {
	cent := decimal.New(1, -2)
	transcript := exchange(wire.Messages, wire.Messages, searched, searched)
	transcript.Contract = &scenarios.Provider{SearchPrice: &cent}
	transcript.Money = &evidence.Money{Charged: new(decimal.New(3, -2)), Control: &cent}
	expect := scenarios.Expect{
		Intact: []scenarios.Aspect{scenarios.Results}, Markers: &scenarios.Markers{Searches: new(2)}, Fee: &scenarios.Fee{Searches: 2},
	}
	reply, charge := judge.Meet(expect, "").Judge(transcript), judge.Settle(expect, judge.Terms{}).Judge(transcript)
	want := []string{
		judge.BeServed().String(), "turn the tool on at the provider", judge.KeepIntact(scenarios.Results).String(),
		judge.ShowMarkers(*expect.Markers).String(), judge.ChargeFee(2, cent).String(),
	}
	if diff := cmp.Diff(want, append(wants(reply), wants(charge)...)); diff != "" || reply.WentWrong() || charge.WentWrong() {
		t.Errorf("%s%v%v", diff, reply.Findings, charge.Findings)
	}
}

func TestEachWayToGoWrongHasItsCode(t *testing.T) {
	for code, change := range map[evidence.Code]func(*evidence.Transcript){
		evidence.NotServed:          func(t *evidence.Transcript) { t.Reply.Status = 500 },
		evidence.ReplyUnreadable:    func(t *evidence.Transcript) { t.Reply.Body = "<html>" },
		evidence.ReplyBroken:        func(t *evidence.Transcript) { t.Reply.Ending = evidence.Broken },
		evidence.ReplyEndless:       func(t *evidence.Transcript) { t.Reply.Ending = evidence.TimedOut },
		evidence.GatewayExited:      func(t *evidence.Transcript) { t.Reply.Ending = evidence.Exited },
		evidence.GatewayUnavailable: func(t *evidence.Transcript) { t.Reply.Status, t.Upstream = 402, nil },
		evidence.ProviderNotCalled:  func(t *evidence.Transcript) { t.Upstream = nil },
		evidence.ToolDropped:        func(t *evidence.Transcript) { t.Request.Body, t.Upstream[0].Unused = `{"tools":[{}]}`, "search" },
		evidence.BadScenario:        func(t *evidence.Transcript) { t.Upstream[0].Unused = "search" },
		evidence.TextChanged:        func(t *evidence.Transcript) { t.Reply.Body = strings.Replace(searched, "High", "Low", 1) },
		evidence.EndingChanged:      func(t *evidence.Transcript) { t.Reply.Body = strings.Replace(searched, "end_turn", "refusal", 1) },
		evidence.UsageChanged:       func(t *evidence.Transcript) { t.Reply.Body = strings.Replace(searched, "9000", "9", 1) },
	} {
		transcript := exchange(wire.Messages, wire.Messages, searched, searched)
		change(transcript)
		expect := scenarios.Expect{Intact: []scenarios.Aspect{scenarios.Calls, scenarios.TheText, scenarios.StopReason, scenarios.TheUsage}}
		if found := judge.Meet(expect, "").Judge(transcript).Findings; len(found) != 1 || found[0].Code != code {
			t.Errorf("want %s alone, got %+v", code, found)
		}
	}
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func pickName[T interface {
	~string
	Choices() []string
}](random *rand.Rand) T {
	return T(pick(random, T("").Choices()...))
}

func anyTranscript(random *rand.Rand, depth int) *evidence.Transcript {
	body := func() string {
		return pick(random, searched, "", "{}", `{"error":{"message":"no"}}`, "data: {\"type\":\"ping\"}\n\n")
	}
	reply := func() evidence.Reply {
		ending := pick(random, evidence.Complete, evidence.Complete, evidence.Complete, evidence.Broken, evidence.HungUp)
		return evidence.Reply{Status: pick(random, 200, 200, 200, 0, 400, 429, 500), Body: body(), Ending: ending}
	}
	amount := func() *decimal.Decimal {
		return pick(random, nil, &decimal.Zero, new(decimal.New(1, -2)), new(decimal.New(3, -2)))
	}
	t := &evidence.Transcript{
		API: pick(random, wire.APIs()...), Streamed: random.IntN(4) == 0, Reply: reply(), Contract: &scenarios.Provider{SearchPrice: amount()},
		Money: &evidence.Money{Charged: amount(), Control: amount(), OnFewerTokens: amount(), WithoutCacheWrites: amount(), TokenCost: amount()},
	}
	t.Money.InputPrice = pick(random, nil, new(decimal.New(1, -6)))
	for range random.IntN(3) {
		outcome := pick(random, evidence.Played, evidence.Played, evidence.Injected, evidence.Rejected, evidence.Unrecorded)
		t.Upstream = append(t.Upstream, evidence.Call{API: pick(random, t.API, wire.Gemini), Outcome: outcome, Step: random.IntN(2), Reply: reply()})
	}
	if depth > 0 {
		t.Twin, t.Previous = pick(random, nil, anyTranscript(random, depth-1)), pick(random, nil, anyTranscript(random, depth-1))
	}
	return t
}

func TestAnyExchangeIsJudgedByAnyExpectationAndEachFindingHasACode(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		transcript := anyTranscript(random, 1)
		expect := scenarios.Expect{
			Outcome: pickName[scenarios.Outcome](random), Intact: []scenarios.Aspect{pickName[scenarios.Aspect](random)},
			Forwarded: []scenarios.Part{pickName[scenarios.Part](random)}, Checks: []scenarios.Check{pickName[scenarios.Check](random)},
			Charge: pickName[scenarios.Charge](random), Fee: pick(random, nil, &scenarios.Fee{Searches: 2}), Own: random.IntN(2) == 0,
		}
		found := judge.Meet(expect, pickName[scenarios.Driver](random)).Judge(transcript).Findings
		for _, finding := range append(found, judge.Settle(expect, judge.Terms{}).Judge(transcript).Findings...) {
			if finding.Code == "" || finding.Status == "" || finding.Message == "" {
				t.Fatalf("%+v", finding)
			}
		}
	}
}
