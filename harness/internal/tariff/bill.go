// Package tariff works out a gateway's prices from the charges of some probes, and holds other charges to them.
// It sends nothing and reads no meter. Amounts are float64 dollars, whose error is far below any meter's
// tolerance, since thousands of charges are judged again at each reading.
package tariff

import (
	"cmp"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// kind is a kind of token that may have a price of its own.
type kind int

const (
	input kind = iota
	output
	reasoning
	toolPrompt
	cacheRead
	cacheWrite
	longCacheWrite
	audioInput
	audioOutput
	kindCount
)

// kinds has each kind's name, the kind that it is most like, and the codes of billing it wrongly.
var kinds = [kindCount]struct {
	name  string
	like  kind
	codes evidence.TokenCodes
}{
	input:          {"input", input, evidence.InputCodes},
	output:         {"output", output, evidence.OutputCodes},
	reasoning:      {"reasoning", output, evidence.ReasoningCodes},
	toolPrompt:     {"tool_prompt", input, evidence.InputCodes},
	cacheRead:      {"cache_read", input, evidence.CacheReadCodes},
	cacheWrite:     {"cache_write", input, evidence.CacheWriteCodes},
	longCacheWrite: {"cache_write_1h", input, evidence.CacheWriteCodes},
	audioInput:     {"audio_input", input, evidence.AudioCodes},
	audioOutput:    {"audio_output", output, evidence.AudioCodes},
}

// Tokens are counts by kind. No token is of two kinds.
type Tokens [kindCount]int64

// TokensOf sorts a reply's usage into kinds.
func TokensOf(usage markers.Usage, details markers.Details) Tokens {
	return Tokens{
		input: max(usage.Input-details.AudioInput, 0), output: max(usage.Output-details.Reasoning-details.AudioOutput, 0),
		reasoning: usage.Thoughts + details.Reasoning, toolPrompt: usage.ToolPrompt,
		cacheRead: usage.CacheRead, cacheWrite: max(usage.CacheWrite-details.LongCacheWrite, 0), longCacheWrite: details.LongCacheWrite,
		audioInput: details.AudioInput, audioOutput: details.AudioOutput,
	}
}

// TokensTold sorts the usage of a story into kinds.
func TokensTold(u story.Usage) Tokens {
	return Tokens{
		input: int64(u.Input - u.AudioInput), output: int64(u.Output - u.Reasoning - u.AudioOutput), reasoning: int64(u.Reasoning),
		toolPrompt: int64(u.ToolPrompt), cacheRead: int64(u.CacheRead), cacheWrite: int64(u.CacheWrite - u.LongCacheWrite),
		longCacheWrite: int64(u.LongCacheWrite), audioInput: int64(u.AudioInput), audioOutput: int64(u.AudioOutput),
	}
}

// Sum counts the tokens of every kind.
func (t Tokens) Sum() (sum int64) {
	for _, count := range t {
		sum += count
	}
	return sum
}

// Prompt counts the tokens that are no output.
func (t Tokens) Prompt() int64 { return t.Sum() - t[output] - t[reasoning] - t[audioOutput] }

// Course says how far an exchange came, and so how much of its price is due.
type Course int

// The courses of an exchange.
const (
	// Served costs the whole price.
	Served Course = iota
	// Unserved was refused, or failed before any output, and costs nothing.
	Unserved
	// Unfinished was cut short or answered from the gateway's cache, and costs anything up to the whole price.
	Unfinished
	// Abandoned was left by the client after some content and a report of usage, and costs something.
	Abandoned
)

// Bill is all that the charge of one exchange depends on.
type Bill struct {
	Course Course
	Tokens Tokens
	// UnknownInput and UnknownOutput are how many more tokens a gateway may estimate for a count that the provider left out.
	UnknownInput, UnknownOutput int64
	// Calls is how many of the provider's replies the bill adds up.
	Calls int
	// Searches is the number that the provider bills. Allowed are other counts that pass, and Wasteful those that
	// the contract allows and advises against.
	Searches          int
	Allowed, Wasteful []int
	// MostSearches is the highest count that anyone could take from the reply, for a provider that documents none.
	MostSearches int
	// OtherCalls counts calls of the provider's other tools, whose fees the contract does not know.
	OtherCalls int
	// Fee is the price of a search, where a case has one of its own.
	Fee *float64
	// AskedTier and ServedTier are service tiers, and ContextSize is the search tool's search_context_size.
	AskedTier, ServedTier, ContextSize string
}

// Forget takes the input or the output out of the bill, and lets anything up to a count of tokens stand for it.
func (b *Bill) Forget(ofOutput bool, most int64) {
	for k := range kindCount {
		if (kinds[k].like == output) == ofOutput {
			b.Tokens[k] = 0
		}
	}
	if ofOutput {
		b.UnknownOutput = most
	} else {
		b.UnknownInput = most
	}
}

// tier gives the tier that a bill may be priced by, and whether it must be.
func (b *Bill) tier() (name string, surely bool) {
	special := func(tier string) string {
		if tier == "default" || tier == "standard" || tier == "standard_only" || tier == "auto" {
			return ""
		}
		return tier
	}
	name = special(cmp.Or(b.ServedTier, b.AskedTier))
	return name, b.ServedTier == b.AskedTier
}
