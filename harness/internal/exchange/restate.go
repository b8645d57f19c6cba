package exchange

import (
	"cmp"
	"net/http"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// restate gives the first of the turns, changed.
func (r Restatement) restate(api wire.API, turns []cassettes.Interaction) (cassettes.Interaction, error) {
	interaction := turns[0]
	folded, err := interaction.Fold()
	if err != nil {
		return interaction, err
	}
	reply, recorded := folded.JSON, markers.Read(api, folded.JSON)
	if r.NoSearch {
		reply = markers.WithoutSearch(api, reply)
	}
	whole := recorded
	for _, later := range turns[1:min(r.LaterTurns+1, len(turns))] {
		next, _ := later.Fold()
		whole = whole.Then(markers.Read(api, next.JSON))
	}
	usage := r.apply(whole.Usage)
	if usage != recorded.Usage {
		reply = markers.WithUsage(api, reply, usage)
	}
	events, err := wire.Unfold(api, reply)
	if original, _ := interaction.Events(); err == nil && usage == recorded.Usage && len(original) > 0 {
		// With the same opening usage, a gateway that bills by it errs alike in both,
		// and fails the rule about tokens and not every rule about fees.
		if opening := gjson.Get(original[0].Data, "message.usage"); opening.IsObject() && !opening.Get("server_tool_use").Exists() {
			events[0].Data, err = sjson.SetRaw(events[0].Data, "message.usage", opening.Raw)
		}
	}
	interaction.Body, interaction.Chunks, interaction.Ending = wire.Join(events), nil, cassettes.Complete
	interaction.Header = http.Header{"Content-Type": {"text/event-stream"}}
	return interaction, err
}

func (r Restatement) apply(usage markers.Usage) markers.Usage {
	usage.Input = cmp.Or(r.Input, usage.Input) + r.MoreInput
	usage.Output += r.MoreOutput
	if r.NoCacheWrites || r.OrdinaryOnly {
		usage.CacheWrite = 0
	}
	if r.OrdinaryOnly {
		usage.CacheRead, usage.ToolPrompt = 0, 0
	}
	return usage
}
