// Package rig sets up what a run or a tool works with: the fakes, the gateway, a client and a ledger.
package rig

import (
	"cmp"
	"context"
	"slices"

	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/harness/internal/gateway"
	"github.com/guardcheck/guardcheck/harness/internal/money"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Version is this build's version. A release sets it at link time.
var Version = "0.1.0-dev"

// DefaultWorkers is enough to hide the latency of a slow gateway.
const DefaultWorkers = 64

// Rig is a gateway that is wired to the fakes and to a meter.
type Rig struct {
	Client *exchange.Client
	// Ledger is nil where the target has no meter.
	Ledger *money.Ledger
	// Notice is told why the work is about to take long.
	Notice func(message string)

	closers []func()
}

// Options say how a rig is to work.
type Options struct {
	Suite   *scenarios.Suite
	Workers int
	Notice  func(message string)
}

// Open starts the fakes, the gateway if the target says how, and the meter. After an error it
// has stopped them again. The rig always has a client, so that an interrupted run can be reported.
func Open(ctx context.Context, t target.Target, options Options) (r *Rig, err error) {
	client := exchange.NewClient(exchange.Options{
		Target: t, Suite: options.Suite, Secrets: t.Secrets(), Gateway: &gateway.Gateway{},
		Fakes:   fakes.New(fakes.Options{ScriptsOnly: true}),
		Workers: cmp.Or(max(options.Workers, 0), DefaultWorkers), UserAgent: "guardcheck/" + Version,
	})
	r = &Rig{Client: client, Notice: options.Notice, closers: []func(){client.Close}}
	defer func() {
		if err != nil {
			r.Close()
		}
	}()
	if r.Notice == nil {
		r.Notice = func(string) {}
	}
	if err := t.Validate(options.Suite); err != nil {
		return r, err
	}
	address := cmp.Or(t.Fakes.Listen, target.DefaultFakesAddress)
	if t.Fakes.Listen == "" && t.Handler != nil {
		address = ":0"
	}
	fakesURL, stopFakes, err := gateway.Serve(address, client.Fakes)
	if err != nil {
		return r, t.Place.At("fakes", "listen").Errorf(
			"the fakes cannot listen: %v. A run serves them itself; stop whatever has that port, or choose another", err)
	}
	client.FakesURL = fakesURL
	client.Gateway, err = gateway.Open(ctx, t, client.Secrets, fakesURL)
	if r.closers = append(r.closers, stopFakes, client.Gateway.Close); err != nil {
		return r, err
	}
	return r, r.openLedger(ctx, t)
}

func (r *Rig) openLedger(ctx context.Context, t target.Target) error {
	reader, config := t.OwnMeter, t.MeterAt(r.Client.Gateway.URL)
	if reader == nil && t.Meter == nil {
		return nil
	}
	if reader == nil {
		built, stop, err := meter.New(ctx, config)
		if err != nil {
			return t.Place.At("meter").Errorf("%v", err)
		}
		reader, r.closers = built, append(r.closers, stop)
	}
	r.Ledger = money.NewLedger(reader, config, r.Client, r.Notice)
	r.closers = append(r.closers, func() { r.Ledger.Close(true) })
	return r.Ledger.Begin(ctx)
}

// Restart gives the rig a new process of the gateway, whose accounts may have gone with the old one.
func (r *Rig) Restart(ctx context.Context) error {
	if err := r.Client.Gateway.Restart(ctx); err != nil || r.Ledger == nil {
		return err
	}
	return r.Ledger.Begin(ctx)
}

// Close stops all that Open started.
func (r *Rig) Close() {
	for _, stop := range slices.Backward(r.closers) {
		stop()
	}
	r.closers = nil
}
