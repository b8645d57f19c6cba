package specs_test

import (
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/harness/specs"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

func TestSpecs(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "guardcheck")
}

var _ = specs.Options{Strict: true, Runner: harness.Runner{Depth: new(1)}}.Describe(harness.Reference())

var nativeLevels = []scenarios.Level{scenarios.Relay, scenarios.Native, scenarios.Billing}

var _ = Describe("under the native policy", func() {
	specs.Options{Runner: harness.Runner{Levels: nativeLevels}}.Describe(harness.Reference(nativeLevels...))
})

var _ = Describe("the matchers", Ordered, func() {
	var served, refused *reports.Transcript
	cent := decimal.RequireFromString("0.01")

	BeforeAll(func(ctx SpecContext) {
		session, err := harness.Runner{}.Open(ctx, harness.Reference())
		Expect(err).NotTo(HaveOccurred())
		DeferCleanup(session.Close)
		ask := harness.Ask{Provider: "claude", API: wire.Messages, Streamed: true, Cassette: "two-searches", Tools: []string{"search"}}
		served, err = session.Exchange(ctx, ask)
		Expect(err).NotTo(HaveOccurred())
		ask.Set = scenarios.Assignments{{Path: "tools.0.max_uses", Value: "6"}}
		refused, err = session.Exchange(ctx, ask)
		Expect(err).NotTo(HaveOccurred())
	})

	It("tell a served request from a refused one", func() {
		Expect(served).To(And(judge.BeServed(), Not(judge.BeRefused()), Not(judge.RelayError())))
		Expect(refused).To(And(judge.BeRefusedWith(400), Not(judge.BeRefusedWith(422)), Not(judge.BeServed())))
	})

	It("see markers and the provider's request", func() {
		Expect(served).To(And(judge.KeepIntact(scenarios.Results, scenarios.Citations), judge.Forward(scenarios.Tools), judge.FollowGrammar()))
		Expect(served).To(And(judge.ShowMarkers(scenarios.Markers{Searches: new(2)}), Not(judge.ShowMarkers(scenarios.Markers{Searches: new(3)}))))
	})

	It("see fees and holds", func() {
		Expect(served).To(And(judge.ChargeFee(2, cent), Not(judge.ChargeFee(1, cent)), Not(judge.ChargeNothing())))
		Expect(served).To(And(judge.Hold(5, cent), Not(judge.Hold(4, cent)), Not(judge.Hold(6, cent))))
		Expect(refused).To(judge.ChargeNothing())
		Expect(judge.ChargeFee(1, cent).FailureMessage(served)).To(ContainSubstring("the fee is that of 2 searches"))
	})

	It("give an error, and no answer, for money that was not read", func() {
		unread := *served
		unread.Money = nil
		Expect(Not(judge.ChargeFee(2, cent)).Match(unread)).Error().To(MatchError(ContainSubstring("unverified")))
	})
})
