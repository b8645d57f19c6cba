//go:build bench && linux

package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

const (
	bareName     = "bare `net/http`"
	fakesName    = "`guardcheck fakes`"
	wireMockName = "WireMock"
	aimockName   = "aimock"
)

// mock is a server that is set up to send one stream in one burst.
type mock struct {
	name   string
	stream stream
	on     func(port string) program
	// warmUp is long enough for a runtime to have compiled the hot path.
	warmUp time.Duration
}

// fakes compares the fakes with other mocks.
func (b *bench) fakes() error {
	servers, starts := standings{}, map[string]*contestant{}
	for i, size := range sizes() {
		mocks, err := b.mocks(size.stream())
		if err == nil {
			err = b.raceMocks(servers, mocks)
		}
		if err == nil && i == usualSize {
			err = b.raceStarts(starts, mocks)
		}
		if err != nil {
			return err
		}
	}
	r := &b.results
	r.goal("Fakes: CPU a stream ÷ bare `net/http`'s", atMost(1.25), servers.ratios(cpu, fakesName, bareName)...)
	r.goal("Fakes: streams a second ÷ aimock's", atLeast(5), servers.ratios(rate, fakesName, aimockName)...)
	r.goal("Fakes: CPU a stream ÷ WireMock's", under(1), servers.ratios(cpu, fakesName, wireMockName)...)
	r.goal("Fakes: time to the first reply ÷ WireMock's", atMost(0.1), reading{value: ratio(wall, starts[fakesName], starts[wireMockName])})
	r.goal("Fakes: peak memory under load ÷ WireMock's", atMost(0.1), servers.ratios(peak, fakesName, wireMockName)...)
	for _, name := range []string{bareName, fakesName, wireMockName, aimockName} {
		r.server(servers[name])
		r.command(starts[name])
	}
	return nil
}

func (b *bench) raceMocks(servers standings, mocks []mock) error {
	var contestants []*contestant
	for _, m := range mocks {
		running, err := b.serve(m.on)
		if err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
		defer running.stop()
		c, err := b.underLoad(m.name, newLoad(running, m.stream, wire.Messages, dummyKey), m.warmUp)
		if err != nil {
			return err
		}
		contestants = append(contestants, c)
	}
	return servers.race(b.Rounds, contestants)
}

func (b *bench) raceStarts(starts map[string]*contestant, mocks []mock) error {
	var contestants []*contestant
	for _, m := range mocks {
		starts[m.name] = &contestant{name: m.name + ", from its start to its first reply", measure: func() (sample, error) {
			running, err := b.serve(m.on)
			if err != nil {
				return sample{}, err
			}
			defer running.stop()
			if err := newLoad(running, m.stream, wire.Messages, dummyKey).checkWhole(b.ctx); err != nil {
				return sample{}, err
			}
			return running.usage()
		}}
		contestants = append(contestants, starts[m.name])
	}
	return interleave(b.Rounds, contestants...)
}

func (b *bench) mocks(s stream) ([]mock, error) {
	dir := filepath.Join(b.scratch, "mocks", s.name)
	body, scenarios, fixtures := filepath.Join(dir, "stream"), filepath.Join(dir, "scenarios"), filepath.Join(dir, "fixtures.json")
	text, chunk := textOnly(s)
	err := errors.Join(
		writeFile(body, wire.Join(s.events)),
		s.saveCassette(scenarios),
		// An inline body, since WireMock reads a body file anew for each request.
		writeFile(filepath.Join(dir, "mappings", "bench.json"), fmt.Sprintf(`{"request":{"method":"POST","url":"/v1/messages"},`+
			`"response":{"status":200,"headers":{"Content-Type":%q},"body":%q}}`, streamType, wire.Join(s.events))),
		writeFile(fixtures, fmt.Sprintf(`{"fixtures":[{"match":{"userMessage":%q},"response":{"content":%q}}]}`, s.prompt(), text.text)),
	)
	return []mock{
		{bareName, s, b.plainServer("bare", body), b.Turn},
		{fakesName, s, func(port string) program {
			return command(b.Binary, "fakes", "--listen", loopback(port), "--scenarios", scenarios)
		}, b.Turn},
		{wireMockName, s, func(port string) program {
			return command("java", "-jar", b.Tools+"/wiremock/node_modules/wiremock/build/wiremock-standalone-3.13.2.jar",
				"--bind-address", "127.0.0.1", "--port", port, "--root-dir", dir,
				"--no-request-journal", "--disable-request-logging", "--disable-gzip", "--disable-banner")
		}, 25 * b.Turn},
		{aimockName, text, func(port string) program {
			return command("node", b.Tools+"/aimock/node_modules/@copilotkit/aimock/dist/cli.js",
				"--host", "127.0.0.1", "--port", port, "--fixtures", fixtures, "--chunk-size", fmt.Sprint(chunk), "--log-level", "silent")
		}, 5 * b.Turn},
	}, err
}

// textOnly gives aimock, which cannot send search blocks, about as many events
// and bytes of plain text, and the characters that each event must carry.
func textOnly(s stream) (text stream, chunk int) {
	const otherEvents, framingBytes = 5, 120
	deltas := len(s.events) - otherEvents
	chunk = len(wire.Join(s.events))/len(s.events) - framingBytes
	s.text = strings.Repeat(strings.Repeat("a", chunk-len(mark))+mark, deltas)
	return s, chunk
}
