package wire

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

const (
	messageStart = "message_start"
	messageDelta = "message_delta"
	messageStop  = "message_stop"
	blockStart   = "content_block_start"
	blockDelta   = "content_block_delta"
	blockStop    = "content_block_stop"
)

// needsStart is true of the events that must follow a message_start.
func needsStart(kind string) bool {
	return slices.Contains([]string{blockStart, blockDelta, blockStop, messageDelta, messageStop}, kind)
}

type messagesFolder struct {
	message node
	blocks  []*block
	byIndex map[int64]*block
	stopped bool
}

type block struct {
	*node
	kind    string
	input   node // the JSON text of a call's input, so far
	stopped bool
}

func (f *messagesFolder) add(kind string, event gjson.Result) error {
	if needsStart(kind) && f.message.absent() {
		return fmt.Errorf("%s came before message_start", kind)
	}
	switch kind {
	case messageStart:
		return f.start(event.Get("message"))
	case blockStart:
		content := event.Get("content_block")
		if !content.IsObject() {
			return fmt.Errorf("%s has no content_block object", kind)
		}
		started := &block{node: f.message.at("content").push(content.Raw), kind: content.Get("type").Str}
		f.blocks = append(f.blocks, started)
		f.byIndex[event.Get("index").Int()] = started
	case blockDelta:
		index := event.Get("index").Int()
		target := f.byIndex[index]
		if target == nil {
			return fmt.Errorf("%s is for block %d, which no content_block_start began", kind, index)
		}
		target.apply(event.Get("delta"))
	case blockStop:
		if target := f.byIndex[event.Get("index").Int()]; target != nil {
			target.stopped = true
		}
	case messageDelta:
		f.message.overlay(event.Get("delta"))
		f.message.overlay(event, "type", "delta", "usage")
		f.message.at("usage").overlay(event.Get("usage"))
	case messageStop:
		f.stopped = true
	}
	return nil
}

func (f *messagesFolder) start(message gjson.Result) error {
	if !message.IsObject() {
		return fmt.Errorf("%s has no message object", messageStart)
	}
	if f.message.absent() {
		f.message.set(message.Raw)
	}
	return nil
}

// deltaFits reports whether a block can take a kind of delta. Kinds that we do
// not know fit anything.
func deltaFits(delta, block string) bool {
	isCall, isResult := strings.HasSuffix(block, "tool_use"), strings.HasSuffix(block, "tool_result")
	if !isCall && !isResult && block != "text" && block != "thinking" && block != "redacted_thinking" {
		return true
	}
	switch delta {
	case "text_delta", "citations_delta":
		return block == "text"
	case "thinking_delta", "signature_delta":
		return block == "thinking"
	case "input_json_delta":
		return isCall
	default:
		return true
	}
}

func (b *block) apply(delta gjson.Result) {
	kind := delta.Get("type").Str
	if !deltaFits(kind, b.kind) {
		return // the SDKs drop it, so no client would see it
	}
	switch kind {
	case "input_json_delta":
		b.input.extend(delta.Get("partial_json"))
	case "citations_delta":
		b.at("citations").push(delta.Get("citation").Raw)
	default:
		for key, value := range fields(delta) {
			if key == "type" {
				continue
			}
			if value.Type == gjson.String {
				b.at(key).extend(value)
			} else {
				b.at(key).update(value)
			}
		}
	}
}

func (f *messagesFolder) finish() (string, bool, error) {
	var fault error
	for i, b := range f.blocks {
		input := strings.TrimSpace(gjson.Parse(b.input.String()).Str)
		if input == "" {
			continue
		}
		// A stream that broke off or ran out of tokens may end in mid-input.
		if _, err := parseObject(input); err == nil {
			b.at("input").set(input)
		} else if fault == nil && b.stopped && f.stopped && f.message.at("stop_reason").raw != `"max_tokens"` {
			fault = fmt.Errorf("the input that block %d's input_json_delta events add up to %w", i, err)
		}
	}
	return f.message.String(), f.stopped, fault
}

func unfoldMessages(reply gjson.Result) []Event {
	usage := reply.Get("usage")
	opening := rawNode(reply.Raw).blank("content", "[]", "stop_reason", "null", "stop_sequence", "null",
		"stop_details", "null")
	if usage.IsObject() {
		opening.at("usage").blank("server_tool_use", "", "output_tokens", number(min(1, int(usage.Get("output_tokens").Int()))))
	}
	events := []Event{typedEvent(messageStart, "message", opening.String())}
	for i, content := range elements(reply.Get("content")) {
		start, deltas := unfoldBlock(content)
		events = append(events, typedEvent(blockStart, "index", number(i), "content_block", start))
		for _, delta := range deltas {
			events = append(events, typedEvent(blockDelta, "index", number(i), "delta", delta))
		}
		events = append(events, typedEvent(blockStop, "index", number(i)))
	}
	return append(events,
		typedEvent(messageDelta,
			"delta", pick(reply, "stop_reason", "stop_sequence", "stop_details").String(),
			"usage", pick(usage, "input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens",
				"output_tokens", "server_tool_use").String()),
		typedEvent(messageStop))
}

// pick gives an object with only some of another's fields.
func pick(from gjson.Result, keys ...string) *node {
	picked := rawNode("{}")
	for _, key := range keys {
		picked.at(key).set(from.Get(key).Raw)
	}
	return picked
}

func unfoldBlock(content gjson.Result) (string, []string) {
	var deltas []string
	start := rawNode(content.Raw)
	send := func(kind, key string, values ...string) {
		for _, value := range values {
			deltas = append(deltas, object("type", quote(kind), key, value))
		}
	}
	switch kind := content.Get("type").Str; {
	case kind == "text":
		start.blank("text", `""`, "citations", "[]")
		for _, citation := range elements(content.Get("citations")) {
			send("citations_delta", "citation", citation.Raw)
		}
		send("text_delta", "text", pieces(content.Get("text"))...)
	case kind == "thinking":
		start.blank("thinking", `""`, "signature", `""`)
		send("thinking_delta", "thinking", pieces(content.Get("thinking"))...)
		if signature := content.Get("signature"); signature.Str != "" {
			send("signature_delta", "signature", signature.Raw)
		}
	case kind == "server_tool_use" && content.Get("input.type").Exists():
		return content.Raw, nil // Meta, whose calls alone have a typed input, sends it whole
	case strings.HasSuffix(kind, "tool_use") && content.Get("input").IsObject():
		start.blank("input", "{}")
		send("input_json_delta", "partial_json", `""`)
		send("input_json_delta", "partial_json", pieces(gjson.Parse(quote(content.Get("input").Raw)))...)
	}
	return start.String(), deltas
}
