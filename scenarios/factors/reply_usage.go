package factors

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// usageFactors come in the order in which their counts build on each other. Each kind of
// token has a count of its own, so that one which is taken for another shows.
func usageFactors(s Setting) []Factor {
	counts := func(name, says string, change func(*story.Usage), needs ...string) Value {
		return does(name, says, func(r *reply) { r.counts = append(r.counts, change) }, needs...)
	}
	has := func(kind, says string, possible bool, change func(*story.Usage), needs ...string) Factor {
		return oneOf("tokens."+kind, counts("on", "the usage has "+says, change, needs...).onlyIf(possible))
	}
	input := func(u *story.Usage, tokens int) {
		if u.FirstPass == u.Input || u.FirstPass > tokens {
			u.FirstPass = tokens
		}
		u.Input = tokens
	}
	tier := func(name string, apis ...wire.API) Value {
		return counts(name, "the provider serves the tier "+name, func(u *story.Usage) { u.Tier = name }).onlyIf(s.answersOn(apis...))
	}
	hasModalities := s.answersOn(wire.Chat, wire.Gemini)
	return []Factor{
		oneOf("numbers",
			counts("small", "the token counts are far under a token for four bytes", func(u *story.Usage) { input(u, 11); u.Output = 7 }),
			counts("large", "the output is far over a token for four bytes", func(u *story.Usage) { u.Output += 2500 }),
			counts("long-context", "the context is very long", func(u *story.Usage) { input(u, 312_457) }),
			counts("all-cached", "every input token is read from the cache", func(u *story.Usage) { input(u, 0) }, "tokens.cache-read=on").
				without(searching, fetching, "tokens.audio-input"),
			counts("no-output", "the output is no token at all", func(u *story.Usage) { u.Output = 0 }, "provider.answer=none").
				without(searching, fetching, "provider.thinks", "provider.hides-thought", "tokens.reasoning", "tokens.audio-output", "ending=limit")),
		has("reasoning", "reasoning tokens", true, func(u *story.Usage) { u.Reasoning = u.Output + 13; u.Output += u.Reasoning }),
		has("tool-prompt", "tokens that a tool retrieved", s.answersOn(wire.Gemini), func(u *story.Usage) { u.ToolPrompt = 1733 }, searching),
		has("cache-read", "tokens read from the cache", true, func(u *story.Usage) { u.CacheRead = 5231 }),
		has("cache-write", "tokens written to the cache", !s.answersOn(wire.Gemini), func(u *story.Usage) { u.CacheWrite = 3119 }),
		has("long-cache-write", "tokens written to the cache for an hour", s.answersOn(wire.Messages),
			func(u *story.Usage) { u.LongCacheWrite = 2003 }, "tokens.cache-write=on"),
		has("audio-input", "audio tokens in the input", hasModalities, func(u *story.Usage) { u.AudioInput = u.Input / 3 }),
		has("audio-output", "audio tokens in the output", hasModalities, func(u *story.Usage) { u.AudioOutput = (u.Output - u.Reasoning) / 3 }),
		has("by-modality", "its counts by modality", hasModalities, func(u *story.Usage) { u.ByModality = true }),
		oneOf("served-tier",
			tier("standard", wire.Messages, wire.Gemini), tier("default", wire.Chat, wire.Responses),
			tier("priority", wire.Messages, wire.Chat, wire.Responses, wire.Gemini), tier("flex", wire.Chat, wire.Responses, wire.Gemini)),
	}
}

// keepToLimit makes the output the request's limit where that ends the reply, and less everywhere else.
func keepToLimit(turn *story.Turn, d *Draft) {
	limit, used := 4096, &turn.Usage
	for _, field := range d.Request.step(d).Set {
		isLimit := slices.Contains([]string{"max_tokens", "max_completion_tokens", "max_output_tokens"}, field.Path)
		if value := gjson.Parse(string(field.Value)); isLimit && value.Type == gjson.Number {
			limit = int(value.Int())
		}
	}
	output := min(used.Output, limit-limit/10)
	if turn.Ending == story.AtLimit {
		output = limit
	}
	if output != used.Output {
		used.Reasoning, used.AudioOutput = used.Reasoning*output/used.Output, used.AudioOutput*output/used.Output
		used.Output = output
	}
	// A model that thinks until the limit, and says nothing, has spent it all on thoughts.
	if turn.Ending == story.AtLimit && d.Reply.silent && used.Reasoning > 0 && !d.Reply.calls {
		used.Reasoning, used.AudioOutput = output, 0
	}
}
