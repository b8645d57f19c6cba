package schedule

import (
	"cmp"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Result is how a trial came out.
type Result struct {
	reports.Case
	// Rule is the id of the rule that the case is listed under.
	Rule string
	// Universal is what the universal checks found in a written case, if anything, as a case of their own rule.
	Universal *Result
	// Assertions are kept only where the options ask for them. A trial that could not be made has none.
	Assertions []Assertion
}

// withTrigger gives the result with a trigger on each of its failures.
func (r Result) withTrigger(trigger evidence.Trigger) Result {
	for i := range r.Findings {
		if r.Findings[i].Status == evidence.Failed {
			r.Findings[i].Trigger = cmp.Or(trigger, r.Findings[i].Trigger)
		}
	}
	return r
}

// Assertion is a matcher with the transcript that it was applied to. The transcript still
// has its keys, which the matcher keeps out of its messages.
type Assertion struct {
	Transcript *evidence.Transcript
	Matcher    judge.Matcher
}

// caseOf gives the attempt as a case of a report, with some judgements of each turn and without its transcripts.
func (a *attempt) caseOf(findings []evidence.Finding, judgements func(*judgedTurn) []judge.Judgement) reports.Case {
	var choices []string
	for i, t := range a.turns {
		for _, judgement := range judgements(t) {
			for _, finding := range judgement.Findings {
				if len(a.plan.Case.Then) > 0 {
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
		findings = a.secrets().HideIn(findings)
	}
	trial := a.plan.Trial
	return reports.Case{
		ID: trial.ID(), Name: trial.Case.Name, Position: trial.Position, Provider: trial.Provider.Name, API: trial.API, Streamed: trial.Streamed,
		Status: evidence.StatusOf(findings), Findings: findings, Choice: strings.Join(choices, ", "),
	}
}

func (a *attempt) result() Result {
	findings := []evidence.Finding{}
	if a.err != nil {
		findings = append(findings, evidence.BadScenario.Finding("%v", a.err))
	}
	if a.notMade != nil {
		findings = append(findings, *a.notMade)
	}
	result := Result{Rule: a.plan.Rule.ID}
	result.Case = a.caseOf(findings, func(t *judgedTurn) []judge.Judgement { return []judge.Judgement{t.reply, t.charge} })
	if result.Status != evidence.NotOffered {
		result.OwnCassettes = a.ownCassettes()
	}
	if slices.ContainsFunc(a.turns, func(t *judgedTurn) bool { return t.universal.WentWrong() || t.offTariff.WentWrong() }) {
		universal := a.caseOf(nil, func(t *judgedTurn) []judge.Judgement { return []judge.Judgement{t.universal, t.offTariff} })
		universal.ID, universal.Name = scenarios.UniversalID(universal.ID), result.Rule+":"+universal.Name
		result.Universal = &Result{Case: universal, Rule: scenarios.UniversalRule}
	}
	return result
}

// ownCassettes names the user's cassettes that stand in for ours in the trial.
func (a *attempt) ownCassettes() (names []string) {
	trial, suite := a.plan.Trial, a.rig.Client.Suite
	if len(suite.Cassettes) == 0 || trial.Case.Story != nil {
		return nil
	}
	for _, step := range append(trial.Case.Steps(), cmp.Or(trial.Case.Twin, &trial.Case.Step)) {
		name := suite.CassetteName(trial.RouteOf(step), step)
		if _, replaced, _ := suite.Cassette(name); replaced && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// exchanges gives the attempt's turns, then their twin.
func (a *attempt) exchanges() (all []*evidence.Transcript) {
	var twin *evidence.Transcript
	for _, t := range a.turns {
		all, twin = append(all, t.Transcript), cmp.Or(twin, t.Twin)
	}
	if twin != nil {
		all = append(all, twin)
	}
	return all
}

func (a *attempt) secrets() target.Secrets { return a.rig.Client.Secrets.Around(a.exchanges()...) }

// transcripts gives the attempt's exchanges as a report may hold them.
func (a *attempt) transcripts(bodyLimit int) (kept []evidence.Transcript) {
	secrets := a.secrets()
	for _, t := range a.exchanges() {
		kept = append(kept, secrets.Hide(*t, bodyLimit))
	}
	return kept
}

func (a *attempt) assertions() (all []Assertion) {
	hide := func(findings []evidence.Finding) []evidence.Finding {
		if len(findings) == 0 {
			return nil
		}
		return a.secrets().HideIn(findings)
	}
	for _, t := range a.turns {
		for _, matcher := range slices.Concat(t.reply.Applied, t.charge.Applied) {
			all = append(all, Assertion{t.Transcript, matcher.Editing(hide)})
		}
	}
	return all
}

// shortenReplies lets go of what a report would not keep of the client's replies, once they have been judged.
func (a *attempt) shortenReplies(bodyLimit int) {
	keep := bodyLimit + target.LongestSecret
	for _, t := range a.turns {
		if reply := &t.Reply; len(reply.Body) > keep {
			reply.Body, reply.OmittedBytes = strings.Clone(reply.Body[:keep]), len(reply.Body)-keep
		}
	}
}

// dropTraffic keeps only what the judging of the money needs.
func (a *attempt) dropTraffic() {
	a.trafficDropped = true
	for _, t := range a.turns {
		t.reply.Applied, t.Request.Header, t.Request.Body, t.Reply.Header, t.Reply.Body = nil, nil, "", nil, ""
		for i, call := range t.Upstream {
			t.Upstream[i].Request, t.Upstream[i].Reply = evidence.Request{}, evidence.Reply{Status: call.Reply.Status}
		}
	}
}
