package tariff

import (
	"cmp"
	"math"
	"slices"
)

// span is the amounts from low to high.
type span struct{ low, high float64 }

func exactly(amount float64) span { return span{amount, amount} }

func (s span) plus(o span) span { return span{s.low + o.low, s.high + o.high} }

func (s span) times(o span) span { return span{s.low * o.low, s.high * o.high} }

func (s span) or(o span) span { return span{min(s.low, o.low), max(s.high, o.high)} }

func (s span) has(amount float64) bool { return s.low <= amount && amount <= s.high }

func (s span) nearest(amount float64) float64 { return min(max(amount, s.low), s.high) }

// prices are what the probes of a model show, in dollars.
type prices struct {
	// token is NaN for a kind that no probe showed.
	token          [kindCount]float64
	fixed, minimum float64
	// unit is what charges are rounded to, or 0. tolerance is how far off a reading of the meter may be.
	unit, tolerance float64
	// ordinaryUpTo is the longest prompt that is known to have these prices.
	ordinaryUpTo int64
	// long is set where a longer prompt has others.
	long *longPrices
}

// longPrices are those of a long context.
type longPrices struct {
	// charge is that of the probe named long.
	charge, input, output float64
	// factor spans the ratios of these prices to the ordinary ones, and 1.
	factor span
}

// noise is how far one charge may be from its exact price. Where each kind of token is rounded by itself, that is more than a unit.
func (p *prices) noise() float64 { return p.tolerance + 2*p.unit + 1e-12 }

// errorOf is how far the exact price of some tokens may be from what the probes give. Each price is
// off by up to two readings' noise over its probe's span, which counts the more, the further a count is from the base's.
func (p *prices) errorOf(tokens Tokens) float64 {
	tokens[input], tokens[output] = tokens[input]-baseInput, tokens[output]-baseOutput
	readings := 2.0
	for _, count := range tokens {
		readings += 2 * math.Abs(float64(count)) / inputSpan
	}
	return readings * p.noise()
}

func (p *prices) linear(tokens Tokens) (cost float64) {
	for k, count := range tokens {
		if count != 0 {
			cost += p.token[k] * float64(count)
		}
	}
	return cost
}

// ofTokens leaves out the fixed amount. Gateways differ in which tokens make a context long, so it surely
// is so only by its ordinary input, and surely is not only by its whole prompt.
func (p *prices) ofTokens(tokens Tokens) span {
	// unmeasured spans what a prompt that is longer than any probe's may cost, as a multiple.
	unmeasured := span{1, 4}
	cost := exactly(p.linear(tokens))
	if tokens.Prompt() <= p.ordinaryUpTo {
		return cost
	}
	if p.long == nil || tokens.Prompt() > longestInput {
		return cost.times(unmeasured)
	}
	if tokens[input] < longInput {
		return cost.times(p.long.factor)
	}
	known := p.long.charge - p.fixed + p.long.input*float64(tokens[input]-longInput) + p.long.output*float64(tokens[output]-baseOutput)
	tokens[input], tokens[output] = 0, 0
	return exactly(p.linear(tokens)).times(p.long.factor).plus(exactly(known))
}

// tierFactor spans what a bill's tier multiplies its prices by.
func (s *Sheet) tierFactor(b *Bill) span {
	name, surely := b.tier()
	factor, probed := s.tiers[name]
	if name == "" || factor == 1 || !probed && !s.pricesTiers() {
		return exactly(1)
	}
	if !probed {
		return span{0.25, 4}
	}
	// One probe gives one ratio, and providers' ratios differ a little from one kind of token to the next.
	about := span{0.85 * factor, 1.15 * factor}
	if surely {
		return about
	}
	return about.or(exactly(1))
}

func (s *Sheet) pricesTiers() bool {
	return slices.ContainsFunc(tiers, func(tier string) bool { return cmp.Or(s.tiers[tier], 1) != 1 })
}

// feeOf spans the price of a bill's searches.
func (s *Sheet) feeOf(b *Bill) span {
	// dearestCall is more than any provider asks for one call of a tool.
	const dearestCall = 0.25
	fee, count := span{0, dearestCall * float64(b.OtherCalls)}, float64(b.Searches)
	if each, priced := s.options[b.ContextSize]; priced {
		return fee.plus(exactly(each * count))
	}
	if each := cmp.Or(b.Fee, s.Fee); each != nil && len(s.options) > 0 && b.ContextSize != "" {
		return fee.plus(span{0, dearestCall * count}.or(exactly(*each * count)))
	} else if each != nil {
		return fee.plus(exactly(*each * count))
	}
	// With no documented price there is no documented way to count either, and a gateway may bill each source.
	if each, probed := s.measuredFee(); probed {
		return fee.plus(span{each * min(count, 1) / probeSources, each * float64(b.MostSearches)})
	}
	return fee.plus(span{0, dearestCall * float64(b.MostSearches)})
}

// dueFor spans the charges that are right for one bill, noise apart.
func (s *Sheet) dueFor(b *Bill) span {
	if b.Course == Unserved {
		return span{}
	}
	p, tier := s.prices, s.tierFactor(b)
	tokens := p.ofTokens(b.Tokens)
	if b.UnknownInput+b.UnknownOutput > 0 {
		most := b.Tokens
		most[input], most[output] = most[input]+b.UnknownInput, most[output]+b.UnknownOutput
		tokens = tokens.or(p.ofTokens(most))
	}
	perCall := span{1, float64(max(b.Calls, 1))}
	tokens = tokens.times(tier).plus(exactly(p.fixed).times(perCall).times(tier.or(exactly(1))))
	fee := s.feeOf(b).times(tier.or(exactly(1)))
	// The minimum may be of the whole charge, or of the tokens alone.
	due := span{max(tokens.low+fee.low, p.minimum), max(tokens.high, p.minimum*perCall.high) + fee.high}
	if b.Course != Served {
		due.low = 0
	}
	return due
}

// due spans the right charges for the bills of one account, and says how far outside that a reading may lie.
func (s *Sheet) due(bills []Bill) (due span, slack float64) {
	slack = s.prices.tolerance + 1e-12
	for i := range bills {
		if b := &bills[i]; b.Course != Unserved {
			due, slack = due.plus(s.dueFor(b)), slack+s.prices.errorOf(b.Tokens)
		}
	}
	return due, slack
}

func (s *Sheet) fits(bills []Bill, charged float64) bool {
	due, slack := s.due(bills)
	return due.plus(span{-slack, slack}).has(charged)
}
