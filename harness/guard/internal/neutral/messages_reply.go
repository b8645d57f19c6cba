package neutral

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/harness/guard/internal/metering"
)

// messagesDecoder joins neighbouring text blocks into one passage: Claude starts a block at each citation.
type messagesDecoder struct {
	*feed
	blocks sequencer
	// opening is the event that began the open block.
	opening gjson.Result
	// start is where the open text block began in the passage.
	start     int
	citations []gjson.Result
	input     strings.Builder
	// queries has those of the searches that await their result, and asked the ids of all searches.
	queries map[string]string
	asked   []string
}

func newMessagesDecoder(f *feed) *messagesDecoder {
	d := &messagesDecoder{feed: f, queries: map[string]string{}}
	d.blocks = sequencer{indexField: "index", read: d.read}
	return d
}

func (d *messagesDecoder) event(event gjson.Result) {
	if text := event.Get("delta.text"); text.Exists() && !d.blocks.overlaps() {
		d.text(text)
	} else {
		d.blocks.take(event)
	}
}

func (d *messagesDecoder) read(event gjson.Result) {
	switch event.Get("type").Str {
	case "message_start":
		d.begin(event.Get("message.id").Str, event.Get("message.model").Str)
	case "content_block_start":
		d.startBlock(event)
	case "content_block_delta":
		d.delta(event.Get("delta"))
	case "content_block_stop":
		d.stopBlock()
	case "message_delta":
		switch event.Get("delta.stop_reason").Str {
		case "max_tokens", "model_context_window_exceeded", "pause_turn":
			d.stop = stopLength
		case "refusal":
			d.stop = stopFiltered
		}
	}
}

// block reads a field of the open block. A whole path stops at its field, and a search's results are long.
func (d *messagesDecoder) block(field string) gjson.Result {
	return d.opening.Get("content_block." + field)
}

func (d *messagesDecoder) startBlock(event gjson.Result) {
	d.opening, d.start, d.citations = event, d.passage.size, nil
	d.input.Reset()
	d.blocks.open(event)
	switch d.block("type").Str {
	case "text":
		d.citations = d.block("citations").Array()
		d.text(d.block("text"))
	case "tool_use":
		d.call(Call{ID: d.block("id").Str, Name: d.block("name").Str})
	case "web_search_tool_result":
		id, content := d.block("tool_use_id").Str, d.block("content")
		d.search(search{query: d.queries[id], sources: sourcesOf(content), failed: !content.IsArray()})
		delete(d.queries, id)
	}
}

func (d *messagesDecoder) delta(delta gjson.Result) {
	switch delta.Get("type").Str {
	case "text_delta":
		d.text(delta.Get("text"))
	case "citations_delta":
		d.citations = append(d.citations, delta.Get("citation"))
	case "input_json_delta":
		piece := delta.Get("partial_json").Str
		d.input.WriteString(piece)
		if d.block("type").Str == "tool_use" {
			d.arguments(piece)
		}
	}
}

func (d *messagesDecoder) stopBlock() {
	switch d.block("type").Str {
	case "text":
		// Citations come before their text, and only now is its end known.
		for _, cited := range d.citations {
			d.cite(sourceOf(cited), d.start, d.passage.size, cited.Get("cited_text").Str)
		}
	case "tool_use":
		// The call stays open, since only the stop reason will say whether it is whole.
		if input := d.block("input").Raw; d.input.Len() == 0 && input != "{}" {
			d.arguments(input)
		}
	case "server_tool_use":
		input := cmp.Or(d.input.String(), d.block("input").Raw)
		id := d.block("id").Str
		d.queries[id], d.asked = gjson.Get(input, "query").Str, append(d.asked, id)
	}
	d.opening, d.blocks.isOpen = gjson.Result{}, false
}

func (d *messagesDecoder) end() {
	d.blocks.drain()
	for _, id := range d.asked {
		if query := d.queries[id]; query != "" {
			d.search(search{query: query, postponed: true})
		}
	}
}

type messagesEncoder struct {
	output
	id    string
	index int
	// deltaStart begins each delta of the open block; it is empty between blocks.
	deltaStart string
}

func (e *messagesEncoder) send(name, format string, args ...any) {
	e.emit(name, fmt.Appendf(nil, `{"type":"`+name+`"`+format+`}`, args...))
}

