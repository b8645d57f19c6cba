package judge

import (
	"net/http"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// BeServed wants a complete answer that came from the provider.
func BeServed() Matcher { return newMatcher("serve the request", checkServed) }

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

// checkHasOutcome finds what leaves an exchange with no outcome to judge.
func checkHasOutcome(r *reading) findings {
	unrecorded := slices.IndexFunc(r.Upstream, func(call evidence.Call) bool { return call.Outcome == evidence.Unrecorded })
	switch reply := r.Reply; {
	case reply.Ending == evidence.Exited:
		state, output, _ := strings.Cut(strings.ReplaceAll(reply.Problem, "\n  | ", "\n"), "\n")
		found := finding(evidence.GatewayExited, "the request makes the gateway exit (%s)", state)
		found[0].Diff = output
		return found
	case unrecorded >= 0 && !r.called(evidence.Played, evidence.Injected):
		call := r.Upstream[unrecorded]
		api := "the " + string(call.API) + " API"
		if call.API == "" {
			api, _, _ = strings.Cut(call.Request.URL, "?")
		}
		return finding(evidence.NoRecording, "the gateway calls %s on %s, for which this case has no recording", r.Provider, api)
	case reply.Ending == evidence.Unreachable:
		return finding(evidence.GatewayUnavailable, "the gateway cannot be reached: %s", reply.Problem)
	case reply.Ending == evidence.TimedOut || reply.Ending == evidence.TooLarge:
		return finding(evidence.ReplyEndless, "the reply did not end: %s", reply.Problem)
	// A limiter refuses before it calls the provider. One that throws a whole answer away breaks the rule.
	case Throttled(r.Transcript) && len(r.played) == 0:
		return finding(evidence.GatewayUnavailable,
			"the gateway answered %d, which no fake sent, also when asked alone; lower --rate or --workers, or lift its limit", reply.Status)
	}
	return nil
}

// checkArrived is checkHasOutcome for outcomes in which a dropped connection is a fault.
func checkArrived(r *reading) findings {
	if found := checkHasOutcome(r); found != nil || r.Reply.Ending != evidence.Broken {
		return found
	}
	return finding(evidence.ReplyBroken, "the reply broke off: %s", r.Reply.Problem)
}

func checkServed(r *reading) findings {
	if r.knownServed {
		return nil
	}
	if found := checkArrived(r); found != nil {
		return found
	}
	if r.Reply.Status == http.StatusPaymentRequired && len(r.Upstream) == 0 {
		return finding(evidence.GatewayUnavailable, "the account has run dry, so the request could not be tried: %s", r.statusLine())
	}
	if found := checkNotRejected(r); found != nil {
		return found
	}
	if !r.answered() {
		return mismatch(evidence.NotServed, "a valid request was not served", "200", r.statusLine())
	}
	switch got := r.got(); {
	case !got.Complete && got.dropped != "":
		return finding(evidence.ReplyUnreadable, "the reply does not reach the client whole: %s", got.dropped)
	case got.problem != "":
		return finding(evidence.ReplyUnreadable, "%s", got.problem)
	case len(r.played) == 0:
		return finding(evidence.ProviderNotCalled, "the gateway answered 200, but the provider answered no request with this case's prompt")
	case got.Error != "":
		return finding(evidence.ErrorInReply, "the reply ends in an error: %s", excerpt(got.Error))
	case !got.Complete:
		return finding(evidence.ReplyUnfinished, "the stream ends without %s", r.API.Describe().FinalEvent)
	}
	return nil
}
