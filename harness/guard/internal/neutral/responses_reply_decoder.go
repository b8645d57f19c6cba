package neutral

import (
	"cmp"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/harness/guard/internal/metering"
)

// responsesDecoder makes a passage of each content part. An item's last event
// repeats it whole, and supplies whatever the events before it left out.
type responsesDecoder struct {
	*feed
	// part is the index of the open content part, and cited the number of its annotations that have gone out.
	part, cited int
	items       sequencer
}

func newResponsesDecoder(f *feed) *responsesDecoder {
	d := &responsesDecoder{feed: f}
	d.items = sequencer{indexField: "output_index", read: d.read}
	return d
}

func (d *responsesDecoder) event(event gjson.Result) {
	if event.Get("type").Str == "response.output_text.delta" && !d.items.overlaps() {
		d.text(event.Get("delta"))
	} else {
		d.items.take(event)
	}
}

func (d *responsesDecoder) read(event gjson.Result) {
	switch event.Get("type").Str {
	case "response.created", "response.in_progress":
		d.begin(event.Get("response.id").Str, event.Get("response.model").Str)
	case "response.output_text.delta", "response.refusal.delta":
		d.text(event.Get("delta"))
	case "response.output_text.annotation.added":
		// One that runs ahead of its text waits for the end of the part.
		annotation := event.Get("annotation")
		end := int(annotation.Get("end_index").Int())
		d.passage.seekCharacter(end)
		if int(event.Get("annotation_index").Int()) == d.cited && d.passage.atCharacter == end && d.passage.size > 0 {
			d.cited++
			d.annotate(annotation)
		}
	case "response.content_part.done":
		d.endPart(event.Get("part"))
	case "response.output_item.added":
		d.part, d.cited = 0, 0
		// Other items go out whole when they are done, so none has to wait for them.
		switch item := event.Get("item"); item.Get("type").Str {
		case "message":
			d.items.open(event)
		case "function_call":
			d.items.open(event)
			d.beginCall(item)
		}
	case "response.function_call_arguments.delta":
		d.arguments(event.Get("delta").Str)
	case "response.output_item.done":
		d.endItem(event.Get("item"))
		d.items.isOpen = false
	case "response.incomplete":
		d.stop = stopLength
		if event.Get("response.incomplete_details.reason").Str == "content_filter" {
			d.stop = stopFiltered
		}
	}
}

func (d *responsesDecoder) beginCall(item gjson.Result) {
	d.call(Call{ID: item.Get("call_id").Str, Name: item.Get("name").Str})
}

func (d *responsesDecoder) endPart(part gjson.Result) {
	if part.Get("type").Str == "reasoning_text" {
		return
	}
	if d.passage.size == 0 {
		d.text(part.Get("text"))
		d.text(part.Get("refusal"))
	}
	annotations := part.Get("annotations").Array()
	for _, annotation := range annotations[min(d.cited, len(annotations)):] {
		d.annotate(annotation)
	}
	d.endBlock()
	d.part, d.cited = d.part+1, 0
}

func (d *responsesDecoder) endItem(item gjson.Result) {
	switch item.Get("type").Str {
	case "message":
		parts := item.Get("content").Array()
		for _, part := range parts[min(d.part, len(parts)):] {
			d.endPart(part)
		}
	case "function_call":
		if !d.inCall {
			d.beginCall(item)
		}
		if !d.hasArguments {
			d.arguments(item.Get("arguments").Str)
		}
	case "web_search_call":
		// A page read would pass for a search in any other API.
		if !metering.ReadsPage(item) {
			sources := sourcesOf(item.Get("results"))
			if sources == nil {
				sources = sourcesOf(item.Get("action.sources"))
			}
			d.search(search{query: queryOf(item), sources: sources, failed: item.Get("status").Str != "completed"})
		}
	}
	d.endBlock()
	d.part, d.cited = 0, 0
}

func (d *responsesDecoder) end() { d.items.drain() }

// queryOf reads a web_search_call's query; xAI once gave it in a function's arguments.
func queryOf(call gjson.Result) string {
	return cmp.Or(call.Get("action.query").Str, call.Get("action.queries.0").Str,
		gjson.Get(call.Get("arguments").Str, "query").Str)
}
