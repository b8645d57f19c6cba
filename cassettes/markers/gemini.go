package markers

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

var geminiFormat = format{
	readReply: (*reader).gemini, readTurn: (*reader).geminiTurn, keepOnlyText: geminiTextOnly, setUsage: setGeminiUsage,
}

func (r *reader) gemini(reply string) {
	root := gjson.Parse(reply)
	candidate := root.Get("candidates.0")
	partStarts := r.geminiParts(candidate.Get("content.parts"))
	r.geminiGrounding(candidate.Get("groundingMetadata"), partStarts)
	r.Stop = candidate.Get("finishReason").Str
	if r.Ending = endings[r.Stop]; root.Get("promptFeedback.blockReason").Str != "" {
		r.Ending = Refused
	}
	r.endAsItemsImply()
	usage := root.Get("usageMetadata")
	cached := usage.Get("cachedContentTokenCount").Int()
	r.Usage = Usage{
		Input: usage.Get("promptTokenCount").Int() - cached, CacheRead: cached,
		ToolPrompt: usage.Get("toolUsePromptTokenCount").Int(),
		Output:     usage.Get("candidatesTokenCount").Int(), Thoughts: usage.Get("thoughtsTokenCount").Int(),
	}
	r.Details = outline(usage, "promptTokenCount", "candidatesTokenCount", "totalTokenCount")
	const audio = `.#(modality=="AUDIO").tokenCount`
	r.Details.AudioInput = usage.Get("promptTokensDetails"+audio).Int() - usage.Get("cacheTokensDetails"+audio).Int()
	r.Details.AudioOutput = usage.Get("candidatesTokensDetails" + audio).Int()
	r.Details.Tier = usage.Get("serviceTier").Str
}

// geminiParts gives how much text came before each part.
func (r *reader) geminiParts(parts gjson.Result) (starts []int) {
	for _, part := range list(parts) {
		starts = append(starts, r.text.Len())
		call, result := either(part, "functionCall", "function_call"), either(part, "functionResponse", "function_response")
		switch {
		case call.Exists():
			r.add(Item{Kind: Function, ID: call.Get("id").Str, Name: call.Get("name").Str, Input: call.Get("args").Raw}, part)
		case result.Exists():
			text := strings.Join(Strings(result.Get("response").Raw), "\n")
			r.add(Item{Kind: FunctionResult, ID: result.Get("id").Str, Input: text}, part)
		case part.Get("thought").Bool():
			r.Thinking += part.Get("text").Str
		default:
			r.say(part.Get("text").Str)
		}
	}
	return starts
}

// geminiGrounding adds one search for each query that Google bills: distinct and
// not empty. The sources belong to no one query, so the last carries them.
func (r *reader) geminiGrounding(grounding gjson.Result, partStarts []int) {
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
	text, chunks := r.text.String(), list(grounding.Get("groundingChunks"))
	if text == "" {
		return // nothing can carry a citation
	}
	for _, support := range list(grounding.Get("groundingSupports")) {
		from, on := geminiSpan(text, support.Get("segment"), partStarts)
		for _, index := range list(support.Get("groundingChunkIndices")) {
			for _, chunk := range between(chunks, index.Int(), index.Int()+1) {
				if web := chunk.Get("web"); web.Get("uri").Str != "" {
					source := Source{web.Get("uri").Str, web.Get("title").Str}
					r.Citations = append(r.Citations, Citation{Source: source, On: on, OnUTF16: on, Start: from, Raw: support.Raw})
				}
			}
		}
	}
}

// geminiSpan gives a segment's start and its text, or "" where that cannot be
// told. Offsets count from the part that partIndex names, but Google often leaves
// that out and a stream's parts are not a plain reply's, so the quote comes first.
func geminiSpan(text string, segment gjson.Result, partStarts []int) (start int, on string) {
	from, to := segment.Get("startIndex").Int(), segment.Get("endIndex").Int()
	part := segment.Get("partIndex").Int()
	for _, base := range between(partStarts, part, part+1) {
		from, to = from+int64(base), to+int64(base)
	}
	start = int(min(max(from, 0), int64(len(text))))
	if quote := segment.Get("text").Str; quote != "" {
		for _, after := range []int{start, 0} {
			if found := strings.Index(text[after:], quote); found >= 0 {
				return after + found, quote
			}
		}
	}
	if int64(start) != from || to < from || to > int64(len(text)) || !utf8.ValidString(text[start:to]) {
		return start, ""
	}
	return start, text[start:to]
}

// either reads a Gemini field, which has two spellings.
func either(object gjson.Result, camel, snake string) gjson.Result {
	if value := object.Get(camel); value.Exists() {
		return value
	}
	return object.Get(snake)
}

func (r *reader) geminiTurn(turn gjson.Result) {
	if hasModelRole(turn) {
		r.geminiParts(turn.Get("parts"))
	} else {
		r.geminiParts(turn.Get(`parts.#(text==~false)#`)) // the parts that are not text
	}
}

func geminiTextOnly(e *edited, text string) {
	e.set("candidates", `[{"content":{"role":"model","parts":[{"text":`+text+`}]},"finishReason":"STOP","index":0}]`)
}

func setGeminiUsage(e *edited, usage Usage) {
	e.count("usageMetadata.promptTokenCount", usage.Prompt())
	e.count("usageMetadata.candidatesTokenCount", usage.Output)
	e.countIfAny("usageMetadata.cachedContentTokenCount", usage.CacheRead)
	e.countIfAny("usageMetadata.toolUsePromptTokenCount", usage.ToolPrompt)
	e.count("usageMetadata.totalTokenCount", usage.Prompt()+usage.ToolPrompt+usage.Output+usage.Thoughts)
	e.remove("usageMetadata.promptTokensDetails", "usageMetadata.cacheTokensDetails", "usageMetadata.toolUsePromptTokensDetails")
}
