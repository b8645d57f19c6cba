package redact

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// namedValues finds the values that their names mark as secret. It reads text and
// not JSON, so one scan serves JSON, forms, queries, logs and command lines.
func namedValues(text string, least secrecy) []span {
	var found []span
	// Nothing is read twice, which would take quadratic time on nested input.
	listEnd, valueEnd := 0, 0
	for at := 0; ; {
		step := strings.IndexAny(text[at:], ":=")
		if step < 0 {
			return slices.Concat(found, prefixedValues(text), pairedValues(text, least))
		}
		at += step + 1
		f := fieldAround(text, at-1)
		if f.name == "" || f.start == len(text) || f.start < valueEnd {
			continue
		}
		if opening := text[f.start]; opening != '{' && opening != '[' {
			if value, secret := f.value(text, least); secret {
				found, valueEnd = append(found, value), value.to
			} else if value.to-value.from > longestName && opening != '"' && opening != '\'' {
				valueEnd = value.to
			}
		} else if f.start >= listEnd && (secrecyOf(f.name) >= maybeSecret || settingsName(f.name)) {
			listEnd = f.start + lengthOfList(text[f.start:min(len(text), f.start+longestValue)])
			found = append(found, shifted(inList(text[f.start:listEnd]), f.start)...)
		}
	}
}

const (
	longestName = 80
	// longestValue leaves room for a private key or a service account's file.
	longestValue = 16 << 10
)

// field is a name, and where its value starts.
type field struct {
	name  string
	start int
	// quoted is as in JSON, and assigned as in a query or a shell. What is neither may be prose.
	quoted, assigned bool
}

func fieldAround(text string, separator int) field {
	before := strings.TrimSuffix(text[max(0, separator-longestName):separator], " ")
	bare := strings.TrimSuffix(strings.TrimSuffix(before, `"`), "'")
	from := len(bare)
	for from > 0 && (inWord(bare, from-1) || bare[from-1] == '-') {
		from--
	}
	start := len(text) - len(strings.TrimLeft(text[separator+1:], " \t"))
	quoted := len(bare) < len(before)
	if quoted {
		start = len(text) - len(strings.TrimLeft(text[start:], " \t\r\n"))
	}
	name := bare[from:]
	if strings.EqualFold(name, "value") {
		name = cmp.Or(nameBeside(text, separator), name)
	} else if strings.HasSuffix(bare, "?code") || strings.HasSuffix(bare, "&code") {
		name = "key" // as OAuth and Azure Functions call one; anywhere else a code is an error's
	}
	return field{name, start, quoted, text[separator] == '=' && start == separator+1}
}

var scheme = regexp.MustCompile(`(?i)^(?:bearer|basic|token|key|apikey) +`)

// value gives the field's value, and whether to hide it.
func (f field) value(text string, least secrecy) (span, bool) {
	level := secrecyOf(f.name)
	// In JSON, a signature is the provider's own, and a later turn must send it back.
	if level < least || level == accountID && !f.quoted || !f.assigned && strings.HasSuffix(strings.ToLower(f.name), "signature") {
		return span{}, false
	}
	from, stops := f.start, " \t\r\n\"'`\\&;<"
	inQuotes := text[from] == '"' || text[from] == '\''
	switch {
	case inQuotes:
		from, stops = from+1, "\"\r\n"+text[from:from+1]
	case f.quoted:
		stops += ",}]"
	case !f.assigned && strings.HasSuffix(strings.ToLower(f.name), "cookie"):
		stops = "\"'\\\r\n"
	}
	rest := text[from:min(len(text), from+longestValue)]
	skipped := len(scheme.FindString(rest))
	from, rest = from+skipped, rest[skipped:]
	value := rest[:lengthOfValue(rest, stops)]
	if !inQuotes {
		value = strings.TrimRight(value, ",.)]}")
	}
	// A value that starts so is the JSON around a text that ends in a name.
	if value == "" || strings.ContainsAny(value[:1], ",}]=:") || dummyValue.MatchString(value) || !inQuotes && code.MatchString(value) {
		return span{from, from + len(value)}, false
	}
	after := rest[len(value):]
	inSentence := !inQuotes && !f.assigned && after != "" && after[0] != '\n' && after[0] != '\r' && letters.MatchString(value)
	return span{from, from + len(value)}, level == alwaysSecret && !inSentence || looksRandom(value)
}

var (
	letters = regexp.MustCompile(`^[\pL*'’-]+$`)
	// code is an expression that gives a secret, as in a reply that shows a program.
	code = regexp.MustCompile(`^(?:[a-zA-Z_.]+[(\[]|(?:process\.env|os|self|config|settings)\.[a-zA-Z_.]+$|(?i:api_?key|password|token)$)`)
)

// lengthOfValue counts up to the first of stops that no backslash escapes.
func lengthOfValue(text, stops string) int {
	for at := 0; at < len(text); at++ {
		if strings.IndexByte(stops, text[at]) >= 0 {
			return at
		}
		if text[at] == '\\' {
			at++
		}
	}
	return len(text)
}

var settingsNames = strings.Fields("env args command mcpservers extraquery defaultquery queryparams")

// settingsName is true of a list or an object in which a value of any name may be a key.
func settingsName(name string) bool {
	name = strings.ToLower(name)
	return strings.HasSuffix(name, "headers") || slices.Contains(settingsNames, separators.Replace(name))
}

// lengthOfList counts to the bracket that closes the one at the start of text.
func lengthOfList(text string) int {
	depth := 0
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case '"':
			at += lengthOfValue(text[at+1:], `"`) + 1
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth == 0 {
				return at + 1
			}
		}
	}
	return len(text)
}

var quotedText = regexp.MustCompile(`"((?:[^"\\]|\\.)*)"( *:)?`)

// inList finds the strings in a list or an object that look like keys. A tool's
// schema for a property named password has none.
func inList(list string) []span {
	var found []span
	for _, match := range quotedText.FindAllStringSubmatchIndex(list, -1) {
		if isName := match[4] >= 0; !isName {
			found = append(found, shifted(inSetting(list[match[2]:match[3]]), match[2])...)
		}
	}
	return found
}

var (
	flagWithValue = regexp.MustCompile(`--([A-Za-z][\w-]*)(?: +|["'], *)["']?([^\s"'\\-][^\s"'\\]*)`)
	// sentence is what follows a flag in a message, as in "--api-key is empty".
	sentence    = regexp.MustCompile(`^[a-z]{1,8} [a-z]+(?:[\s,.;]|$)`)
	bearerToken = regexp.MustCompile(`earer +([\w.~+/=-]+)`)
	curlLogin   = regexp.MustCompile(`curl(?:.|\\\r?\n)*?\s(?:-[a-zA-Z]*[uU]|--(?:proxy-)?user)[ =]*["']?[^\s:"'\\]*:([^\s"'\\]+)`)
)

// prefixedValues finds the values that only a space parts from their names.
func prefixedValues(text string) []span {
	var found []span
	for _, match := range flagWithValue.FindAllStringSubmatchIndex(text, -1) {
		level, value := secrecyOf(text[match[2]:match[3]]), text[match[4]:match[5]]
		if level < maybeSecret || dummyValue.MatchString(value) || sentence.MatchString(text[match[4]:min(len(text), match[5]+longestName)]) {
			continue
		}
		if level == alwaysSecret || looksRandom(value) {
			found = append(found, span{match[4], match[5]})
		}
	}
	return slices.Concat(found, matches(bearerToken, 1, text, looksRandom), matches(curlLogin, 1, text, isNoDummy))
}
