package metering

import (
	"bytes"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

type chat struct {
	reasoningApart bool
	finished       bool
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
			r.openAITokens(usage, "prompt_tokens", "completion_tokens", c.reasoningApart)
		}
	}
}

// openAITokens reads a usage whose details are parts of its input and output. Its total
// supplies either of those where it is left out, and shows whether the output includes the reasoning.
func (r *Reading) openAITokens(usage gjson.Result, inputName, outputName string, reasoningApart bool) {
	u := &r.Usage
	u.CacheRead = max(count(usage.Get(inputName+"_details.cached_tokens")), count(usage.Get("cached_tokens")))
	u.CacheWrite = count(usage.Get(inputName + "_details.cache_write_tokens"))
	u.Reasoning = count(usage.Get(outputName + "_details.reasoning_tokens"))
	input, output, total := count(usage.Get(inputName)), count(usage.Get(outputName)), count(usage.Get("total_tokens"))
	if reasoningApart && total != input+output {
		output += u.Reasoning
	}
	if !usage.Get(inputName).Exists() {
		input = total - output
	} else if !usage.Get(outputName).Exists() {
		output = total - input
	}
	u.Input, u.Output = max(input-u.CacheRead-u.CacheWrite, 0), max(output, 0)
	r.Reported = usage.IsObject()
}
