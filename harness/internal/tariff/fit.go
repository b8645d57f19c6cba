package tariff

import (
	"cmp"
	"math"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// Declared are the prices that a target gives, in dollars for one token. A nil price is measured.
type Declared struct{ Input, Output, CacheRead, CacheWrite, LongCacheWrite *decimal.Decimal }

func (d Declared) of(k kind) *decimal.Decimal {
	return [kindCount]*decimal.Decimal{
		input: d.Input, output: d.Output, cacheRead: d.CacheRead, cacheWrite: d.CacheWrite, longCacheWrite: d.LongCacheWrite,
	}[k]
}

// Fit finds the one tariff that all the sheets of a model should follow, and judges each probe by it. Where they differ, it
// believes the price that makes most sense, then the one that most sheets have, then the first. A price that makes no sense in any sheet
// is replaced by one that does, so that its probes fail as any other wrong charge would, and spare the cases that depend on them.
func Fit(sheets []*Sheet, declared Declared, tolerance float64) {
	var candidates []*prices
	for _, s := range sheets {
		if p := s.basics(tolerance); p != nil {
			candidates = append(candidates, p)
		}
	}
	if len(candidates) == 0 {
		return
	}
	p := believed(candidates, func(p *prices) int { return p.doubtOfBasics(declared) }, (*prices).sameBasics)
	agreeing := slices.DeleteFunc(slices.Clone(sheets), func(s *Sheet) bool {
		own := s.basics(tolerance)
		return own == nil || !own.sameBasics(p)
	})
	p.fixed = max(p.fixed, -p.errorOf(Tokens{}))
	for k := range kindCount {
		p.fitKind(k, agreeing, declared)
	}
	p.fitLong(agreeing)
	for _, s := range sheets {
		s.prices = p
		if i := slices.IndexFunc(sheets, func(plain *Sheet) bool { return plain.Route == s.Route && !plain.Streamed }); i >= 0 {
			s.fitOptions(sheets[i])
		}
		s.judgeProportions(declared)
		s.judgeSamples()
	}
}

// believed gives the candidate in least doubt, then the one that most others agree with, then the first.
func believed[C any](candidates []C, doubt func(C) int, agree func(a, b C) bool) C {
	dissent := func(a C) int {
		return len(slices.DeleteFunc(slices.Clone(candidates), func(b C) bool { return agree(a, b) }))
	}
	return slices.MinFunc(candidates, func(a, b C) int { return cmp.Or(doubt(a)-doubt(b), dissent(a)-dissent(b)) })
}

// basics gives the prices of input and output, the fixed amount, the minimum and the rounding unit, or nil where the sheet does not show them.
func (s *Sheet) basics(tolerance float64) *prices {
	p := &prices{tolerance: tolerance, ordinaryUpTo: baseInput + primeSpan}
	for k := range kindCount {
		p.token[k] = s.priceOf(k)
	}
	least := s.sample(smallest)
	if math.IsNaN(p.token[input]+p.token[output]) || least == nil {
		return nil
	}
	// A base that costs no more than the smallest request lies under a minimum, which hides the prices.
	if s.beyondBase(smallest) == 0 && p.token[input] >= 0 && p.token[output] > 0 {
		return nil
	}
	p.fixed = s.sample(base).Charged - p.linear(s.sample(base).Bill.Tokens)
	// Charges that are all the same have a common unit too, and nobody rounds to more than a cent.
	const cent = 0.01
	if unit := s.commonUnit(); !p.looksExact() && unit <= cent {
		p.unit = unit
	}
	if least.Charged > p.fixed+p.linear(least.Bill.Tokens)+p.errorOf(least.Bill.Tokens) {
		p.minimum = least.Charged
	}
	return p
}

// looksExact reports whether the prices are figures that someone would write down. Those that are worked out from rounded charges are not.
func (p *prices) looksExact() bool {
	isMultiple := func(value, of, slack float64) bool {
		return math.IsNaN(value) || math.Abs(math.Remainder(value, of)) <= slack
	}
	return isMultiple(p.fixed, 1e-5, p.errorOf(Tokens{})) &&
		!slices.ContainsFunc(p.token[:], func(price float64) bool { return !isMultiple(price, 1e-11, p.priceError()) })
}

func (p *prices) priceError() float64 { return 2 * p.noise() / inputSpan }

// commonUnit gives the largest amount that every charge of the sheet is a multiple of.
func (s *Sheet) commonUnit() float64 {
	const billion = 1e9
	var unit int64
	for _, sample := range s.Samples {
		for rest := int64(math.Abs(math.Round(sample.Charged * billion))); rest != 0; {
			unit, rest = rest, unit%rest
		}
	}
	return float64(unit) / billion
}

// sameBasics allows for the rounding of the finer of the two, since a sheet with a bug may seem to have a very coarse one.
func (p *prices) sameBasics(other *prices) bool {
	fine := slices.MinFunc([]*prices{p, other}, func(a, b *prices) int { return cmp.Compare(a.unit, b.unit) })
	return fine.near(p.token[input], other.token[input]) && fine.near(p.token[output], other.token[output]) &&
		math.Abs(p.fixed-other.fixed)+math.Abs(p.minimum-other.minimum) <= 2*fine.errorOf(Tokens{})
}

func (p *prices) near(a, b float64) bool { return math.Abs(a-b) <= 2*p.priceError() }

// doubtOfBasics counts what speaks against the prices. Free tokens may be meant, but not beside a sheet that bills them.
func (p *prices) doubtOfBasics(declared Declared) (doubt int) {
	for k := input; k <= output; k++ {
		if p.sensible(k, p.token[k], declared) != p.token[k] || p.token[k] <= 0 {
			doubt++
		}
	}
	if p.fixed < -p.errorOf(Tokens{}) || p.fixed == 0 && doubt > 1 {
		doubt++
	}
	return doubt
}

// sensible gives the price itself if a token may cost that, and else one that it may cost.
func (p *prices) sensible(k kind, price float64, declared Declared) float64 {
	if own := declared.of(k); own != nil && !p.near(price, own.InexactFloat64()) {
		return own.InexactFloat64()
	} else if own != nil {
		return price
	}
	usual, slack := max(p.token[kinds[k].like], 0), 4*p.priceError()
	if k <= output {
		usual = max(p.token[input], 0)
	}
	// No provider asks less than a fiftieth of the input price for a cache read, so a lower price shows only where that much would.
	free := k != toolPrompt && math.Abs(price) <= slack && usual/50 > 2*slack
	if k == cacheRead && (free || price < -slack) {
		return usual / 10
	}
	if free || price < -slack {
		return usual
	}
	// No provider asks more than twice the input price for a cache write.
	most := map[kind]float64{cacheRead: usual, cacheWrite: 2 * usual, longCacheWrite: 2 * usual}
	limit, limited := most[k]
	if limited && price > limit+2*slack || (k == reasoning || k == toolPrompt) && usual > 4*slack && math.Abs(price-2*usual) <= 2*slack {
		return price - usual
	}
	return price
}

// unlike gives the code of a price that makes sense and is out of the proportions that providers have, or "".
func (p *prices) unlike(k kind, price float64, declared Declared) evidence.Code {
	if declared.of(k) != nil || p.token[input] <= 20*p.priceError() {
		return ""
	}
	if k == cacheRead && p.near(price, p.token[input]) {
		return evidence.CacheUndiscounted
	}
	if k == longCacheWrite && p.near(price, p.token[cacheWrite]) && declared.CacheWrite == nil {
		return evidence.CacheLifetimesAlike
	}
	return ""
}

func (p *prices) fitKind(k kind, sheets []*Sheet, declared Declared) {
	var shown []float64
	for _, s := range sheets {
		if price := s.priceOf(k); !math.IsNaN(price) {
			shown = append(shown, price)
		}
	}
	if len(shown) == 0 {
		return
	}
	doubt := func(price float64) int {
		if p.sensible(k, price, declared) != price {
			return 2
		}
		if p.unlike(k, price, declared) != "" {
			return 1
		}
		return 0
	}
	p.token[k] = p.sensible(k, believed(shown, doubt, p.near), declared)
}

// fitLong finds how far the ordinary prices reach, and those of a longer context.
func (p *prices) fitLong(sheets []*Sheet) {
	sheets = slices.DeleteFunc(slices.Clone(sheets), func(s *Sheet) bool {
		return slices.ContainsFunc([]string{middle, long, longest, longOutput}, func(name string) bool { return s.sample(name) == nil })
	})
	if len(sheets) == 0 {
		return
	}
	// Prices under which more tokens cost no more are no tariff.
	doubt := func(s *Sheet) int {
		shown := p.longPricesIn(s)
		if shown.factor.low <= 0 || s.beyondBase(long) < s.beyondBase(middle) {
			return 1
		}
		return 0
	}
	s := believed(sheets, doubt, func(a, b *Sheet) bool { return math.Abs(a.beyondBase(longest)-b.beyondBase(longest)) <= 4*p.noise() })
	ordinary := func(name string) bool {
		tokens := s.sample(name).Bill.Tokens
		return math.Abs(s.sample(name).Charged-p.fixed-p.linear(tokens)) <= p.errorOf(tokens)
	}
	if doubt(s) > 0 || ordinary(long) && ordinary(longest) && ordinary(longOutput) {
		p.ordinaryUpTo = longestInput
		return
	}
	if p.long = p.longPricesIn(s); ordinary(middle) {
		p.ordinaryUpTo = middleInput
	}
}

func (p *prices) longPricesIn(s *Sheet) *longPrices {
	first := s.sample(long)
	shown := &longPrices{
		charge: first.Charged, factor: exactly(1),
		input: (s.sample(longest).Charged - first.Charged) / (longestInput - longInput), output: (s.sample(longOutput).Charged - first.Charged) / primeSpan,
	}
	for k, price := range []float64{input: shown.input, output: shown.output} {
		if p.token[k] > 2*p.priceError() {
			shown.factor = shown.factor.or(exactly(price / p.token[k]))
		}
	}
	// A surcharge for a long context is a fixed amount, which no factor gives.
	if ordinary := p.linear(first.Bill.Tokens); first.Charged-p.fixed > ordinary*shown.factor.high+p.errorOf(first.Bill.Tokens) {
		shown.factor.high = math.MaxFloat32
	}
	return shown
}

// judgeProportions finds the prices that every sheet agrees on, and that no provider has.
func (s *Sheet) judgeProportions(declared Declared) {
	for k, price := range s.prices.token {
		code, sample := s.prices.unlike(kind(k), price, declared), s.sample(kinds[k].name)
		if code != "" && sample != nil {
			found := code.Finding("%s tokens cost $%s/M, unlike the provider's; if that is meant, declare token_prices.%[1]s", kinds[k].name, perMillion(price))
			sample.Findings = []evidence.Finding{found}
		}
	}
}
