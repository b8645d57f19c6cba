package redact

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// mask overwrites the hidden bytes of text one for one, so that chunk sizes and
// citation offsets stay true, and leaves JSON valid. Afterwards hidden marks just
// the bytes that became an x.
func mask(text string, hidden []bool) string {
	out := []byte(text)
	if wire.IsJSON(text) {
		maskJSON(out, hidden)
		return string(out)
	}
	at := 0
	for line := range strings.Lines(text) {
		from, to := at, at+len(line)
		if at = to; !slices.Contains(hidden[from:to], true) {
			continue
		}
		if data, ok := strings.CutPrefix(line, "data:"); ok && wire.IsJSON(data) {
			maskJSON(out[to-len(data):to], hidden[to-len(data):to])
			continue
		}
		for n := from; n < to; n++ {
			if hidden[n] = hidden[n] && out[n] != '\n' && out[n] != '\r'; hidden[n] {
				out[n] = 'x'
			}
		}
	}
	return string(out)
}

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
			inString, hidden[at] = !inString, false
			continue
		case !inString:
			if hidden[at] && '0' <= c && c <= '9' {
				json[at] = '1'
			}
			hidden[at] = false
			continue
		case c == '\\' && json[at+1] == 'u':
			size = len(`\u0000`)
		case c == '\\':
			size = len(`\n`)
		}
		if slices.Contains(hidden[at:at+size], true) {
			for n := at; n < at+size; n++ {
				json[n], hidden[n] = 'x', true
			}
		}
	}
}

// withPlaceholders puts one placeholder for each run of hidden bytes.
func withPlaceholders(masked string, hidden []bool) string {
	var out strings.Builder
	for at := range len(masked) {
		if !hidden[at] {
			out.WriteByte(masked[at])
		} else if at == 0 || !hidden[at-1] {
			out.WriteString(placeholder)
		}
	}
	return out.String()
}
