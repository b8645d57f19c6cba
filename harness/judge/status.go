package judge

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// BeServed wants a complete answer that came from the provider.
func BeServed() Matcher { return onceServed("serve the request", func(*exchange) {}) }

// BeRefused wants a clear refusal: a 4xx other than 401, 403, 404 and 429, with a
// JSON error message, and nothing executed upstream.
func BeRefused() Matcher {
	return Matcher{"refuse the request", func(x *exchange) { x.wantRefusal(0) }}
}

// BeRefusedWith wants a clear refusal with the given status.
func BeRefusedWith(status int) Matcher {
	return Matcher{"refuse the request with " + strconv.Itoa(status), func(x *exchange) { x.wantRefusal(status) }}
}

// canJudge reports whether there is an outcome to judge, and otherwise says why not.
func (x *exchange) canJudge() bool {
	unspoken := slices.IndexFunc(x.Upstream, func(call evidence.Call) bool { return call.Outcome == evidence.Unspoken })
	switch reply := x.Reply; {
	case reply.Ending == evidence.Exited:
		state, output, _ := strings.Cut(strings.ReplaceAll(reply.Problem, "\n  | ", "\n"), "\n")
		x.fail(evidence.CheckStatus, "the request makes the gateway exit (%s)", state).Diff = output
	case unspoken >= 0 && !x.called(evidence.Played, evidence.Injected):
		call := x.Upstream[unspoken]
		api := "the " + string(call.API) + " API"
		if call.API == "" {
			api, _, _ = strings.Cut(call.Request.URL, "?")
		}
		x.add(
			evidence.Unverified,
			evidence.CheckUpstream,
			"the gateway calls %s on %s, for which this case has no recording",
			x.Provider,
			api,
		)
	case reply.Ending == evidence.Unreachable:
		x.add(evidence.Error, evidence.CheckSetup, "the gateway cannot be reached: %s", reply.Problem)
	case reply.Ending == evidence.TimedOut || reply.Ending == evidence.TooLarge:
		x.fail(evidence.CheckStatus, "the reply did not end: %s", reply.Problem)
	// A limiter refuses before it calls the provider. One that throws a whole answer away breaks the rule.
	case Throttled(x.Transcript) && len(x.played) == 0:
		x.add(
			evidence.Error,
			evidence.CheckSetup,
			"the gateway answered %d, which no fake sent, also when asked alone; lower --rate or --workers, or lift its limit",
			reply.Status,
		)
	default:
		return true
	}
	return false
}

// Throttled reports a 429 or 503 that no failure of the provider explains. It
// says nothing of the rule under test.
func Throttled(t *evidence.Transcript) bool {
	if t.Reply.Status != http.StatusTooManyRequests && t.Reply.Status != http.StatusServiceUnavailable {
		return false
	}
	return !slices.ContainsFunc(t.Upstream, func(call evidence.Call) bool {
		return call.Reply.Status != http.StatusOK || call.Reply.Ending != evidence.Complete || !readCall(call).Complete
	})
}

// arrived is canJudge for outcomes in which a dropped connection is a fault.
func (x *exchange) arrived() bool {
	if !x.canJudge() {
		return false
	}
	if x.Reply.Ending == evidence.Broken {
		x.fail(evidence.CheckStatus, "the reply broke off: %s", x.Reply.Problem)
		return false
	}
	return true
}

var finalEvents = map[wire.API]string{wire.Messages: "message_stop", wire.Chat: "a finish_reason", wire.Responses: "response.completed"}

