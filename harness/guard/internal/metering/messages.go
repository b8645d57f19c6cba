package metering

import "github.com/tidwall/gjson"

type messages struct {
	evidence       Evidence
	calls, results set
	// counted is set once the provider has given its counter, which nothing but a later one may change.
	counted bool
}

func (m *messages) event(r *Reading, name, data []byte) {
	switch string(kindOf(name, data)) {
	case "message_start":
		message := gjson.GetBytes(data, "message")
		r.ReplyID = message.Get("id").Str
		m.blocks(r, message)
		m.usage(r, message.Get("usage"))
	case "content_block_start":
		r.Output = r.Output || !mentions(data, `"text":""`)
		if mentions(data, "web_search") {
			// A whole path stops at its field, and a search's results are most of a stream.
			m.block(r, func(path string) gjson.Result { return gjson.GetBytes(data, "content_block."+path) })
		}
	case "content_block_delta":
		r.Output = true
	case "message_delta":
		m.final(r, gjson.GetBytes(data, "usage"))
	case "message_stop":
		r.State = Complete
	case "error":
		r.State = Failed
		r.failOn(gjson.GetBytes(data, "error"))
	}
}

func (m *messages) reply(r *Reading, reply gjson.Result) {
	r.ReplyID = reply.Get("id").Str
	m.blocks(r, reply)
	m.final(r, reply.Get("usage"))
}

func (m *messages) blocks(r *Reading, message gjson.Result) {
	for _, block := range message.Get("content").Array() {
		r.Output = true
		m.block(r, block.Get)
	}
}

// block counts confirmed searches. Under Counter that is the bill only for a
// stream that ends before its final usage. There a result needs no call beside
// it, since the call may be in the reply before.
func (m *messages) block(r *Reading, field func(path string) gjson.Result) {
	switch field("type").Str {
	case "server_tool_use":
		if field("name").Str == "web_search" && m.calls.add(field("id").Str) {
			r.Usage.SearchCalls++
		}
	case "web_search_tool_result":
		id := field("tool_use_id").Str
		// The query matches only in a list, and stops at the first result.
		listed := field(`content.#(type="web_search_result").type`).Exists() || field("content").IsArray()
		if !m.counted && listed && (m.evidence == Counter || m.calls[id]) && m.results.add(id) {
			r.Usage.Searches++
		}
	}
}

// final takes a reply that has ended with no counter to have run no tool.
func (m *messages) final(r *Reading, usage gjson.Result) {
	m.usage(r, usage)
	if m.evidence == Counter && usage.IsObject() && !m.counted {
		r.Usage.Searches = 0
	}
}

// usage reads the counter wherever it comes: a reply that is whole in message_start has no message_delta.
func (m *messages) usage(r *Reading, usage gjson.Result) {
	m.tokens(r, usage)
	if counter := usage.Get("server_tool_use"); m.evidence == Counter && counter.IsObject() {
		r.Usage.Searches, r.Usage.Fetches = count(counter.Get("web_search_requests")), count(counter.Get("web_fetch_requests"))
		// A zero may be only the count so far, and a cut stream must still pay for its results.
		m.counted = r.Usage.Searches > 0
	}
}

// tokens replaces each figure that is given: they are totals, not increments.
func (*messages) tokens(r *Reading, usage gjson.Result) {
	r.Reported = r.Reported || usage.Get("output_tokens").Exists()
	replace := func(figure *int64, name string) {
		if value := usage.Get(name); value.Type != gjson.Null {
			*figure = count(value)
		}
	}
	replace(&r.Usage.Input, "input_tokens")
	replace(&r.Usage.Output, "output_tokens")
	replace(&r.Usage.CacheRead, "cache_read_input_tokens")
	replace(&r.Usage.CacheWrite, "cache_creation_input_tokens")
	replace(&r.Usage.HourWrite, "cache_creation.ephemeral_1h_input_tokens")
	replace(&r.Usage.Reasoning, "output_tokens_details.thinking_tokens")
}
