package judge

import (
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// providerFinished reports whether the provider's reply was whole. Some providers close a
// whole stream without its final event, which only the case can tell from a cut.
func (r *reading) providerFinished(expect scenarios.Expect) bool {
	sent := r.sent()
	closedCleanly := r.played[len(r.played)-1].Reply.Ending == evidence.Complete && sent.Error == "" && sent.problem == ""
	return sent.Complete || closedCleanly && expect.Outcome == ""
}

// endsInErrorRightly reports whether the client got an error for an ending that is no answer, and that its API may have no word for.
func (r *reading) endsInErrorRightly() bool {
	if len(r.played) == 0 || !r.failedVisibly() {
		return false
	}
	sent := r.sent().reply()
	noAnswer := slices.Contains([]markers.Ending{markers.Refused, markers.Failed, markers.Paused, markers.ContextFull, markers.UnknownEnding}, sent.Ending)
	return sent.Ending == markers.Failed || noAnswer && r.translated()
}

// passBeginningOn wants what the client got of a reply that failed to be a true beginning of it.
func passBeginningOn() Matcher {
	return newMatcher("pass on only what the provider sent before it failed", func(r *reading) findings {
		// A failure that looks like a success is the outcome's finding.
		if !r.answered() || r.got().Complete || r.relayedAsIs() {
			return nil
		}
		c := r.againstSent(r.sent().reply(), r.got().reply(), "that the client got before the failure is not the provider's")
		return slices.Concat(c.textBegins(), c.callsBegin(), c.cutCall())
	})
}

func (c comparison) textBegins() findings {
	got := withoutSpace(c.got.Text)
	for _, want := range []string{c.want.Text + c.want.Refusal, strings.Join(c.want.Passages, "")} {
		if strings.HasPrefix(withoutSpace(want), got) {
			return nil
		}
	}
	return c.passages()
}

func (c comparison) callsBegin() findings {
	names := func(reply markers.Reply) (names []string) {
		for _, call := range reply.Of(markers.Function) {
			names = append(names, call.Name)
		}
		return names
	}
	want, got := names(c.want), names(c.got)
	if found := c.searchShownAsFunction(); found != nil {
		return found
	}
	return c.differ(evidence.CallsChanged, "a call", difference(want[:min(len(want), len(got))], got))
}

// leftBeforeDone reports whether the client hung up on a Chat stream, which looks whole from its finish reason on, before its true end.
func (r *reading) leftBeforeDone() bool {
	return r.Reply.Ending == evidence.HungUp && r.API == wire.Chat && !strings.Contains(r.Reply.Body, wire.Done)
}
