package cassettes

import (
	"cmp"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// fromRecorder reads the VCR family and HAR. All are lists of requests with their
// responses, and differ only in where each keeps a body, a status and headers.
func fromRecorder(root *yaml.Node) ([]Interaction, error) {
	list := cmp.Or(
		sequence(child(root, "interactions", "http_interactions")), sequence(child(child(root, "log"), "entries")))
	if list == nil && sequence(root) != nil && len(root.Content) > 0 && child(root.Content[0], "request").Kind != 0 {
		list = root
	}
	if list == nil {
		return nil, atLine(1, errUnknownFormat)
	}
	if len(list.Content) == 0 {
		return nil, atLine(list.Line, errors.New("it has no interactions"))
	}
	for _, entry := range list.Content {
		if child(child(child(entry, "response"), "headers"), originHeader, endingHeader, checksumHeader).Kind != 0 {
			return fromGoVCR(root, true)
		}
	}
	interactions, err := readEach(list, func(entry *yaml.Node, index int) (Interaction, error) {
		i, err := readEntry(entry)
		if err == nil {
			return i, i.checkEntry(entry)
		}
		mayBeTruncated := errors.Is(err, errNoStatus) && index == len(list.Content)-1
		if i.isOtherTraffic() && !mayBeTruncated && !errors.Is(err, errTooLarge) {
			return i, errLeftOut
		}
		return i, err
	})
	if err == nil && len(interactions) == 0 {
		err = atLine(list.Line, errors.New("it has no call to a model"))
	}
	return interactions, err
}

// isOtherTraffic is true of what a browser records beside the calls to a model, such as an icon.
func (i Interaction) isOtherTraffic() bool {
	return i.Request.URL != "" && i.API() == "" && !gjson.Get(i.Request.Body, "model").Exists()
}

func sequence(node *yaml.Node) *yaml.Node {
	if node.Kind != yaml.SequenceNode {
		return nil
	}
	return node
}

func readEntry(entry *yaml.Node) (Interaction, error) {
	request, response := child(entry, "request"), child(entry, "response")
	var r entryReader
	i := Interaction{
		Request: Request{
			Method: strings.ToUpper(r.text(child(request, "method"))), URL: r.text(child(request, "url", "uri")),
			Header: r.header(request), Body: r.body(request),
		},
		Header: r.header(response), Body: r.body(response), Origin: Recorded, Ending: Complete,
	}
	takeReserved(i.Header)
	status := child(response, "code", "status_code", "status")
	if status.Kind == yaml.MappingNode {
		status = child(status, "code", "status_code")
	}
	code, _, _ := strings.Cut(status.Value, " ")
	i.Status, _ = strconv.Atoi(code)
	if code == "0" || code == "-1" { // how browsers note a request that got no reply
		i.Status, i.Ending = http.StatusBadGateway, Cut
	}
	if err := cmp.Or(r.err, i.validate()); err != nil {
		return i, err
	}
	err := i.decodeBodies()
	if i.Header.Get("Content-Type") == "" && isSSE(i.Body) {
		i.Header.Set("Content-Type", eventStreamType)
	} else if i.Header.Get("Content-Type") == "" && wire.IsJSON(i.Body) {
		i.Header.Set("Content-Type", jsonType)
	}
	return i, err
}

// entryReader reads the parts of an entry and keeps the first error.
type entryReader struct{ err error }

func (r *entryReader) keep(data []byte, err error) string {
	if err != nil && r.err == nil {
		r.err = fmt.Errorf("a body is damaged or truncated: %w", err)
	}
	return string(data)
}

func decodeBase64(text string) ([]byte, error) {
	return base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(text), ""), "="))
}

func (r *entryReader) text(node *yaml.Node) string {
	if node = resolve(node); node.Tag == "!!binary" || node.Tag == "!binary" || node.Tag == "!!python/bytes" {
		return r.keep(decodeBase64(node.Value))
	}
	return node.Value
}

