package meter

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"sync"

	"github.com/shopspring/decimal"
)

// lookupMeter asks the gateway what each request cost, by its id.
type lookupMeter struct {
	config Config
	api    *endpoint

	mu sync.Mutex
	// owners has nil for an id that several tabs were given: their rows cannot be told apart. It outlasts a tab,
	// as that tab's rows do.
	owners map[string]*lookupTab
}

func (*lookupMeter) Abilities() Abilities { return Abilities{} }

func (m *lookupMeter) Open(context.Context, decimal.Decimal) (Tab, error) {
	return &lookupTab{meter: m, expected: map[string]tally{}}, nil
}

type lookupTab struct {
	sharedKey
	meter *lookupMeter
	// expected is by request id, and is guarded by the meter's lock.
	expected map[string]tally
}

func (t *lookupTab) Add(exchange Exchange) {
	id := requestID(exchange, t.meter.config.IDHeader)
	t.meter.mu.Lock()
	defer t.meter.mu.Unlock()
	expected := t.expected[id]
	expected.expect(exchange)
	t.expected[id] = expected
	if owner, known := t.meter.owners[id]; known && owner != t {
		t.meter.owners[id] = nil
	} else {
		t.meter.owners[id] = t
	}
}

func (t *lookupTab) Read(ctx context.Context) (Reading, error) {
	var tallies []tally
	expected, ours := t.snapshot()
	if !ours {
		return silence(), nil
	}
	for id, found := range expected {
		if id != "" {
			if priced, err := t.meter.look(ctx, id, &found); err != nil || !priced {
				return silence(), err
			}
		}
		tallies = append(tallies, found)
	}
	return readingOf(tallies), nil
}

// snapshot gives what the tab expects, and whether every id is its alone.
func (t *lookupTab) snapshot() (expected map[string]tally, ours bool) {
	t.meter.mu.Lock()
	defer t.meter.mu.Unlock()
	for id := range t.expected {
		if id != "" && t.meter.owners[id] != t {
			return nil, false
		}
	}
	return maps.Clone(t.expected), true
}

// look adds the rows for id to found. It is not priced while a row's figure is null.
func (m *lookupMeter) look(ctx context.Context, id string, found *tally) (priced bool, err error) {
	get := call{method: http.MethodGet, address: m.config.URL, id: id}
	reply, err := m.api.json(ctx, get)
	if statusOf(err) == http.StatusNotFound {
		return true, nil
	}
	if err != nil {
		return false, err
	}
	for _, row := range rowsIn(reply, m.config.RowsPath) {
		if path := m.config.IDPath; path != "" {
			if !row.Get(path).Exists() {
				return false, m.api.failed(get, fmt.Errorf("%w; check meter.id_path", m.api.missing(row, path)))
			}
			if idAt(row, path) != id {
				continue
			}
		}
		amount, err := m.api.inRow(row, m.config.Path)
		if err != nil {
			return false, m.api.failed(get, err)
		}
		if amount == nil {
			return false, nil
		}
		found.add(*amount)
	}
	return true, nil
}
