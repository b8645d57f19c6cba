package schedule

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/harness/internal/money"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/harness/internal/tariff"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// book has the probes of one model, and the tariff that their latest readings give.
type book struct {
	open      sync.Once
	declared  tariff.Declared
	fee       *float64
	tolerance float64

	mutex  sync.Mutex
	probes []*probe
	// unsent are the probes that the next attempt to ask for the book is to send.
	unsent []*probe
	sheets []*tariff.Sheet
}

// bookKey has no API where the book is for all the routes of the provider.
type bookKey struct {
	route  scenarios.Route
	extent tariff.Extent
}

type probe struct {
	tariff.Probe
	route    scenarios.Route
	streamed bool
	made     *money.Reference
	tries    int
	// charged is the reading that the book's sheets have, or nil.
	charged *decimal.Decimal
}

func measuresEverything(j *job) bool {
	return j.plan.Rule.ID == scenarios.GeneratedRule || j.plan.Rule.ID == scenarios.TariffRule
}

// chooseExtents decides which routes get all their probes. A model's other routes get those of
// its tokens where its tariff is itself on trial, so that a case comes out the same when it is run alone.
func (r *run) chooseExtents(ready []*job) {
	if !r.universal || !r.readsIncidentalMoney() {
		return
	}
	extents := map[scenarios.Route]tariff.Extent{}
	for _, route := range routesOf(ready) {
		extents[route] = tariff.EveryKind
	}
	for _, j := range jobsWhere(ready, measuresEverything) {
		for _, route := range r.client.Target.Routes(j.plan.Provider) {
			extents[route] = max(extents[route], tariff.EveryKind)
		}
		extents[j.plan.Route] = tariff.EveryOption
	}
	r.references.extents = extents
}

// bookFor gives the book that a turn's charge is to be judged with, if it needs one.
func (a *attempt) bookFor(ctx context.Context, t *judgedTurn) *book {
	route, refs := a.plan.RouteOf(t.Step), t.references
	if !t.readsMoney() || !route.API.Describe().CallsModel {
		return nil
	}
	if a.references.extents != nil {
		return a.probe(ctx, bookKey{scenarios.Route{Provider: route.Provider}, tariff.EveryKind})
	}
	// Where two charges disagree, the prices of tokens tell which is wrong. On a running total they would take too long to learn.
	if len(refs.All()) > 0 && !a.rig.Ledger.Can.OneAtATime {
		return a.probe(ctx, bookKey{route, tariff.TokenPrices})
	}
	if needsInputPrice(t) && a.offer().TokenPrices.Input == nil {
		return a.probe(ctx, bookKey{route, tariff.InputPrice})
	}
	return nil
}

func needsInputPrice(t *judgedTurn) bool {
	return t.references.OnFewerTokens != nil || t.references.Control != nil && t.Step.Expect.Hold != nil
}

// probe sends those of a book's probes that no other attempt has taken. It waits for no others, since charges are read later.
func (a *attempt) probe(ctx context.Context, key bookKey) *book {
	const mostTries = 4
	stored, known := a.references.made.Load(key)
	if !known {
		stored, _ = a.references.made.LoadOrStore(key, &book{})
	}
	b := stored.(*book)
	b.open.Do(func() { a.openBook(ctx, b, key) })
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for len(b.unsent) > 0 && a.tryAgain == nil && !a.late && ctx.Err() == nil {
		p := b.unsent[0]
		b.unsent = b.unsent[1:]
		b.mutex.Unlock()
		trial := scenarios.Trial{Case: &scenarios.Case{Name: "probe-" + p.Name, Step: p.Step}, Route: p.route, Streamed: p.streamed}
		made := a.makeReference(ctx, a.rig.Client.Plan(trial), true)
		b.mutex.Lock()
		if p.made, p.tries = made, p.tries+1; (a.tryAgain != nil || a.late) && p.tries < mostTries {
			b.unsent = append(b.unsent, p)
		}
	}
	return b
}

