package mutants

import (
	"slices"

	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/scenarios"
)

// narrowMutants have one bug where two or three ordinary things meet, so that only the universal checks see it.
// Each gets a whole default run, which must report the bug as one fault.
func narrowMutants() []Gateway {
	const generated = scenarios.GeneratedRule
	return []Gateway{
		mutant("sends-no-output-limit", scenarios.UniversalRule, toProvider(unset("max_tokens"))).at(guard.Claude),
		mutant("drops-stop-sequences-beside-tools", generated,
			toProvider(where("tools.0", unset("stop_sequences")))).at(guard.Claude),
		mutant("drops-system-prompt-when-streamed", generated,
			toProvider(unset("systemInstruction")).on(chat, streamed)).at(guard.Gemini),
		mutant("reports-a-filtered-stream-as-finished", generated,
			toClient(replace(`"finish_reason":"content_filter"`, `"finish_reason":"stop"`)).on(streamed)).at(guard.Grok),
		mutant("hides-cached-tokens-when-plain", generated,
			toClient(at("usage.input_tokens_details.cached_tokens", to("0"))).on(plain, responses)).at(guard.Muse),
		mutant("serves-free-at-the-output-limit", generated, meters(func(b *bill) {
			if b.mentions(`"finish_reason":"length"`) > 0 {
				b.Usage = guard.Usage{}
			}
		})).at(guard.Kimi),
	}
}

func (g Gateway) isNarrow() bool {
	return slices.Contains(g.aims, scenarios.GeneratedRule) || slices.Contains(g.aims, scenarios.UniversalRule)
}
