package markers

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

func (r *reader) gemini(root gjson.Result) {
	candidate := root.Get("candidates.0")
	r.geminiParts(candidate.Get("content.parts"))
	r.geminiGrounding(candidate.Get("groundingMetadata"))
	r.Stop = candidate.Get("finishReason").Str
	usage := root.Get("usageMetadata")
	cached := usage.Get("cachedContentTokenCount").Int()
	r.Usage = Usage{
		Input: usage.Get("promptTokenCount").Int() - cached, CacheRead: cached,
		ToolPrompt: usage.Get("toolUsePromptTokenCount").Int(),
		Output:     usage.Get("candidatesTokenCount").Int(), Thoughts: usage.Get("thoughtsTokenCount").Int(),
	}
}

func (r *reader) geminiParts(parts gjson.Result) {
	for _, part := range list(parts) {
		call, result := either(part, "functionCall", "function_call"), either(part, "functionResponse", "function_response")
		switch {
		case call.Exists():
			r.add(Item{Kind: Function, ID: call.Get("id").Str, Name: call.Get("name").Str, Input: call.Get("args").Raw}, part)
		case result.Exists():
			r.add(Item{Kind: FunctionResult, ID: result.Get("id").Str, Input: strings.Join(Strings(result.Get("response").Raw), "\n")}, part)
		case !part.Get("thought").Bool():
			r.say(part.Get("text").Str)
		}
	}
}

// geminiGrounding adds one search for each query that Google bills: distinct and
// not empty. The sources belong to no one query, so the last carries them.
func (r *reader) geminiGrounding(grounding gjson.Result) {
	found := sources(grounding.Get("groundingChunks.#.web"), "uri")
	var seen []string
	for _, query := range list(grounding.Get("webSearchQueries")) {
		if query.Str != "" && !slices.Contains(seen, query.Str) {
			seen = append(seen, query.Str)
			r.add(Item{Kind: Search, Name: "web_search", Queries: []string{query.Str}}, query)
		}
	}
	if r.Searches = len(seen); r.Searches > 0 {
		r.Items[len(r.Items)-1].Sources = found
	}
	text, chunks := []byte(r.text.String()), list(grounding.Get("groundingChunks"))
	for _, support := range list(grounding.Get("groundingSupports")) {
		from := support.Get("segment.startIndex").Int()
		on := string(between(text, from, support.Get("segment.endIndex").Int()))
		for _, index := range list(support.Get("groundingChunkIndices")) {
			for _, chunk := range between(chunks, index.Int(), index.Int()+1) {
				if web := chunk.Get("web"); web.Get("uri").Str != "" {
					source := Source{web.Get("uri").Str, web.Get("title").Str}
					r.Citations = append(r.Citations, Citation{Source: source, On: on, OnUTF16: on, Start: int(from), Raw: support.Raw})
				}
			}
		}
	}
}

// either reads a Gemini field, which has two spellings.
func either(object gjson.Result, camel, snake string) gjson.Result {
	if value := object.Get(camel); value.Exists() {
		return value
	}
	return object.Get(snake)
}
