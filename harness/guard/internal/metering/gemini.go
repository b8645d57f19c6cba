package metering

import (
	"strings"

	"github.com/tidwall/gjson"
)

type gemini struct {
	// finished does not end the stream: an error can still follow a finish reason.
	finished bool
	queries  set
}

func (g *gemini) event(r *Reading, _, data []byte) { g.reply(r, gjson.ParseBytes(data)) }

func (g *gemini) reply(r *Reading, chunk gjson.Result) {
	chunk.ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "responseId":
			r.ReplyID = value.Str
		case "candidates":
			if !r.Output || strings.Contains(value.Raw, "Reason") || strings.Contains(value.Raw, "Queries") {
				g.candidate(r, value.Get("0"))
			}
		case "promptFeedback":
			g.finished = g.finished || value.Get("blockReason").Str != ""
		case "usageMetadata":
			g.tokens(&r.Usage, value)
		case "error":
			r.failOn(value)
		}
		return true
	})
}

func (g *gemini) candidate(r *Reading, candidate gjson.Result) {
	r.Output = r.Output || candidate.Get("content.parts.0").Exists()
	g.finished = g.finished || candidate.Get("finishReason").Str != ""
	queries := candidate.Get("groundingMetadata.webSearchQueries").Array()
	r.Usage.SearchCalls = max(r.Usage.SearchCalls, int64(len(queries)))
	for _, query := range queries {
		if query.Str != "" && g.queries.add(query.Str) {
			r.Usage.Searches++
		}
	}
}

// tokens takes the latest usage whole. Its figures start again on each pass of
// the model, so one merged from several chunks would add up to no total that Google gave.
func (*gemini) tokens(usage *Usage, metadata gjson.Result) {
	var prompt, cached, tool, answer, thoughts int64
	metadata.ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "promptTokenCount":
			prompt = count(value)
		case "cachedContentTokenCount":
			cached = count(value)
		case "toolUsePromptTokenCount":
			tool = count(value)
		case "candidatesTokenCount":
			answer = count(value)
		case "thoughtsTokenCount":
			thoughts = count(value)
		}
		return true
	})
	if prompt+tool+answer+thoughts > 0 {
		usage.Input, usage.CacheRead = max(prompt-cached, 0)+tool, cached
		usage.Output, usage.Reasoning = answer+thoughts, thoughts
	}
}
