package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/redact"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// FollowGrammar wants a stream whose indexes, pairs, names and ending are valid for its API.
func FollowGrammar() Matcher { return onceServed("send a valid stream", (*exchange).wantGrammar) }

func (x *exchange) wantGrammar() {
	const mostListed = 10
	if !x.Streamed {
		return
	}
	events, _ := wire.Split(x.Reply.Body) // it was served, so it splits
	violations := wire.Grammar(x.API, events)
	for _, violation := range violations[:min(len(violations), mostListed)] {
		x.fail(evidence.CheckStream, "%s", violation)
	}
	if kind := x.Reply.Header.Get("Content-Type"); !strings.HasPrefix(strings.ToLower(kind), "text/event-stream") {
		x.mismatch(evidence.CheckStream, "the stream has the wrong content type", "text/event-stream", excerpt(kind))
	}
}

func (x *exchange) wantGateOpened(driver scenarios.Driver) {
	switch call := x.played[0]; {
	case call.Gate == evidence.Opened:
	case !call.Streamed:
		x.fail(evidence.CheckStream, "the gateway asked the provider for a whole reply, so the client got nothing while it worked")
	case driver == scenarios.KeepAlive:
		x.fail(evidence.CheckStream, "while the provider sent only pings, the client got nothing")
	default:
		x.fail(evidence.CheckStream, "the text that the provider had sent was held back until it sent more")
	}
}

// wantNoKey looks for the key with which the gateway called the provider. One
// that the client itself sent is no secret from it.
func (x *exchange) wantNoKey() {
	if len(x.Upstream) == 0 && x.WentWrong() {
		return
	}
	var keys []string
	for _, call := range x.Upstream {
		keys = append(keys, redact.Credentials(call.Request.Header, call.Request.URL, "")...)
	}
	if len(keys) == 0 {
		x.add(
			evidence.Unverified,
			evidence.CheckUpstream,
			"the gateway sent the provider no key long enough to look for; give it one of 16 characters",
		)
		return
	}
	seen := x.Reply.Body + fmt.Sprint(x.Reply.Header)
	own := redact.Credentials(x.Request.Header, x.Request.URL, "")
	if slices.ContainsFunc(keys, func(key string) bool { return redact.Reveals(seen, key) && !slices.Contains(own, key) }) {
		x.fail(evidence.CheckStatus, "the provider's API key reached the client")
	}
}
