package mutants

import (
	"net/http"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

func front(l layer) change { return func(x *exchange) { x.front = append(x.front, l) } }
func back(l layer) change  { return func(x *exchange) { x.back = append(x.back, l) } }

// fromClient edits the request before the guard validates it, and toProvider after.
func fromClient(edits ...edit) change { return front(requests(edits...)) }
func toProvider(edits ...edit) change { return back(requests(edits...)) }

// fromProvider edits the reply, or each of its events, before the guard meters it, and toClient after.
func fromProvider(edits ...edit) change { return back(replies(edits...)) }
func toClient(edits ...edit) change     { return front(replies(edits...)) }

func requests(edits ...edit) layer {
	return func(c call, next send) reply {
		if wire.IsJSON(c.body) {
			c.body = inTurn(edits...)(c.body)
		}
		return next(c)
	}
}

func replies(edits ...edit) layer {
	edit := inTurn(edits...)
	return func(c call, next send) reply {
		r := next(c)
		if r.streams() {
			return r.withEvents(func(event wire.Event) []wire.Event {
				if event.Data != wire.Done {
					event.Data = edit(event.Data)
				}
				return []wire.Event{event}
			})
		}
		if r.status == http.StatusOK {
			return r.with(edit(r.text()))
		}
		return r
	}
}

func (r reply) withFrames(edit func(wire.Frame) string) reply {
	if r.streams() {
		r.body = &editedFrames{frames: wire.NewReader(r.body), edit: edit}
	}
	return r
}

// withEvents passes comments on, and leaves out the events whose data is gone.
func (r reply) withEvents(edit func(wire.Event) []wire.Event) reply {
	return r.withFrames(func(frame wire.Frame) string {
		if frame.Data == nil {
			return string(frame.Raw)
		}
		var out []byte
		for _, event := range edit(wire.Event{Name: string(frame.Name), Data: string(frame.Data)}) {
			if event.Data != "" {
				out = wire.AppendEvent(out, event.Name, []byte(event.Data))
			}
		}
		return string(out)
	})
}

// frames edits the text of each frame of a stream.
func frames(edit func(string) string) layer {
	return func(c call, next send) reply {
		return next(c).withFrames(func(frame wire.Frame) string { return edit(string(frame.Raw)) })
	}
}

// events edits each event of a stream, which it may turn into any number of events.
func events(edit func(wire.Event) []wire.Event) layer {
	return func(c call, next send) reply { return next(c).withEvents(edit) }
}

// rebuilds edits the client's reply as a whole, so that a stream stays well-formed when blocks go or move.
func rebuilds(edits ...edit) change {
	return front(func(c call, next send) reply {
		json, ok, unread := next(c).folded(c.api)
		if edited := inTurn(edits...)(json); ok && edited != json {
			return servedAs(c, edited)
		}
		return unread
	})
}

// blocks edits each content block of a Messages reply.
func blocks(edits ...edit) change { return rebuilds(each("content", edits...)) }

// failsOn turns a reply that holds something at a path into an HTTP error.
func failsOn(path string, status int) change {
	return front(func(c call, next send) reply {
		json, ok, unread := next(c).folded(c.api)
		if ok && gjson.Get(json, path).Exists() {
			return errorReply(c.api, status, "the tool failed")
		}
		return unread
	})
}

// errorsBecome replaces each reply whose status is not 200.
func errorsBecome(replace func(c call, status int, body string) reply) layer {
	return func(c call, next send) reply {
		r := next(c)
		if r.status == http.StatusOK {
			return r
		}
		return replace(c, r.status, r.text())
	}
}

// restates gives the client another status in place of one, with the same message.
func restates(from, to int) change {
	return front(errorsBecome(func(c call, status int, body string) reply {
		if status == from {
			return errorReply(c.api, to, wire.ErrorMessage(body))
		}
		return wholeReply(status, jsonType, body)
	}))
}

// errorsSay replaces the body of each error, and keeps its status.
func errorsSay(contentType, body string) change {
	return front(errorsBecome(func(_ call, status int, _ string) reply { return wholeReply(status, contentType, body) }))
}

func rewordsErrors(message string) change {
	return front(errorsBecome(func(c call, status int, _ string) reply { return errorReply(c.api, status, message) }))
}

// hidesErrors answers an empty message in place of an error.
func hidesErrors() change {
	return front(errorsBecome(func(c call, _ int, _ string) reply {
		return servedAs(c, `{"id":"msg_1","type":"message","role":"assistant","content":[],"stop_reason":"end_turn",`+
			`"usage":{"input_tokens":0,"output_tokens":0}}`)
	})).on(messages)
}

// forwardsTools sends the provider the client's tools byte for byte.
func forwardsTools(x *exchange) {
	if sent := gjson.Get(x.body, "tools"); sent.Exists() {
		toProvider(set("tools", sent.Raw))(x)
	}
}

// limitsCalls passes the search tool's max_uses on as the max_tool_calls of Responses.
func limitsCalls(x *exchange) {
	toProvider(set("max_tool_calls", gjson.Get(x.body, searchTool+".max_uses").Raw))(x)
}

// addsTool sends the provider one more tool.
func addsTool(tool string) change {
	return toProvider(byDefault("tools", "[]"), at("tools", appended(tool)))
}

// buffers reads a reply to its end before it passes any of it on.
func buffers(c call, next send) reply {
	r := next(c)
	return r.with(r.text())
}
