package judge

import (
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// FollowGrammar wants a stream whose indexes, pairs, names and ending are valid for its API.
func FollowGrammar() Matcher {
	return newMatcher("send a valid stream", checkGrammar).after(checkServed)
}

func checkGrammar(r *reading) findings {
	if !r.Streamed {
		return nil
	}
	found := checkForm(r)
	if found == nil {
		return nil
	}
	return r.changes().explain(r, found)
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
