package tariff

import (
	"math"
	"slices"

	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Sample is a probe that was served, with its charge.
type Sample struct {
	Probe
	Bill    Bill
	Charged float64
	// Findings are set by Fit.
	Findings []evidence.Finding
}

// Sheet is the samples of one route in one form. After Fit it judges the other charges there.
type Sheet struct {
	Route    scenarios.Route
	Streamed bool
	// Fee is the target's or the documented price of a search, or nil.
	Fee     *float64
	Samples []*Sample

	// prices are the model's, and nil where the probes do not show them.
	prices *prices
	// tiers are factors and options are fees, by name, as the route's plain probes show them.
	tiers, options map[string]float64
}

func (s *Sheet) sample(name string) *Sample {
	if i := slices.IndexFunc(s.Samples, func(sample *Sample) bool { return sample.Name == name }); i >= 0 {
		return s.Samples[i]
	}
	return nil
}

// beyondBase gives by how much a probe cost more than the base, or NaN where either has no sample.
func (s *Sheet) beyondBase(name string) float64 {
	if from, to := s.sample(base), s.sample(name); from != nil && to != nil {
		return to.Charged - from.Charged
	}
	return math.NaN()
}

// priceOf gives what the sheet's own probes show a token to cost, or NaN.
func (s *Sheet) priceOf(k kind) float64 {
	if probe := s.sample(kinds[k].name); probe != nil && s.sample(base) != nil && probe.Bill.Tokens[k] > s.sample(base).Bill.Tokens[k] {
		return s.beyondBase(probe.Name) / float64(probe.Bill.Tokens[k]-s.sample(base).Bill.Tokens[k])
	}
	return math.NaN()
}

func (s *Sheet) measuredFee() (each float64, probed bool) {
	if sample := s.sample(search); sample != nil && sample.Bill.MostSearches > 0 {
		each = s.beyondBase(search)
		return max(each, 0), !math.IsNaN(each)
	}
	return 0, false
}

// InputPrice gives the price of an input token on the sheet's own route, or NaN, and whether a third probe confirms it.
func (s *Sheet) InputPrice(tolerance float64) (price float64, confirmed bool) {
	// Scaling the span by three scales its two readings' error too, and two more readings come in.
	const readings = 8
	price = s.priceOf(input)
	return price, math.Abs(s.beyondBase(middle)-price*(middleInput-baseInput)) <= readings*tolerance+1e-12
}

// Fitted reports whether the probes show the prices of input and output.
func (s *Sheet) Fitted() bool { return s.prices != nil }

// knows reports whether the probes show every price that the bills need.
func (s *Sheet) knows(bills []Bill) bool {
	if s.prices == nil {
		return false
	}
	due, _ := s.due(bills)
	return !math.IsNaN(due.high)
}

// TokenCost is what a bill costs without its searches, where the probes show that exactly.
func (s *Sheet) TokenCost(b Bill) (cost float64, known bool) {
	bills := with([]Bill{b}, counting(0, "", ""))
	if !s.knows(bills) || s.Spoiler(bills) != nil {
		return 0, false
	}
	due, slack := s.due(bills)
	return due.high, due.high-due.low <= slack
}

// Unit is what charges are rounded to, and Minimum the least that a request costs. Each is 0 where there is none.
func (s *Sheet) Unit() (unit, minimum float64) {
	if s.prices == nil {
		return 0, 0
	}
	return s.prices.unit, s.prices.minimum
}

// Explain says what is wrong with the charge of an account's bills, or why that cannot be told.
// Only where there is no Spoiler may a case be accused of it.
func (s *Sheet) Explain(bills []Bill, charged float64) []evidence.Finding {
	if !s.knows(bills) {
		return []evidence.Finding{evidence.MeterCannotSee.Finding("the probes do not show the prices of these tokens")}
	}
	found := s.explain(bills, charged)
	// What is rounded down may come to nothing.
	if last := bills[len(bills)-1]; found == nil && last.Course == Abandoned && charged == 0 && s.prices.unit+s.prices.tolerance < 1e-5 &&
		s.prices.token[input] > 0 {
		whole := s.dueFor(&last)
		return []evidence.Finding{s.finding(evidence.CallFree, evidence.HangUpFreeMessage, bills, charged, -whole.high)}
	}
	return found
}

// Spoiler gives the failure of a probe that the price of the bills depends on, or nil.
func (s *Sheet) Spoiler(bills []Bill) *evidence.Finding {
	for _, sample := range s.Samples {
		for i, found := range sample.Findings {
			if found.Code.Harm() == evidence.HarmMoney && slices.ContainsFunc(bills, sample.bearsOn) {
				return &sample.Findings[i]
			}
		}
	}
	return nil
}

func (s *Sample) bearsOn(b Bill) bool {
	if b.Course == Unserved {
		return false
	}
	if s.Optional() {
		return s.Bill.ContextSize == b.ContextSize && s.Bill.AskedTier == b.AskedTier && s.Bill.ServedTier == b.ServedTier
	}
	if s.Name == search {
		return b.MostSearches > 0
	}
	if s.Bill.Tokens[input] >= middleInput {
		return b.Tokens.Prompt() > baseInput+primeSpan
	}
	return s.kind <= output || b.Tokens[s.kind] > 0
}

// judgeSamples holds each probe to the model's prices, but for those that an earlier failure has spoiled.
func (s *Sheet) judgeSamples() {
	for _, sample := range s.Samples {
		bills := []Bill{sample.Bill}
		// The documented rules hold a search to a price that is known, and say more.
		if sample.Name == search || !s.knows(bills) || s.Spoiler(bills) != nil {
			continue
		}
		if found := s.explain(bills, sample.Charged); found != nil {
			sample.Findings = found
		}
	}
}

// fitOptions takes the prices of tiers and options from the route's plain sheet. A tier or a search that is free there is left to be explained.
func (s *Sheet) fitOptions(plain *Sheet) {
	s.tiers, s.options = map[string]float64{}, map[string]float64{}
	noise := 2 * s.prices.noise()
	for _, tier := range tiers {
		if more := plain.beyondBase(tier); math.Abs(more) <= noise {
			s.tiers[tier] = 1
		} else if !math.IsNaN(more) && plain.sample(tier).Charged > noise && plain.sample(base).Charged > noise {
			s.tiers[tier] = plain.sample(tier).Charged / plain.sample(base).Charged
		}
	}
	for _, size := range contextSizes {
		if fee := plain.beyondBase(size); fee > noise && math.Abs(fee-plain.beyondBase(search)) > noise {
			s.options[size] = fee
		}
	}
}
