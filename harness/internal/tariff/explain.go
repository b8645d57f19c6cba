package tariff

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// slip is a mistake that a gateway may make, as a change to what it bills.
type slip struct {
	code evidence.Code
	says string
	make func(*Bill)
}

// with gives the bills as a gateway that makes the slips sees them.
func with(bills []Bill, slips ...slip) []Bill {
	bills = slices.Clone(bills)
	for _, made := range slips {
		for i := range bills {
			made.make(&bills[i])
		}
	}
	return bills
}

func counting(searches int, code evidence.Code, says string) slip {
	return slip{code, says, func(b *Bill) { b.Searches, b.MostSearches = searches, min(b.MostSearches, searches) }}
}

// tokenSlips lists, likeliest first, the ways to bill kinds of token wrongly.
var tokenSlips = func() (slips []slip) {
	groups := [][]kind{{cacheRead}, {cacheWrite, longCacheWrite}, {audioInput, audioOutput}, {output, reasoning, audioOutput}}
	for k := range kindCount {
		groups = append(groups, []kind{k})
	}
	groups = append(groups, []kind{cacheRead, cacheWrite, longCacheWrite})
	// A group that has only its later kinds in a bill must not take their slips from them.
	slices.SortStableFunc(groups, func(a, b []kind) int { return len(a) - len(b) })
	for _, group := range groups {
		first := kinds[group[0]]
		add := func(code evidence.Code, how string, change func(tokens *Tokens, k kind)) {
			slips = append(slips, slip{code, first.name + " tokens " + how, func(b *Bill) {
				for _, k := range group {
					change(&b.Tokens, k)
				}
			}})
		}
		add(first.codes.Unbilled, "are not billed", func(t *Tokens, k kind) { t[k] = 0 })
		add(first.codes.Twice, "are billed twice", func(t *Tokens, k kind) { t[kinds[k].like] += t[k] })
		add(first.codes.Twice, "are billed twice", func(t *Tokens, k kind) { t[k] *= 2 })
		for _, other := range []kind{input, output, cacheWrite, cacheRead, longCacheWrite} {
			add(first.codes.Mispriced, "are billed as "+kinds[other].name, func(t *Tokens, k kind) {
				count := t[k]
				t[k] = 0
				t[other] += count
			})
		}
	}
	return slips
}()

var askedTier = slip{evidence.TierUnserved, "the tier that was asked for is charged, and not the one that was served",
	func(b *Bill) { b.ServedTier = b.AskedTier }}

// feeSlips lists the ways to get the fee of a bill wrong.
func (s *Sheet) feeSlips(last *Bill) []slip {
	const mostMiscounted = 12
	slips := []slip{counting(0, evidence.FeeMissing, "the search fee is missing")}
	for _, count := range last.Wasteful {
		slips = append(slips, counting(count, evidence.IdleQueriesBilled, "empty or repeated queries are billed"))
	}
	if each, probed := s.measuredFee(); probed {
		slips = append(slips, slip{evidence.FeeWrong, "the fee comes to " + dollars(each) + " a search", func(b *Bill) { b.Fee = &each }})
	}
	for count := 1; count <= last.MostSearches+mostMiscounted; count++ {
		slips = append(slips, counting(count, evidence.FeeWrong, fmt.Sprintf("the fee is for a count of %d", count)))
	}
	return slips
}

// readings gives the bills in each way that the contract lets a gateway count them.
func readings(bills []Bill) [][]Bill {
	all := [][]Bill{bills}
	for i, b := range bills {
		for _, earlier := range all[:min(len(all), 16)] {
			for _, count := range b.Allowed {
				other := slices.Clone(earlier)
				other[i].Searches = count
				all = append(all, other)
			}
		}
	}
	return all
}

