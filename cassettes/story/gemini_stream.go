package story

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

const (
	geminiParts     = "candidates.0.content.parts"
	geminiGrounding = "candidates.0.groundingMetadata"
)

var geminiDeltas = deltas{texts: []string{geminiParts + ".0.text"}, owner: geminiParts + ".0.thought"}

func (r rendering) geminiStream(events []wire.Event) []wire.Event {
	if r.Layout.Pieces == OneEvent {
		events = []wire.Event{{Data: r.plainReply}}
	}
	last := len(events) - 1
	if parts := gjson.Get(events[last].Data, geminiParts).Raw; r.Layout.MovesEnding && parts != "" {
		events = slices.Insert(events, last, geminiChunkLike(events[last], geminiParts, parts))
		setRaw(&events[last+1], geminiParts, `[{"text":""}]`)
	}
	// Each chunk before the last has the usage so far, and an empty grounding if the turn searches.
	for i := range events[:len(events)-1] {
		input, output := r.Usage.FirstPass, (r.Usage.Output-r.Usage.Reasoning)*(i+1)/len(events)
		set(&events[i], "usageMetadata", geminiUsage{Prompt: input, Candidates: output, Total: input + output})
		if r.has(StartsCall) {
			set(&events[i], geminiGrounding, struct{}{})
		}
	}
	return r.placeGeminiUsage(r.placeGrounding(events))
}

// geminiChunkLike gives a chunk with one field, and only what names the reply from another.
func geminiChunkLike(other wire.Event, path, value string) wire.Event {
	chunk := withField(gjson.Get(other.Data, "{modelVersion,responseId}").Raw, "candidates", `[{"content":{"role":"model"},"index":0}]`)
	return wire.Event{Data: withField(chunk, path, value)}
}

func (r rendering) placeGrounding(events []wire.Event) []wire.Event {
	last := len(events) - 1
	grounding := gjson.Get(events[last].Data, geminiGrounding)
	if !grounding.Exists() {
		return events
	}
	switch r.SourcesAt {
	case Apart:
		unset(&events[last], geminiGrounding)
		return slices.Insert(events, last, geminiChunkLike(events[last], geminiGrounding, grounding.Raw))
	case Twice:
		return slices.Insert(events, last, geminiChunkLike(events[last], geminiGrounding, grounding.Raw))
	case Growing:
		unset(&events[last], geminiGrounding+".webSearchQueries")
		return slices.Insert(events, 0, geminiChunkLike(events[last], geminiGrounding, grounding.Get("{webSearchQueries}").Raw))
	default:
		return events
	}
}

func (r rendering) placeGeminiUsage(events []wire.Event) []wire.Event {
	at, last := r.Layout.UsageAt, len(events)-1
	own := wire.Event{Data: gjson.Get(events[last].Data, "{usageMetadata,modelVersion,responseId}").Raw}
	for i := range events {
		if at == Apart || at == AtEnd && i < last {
			unset(&events[i], "usageMetadata")
		}
	}
	if at == Apart || at == Twice {
		return append(events, own)
	}
	return events
}
