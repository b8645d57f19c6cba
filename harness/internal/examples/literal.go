package examples

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// codeWidth is the column before which a value is broken into lines.
const codeWidth = 96

// dialect is how a language writes JSON's values.
type dialect struct {
	indent string
	// constants replace true, false and null.
	constants map[gjson.Type]string
	// bareKeys also puts spaces inside braces, as TypeScript's formatters do.
	bareKeys      bool
	trailingComma bool
	// goMaps names the type of each object and list.
	goMaps bool
}

var (
	jsonDialect       = dialect{indent: "  "}
	typeScriptDialect = dialect{indent: "  ", bareKeys: true, trailingComma: true}
	goDialect         = dialect{indent: "\t", constants: map[gjson.Type]string{gjson.Null: "nil"}, trailingComma: true, goMaps: true}
	pythonDialect     = dialect{
		indent: "    ", trailingComma: true,
		constants: map[gjson.Type]string{gjson.True: "True", gjson.False: "False", gjson.Null: "None"},
	}
	identifier = regexp.MustCompile(`^[A-Za-z]\w*$`)
)

// value lays out a value that starts on a line indented depth times, of which its key has taken
// some columns. What fits on one line stays on one.
func (d dialect) value(value gjson.Result, depth, taken int) string {
	room := codeWidth - len(d.indent)*depth - taken
	if len(value.Raw) <= 4*room || value.Type != gjson.JSON {
		if line := d.line(value); utf8.RuneCountInString(line) < room || value.Type != gjson.JSON {
			return line
		}
	}
	var lines []string
	for key, item := range value.ForEach {
		label := d.label(value, key.Str)
		text := label + d.value(item, depth+1, len(label))
		// A list of plain values fills its lines.
		if last := len(lines) - 1; last >= 0 && value.IsArray() && item.Type != gjson.JSON && len(lines[last])+len(text)+4 < room {
			lines[last] += ", " + text
		} else {
			lines = append(lines, text)
		}
	}
	if len(lines) == 0 {
		return d.line(value)
	}
	opening, closing := d.brackets(value)
	margin := "\n" + strings.Repeat(d.indent, depth)
	if closing = margin + closing; d.trailingComma {
		closing = "," + closing
	}
	return opening + margin + d.indent + strings.Join(lines, ","+margin+d.indent) + closing
}

func (d dialect) line(value gjson.Result) string {
	if constant, own := d.constants[value.Type]; own {
		return constant
	}
	if value.Type == gjson.String {
		return quote(value.Str)
	}
	if value.Type != gjson.JSON {
		return value.Raw
	}
	var items []string
	for key, item := range value.ForEach {
		items = append(items, d.label(value, key.Str)+d.line(item))
	}
	opening, closing := d.brackets(value)
	if d.bareKeys && value.IsObject() && len(items) > 0 {
		opening, closing = "{ ", " }"
	}
	return opening + strings.Join(items, ", ") + closing
}

func (d dialect) label(parent gjson.Result, key string) string {
	switch {
	case parent.IsArray():
		return ""
	case d.bareKeys && identifier.MatchString(key):
		return key + ": "
	}
	return quote(key) + ": "
}

func (d dialect) brackets(value gjson.Result) (opening, closing string) {
	switch {
	case d.goMaps && value.IsArray():
		return "[]any{", "}"
	case d.goMaps:
		return "map[string]any{", "}"
	case value.IsArray():
		return "[", "]"
	}
	return "{", "}"
}

// quote writes a string that JSON, Python, TypeScript and Go all read alike,
// with no character in it that acts on a terminal or an editor.
func quote(text string) string {
	var out strings.Builder
	out.WriteByte('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case !unicode.IsPrint(r) && utf16.RuneLen(r) == 1:
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String() + `"`
}