// explain finds nothing in a right charge. In a wrong one it finds the fewest slips that come to it.
func (s *Sheet) explain(bills []Bill, charged float64) []evidence.Finding {
	ways := readings(bills)
	fitting := func(slips ...slip) int {
		return slices.IndexFunc(ways, func(way []Bill) bool { return s.fits(with(way, slips...), charged) })
	}
	if fitting() >= 0 {
		return nil
	}
	due, slack := s.due(bills)
	whole := func(code evidence.Code, says string) []evidence.Finding {
		return []evidence.Finding{s.finding(code, says, bills, charged, charged-due.nearest(charged))}
	}
	last := len(bills) - 1
	tokensCost, _ := s.due(with(bills[last:], counting(0, "", "")))
	if due.high == 0 && !slices.ContainsFunc(bills, func(b Bill) bool { return b.Course != Unserved }) {
		return whole(evidence.ChargeUndue, "a request that was not served must cost nothing")
	}
	if tokensCost.high > 0 && (math.Abs(charged) <= s.prices.tolerance || last > 0 && s.fits(bills[:last], charged)) {
		return whole(evidence.CallFree, "the call is free")
	}
	if bills[last].Course != Served && charged > due.high {
		return whole(evidence.ChargeTooHigh, "the charge is more than the whole reply costs")
	}
	if fitting(askedTier) >= 0 {
		return whole(askedTier.code, askedTier.says)
	}
	if due.high-due.low < slack && s.fits(slices.Concat(bills, bills), charged) {
		return whole(evidence.CallBilledTwice, "the call is billed twice")
	}
	// In a wide range of right charges, some slip would fit by chance.
	narrow, fees := due.high-due.low <= due.high/4, s.feeSlips(&bills[last])
	for n, one := range slices.Concat(fees, tokenSlips) {
		if (narrow || n == 0) && fitting(one) >= 0 {
			return whole(one.code, one.says)
		}
	}
	for _, ofFee := range fees {
		for _, ofTokens := range tokenSlips {
			if due.high-due.low > slack || !s.fits(with(bills, ofFee, ofTokens), charged) {
				continue
			}
			between, _ := s.due(with(bills, ofFee))
			return []evidence.Finding{
				s.finding(ofFee.code, ofFee.says, bills, charged, between.low-due.low),
				s.finding(ofTokens.code, ofTokens.says, bills, charged, charged-between.low),
			}
		}
	}
	if charged > due.high {
		return whole(evidence.ChargeTooHigh, "the charge is more than the tariff gives")
	}
	return whole(evidence.ChargeTooLow, "the charge is less than the tariff gives")
}

func (s *Sheet) finding(code evidence.Code, says string, bills []Bill, charged, excess float64) evidence.Finding {
	found := code.Finding("%s", says)
	found.Expected, found.Actual, found.Dollars = s.Arithmetic(bills), dollars(charged), amount(excess).String()
	return found
}

// Arithmetic works out what some bills cost.
func (s *Sheet) Arithmetic(bills []Bill) string {
	var parts []string
	for _, b := range bills {
		if b.Course == Unserved {
			continue
		}
		if fixed := s.prices.fixed; !amount(fixed).IsZero() {
			parts = append(parts, dollars(fixed))
		}
		for k, count := range b.Tokens {
			if count > 0 {
				parts = append(parts, fmt.Sprintf("%d %s × $%s/M", count, kinds[k].name, perMillion(s.prices.token[k])))
			}
		}
		if each := cmp.Or(b.Fee, s.Fee); b.Searches > 0 && each != nil {
			parts = append(parts, fmt.Sprintf("%d × $%s", b.Searches, amount(*each)))
		}
	}
	due, _ := s.due(bills)
	if len(parts) == 0 {
		return dollars(due.high)
	}
	if !amount(due.low).Equal(amount(due.high)) {
		return fmt.Sprintf("from %s to %s, for %s", dollars(due.low), dollars(due.high), strings.Join(parts, " + "))
	}
	return dollars(due.high) + " = " + strings.Join(parts, " + ")
}

// amount drops the error of float64. A price that is not known comes out as 0.
func amount(value float64) decimal.Decimal {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return decimal.Zero
	}
	return decimal.NewFromFloat(value).Round(10)
}

func dollars(value float64) string { return evidence.Dollars(amount(value)) }

func perMillion(price float64) decimal.Decimal { return amount(price * 1e6).Round(6) }
