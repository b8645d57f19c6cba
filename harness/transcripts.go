package harness

import (
	"cmp"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// shown gives the attempt's turns, then their twin.
func (a *attempt) shown() []*evidence.Transcript {
	var all []*evidence.Transcript
	var twin *evidence.Transcript
	for _, t := range a.turns {
		all, twin = append(all, t.Transcript), cmp.Or(twin, t.Twin)
	}
	if twin != nil {
		all = append(all, twin)
	}
	return all
}

// transcripts gives the attempt's exchanges as a report may hold them.
func (a *attempt) transcripts() []evidence.Transcript {
	exchanges := a.shown()
	known := a.secrets.around(exchanges...)
	kept := make([]evidence.Transcript, len(exchanges))
	for i, t := range exchanges {
		kept[i] = known.hide(*t, cmp.Or(a.runner.BodyLimit, keptBodyBytes))
	}
	return kept
}

// shedReplies lets go of what a report would not keep of the client's replies,
// once they have been judged.
func (a *attempt) shedReplies() {
	keep := cmp.Or(a.runner.BodyLimit, keptBodyBytes) + longestSecret
	for _, t := range a.turns {
		if reply := &t.Reply; len(reply.Body) > keep {
			reply.Body, reply.OmittedBytes = strings.Clone(reply.Body[:keep]), len(reply.Body)-keep
		}
	}
}
