package judge

import (
	"net/http"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/internal/tariff"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// JudgeAndBill is Judge for a runner that reads the charge later. It also gives what the exchange is to be charged for,
// or nil where that is not known. told is what the provider set out to say, where it told a story.
func (m Matcher) JudgeAndBill(transcript *evidence.Transcript, told []story.Turn) (Judgement, *tariff.Bill) {
	r := read(transcript)
	return m.judge(r), r.bill(told)
}

func (r *reading) bill(told []story.Turn) *tariff.Bill {
	if !r.API.Describe().CallsModel || r.Contract == nil || len(r.played) == 0 && r.Reply.Status < http.StatusBadRequest {
		return nil
	}
	if r.Reply.Ending != evidence.HungUp && !r.producedAnything() {
		return &tariff.Bill{Course: tariff.Unserved}
	}
	if len(r.played) == 0 {
		return nil
	}
	sent, last := r.sent().reply(), r.played[len(r.played)-1]
	whole := wholeBill(told[:min(len(told), len(r.played))])
	bill := &whole
	endpoint, _ := r.Contract.Upstream.EndpointOn(last.API)
	// A gateway that does not ask for the usage has only itself to blame for not knowing it.
	unasked := last.API == wire.Chat && last.Streamed && !endpoint.Dialect.UsageWithFinish &&
		!gjson.Get(last.Request.Body, "stream_options.include_usage").Bool()
	bytes := int64(max(len(r.Request.Body), len(last.Request.Body)) + max(len(r.Reply.Body), len(last.Reply.Body)))
	served := last.Succeeded && r.Reply.Ending == evidence.Complete && r.answered() && r.got().Complete && r.got().Error == "" &&
		sent.Ending != markers.Failed
	switch {
	case served && sent.Details.HasUsage:
		bill = r.reportedBill(max(bytes, whole.Tokens.Sum()), endpoint.Dialect)
	case len(told) == 0:
		return nil
	case served && unasked:
		bill = r.reportedBill(0, endpoint.Dialect)
		bill.Tokens = whole.Tokens
	default:
		bill.Course = tariff.Unfinished
		bill.UnknownInput = max(bytes-whole.Tokens.Prompt(), 0)
		bill.UnknownOutput = max(bytes-whole.Tokens.Sum()+whole.Tokens.Prompt(), 0)
	}
	if r.abandoned() {
		bill.Course = tariff.Abandoned
	}
	bill.Calls, bill.AskedTier = len(r.played), gjson.Get(r.Request.Body, "service_tier").Str
	if strings.Contains(r.Request.Body, "search_context_size") {
		bill.ContextSize = gjson.Get(r.Request.Body, "[tools.#.search_context_size,web_search_options.search_context_size].@flatten.0").Str
	}
	return bill
}

// producedAnything is false where the provider was not called, or failed with no word of a reply.
func (r *reading) producedAnything() bool {
	if len(r.played) == 0 {
		return false
	}
	first := r.played[0]
	onlyError := r.sent().Error != "" && len(r.sent().events) <= 1 && !r.sent().reply().Details.HasUsage
	return first.Reply.Status == http.StatusOK && strings.TrimSpace(first.Reply.Body) != "" && !onlyError
}

// wholeBill is the most that some turns would have cost, had they all arrived.
func wholeBill(told []story.Turn) (bill tariff.Bill) {
	for _, turn := range told {
		for k, count := range tariff.TokensTold(turn.Usage) {
			bill.Tokens[k] += count
		}
		bill.ServedTier, bill.Searches = turn.Usage.Tier, bill.Searches+max(turn.Miscount, 0)
		for _, step := range turn.Steps {
			if step.Kind == story.StartsCall {
				bill.Searches += max(len(step.Call.Queries), 1)
				bill.MostSearches += 1 + len(step.Call.Queries) + len(step.Call.Sources)
			}
		}
	}
	return bill
}

// reportedBill is that of a whole reply. A count that its usage leaves out may be estimated at up to most tokens.
func (r *reading) reportedBill(most int64, dialect story.Dialect) *tariff.Bill {
	sent := r.sent().reply()
	bill := &tariff.Bill{Tokens: tariff.TokensOf(sent.Usage, sent.Details), ServedTier: sent.Details.Tier, Searches: sent.Searches}
	// With no total, nothing shows whether the output holds the reasoning.
	if dialect.ReasoningApart && sent.Details.Total == nil {
		bill.UnknownOutput = sent.Details.Reasoning
	}
	if sent.Details.NoInput {
		bill.Forget(false, most)
	}
	if sent.Details.NoOutput {
		bill.Forget(true, most)
	}
	shown := len(sent.Citations)
	for _, item := range sent.Items {
		if item.Kind == markers.Search || item.Kind == markers.SearchResult {
			shown += 1 + len(item.Queries) + len(item.Sources)
		}
		if item.Kind == markers.Other && (item.Input != "" || strings.HasSuffix(item.Name, "_call")) {
			bill.OtherCalls++
		}
	}
	bill.MostSearches = max(sent.Searches, shown)
	if others := OtherCounts(r.Contract, sent, r.sent().JSON, r.sent().events); r.Contract.SearchUnit == story.PerQuery {
		bill.Wasteful = others
	} else {
		bill.Allowed = others
	}
	// No page says whether a search call that did not complete is billed on Responses.
	failed := len(slices.DeleteFunc(sent.Of(markers.Search), func(call markers.Item) bool { return call.Error == "" }))
	if failed > 0 && sent.API == wire.Responses {
		for _, count := range slices.Concat(bill.Allowed, []int{sent.Searches}) {
			bill.Allowed = append(bill.Allowed, count+failed)
		}
	}
	// A counter that the provider bills by, or that a price of the target's needs, may be missing.
	if !sent.HasCounter && shown > 0 && (r.Contract.Recordings.BillsByCounter || r.Contract.SearchPrice == nil) {
		bill.Allowed = append(bill.Allowed, 0, 1, sent.Confirmed())
	}
	return bill
}

// abandoned reports whether the client left with some content, after the provider had reported usage or a search with a fee.
// What the fake sent after its pause does not count, since the gateway may have stopped listening.
func (r *reading) abandoned() bool {
	if r.Reply.Ending != evidence.HungUp || !r.Streamed || len(r.played) == 0 || len(r.sent().events) == 0 {
		return false
	}
	got, call := r.got().reply(), r.played[0]
	opening, _ := wire.Fold(call.API, r.sent().events[:1])
	searched := r.Contract.SearchPrice != nil && got.Confirmed() > 0 && r.sent().reply().Confirmed() > 0
	return searched || (got.Text != "" || got.Confirmed() > 0) && markers.Read(call.API, opening.JSON).Usage.Prompt() > 0
}
