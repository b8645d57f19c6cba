package judge

import (
	"net/url"
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes/flaws"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

func flawsView(api wire.API, request evidence.Request) flaws.Request {
	address, err := url.Parse(request.URL)
	if err != nil {
		address = &url.URL{}
	}
	return flaws.Request{API: api, URL: address, Header: request.Header, Body: request.Body}
}

// checkNotRejected finds a rejection by the provider for a flaw that the client's own request did not have.
// Where the flaw comes from a change that another check names, that check's code is given, so that one bug has one code.
func checkNotRejected(r *reading) findings {
	at := slices.IndexFunc(r.Upstream, func(call evidence.Call) bool { return call.Outcome == evidence.Rejected })
	if at < 0 || len(r.played) > 0 || !r.API.Describe().CallsModel {
		return nil
	}
	call := r.Upstream[at]
	p, topic := passageOf(r, call), flaws.Turns
	// A gateway that translates must meet the provider's own demands, which its client cannot know.
	own := flaws.Of(flawsView(r.API, r.Request), r.Contract)
	if p.translated {
		own = slices.Concat(flaws.Of(flawsView(r.API, r.Request), nil), flaws.OfDomains(p.want))
	}
	found := flaws.Of(flawsView(call.API, call.Request), r.Contract)
	added := slices.IndexFunc(found, func(flaw flaws.Flaw) bool {
		return !slices.ContainsFunc(own, func(other flaws.Flaw) bool { return other.Rule == flaw.Rule })
	})
	if added >= 0 {
		topic = found[added].Topic
	} else if len(found) > 0 {
		return nil
	}
	message := "the provider rejected what the gateway sent it: " + wire.ErrorMessage(call.Reply.Body)
	if check := checksOfTopic[topic]; check != nil && wire.IsObject(call.Request.Body) {
		if cause := check(p); len(cause) > 0 {
			cause[0].Message += ", and " + message
			return cause[:1]
		}
	}
	// With no flaw of its own, the request was rejected for what it did to an earlier reply, and here the client did that.
	if len(found) == 0 && !p.translated {
		return nil
	}
	return finding(evidence.RequestRejected, "%s", message)
}
