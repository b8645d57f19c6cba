package neutral

import (
	"bytes"

	"github.com/tidwall/gjson"
)

// geminiDecoder sends the text as it comes, all in one passage. Grounding
// arrives last and points into that passage, which must therefore stay open: so
// the citations, the searches and then the function calls follow at the end.
type geminiDecoder struct {
	*feed
	queries []string
	// grounding is the latest that has sources.
	grounding gjson.Result
	called    []Call
}

func (d *geminiDecoder) event(chunk gjson.Result) {
	if d.id == "" && chunk.Get("candidates.0").Exists() {
		d.begin(chunk.Get("responseId").Str, chunk.Get("modelVersion").Str)
	}
	chunk.Get("candidates.0.content.parts").ForEach(d.part)
	if reason := rare(chunk, "candidates.0.finishReason").Str; reason != "" {
		d.stop = geminiStop(reason)
	}
	if rare(chunk, "promptFeedback.blockReason").Str != "" {
		d.stop = stopFiltered
	}
	if grounding := rare(chunk, "candidates.0.groundingMetadata"); grounding.Exists() {
		for _, query := range grounding.Get("webSearchQueries").Array() {
			d.queries = append(d.queries, query.Str)
		}
		if grounding.Get("groundingChunks.0").Exists() {
			d.grounding = grounding
		}
	}
}

func (d *geminiDecoder) part(_, part gjson.Result) bool {
	if call := rare(part, "functionCall"); call.Exists() {
		signature := part.Get("thoughtSignature").Str
		d.called = append(d.called, Call{call.Get("id").Str, call.Get("name").Str, call.Get("args").Raw, signature})
	} else if !rare(part, "thought").Bool() {
		d.text(part.Get("text"))
	}
	return true
}

func geminiStop(reason string) stop {
	switch reason {
	case "STOP":
		return stopDone
	case "MAX_TOKENS":
		return stopLength
	}
	return stopFiltered
}

func (d *geminiDecoder) end() {
	var chunks, sources []source
	for _, chunk := range d.grounding.Get("groundingChunks").Array() {
		found := source{chunk.Get("web.uri").Str, chunk.Get("web.title").Str}
		if chunks = append(chunks, found); found.URL != "" {
			sources = append(sources, found)
		}
	}
	for _, support := range d.grounding.Get("groundingSupports").Array() {
		start, end := d.locate(support.Get("segment"))
		for _, index := range support.Get("groundingChunkIndices").Array() {
			if i := index.Int(); i >= 0 && i < int64(len(chunks)) {
				d.cite(chunks[i], start, end, "")
			}
		}
	}
	// Gemini does not say which query found which source, so the first search has them all.
	seen := map[string]bool{"": true}
	for _, query := range d.queries {
		if !seen[query] {
			d.search(search{query: query, sources: sources})
			seen[query], sources = true, nil
		}
	}
	for _, call := range d.called {
		d.call(call)
	}
}

// locate gives a segment's bytes in the passage. Its offsets may count from a
// part of a longer answer; its own text then shows where it is.
func (d *geminiDecoder) locate(segment gjson.Result) (start, end int) {
	start, end = int(segment.Get("startIndex").Int()), int(segment.Get("endIndex").Int())
	answer, text := d.passage.text(), []byte(segment.Get("text").Str)
	from := min(max(start, 0), len(answer))
	if found := bytes.Index(answer[from:], text); found >= 0 && len(text) > 0 {
		return from + found, from + found + len(text)
	}
	return start, end
}
