// Package cassettes holds provider traffic as go-vcr v2 cassettes: the embedded
// ones, and ways to load, save, record, import and redact others.
package cassettes

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Cassette is a named list of interactions.
type Cassette struct {
	Name         string
	Interactions []Interaction
}

// Interaction is one request and the reply that it got.
type Interaction struct {
	Request Request
	Status  int
	Header  http.Header
	// Body is the reply with no content encoding left on it.
	Body   string
	Origin Origin
	Ending Ending
	// Chunks is how the body arrived; it is empty where that is not known.
	Chunks []Chunk
}

// Request is what the provider was asked.
type Request struct {
	Method string
	URL    string
	Header http.Header
	Body   string
}

// Origin says where an interaction came from.
type Origin string

// The origins of an interaction.
const (
	Recorded  Origin = "recorded"
	Synthetic Origin = "synthetic"
)

// Ending says how a reply's body ended.
type Ending string

// The endings of a reply.
const (
	Complete Ending = "complete"
	// Cut is a connection that the provider dropped in mid-reply.
	Cut Ending = "cut"
	// Abandoned is a reply that the client left before its final event.
	Abandoned Ending = "abandoned"
)

// Chunk is one read of a body: its size, and the wait since the one before.
type Chunk struct {
	Bytes int
	After time.Duration
}

const (
	eventStreamType = "text/event-stream"
	jsonType        = "application/json"
)

// API gives the API of the reply, or of the URL where the reply shows none, as
// an error does. It is "" for what is no provider call, such as count_tokens.
func (i Interaction) API() wire.API {
	if api := sniffBody(i.Body); api != "" {
		return api
	}
	address, err := url.Parse(i.Request.URL)
	if err != nil || i.Request.Method != "" && i.Request.Method != http.MethodPost {
		return ""
	}
	api := wire.APIOfPath(address.Path)
	// Many other services have a /search or a /fetch.
	if !api.Describe().CallsModel && i.Request.Body != "" && !strings.Contains(address.Path, "kimi") && toolPrompt(i.Request.Body) == "" {
		return ""
	}
	return api
}

func sniffBody(body string) wire.API {
	if !isSSE(body) {
		return wire.Sniff(body)
	}
	for frame, err := range framesOf(body) {
		if api := wire.Sniff(string(frame.Data)); err == nil && api != "" {
			return api
		}
	}
	return ""
}

// framesOf gives a stream's frames, and last the error, if any, that keeps the rest from being read.
func framesOf(stream string) iter.Seq2[wire.Frame, error] {
	return func(yield func(wire.Frame, error) bool) {
		reader := wire.NewReader(strings.NewReader(stream))
		defer reader.Release()
		for {
			frame, err := reader.Next()
			if errors.Is(err, io.EOF) || !yield(frame, err) || err != nil {
				return
			}
		}
	}
}

func trimStart(body string) string { return strings.TrimLeft(body, "\ufeff \t\r\n") }

func isSSE(body string) bool {
	body = trimStart(body)
	startsWith := func(prefix string) bool { return strings.HasPrefix(body, prefix) }
	return slices.ContainsFunc([]string{"data:", "event:"}, startsWith) ||
		slices.ContainsFunc([]string{":", "id:", "retry:"}, startsWith) &&
			(strings.Contains(body, "\ndata:") || strings.Contains(body, "\rdata:"))
}

func (i Interaction) isEventArray() bool {
	return strings.HasPrefix(trimStart(i.Body), "[") && wire.Sniff(i.Body) != ""
}

// Streamed reports whether the body is a stream: SSE, or Gemini's JSON array.
func (i Interaction) Streamed() bool {
	if isSSE(i.Body) || i.isEventArray() {
		return true
	}
	return i.succeeded() && strings.HasPrefix(i.Header.Get("Content-Type"), eventStreamType) &&
		!strings.HasPrefix(trimStart(i.Body), "{")
}

func (i Interaction) succeeded() bool { return i.Status < http.StatusMultipleChoices }

// Events gives the reply as a stream, unfolding it if it is plain. An event that
// a broken connection left half sent is left out, as clients leave it out.
func (i Interaction) Events() ([]wire.Event, error) {
	if !i.Streamed() {
		return wire.Unfold(i.API(), i.Body)
	}
	var (
		events []wire.Event
		err    error
	)
	if i.isEventArray() {
		events = wire.SplitArray(i.Body)
	} else {
		events, err = wire.Split(i.Body)
	}
	if last := len(events) - 1; i.brokeOff() && last >= 0 && events[last].Data != wire.Done && !wire.IsJSON(events[last].Data) {
		events = events[:last]
	}
	return events, err
}

func (i Interaction) brokeOff() bool { return i.Ending == Cut || i.Ending == Abandoned }

// Fold gives the reply in its plain form. A plain body is itself, and is also
// the Error if it is one.
func (i Interaction) Fold() (wire.Folded, error) {
	api := i.API()
	if i.Streamed() {
		events, err := i.Events()
		if err != nil {
			return wire.Folded{}, err
		}
		return wire.Fold(api, events)
	}
	if !i.succeeded() || gjson.Get(i.Body, "error").IsObject() && wire.IsJSON(i.Body) {
		return wire.Folded{JSON: i.Body, Error: i.Body}, nil
	}
	if api != "" && !api.Describe().ReadsPage && !i.brokeOff() && !wire.IsJSON(i.Body) {
		return wire.Folded{JSON: i.Body}, errors.New("the reply is neither JSON nor a stream of events")
	}
	return wire.Folded{JSON: i.Body, Complete: !i.brokeOff()}, nil
}

// Prompt gives the last text that the user wrote in the request, on any API; for
// a tool's endpoint it is the query or the URL.
func (i Interaction) Prompt() string {
	body := i.Request.Body
	for _, api := range wire.APIs() {
		turns := gjson.Get(body, api.Describe().TurnsField)
		if turns.Type == gjson.String {
			return turns.Str
		}
		for _, turn := range slices.Backward(turns.Array()) {
			if text := userText(turn); text != "" {
				return text
			}
		}
	}
	return toolPrompt(body)
}

func userText(turn gjson.Result) string {
	if role := turn.Get("role").Str; role != "user" && (role != "" || !turn.Get("parts").Exists()) {
		return ""
	}
	for _, key := range []string{"content", "parts"} {
		for _, part := range slices.Backward(turn.Get(key).Array()) {
			if part.Type != gjson.String {
				part = part.Get("text")
			}
			if part.Str != "" {
				return part.Str
			}
		}
	}
	return ""
}

// toolPrompt gives the query or the URL in a request to an endpoint that only runs a tool.
func toolPrompt(body string) string {
	return cmp.Or(gjson.Get(body, "text_query").Str, gjson.Get(body, "url").Str)
}
