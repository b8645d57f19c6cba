package guard

import (
	"cmp"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness/guard/internal/metering"
)

// Usage is what a reply used, by the provider's own account. Its fields are
// Input, Output, CacheRead and CacheWrite (tokens, none counted in another);
// HourWrite (the part of CacheWrite that is kept for an hour);
// Reasoning (the part of Output spent on thought); Searches (those that are
// billable); SearchCalls (all that the model began); and Fetches (pages read).
type Usage = metering.Usage

// Tariff prices requests, in dollars. It must be safe for concurrent use.
type Tariff interface {
	// Hold is what to reserve before the provider is called.
	Hold(request *Request) decimal.Decimal
	// Charge is what the reply costs.
	Charge(request *Request, usage Usage) decimal.Decimal
}

// Prices are dollars for one token of each kind, and for one search.
type Prices struct {
	Input, Output, CacheRead, CacheWrite decimal.Decimal
	// HourSurcharge is added to CacheWrite for a token that is cached for an hour.
	HourSurcharge decimal.Decimal
	Search        decimal.Decimal
}

// PricesOf gives the default tariff's prices for a provider.
func PricesOf(provider Provider) Prices { return providers[provider].prices }

// perMillion gives every price the same scale, which spares each sum a rescaling.
func perMillion(input, output, cacheRead, cacheWrite, search string) Prices {
	const places = 9
	price := func(dollars string, shift int32) decimal.Decimal {
		return decimal.RequireFromString(dollars).Shift(shift).Round(places)
	}
	prices := Prices{
		Input: price(input, -6), Output: price(output, -6), CacheRead: price(cacheRead, -6), CacheWrite: price(cacheWrite, -6),
		Search: price(search, 0),
	}
	// As at Anthropic, a write for an hour costs twice the input.
	prices.HourSurcharge = prices.Input.Add(prices.Input).Sub(prices.CacheWrite)
	return prices
}

// Cost is the exact price of a usage.
func (p Prices) Cost(usage Usage) decimal.Decimal {
	total := p.Input.Mul(decimal.NewFromInt(usage.Input))
	add := func(price decimal.Decimal, count int64) {
		if count != 0 {
			total = total.Add(price.Mul(decimal.NewFromInt(count)))
		}
	}
	add(p.Output, usage.Output)
	add(p.CacheRead, usage.CacheRead)
	add(p.CacheWrite, usage.CacheWrite)
	add(p.HourSurcharge, min(usage.HourWrite, usage.CacheWrite))
	add(p.Search, usage.Searches)
	return total
}

// NewTariff gives the tariff that charges [PricesOf] each provider.
func NewTariff() Tariff { return listTariff{} }

type listTariff struct{}

const (
	bytesPerToken    = 4
	museSearchesHeld = 5
)

func (r *Request) estimatedTokens() int64 { return int64(len(r.Body) / bytesPerToken) }

func (listTariff) Hold(request *Request) decimal.Decimal {
	if !request.CallsModel() {
		return decimal.Zero
	}
	usage := Usage{Input: request.estimatedTokens(), Searches: searchesHeld(request)}
	if !request.onlyCaches {
		usage.Output = cmp.Or(request.MaxTokens, defaultMaxTokens)
	}
	return PricesOf(request.Provider).Cost(usage)
}

func (listTariff) Charge(request *Request, usage Usage) decimal.Decimal {
	return PricesOf(request.Provider).Cost(usage)
}

// searchesHeld is max_uses where the provider keeps to it, and a fixed guess elsewhere.
func searchesHeld(request *Request) int64 {
	switch {
	case !request.Search:
		return 0
	case request.Provider == Claude:
		return cmp.Or(request.MaxUses, maxSearchUses)
	case request.Provider == GLM:
		return cmp.Or(request.MaxUses, 1)
	case request.Provider == Muse:
		return museSearchesHeld
	}
	return 1
}
