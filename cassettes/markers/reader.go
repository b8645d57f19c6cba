package markers

import (
	"strings"
	"unicode/utf16"

	"github.com/tidwall/gjson"
)

// reader builds a Reply; each API's file adds to it.
type reader struct {
	Reply
	text strings.Builder
}

func (r *reader) done() Reply {
	r.Text = r.text.String()
	return r.Reply
}

// say adds a passage of the answer and gives the offset where it starts.
func (r *reader) say(passage string) int {
	start := r.text.Len()
	r.text.WriteString(passage)
	if passage != "" {
		r.Passages = append(r.Passages, passage)
	}
	return start
}

func (r *reader) add(item Item, raw gjson.Result) {
	item.At, item.Raw = r.text.Len(), raw.Raw
	r.Items = append(r.Items, item)
}

// annotate adds the url_citation annotations of a Chat or Responses text.
func (r *reader) annotate(text string, start int, annotations gjson.Result) {
	var runes []rune
	var units []uint16
	for _, annotation := range list(annotations) {
		if annotation.Get("type").Str != "url_citation" {
			continue
		}
		if runes == nil {
			runes = []rune(text)
			units = utf16.Encode(runes)
		}
		fields := annotation
		if nested := annotation.Get("url_citation"); nested.IsObject() {
			fields = nested
		}
		from, to := fields.Get("start_index").Int(), fields.Get("end_index").Int()
		r.Citations = append(r.Citations, Citation{
			Source:  Source{fields.Get("url").Str, fields.Get("title").Str},
			On:      string(between(runes, from, to)),
			Start:   start + len(string(between(runes, 0, from))),
			OnUTF16: string(utf16.Decode(between(units, from, to))),
			Raw:     annotation.Raw,
		})
	}
}

// between is items[from:to], or nothing for offsets that do not fit.
func between[T any](items []T, from, to int64) []T {
	if from < 0 || from > to || to > int64(len(items)) {
		return nil
	}
	return items[from:to]
}

// list is the elements of an array. gjson's own Array wraps any other value.
func list(value gjson.Result) []gjson.Result {
	if !value.IsArray() {
		return nil
	}
	return value.Array()
}

func sources(rows gjson.Result, urlKey string) []Source {
	var found []Source
	for _, row := range list(rows) {
		found = append(found, Source{row.Get(urlKey).Str, row.Get("title").Str})
	}
	return found
}

// queries reads the queries of a search's input or action.
func queries(input gjson.Result) []string {
	var found []string
	for _, query := range list(input.Get("queries")) {
		found = append(found, query.Str)
	}
	if query := input.Get("query"); found == nil && query.Exists() {
		found = []string{query.Str}
	}
	return found
}

// plainText reads content that is a string or a list of text parts.
func plainText(content gjson.Result) string {
	if !content.IsArray() {
		return content.String()
	}
	var text strings.Builder
	for _, part := range content.Array() {
		text.WriteString(part.Get("text").Str)
	}
	return text.String()
}

// openAIUsage reads usage whose input includes its cached tokens.
func openAIUsage(usage gjson.Result, input, output string) Usage {
	details := usage.Get(input + "_details")
	read, written := details.Get("cached_tokens").Int(), details.Get("cache_write_tokens").Int()
	return Usage{
		Input: usage.Get(input).Int() - read - written, CacheRead: read, CacheWrite: written,
		Output: usage.Get(output).Int(),
	}
}