func (r *entryReader) header(message *yaml.Node) http.Header {
	header := http.Header{}
	add := func(name, value *yaml.Node) {
		values := []*yaml.Node{value}
		if list := sequence(resolve(value)); list != nil {
			values = list.Content
		}
		for _, each := range values {
			if key := r.text(name); key != "" && key[0] != ':' { // not HTTP/2's pseudo-headers
				header.Add(key, r.text(each))
			}
		}
	}
	list := child(message, "headers")
	for n, entry := range list.Content {
		switch {
		case list.Kind == yaml.MappingNode && n%2 == 1:
			add(list.Content[n-1], entry)
		case list.Kind == yaml.SequenceNode:
			add(child(entry, "name"), child(entry, "value"))
		}
	}
	return header
}

func (r *entryReader) body(message *yaml.Node) string {
	if parsed := child(message, "parsed_body"); parsed.Kind != 0 {
		return jsonOfNode(parsed)
	}
	body := child(message, "body")
	if body.Kind == 0 {
		if body = child(message, "postData", "content"); body.Kind == yaml.MappingNode {
			return r.harBody(body)
		}
	}
	switch body.Kind {
	case yaml.MappingNode:
		return r.wrappedBody(body)
	case yaml.SequenceNode: // the pieces that it was sent in
		var whole strings.Builder
		for _, piece := range body.Content {
			if resolve(piece).Kind != yaml.ScalarNode {
				return jsonOfNode(body)
			}
			whole.WriteString(r.text(piece))
		}
		return whole.String()
	default:
		return r.text(body)
	}
}

func (r *entryReader) wrappedBody(body *yaml.Node) string {
	has := func(keys ...string) bool { return child(body, keys...).Kind != 0 }
	content, text := child(body, "content"), child(body, "string")
	switch kind := child(body, "type").Value; {
	case child(body, "base64_string").Value != "":
		return r.keep(decodeBase64(child(body, "base64_string").Value))
	case has("raw_gzip"): // R's "gzip" is zlib
		packed := r.keep(decodeBase64(child(body, "raw_gzip").Value))
		unpacked, err := inflate(encodingOf(packed, "deflate"), packed)
		return r.keep([]byte(unpacked), err)
	case has("on_disk") || child(body, "file").Value == "yes" || child(body, "file").Value == "true":
		return "" // R vcr kept it in another file, and only the named file is read
	case text.Kind == yaml.MappingNode || text.Kind == yaml.SequenceNode:
		return jsonOfNode(text)
	case has("string"):
		return unwrapBase64(r.text(text))
	case kind == "json": // this and the next two are cassetter's
		return jsonOfNode(content)
	case kind == "text" || kind == "none":
		return r.text(content)
	case kind == "binary":
		return r.keep(hex.DecodeString(content.Value))
	case len(child(body, "state").Content) > 0: // Python's BytesIO
		return r.text(child(body, "state").Content[0])
	case len(body.Content) <= 2 && !has("error", "candidates") || has("encoding", "base64_string"):
		return ""
	default:
		return jsonOfNode(body)
	}
}

// unwrapBase64 undoes what R vcr 1 does, with no mark, to keep exact bytes.
func unwrapBase64(text string) string {
	if strings.ContainsAny(text[:min(len(text), 16)], "{[:< ") {
		return text
	}
	if data, err := decodeBase64(text); err == nil && sniffBody(string(data)) != "" {
		return string(data)
	}
	return text
}

func (r *entryReader) harBody(content *yaml.Node) string {
	text := child(content, "text").Value
	isBase64 := child(content, "encoding").Value == "base64"
	isHex := !isBase64 && (child(content, "_isBinary").Value == "true" || strings.HasPrefix(text, `["1f8b`))
	if !isBase64 && !isHex {
		return text
	}
	decode := decodeBase64
	if isHex {
		decode = hex.DecodeString
	}
	if !strings.HasPrefix(text, "[") {
		return r.keep(decode(text))
	}
	var whole strings.Builder // Polly.js lists the chunks
	for _, chunk := range gjson.Parse(text).Array() {
		whole.WriteString(r.keep(decode(chunk.Str)))
	}
	return whole.String()
}
