package cassettes

import (
	"cmp"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// bareReply gives a body that was saved alone the request line that fits it.
func bareReply(body string) Interaction {
	i := Interaction{
		Request: Request{Method: http.MethodPost, Header: http.Header{}},
		Status:  http.StatusOK, Header: http.Header{"Content-Type": {jsonType}}, Body: body,
		Origin: Recorded, Ending: Complete,
	}
	api, first, streamed := sniffBody(body), body, isSSE(body)
	if streamed {
		i.Header.Set("Content-Type", eventStreamType)
		if events, _ := wire.Split(body[:min(len(body), 1<<16)]); len(events) > 0 {
			first = events[0].Data
		}
	}
	if api == "" {
		if api = apiOfError(first); api != "" && !streamed {
			i.Status = statusOfError(api, body)
		}
	}
	i.Request.URL = UsualURL(api, streamed)
	return i
}

// UsualURL gives an address at which a provider answers on the API. Where that names a model, the API's name stands in.
func UsualURL(api wire.API, streamed bool) string {
	return api.Describe().Address(api.Describe().UsualURL, string(api), streamed)
}

// apiOfError tries the stricter envelopes first, since the others fit their errors too.
func apiOfError(body string) wire.API {
	for _, api := range []wire.API{wire.Messages, wire.Gemini, wire.Chat, wire.Responses} {
		if wire.IsErrorEnvelope(api, body) {
			return api
		}
	}
	return ""
}

// statusOfError gives the status that an error states, or else that its type goes with.
func statusOfError(api wire.API, body string) int {
	if code := gjson.Get(body, "error.code").Num; code >= 400 && code < 600 {
		return int(code)
	}
	kind := gjson.Get(body, "error.type").Str
	for _, status := range []int{400, 401, 402, 403, 404, 409, 413, 429, 500, 504, 529} {
		if gjson.Get(wire.ErrorBody(api, status, ""), "error.type").Str == kind {
			return status
		}
	}
	return http.StatusBadRequest
}

// boundary finds where one streamed reply ends and the next begins.
type boundary struct {
	begun, justOpened, finished, done bool
	id                                string
}

// startsNext takes each event in turn, and is true of the first of a later reply.
func (b *boundary) startsNext(data string) bool {
	if strings.TrimSpace(data) == wire.Done {
		b.done = true
		return false
	}
	api := wire.Sniff(data).Describe()
	if api.API == "" {
		return false
	}
	kind, id := gjson.Get(data, "type").Str, ""
	opens := kind == "message_start" || kind == "response.created"
	if opens || api.CallsModel && !api.NamesEvents { // chunks with no name each carry the id
		id = wire.ReplyID(api.API, data)
	}
	repeats := opens && b.justOpened && id != "" && id == b.id // some proxies send the first event twice
	next := b.begun && (b.done || opens && !repeats || b.finished && id != "" && b.id != "" && id != b.id)
	if next {
		*b = boundary{}
	}
	b.begun, b.justOpened, b.id = true, opens, cmp.Or(id, b.id)
	b.finished = b.finished || id != "" &&
		gjson.Get(data, "choices.0.finish_reason").Str+gjson.Get(data, "candidates.0.finishReason").Str != ""
	return next
}

// paddedLine is a blank line or an event's name with spaces after it, as a copy from a terminal has.
var paddedLine = regexp.MustCompile(`(?m)^(event: ?\S+)?[ \t]+(\r?\n)`)

// fromSSE reads a stream that was saved alone.
func fromSSE(text string) ([]Interaction, error) {
	whole, half := splitCutEvent(paddedLine.ReplaceAllString(text, "$1$2"))
	if err := checkStream(whole, true); err != nil {
		return nil, err
	}
	if half != "" && sniffBody(whole) == "" { // it was cut in its first event
		only := bareReply(text)
		only.Ending = Cut
		return recognised([]Interaction{only})
	}
	interactions, err := fromWholeEvents(whole)
	if err == nil && half != "" {
		last := &interactions[len(interactions)-1]
		last.Body, last.Ending = last.Body+half, Cut
	}
	return interactions, err
}

var blankLineAtEnd = regexp.MustCompile(`(?:\n\r?\n|\r\r)$`)

// fromWholeEvents keeps a stream's bytes, unless they are not what a provider would send.
func fromWholeEvents(text string) ([]Interaction, error) {
	if values := valuesOfLooseSSE(text); values != nil {
		return fromValues(values)
	}
	var (
		interactions []Interaction
		replies      boundary
		start, end   int
	)
	for frame, err := range framesOf(text) {
		if err != nil {
			return nil, atLine(lineAt(text, end), err)
		}
		if frame.Data != nil && replies.startsNext(string(frame.Data)) {
			interactions, start = append(interactions, bareReply(text[start:end])), end
		}
		end += len(frame.Raw)
	}
	body := text[start:]
	if !blankLineAtEnd.MatchString(body[max(0, len(body)-4):]) { // editors trim the last blank line, and clients need it
		newline := "\n"
		if strings.Contains(body, "\r\n") {
			newline = "\r\n"
		}
		body = strings.TrimRight(body, "\r\n") + newline + newline
	}
	return recognised(append(interactions, bareReply(body)))
}

// valuesOfLooseSSE gives the events of a fixture that leaves out the blank lines
// between events or the names that its API has, and nil for any other.
func valuesOfLooseSSE(text string) []string {
	events, err := wire.Split(text)
	if err != nil {
		return nil
	}
	loose := sniffBody(text).Describe().NamesEvents && !slices.ContainsFunc(events, func(e wire.Event) bool { return e.Name != "" })
	var values []string
	for _, event := range events {
		inner := []string{event.Data}
		if loose || strings.Contains(event.Data, "\n") {
			if inner, err = splitValues(event.Data); err != nil {
				return nil
			}
		}
		loose, values = loose || len(inner) > 1, append(values, inner...)
	}
	if !loose {
		return nil
	}
	return values
}

// fromValues takes events, whole replies, or any run of both.
func fromValues(values []string) ([]Interaction, error) {
	var (
		interactions []Interaction
		events       []wire.Event
		replies      boundary
	)
	flush := func() {
		if len(events) > 0 {
			interactions, events = append(interactions, bareReply(joinEvents(events, replies))), nil
		}
	}
	for _, value := range values {
		if data := gjson.Get(value, "data"); data.Exists() && gjson.Get(value, "event").Exists() {
			value = data.String() // an SSE parser's record of an event
		}
		if isWholeReply(value) || len(events) == 0 && wire.Sniff(value) == "" && wire.ErrorMessage(value) != "" {
			flush()
			interactions, replies = append(interactions, bareReply(value)), boundary{}
			continue
		}
		if before := replies; replies.startsNext(value) {
			interactions, events = append(interactions, bareReply(joinEvents(events, before))), nil
		}
		if strings.ContainsAny(value, "\r\n") {
			value = string(pretty.Ugly([]byte(value)))
		}
		events = append(events, wire.Event{Name: gjson.Get(value, "type").Str, Data: value})
	}
	flush()
	return recognised(interactions)
}

// isWholeReply tells a plain reply from one event of a stream.
func isWholeReply(value string) bool {
	api := wire.Sniff(value).Describe()
	if !api.CallsModel {
		return api.API != ""
	}
	if kind := gjson.Get(value, "type").Str; api.NamesEvents {
		return kind == "message" || kind == ""
	}
	return gjson.Get(value, "choices.0.message").Exists() && !gjson.Get(value, "choices.0.delta").Exists()
}

// joinEvents puts back what a list of events leaves out of a stream.
func joinEvents(events []wire.Event, reply boundary) string {
	var api wire.API
	for n, event := range events {
		if api == "" {
			api = wire.Sniff(event.Data)
		}
		if api != "" && !api.Describe().NamesEvents || strings.ContainsAny(event.Name, "\r\n") {
			events[n].Name = ""
		}
	}
	if api.Describe().EndsWithDone && reply.finished && !reply.done {
		events = append(events, wire.Event{Data: wire.Done})
	}
	return wire.Join(events)
}

func recognised(interactions []Interaction) ([]Interaction, error) {
	if !slices.ContainsFunc(interactions, func(i Interaction) bool { return i.API() != "" }) {
		return nil, atLine(1, errUnknownFormat)
	}
	return interactions, nil
}
