package judge

import (
	"net/http"
	"strconv"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// RelayError wants the provider's error to reach the client, as an error status
// or inside a stream.
func RelayError() Matcher {
	return Matcher{"relay the provider's error", func(x *exchange) { x.wantError() }}
}

// failedVisibly reports whether the client got an error status or an error event.
func (x *exchange) failedVisibly() bool {
	return x.Reply.Status >= http.StatusBadRequest || x.answered() && x.got().Error != ""
}

// wantProviderCalled keeps a gateway's own refusal from passing for the provider's failure.
func (x *exchange) wantProviderCalled() bool {
	if !x.called(evidence.Played, evidence.Injected) {
		x.mismatch(evidence.CheckUpstream, "a valid request never reached the provider", "a call to the provider", x.statusLine())
		return false
	}
	return true
}

func (x *exchange) wantError() bool {
	// An error event may be followed by a dropped connection. And a gateway may
	// itself reject a history that the provider would.
	visible := x.failedVisibly()
	switch {
	case !x.canJudge() || !visible && !x.arrived() || x.Previous == nil && !x.wantProviderCalled():
	case !visible:
		x.mismatch(evidence.CheckStatus, "the provider's error did not reach the client", "an error", "200 with no error in it")
	case !x.answered() && wire.ErrorMessage(x.Reply.Body) == "":
		x.fail(evidence.CheckStatus, "the error has no JSON message: %s", x.statusLine())
	default:
		return true
	}
	return false
}

func (x *exchange) wantErrorClass() {
	if len(x.Upstream) == 0 {
		x.cannotCheck(evidence.CheckStatus, "error-class cannot be checked: the gateway gave the error itself, without calling the provider")
		return
	}
	upstream, status := x.Upstream[len(x.Upstream)-1].Reply.Status, x.Reply.Status
	class := func(status int) string {
		if status == http.StatusTooManyRequests {
			return "429"
		}
		return strconv.Itoa(status/100) + "xx"
	}
	switch {
	case upstream != http.StatusOK && class(status) != class(upstream):
		x.mismatch(evidence.CheckStatus, "the provider's "+strconv.Itoa(upstream)+" changed class", class(upstream), x.statusLine())
	case x.answered() && x.Streamed && wire.ErrorMessage(x.got().Error) == "":
		x.fail(evidence.CheckStream, "the error event has no message: %s", excerpt(x.got().Error))
	case x.answered() && x.API != wire.Responses && !wire.IsErrorEnvelope(x.API, x.got().Error):
		x.fail(evidence.CheckStream, "the error event is not in the envelope of the %s API: %s", x.API, excerpt(x.got().Error))
	case !x.answered() && !wire.IsErrorEnvelope(x.API, x.Reply.Body):
		x.fail(evidence.CheckStatus, "the error is not in the envelope of the %s API: %s", x.API, excerpt(x.Reply.Body))
	}
}

func (x *exchange) wantNoSuccess() {
	if !x.canJudge() || x.Reply.Ending == evidence.Broken && x.called(evidence.Played) || !x.wantProviderCalled() {
		return
	}
	// Where the provider itself closed cleanly, a faithful relay does too.
	closedCleanly := x.Upstream[len(x.Upstream)-1].Reply.Ending == evidence.Complete
	switch {
	case x.failedVisibly():
	case x.got().Complete:
		x.fail(evidence.CheckStream, "the provider's reply was cut short, and the client's ends as a success")
	case !closedCleanly:
		x.fail(evidence.CheckStream, "the provider dropped the connection, and the client's reply ends cleanly with no error")
	}
}
