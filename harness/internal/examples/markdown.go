package examples

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

var (
	// Entities and escapes that CommonMark, MDX and Python-Markdown all read.
	inline = strings.NewReplacer(
		"&", "&amp;", "<", "&lt;", ">", "&gt;", "~", "&#126;", "|", "&#124;", "{", "&#123;", "}", "&#125;",
		`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "#", `\#`)
	listMarker = regexp.MustCompile(`^(\d*)([-+=.)])(?:\D|$)`)
	// codeInProse finds JSON, fields, tools and paths in a statement.
	codeInProse = regexp.MustCompile(`\{[^{}]*\}|\["[^\]]*\]|\w+: \[\]|(?:POST )?/v1/[\w/]+|https://|\?\w+=\w+|\b[a-z]+(?:_[a-z\d]+)+\b`)
	sentenceEnd = regexp.MustCompile(`\. \p{Lu}`)
	backticks   = regexp.MustCompile("`+")
)

// plainText makes any text one line of Markdown that shows just that text.
func plainText(text string) string {
	return notAList(inline.Replace(evidence.Printable(oneLine(text))))
}

// oneLine keeps no-break spaces, which Russian numbers have.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\r\n", r) }), " ")
}

func notAList(escaped string) string {
	if marker := listMarker.FindStringSubmatch(escaped); marker != nil {
		return fmt.Sprintf("%s&#%d;%s", marker[1], marker[2][0], escaped[len(marker[1])+1:])
	}
	return escaped
}

// prose is plainText with the names of fields and tools set as code.
func prose(text string) string {
	var out strings.Builder
	between := func(words string) { out.WriteString(inline.Replace(evidence.Printable(words))) }
	text = oneLine(text)
	shown := 0
	for _, span := range codeInProse.FindAllStringIndex(text, -1) {
		between(text[shown:span[0]])
		out.WriteString(codeSpan(text[span[0]:span[1]]))
		shown = span[1]
	}
	between(text[shown:])
	return notAList(out.String())
}

// headline is a statement's first sentence, and details are the rest.
func headline(statement string) string {
	if end := sentenceEnd.FindStringIndex(statement); end != nil {
		return statement[:end[0]]
	}
	return strings.TrimSuffix(statement, ".")
}

func details(statement string) string {
	return strings.TrimLeft(statement[len(headline(statement)):], ". ")
}

// ticksAround gives a run of backticks that the text cannot close.
func ticksAround(text string, least int) string {
	for _, run := range backticks.FindAllString(text, -1) {
		least = max(least, len(run)+1)
	}
	return strings.Repeat("`", least)
}

// codeSpan gives text that has a bar as plain text, since in a table no escape of it is read alike everywhere.
func codeSpan(text string) string {
	if text == "" || strings.Contains(text, "|") {
		return plainText(text)
	}
	ticks := ticksAround(text, 1)
	if text = evidence.Printable(text); len(ticks) > 1 {
		text = " " + text + " "
	}
	return ticks + text + ticks
}

func fence(language, code string) string {
	ticks := ticksAround(code, 3)
	return ticks + language + "\n" + code + "\n" + ticks
}

// link gives the label alone for an address that is not a web page's.
func link(label, address string) string {
	if parsed, err := url.Parse(address); err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return plainText(label)
	}
	var safe strings.Builder
	for _, b := range []byte(address) {
		switch {
		case b == '&':
			safe.WriteString("&amp;")
		case b <= ' ' || b > '~' || strings.IndexByte("()<>[]{}\\|\"'`", b) >= 0:
			fmt.Fprintf(&safe, "%%%02X", b)
		default:
			safe.WriteByte(b)
		}
	}
	return "[" + plainText(label) + "](" + safe.String() + ")"
}
