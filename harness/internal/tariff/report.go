package tariff

import (
	"math"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// Measured gives what the sheet's own probes show, right or wrong, or nil where they show too little.
func (s *Sheet) Measured() *evidence.Tariff {
	if s.prices == nil {
		return nil
	}
	p := s.basics(s.prices.tolerance)
	if p == nil {
		return nil
	}
	shown := &evidence.Tariff{Tokens: map[string]decimal.Decimal{}, Minimum: amount(p.minimum)}
	for k, price := range p.token {
		if !math.IsNaN(price) {
			shown.Tokens[kinds[k].name] = simplest(price*1e6, p.priceError()*1e6/4)
			p.token[k] = shown.Tokens[kinds[k].name].Shift(-6).InexactFloat64()
		}
	}
	shown.Fixed = simplest(s.sample(base).Charged-p.linear(s.sample(base).Bill.Tokens), p.tolerance+p.unit)
	if p.unit > 2*p.tolerance {
		shown.RoundingUnit, shown.Rounding = amount(p.unit), s.rounding(p, shown.Fixed.InexactFloat64())
	}
	if each, probed := s.measuredFee(); probed {
		shown.Search = new(simplest(each, p.tolerance+p.unit))
	}
	if s.prices.long != nil && !math.IsNaN(s.beyondBase(long)+s.beyondBase(longest)+s.beyondBase(longOutput)) {
		own := p.longPricesIn(s)
		shown.LongContext = &evidence.LongContext{
			Above: s.prices.ordinaryUpTo, AtMost: longInput, Input: perMillion(own.input), Output: perMillion(own.output),
		}
	}
	shown.Tiers, shown.ContextSizes = map[string]decimal.Decimal{}, map[string]decimal.Decimal{}
	for tier, factor := range s.tiers {
		if factor != 1 {
			shown.Tiers[tier] = amount(factor).Round(4)
		}
	}
	for size, fee := range s.options {
		shown.ContextSizes[size] = amount(fee)
	}
	return shown
}

// simplest gives the figure with the fewest decimal places that lies near a value.
func simplest(value, within float64) decimal.Decimal {
	exact := amount(value)
	for places := range int32(9) {
		if short := exact.Round(places); math.Abs(short.InexactFloat64()-value) <= within {
			return short
		}
	}
	return exact
}

// rounding says which way the charges lie from the prices, or "" where they are too coarse to give the prices exactly.
func (s *Sheet) rounding(p *prices, fixed float64) string {
	var off span
	for _, sample := range s.Samples {
		if sample.Charged > p.minimum && (sample.Name == base || sample.Name == everyKind || sample.Name == kinds[sample.kind].name) {
			off = off.or(exactly(sample.Charged - fixed - p.linear(sample.Bill.Tokens)))
		}
	}
	const dust = 1e-11
	switch {
	case off.low > -dust && off.high < p.unit:
		return "up"
	case off.high < dust && off.low > -p.unit:
		return "down"
	case max(off.high, -off.low) <= p.unit/2+dust:
		return "nearest"
	}
	return ""
}