func (x *exchange) wantServed() bool {
	switch {
	case !x.arrived():
	case x.Reply.Status == http.StatusPaymentRequired && len(x.Upstream) == 0:
		x.add(evidence.Error, evidence.CheckSetup, "the account has run dry, so the request could not be tried: %s", x.statusLine())
	case !x.answered():
		x.mismatch(evidence.CheckStatus, "a valid request was not served", "200", x.statusLine())
	case !x.got().Complete && x.dropped != "":
		x.fail(evidence.CheckStream, "the reply does not reach the client whole: %s", x.dropped)
	case x.got().problem != "":
		x.fail(evidence.CheckStream, "%s", x.got().problem)
	case len(x.played) == 0:
		x.fail(evidence.CheckUpstream, "the gateway answered 200, but the provider answered no request with this case's prompt")
	case x.got().Error != "":
		x.fail(evidence.CheckStream, "the reply ends in an error: %s", excerpt(x.got().Error))
	case !x.got().Complete:
		x.fail(evidence.CheckStream, "the stream ends without %s", finalEvents[x.API])
	default:
		return true
	}
	return false
}

var unclearStatuses = []int{http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound, http.StatusTooManyRequests}

// wantRefusal takes 0 for any status that a clear refusal may have.
func (x *exchange) wantRefusal(wanted int) bool {
	if !x.arrived() {
		return false
	}
	before, status := len(x.Findings), x.Reply.Status
	expected := "a 4xx other than 401, 403, 404 and 429"
	if wanted != 0 {
		expected = strconv.Itoa(wanted)
	}
	switch {
	case x.answered():
		x.mismatch(evidence.CheckStatus, "a request that must be refused was accepted", expected, x.statusLine())
	case status/100 != 4 || slices.Contains(unclearStatuses, status) || wanted != 0 && status != wanted:
		x.mismatch(evidence.CheckStatus, "the refusal has the wrong status", expected, x.statusLine())
	}
	if !x.answered() && strings.TrimSpace(wire.ErrorMessage(x.Reply.Body)) == "" {
		x.fail(evidence.CheckStatus, "the refusal has no JSON error message: %s", excerpt(x.Reply.Body))
	}
	if x.called(evidence.Played, evidence.Injected) {
		x.fail(evidence.CheckUpstream, "the provider was called, and executed the request")
	}
	return len(x.Findings) == before
}

// wantTwinServed keeps a gateway that refuses everything from earning anything.
func (x *exchange) wantTwinServed() (*exchange, bool) {
	if x.Twin == nil {
		x.add(evidence.Error, evidence.CheckSetup, "the transcript has no twin to be compared with")
		return nil, false
	}
	twin := newExchange(x.Twin)
	served := twin.wantServed()
	for _, finding := range twin.Findings {
		if finding.Status == evidence.Failed {
			finding.Status, finding.OthersFault = evidence.Unverified, true
			finding.Message = "the case proves nothing, since its valid twin fails: " + finding.Message
		}
		x.Findings = append(x.Findings, finding)
	}
	return twin, served
}

// wantTwinOutcome reports whether the request was served, as its twin was.
func (x *exchange) wantTwinOutcome() bool {
	switch {
	case !x.arrived():
	// Where only the twin is not served, it is the twin that is at fault.
	case x.Twin != nil && x.Twin.Reply.Status != x.Reply.Status && !Throttled(x.Twin) && !(x.answered() && x.Twin.Reply.Status/100 != 4):
		x.mismatch(
			evidence.CheckStatus,
			"the same request from another client got another outcome",
			newExchange(x.Twin).statusLine(),
			x.statusLine(),
		)
	case x.answered() && x.wantServed():
		x.wantLikeTwin()
		return true
	}
	return false
}

func (x *exchange) wantCauseNamed(words []string) {
	said := strings.ToLower(x.Reply.Body)
	if len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return strings.Contains(said, strings.ToLower(word)) }) {
		x.mismatch(evidence.CheckStatus, "the refusal does not name its cause", "a mention of "+strings.Join(words, " or "), x.statusLine())
	}
}

func (x *exchange) wantClientError() {
	if x.arrived() && x.Reply.Status/100 != 4 {
		x.mismatch(evidence.CheckStatus, "a malformed request did not get a client error", "a 4xx", x.statusLine())
	}
}
