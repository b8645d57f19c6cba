package redact

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// mask overwrites the hidden bytes of text one for one, so that chunk sizes and
// citation offsets stay true, and leaves JSON valid.
func mask(text string, hidden []bool) string {
	out := []byte(text)
	if isJSON(text) {
		maskJSON(out, hidden)
		return string(out)
	}
	at := 0
	for line := range strings.Lines(text) {
		from, to := at, at+len(line)
		if at = to; !slices.Contains(hidden[from:to], true) {
			continue
		}
		if data, ok := strings.CutPrefix(line, "data:"); ok && isJSON(data) {
			maskJSON(out[to-len(data):to], hidden[to-len(data):to])
			continue
		}
		for n := from; n < to; n++ {
			if hidden[n] && out[n] != '\n' && out[n] != '\r' {
				out[n] = 'x'
			}
		}
	}
	return string(out)
}

func isJSON(text string) bool { return !wire.TooDeep(text) && gjson.Valid(text) }

// maskJSON overwrites whole characters inside strings, and digits outside them.
func maskJSON(json []byte, hidden []bool) {
	var (
		inString bool
		size     int
	)
	for at := 0; at < len(json); at += size {
		_, size = utf8.DecodeRune(json[at:])
		switch c := json[at]; {
		case c == '"':
			inString = !inString
			continue
		case !inString:
			if hidden[at] && '0' <= c && c <= '9' {
				json[at] = '1'
			}
			continue
		case c == '\\' && json[at+1] == 'u':
			size = len(`\u0000`)
		case c == '\\':
			size = len(`\n`)
		}
		if slices.Contains(hidden[at:at+size], true) {
			copy(json[at:at+size], "xxxxxx")
		}
	}
}
