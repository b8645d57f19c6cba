package cassettes

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/textproto"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

var errUnknownFormat = errors.New("it is not a recording in a known format " +
	"(go-vcr, VCR.py, Ruby or R VCR, HAR, SSE, JSON events or a JSON reply)")

var unindentedData = regexp.MustCompile(`\ndata: ?\{"`)

// holdsSSE is also true of a stream that comes after some other text.
func holdsSSE(text string) bool { return isSSE(text) || unindentedData.MatchString(text) }

func startsAsJSON(text string) bool { return strings.IndexAny(trimStart(text), "{[") == 0 }

// ImportFile is Import for a file. The cassette's name is the path.
func ImportFile(path string) (*Cassette, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return Import(path, data)
}

// Import reads a recording as another tool saved it, telling the format by its
// content. It keeps the interactions in file order, and redacts nothing: pass
// the result through package redact before saving it.
func Import(name string, data []byte) (*Cassette, error) {
	interactions, err := importInteractions(data)
	if err != nil {
		return nil, named(name, err)
	}
	return &Cassette{Name: name, Interactions: interactions}, nil
}

func importInteractions(data []byte) ([]Interaction, error) {
	if len(data) > wire.MaxReplyBytes {
		return nil, errTooLarge
	}
	text, err := Decompress(nil, string(data))
	if err != nil {
		return nil, fmt.Errorf("it cannot be unpacked: %w", err)
	}
	if text, _, err = transform.String(unicode.BOMOverride(transform.Nop), text); err != nil {
		return nil, err
	}
	if strings.HasPrefix(text, statusLineStart) {
		return fromCurl(text)
	}
	return fromText(text)
}

func fromText(text string) ([]Interaction, error) {
	switch {
	case trimStart(text) == "":
		return nil, atLine(1, errors.New("the file is empty"))
	case startsAsJSON(text):
		return fromJSON(text)
	case holdsSSE(text):
		return fromSSE(text)
	}
	root, err := parseYAML([]byte(text))
	if err != nil {
		return nil, err
	}
	return fromRecorder(root)
}

func fromJSON(text string) ([]Interaction, error) {
	values, err := splitValues(text)
	if err != nil {
		return nil, err
	}
	if len(values) > 1 {
		return fromListed(text, values)
	}
	only := gjson.Parse(values[0])
	isList := func(path string) bool { return only.Get(path).IsArray() }
	switch {
	case slices.ContainsFunc([]string{"log.entries", "interactions", "http_interactions"}, isList),
		only.IsArray() && only.Get("0.request").IsObject():
		return fromRecorder(nodeOfJSON(text))
	case only.IsArray():
		values = nil
		for _, element := range only.Array() {
			values = append(values, element.String())
		}
		return fromListed(text, values)
	case wire.Sniff(only.Raw).Describe().StreamEnding != "": // only the path tells this API's reply from its chunk
		return []Interaction{bareReply(only.Raw)}, nil
	default:
		return fromValues(values)
	}
}

// fromListed refuses a value that is JSON and yet no event, such as the numbers of a progress meter.
func fromListed(text string, values []string) ([]Interaction, error) {
	offset := 0
	for _, value := range values {
		offset += max(0, strings.Index(text[offset:], value[:min(len(value), 1)]))
		isEvent := wire.IsJSON(value) && (gjson.Parse(value).IsObject() || wire.Sniff(value) != "")
		if !isEvent && value != wire.Done {
			return nil, atLine(lineAt(text, offset), errStrayLine)
		}
		if strings.HasPrefix(text[offset:], value) {
			offset += len(value)
		}
	}
	return fromValues(values)
}

// splitValues gives the JSON values that follow one another in text.
func splitValues(text string) ([]string, error) {
	var values []string
	rest := trimStart(text)
	gjson.ForEachLine(rest, func(value gjson.Result) bool {
		if value.Raw == "" || !strings.HasPrefix(rest, value.Raw) || value.Raw != wire.Done && !wire.IsJSON(value.Raw) {
			return false
		}
		values, rest = append(values, value.Raw), trimStart(rest[len(value.Raw):])
		return true
	})
	if rest == "" {
		return values, nil
	}
	offset := len(text) - len(rest)
	cause := json.NewDecoder(strings.NewReader(strings.TrimRight(rest, "\r\n"))).Decode(new(json.RawMessage))
	syntax, isSyntax := errors.AsType[*json.SyntaxError](cause)
	switch {
	case wire.TooDeep(rest):
		cause = errTooDeep
	case isSyntax:
		offset, cause = offset+int(syntax.Offset)-1, fmt.Errorf("it is not valid JSON: %w", cause)
	default:
		offset, cause = len(strings.TrimRight(text, "\r\n")), errors.New("it is truncated: its JSON never ends")
	}
	return nil, atLine(strings.Count(text[:offset], "\n")+1, cause)
}

const statusLineStart = "HTTP/"

// fromCurl reads what curl -i saves. http.ReadResponse cannot: curl writes
// "HTTP/2", and keeps Transfer-Encoding over a body whose chunks it has joined.
func fromCurl(text string) ([]Interaction, error) {
	var (
		body   = text
		source = strings.NewReader(text)
		heads  = textproto.NewReader(bufio.NewReader(source))
		header textproto.MIMEHeader
		status int
	)
	linesRead := func() int { return strings.Count(text[:len(text)-len(body)], "\n") }
	// A proxy's answer, 100 Continue and redirects come before the reply's own head.
	for strings.HasPrefix(body, statusLineStart) {
		line, _ := heads.ReadLine()
		if _, err := fmt.Sscanf(line, "%s %3d", new(string), &status); err != nil || status < http.StatusContinue {
			return nil, atLine(linesRead()+1, errNoStatus)
		}
		var err error
		if header, err = heads.ReadMIMEHeader(); err != nil {
			// The cause would quote a header, which may hold a cookie.
			return nil, atLine(linesRead()+1, errors.New("its HTTP headers are malformed or do not end in a blank line"))
		}
		body = text[len(text)-source.Len()-heads.R.Buffered():]
	}
	decoded, err := Decompress(http.Header(header), body)
	if err != nil {
		return nil, atLine(linesRead()+1, fmt.Errorf("its reply body: %w", err))
	}
	if !startsAsJSON(decoded) && !holdsSSE(decoded) {
		return nil, atLine(linesRead()+1, fmt.Errorf("its HTTP %d reply has a body that is neither JSON nor SSE", status))
	}
	interactions, err := fromText(decoded)
	if inBody, ok := errors.AsType[*lineError](err); ok {
		inBody.line += linesRead()
	}
	for i := range interactions {
		interactions[i].Status = status
		maps.Copy(interactions[i].Header, header)
	}
	return interactions, err
}
