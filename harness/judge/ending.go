package judge

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// incomplete is Responses' one status for every early stop.
const incomplete = "incomplete"

// rightEndings gives what a translation may make of each ending. Where an API has no word
// for one, any will do that does not look finished.
var rightEndings = map[markers.Ending][]markers.Ending{
	markers.Finished:       {markers.Finished, markers.AtStopSequence},
	markers.AtStopSequence: {markers.Finished, markers.AtStopSequence},
	markers.AwaitsFunction: {markers.AwaitsFunction},
	markers.AtLimit:        {markers.AtLimit},
	markers.Refused:        {markers.Refused, markers.Failed},
	markers.ContextFull:    {markers.ContextFull, markers.AtLimit, markers.Failed},
	markers.Paused:         {markers.Paused, markers.AtLimit, markers.Failed, markers.UnknownEnding},
	markers.Failed:         {markers.Failed, markers.Refused, markers.AtLimit, markers.Paused, markers.UnknownEnding},
}

func (c comparison) ending() findings {
	if c.endsRightly() {
		return c.cutCall()
	}
	describe := func(reply markers.Reply) string { return fmt.Sprintf("%s (%s)", reply.Stop, reply.Ending) }
	return c.stopDiffers(describe(c.want), describe(c.got))
}

func (c comparison) endsRightly() bool {
	want, got := c.want.Ending, c.got.Ending
	looksFinished := func(ending markers.Ending) bool {
		return ending == markers.Finished || ending == markers.AtStopSequence || ending == markers.AwaitsFunction
	}
	calls := len(c.want.Of(markers.Function)) > 0
	switch {
	case want == markers.UnknownEnding:
		return c.want.Stop != incomplete || !looksFinished(got)
	case got == markers.UnknownEnding && c.got.Stop == incomplete:
		return !looksFinished(want)
	// The provider's word does not fit its own calls, so a gateway may go by either.
	case looksFinished(want) && calls != (want == markers.AwaitsFunction):
		return looksFinished(got)
	// A refusal in the model's own words is also a turn that it finished.
	case c.want.Refusal != "" && got == markers.Finished:
		return true
	}
	return slices.Contains(rightEndings[want], got) && (got != markers.UnknownEnding || c.got.Stop != "")
}

// cutCall wants a call whose arguments broke off not to be marked as one that a client can run.
func (c comparison) cutCall() findings {
	if c.sameAPIs() || c.want.Ending == markers.AwaitsFunction {
		return nil
	}
	for _, call := range c.got.Of(markers.Function) {
		if call.Input != "" && !gjson.Valid(call.Input) && gjson.Get(call.Raw, "status").Str == "completed" {
			return finding(evidence.EndingChanged, "the call of %s was cut off, and is marked completed", excerpt(call.Name))
		}
	}
	return nil
}
