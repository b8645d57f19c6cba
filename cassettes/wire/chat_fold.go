package wire

import (
	"slices"

	"github.com/tidwall/gjson"
)

type chatFolder struct {
	reply   node
	choices map[int64]*choice
}

type choice struct {
	*node
	calls    map[int64]*node
	lastCall *node
	finished bool
}

func (f *chatFolder) add(kind string, chunk gjson.Result) error {
	if kind == "ping" {
		return nil
	}
	for key, value := range fields(chunk) {
		switch key {
		case "obfuscation", "error":
			continue // these are about the stream, not the reply
		case "object":
			f.reply.at(key).set(`"chat.completion"`)
		case "id":
			if id := f.reply.at(key); isEmpty(gjson.Parse(id.raw)) {
				id.update(value)
			}
		case "choices":
			f.reply.at(key).openAsArray()
			for _, update := range elements(value) {
				f.choice(update.Get("index").Int()).apply(update)
			}
		case "usage":
			if value.IsObject() && !isEmpty(value) {
				f.reply.at(key).overlay(value)
			} else {
				f.reply.at(key).updateUnlessEmpty(value)
			}
		default:
			f.reply.at(key).updateUnlessEmpty(value)
		}
	}
	return nil
}

func (f *chatFolder) choice(index int64) *choice {
	if f.choices[index] == nil {
		f.choices[index] = &choice{node: f.reply.at("choices").slot(index), calls: map[int64]*node{}}
	}
	return f.choices[index]
}

func (c *choice) apply(update gjson.Result) {
	for key, value := range fields(update) {
		switch key {
		case "delta":
			c.applyDelta(value)
		case "logprobs":
			accumulate(c.at(key), key, value)
		case "message":
			continue // some gateways repeat the whole, but clients read only deltas
		default:
			c.finished = c.finished || key == "finish_reason" && value.Str != ""
			c.at(key).updateUnlessEmpty(value)
		}
	}
}

func (c *choice) applyDelta(delta gjson.Result) {
	message := c.at("message")
	if role := message.at("role"); role.absent() {
		role.set(`"assistant"`)
	}
	for key, value := range fields(delta) {
		if key != "tool_calls" || isEmpty(value) {
			accumulate(message.at(key), key, value)
			continue
		}
		for _, fragment := range elements(value) {
			call := c.call(fragment)
			for name, part := range fields(fragment) {
				if name != "index" {
					accumulate(call.at(name), name, part)
				}
			}
		}
	}
}

// call finds the tool call that a fragment belongs to. One with no index
// continues the last call, unless it brings another id.
func (c *choice) call(fragment gjson.Result) *node {
	index, id := fragment.Get("index"), fragment.Get("id")
	call := c.lastCall
	if index.Type == gjson.Number {
		call = c.calls[index.Int()]
	} else if call != nil && id.Str != "" && call.at("id").raw != id.Raw {
		call = nil
	}
	if call == nil {
		call = c.at("message").at("tool_calls").push("{}")
		c.calls[index.Int()] = call
	}
	c.lastCall = call
	return call
}

// accumulate adds part of a delta: text and lists grow, labels are replaced.
func accumulate(into *node, key string, value gjson.Result) {
	switch {
	case isEmpty(value) || key == "role" || key == "id" || key == "type" || key == "name":
		into.updateUnlessEmpty(value)
	case value.Type == gjson.String:
		into.extend(value)
	case value.IsArray():
		for _, element := range elements(value) {
			into.push(element.Raw)
		}
	case value.IsObject():
		for name, part := range fields(value) {
			accumulate(into.at(name), name, part)
		}
	default:
		into.set(value.Raw)
	}
}

func (f *chatFolder) finish() (string, bool, error) {
	ended := len(f.choices) > 0
	for _, c := range f.choices {
		ended = ended && c.finished
	}
	return f.reply.String(), ended, nil
}

// unfoldChat puts usage and extras on the last chunk, with its finish_reason.
func unfoldChat(reply gjson.Result) []Event {
	var events []Event
	head := pick(reply, "id", "object", "created", "model", "system_fingerprint").String()
	send := func(chunk, choices string) {
		data := rawNode(chunk).blank("object", `"chat.completion.chunk"`).with("choices", choices)
		events = append(events, Event{Data: data.String()})
	}
	count := int(reply.Get("choices.#").Int())
	for i, c := range elements(reply.Get("choices")) {
		for _, delta := range unfoldChatMessage(c.Get("message")) {
			send(head, "["+object("index", c.Get("index").Raw, "delta", delta, "finish_reason", "null")+"]")
		}
		if i == count-1 {
			head = reply.Raw
		}
		send(head, "["+rawNode(c.Raw).with("message", "", "delta", "{}").String()+"]")
	}
	if count == 0 {
		send(reply.Raw, reply.Get("choices").Raw)
	}
	return append(events, Event{Data: Done})
}

func unfoldChatMessage(message gjson.Result) []string {
	opening, rest := pick(message, "role"), new(node)
	var texts, calls []string
	for _, key := range []string{"reasoning_content", "content"} {
		for _, piece := range pieces(message.Get(key)) {
			texts = append(texts, object(key, piece))
		}
	}
	for key, value := range fields(message) {
		switch {
		case isEmpty(value) || key == "role":
			opening.at(key).set(value.Raw)
		case value.Type == gjson.String && (key == "content" || key == "reasoning_content"):
			opening.at(key).set(`""`)
		case value.IsArray() && key == "tool_calls":
			for i, call := range elements(value) {
				calls = append(calls, unfoldToolCall(number(i), call)...)
			}
		default:
			rest.at(key).set(value.Raw)
		}
	}
	deltas := slices.Concat([]string{opening.String()}, texts, calls)
	if !rest.absent() {
		deltas = append(deltas, rest.String())
	}
	return deltas
}

func unfoldToolCall(index string, call gjson.Result) []string {
	opening := rawNode(call.Raw).with("index", index)
	arguments := pieces(call.Get("function.arguments"))
	if len(arguments) > 0 {
		opening.at("function").with("arguments", `""`)
	}
	deltas := []string{object("tool_calls", "["+opening.String()+"]")}
	for _, piece := range arguments {
		deltas = append(deltas, object("tool_calls", "["+object("index", index, "function", object("arguments", piece))+"]"))
	}
	return deltas
}
