//go:build bench && linux

package main

import (
	"path/filepath"
	"strconv"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// These are names in peers.yaml.
const (
	bareName     = "bare `net/http`"
	fakesName    = "`guardcheck fakes`"
	wireMockName = "WireMock"
	aimockName   = "aimock"
)

// mockSetup is one stream, in each form that a mock needs.
type mockSetup struct {
	whole, textOnly stream
	variables       variables
}

func (m mockSetup) loadOn(mock *server) *load {
	if mock.TextOnly {
		return newLoad(mock, m.textOnly, wire.Messages, dummyKey)
	}
	return newLoad(mock, m.whole, wire.Messages, dummyKey)
}

// fakes compares the fakes with other mocks.
func (b *bench) fakes() error {
	servers, starts := standings{}, map[string]*contestant{}
	for i, size := range sizes() {
		setup, err := b.setUpMocks(size.stream())
		if err == nil {
			err = b.raceMocks(servers, setup)
		}
		if err == nil && i == usualSize {
			err = b.raceStarts(starts, setup)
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

func (b *bench) raceMocks(servers standings, setup mockSetup) error {
	var contestants []*contestant
	for _, m := range b.peers.Mocks {
		running, err := b.serve(m, setup.variables)
		if err != nil {
			return err
		}
		defer running.stop()
		c, err := b.underLoad(m.Name, setup.loadOn(running))
		if err != nil {
			return err
		}
		contestants = append(contestants, c)
	}
	return servers.race(b.Rounds, contestants)
}

func (b *bench) raceStarts(starts map[string]*contestant, setup mockSetup) error {
	var contestants []*contestant
	for _, m := range b.peers.Mocks {
		starts[m.Name] = &contestant{name: m.Name + ", from its start to its first reply", measure: func() (sample, error) {
			running, err := b.serve(m, setup.variables)
			if err != nil {
				return sample{}, err
			}
			defer running.stop()
			if err := setup.loadOn(running).checkWhole(b.ctx); err != nil {
				return sample{}, err
			}
			return running.usage()
		}}
		contestants = append(contestants, starts[m.Name])
	}
	return interleave(b.Rounds, contestants...)
}

func (b *bench) setUpMocks(s stream) (mockSetup, error) {
	text, chunk := textOnly(s)
	body, scenarios := wire.Join(s.events), filepath.Join(b.scratch, "mocks", s.name)
	return mockSetup{s, text, variables{
		"STREAM": body, "QUOTED_STREAM": strconv.Quote(body), "SCENARIOS": scenarios,
		"PROMPT": s.prompt(), "TEXT": text.text, "CHUNK": strconv.Itoa(chunk),
	}}, s.saveCassette(scenarios)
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
