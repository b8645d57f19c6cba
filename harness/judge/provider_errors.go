package judge

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/redact"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// RelayError wants the provider's error to reach the client, as an error status
// or inside a stream.
func RelayError() Matcher {
	return newMatcher("relay the provider's error", checkErrorRelayed).after(checkHasOutcome)
}

func callProvider() Matcher {
	return newMatcher("call the provider", checkProviderCalled).after(checkHasOutcome)
}

// checkProviderCalled keeps a gateway's own refusal from passing for the provider's failure.
func checkProviderCalled(r *reading) findings {
	if r.called(evidence.Played, evidence.Injected) {
		return nil
	}
	if found := checkNotRejected(r); found != nil {
		return found
	}
	return mismatch(evidence.ProviderNotCalled, "a valid request never reached the provider", "a call to the provider", r.statusLine())
}

func checkErrorRelayed(r *reading) findings {
	// An error event may be followed by a dropped connection.
	if found := checkArrived(r); found != nil && !r.failedVisibly() {
		return found
	}
	// A gateway may itself reject a history that the provider would.
	if found := checkProviderCalled(r); found != nil && r.Previous == nil {
		return found
	}
	if !r.failedVisibly() {
		return mismatch(evidence.ErrorHidden, "the provider's error did not reach the client", "an error", "200 with no error in it")
	}
	if !r.answered() && wire.ErrorMessage(r.Reply.Body) == "" {
		return finding(evidence.ErrorMalformed, "the error has no JSON message: %s", r.statusLine())
	}
	return nil
}

func keepErrorClass() Matcher { return newMatcher("keep the error's class", checkErrorClass) }

func checkErrorClass(r *reading) findings {
	if len(r.Upstream) == 0 {
		return finding(evidence.CannotCheck, "error-class cannot be checked: the gateway gave the error itself, without calling the provider")
	}
	class := func(status int) string {
		if status == http.StatusTooManyRequests {
			return "429"
		}
		return strconv.Itoa(status/100) + "xx"
	}
	switch upstream := r.Upstream[len(r.Upstream)-1].Reply.Status; {
	case upstream != http.StatusOK && class(r.Reply.Status) != class(upstream):
		return mismatch(evidence.ErrorClassChanged, fmt.Sprintf("the provider's %d changed class", upstream), class(upstream), r.statusLine())
	case r.answered() && r.Streamed && wire.ErrorMessage(r.got().Error) == "":
		return finding(evidence.ErrorMalformed, "the error event has no message: %s", excerpt(r.got().Error))
	case r.answered() && !conventions[r.API].failsInsideReply && !wire.IsErrorEnvelope(r.API, r.got().Error):
		return finding(evidence.ErrorMalformed, "the error event is not in the envelope of the %s API: %s", r.API, excerpt(r.got().Error))
	case !r.answered() && !wire.IsErrorEnvelope(r.API, r.Reply.Body):
		return finding(evidence.ErrorMalformed, "the error is not in the envelope of the %s API: %s", r.API, excerpt(r.Reply.Body))
	}
	return nil
}

func showFailure() Matcher {
	return newMatcher("let the client see that the reply failed", checkNoSuccess).after(checkHasOutcome, checkProviderCalled)
}

func checkNoSuccess(r *reading) findings {
	if r.failedVisibly() || r.Reply.Ending == evidence.Broken && r.called(evidence.Played) {
		return nil
	}
	// A provider may fail by its stop reason alone, and a gateway may tell of a failure in the same way.
	if sent := r.sent(); r.got().Complete && sent.reply().Ending == markers.Failed {
		if found := r.againstSent(sent.reply(), r.got().reply(), notIntact).ending(); found == nil || sent.Complete {
			return found
		}
	}
	if r.got().Complete {
		return finding(evidence.CutHidden, "the provider's reply was cut short, and the client's ends as a success")
	}
	// Where the provider itself closed cleanly, a faithful relay does too.
	if r.Upstream[len(r.Upstream)-1].Reply.Ending != evidence.Complete {
		return finding(evidence.CutHidden, "the provider dropped the connection, and the client's reply ends cleanly with no error")
	}
	return nil
}

func hideKey() Matcher { return newMatcher("keep the provider's key from the client", checkNoKey) }

// checkNoKey looks for the key with which the gateway called the provider. One
// that the client itself sent is no secret from it.
func checkNoKey(r *reading) findings {
	var keys []string
	for _, call := range r.Upstream {
		keys = append(keys, redact.Credentials(call.Request.Header, call.Request.URL, "")...)
	}
	if len(keys) == 0 {
		return finding(evidence.NothingToSee, "the gateway sent the provider no key long enough to look for; give it one of 16 characters")
	}
	seen := r.Reply.Body + fmt.Sprint(r.Reply.Header)
	own := redact.Credentials(r.Request.Header, r.Request.URL, "")
	if slices.ContainsFunc(keys, func(key string) bool { return redact.Reveals(seen, key) && !slices.Contains(own, key) }) {
		return finding(evidence.KeyLeaked, "the provider's API key reached the client")
	}
	return nil
}
