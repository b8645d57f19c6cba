// Package wire knows what is sent between a client, a gateway and a provider: SSE
// framing and, in a Descriptor for each API, its paths, requests, streams and errors.
package wire

import (
	"encoding/json"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// API names a request and reply format.
type API string

// Limits on what any part of guardcheck will read.
const (
	MaxRequestBytes = 32 << 20
	MaxEventBytes   = 64 << 20
	MaxReplyBytes   = 256 << 20
	MaxNesting      = 200
)

// Event is one event of a stream. Name is empty where the API sends none.
type Event struct {
	Name string
	Data string
}

// commentPing is an SSE comment, which every client skips.
const commentPing = ": ping\n\n"

// Descriptor says how one API differs from the others. Each is a value in its
// API's own file, and callers must not change it. Paths into JSON are gjson's.
type Descriptor struct {
	API API
	// Title is the API's name in prose.
	Title string
	// CallsModel is false for an endpoint that only runs a tool. Such an endpoint
	// has no stream, no tokens and no conversation.
	CallsModel bool
	// ProviderOnly is set where gateways call the API but do not offer it to their clients.
	ProviderOnly bool

	// GatewayPath is where a gateway serves the API, and UsualURL where its maker does.
	GatewayPath, UsualURL string
	// SDKPrefix is the start of GatewayPath that the official SDKs expect in their base URL.
	SDKPrefix string
	// PathEnding tells the API from the others behind any prefix.
	PathEnding string
	// StreamEnding is set where the path, and not the body, names the model and asks for a stream.
	// It then takes PathEnding's place.
	StreamEnding string
	// CountEnding ends the path of the free call that counts a request's tokens,
	// and CountField holds the count in its reply.
	CountEnding, CountField string
	// UsageOption is the path of the field that asks for usage in a stream, where that does not always come.
	UsageOption string

	// KeyHeaders carry the caller's key, the maker's own choice first.
	KeyHeaders []string
	// RequiredHeaders go with every request.
	RequiredHeaders map[string]string

	// NamesEvents is set where each event has an event: line, and EndsWithDone where [DONE] ends a stream.
	NamesEvents, EndsWithDone bool
	// CRLF is set where the maker ends the lines of a stream with \r\n.
	CRLF bool
	// FinalEvent is what a stream that succeeded ends with, as a message would name it.
	FinalEvent string
	// Ping is the frame that keeps a quiet stream open.
	Ping string
	// EventParts are the places in an event that hold its news, the most telling first.
	EventParts []string

	// IDField and ModelField hold a reply's id and model.
	IDField, ModelField string
	// TurnsField and OutputLimitField hold a request's conversation and its limit on output tokens.
	TurnsField, OutputLimitField string
	// NeedsOutputLimit is set where a request without that limit is refused.
	NeedsOutputLimit bool
	// FunctionName is where an entry of a request's tools has a function's name.
	FunctionName string
	// ToolIsKey is set where a server tool is an object under a key of its own name, and has no type.
	ToolIsKey bool
	// ToolSwitch is where a server tool's entry must say true, if it must, for the tool to be on.
	ToolSwitch string
	// ShowsSearches is set where a reply has a marker for each search, and not just citations.
	ShowsSearches bool
	// CutCallStop is set where a call's arguments are an object and not text, so that a call
	// which the output limit cut short cannot be shown. It is the stop reason of such a reply.
	CutCallStop string

	// Template is the usual body of a request to a tool endpoint, with PromptPlaceholder in it.
	Template string
	// ReadsPage is set where the prompt is a URL, and the reply may be that page bare, not in JSON.
	ReadsPage bool

	// replyInEvent is the field in which the first event of a stream holds the reply so far.
	replyInEvent string
	// sdkEvents are the only event names that the official SDKs act on. It is nil where they go by the data alone.
	sdkEvents []string
	// recognises reports whether a reply or an event is this API's.
	recognises func(value gjson.Result) bool
	newFolder  func() folder
	unfold     func(reply gjson.Result) []Event
	newGrammar func(*checker) grammar
	// replyType and eventType are the types of a plain reply and of a stream's event.
	replyType, eventType valueType

	errorBody  func(status int, message string) string
	errorEvent func(message string) Event
	isError    func(body gjson.Result) bool

	// body gives the struct that a request is encoded from.
	body        func(Request) any
	userTurn    func(text string) json.RawMessage
	replyTurns  func(reply gjson.Result) []json.RawMessage
	resultTurns func([]FunctionResult) []json.RawMessage
}

var descriptors = []*Descriptor{&messagesAPI, &chatAPI, &responsesAPI, &geminiAPI, &kimiSearchAPI, &kimiFetchAPI}

// APIs gives every known API, those that call a model first.
func APIs() []API {
	var apis []API
	for _, d := range descriptors {
		apis = append(apis, d.API)
	}
	return apis
}

// Describe gives the API's descriptor, which is empty if the API is unknown.
func (a API) Describe() *Descriptor {
	if i := slices.IndexFunc(descriptors, func(d *Descriptor) bool { return d.API == a }); i >= 0 {
		return descriptors[i]
	}
	return &unknownAPI
}

var unknownAPI Descriptor

// APIOfPath gives the API that a URL path calls, or "" for none. Only the
// ending counts, since every provider and gateway has its own prefix.
func APIOfPath(path string) API {
	path = strings.TrimSuffix(path, "/")
	for _, d := range descriptors {
		if hasEnding(path, d.PathEnding) || hasEnding(path, d.StreamEnding) {
			return d.API
		}
	}
	return ""
}

// APIOfCountPath gives the API whose tokens a call to the path counts, or "" for none.
func APIOfCountPath(path string) API {
	for _, d := range descriptors {
		if hasEnding(path, d.CountEnding) {
			return d.API
		}
	}
	return ""
}

func hasEnding(path, ending string) bool { return ending != "" && strings.HasSuffix(path, ending) }

// Address fills in GatewayPath, UsualURL or the like for one request. It changes
// only the address of an API that has a StreamEnding.
func (d *Descriptor) Address(pattern, model string, streamed bool) string {
	if d.StreamEnding == "" {
		return pattern
	}
	if base, found := strings.CutSuffix(pattern, d.PathEnding); found && streamed {
		pattern = base + d.StreamEnding + "?alt=sse"
	}
	return strings.ReplaceAll(pattern, "{model}", model)
}

// Header gives the headers of a request made with a key, or with none if that is "".
// The key is in each of KeyHeaders, since gateways differ on which they read.
func (d *Descriptor) Header(key string) http.Header {
	header := http.Header{"Content-Type": {"application/json"}}
	for name, value := range d.RequiredHeaders {
		header.Set(name, value)
	}
	if key == "" {
		return header
	}
	for _, name := range d.KeyHeaders {
		header.Set(name, KeyValue(name, key))
	}
	return header
}

const authorization = "Authorization"

// KeyValue gives a key as the named header carries it.
func KeyValue(header, key string) string {
	if header == authorization {
		return "Bearer " + key
	}
	return key
}

// AsksForStream reports whether a request asks for a streamed reply.
func (d *Descriptor) AsksForStream(address *url.URL, body string) bool {
	if d.StreamEnding != "" {
		return hasEnding(address.Path, d.StreamEnding)
	}
	return gjson.Get(body, "stream").Bool()
}

// ModelOf gives the model that a request asks for.
func (d *Descriptor) ModelOf(address *url.URL, body string) string {
	if d.StreamEnding != "" {
		model, _, _ := strings.Cut(path.Base(address.Path), ":")
		return model
	}
	return gjson.Get(body, "model").Str
}

// Sniff gives the API that a reply or an event belongs to, or "" where it shows
// none, as errors and pings do.
func Sniff(json string) API {
	value := firstOf(json)
	for _, d := range descriptors {
		if value.IsObject() && d.recognises(value) {
			return d.API
		}
	}
	return ""
}

// firstOf gives a JSON value, or the first element where that is an array.
func firstOf(json string) gjson.Result {
	value := gjson.Parse(json)
	if value.IsArray() {
		return value.Get("0")
	}
	return value
}

// ReplyID gives the top-level id in a reply or in the first event of a stream.
func ReplyID(api API, json string) string {
	d, value := api.Describe(), firstOf(json)
	if inner := value.Get(d.replyInEvent); inner.IsObject() {
		value = inner
	}
	return value.Get(d.IDField).Str
}
