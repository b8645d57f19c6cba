package schedule

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/harness/internal/money"
	"github.com/guardcheck/guardcheck/harness/internal/rig"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/harness/internal/tariff"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// attempt is one try at a trial: its exchanges, and what the matchers made of them.
type attempt struct {
	rig        *rig.Rig
	references *references
	plan       exchange.Plan
	// metered is whether the trial's money is read.
	metered bool
	// universal is whether a written case is held to the universal checks too.
	universal bool
	turns     []*judgedTurn
	// book is set in a case of the tariff's own rule, whose turns are probes.
	book *book
	// notMade is why the trial has no exchanges to judge.
	notMade *evidence.Finding
	// tryAgain is an exchange that says nothing of the rule, so that the trial should be made again alone.
	tryAgain *exchange.Turn
	// late is set where a wait ran out, which the load of other trials may explain.
	late bool
	// trafficDropped is set once the transcripts have lost their bodies and headers.
	trafficDropped bool
	// err is a fault of the scenario or the cassette.
	err error
	// process tells which of the gateway's processes it met, and ended when it was over.
	process int
	ended   time.Time
}

// judgedTurn is an exchange with the judgements of its reply and of its money.
type judgedTurn struct {
	*exchange.Turn
	references               money.References
	reply, charge, universal judge.Judgement
	// bill is what the turn is to be charged for, or nil where that is not known. book has the probes of its model.
	bill *tariff.Bill
	book *book
	// offTariff is what the tariff finds in the charge of a written case.
	offTariff judge.Judgement
}

func (a *attempt) offer() target.Provider { return a.rig.Client.Target.Providers[a.plan.Provider.Name] }

func (a *attempt) ownSearchPrice() *decimal.Decimal {
	return a.rig.Client.Target.OwnSearchPrice(a.rig.Client.Suite, a.plan.Provider)
}

// make sends the trial's exchanges and their references, and judges the replies.
func (a *attempt) make(ctx context.Context) {
	defer func() { a.ended = time.Now() }()
	if a.process = a.rig.Client.Gateway.Restarts(); a.plan.Case.Driver == scenarios.Overdraft {
		a.makeOverdraft(ctx)
		return
	}
	if a.plan.Rule != nil && a.plan.Rule.ID == scenarios.TariffRule {
		a.book = a.probe(ctx, bookKey{scenarios.Route{Provider: a.plan.Provider}, tariff.EveryKind})
		return
	}
	var turns []*exchange.Turn
	turns, a.err = a.converse(ctx, a.plan, a.metered)
	for _, t := range turns {
		if t.WorthAnotherTry() {
			a.tryAgain = t
		}
		expired := slices.ContainsFunc(t.Upstream, func(call evidence.Call) bool { return call.Streamed && call.Gate == evidence.Expired })
		a.late = a.late || expired || t.TimedOut()
		judged := &judgedTurn{Turn: t}
		if t.Reply.Ending != evidence.Exited {
			judged.references = a.makeReferences(ctx, t)
			judged.book = a.bookFor(ctx, judged)
		}
		a.judgeReply(judged)
		a.turns = append(a.turns, judged)
	}
}

func (a *attempt) judgeReply(t *judgedTurn) {
	expect := t.Step.Expect
	// A turn that sends a damaged answer back would show the same bug under another code.
	if expect.Generated && t.Index > 0 && slices.ContainsFunc(a.turns[0].reply.Findings, damagesContent) {
		return
	}
	if expect.Generated && t.Requests > 1 && len(t.Upstream) == 0 {
		t.reply = judge.RepeatAnswer(a.turns[0].Transcript).Alone(t.Transcript)
		if first := a.turns[0].bill; first != nil {
			t.bill = new(*first)
			t.bill.Course = tariff.Unfinished
		}
		return
	}
	if meet := judge.Meet(expect, a.plan.Case.Driver); a.metered {
		t.reply, t.bill = meet.JudgeAndBill(t.Transcript, toldIn(a.plan.Answers[t.Index]))
		a.applyTerms(t)
	} else {
		t.reply = meet.Judge(t.Transcript)
	}
	if a.universal && !expect.Generated && !t.reply.WentWrong() {
		t.universal = judge.Universal(expect).Judge(t.Transcript).Editing(judge.OnlyFailures)
	}
	if expect.Own && expect.ReadsMoney() && !a.metered {
		t.charge = judge.Unable(evidence.MeterCannotSee,
			"the case's money was not read; give the target a meter, and the rule needs: [meter]").Alone(t.Transcript)
	}
}

func (a *attempt) converse(ctx context.Context, plan exchange.Plan, metered bool) ([]*exchange.Turn, error) {
	if !metered {
		return a.rig.Client.Converse(ctx, plan, nil)
	}
	return a.rig.Client.Converse(ctx, plan, func() exchange.Account { return a.rig.Ledger.Open(ctx, a.balanceFor(plan)) })
}

