package judge

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Universal wants what holds for every exchange that the provider answered, whatever its case is about.
func Universal(expect scenarios.Expect) Matcher {
	return Matcher{"lose, add and leak nothing", func(r *reading) (j Judgement) {
		j.applyUniversal(r, expect)
		return j
	}}
}

func (j *Judgement) applyUniversal(r *reading, expect scenarios.Expect) {
	if !r.API.Describe().CallsModel || len(r.Upstream) == 0 {
		return
	}
	j.apply(r, passRequestOn(expect))
	if len(r.played) > 0 && (!r.providerFinished(expect) || r.endsInErrorRightly()) {
		j.apply(r, passBeginningOn())
	} else if checkServed(r) == nil && !r.leftBeforeDone() {
		j.apply(r, passReplyOn())
	}
	j.apply(r, hideKey().Editing(OnlyFailures))
}

// OnlyFailures drops the findings that only say what could not be told.
func OnlyFailures(found []evidence.Finding) []evidence.Finding {
	return slices.DeleteFunc(found, func(f evidence.Finding) bool { return f.Status != evidence.Failed })
}

// applyGenerated judges an exchange of a generated case.
func (j *Judgement) applyGenerated(r *reading, expect scenarios.Expect) {
	// Where the provider rejected what it was sent, the universal check of the request says whose fault that is.
	rejected := r.called(evidence.Rejected) && len(r.played) == 0
	switch {
	case expect.MayBeRefused && !rejected && checkArrived(r) == nil && checkRefusal(r, 0) == nil:
		j.Choice = "refused"
		j.apply(r, BeRefused())
	case expect.MayBeRefused && r.failsOnTypedTool():
		j.Choice = "refused"
	case rejected:
		j.apply(r, passRequestOn(expect))
	case expect.Outcome != "":
		j.applyOutcome(r, expect)
		j.applyUniversal(r, expect)
	case r.endsInErrorRightly() || j.apply(r, BeServed()):
		j.applyUniversal(r, expect)
	}
}

// failsOnTypedTool is the contract's freedom to answer with any error where a provider that searches by itself is sent a tool that it may refuse.
func (r *reading) failsOnTypedTool() bool {
	return r.Contract.BuiltInSearch && len(r.Upstream) == 0 && r.failedVisibly() && gjson.Get(r.Request.Body, "tools.0").Exists()
}
