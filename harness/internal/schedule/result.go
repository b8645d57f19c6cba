package schedule

import (
	"cmp"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// Result is how a trial came out.
type Result struct {
	reports.Case
	// Assertions are kept only where the options ask for them. A trial that could not be made has none.
	Assertions []Assertion
}

// Assertion is a matcher with the transcript that it was applied to. The transcript still
// has its keys, which the matcher keeps out of its messages.
type Assertion struct {
	Transcript *evidence.Transcript
	Matcher    judge.Matcher
}

// findings gives what the matchers found, and the gateway's choices where it had any.
func (a *attempt) findings() (findings []evidence.Finding, choices []string) {
	if a.err != nil {
		findings = append(findings, evidence.BadScenario.Finding("%v", a.err))
	}
	if a.notMade != nil {
		findings = append(findings, *a.notMade)
	}
	for i, t := range a.turns {
		for _, judgement := range []judge.Judgement{t.reply, t.charge} {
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
	return findings, choices
}

// result gives the attempt as a case of a report, without its transcripts.
func (a *attempt) result() Result {
	findings, choices := a.findings()
	trial, suite := a.plan.Trial, a.rig.Client.Suite
	result := reports.Case{
		ID: trial.ID(), Name: trial.Case.Name, Position: trial.Position, Provider: trial.Provider.Name, API: trial.API, Streamed: trial.Streamed,
		Status: evidence.StatusOf(findings), Findings: append([]evidence.Finding{}, findings...), Choice: strings.Join(choices, ", "),
	}
	if len(suite.Cassettes) == 0 || result.Status == evidence.NotOffered {
		return Result{Case: result}
	}
	for _, step := range append(trial.Case.Steps(), cmp.Or(trial.Case.Twin, &trial.Case.Step)) {
		name := suite.CassetteName(trial.RouteOf(step), step)
		if _, replaced, _ := suite.Cassette(name); replaced && !slices.Contains(result.OwnCassettes, name) {
			result.OwnCassettes = append(result.OwnCassettes, name)
		}
	}
	return Result{Case: result}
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
