// Package wire knows what is on the tape: SSE framing and, for each API, how a
// stream folds into one JSON reply and back.
package wire

import "strings"

// API names a request and reply format.
type API string

// The APIs that gateways and providers speak.
const (
	Messages   API = "messages"
	Chat       API = "chat"
	Responses  API = "responses"
	Gemini     API = "gemini"
	KimiSearch API = "kimi-search"
	KimiFetch  API = "kimi-fetch"
)

// Limits on what any part of guardcheck will read.
const (
	MaxRequestBytes = 32 << 20
	MaxEventBytes   = 64 << 20
	MaxReplyBytes   = 256 << 20
	MaxNesting      = 200
)

// Streams reports whether the API has a streamed form.
func (a API) Streams() bool { return a != KimiSearch && a != KimiFetch }

var pathEndings = []struct {
	ending string
	api    API
}{
	{"/messages", Messages},
	{"/chat/completions", Chat},
	{"/responses", Responses},
	{":generateContent", Gemini},
	{":streamGenerateContent", Gemini},
	{"/search", KimiSearch},
	{"/fetch", KimiFetch},
}

// APIOfPath gives the API that a URL path calls, or "" for none. Only the
// ending counts, since every provider and gateway has its own prefix.
func APIOfPath(path string) API {
	path = strings.TrimSuffix(path, "/")
	for _, known := range pathEndings {
		if strings.HasSuffix(path, known.ending) {
			return known.api
		}
	}
	return ""
}

// Event is one event of a stream. Name is empty where the API sends none.
type Event struct {
	Name string
	Data string
}
