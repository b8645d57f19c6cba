package judge

import (
	"net/http"
	"slices"

	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Meet wants all that a scenario expects of a reply and of the provider's
// request. Money is for Settle, since it is read later.
func Meet(expect scenarios.Expect, driver scenarios.Driver) Matcher {
	return ofScenario(expect, Matcher{"meet the scenario's expectations", func(r *reading) (j Judgement) {
		if r.Reply.Ending == evidence.Exited {
			j.apply(r, BeServed())
			return j
		}
		if expect.Generated {
			j.applyGenerated(r, expect)
			return j
		}
		if expect.Has(scenarios.NoModelCall) {
			j.apply(r, callNoModel())
		}
		if j.applyOutcome(r, expect) {
			j.applyToServed(r, expect, driver)
		}
		if len(expect.Names) > 0 && r.failedVisibly() && !j.WentWrong() {
			j.apply(r, nameCause(expect.Names))
		}
		if expect.Has(scenarios.NoKey) && (len(r.Upstream) > 0 || !j.WentWrong()) {
			j.apply(r, hideKey())
		}
		if expect.Charge == scenarios.Free && expect.MayRefuse() && r.answered() && !j.WentWrong() {
			j.apply(r, Unable(evidence.NothingToSee, "the request was not refused, so the price of a refusal cannot be seen"))
		}
		return j
	}})
}

// ofScenario passes over what cannot be checked in one of the contract's own cases.
// They serve every kind of route, and each has other checks there.
func ofScenario(expect scenarios.Expect, matcher Matcher) Matcher {
	if expect.Own {
		return matcher
	}
	return matcher.Editing(func(found findings) findings {
		return slices.DeleteFunc(found, func(f evidence.Finding) bool { return f.Code == evidence.CannotCheck })
	})
}

// Unable stands in for a matcher that cannot be applied to the exchange, and says why.
func Unable(code evidence.Code, format string, args ...any) Matcher {
	return newMatcher("give an exchange that can be checked", func(*reading) findings { return finding(code, format, args...) })
}

// applyOutcome reports whether the request was served, and rightly so.
func (j *Judgement) applyOutcome(r *reading, expect scenarios.Expect) (served bool) {
	// A refusal earns something only beside a twin that is served.
	refusal := func(matcher Matcher) {
		if j.apply(r, matcher) {
			j.apply(r, serveTwin())
		}
	}
	switch outcome := expect.Outcome; {
	case outcome == scenarios.Refused:
		refusal(BeRefusedWith(http.StatusBadRequest))
	case outcome == scenarios.ClearRefusal:
		refusal(BeRefused())
	case outcome == scenarios.ClientError:
		j.apply(r, giveClientError())
	case outcome == scenarios.NotASuccess:
		j.apply(r, showFailure())
	case outcome == scenarios.AnyOutcome:
		j.apply(r, callProvider())
	case outcome == scenarios.ProviderError:
		j.applyToError(r, expect)
	case outcome == scenarios.AsTwin:
		return j.apply(r, endAsTwin()) && r.answered() && j.apply(r, BeServed()) && j.apply(r, resembleTwin())
	case outcome == scenarios.Inert && len(r.played) > 0:
		return j.apply(r, leaveToolInert()) && expect.Own && r.answered() && j.apply(r, BeServed())
	case outcome == scenarios.ErrorOrRemoved && r.failedVisibly():
		j.Choice = "refused"
		j.apply(r, serveTwin().after(checkHasOutcome))
	case expect.MayRefuse() && !r.answered():
		j.Choice = "refused"
		refusal(BeRefused())
	case outcome == scenarios.Either:
		j.Choice = "served"
		// A case of the contract that names words is about a refusal's wording alone, and there is none.
		return (len(expect.Names) == 0 || expect.Own) && j.apply(r, BeServed())
	default:
		return j.apply(r, BeServed())
	}
	return false
}

func (j *Judgement) applyToError(r *reading, expect scenarios.Expect) {
	if j.apply(r, RelayError()) && expect.Has(scenarios.ErrorClass) {
		j.apply(r, keepErrorClass())
	}
	if len(expect.Forwarded) > 0 && len(r.played) > 0 && !j.WentWrong() {
		j.apply(r, forward(expect.Forwarded))
	}
}

func (j *Judgement) applyToServed(r *reading, expect scenarios.Expect, driver scenarios.Driver) {
	if expect.AboutServerTool() && !j.apply(r, turnToolOn()) {
		return
	}
	if len(expect.Intact) > 0 {
		j.apply(r, KeepIntact(expect.Intact[0], expect.Intact[1:]...))
	}
	if expect.Markers != nil {
		j.applyMarkers(r, *expect.Markers)
	}
	if len(expect.Forwarded) > 0 {
		j.apply(r, Forward(expect.Forwarded[0], expect.Forwarded[1:]...))
	}
	if len(expect.Keeps)+len(expect.Within)+len(expect.Never) > 0 {
		j.apply(r, forwardFields(expect))
	}
	if expect.Outcome == scenarios.ErrorOrRemoved {
		j.apply(r, removeTool())
	}
	if expect.Has(scenarios.SearchOff) {
		j.apply(r, leaveSearchOff())
	}
	if expect.Has(scenarios.Grammar) {
		j.apply(r, FollowGrammar())
	}
	if expect.Has(scenarios.LikeTwin) {
		j.apply(r, resembleTwin())
	}
	if driver == scenarios.Live {
		j.apply(r, streamLive())
	}
	if driver == scenarios.KeepAlive {
		j.apply(r, keepAlive())
	}
}

// applyMarkers checks a case's literals. They describe one untranslated reply, and
// a cassette that does not bear them out is the scenario's fault, not the gateway's.
func (j *Judgement) applyMarkers(r *reading, want scenarios.Markers) {
	bornOut := func(r *reading) findings {
		if r.translated() {
			return cannotCheckTranslated(r, "markers", "intact: [sources, functions, stop]")
		}
		if len(r.played) > 1 {
			return finding(evidence.CannotCheck, "markers cannot be checked: the gateway joined several of the provider's replies")
		}
		return ifDifferent(evidence.BadScenario, "the cassette "+r.played[0].Cassette+" does not show the markers that the case expects",
			wantedMarkers(want).missingFrom(wantedMarkers(MarkersOf(r.sent().reply()))))
	}
	// What a finding has already said is not said again in counts.
	if !j.WentWrong() || bornOut(r) != nil {
		j.apply(r, ShowMarkers(want).after(bornOut))
	}
}

func cannotCheckTranslated(r *reading, what, instead string) findings {
	return finding(evidence.CannotCheck, "%s cannot be checked where the gateway translates %s to %s; use %s", what, r.API, r.played[0].API, instead)
}
