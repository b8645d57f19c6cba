package judge

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// checkForm wants a served reply to fit its API's grammar and types. What the provider itself got wrong is not laid at the gateway.
func checkForm(r *reading) findings {
	found := checkContentType(r)
	if r.relayedAsIs() {
		return found
	}
	breaches := breachesIn(r.API, r.Streamed, r.Reply.Body)
	for _, call := range r.played {
		if len(breaches) > 0 && call.API == r.API {
			ofProvider := breachesIn(call.API, call.Streamed, call.Reply.Body)
			breaches = slices.DeleteFunc(breaches, func(breach wire.Breach) bool {
				return slices.ContainsFunc(ofProvider, func(own wire.Breach) bool { return own.Kind == breach.Kind })
			})
		}
	}
	// A count that the provider left out may stay out, except on Messages, whose SDKs compute with it.
	if sent := r.sent().reply(); r.API != wire.Messages && (sent.Details.NoInput || sent.Details.NoOutput) {
		breaches = slices.DeleteFunc(breaches, func(breach wire.Breach) bool { return strings.HasSuffix(breach.Kind, "_tokens is missing") })
	}
	return slices.Concat(breachFindings(breaches), found, checkNoUnaskedUsage(r))
}

func breachesIn(api wire.API, streamed bool, body string) []wire.Breach {
	if !streamed {
		return wire.ReplyTypes(api, body)
	}
	events, _ := wire.Split(body) // it was served, so it splits
	return wire.GrammarAndTypes(api, events)
}

func breachFindings(breaches []wire.Breach) (found findings) {
	for _, breach := range breaches {
		code := evidence.GrammarBroken
		if breach.Harmless {
			code = evidence.FramingOdd
		}
		found = append(found, code.Finding("%s", breach))
	}
	return found
}

func checkContentType(r *reading) findings {
	wanted, kind := "application/json", r.Reply.Header.Get("Content-Type")
	if r.Streamed {
		wanted = "text/event-stream"
	}
	passedOn := r.played[0].Streamed == r.Streamed && r.played[0].Reply.Header.Get("Content-Type") == kind
	if passedOn || strings.HasPrefix(strings.ToLower(kind), wanted) {
		return nil
	}
	return mismatch(evidence.FramingOdd, "the reply has the wrong content type", wanted, excerpt(kind))
}

// checkNoUnaskedUsage looks for a chunk with no choice, on which clients that did not ask for it stumble.
func checkNoUnaskedUsage(r *reading) findings {
	call := r.played[0]
	providersOwn := !r.translated() && call.Streamed && !usageDue(call.API, true, call.Request.Body)
	usageAlone := func(event wire.Event) bool {
		return gjson.Get(event.Data, "usage").IsObject() && gjson.Get(event.Data, "choices.#").Int() == 0
	}
	if usageDue(r.API, r.Streamed, r.Request.Body) || providersOwn || !slices.ContainsFunc(r.got().events, usageAlone) {
		return nil
	}
	return finding(evidence.FramingOdd, "the stream has a chunk of usage, which the client did not ask for")
}
