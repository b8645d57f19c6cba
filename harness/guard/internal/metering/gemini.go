package metering

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

type gemini struct {
	// finished does not end the stream: an error can still follow a finish reason.
	finished bool
	queries  set
	// unread is the latest chunk whose only news is its usage, which the next will replace.
	unread []byte
}

func (g *gemini) event(r *Reading, _, data []byte) {
	if !r.Output || mentions(data, "Reason") || mentions(data, "Queries") || mentions(data, `rror"`) {
		g.catchUp(r)
		g.reply(r, gjson.ParseBytes(data))
	} else if mentions(data, "promptTokenCount") {
		g.unread = append(g.unread[:0], data...)
	}
}

func (g *gemini) catchUp(r *Reading) {
	g.reply(r, gjson.ParseBytes(g.unread))
	g.unread = g.unread[:0]
}

func (g *gemini) reply(r *Reading, chunk gjson.Result) {
	chunk.ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "responseId":
			r.ReplyID = value.Str
		case "candidates":
			g.candidate(r, FirstCandidate(value))
		case "promptFeedback":
			g.finished = g.finished || value.Get("blockReason").Str != ""
		case "usageMetadata":
			g.tokens(r, value)
		case "error":
			r.failOn(value)
		}
		return true
	})
}

// FirstCandidate gives the candidate whose index is 0. A chunk may begin with another, or hold only others.
func FirstCandidate(candidates gjson.Result) (first gjson.Result) {
	candidates.ForEach(func(_, candidate gjson.Result) bool {
		if candidate.Get("index").Int() == 0 {
			first = candidate
		}
		return !first.Exists()
	})
	return first
}

// IsFiltered reports whether a finish reason of Gemini's is that of a content filter.
func IsFiltered(reason string) bool {
	filters := []string{"SAFETY", "RECITATION", "LANGUAGE", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII"}
	return slices.Contains(filters, strings.TrimPrefix(reason, "IMAGE_"))
}

func (g *gemini) candidate(r *Reading, candidate gjson.Result) {
	r.Output = r.Output || candidate.Get("content.parts.0").Exists()
	reason := candidate.Get("finishReason").Str
	ended := reason != "" && reason != "FINISH_REASON_UNSPECIFIED"
	g.finished = g.finished || ended
	// Other APIs have no word but an error for the rest, such as a malformed call.
	if ended && reason != "STOP" && reason != "MAX_TOKENS" && !IsFiltered(reason) {
		r.State, r.Error = Failed, strings.TrimSpace("the model failed with "+reason+" "+candidate.Get("finishMessage").Str)
	}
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
func (*gemini) tokens(r *Reading, metadata gjson.Result) {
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
		r.Reported = true
		r.Usage.Input, r.Usage.CacheRead = max(prompt-cached, 0)+tool, cached
		r.Usage.Output, r.Usage.Reasoning = answer+thoughts, thoughts
	}
}
