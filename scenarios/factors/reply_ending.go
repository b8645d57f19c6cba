package factors

import (
	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// endingFactors has each ending in its API's commonest word. replies.yaml has the other words.
func endingFactors(s Setting) []Factor {
	ends := func(name, says string, ending story.Ending, needs ...string) Value {
		return does(name, says, func(r *reply) { r.turn.Ending, r.turn.StopSequence = ending, "END" }, needs...)
	}
	inCall := does("limit-in-call", "the limit on output ends the reply inside a call's arguments",
		func(r *reply) { r.turn.Ending, r.cutsCall = story.AtLimit, true }, calling)
	paused := does("paused", "the provider pauses its turn", func(r *reply) { r.turn.Ending, r.defersSearch = story.Paused, true }, searching, secondTurn)
	deferred := does("search-deferred", "a function call puts a search off to the second turn",
		func(r *reply) { r.defersSearch = true }, searching, calling, secondTurn)
	failed := Value{Name: "failed", Says: "the provider ends the reply as failed", Excludes: []string{calling, "history"}, Apply: func(d *Draft) {
		// On the other APIs the reply is whole, and only its finish reason tells of the failure.
		if d.Reply.turn.Ending = story.Failed; s.answersOn(wire.Responses) {
			d.Outcome = scenarios.NotASuccess
		}
	}}
	if s.answersOn(wire.Gemini) {
		failed.Needs = []string{"tool.function=on"} // what fails there is the writing of a call
	}
	ownWords, pauses := s.Upstream.Dialect.OwnFinishReasons, s.pairsResults() && s.Upstream.Dialect.SearchCounter
	return []Factor{oneOf("ending",
		ends("limit", "the limit on output ends the reply", story.AtLimit),
		inCall.without(secondTurn, "provider.says-last").onlyIf(!s.answersOn(wire.Gemini)),
		ends("context-window", "the context window ends the reply", story.ContextFull).without(calling).onlyIf(s.answersOn(wire.Messages) || ownWords),
		ends("stop-sequence", "a stop sequence ends the reply", story.AtStopSequence, "stop=several").without(calling).onlyIf(s.answersOn(wire.Messages)),
		ends("refused", "the provider refuses or filters the reply", story.Refused).without(calling, secondTurn),
		failed.onlyIf(s.answersOn(wire.Responses, wire.Gemini) || ownWords),
		paused.without(calling, "provider.later").onlyIf(pauses),
		deferred.without("provider.later=searches", "history.result=then-text", "parallel=off").onlyIf(pauses),
	)}
}
