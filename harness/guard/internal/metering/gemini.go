package metering

import "github.com/tidwall/gjson"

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
			g.tokens(&r.Usage, value)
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
