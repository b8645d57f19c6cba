package neutral

import (
	"bytes"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/harness/guard/internal/metering"
)

// geminiDecoder sends the text as it comes, all in one passage. Grounding
// arrives last and points into that passage, which must therefore stay open: so
// the citations, the searches and then the function calls follow at the end.
type geminiDecoder struct {
	*feed
	queries []string
	// chunks and supports are those of all events, whose indexes count across them.
	chunks, supports entries
	called           []Call
}

// entries is a list that a stream sends in parts, with or without what it has sent before.
type entries struct {
	all  []gjson.Result
	seen map[string]bool
}

func (e *entries) add(list gjson.Result) {
	known := len(e.all)
	for _, entry := range list.Array() {
		if !e.seen[entry.Get("@ugly").Raw] {
			e.all = append(e.all, entry)
		}
	}
	if e.seen == nil {
		e.seen = map[string]bool{}
	}
	for _, entry := range e.all[known:] {
		e.seen[entry.Get("@ugly").Raw] = true
	}
}

func (d *geminiDecoder) event(chunk gjson.Result) {
	candidate := metering.FirstCandidate(chunk.Get("candidates"))
	if d.id == "" && candidate.Exists() {
		d.begin(chunk.Get("responseId").Str, chunk.Get("modelVersion").Str)
	}
	candidate.Get("content.parts").ForEach(d.part)
	if reason := rare(candidate, "finishReason").Str; reason == "MAX_TOKENS" {
		d.stop = stopLength
	} else if metering.IsFiltered(reason) || rare(chunk, "promptFeedback.blockReason").Str != "" {
		d.stop = stopFiltered
	}
	if grounding := rare(candidate, "groundingMetadata"); grounding.Exists() {
		for _, query := range grounding.Get("webSearchQueries").Array() {
			d.queries = append(d.queries, query.Str)
		}
		d.chunks.add(grounding.Get("groundingChunks"))
		d.supports.add(grounding.Get("groundingSupports"))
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

func (d *geminiDecoder) end() {
	var chunks, sources []source
	for _, chunk := range d.chunks.all {
		found := source{chunk.Get("web.uri").Str, chunk.Get("web.title").Str}
		if chunks = append(chunks, found); found.URL != "" {
			sources = append(sources, found)
		}
	}
	for _, support := range d.supports.all {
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
// part of a longer answer, or count thoughts too; its own text then shows where it is.
func (d *geminiDecoder) locate(segment gjson.Result) (start, end int) {
	start, end = int(segment.Get("startIndex").Int()), int(segment.Get("endIndex").Int())
	answer, text := d.passage.text(), []byte(segment.Get("text").Str)
	for _, from := range []int{min(max(start, 0), len(answer)), 0} {
		if found := bytes.Index(answer[from:], text); found >= 0 && len(text) > 0 {
			return from + found, from + found + len(text)
		}
	}
	return start, end
}