func (a *attempt) openBook(ctx context.Context, b *book, key bookKey) {
	client, provider := a.rig.Client, key.route.Provider
	prices := client.Target.Providers[provider.Name].TokenPrices
	b.declared = tariff.Declared{
		Input: target.PerToken(prices.Input), Output: target.PerToken(prices.Output), CacheRead: target.PerToken(prices.CacheRead),
		CacheWrite: target.PerToken(prices.CacheWrite), LongCacheWrite: target.PerToken(prices.LongCacheWrite),
	}
	if b.tolerance = a.rig.Ledger.Tolerance(scenarios.Expect{}).InexactFloat64(); a.searchPrice() != nil {
		b.fee = new(a.searchPrice().InexactFloat64())
	}
	var probes []*probe
	add := func(route scenarios.Route, streamed bool, extent tariff.Extent) {
		for _, p := range tariff.Probes(route, client.UpstreamAPI(route), streamed, extent) {
			probes = append(probes, &probe{Probe: p, route: route, streamed: streamed})
		}
	}
	if key.route.API != "" {
		add(key.route, false, key.extent)
	}
	for _, route := range client.Target.Routes(provider) {
		extent, measured := a.references.extents[route]
		if !measured || !route.API.Describe().CallsModel || !a.reaches(ctx, route) {
			continue
		}
		for _, form := range []scenarios.Form{scenarios.Plain, scenarios.Streamed} {
			if client.Target.SkipOf(scenarios.TariffRule+"/prices/"+route.String()+"/"+string(form)) == nil {
				add(route, form == scenarios.Streamed, extent)
			} else if form == scenarios.Plain {
				add(route, false, tariff.TokenPrices)
			}
		}
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.probes, b.unsent = probes, slices.Clone(probes)
}

func (a *attempt) searchPrice() *decimal.Decimal {
	return cmp.Or(a.ownSearchPrice(), a.plan.Provider.SearchPrice)
}

// reaches reports whether a route ends at the fakes, which is not yet known of one that has no case in the run.
func (a *attempt) reaches(ctx context.Context, route scenarios.Route) bool {
	if a.rig.Client.UpstreamAPI(route) != "" {
		return true
	}
	_, err := a.rig.Client.Reach(ctx, route)
	return err == nil
}

// sheet gives the tariff of a route in one form, by the latest readings. It gives nil where there are no probes for that.
func (b *book) sheet(route scenarios.Route, streamed bool) *tariff.Sheet {
	if b == nil {
		return nil
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.readAgain() || b.sheets == nil {
		b.fit()
	}
	if i := slices.IndexFunc(b.sheets, func(s *tariff.Sheet) bool { return s.Route == route && s.Streamed == streamed }); i >= 0 {
		return b.sheets[i]
	}
	return nil
}

// readAgain reports whether the charge of any probe has changed.
func (b *book) readAgain() (changed bool) {
	for _, p := range b.probes {
		var tab *money.Tab
		if p.made != nil && p.made.NotServed == nil && p.made.Bill != nil {
			tab = money.TabOf(p.made.Turn)
		}
		if tab == nil || tab.Unread != nil {
			changed, p.charged = changed || p.charged != nil, nil
		} else if p.charged == nil || !p.charged.Equal(tab.Reading.Charged) {
			changed, p.charged = true, new(tab.Reading.Charged)
		}
	}
	return changed
}

func (b *book) fit() {
	var sheet *tariff.Sheet
	b.sheets = nil
	for _, p := range b.probes {
		if sheet == nil || sheet.Route != p.route || sheet.Streamed != p.streamed {
			sheet = &tariff.Sheet{Route: p.route, Streamed: p.streamed, Fee: b.fee}
			b.sheets = append(b.sheets, sheet)
		}
		if p.charged != nil {
			sheet.Samples = append(sheet.Samples, &tariff.Sample{Probe: p.Probe, Bill: *p.made.Bill, Charged: p.charged.InexactFloat64()})
		}
	}
	tariff.Fit(b.sheets, b.declared, b.tolerance)
}

// probesOn gives the probes of a route in one form that have been sent.
func (b *book) probesOn(route scenarios.Route, streamed bool) []*probe {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(b.probes), func(p *probe) bool { return p.route != route || p.streamed != streamed || p.made == nil })
}

// latestTab gives the tab of the last probe, so that a dispute waits as long for the probes' charges as for its own.
func (b *book) latestTab() []*money.Tab {
	if b == nil || len(b.probes) == 0 {
		return nil
	}
	if last := b.probes[len(b.probes)-1].made; last != nil && money.TabOf(last.Turn) != nil {
		return []*money.Tab{money.TabOf(last.Turn)}
	}
	return nil
}

// inputPrice gives what plain requests on a route show an input token to cost, or why they do not.
func (b *book) inputPrice(route scenarios.Route, tolerance decimal.Decimal) (*decimal.Decimal, *evidence.Finding) {
	sheet := b.sheet(route, false)
	if sheet == nil {
		return nil, nil
	}
	unit, _ := sheet.Unit()
	price, confirmed := sheet.InputPrice(max(tolerance.InexactFloat64(), unit/2))
	if confirmed {
		return new(decimal.NewFromFloat(price).Round(16)), nil
	}
	for _, p := range b.probesOn(route, false) {
		if _, why := p.made.Charge(); why != nil && !p.Optional() {
			return nil, why
		}
	}
	if math.IsNaN(price) {
		return nil, nil
	}
	return nil, new(evidence.MeterCannotSee.Finding(
		"plain requests show no one price for input tokens; declare token_prices.input, or set meter.tolerance"))
}

// measured gives the prices of each route whose probes show them.
func (r *references) measured() map[string]*evidence.Tariff {
	all := map[string]*evidence.Tariff{}
	for _, stored := range r.made.Range {
		b, isBook := stored.(*book)
		if !isBook {
			continue
		}
		for _, sheet := range b.sheets {
			if shown := sheet.Measured(); shown != nil && !sheet.Streamed {
				all[sheet.Route.String()] = shown
			}
		}
	}
	return all
}

// copyOf gives a probe's exchange as a turn of a case, which may then write its own amounts into it.
func copyOf(made *money.Reference) *exchange.Turn {
	turn := *made.Turn
	turn.Transcript = new(*made.Transcript)
	turn.Role = evidence.Turn
	return &turn
}
