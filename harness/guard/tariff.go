package guard

import (
	"cmp"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness/guard/internal/metering"
)

// Usage is what a reply used, by the provider's own account. Its fields are
// Input, Output, CacheRead and CacheWrite (tokens, none counted in another);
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
	Search                               decimal.Decimal
}

// PricesOf gives the default tariff's prices for a provider.
func PricesOf(provider Provider) Prices {
	switch provider {
	case Claude:
		return perMillion("5", "25", "0.5", "6.25", "0.01")
	case GLM:
		return perMillion("1", "3.2", "0.2", "1.25", "0.10")
	case Gemini:
		return perMillion("2", "12", "0.2", "2.5", "0.014")
	case Muse:
		return perMillion("1.25", "4.25", "0.15", "1.5", "0.0025")
	case Kimi:
		return perMillion("0.6", "2.5", "0.15", "0.75", "0")
	case Grok:
		return perMillion("3", "15", "0.75", "3.75", "0")
	case Composer:
		return perMillion("1.5", "7.5", "0.35", "1.875", "0")
	}
	return Prices{}
}

// perMillion gives every price the same scale, which spares each sum a rescaling.
func perMillion(input, output, cacheRead, cacheWrite, search string) Prices {
	const places = 9
	price := func(dollars string, shift int32) decimal.Decimal {
		return decimal.RequireFromString(dollars).Shift(shift).Round(places)
	}
	return Prices{price(input, -6), price(output, -6), price(cacheRead, -6), price(cacheWrite, -6), price(search, 0)}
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
	add(p.Search, usage.Searches)
	return total
}

// NewTariff gives the tariff that charges [PricesOf] each provider.
func NewTariff() Tariff {
	tariff := listTariff{}
	for _, known := range providers {
		tariff[known.name] = PricesOf(known.name)
	}
	return tariff
}

type listTariff map[Provider]Prices

const (
	bytesPerToken    = 4
	museSearchesHeld = 5
)

func (t listTariff) Hold(request *Request) decimal.Decimal {
	if !request.CallsModel() {
		return decimal.Zero
	}
	return t[request.Provider].Cost(Usage{
		Input:    int64(len(request.Body) / bytesPerToken),
		Output:   cmp.Or(request.MaxTokens, defaultMaxTokens),
		Searches: searchesHeld(request),
	})
}

func (t listTariff) Charge(request *Request, usage Usage) decimal.Decimal {
	return t[request.Provider].Cost(usage)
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
