package metering

import (
	"bytes"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

type chat struct {
	finished bool
	// broken is set by Z.ai's only sign of a failure, a finish reason.
	broken bool
}

func (c *chat) event(r *Reading, _, data []byte) {
	if string(bytes.TrimSpace(data)) == wire.Done {
		c.end(r)
		return
	}
	if r.Output && !c.finished && !given(data, `usage"`) && !given(data, `finish_reason"`) && !mentions(data, `rror"`) {
		return
	}
	chunk := gjson.ParseBytes(data)
	c.chunk(r, chunk, "delta")
	r.failOn(chunk.Get("error"))
}

// given is a quick test that a key, named with its closing quote, may have a value other than null.
func given(data []byte, key string) bool {
	for {
		_, after, found := bytes.Cut(data, []byte(key))
		if !found || !bytes.HasPrefix(after, []byte(":null")) {
			return found
		}
		data = after
	}
}

func (c *chat) reply(r *Reading, reply gjson.Result) {
	c.finished = true
	c.chunk(r, reply, "message")
	c.end(r)
}

func (c *chat) end(r *Reading) {
	r.State = Complete
	if c.broken {
		r.State, r.Error = Failed, "the provider reported a network_error"
	}
}

func (c *chat) chunk(r *Reading, chunk gjson.Result, content string) {
	if r.ReplyID == "" {
		r.ReplyID = chunk.Get("id").Str
	}
	choice := chunk.Get("choices.0")
	if reason := choice.Get("finish_reason").Str; reason != "" {
		c.finished, c.broken = true, reason == "network_error"
	}
	choice.Get(content).ForEach(func(key, value gjson.Result) bool {
		r.Output = r.Output || key.Str != "role" && value.String() != ""
		return !r.Output
	})
	// Z.ai's rows are one search however many they are, and confirm it only at the end.
	if chunk.Get("web_search.0").Exists() {
		r.Usage.SearchCalls = 1
		if c.finished {
			r.Usage.Searches = 1
		}
	}
	// Moonshot puts a stream's usage inside the choice.
	for _, usage := range []gjson.Result{choice.Get("usage"), chunk.Get("usage")} {
		if usage.IsObject() {
			r.Usage.openAITokens(usage, "prompt_tokens", "completion_tokens")
		}
	}
}

// openAITokens reads a usage whose details are parts of its two totals.
func (u *Usage) openAITokens(usage gjson.Result, input, output string) {
	u.CacheRead = max(count(usage.Get(input+"_details.cached_tokens")), count(usage.Get("cached_tokens")))
	u.CacheWrite = count(usage.Get(input + "_details.cache_write_tokens"))
	u.Input = max(count(usage.Get(input))-u.CacheRead-u.CacheWrite, 0)
	u.Output = count(usage.Get(output))
	u.Reasoning = count(usage.Get(output + "_details.reasoning_tokens"))
}
