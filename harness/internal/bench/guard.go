//go:build bench && linux

package main

import (
	"fmt"
	"maps"
	"net/http"
	"path/filepath"
	"strings"
	"time"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

const (
	proxyName   = "`httputil.ReverseProxy`"
	guardName   = "`guardcheck guard`"
	portkeyName = "Portkey"
	liteLLMName = "LiteLLM"
)

// gateway is a server before the upstream, and the APIs that it is asked on.
type gateway struct {
	name   string
	on     func(port string) program
	apis   []wire.API
	header http.Header
	warmUp time.Duration
}

// doing names a gateway at work on one API. The upstream speaks Messages.
func doing(gateway string, api wire.API) string {
	if api == wire.Messages {
		return gateway + ", relaying"
	}
	return gateway + ", translating to " + strings.Fields(api.Describe().Title)[0]
}

// guard compares the guard with other gateways, before an upstream that flushes each event.
func (b *bench) guard() error {
	upstream, err := b.serve(b.plainServer("per-event", ""))
	if err != nil {
		return err
	}
	defer upstream.stop()
	gateways, err := b.gateways(upstream.url)
	if err != nil {
		return err
	}
	running := map[string]*server{}
	for _, g := range gateways {
		if running[g.name], err = b.serve(g.on); err != nil {
			return fmt.Errorf("%s: %w", g.name, err)
		}
		defer running[g.name].stop()
	}
	servers := standings{}
	for _, size := range sizes() {
		if err := b.raceGateways(servers, gateways, running, size.stream()); err != nil {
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
	for _, g := range gateways {
		for _, api := range g.apis {
			r.server(servers[doing(g.name, api)])
		}
	}
	return nil
}

func (b *bench) raceGateways(servers standings, gateways []gateway, running map[string]*server, asked stream) error {
	bill, err := b.openBill(running[guardName].url)
	if err != nil {
		return err
	}
	defer bill.close()
	var contestants []*contestant
	for _, g := range gateways {
		for _, api := range g.apis {
			l := newLoad(running[g.name], asked, api, dummyKey)
			if g.name == guardName {
				l = newLoad(running[g.name], asked, api, bill.tab.Key())
				bill.loads = append(bill.loads, l)
			}
			maps.Copy(l.header, g.header)
			c, err := b.underLoad(doing(g.name, api), l, g.warmUp)
			if err != nil {
				return err
			}
			contestants = append(contestants, c)
		}
	}
	if err := servers.race(b.Rounds, contestants); err != nil {
		return err
	}
	return bill.check(b.ctx, asked)
}

func (b *bench) gateways(upstream string) ([]gateway, error) {
	config := filepath.Join(b.scratch, "litellm.yaml")
	err := writeFile(config, fmt.Sprintf(`
model_list:
  - model_name: %s
    litellm_params: {model: anthropic/%[1]s, api_base: %q, api_key: %s, input_cost_per_token: 0.000003, output_cost_per_token: 0.000015}
litellm_settings: {num_retries: 0}
`, model, upstream, dummyKey))
	return []gateway{
		{name: proxyName, on: b.plainServer("proxy", upstream), apis: []wire.API{wire.Messages}, warmUp: b.Turn},
		{
			name: guardName, apis: []wire.API{wire.Messages, wire.Chat, wire.Responses}, warmUp: b.Turn,
			on: func(port string) program {
				return command(b.Binary, "guard", "--listen", loopback(port), "--upstream", upstream, "--admin-token", adminToken)
			},
		},
		{
			name: portkeyName, apis: []wire.API{wire.Messages, wire.Chat}, warmUp: 5 * b.Turn,
			header: http.Header{"X-Portkey-Provider": {"anthropic"}, "X-Portkey-Custom-Host": {upstream + "/v1"}},
			on: func(port string) program {
				return command(
					"node",
					b.Tools+"/portkey/node_modules/@portkey-ai/gateway/build/start-server.js",
					"--port="+port,
					"--headless",
				)
			},
		},
		{
			name: liteLLMName, apis: []wire.API{wire.Messages, wire.Chat}, warmUp: b.Turn,
			on: func(port string) program {
				return program{
					args: []string{
						b.Tools + "/litellm/python/bin/litellm", "--config", config,
						"--host", "127.0.0.1", "--port", port, "--telemetry", "False",
					},
					env: []string{
						"LITELLM_LOCAL_MODEL_COST_MAP=True", "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS=True", "LITELLM_LOCAL_BLOG_POSTS=True",
						"LITELLM_LOCAL_POLICY_TEMPLATES=True", "AWS_EC2_METADATA_DISABLED=true", "LITELLM_MODE=PRODUCTION",
					},
				}
			},
		},
	}, err
}
