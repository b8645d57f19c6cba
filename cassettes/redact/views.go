package redact

import (
	"regexp"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// span is a range of bytes in a text.
type span struct{ from, to int }

// matches gives the places at which a pattern's group matches a text that keep accepts.
func matches(pattern *regexp.Regexp, group int, text string, keep func(string) bool) []span {
	var found []span
	for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
		if from, to := match[2*group], match[2*group+1]; from >= 0 && keep(text[from:to]) {
			found = append(found, span{from, to})
		}
	}
	return found
}

func isNotEmpty(text string) bool { return text != "" }

func shifted(spans []span, by int) []span {
	for n, s := range spans {
		spans[n] = span{s.from + by, s.to + by}
	}
	return spans
}

func textsAt(text string, spans []span) []string {
	texts := make([]string, len(spans))
	for n, s := range spans {
		texts[n] = text[s.from:s.to]
	}
	return texts
}

func inWord(text string, at int) bool {
	if at < 0 || at >= len(text) {
		return false
	}
	c := text[at]
	return c == '_' || '0' <= c && c <= '9' || 'a' <= c|' ' && c|' ' <= 'z'
}

// view is a text as a reader could put it together: with its escapes undone, or
// with its deltas joined. It knows which bytes of its source each part came from.
type view struct {
	text   string
	source *view
	parts  []part
}

// part is a stretch of a view. It is a copy of its origin or, where their
// lengths differ, what an escape there stands for.
type part struct{ here, origin span }

// locate gives the bytes of the original text that a span of the view came from.
func (v *view) locate(s span, found func(span)) {
	if v.source == nil {
		found(s)
		return
	}
	first := sort.Search(len(v.parts), func(n int) bool { return v.parts[n].here.to > s.from })
	for _, p := range v.parts[first:] {
		if p.here.from >= s.to {
			return
		}
		origin := p.origin
		if origin.to-origin.from == p.here.to-p.here.from {
			origin = span{origin.from + max(0, s.from-p.here.from), origin.to - max(0, p.here.to-s.to)}
		}
		v.source.locate(origin, found)
	}
}

type viewBuilder struct {
	text  strings.Builder
	parts []part
}

func (b *viewBuilder) add(text string, origin span) {
	if text != "" {
		b.parts = append(b.parts, part{span{b.text.Len(), b.text.Len() + len(text)}, origin})
		b.text.WriteString(text)
	}
}

func (b *viewBuilder) viewOf(source *view) *view { return &view{b.text.String(), source, b.parts} }

// viewsOf gives every way of reading text that could reveal a secret.
func viewsOf(text string) []*view {
	const deepestEscape = 3 // a URL in a tool's arguments in an event
	original := &view{text: text}
	var views []*view
	for _, v := range append(joinedDeltas(original), original) {
		for depth := 0; v != nil && depth <= deepestEscape; depth++ {
			views, v = append(views, v), unescaped(v)
		}
	}
	return views
}

// unescaped undoes JSON's and URLs' escapes, or gives nil if there are none.
func unescaped(source *view) *view {
	var b viewBuilder
	text, copied := source.text, 0
	for at := 0; ; {
		step := strings.IndexAny(text[at:], `\%`)
		if step < 0 {
			break
		}
		at += step
		meaning, size := escapeAt(text[at:])
		if size == 0 {
			at++
			continue
		}
		b.add(text[copied:at], span{copied, at})
		b.add(meaning, span{at, at + size})
		at += size
		copied = at
	}
	if copied == 0 {
		return nil
	}
	b.add(text[copied:], span{copied, len(text)})
	return b.viewOf(source)
}

func escapeAt(text string) (meaning string, size int) {
	const short, meanings = `"\/bfnrt`, "\"\\/\b\f\n\r\t"
	switch {
	case text[0] == '%' && len(text) >= 3:
		if code, err := strconv.ParseUint(text[1:3], 16, 8); err == nil {
			return string([]byte{byte(code)}), 3
		}
	case strings.HasPrefix(text, `\u`) && len(text) >= 6:
		if code, err := strconv.ParseUint(text[2:6], 16, 16); err == nil {
			return string(utf8.AppendRune(nil, rune(code))), 6
		}
	case text[0] == '\\' && len(text) >= 2:
		if n := strings.IndexByte(short, text[1]); n >= 0 {
			return meanings[n : n+1], 2
		}
	}
	return "", 0
}

// deltaKeys are the fields whose values clients join, on any API.
var deltaKeys = []string{
	"text", "delta", "content", "partial_json", "arguments", "thinking", "signature", "reasoning", "reasoning_content",
	"refusal", "transcript", "token",
}

// joinedDeltas joins the values of each delta key: all of them, and also those of
// each block or tool call, since parallel calls take turns.
func joinedDeltas(source *view) []*view {
	var views []*view
	for _, key := range deltaKeys {
		var all viewBuilder
		byIndex := map[string]*viewBuilder{}
		var line span
		var index string
		for _, value := range valuesOf(source.text, key) {
			if value.from >= line.to {
				line = lineAround(source.text, value.from)
				index = indexesIn(source.text[line.from:line.to])
			}
			if byIndex[index] == nil {
				byIndex[index] = new(viewBuilder)
			}
			all.add(source.text[value.from:value.to], value)
			byIndex[index].add(source.text[value.from:value.to], value)
		}
		if len(all.parts) > 1 {
			views = append(views, all.viewOf(source))
		}
		for _, b := range byIndex {
			if len(b.parts) > 1 && len(byIndex) > 1 {
				views = append(views, b.viewOf(source))
			}
		}
	}
	return views
}

// valuesOf finds the contents of each string that has a key, at any depth.
func valuesOf(text, key string) []span {
	var values []span
	for rest := text; ; {
		_, after, ok := strings.Cut(rest, key+`"`)
		if !ok {
			return values
		}
		start := len(text) - len(after) - len(key) - 1
		rest, ok = strings.CutPrefix(strings.TrimLeft(after, " "), ":")
		if rest = strings.TrimLeft(rest, " "); !ok || !strings.HasSuffix(text[:start], `"`) || !strings.HasPrefix(rest, `"`) {
			continue
		}
		literal, from := gjson.Parse(rest).Raw, len(text)-len(rest)+1
		// A cut stream may end inside the string.
		values = append(values, span{from, from + len(strings.TrimSuffix(literal[1:], `"`))})
		rest = rest[len(literal):]
	}
}

func lineAround(text string, at int) span {
	end := strings.IndexByte(text[at:], '\n')
	if end < 0 {
		end = len(text) - at
	}
	return span{strings.LastIndexByte(text[:at], '\n') + 1, at + end}
}

// indexesIn lists the values of an event's index, output_index and so on.
func indexesIn(event string) string {
	var indexes strings.Builder
	for {
		var ok bool
		if _, event, ok = strings.Cut(event, `index":`); !ok {
			return indexes.String()
		}
		indexes.WriteString(event[:len(event)-len(strings.TrimLeft(event, " 0123456789"))] + ",")
	}
}
