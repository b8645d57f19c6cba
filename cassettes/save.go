package cassettes

import (
	"bytes"
	"encoding/base64"
	"errors"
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
	"time"
	"unicode"
	"unicode/utf8"

	vcr "github.com/dnaeon/go-vcr/v2/cassette"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Save writes a cassette to a new file, whole or not at all. Where path exists,
// the error is fs.ErrExist.
func Save(path string, c *Cassette) error {
	data, err := Marshal(c)
	if err != nil {
		return err
	}
	return WriteNew(path, data)
}

// WriteNew is Save for any bytes, such as the scenario that goes with a cassette.
func WriteNew(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".cassette-*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	// Unlike a rename, a link never replaces a file.
	if err = os.Link(draft.Name(), path); err == nil {
		return nil
	}
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s: %w; choose another name, or delete it first", path, fs.ErrExist)
	}
	return os.Rename(draft.Name(), path) // on a file system that has no links
}

// Marshal writes a cassette as go-vcr v2 does, with reserved headers added. It
// lays the YAML out itself because the encoders put any body that has an emoji
// or a space before a line break, as most streams do, on one escaped line.
func Marshal(c *Cassette) ([]byte, error) {
	if len(c.Interactions) == 0 {
		return nil, fmt.Errorf("%s: it has no interactions to save", c.Name)
	}
	var out bytes.Buffer
	fmt.Fprintf(&out, "---\nversion: %d\ninteractions:\n", vcr.New(c.Name).Version)
	for index, i := range c.Interactions {
		sealed, err := seal(i, index, len(c.Interactions))
		if err != nil {
			return nil, fmt.Errorf("%s: interaction %d: %w", c.Name, index+1, err)
		}
		var duration time.Duration
		for _, chunk := range i.Chunks {
			duration += chunk.After
		}
		fmt.Fprintf(&out, "- request:\n    method: %s\n    url: %s\n", scalar(sealed.Method), scalar(sealed.URL))
		writeMessage(&out, sealed.Request.Headers, sealed.Request.Body)
		out.WriteString("  response:\n")
		writeMessage(&out, sealed.Response.Headers, sealed.Response.Body)
		// The code is last, so that a file cut anywhere before its end lacks one.
		fmt.Fprintf(&out, "    duration: %s\n    status: %s\n    code: %d\n", duration, scalar(sealed.Status), sealed.Code)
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
			values[n] = quoted(value)
		}
		fmt.Fprintf(out, "      %s: [%s]\n", scalar(name), strings.Join(values, ", "))
	}
	out.WriteString("    body: ")
	switch {
	case !utf8.ValidString(body) || strings.TrimSpace(body) == "":
		out.WriteString(quoted(body) + "\n")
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
	return quoted(text)
}

// quoted relies on each of Go's escapes in valid UTF-8 being one of YAML's too.
func quoted(text string) string {
	if !utf8.ValidString(text) {
		return `!!binary "` + base64.StdEncoding.EncodeToString([]byte(text)) + `"`
	}
	return strconv.Quote(text)
}
