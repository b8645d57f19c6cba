package wire

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// fields ranges over an object, and over nothing for any other value.
func fields(object gjson.Result) iter.Seq2[string, gjson.Result] {
	return func(yield func(string, gjson.Result) bool) {
		if object.IsObject() {
			object.ForEach(func(key, value gjson.Result) bool { return yield(key.Str, value) })
		}
	}
}

// elements ranges over an array, and over nothing for any other value.
func elements(array gjson.Result) iter.Seq2[int, gjson.Result] {
	return func(yield func(int, gjson.Result) bool) {
		if array.IsArray() {
			array.ForEach(func(key, value gjson.Result) bool { return yield(int(key.Num), value) })
		}
	}
}

func isEmpty(value gjson.Result) bool {
	if value.Type == gjson.JSON {
		return len(value.Raw) < 2 || strings.TrimSpace(value.Raw[1:len(value.Raw)-1]) == ""
	}
	return value.Type == gjson.Null || value.Raw == `""`
}

// pieces cuts a JSON string into a few JSON strings, between characters and with
// its escapes as they were. Any other value has none.
func pieces(text gjson.Result) []string {
	const fewest, most, usualBytes = 3, 64, 48
	if text.Type != gjson.String {
		return nil
	}
	rest := text.Raw[1 : len(text.Raw)-1]
	size := max(min(usualBytes, (len(rest)+fewest-1)/fewest), len(rest)/most)
	var cut []string
	for rest != "" {
		end := 0
		for end < min(size, len(rest)) {
			end += characterBytes(rest[end:])
		}
		cut = append(cut, `"`+rest[:end]+`"`)
		rest = rest[end:]
	}
	return cut
}

// characterBytes measures the first character of a valid JSON string's contents.
func characterBytes(escaped string) int {
	const unit = len(`\u0000`)
	switch {
	case escaped[0] != '\\':
		_, size := utf8.DecodeRuneInString(escaped)
		return size
	case escaped[1] != 'u':
		return 2
	case escaped[2]|' ' == 'd' && strings.IndexByte("89abAB", escaped[3]) >= 0 && strings.HasPrefix(escaped[unit:], `\u`):
		return 2 * unit // a surrogate pair
	default:
		return unit
	}
}

// excerpt shortens someone else's text for a message.
func excerpt(text string) string { return Shorten(text, 80) }

// Shorten cuts a text that is longer than limit bytes, between characters, and marks the cut.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}

// TooDeep reports whether json nests arrays and objects more than MaxNesting
// deep. It is safe on any text, so call it before a parser that recurses.
func TooDeep(json string) bool {
	if len(json) <= MaxNesting || strings.Count(json, "{")+strings.Count(json, "[") <= MaxNesting {
		return false
	}
	depth := 0
	for i := 0; i < len(json); i++ {
		switch json[i] {
		case '"':
			i = closingQuote(json, i)
		case '{', '[':
			if depth++; depth > MaxNesting {
				return true
			}
		case '}', ']':
			depth = max(depth-1, 0)
		}
	}
	return false
}

// closingQuote gives the end of the string that opens at i, or len(json).
func closingQuote(json string, i int) int {
	for {
		step := strings.IndexByte(json[i+1:], '"')
		if step < 0 {
			return len(json)
		}
		i += step + 1
		escapes := 0
		for json[i-1-escapes] == '\\' {
			escapes++
		}
		if escapes%2 == 0 {
			return i
		}
	}
}
