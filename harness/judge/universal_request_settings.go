package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

func (p *passage) checkOutputLimit() findings {
	// A limit above largestUsual may be more than the model can give, and Responses takes none below leastOnResponses.
	const largestUsual, leastOnResponses = 8192, 16
	want, got := p.want.OutputLimits, p.got.OutputLimits
	if len(want) == 0 && p.translated { // the client may have written it as on another API
		if foreign := gjson.Get(p.sent.Body, "[max_tokens,max_completion_tokens,max_output_tokens].0"); foreign.Type == gjson.Number {
			want = []int64{foreign.Int()}
		}
	}
	if len(want) == 0 || p.translated && want[0] <= 0 {
		return nil
	}
	seen := "none"
	if len(got) > 0 {
		lowered := want[0] > largestUsual && got[0] < want[0] && got[0] > 0
		raised := p.got.API == wire.Responses && want[0] < leastOnResponses && got[0] == leastOnResponses
		if slices.Contains(want, got[0]) || lowered || raised {
			return nil
		}
		seen = fmt.Sprint(got[0])
	}
	return mismatch(evidence.LimitChanged, "the limit on output tokens did not reach the provider", fmt.Sprint(want[0]), seen)
}

// checkStops lets a sequence of white space go, which Anthropic refuses.
func (p *passage) checkStops() findings {
	lost := slices.DeleteFunc(without(p.want.Stops, p.got.Stops), func(stop string) bool { return strings.TrimSpace(stop) == "" })
	return ifDifferent(evidence.StopsChanged, "the stop sequences did not reach the provider as they were sent",
		difference(lost, without(p.got.Stops, p.want.Stops)))
}

func (p *passage) checkFormat() findings {
	// Messages cannot ask for JSON without a schema. The prompt has to ask for it too, so that much is a hint.
	if p.formatIsFunction() || p.want.WantsJSON && !p.want.Schema.IsObject() && p.got.API == wire.Messages {
		return nil
	}
	const message = "the format of the answer did not reach the provider as it was sent"
	if p.want.WantsJSON != p.got.WantsJSON {
		names := map[bool]string{true: "JSON", false: "text"}
		return mismatch(evidence.FormatChanged, message, names[p.want.WantsJSON], names[p.got.WantsJSON])
	}
	// Messages and Gemini always keep to a schema.
	if p.want.StrictSchema && !p.got.StrictSchema && (p.got.API == wire.Chat || p.got.API == wire.Responses) {
		return mismatch(evidence.FormatChanged, message, "strict", "not strict")
	}
	return ifDifferent(evidence.FormatChanged, message, difference(p.compareSchemas("answer", p.want.Schema, p.got.Schema, true)))
}

// formatIsFunction reports whether the gateway asks for JSON by a function of its own that has the answer's schema.
func (p *passage) formatIsFunction() bool {
	return p.translated && p.want.WantsJSON && !p.got.WantsJSON && slices.ContainsFunc(p.addedFunctions(), func(f markers.DeclaredFunction) bool {
		lost, _ := p.compareSchemas("answer", p.want.Schema, f.Schema, true)
		return len(lost) == 0
	})
}

var (
	// hints are fields on cost, caching, thinking and sampling. They may be left out, but not changed.
	hints = []string{
		"temperature", "top_p", "top_k", "seed", "frequency_penalty", "presence_penalty", "logit_bias", "verbosity", "text.verbosity",
		"thinking", "reasoning", "reasoning_effort", "output_config.effort", "service_tier", "speed", "cache_control", "prompt_cache_retention",
		"prompt_cache_options", "generationConfig.temperature", "generationConfig.topP", "generationConfig.topK", "generationConfig.thinkingConfig",
	}
	// demands are fields that change what the provider does or gives back, and that no other check reads.
	demands = []string{
		"include", "max_tool_calls", "n", "logprobs", "top_logprobs", "truncation", "context_management", "mcp_servers", "inference_geo", "safetySettings",
	}
)

// checkSettings is for a request that is not translated, where every field keeps its name.
func (p *passage) checkSettings() findings {
	if p.translated || p.sent.Body == p.received.Body {
		return nil
	}
	sent, received := gjson.Parse(p.sent.Body).Map(), gjson.Parse(p.received.Body).Map()
	wanted, seen := leaves{}, leaves{}
	for _, path := range slices.Concat(hints, demands) {
		field, rest, nested := strings.Cut(path, ".")
		want, got := sent[field], received[field]
		if nested {
			want, got = want.Get(rest), got.Get(rest)
		}
		if want.Type == gjson.Null || got.Type == gjson.Null && (slices.Contains(hints, path) || saysNothing(path, want)) {
			continue
		}
		if path == "include" { // a gateway may ask for more
			wanted[path], seen[path] = sortedList(without(markers.Strings(want.Raw), markers.Strings(got.Raw))), sortedList(nil)
			continue
		}
		wanted.add(path, want)
		seen.add(path, got)
	}
	if p.got.API == wire.Responses && sent["store"].Type == gjson.False { // without it, the provider keeps the conversation
		wanted["store"], seen["store"] = "false", received["store"].Raw
	}
	for path := range wanted {
		if _, present := seen[path]; !present && slices.ContainsFunc(hints, func(hint string) bool { return strings.HasPrefix(path, hint+".") }) {
			delete(wanted, path)
		}
	}
	return ifDifferent(evidence.SettingChanged, "a setting did not reach the provider as it was sent", wanted.missingFrom(seen))
}

// saysNothing reports whether a field has the value that the provider assumes without it.
func saysNothing(path string, value gjson.Result) bool {
	return slices.Contains([]string{"false", "0", "[]", `"disabled"`}, value.Raw) || path == "n" && value.Int() == 1
}

// betaHints are words in the names of betas that are about cost, caching, thinking or the client itself.
var betaHints = []string{"thinking", "effort", "cach", "token-efficient", "streaming", "claude-code", "oauth"}

func (p *passage) checkBetas() findings {
	const header = "Anthropic-Beta"
	if p.translated || p.got.API != wire.Messages {
		return nil
	}
	received := strings.Join(p.received.Header.Values(header), ",")
	for beta := range strings.SplitSeq(strings.Join(p.sent.Header.Values(header), ","), ",") {
		if beta = strings.TrimSpace(beta); !strings.Contains(received, beta) && !mentions(beta, betaHints) {
			return mismatch(evidence.SettingChanged, "a beta that the client asked for did not reach the provider", beta, excerpt(received))
		}
	}
	return nil
}
