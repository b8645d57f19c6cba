package factors

import (
	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

func layoutFactors(s Setting) []Factor {
	chat, gemini, listed := s.answersOn(wire.Chat), s.answersOn(wire.Gemini), s.Upstream.Dialect.Sources
	responses := s.answersOn(wire.Responses)
	pieces := func(name, says string, pieces story.Pieces) Value {
		return does(name, says, func(r *reply) { r.turn.Layout.Pieces = pieces }, streaming)
	}
	sources := func(name, says string, at story.Placement) Value {
		return does(name, "the sources come "+says, func(r *reply) { r.turn.SourcesAt = at }, streaming, searching)
	}
	usage := func(name, says string, at story.Placement) Value {
		return does(name, "the usage comes "+says, func(r *reply) { r.turn.Layout.UsageAt = at }, streaming)
	}
	besideChoices := chat && (listed == story.InRows || listed == story.InURLs)
	const oneEvent = "layout.pieces=one-event"
	return []Factor{
		oneOf("layout.pieces",
			pieces("whole", "each text and each call's arguments come in one delta", story.OnePiece).onlyIf(!gemini),
			pieces("tiny", "some deltas are empty, or one character long", story.TinyPieces),
			pieces("one-event", "the whole reply comes in one chunk", story.OneEvent).onlyIf(chat || gemini)),
		oneOf("layout.calls",
			does("whole", "a call's arguments come in no delta of their own", func(r *reply) { r.turn.Layout.WholeCalls = true }, streaming, calling).
				without(oneEvent).onlyIf(!gemini),
			does("overlapping", "the pieces of two calls come by turns", func(r *reply) { r.turn.Layout.Overlaps = true }, streaming, "provider.calls-again=once").
				without(oneEvent).onlyIf(!gemini)),
		oneOf("layout.ending",
			turnsOn("the finish reason comes with the last delta", func(r *reply) *bool { return &r.turn.Layout.MovesEnding }, streaming).without(oneEvent).onlyIf(chat),
			turnsOn("the finish reason and any grounding come in a chunk with no text", func(r *reply) *bool { return &r.turn.Layout.MovesEnding }, streaming).onlyIf(gemini)),
		oneOf("layout.idle", turnsOn("the stream has events that carry nothing", func(r *reply) *bool { return &r.turn.Layout.Idles }, streaming).
			onlyIf(s.answersOn(wire.Messages, wire.Chat))),
		oneOf("layout.thoughts", does("raw", "the thoughts come as they are, and not as a summary",
			func(r *reply) { r.turn.Layout.RawThoughts = true }, "provider.thinks=on").onlyIf(responses)),
		oneOf("layout.searches",
			does("as-parts", "the searches are parts of the content too", func(r *reply) { r.turn.Layout.ShowsSearches = true }, searching, "tool.function=on").onlyIf(gemini),
			does("no-progress", "no event tells of a search's progress", func(r *reply) { r.turn.Layout.SkipsProgress = true }, streaming, searching).onlyIf(responses)),
		oneOf("layout.sources",
			sources("first", "in the first chunk", story.AtStart).onlyIf(besideChoices),
			sources("first-and-last", "in the first chunk and again in the last", story.AtStartAndEnd).onlyIf(besideChoices),
			sources("apart", "in a chunk of their own", story.Apart).onlyIf(besideChoices || gemini),
			sources("twice", "twice at the end", story.Twice).onlyIf(gemini),
			sources("spread", "in several chunks", story.Growing).without(oneEvent).onlyIf(chat && listed != story.InRows || gemini || responses)),
		oneOf("layout.usage",
			usage("at-end", "only with the ending", story.AtEnd).onlyIf(!responses),
			usage("at-start", "for input only at the start", story.AtStart).without(searching, fetching).
				onlyIf(s.answersOn(wire.Messages) && !s.Upstream.Dialect.OpensWithZeroUsage),
			usage("apart", "after the ending, in a chunk that says nothing else", story.Apart).onlyIf(chat || gemini),
			usage("twice", "twice at the end", story.Twice).onlyIf(!responses),
			usage("growing", "in part, and then in full", story.Growing).onlyIf(s.answersOn(wire.Messages, wire.Chat)),
			usage("in-choice", "inside the last choice", story.InChoice).onlyIf(s.Upstream.Dialect.MayPutUsageInChoice)),
	}
}
