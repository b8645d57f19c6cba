package markers

import "github.com/tidwall/gjson"

var messagesFormat = format{
	readReply: (*reader).messages, readTurn: (*reader).messagesTurn,
	itemInEvent: "content_block", itemList: "content", pairsResults: true, cacheApart: true,
	keepOnlyText: messagesTextOnly, setUsage: setMessagesUsage,
}

func (r *reader) messages(reply string) {
	root := gjson.Parse(reply)
	r.messagesContent(root.Get("content"))
	r.Stop = root.Get("stop_reason").Str
	usage := root.Get("usage")
	r.Usage = Usage{
		Input:      usage.Get("input_tokens").Int(),
		CacheRead:  usage.Get("cache_read_input_tokens").Int(),
		CacheWrite: usage.Get("cache_creation_input_tokens").Int(),
		Output:     usage.Get("output_tokens").Int(),
	}
	r.Ending, r.Details = endings[r.Stop], outline(usage, "input_tokens", "output_tokens", "total_tokens")
	r.Details.Reasoning = usage.Get("output_tokens_details.thinking_tokens").Int()
	r.Details.LongCacheWrite = usage.Get("cache_creation.ephemeral_1h_input_tokens").Int()
	r.Details.Tier = usage.Get("service_tier").Str
	// A stream that was cut before its stop reason has no counter yet.
	counter := usage.Get("server_tool_use.web_search_requests")
	if r.HasCounter = counter.Exists(); r.HasCounter || r.Stop == "" {
		r.Searches = int(counter.Int())
		return
	}
	// Z.ai has no counter and pairs its calls; Meta has neither, and types them.
	r.Searches = r.answeredSearches()
	if len(r.Of(SearchResult)) == 0 {
		for _, call := range r.Of(Search) {
			if gjson.Get(call.Input, "type").Str == "search" {
				r.Searches++
			}
		}
	}
}

func (r *reader) messagesContent(content gjson.Result) {
	if content.Type == gjson.String {
		r.say(content.Str)
	}
	for _, block := range list(content) {
		switch kind := block.Get("type").Str; kind {
		case "text":
			r.messagesText(block)
		case "server_tool_use", "tool_use":
			r.add(messagesCall(kind, block), block)
		case "web_search_tool_result", "web_fetch_tool_result":
			r.add(messagesResult(kind, block), block)
		case "tool_result":
			r.add(Item{Kind: FunctionResult, ID: block.Get("tool_use_id").Str, Input: plainText(block.Get("content"))}, block)
		default:
			r.Thinking += block.Get("thinking").Str
			r.add(Item{Kind: Other, ID: block.Get("tool_use_id").Str, Name: kind}, block)
		}
	}
}

func (r *reader) messagesText(block gjson.Result) {
	text := block.Get("text").Str
	start := r.say(text)
	for _, citation := range list(block.Get("citations")) {
		title := citation.Get("title").Str + citation.Get("document_title").Str
		r.Citations = append(r.Citations, Citation{
			Source: Source{citation.Get("url").Str, title},
			On:     text, OnUTF16: text, Start: start,
			CitedText: citation.Get("cited_text").Str, Raw: citation.Raw,
		})
	}
}

func messagesCall(blockType string, block gjson.Result) Item {
	input := block.Get("input")
	call := Item{Kind: Other, ID: block.Get("id").Str, Name: block.Get("name").Str, Input: input.Raw}
	switch {
	case blockType == "tool_use":
		call.Kind = Function
	case call.Name == "web_fetch":
		call.Kind = Fetch
	case call.Name == "web_search" && isPageRead(input):
		call.Kind = PageRead
	case call.Name == "web_search":
		call.Kind, call.Queries = Search, queries(input)
	}
	return call
}

func messagesResult(blockType string, block gjson.Result) Item {
	content := block.Get("content")
	result := Item{Kind: SearchResult, ID: block.Get("tool_use_id").Str, Sources: sources(content, "url")}
	if blockType == "web_fetch_tool_result" {
		result.Kind = FetchResult
	}
	if content.IsArray() {
		return result
	}
	switch content.Get("type").Str {
	case "web_fetch_result":
		result.Sources = []Source{{content.Get("url").Str, content.Get("content.title").Str}}
	case blockType + "_error":
		result.Error = content.Get("error_code").Str
	default:
		result.Error = "malformed content"
	}
	return result
}

// isPageRead tells open_page and find_in_page, which share a search's name, from a search.
func isPageRead(action gjson.Result) bool {
	kind := action.Get("type").Str
	return kind != "" && kind != "search"
}

func (r *reader) messagesTurn(turn gjson.Result) {
	if hasModelRole(turn) {
		r.messagesContent(turn.Get("content"))
	} else {
		r.messagesContent(turn.Get(`content.#(type=="tool_result")#`))
	}
}

func messagesTextOnly(e *edited, text string) {
	e.set("content", `[{"type":"text","text":`+text+`}]`)
	e.set("stop_reason", `"end_turn"`)
	e.remove("usage.server_tool_use", "container")
}

func setMessagesUsage(e *edited, usage Usage) {
	e.count("usage.input_tokens", usage.Input)
	e.count("usage.output_tokens", usage.Output)
	e.countIfAny("usage.cache_read_input_tokens", usage.CacheRead)
	e.countIfAny("usage.cache_creation_input_tokens", usage.CacheWrite)
	if usage.CacheWrite == 0 {
		e.remove("usage.cache_creation")
	}
}