func (e *messagesEncoder) begin(id, model string) {
	e.id = id
	e.send("message_start", `,"message":{"id":"msg_%s","type":"message","role":"assistant","model":%s,"content":[],`+
		`"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0}}`, id, quote(model))
}

func (e *messagesEncoder) startBlock(format string, args ...any) {
	e.send("content_block_start", `,"index":%d,"content_block":%s`, e.index, fmt.Sprintf(format, args...))
	e.deltaStart = fmt.Sprintf(`{"type":"content_block_delta","index":%d,"delta":`, e.index)
}

func (e *messagesEncoder) stopBlock() {
	e.send("content_block_stop", `,"index":%d`, e.index)
	e.index++
	e.deltaStart = ""
}

func (e *messagesEncoder) text(text gjson.Result) {
	if e.deltaStart == "" {
		e.startBlock(`{"type":"text","text":""}`)
	}
	e.emitJoined("content_block_delta", e.deltaStart, `{"type":"text_delta","text":`, text.Raw, "}}")
}

func (e *messagesEncoder) thought(text string) {
	e.startBlock(`{"type":"thinking","thinking":"","signature":""}`)
	e.emitJoined("content_block_delta", e.deltaStart, `{"type":"thinking_delta","thinking":`, quote(text), "}}")
	e.stopBlock()
}

// cite has no offsets to give: text that has gone out cannot be split into blocks, so the quote says what is supported.
func (e *messagesEncoder) cite(c citation) {
	e.send("content_block_delta", `,"index":%d,"delta":{"type":"citations_delta","citation":`+
		`{"type":"web_search_result_location","url":%s,"title":%s,"cited_text":%s,"encrypted_index":""}}`,
		e.index, quote(c.URL), quote(c.Title), quote(c.quote))
}

func (e *messagesEncoder) endPassage(bool) { e.stopBlock() }

func (e *messagesEncoder) search(s search) {
	id := fmt.Sprintf("srvtoolu_%s_%d", e.id, e.index)
	e.startBlock(`{"type":"server_tool_use","id":"%s","name":"web_search","input":{}}`, id)
	e.arguments(`{"query":` + quote(s.query) + `}`)
	e.stopBlock()

	var results []string
	for _, found := range s.sources {
		results = append(results, fmt.Sprintf(
			`{"type":"web_search_result","title":%s,"url":%s,"encrypted_content":"","page_age":null}`,
			quote(cmp.Or(found.Title, found.URL)), quote(found.URL)))
	}
	content := array(results)
	if s.failed {
		content = `{"type":"web_search_tool_result_error","error_code":"unavailable"}`
	}
	e.startBlock(`{"type":"web_search_tool_result","tool_use_id":"%s","content":%s}`, id, content)
	e.stopBlock()
}

func (e *messagesEncoder) call(call Call) {
	e.startBlock(`{"type":"tool_use","id":%s,"name":%s,"input":{}}`, quote(call.clientID()), quote(call.Name))
}

func (e *messagesEncoder) arguments(piece string) {
	e.emitJoined("content_block_delta", e.deltaStart, `{"type":"input_json_delta","partial_json":`, quote(piece), "}}")
}

func (e *messagesEncoder) endCall(bool) { e.stopBlock() }

var messagesStops = [...]string{
	stopDone: "end_turn", stopCalled: "tool_use", stopLength: "max_tokens", stopFiltered: "refusal",
	stopContextFull: "model_context_window_exceeded",
}

func (e *messagesEncoder) finish(stop stop, usage metering.Usage) {
	searches := ""
	if usage.Searches > 0 {
		searches = fmt.Sprintf(`,"server_tool_use":{"web_search_requests":%d,"web_fetch_requests":0}`, usage.Searches)
	}
	e.send("message_delta", `,"delta":{"stop_reason":"%s","stop_sequence":null},"usage":{"input_tokens":%d,`+
		`"cache_creation_input_tokens":%d,"cache_read_input_tokens":%d,"output_tokens":%d%s}`,
		messagesStops[stop], usage.Input, usage.CacheWrite, usage.CacheRead, usage.Output, searches)
	e.send("message_stop", "")
}
