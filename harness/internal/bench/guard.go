//go:build bench && linux

package main

import (
	"fmt"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/harness/meter"
)

// These are names in peers.yaml.
const (
	proxyName   = "`httputil.ReverseProxy`"
	guardName   = "`guardcheck guard`"
	portkeyName = "Portkey"
	liteLLMName = "LiteLLM"
)

// doing names a gateway at work on one API. The upstream speaks Messages.
func doing(gateway string, api wire.API) string {
	if api == wire.Messages {
		return gateway + ", relaying"
	}
	return gateway + ", translating to " + strings.Fields(api.Describe().Title)[0]
}

// guard compares the guard with other gateways, before an upstream that flushes each event.
func (b *bench) guard() error {
	upstream, err := b.serve(b.peers.Upstream, nil)
	if err != nil {
		return err
	}
	defer upstream.stop()
	running := map[string]*server{}
	for _, g := range b.peers.Gateways {
		if running[g.Name], err = b.serve(g, variables{"UPSTREAM": upstream.url}); err != nil {
			return err
		}
		defer running[g.Name].stop()
	}
	servers := standings{}
	for _, size := range sizes() {
		if err := b.raceGateways(servers, running, size.stream()); err != nil {
			return err
		}
	}
	r := &b.results
	compare := func(api wire.API, peer string, peerAPI wire.API, asked bound) {
		r.goal(
			doing("Guard", api)+": CPU a stream ÷ "+peer+"'s",
			asked,
			servers.ratios(cpu, doing(guardName, api), doing(peer, peerAPI))...)
	}
	compare(wire.Messages, proxyName, wire.Messages, atMost(1))
	compare(wire.Chat, proxyName, wire.Messages, atMost(2))
	compare(wire.Responses, proxyName, wire.Messages, atMost(2))
	for _, peer := range []string{portkeyName, liteLLMName} {
		compare(wire.Messages, peer, wire.Messages, atMost(0.2))
		compare(wire.Chat, peer, wire.Chat, atMost(0.2))
	}
	for _, g := range b.peers.Gateways {
		for _, api := range g.APIs {
			r.server(servers[doing(g.Name, api)])
		}
	}
	return nil
}

// raceGateways has the guard charge a fresh account, which shows that every stream that was timed was also metered.
func (b *bench) raceGateways(servers standings, running map[string]*server, asked stream) error {
	metered := running[guardName]
	servedBefore := metered.served.Load()
	accounts, stop, err := meter.New(b.ctx, meter.Config{Kind: meter.Accounts, URL: metered.url + "/admin", Token: adminToken})
	if err != nil {
		return err
	}
	defer stop()
	tab, err := accounts.Open(b.ctx, decimal.New(1, 9))
	if err != nil {
		return err
	}
	var contestants []*contestant
	for _, g := range b.peers.Gateways {
		for _, api := range g.APIs {
			c, err := b.underLoad(doing(g.Name, api), newLoad(running[g.Name], asked, api, tab.Key()))
			if err != nil {
				return err
			}
			contestants = append(contestants, c)
		}
	}
	if err := servers.race(b.Rounds, contestants); err != nil {
		return err
	}
	streams := metered.served.Load() - servedBefore
	each := guard.PricesOf(guard.Claude).Cost(guard.Usage{Input: inputTokens, Output: outputTokens, Searches: int64(asked.passages)})
	read, err := tab.Read(b.ctx)
	if err == nil && !read.Charged.Equal(each.Mul(decimal.NewFromInt(streams))) {
		return fmt.Errorf("the guard charged $%s for %d streams of $%s", read.Charged, streams, each)
	}
	return err
}
