// Package neutral translates between model APIs through one form of its own.
//
// Each API has a decoder and an encoder for requests (API_request.go) and for
// replies (API_reply*.go); no code knows of a pair of APIs. Gemini is only ever
// an upstream, so it has half of these.
package neutral

import (
	"encoding/base64"
	"encoding/json"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Request is a request in no API's terms. DecodeRequest leaves Model, Stream
// and MaxTokens to its caller, which has read them already.
type Request struct {
	Model     string
	Stream    bool
	MaxTokens int64
	System    []string
	Turns     []Turn
	Functions []Function
	// Search is nil where the model may not search.
	Search            *SearchTool
	Choice            Choice
	Temperature, TopP json.Number
	Stop              []string
	// Format is nil where the answer is free text.
	Format *Format
	// ReturnsThoughts is set for a provider that demands its thoughts back with its calls.
	ReturnsThoughts bool
	// UsageChunk is set where a Chat client asked for usage in a chunk of its own.
	UsageChunk bool
}

func (r *Request) systemPrompt() string { return strings.Join(r.System, "\n\n") }

// Format demands an answer in JSON.
type Format struct {
	Name, Description string
	// Schema is nil where any object will do.
	Schema json.RawMessage
	Strict bool
}

// Turn is all that one side said before the other spoke. Results come first in it.
type Turn struct {
	Assistant bool
	Parts     []Part
	// Thought is what the assistant thought, where the client has sent that back.
	Thought string
}

// role takes the API's word for the assistant.
func (t Turn) role(assistant string) string {
	if t.Assistant {
		return assistant
	}
	return "user"
}

// Part has exactly one of its fields set.
type Part struct {
	Text   string
	Image  *Image
	Call   *Call
	Result *Result
}

// Image is either base64 data with its media type, or a URL.
type Image struct{ MediaType, Data, URL string }

func imageAt(url string) *Image {
	if inline, ok := strings.CutPrefix(url, "data:"); ok {
		if mediaType, data, ok := strings.Cut(inline, ";base64,"); ok {
			return &Image{MediaType: mediaType, Data: data}
		}
	}
	return &Image{URL: url}
}

func (i *Image) url() string {
	if i.URL != "" {
		return i.URL
	}
	return "data:" + i.MediaType + ";base64," + i.Data
}

// Call is the model's call of a client's function.
type Call struct {
	ID, Name string
	// Arguments is a JSON object. In a reply it follows in pieces.
	Arguments string
	// Signature is Gemini's thought signature, which it demands back.
	Signature string
}

// signatureMark begins a signature inside a call's id. The id is the one thing
// that every client sends back, so the guard needs no memory of the call.
const signatureMark = "__sig_"

func (c Call) clientID() string {
	if c.Signature == "" {
		return c.ID
	}
	return c.ID + signatureMark + base64.RawURLEncoding.EncodeToString([]byte(c.Signature))
}

func splitClientID(clientID string) (id, signature string) {
	id, encoded, _ := strings.Cut(clientID, signatureMark)
	decoded, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil {
		return clientID, ""
	}
	return id, string(decoded)
}

// Result is the client's answer to a call.
type Result struct {
	ID, Name, Text string
	Failed         bool
}

// Function is a tool that the client runs.
type Function struct {
	Name, Description string
	Schema            json.RawMessage
	// Strict demands that the arguments fit the schema.
	Strict bool
	// Namespace is the Responses namespace that it came from; Name has it as a prefix.
	Namespace string
	// Freeform marks a Responses custom tool, whose text travels as the argument "input".
	Freeform bool
}

// SearchTool lets the model search the web.
type SearchTool struct {
	// These are for Messages, the one upstream API that keeps to them.
	MaxUses                        int64
	AllowedDomains, BlockedDomains []string
	Location                       json.RawMessage
}

const searchName = "web_search"

// Choice limits the model's use of tools. Its zero value leaves the model free.
type Choice struct {
	None, Required bool
	// Function names the one that is required, if it is not just any.
	Function string
	// Search is set where only a search will do.
	Search bool
	// Single allows one call at a time.
	Single bool
}

// DecodeRequest reads a client's request, a valid JSON object. The error names what cannot be translated.
// Typed tools other than search are passed over: refusing them is a matter of policy.
func DecodeRequest(api wire.API, body string) (*Request, error) {
	d := newDecoder(body)
	switch api {
	case wire.Messages:
		d.messages()
	case wire.Chat:
		d.chat()
	default:
		d.responses()
	}
	return d.finish()
}

// EncodeRequest writes a request for a provider. The error names what its API cannot express.
func EncodeRequest(api wire.API, request *Request) (string, error) {
	switch api {
	case wire.Messages:
		return encodeMessages(request)
	case wire.Chat:
		return marshal(chatRequestOf(request))
	case wire.Gemini:
		return encodeGemini(request)
	}
	if len(request.Stop) > 0 {
		return "", untranslatable("stop_sequences")
	}
	return marshal(responsesRequestOf(request))
}

func marshal[T any](body T) (string, error) {
	text, err := json.Marshal(body)
	return string(text), err
}
