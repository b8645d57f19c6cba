package meter

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// replyMeter finds each charge in the reply itself. It gives nil where the reply has none.
type replyMeter func(Exchange) (*decimal.Decimal, error)

func headerMeter(config Config) replyMeter {
	figures := newFigures(config)
	return func(exchange Exchange) (*decimal.Decimal, error) {
		text := exchange.Header.Get(config.Header)
		if text == "" {
			return nil, nil
		}
		amount, err := figures.charge(text)
		if err != nil {
			return nil, fmt.Errorf("meter: the reply's %s header: %w; check meter.header", config.Header, err)
		}
		// A stream's headers go out before its cost is known.
		if amount.IsZero() && exchange.Streamed && !refused(exchange) {
			return nil, nil
		}
		return &amount, nil
	}
}

func fieldMeter(config Config) replyMeter {
	figures := newFigures(config)
	return func(exchange Exchange) (*decimal.Decimal, error) {
		for _, event := range slices.Backward(eventsOf(exchange.Body)) {
			value := gjson.Get(event.Data, config.Path)
			// An event that was cut short may end in the middle of the figure.
			if value.Type == gjson.Null || !json.Valid([]byte(event.Data)) {
				continue
			}
			amount, err := figures.charge(textOf(value))
			if err != nil {
				return nil, fmt.Errorf("meter: %s in the reply: %w; check meter.path", config.Path, err)
			}
			return &amount, nil
		}
		return nil, nil
	}
}

// eventsOf gives a stream's events, or a plain reply as one event.
func eventsOf(body string) []wire.Event {
	if strings.HasPrefix(strings.TrimSpace(body), "{") {
		return []wire.Event{{Data: body}}
	}
	events, err := wire.Split(body)
	if err != nil {
		// The last figure may be in the part that cannot be read.
		return nil
	}
	return events
}

func (replyMeter) Abilities() Abilities { return Abilities{Immediate: true} }

func (m replyMeter) Open(context.Context, decimal.Decimal) (Tab, error) {
	return &replyTab{find: m}, nil
}

type replyTab struct {
	sharedKey
	find replyMeter

	mu      sync.Mutex
	tallies []tally
	err     error
}

func (t *replyTab) Add(exchange Exchange) {
	var found tally
	found.expect(exchange)
	amount, err := t.find(exchange)
	if amount != nil {
		found.add(*amount)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.tallies = append(t.tallies, found)
	t.err = cmp.Or(t.err, err)
}

func (t *replyTab) Read(context.Context) (Reading, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.err != nil {
		return silence(), t.err
	}
	return readingOf(t.tallies), nil
}