// balanceFor is more than any tariff takes for a plan, however large its replies or often it repeats them.
func (a *attempt) balanceFor(plan exchange.Plan) decimal.Decimal {
	dearestToken, each := decimal.New(1, -4), decimal.Zero
	search := cmp.Or(a.ownSearchPrice(), plan.Provider.SearchPrice, &decimal.Zero)
	for _, answer := range plan.Answers {
		replies, _ := a.rig.Client.Replies(answer)
		each = each.Add(dearestToken.Mul(decimal.NewFromInt(replies.Tokens))).Add(search.Mul(decimal.NewFromInt(2 * replies.Searches)))
	}
	return money.UsualBalance.Add(each.Mul(decimal.NewFromInt(int64(max(plan.Case.Times, 1)))).Floor())
}

// makeOverdraft measures one request's hold, then opens an account that covers two and a half.
func (a *attempt) makeOverdraft(ctx context.Context) {
	if !a.metered || !a.rig.Ledger.Can.Accounts || !a.rig.Ledger.Can.SeesHolds {
		a.notMade = new(evidence.MeterCannotSee.Finding(
			"this meter cannot open an account with a small balance and see its holds; the accounts meter can"))
		return
	}
	step := a.plan.Case.Step
	step.Expect = scenarios.Expect{Hold: &scenarios.Hold{}}
	alone := a.reference(ctx, a.plan.Route, a.plan.Streamed, step, a.plan.Answers[0], true)
	if alone == nil {
		return
	}
	if len(alone.NotServed) > 0 {
		a.turns = []*judgedTurn{{Turn: &exchange.Turn{Transcript: alone.Transcript}, reply: judge.BeServed().Alone(alone.Transcript)}}
		return
	}
	if alone.Held == nil || !alone.Held.IsPositive() {
		a.notMade = new(evidence.NothingToSee.Finding("the gateway holds nothing while a request waits, so there is no hold to add up"))
		return
	}
	balance := alone.Held.Mul(decimal.New(25, -1))
	account := a.rig.Ledger.Open(ctx, balance)
	if a.notMade = account.Unusable; a.notMade != nil {
		return
	}
	turns, held, err := a.rig.Client.AtOnce(ctx, a.plan, account)
	if a.err = err; err != nil {
		return
	}
	var transcripts []*evidence.Transcript
	for _, t := range turns {
		a.turns, transcripts = append(a.turns, &judgedTurn{Turn: t}), append(transcripts, t.Transcript)
		a.late = a.late || t.TimedOut() || len(t.Upstream) > 0 && t.Upstream[0].Gate == evidence.Expired
	}
	turns[0].Money = &evidence.Money{Held: held, ControlHeld: alone.Held, Balance: &balance, Requests: len(turns)}
	a.turns[0].reply = judge.NotOverdraw(transcripts).Alone(transcripts[0])
}

// awaitsMoney reports whether the attempt has a charge or a hold left to judge.
func (a *attempt) awaitsMoney() bool {
	return a.book != nil || slices.ContainsFunc(a.turns, (*judgedTurn).readsMoney)
}

func (t *judgedTurn) readsMoney() bool { return t.Account != nil && t.Step.Expect.ReadsMoney() }

// judgeMoney judges by the tabs' latest readings, and gives the tabs of what looks wrong or is missing.
func (a *attempt) judgeMoney() (disputed []*money.Tab) {
	if a.book != nil {
		return a.judgeTariffCase()
	}
	offer := a.offer()
	for _, t := range a.turns {
		if !t.readsMoney() {
			continue
		}
		// The charge of a written exchange that went wrong is shown, and not judged.
		if a.fill(t); t.reply.WentWrong() && !t.Step.Expect.Generated {
			continue
		}
		if t.Step.Expect.Generated {
			t.charge = a.judgeByTariff(t)
		} else {
			t.charge = judge.Settle(t.Step.Expect, judge.Terms{
				OwnSearchPrice: a.ownSearchPrice(), TokenReserve: offer.TokenReserve, Later: a.plan.Case.Steps()[t.Index+1:],
				CacheReadPrice: target.PerToken(offer.TokenPrices.CacheRead), CacheWritePrice: target.PerToken(offer.TokenPrices.CacheWrite),
				FreeHangUp: a.rig.Client.Target.HangUp == target.FreeHangUp,
			}).Judge(t.Transcript)
			a.consultTariff(t)
		}
		t.Money.Arithmetic = t.charge.Arithmetic
		looksWrong := money.TabOf(t.Turn).Reading.Silent && t.Reply.Status == http.StatusOK && !t.Step.Expect.Generated
		for _, finding := range slices.Concat(t.charge.Findings, t.offTariff.Findings) {
			looksWrong = looksWrong || finding.Status == evidence.Failed || finding.Code == evidence.ReferenceFailed
		}
		if looksWrong {
			disputed = slices.Concat(disputed, t.references.Tabs(t.Turn), t.book.latestTab())
		}
		// Where a rule can be judged without a meter, what a meter cannot tell does not count against it.
		if !aboutMoney(a.plan.Rule) && !a.plan.Rule.Own && !t.Step.Expect.Generated {
			t.charge = t.charge.Editing(judge.OnlyFailures)
		}
	}
	return disputed
}

func aboutMoney(rule *scenarios.Rule) bool {
	return rule.Level == scenarios.Billing || slices.Contains(rule.Needs, scenarios.NeedsMeter)
}

func damagesContent(f evidence.Finding) bool { return f.Code.Harm() == evidence.HarmContent }
