package factors

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// pairsResults reports whether the provider answers each call of its own tools with a result block.
func (s Setting) pairsResults() bool {
	return s.answersOn(wire.Messages) && !s.Upstream.Dialect.CallsOnly
}

// showsActions reports whether the provider's calls say whether they search or read a page.
func (s Setting) showsActions() bool {
	return s.answersOn(wire.Responses) || s.Upstream.Dialect.CallsOnly
}

func searchFactors(s Setting) []Factor {
	searches := turnsOn("the provider searches", func(r *reply) *bool { return &r.searches }).written()
	if !s.Route.Provider.BuiltInSearch {
		searches.Needs = []string{"tool.search=on"}
	}
	// Together, the values make up to five searches. Chat shows no single search.
	maxUses := int(gjson.Get(string(s.Tools[scenarios.SearchTool]), "max_uses").Int())
	several := !s.answersOn(wire.Chat) && (maxUses == 0 || maxUses >= 5)
	const failsAlone, often = "provider.search-fails=alone", "provider.searches-often=on"
	more := func(name, says string, flag func(*reply) *bool, possible bool, needs ...string) Factor {
		return oneOf("provider."+name, turnsOn("the provider "+says, flag, append(needs, searching)...).without(failsAlone).onlyIf(possible))
	}
	// A gateway that counts one kind of idle query is likely to count the other.
	idle := func(factor Factor) Factor {
		for i := range factor.Values {
			factor.Values[i].PartOf = "provider.idle-query"
		}
		return factor
	}
	fails := func(name, says string, failure story.Call) Value {
		return does(name, says, func(r *reply) { r.failure, r.failsAlone = failure, name == "alone" }, searching)
	}
	canFail, unavailable := s.pairsResults() || s.answersOn(wire.Responses), story.Call{ErrorCode: "unavailable"}
	cites := s.pairsResults() || s.answersOn(wire.Responses, wire.Gemini) || s.Upstream.Dialect.Sources == story.InAnnotations
	return []Factor{
		oneOf("provider.searches", searches.onlyIf(!s.Upstream.NoSearch)),
		oneOf("provider.cites", turnsOn("the answer cites its sources", func(r *reply) *bool { return &r.cites }, searching).
			without(failsAlone).written().onlyIf(cites)),
		oneOf("provider.searches-often", does("on", "the provider searches more than once", func(r *reply) { r.moreSearches = 1 }, searching).
			without(failsAlone).onlyIf(several)),
		oneOf("provider.searches-at-once", turnsOn("the provider starts all searches before it gets a result",
			func(r *reply) *bool { return &r.searchesAtOnce }, often).onlyIf(s.pairsResults())),
		idle(more("repeats-query", "repeats a query", func(r *reply) *bool { return &r.repeatsQuery }, several, often)),
		more("several-queries", "has several queries in one search", func(r *reply) *bool { return &r.moreQueries }, s.showsActions()),
		idle(more("empty-query", "lists an empty query", func(r *reply) *bool { return &r.emptyQuery }, s.answersOn(wire.Gemini))),
		more("reads-page", "opens a page and looks for a word in it", func(r *reply) *bool { return &r.readsPage }, s.showsActions()),
		oneOf("provider.finds",
			does("nothing", "the provider's searches find nothing", func(r *reply) { r.findsNothing = true }, searching).without(citing, failsAlone),
			does("nothing-once", "one of the searches finds nothing", func(r *reply) { r.missesOnce = true }, often).without(failsAlone).onlyIf(several),
			does("many", "a search finds a dozen pages", func(r *reply) { r.findsMany = true }, searching).without(failsAlone)),
		oneOf("provider.search-fails",
			fails("alone", "the only search fails", unavailable).onlyIf(canFail),
			fails("later", "a search fails after one that did not", unavailable).onlyIf(canFail && several),
			fails("incomplete", "a search is left incomplete", story.Call{Status: "incomplete"}).onlyIf(s.answersOn(wire.Responses)),
			fails("searching", "a search is still under way when the reply ends", story.Call{Status: "searching"}).onlyIf(s.answersOn(wire.Responses)),
			does("over-limit", "the provider tries one search more than max_uses", func(r *reply) {
				r.failure, r.moreSearches = story.Call{ErrorCode: "max_uses_exceeded"}, maxUses-1
			}, searching).without("search.uses", "provider.repeats-query", "provider.finds=nothing-once", "ending=paused", "ending=search-deferred").
				onlyIf(s.pairsResults() && maxUses > 0 && maxUses <= 5)),
		oneOf("provider.runs-code", turnsOn("the provider searches from code that it runs", func(r *reply) *bool { return &r.runsCode },
			searching, "search.spelling=newer").onlyIf(s.pairsResults() && s.Upstream.Dialect.SearchCounter)),
	}
}

func fetchFactors(s Setting) []Factor {
	canFetch := len(s.Route.Provider.UpstreamFetch[s.Upstream.API()]) > 0 && s.pairsResults()
	return []Factor{
		oneOf("provider.fetches", turnsOn("the provider fetches a page", func(r *reply) *bool { return &r.fetches }, "tool.fetch=on").written().onlyIf(canFetch)),
		oneOf("provider.page",
			does("fails", "a fetch fails", func(r *reply) { r.fetchError = "url_not_accessible" }, fetching),
			does("pdf", "the fetched page is a PDF", func(r *reply) { r.readsPDF = true }, fetching),
			does("quoted", "the answer cites the fetched page", func(r *reply) { r.quotesPage = true }, fetching, "fetch.citations=on")),
	}
}

