package judge

import (
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// usageDue reports whether the reply to a request must show its usage.
func usageDue(api wire.API, streamed bool, request string) bool {
	option := conventions[api].streamUsageOption
	return !streamed || option == "" || gjson.Get(request, option).Bool()
}

// checkUsageWasAskedFor covers the one case in which a provider's silence on usage is the gateway's doing.
func checkUsageWasAskedFor(r *reading) findings {
	call := r.played[0]
	if usageDue(call.API, call.Streamed, call.Request.Body) || !usageDue(r.API, r.Streamed, r.Request.Body) || r.got().reply().Details.HasUsage {
		return nil
	}
	return finding(evidence.UsageChanged, "the reply has no usage, since the gateway did not ask the provider's stream for it")
}

func (c comparison) usage() findings {
	if c.usageOptional {
		return nil
	}
	if diff := c.tokenDifference(); diff != "" {
		return c.differ(evidence.UsageChanged, "the usage", diff)
	}
	return c.differ(evidence.UsageChanged, "the usage", c.counterDifference())
}

// counts gathers the counts that are none of their right values.
type counts struct{ wanted, seen leaves }

func (c counts) check(name string, got int64, right ...int64) {
	if !slices.Contains(right, got) {
		c.wanted[name], c.seen[name] = strconv.FormatInt(right[0], 10), strconv.FormatInt(got, 10)
	}
}

// tokenDifference compares in the client API's own terms. A count that the provider left out may be estimated.
func (c comparison) tokenDifference() string {
	all := counts{leaves{}, leaves{}}
	if !c.want.Details.NoInput {
		c.compareInput(all)
	}
	if !c.want.Details.NoOutput {
		c.compareOutput(all)
	}
	got, stated := c.got.Usage, c.got.Details
	if total := stated.Total; total != nil && !stated.NoInput && !stated.NoOutput {
		sum := got.Prompt() + got.ToolPrompt + got.Output + got.Thoughts
		right := []int64{sum, sum + c.want.Usage.ToolPrompt}
		if own := c.want.Details.Total; own != nil {
			right = append(right, *own)
		}
		all.check("total tokens", *total, right...)
	}
	return all.wanted.missingFrom(all.seen)
}

func (c comparison) compareInput(all counts) {
	want, got := c.want.Usage, c.got.Usage
	// Only Gemini counts the tokens of a tool's prompt apart, and gateways differ on whether those are input.
	all.check("input tokens, cached ones included", got.Prompt(), want.Prompt(), want.Prompt()+want.ToolPrompt)
	all.check("cache read tokens", got.CacheRead, want.CacheRead)
	if c.sameAPIs() || conventions[c.got.API].countsCacheWrites || got.CacheWrite != 0 {
		all.check("cache write tokens", got.CacheWrite, want.CacheWrite)
	}
}

func (c comparison) compareOutput(all counts) {
	want, got := c.want.Usage, c.got.Usage
	output := got.Output
	if c.sameAPIs() || conventions[c.got.API].countsThoughtsApart {
		output += got.Thoughts
	}
	all.check("output tokens, reasoning included", output, want.Output+want.Thoughts)
	wanted, seen := want.Thoughts+c.want.Details.Reasoning, got.Thoughts+c.got.Details.Reasoning
	// Where the provider does not say how much of its output was reasoning, a gateway may estimate that.
	if wanted > 0 && !c.joined && (c.sameAPIs() || conventions[c.got.API].countsReasoning || seen != 0) {
		all.check("reasoning tokens", seen, wanted)
	}
}

// counterDifference lets a translation count the searches that the provider bills, those that it shows, or all the provider's web calls.
func (c comparison) counterDifference() string {
	all := counts{leaves{}, leaves{}}
	searches, counter := int64(c.want.Searches), int64(0)
	if c.got.HasCounter {
		counter = int64(c.got.Searches)
	}
	switch {
	case c.sameAPIs() && c.want.HasCounter:
		all.check("searches", counter, searches)
	case c.sameAPIs():
		all.check("searches", int64(c.got.Searches), searches)
	case conventions[c.got.API].countsSearches:
		all.check("searches", counter, searches, int64(c.got.Confirmed()), int64(len((&counted{shows: c.want}).finished(markers.Search, markers.PageRead))))
	}
	return all.wanted.missingFrom(all.seen)
}
