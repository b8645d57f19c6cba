package fakes

import (
	"slices"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// withholdsUsage reports whether the provider would leave the usage out of its stream: on an
// API where a request must ask for it, unless its dialect or the recording has it unasked.
func (p *Playing) withholdsUsage(playable *Playable, in request) bool {
	option := in.api.Describe().UsageOption
	if option == "" || in.form() == plainForm || gjson.Get(in.body, option).Bool() || p.script.Provider == nil {
		return false
	}
	recorded := playable.interaction.Request.Body
	if gjson.Get(recorded, "stream").Bool() && !gjson.Get(recorded, option).Bool() {
		return false
	}
	endpoint, known := p.script.Provider.Upstream.EndpointOn(in.api)
	return known && !endpoint.Dialect.UsageWithFinish && playable.isModelReply
}

// dropUsage gives the reply without the usage of its chunks, and without a chunk that is only there for it.
func (p *Playable) dropUsage() *Playable {
	var events []wire.Event
	for _, event := range p.events {
		usage := gjson.Get(event.Data, "usage")
		if usage.IsObject() && gjson.Get(event.Data, "choices.#").Int() == 0 {
			continue
		}
		if usage.Exists() {
			event.Data, _ = sjson.Delete(event.Data, "usage") // the path is well formed
		}
		events = append(events, event)
	}
	interaction := p.interaction
	interaction.Body, interaction.Chunks = wire.Join(events), nil
	if without, err := NewPlayable(p.cassette, interaction); err == nil && !slices.Equal(events, p.events) {
		return without
	}
	return p
}
