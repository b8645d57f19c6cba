//go:build bench && linux

package main

import (
	"crypto/sha512"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// mark ends each piece of text and occurs nowhere else, so that counting it is a quick check of a reply.
const mark = ";"

const (
	model      = "claude-opus-5"
	dummyKey   = "sk-dummy-0123456789"
	streamType = "text/event-stream"

	inputTokens, outputTokens = 9000, 500
)

// shape is a Claude reply that searches and then writes, once or many times over.
type shape struct {
	name     string
	passages int
	// results, deltas and words are the sizes of a passage's search, of its text and of one piece of that.
	results, deltas, words int
	// connections is how many clients ask for it at once.
	connections int
}

// usualSize is the index among the sizes of a reply as long as real ones: 120 events.
const usualSize = 1

// sizes are what the servers are compared on.
func sizes() []shape {
	return []shape{
		{name: "2 KB", passages: 1, results: 0, deltas: 3, words: 4, connections: 16},
		{name: "41 KB", passages: 1, results: 10, deltas: 109, words: 4, connections: 16},
		{name: "5 MB", passages: 123, results: 10, deltas: 109, words: 4, connections: 2},
	}
}

func sizeNames() (names []string) {
	for _, size := range sizes() {
		names = append(names, size.name)
	}
	return names
}

// stream is a shape written out.
type stream struct {
	shape
	events []wire.Event
	text   string
}

func (s shape) stream() stream {
	out := stream{shape: s}
	add := func(name, format string, args ...any) {
		out.events = append(out.events, wire.Event{Name: name, Data: `{"type":"` + name + `"` + fmt.Sprintf(format, args...) + "}"})
	}
	index := -1
	block := func(content string, deltas ...string) {
		index++
		add("content_block_start", `,"index":%d,"content_block":%s`, index, content)
		for _, delta := range deltas {
			add("content_block_delta", `,"index":%d,"delta":%s`, index, delta)
		}
		add("content_block_stop", `,"index":%d`, index)
	}
	add("message_start", `,"message":{"id":"msg_01BenchBenchBenchBench00","type":"message","role":"assistant","model":%q,`+
		`"content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":2000,"output_tokens":1}}`, model)
	var text strings.Builder
	for passage := range s.passages {
		id := fmt.Sprintf("srvtoolu_%024d", passage)
		block(`{"type":"server_tool_use","id":"`+id+`","name":"web_search","input":{}}`,
			`{"type":"input_json_delta","partial_json":"{\"query\":\"harbour cafés\"}"}`)
		block(`{"type":"web_search_tool_result","tool_use_id":"` + id + `","content":[` + searchResults(s.results) + `]}`)
		deltas := []string{`{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"It opens at six.",` +
			`"url":"https://example.com/0","title":"Page 0","encrypted_index":"` + opaque(0, 64) + `"}}`}
		for i := range s.deltas {
			// LiteLLM ends a stream whose pieces are all the same.
			piece := fmt.Sprint(strings.Repeat(" café", s.words), i%10, mark)
			text.WriteString(piece)
			deltas = append(deltas, `{"type":"text_delta","text":"`+piece+`"}`)
		}
		block(`{"type":"text","text":"","citations":[]}`, deltas...)
	}
	add("message_delta", `,"delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":%d,`+
		`"output_tokens":%d,"server_tool_use":{"web_search_requests":%d}}`, inputTokens, outputTokens, s.passages)
	add("message_stop", "")
	out.text = text.String()
	return out
}

func searchResults(count int) string {
	results := make([]string, count)
	for i := range results {
		results[i] = fmt.Sprintf(`{"type":"web_search_result","title":"Page %d","url":"https://example.com/%[1]d",`+
			`"encrypted_content":%q,"page_age":null}`, i, opaque(i, 2300))
	}
	return strings.Join(results, ",")
}

// opaque looks like encrypted content, which is no easier to scan than real content is.
func opaque(seed, length int) string {
	var random []byte
	for len(random) < length {
		sum := sha512.Sum512(fmt.Append(nil, seed, len(random)))
		random = append(random, sum[:]...)
	}
	return base64.StdEncoding.EncodeToString(random)[:length]
}

// prompt asks any of the servers for this stream.
func (s shape) prompt() string { return "Tell me about the harbour in " + s.name + ". cassette:bench" }

// searchTools has none for Chat, since the gateways agree on no form for it there.
var searchTools = map[wire.API][]json.RawMessage{
	wire.Messages:  {[]byte(`{"type":"web_search_20250305","name":"web_search","max_uses":5}`)},
	wire.Responses: {[]byte(`{"type":"web_search"}`)},
}

func (s shape) request(api wire.API) string {
	d := api.Describe()
	turns := []json.RawMessage{d.UserTurn(s.prompt())}
	body, _ := d.Body(wire.Request{Model: model, MaxTokens: 1024, Streamed: true, Turns: turns, Tools: searchTools[api]}) // the tools are valid
	return body
}

// saveCassette writes the stream into a folder of scenarios, as the cassette "bench".
func (s stream) saveCassette(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return cassettes.Save(filepath.Join(dir, "bench.yaml"), &cassettes.Cassette{Interactions: []cassettes.Interaction{{
		Request: cassettes.Request{Method: http.MethodPost, URL: wire.Messages.Describe().UsualURL, Body: s.request(wire.Messages)},
		Status:  http.StatusOK, Header: http.Header{"Content-Type": {streamType}}, Body: wire.Join(s.events),
		Origin: cassettes.Synthetic, Ending: cassettes.Complete,
	}}})
}

func (s stream) describe() string {
	return fmt.Sprintf("%d events, %d KB", len(s.events), len(wire.Join(s.events))/1000)
}
