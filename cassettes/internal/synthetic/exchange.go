package main

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strings"

	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

const (
	jsonType   = "application/json"
	streamType = "text/event-stream; charset=utf-8"
	maxTokens  = 1024
)

func apiOf(url string) wire.API {
	path, _, _ := strings.Cut(url, "?")
	return wire.APIOfPath(path)
}

func exchange(url, request string, status int, contentType, body string) cassettes.Interaction {
	header := http.Header{"Content-Type": {jsonType}}
	if apiOf(url) == wire.Messages {
		header.Set("Anthropic-Version", "2023-06-01")
	}
	return cassettes.Interaction{
		Request: cassettes.Request{Method: http.MethodPost, URL: url, Header: header, Body: request},
		Status:  status,
		Header:  http.Header{"Content-Type": {contentType}},
		Body:    body,
		Origin:  cassettes.Synthetic,
		Ending:  cassettes.Complete,
	}
}

func frame(api wire.API, events []wire.Event) string {
	body := wire.Join(events)
	if api == wire.Gemini {
		return strings.ReplaceAll(body, "\n", "\r\n")
	}
	return body
}

// encode writes JSON as providers do, with "<" and "&" left alone.
func encode[T any](value T) json.RawMessage {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // only this package's own types are encoded
	}
	return bytes.TrimSpace(out.Bytes())
}

func set[T any](event *wire.Event, path string, value T) {
	data, err := sjson.SetRaw(event.Data, path, string(encode(value)))
	if err != nil {
		panic(err) // paths are constants
	}
	event.Data = data
}

func unset(event *wire.Event, path string) {
	data, err := sjson.Delete(event.Data, path)
	if err != nil {
		panic(err) // paths are constants
	}
	event.Data = data
}
