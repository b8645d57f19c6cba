package harness

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// attempt is one try at a trial: its exchanges, and what the matchers made of them.
type attempt struct {
	*Session
	trial scenarios.Trial
	// metered is whether the trial's money is read.
	metered bool
	turns   []*turn
	// replies is the judgement of each turn, and charges that of its money.
	replies, charges []judge.Judgement
	// tryAgain is an exchange that says nothing of the rule, so that the trial should be made again alone.
	tryAgain *turn
	// late is set where a wait ran out, which the load of other trials may explain.
	late bool
	// err is a fault of the scenario or the cassette.
	err error
	// life is the gateway's process at the time, if the run started it.
	life  *process
	ended time.Time
}

var caseBalance = decimal.NewFromInt(100)

func (s *Session) attempt(ctx context.Context, trial scenarios.Trial, metered bool) *attempt {
	a := &attempt{Session: s, trial: trial, metered: metered, life: s.process}
	defer func() { a.ended = time.Now() }()
	keys := s.tapeKeys(trial, trial.Case.Steps())
	if trial.Case.Driver == scenarios.Overdraft {
		a.overdraft(ctx, keys)
		return a
	}
	a.turns, a.err = a.converse(ctx, trial, keys, metered)
	for _, t := range a.turns {
		if t.worthAnotherTry() {
			a.tryAgain = t
		}
		expired := slices.ContainsFunc(t.Upstream, func(call evidence.Call) bool { return call.Streamed && call.Gate == evidence.Expired })
		a.late = a.late || expired || t.timedOut()
		a.measure(ctx, t, keys[t.index])
		reply := judge.Meet(t.step.Expect, trial.Case.Driver).Judge(t.Transcript)
		if t.step.Expect.Own && t.step.Expect.ReadsMoney() && !metered {
			reply.Findings = append(reply.Findings, *unverified("the case's money was not read; give the target a meter, and the rule needs: [meter]"))
		}
		a.replies = append(a.replies, reply)
	}
	return a
}

func (s *Session) converse(ctx context.Context, trial scenarios.Trial, keys []tapeKey, metered bool) ([]*turn, error) {
	c, err := s.newConversation(trial, trial.Case.Steps(), keys, func() *tab {
		if !metered {
			return nil
		}
		return s.books.open(ctx, s.balanceFor(trial, keys))
	})
	if err != nil {
		return nil, err
	}
	return c.drive(ctx)
}

// balanceFor is more than any tariff takes for a trial, however large its replies or often it repeats them.
func (s *Session) balanceFor(trial scenarios.Trial, keys []tapeKey) decimal.Decimal {
	dearestToken, each := decimal.New(1, -4), decimal.Zero
	search := cmp.Or(s.target.ownSearchPrice(s.suite, trial.Provider), trial.Provider.SearchPrice, &decimal.Zero)
	for _, key := range keys {
		found, _ := s.answers(key)
		each = each.Add(dearestToken.Mul(decimal.NewFromInt(found.tokens))).Add(search.Mul(decimal.NewFromInt(2 * found.searches)))
	}
	return caseBalance.Add(each.Mul(decimal.NewFromInt(int64(max(trial.Case.Times, 1)))).Floor())
}

// worthAnotherTry is true of a throttled request, and of one that found no
// gateway or a connection that it had just closed.
func (t *turn) worthAnotherTry() bool {
	lost := t.Reply.Status == 0 && len(t.Upstream) == 0 && t.Reply.Ending == evidence.Broken
	return lost || t.Reply.Ending == evidence.Unreachable || judge.Throttled(t.Transcript)
}

func (t *turn) timedOut() bool { return t.Reply.Ending == evidence.TimedOut }

// overdraft measures one request's hold, then opens an account that covers two and a half.
func (a *attempt) overdraft(ctx context.Context, keys []tapeKey) {
	conclude := func(finding *evidence.Finding) {
		a.replies = []judge.Judgement{{Findings: []evidence.Finding{*finding}}}
	}
	if !a.metered || !a.books.can.Accounts || !a.books.can.SeesHolds {
		conclude(unverified("this meter cannot open an account with a small balance and see its holds; the accounts meter can"))
		return
	}
	step := a.trial.Case.Step
	step.Expect = scenarios.Expect{Hold: &scenarios.Hold{}}
	alone := a.reference(ctx, a.trial.Route, a.trial.Streamed, step, keys[0], true)
	switch {
	case alone == nil:
		return
	case len(alone.notServed) > 0:
		a.turns = []*turn{{Transcript: alone.Transcript, step: &scenarios.Step{}}}
		conclude(&alone.notServed[0])
		return
	case alone.held == nil || !alone.held.IsPositive():
		conclude(unverified("the gateway holds nothing while a request waits, so there is no hold to add up"))
		return
	}
	balance := alone.held.Mul(decimal.New(25, -1))
	account := a.books.open(ctx, balance)
	if account.gap != nil {
		conclude(account.gap)
		return
	}
	var held *decimal.Decimal
	if a.turns, held, a.err = a.overdraw(ctx, keys, account); a.err != nil {
		return
	}
	a.turns[0].Money = &evidence.Money{Held: held, ControlHeld: alone.held, Balance: &balance, Requests: len(a.turns)}
	transcripts := make([]*evidence.Transcript, len(a.turns))
	for i, t := range a.turns {
		transcripts[i], t.tab = t.Transcript, nil
		a.late = a.late || t.timedOut() || len(t.Upstream) > 0 && t.Upstream[0].Gate == evidence.Expired
	}
	a.replies = []judge.Judgement{judge.NotOverdraw(transcripts)}
}

