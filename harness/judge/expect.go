package judge

import (
	"net/http"

	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Meet wants all that a scenario expects of a reply and of the provider's
// request. Money is for Settle, since it is read later.
func Meet(expect scenarios.Expect, driver scenarios.Driver) Matcher {
	return Matcher{"meet the scenario's expectations", func(x *exchange) {
		x.own = expect.Own
		if x.Reply.Ending == evidence.Exited {
			x.canJudge()
			return
		}
		if expect.Has(scenarios.NoModelCall) {
			x.wantNoModelCall()
		}
		if x.wantOutcome(expect) {
			x.wantOfServed(expect, driver)
		}
		if x.failedVisibly() && !x.WentWrong() {
			x.wantCauseNamed(expect.Names)
		}
		if expect.Has(scenarios.NoKey) {
			x.wantNoKey()
		}
		if expect.Charge == scenarios.Free && expect.MayRefuse() && x.answered() && !x.WentWrong() {
			x.add(evidence.Unverified, evidence.CheckStatus, "the request was not refused, so the price of a refusal cannot be seen")
		}
	}}
}

// wantOutcome reports whether the request was served, and rightly so.
func (x *exchange) wantOutcome(expect scenarios.Expect) bool {
	refusal := func(status int) {
		if x.wantRefusal(status) {
			x.wantTwinServed()
		}
	}
	switch outcome := expect.Outcome; {
	case outcome == scenarios.Either && len(expect.Names) > 0 && x.answered() && !x.own:
		// The contract's case is about the wording of a refusal alone, and there is none.
		x.Choice = "served"
	case outcome == scenarios.AsTwin:
		return x.wantTwinOutcome()
	case outcome == scenarios.Refused:
		refusal(http.StatusBadRequest)
	case outcome == scenarios.ClearRefusal:
		refusal(0)
	case outcome == scenarios.ClientError:
		x.wantClientError()
	case outcome == scenarios.NotASuccess:
		x.wantNoSuccess()
	case outcome == scenarios.ProviderError:
		if x.wantError() && expect.Has(scenarios.ErrorClass) {
			x.wantErrorClass()
		}
		if len(x.Findings) == 0 && len(x.played) > 0 {
			x.wantForwarded(expect.Forwarded)
		}
	case outcome == scenarios.AnyOutcome:
		_ = x.canJudge() && x.wantProviderCalled()
	case outcome == scenarios.Inert && len(x.played) > 0:
		if x.canJudge() {
			x.wantInert()
			return x.own && x.answered() && x.wantServed()
		}
	case outcome == scenarios.ErrorOrRemoved && x.failedVisibly():
		if x.Choice = "refused"; x.canJudge() {
			x.wantTwinServed()
		}
	case expect.MayRefuse() && !x.answered():
		x.Choice = "refused"
		refusal(0)
	default:
		if outcome == scenarios.Either {
			x.Choice = "served"
		}
		return x.wantServed()
	}
	return false
}

func (x *exchange) wantOfServed(expect scenarios.Expect, driver scenarios.Driver) {
	if expect.AboutServerTool() && !x.wantToolUsed() {
		return
	}
	x.wantIntact(expect.Intact)
	x.wantMarkers(expect.Markers)
	x.wantForwarded(expect.Forwarded)
	x.wantKept(expect.Keeps)
	x.wantWithin(expect.Within)
	x.wantNever(expect.Never)
	if expect.Outcome == scenarios.ErrorOrRemoved {
		x.wantRemoved()
	}
	if expect.Has(scenarios.SearchOff) && len(x.searchesTurnedOn("search-off", x.played[0])) > 0 {
		x.fail(evidence.CheckUpstream, "search was turned on at the provider, though the client gave no tool for it")
	}
	if expect.Has(scenarios.Grammar) {
		x.wantGrammar()
	}
	if expect.Has(scenarios.LikeTwin) {
		x.wantLikeTwin()
	}
	if driver == scenarios.Live || driver == scenarios.KeepAlive {
		x.wantGateOpened(driver)
	}
}
