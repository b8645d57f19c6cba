package judge

import (
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// FollowGrammar wants a stream whose indexes, pairs, names and ending are valid for its API.
func FollowGrammar() Matcher {
	return newMatcher("send a valid stream", checkGrammar).after(checkServed)
}

func checkGrammar(r *reading) (found findings) {
	const mostListed = 10
	if !r.Streamed {
		return nil
	}
	events, _ := wire.Split(r.Reply.Body) // it was served, so it splits
	violations := wire.Grammar(r.API, events)
	for _, violation := range violations[:min(len(violations), mostListed)] {
		found = append(found, evidence.GrammarBroken.Finding("%s", violation))
	}
	if kind := r.Reply.Header.Get("Content-Type"); !strings.HasPrefix(strings.ToLower(kind), "text/event-stream") {
		found = append(found, mismatch(evidence.WrongContentType, "the stream has the wrong content type", "text/event-stream", excerpt(kind))...)
	}
	return found
}

func streamLive() Matcher {
	return whileProviderWaits("pass text on", evidence.StreamBuffered, "the text that the provider had sent was held back until it sent more")
}

func keepAlive() Matcher {
	return whileProviderWaits("send some bytes", evidence.PingsDropped, "while the provider sent only pings, the client got nothing")
}

func whileProviderWaits(wants string, code evidence.Code, otherwise string) Matcher {
	return newMatcher(wants+" while the provider waits", func(r *reading) findings {
		if r.played[0].Gate == evidence.Opened {
			return nil
		}
		if !r.played[0].Streamed {
			return finding(evidence.StreamBuffered, "the gateway asked the provider for a whole reply, so the client got nothing while it worked")
		}
		return finding(code, "%s", otherwise)
	})
}
