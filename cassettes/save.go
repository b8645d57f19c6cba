package cassettes

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/google/renameio/v2/maybe"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Save writes a cassette to a new file, whole or not at all, and only once go-vcr
// has read it back unchanged. Where path exists, the error is fs.ErrExist.
func Save(path string, c *Cassette) error {
	data, err := Marshal(c)
	if err != nil {
		return err
	}
	return writeNew(path, data, checkLoads)
}

// WriteNew is Save for any bytes, such as the scenario that goes with a cassette.
func WriteNew(path string, data []byte) error {
	return writeNew(path, data, func(string) error { return nil })
}

func writeNew(path string, data []byte, check func(draftPath string) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	// go-vcr loads only a .yaml file. In a folder of its own, the draft is not taken for a cassette.
	folder, err := os.MkdirTemp(filepath.Dir(path), ".cassette-*.tmp")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	draft := filepath.Join(folder, "draft.yaml")
	if err := maybe.WriteFile(draft, data, 0o600); err != nil {
		return err
	}
	if err := check(draft); err != nil {
		return named(path, err)
	}
	// Unlike a rename, a link never replaces a file.
	if err = os.Link(draft, path); err == nil {
		return nil
	}
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s: %w; choose another name, or delete it first", path, fs.ErrExist)
	}
	return os.Rename(draft, path) // on a file system that has no links
}

// Marshal writes a cassette in go-vcr v2's format. It lays the YAML out itself because
// go-vcr's writer puts any body that has an emoji or a space before a line break, as
// most streams do, on one escaped line, and gives no sign of where the file ends.
func Marshal(c *Cassette) ([]byte, error) {
	stock, err := c.toGoVCR()
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	fmt.Fprintf(&out, "---\nversion: %d\ninteractions:\n", stock.Version)
	for _, i := range stock.Interactions {
		fmt.Fprintf(&out, "- request:\n    method: %s\n    url: %s\n", scalar(i.Method), scalar(i.URL))
		writeMessage(&out, i.Request.Headers, i.Request.Body)
		out.WriteString("  response:\n")
		writeMessage(&out, i.Response.Headers, i.Response.Body)
		// The code is last, so that a file cut anywhere before its end lacks one.
		fmt.Fprintf(&out, "    duration: %s\n    status: %s\n    code: %d\n", i.Duration, scalar(i.Status), i.Code)
	}
	if out.Len() > wire.MaxReplyBytes {
		return nil, named(c.Name, errTooLarge)
	}
	return out.Bytes(), nil
}

const bodyIndent = "      "

func writeMessage(out *bytes.Buffer, header http.Header, body string) {
	if len(header) > 0 {
		out.WriteString("    headers:\n")
	}
	for _, name := range slices.Sorted(maps.Keys(header)) {
		values := make([]string, len(header[name]))
		for n, value := range header[name] {
			values[n] = yamlString(value)
		}
		fmt.Fprintf(out, "      %s: [%s]\n", scalar(name), strings.Join(values, ", "))
	}
	out.WriteString("    body: ")
	switch {
	case !utf8.ValidString(body) || strings.TrimSpace(body) == "":
		out.WriteString(yamlString(body) + "\n")
	case strings.ContainsFunc(body, needsEscape):
		writeEscaped(out, body)
	default:
		writeLiteral(out, body)
	}
}

// needsEscape is true of what YAML forbids in a file or reads as a line break.
func needsEscape(r rune) bool {
	return unicode.IsControl(r) && r != '\n' && r != '\t' ||
		r == '\u2028' || r == '\u2029' || r == '\ufeff' || r == '\ufffe' || r == '\uffff'
}

func writeLiteral(out *bytes.Buffer, body string) {
	out.WriteString("|")
	if strings.ContainsAny(body[:1], " \t\n") {
		out.WriteString("2")
	}
	if strings.HasSuffix(body, "\n") {
		out.WriteString("+\n")
	} else {
		out.WriteString("-\n")
	}
	for line := range strings.SplitSeq(strings.TrimSuffix(body, "\n"), "\n") {
		if line != "" {
			out.WriteString(bodyIndent)
			out.WriteString(line)
		}
		out.WriteByte('\n')
	}
}

// writeEscaped writes a quoted string that still has a line for each of the body's.
func writeEscaped(out *bytes.Buffer, body string) {
	out.WriteByte('"')
	for line := range strings.Lines(body) {
		out.WriteString("\\\n" + bodyIndent)
		if line[0] == ' ' {
			out.WriteByte('\\')
		}
		escaped := strconv.Quote(line)
		out.WriteString(escaped[1 : len(escaped)-1])
	}
	out.WriteString("\"\n")
}

var (
	plainScalar = regexp.MustCompile(`^(?:[A-Za-z][\w./?=&%:-]*[\w/]|\d{3} [A-Za-z ]*[A-Za-z])$`)
	yamlKeyword = regexp.MustCompile(`(?i)^(?:null|true|false|yes|no|on|off)$`)
)

func scalar(text string) string {
	if plainScalar.MatchString(text) && !yamlKeyword.MatchString(text) {
		return text
	}
	return yamlString(text)
}

// yamlString relies on each of Go's escapes in valid UTF-8 being one of YAML's too.
func yamlString(text string) string {
	if !utf8.ValidString(text) {
		return `!!binary "` + base64.StdEncoding.EncodeToString([]byte(text)) + `"`
	}
	return strconv.Quote(text)
}