func callFactors(s Setting) []Factor {
	with := func(name, says, more string) Value {
		return does(name, "a function's arguments "+says, func(r *reply) { r.arguments = more }, calling).without("function.form=strict")
	}
	calls := func(name, says string, more int) Value {
		return does(name, says, func(r *reply) { r.moreCalls = more }, calling).without("parallel=off")
	}
	return []Factor{
		oneOf("provider.calls", turnsOn("the provider calls a function", func(r *reply) *bool { return &r.calls }, "tool.function=on").written()),
		oneOf("provider.calls-again", calls("once", "the provider calls the same function twice", 1), calls("often", "the provider calls a function eleven times", 10).
			without("provider.answer", "provider.arguments", "layout.pieces=tiny")),
		oneOf("provider.calls-other", turnsOn("the provider also calls a function that has no arguments",
			func(r *reply) *bool { return &r.callsOther }, calling, "tool.second-function=on").without("parallel=off", "tool_choice=function")),
		oneOf("provider.arguments",
			with("nested", "are nested", `,"when":{"days":[1,{"type":"text","text":"noon"}],"tags":[],"more":{}},"filter":"{\"rain\":false}"`),
			with("falsy", "hold null, false, zero and an empty string", `,"unit":null,"hourly":false,"offset":0,"note":""`),
			with("numbers", "hold numbers that a float would change", `,"station":9007199254740993,"height":-0.5,"zip":"01100"`),
			with("spaced", "have white space between their fields", ",\n  \"days\": [1, 2]\n").onlyIf(!s.answersOn(wire.Gemini)),
			with("large", "are large", `,"note":"`+strings.Repeat("Mind the gap. ", 640)+`"`).without("limit=small")),
	}
}

func answerFactors(s Setting) []Factor {
	answers := func(name, says, text string, needs ...string) Value {
		return does(name, says, func(r *reply) { r.answer = &text }, needs...)
	}
	silent := func(r *reply) { r.silent = true }
	wordless := []string{citing, "provider.page=quoted", "provider.says-first"}
	// Messages and Gemini's API show thoughts only where the request asks for them.
	var asked []string
	if s.answersOn(wire.Messages, wire.Gemini) {
		asked = []string{"thinking=on"}
	}
	return []Factor{
		oneOf("provider.thinks", turnsOn("the provider thinks", func(r *reply) *bool { return &r.thinks }, asked...)),
		oneOf("provider.hides-thought", turnsOn("the provider sends a thought that cannot be read", func(r *reply) *bool { return &r.hidesThought }, asked...).
			onlyIf(s.answersOn(wire.Messages, wire.Responses))),
		oneOf("provider.says-first", turnsOn("the provider says something before it searches", func(r *reply) *bool { return &r.saysFirst }, searching).
			onlyIf(s.answersOn(wire.Messages, wire.Responses))),
		oneOf("provider.says-last", turnsOn("the provider says something after a function call", func(r *reply) *bool { return &r.saysLast }, calling).
			onlyIf(!s.answersOn(wire.Chat))),
		// No API takes back a turn that has nothing in it, and Messages takes no blank text.
		oneOf("provider.answer",
			does("none", "the answer is empty", silent).without(wordless...).without(calling, secondTurn),
			does("only-calls", "no text comes before a function call", silent, calling).without(wordless...),
			answers("empty-text", "an empty text comes before a function call", "", calling).without(wordless...).without(secondTurn).
				onlyIf(s.answersOn(wire.Messages, wire.Responses)),
			answers("blank", "only white space comes before a function call", "\n\n", calling).without(wordless...).without(secondTurn),
			answers("json", "the answer is JSON that looks like an error", `{"error":{"type":"none","message":"no delays"},"usage":{"trams":7}}`),
			answers("repetitive", "the answer repeats itself", strings.Repeat("ding", 48)),
			answers("long", "the answer is long", strings.Repeat("The line goes on past the old mill, and ", 110)+"ends.").without("limit=small")),
		oneOf("provider.later",
			does("searches", "the provider searches in the second turn too", func(r *reply) { r.searchesLater = true }, searching, secondTurn),
			does("calls", "the provider calls a function in the second turn too", func(r *reply) { r.callsLater = true }, calling, secondTurn)),
	}
}

// style is what stands around every string of a reply, and at the end of every URL.
type style struct{ before, after, path string }

func textFactors() []Factor {
	has := func(name, says string, s style) Value {
		return does(name, "the reply's strings hold "+says, func(r *reply) { r.style = s })
	}
	return []Factor{oneOf("text",
		has("scripts", "other scripts", style{"Сова 東京 ", " مرحبا e\u0301ß", "/café/東京"}).written(),
		has("emoji", "emoji", style{"🚋 ", " 👨‍👩‍👧 𝄞", "/%F0%9F%9A%8B"}).written(),
		has("quotes", "quotes and brackets", style{`"It's" `, ` <b>&amp;</b> }] {"a":[ $& %s {{x}}`, "/it's_(old)?a=1&b=%22#top"}),
		has("backslashes", "backslashes", style{`C:\new\table `, ` \u00e9 \"\`, "/a%5Cb%20c+d"}),
		has("spaces", "white space at both ends", style{" \n", "\t \n\n", "/"}),
		has("controls", "control characters and line separators", style{"a\u2028b\u0085 ", " c\r\nd\x1b[0m\u2029\ufeff.", "/%0D%0A"}),
		has("tags", "tags like those around thoughts and calls", style{"On <think>tags</think>: ", " <tool_call>x</tool_call> [1] <thinking>", "/think"}),
		has("framing", "text like a stream's framing", style{"data: [DONE]\n\n", "\n\nevent: error\ndata: {\"type\":\"message_stop\"}", "/data:[DONE]"}),
	)}
}