// awaitsMoney reports whether the attempt has a charge or a hold left to judge.
func (a *attempt) awaitsMoney() bool {
	return a.metered && slices.ContainsFunc(a.turns, (*turn).readsMoney)
}

func (t *turn) readsMoney() bool { return t.tab != nil && t.step.Expect.ReadsMoney() }

// judgeMoney judges by the tabs' latest readings, and gives the tabs of what looks wrong or is missing.
func (a *attempt) judgeMoney() (disputed []*tab) {
	a.charges = make([]judge.Judgement, len(a.turns))
	offer := a.target.Providers[a.trial.Provider.Name]
	for i, t := range a.turns {
		if !t.readsMoney() {
			continue
		}
		// The charge of an exchange that went wrong is shown, and not judged.
		if t.Money = a.money(t); a.replies[i].WentWrong() {
			continue
		}
		a.charges[i] = judge.Settle(t.step.Expect, judge.Terms{
			OwnSearchPrice: a.target.ownSearchPrice(a.suite, a.trial.Provider), SearchPrice: a.trial.Provider.SearchPrice,
			CacheReadPrice: perToken(offer.TokenPrices.CacheRead), CacheWritePrice: perToken(offer.TokenPrices.CacheWrite),
			TokenReserve: offer.TokenReserve, Later: a.trial.Case.Steps()[t.index+1:],
		}).Judge(t.Transcript)
		t.Money.Arithmetic = a.charges[i].Arithmetic
		judged := slices.Clone(a.charges[i].Findings)
		if !aboutMoney(a.trial.Rule) && !a.trial.Rule.Own {
			// The rule can be judged without a meter, so what a meter cannot tell does not count against it.
			a.charges[i].Findings = slices.DeleteFunc(
				a.charges[i].Findings,
				func(f evidence.Finding) bool { return f.Status != evidence.Failed },
			)
		}
		silent := t.tab.reading.Silent && t.Reply.Status == http.StatusOK
		if silent || slices.ContainsFunc(judged, func(f evidence.Finding) bool { return f.Status == evidence.Failed || f.OthersFault }) {
			disputed = append(disputed, t.tabs()...)
		}
	}
	return disputed
}

func aboutMoney(rule *scenarios.Rule) bool {
	return rule.Level == scenarios.Billing || slices.Contains(rule.Needs, scenarios.NeedsMeter)
}

// result gives the attempt as a case of a report, without its transcripts.
func (a *attempt) result() reports.Case {
	var findings []evidence.Finding
	var choices []string
	if a.err != nil {
		findings = []evidence.Finding{{Status: evidence.Error, Check: evidence.CheckSetup, Message: a.err.Error()}}
	}
	for i, reply := range a.replies {
		for _, judgement := range append([]judge.Judgement{reply}, a.charges[min(i, len(a.charges)):min(i+1, len(a.charges))]...) {
			for _, finding := range judgement.Findings {
				if len(a.trial.Case.Then) > 0 {
					finding.Turn = i + 1
				}
				if !slices.Contains(findings, finding) {
					findings = append(findings, finding)
				}
			}
			if judgement.Choice != "" {
				choices = append(choices, judgement.Choice)
			}
		}
	}
	if len(findings) > 0 {
		findings = a.secrets.around(a.shown()...).hideIn(findings)
	}
	result := a.caseOf(a.trial, findings...)
	result.Choice = strings.Join(choices, ", ")
	return result
}

func (s *Session) caseOf(trial scenarios.Trial, findings ...evidence.Finding) reports.Case {
	result := reports.Case{
		ID:       trial.ID(),
		Name:     trial.Case.Name,
		Position: trial.Position,
		Provider: trial.Provider.Name,
		API:      trial.API,
		Streamed: trial.Streamed,
		Status:   evidence.StatusOf(findings),
		Findings: append([]evidence.Finding{}, findings...),
	}
	if len(s.suite.Cassettes) == 0 || result.Status == evidence.NotOffered {
		return result
	}
	for _, step := range append(trial.Case.Steps(), cmp.Or(trial.Case.Twin, &trial.Case.Step)) {
		name := s.suite.CassetteName(trial.RouteOf(step), step)
		if _, replaced, _ := s.suite.Cassette(name); replaced && !slices.Contains(result.OwnCassettes, name) {
			result.OwnCassettes = append(result.OwnCassettes, name)
		}
	}
	return result
}
