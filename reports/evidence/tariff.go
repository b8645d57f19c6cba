package evidence

import "github.com/shopspring/decimal"

// Tariff is the prices that the probes of one route show, in dollars.
type Tariff struct {
	// Tokens are the prices of a million tokens, by kind.
	Tokens map[string]decimal.Decimal `json:"tokens"`
	// Fixed is added to each request, and Minimum is the least that one costs.
	Fixed   decimal.Decimal `json:"fixed"`
	Minimum decimal.Decimal `json:"minimum"`
	// RoundingUnit is 0 for exact charges. Rounding is up, down or nearest, where that can be told.
	RoundingUnit decimal.Decimal `json:"rounding_unit"`
	Rounding     string          `json:"rounding,omitempty"`
	// Search is the price of a search, and ContextSizes that for each search_context_size which has another.
	Search       *decimal.Decimal           `json:"search,omitempty"`
	ContextSizes map[string]decimal.Decimal `json:"search_context_sizes,omitempty"`
	// Tiers are what each service tier multiplies a charge by, where that is not 1.
	Tiers       map[string]decimal.Decimal `json:"tiers,omitempty"`
	LongContext *LongContext               `json:"long_context,omitempty"`
}

// LongContext is the prices of a million tokens past a threshold, which lies between two counts of input tokens.
type LongContext struct {
	Above  int64           `json:"above"`
	AtMost int64           `json:"at_most"`
	Input  decimal.Decimal `json:"input"`
	Output decimal.Decimal `json:"output"`
}

// TokenCodes are the ways to bill one kind of token wrongly.
type TokenCodes struct{ Unbilled, Twice, Mispriced Code }

func tokenCodes(word Code, tokens string) TokenCodes {
	return TokenCodes{
		code(word+"-unbilled", CheckCharge, HarmMoney, tokens+" are not billed."),
		code(word+"-billed-twice", CheckCharge, HarmMoney, tokens+" are billed twice."),
		code(word+"-mispriced", CheckCharge, HarmMoney, tokens+" are billed at another kind's price."),
	}
}

// What the tariff shows to be wrong with a charge.
var (
	InputCodes      = tokenCodes("input", "Input tokens")
	OutputCodes     = tokenCodes("output", "Output tokens")
	ReasoningCodes  = tokenCodes("reasoning", "Reasoning tokens")
	CacheReadCodes  = tokenCodes("cache-read", "Cache reads")
	CacheWriteCodes = tokenCodes("cache-write", "Cache writes")
	AudioCodes      = tokenCodes("audio", "Audio tokens")

	CallFree            = code("call-free", CheckCharge, HarmMoney, "The whole call is free.")
	CallBilledTwice     = code("call-billed-twice", CheckCharge, HarmMoney, "The whole call is billed twice.")
	IdleQueriesBilled   = code("idle-queries-billed", CheckCharge, HarmMoney, "Empty or repeated queries, which the provider does not bill, are billed.")
	TierUnserved        = code("tier-unserved", CheckCharge, HarmMoney, "A service tier is charged that was asked for and not served.")
	ChargeTooHigh       = code("charge-too-high", CheckCharge, HarmMoney, "The charge is more than the tariff gives.")
	ChargeTooLow        = code("charge-too-low", CheckCharge, HarmMoney, "The charge is less than the tariff gives.")
	ChargesRounded      = code("charges-rounded", CheckCharge, HarmCourtesy, "Each charge is rounded, so that small ones do not add up exactly.")
	CacheUndiscounted   = code("cache-undiscounted", CheckCharge, HarmCourtesy, "A cache read costs as much as fresh input.")
	CacheLifetimesAlike = code("cache-lifetimes-alike", CheckCharge, HarmCourtesy, "A cache write costs the same for an hour as for five minutes.")
)

// HangUpFreeMessage goes with CallFree where the client left early. It has no code of its own,
// since a call that is free for another reason is free after a hang-up too.
const HangUpFreeMessage = "the client got content and paid nothing, though the provider had reported usage; if that is meant, set hang_up: free"
