package redact

import (
	"regexp"
	"strings"
)

var nameField = regexp.MustCompile(`(?i)\b(?:name|key)["']? *[:=] *["']?([\w.-]+)`)

// nameBeside gives the name that goes with the value at a place, as in {"name": "API_KEY", "value": "…"}.
func nameBeside(text string, at int) string {
	const reach = 2 * longestName
	before, after := text[max(0, at-reach):at], text[at:min(len(text), at+reach)]
	if names := nameField.FindAllStringSubmatch(before[strings.LastIndexAny(before, "{}<")+1:], -1); names != nil {
		return names[len(names)-1][1]
	}
	object, _, closed := strings.Cut(after, "}")
	if name := nameField.FindStringSubmatch(object); name != nil && closed && !strings.Contains(object, "{") {
		return name[1]
	}
	return ""
}

var (
	listPair = regexp.MustCompile(`\[\s*["']([\w-]+)["']\s*,\s*(["'])`)
	element  = regexp.MustCompile(`<(?:\w+:)?([\w-]+)(?: [^<>]*)?>\s*(?:<!\[CDATA\[)?([^<"]*?)(?:\]\]>)?\s*</`)
)

// pairedValues finds the secrets in lists of pairs, as in [["authorization", "…"]], and in XML's elements.
func pairedValues(text string, least secrecy) []span {
	var found []span
	for _, match := range listPair.FindAllStringSubmatchIndex(text, -1) {
		value, secret := field{name: text[match[2]:match[3]], start: match[4], quoted: true}.value(text, least)
		// A list on its own, such as a schema's required: ["password", "email"], is no pair.
		before := strings.TrimRight(text[:match[0]], " \t\r\n")
		if secret && (strings.HasSuffix(before, "[") || strings.HasSuffix(before, ",")) {
			found = append(found, value)
		}
	}
	for _, match := range element.FindAllStringSubmatchIndex(text, -1) {
		level, value := secrecyOf(text[match[2]:match[3]]), text[match[4]:match[5]]
		if value != "" && isNoDummy(value) && (level == alwaysSecret || level == maybeSecret && looksRandom(value)) {
			found = append(found, span{match[4], match[5]})
		}
	}
	return found
}
