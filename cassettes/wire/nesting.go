package wire

import "strings"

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
