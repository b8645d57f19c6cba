package judge

import (
	"cmp"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// functions wants the calls for the client to run, in order and each with an id of its own.
func (c comparison) functions() findings {
	want, got := c.want.Of(markers.Function), c.got.Of(markers.Function)
	// A last call that was cut off, or whose arguments are not JSON, has no form that another API must give it.
	if last := len(want) - 1; last >= 0 && !c.sameAPIs() && (c.stoppedEarly() || !gjson.Valid(cmp.Or(want[last].Input, "{}"))) {
		if len(got) == last {
			want = want[:last]
		} else if len(got) == len(want) {
			want[last].Input, got[last].Input = "{}", "{}"
		}
	}
	for i := range min(len(want), len(got)) {
		// Where the provider gave no arguments at all, an empty object says the same.
		if want[i].Input == "" && (got[i].Input != "" || !c.sameAPIs()) {
			want[i].Input = "{}"
		}
		if got[i].Input == "" && conventions[c.got.API].pairsCallsByName {
			want[i].Input, got[i].Input = cmp.Or(want[i].Input, "{}"), "{}"
		}
	}
	wanted, seen := summaries(want), summaries(got)
	if flaw := idFlaw(got); flaw != "" && !conventions[c.got.API].pairsCallsByName && !c.providersOwnFlaw(flaw, want) {
		seen = append(seen, flaw)
	}
	return c.differ(evidence.CallsChanged, "the calls for the client to run", difference(wanted, seen))
}

func (c comparison) stoppedEarly() bool {
	return c.want.Ending != markers.AwaitsFunction && c.want.Ending != markers.Finished
}

// providersOwnFlaw reports whether the provider's ids had the flaw, on an API that has ids.
func (c comparison) providersOwnFlaw(flaw string, calls []markers.Item) bool {
	return !conventions[c.want.API].pairsCallsByName && idFlaw(calls) == flaw
}

// idFlaw says why the calls' ids do not tell them apart, if they do not.
func idFlaw(calls []markers.Item) string {
	for i, call := range calls {
		if call.ID == "" {
			return "a call with no id"
		}
		if slices.ContainsFunc(calls[:i], func(earlier markers.Item) bool { return earlier.ID == call.ID }) {
			return "two calls with one id"
		}
	}
	return ""
}
