package wire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// PromptPlaceholder stands for the prompt in a Template.
const PromptPlaceholder = "{prompt}"

// Request is a call to a model, in the same terms for every API.
type Request struct {
	Model     string
	MaxTokens int
	Streamed  bool
	// Turns come from UserTurn, TurnsOf, ReplyTurns and ResultTurns.
	Turns []json.RawMessage
	// Tools are in the API's own form.
	Tools []json.RawMessage
}

// FunctionResult is a client's answer to a function call. Name is the function's.
type FunctionResult struct{ CallID, Name, Text string }

// Body gives a request as compact JSON. Like the builders of turns below, it is
// only for an API that calls a model.
func (d *Descriptor) Body(request Request) (string, error) {
	body, err := Encode(d.body(request))
	if err != nil {
		return "", fmt.Errorf("a turn or a tool of the request is not JSON: %w", err)
	}
	return string(body), nil
}

// UserTurn gives the turn in which the user says text.
func (d *Descriptor) UserTurn(text string) json.RawMessage { return d.userTurn(text) }

// TurnsOf gives the turns of a request's body.
func (d *Descriptor) TurnsOf(request string) []json.RawMessage {
	return rawElements(gjson.Get(request, d.TurnsField))
}

// ReplyTurns gives the turns by which a client sends a plain or folded reply
// back. A reply that cannot be read counts as an empty one.
func (d *Descriptor) ReplyTurns(reply string) []json.RawMessage {
	parsed, _ := parseObject(reply)
	return d.replyTurns(parsed)
}

// ResultTurns gives the turns that answer a reply's function calls.
func (d *Descriptor) ResultTurns(results []FunctionResult) []json.RawMessage {
	return d.resultTurns(results)
}

// Tagged gives a prompt with a token in it, by which the fakes know the request.
func (d *Descriptor) Tagged(prompt, token string) string {
	if !d.ReadsPage {
		return prompt + " [" + token + "]"
	}
	if strings.Contains(prompt, "?") {
		return prompt + "&ref=" + token
	}
	return prompt + "?ref=" + token
}

// Encode writes JSON as providers do, with <, > and & left alone. It also leaves the escapes
// of raw JSON as they are, so that what a gateway sent goes back to it unchanged.
func Encode[T any](value T) (json.RawMessage, error) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(buffer.Bytes()), err
}

// encodeEach is for values that hold only text and JSON known to be valid, which cannot fail.
func encodeEach[T any](values ...T) []json.RawMessage {
	encoded := make([]json.RawMessage, len(values))
	for i, value := range values {
		encoded[i], _ = Encode(value)
	}
	return encoded
}

// text is a string that is written as quote writes it, with <, > and & escaped.
type text string

func (t text) MarshalJSON() ([]byte, error) { return []byte(quote(string(t))), nil }

// turn is a turn of Messages, Chat or Responses.
type turn[Content any] struct {
	Role    string  `json:"role"`
	Content Content `json:"content"`
}

func userTextTurn(said string) json.RawMessage { return encodeEach(turn[text]{"user", text(said)})[0] }

func rawElements(array gjson.Result) []json.RawMessage {
	var raw []json.RawMessage
	for _, element := range elements(array) {
		raw = append(raw, json.RawMessage(element.Raw))
	}
	return raw
}
