package guard

import (
	"net/url"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard/internal/metering"
)

// Provider names a model vendor. Its models' names begin with it and a hyphen.
type Provider string

// The providers that the guard serves.
const (
	Claude   Provider = "claude"
	GLM      Provider = "glm"
	Gemini   Provider = "gemini"
	Muse     Provider = "muse"
	Kimi     Provider = "kimi"
	Grok     Provider = "grok"
	Composer Provider = "composer"
)

// Route is the way that a request takes.
type Route struct {
	Provider Provider
	// Prompted is set in the mode that adds a server prompt.
	Prompted bool
	// API is the one that the client called.
	API wire.API
	// UpstreamAPI is the one on which the provider is called.
	UpstreamAPI wire.API
}

// Translated reports whether the two sides speak different APIs.
func (r Route) Translated() bool { return r.API != r.UpstreamAPI }

const promptedPrefix = "prompted/"

// providers says, for each client API, on which API each provider is called.
var providers = []struct {
	name                      Provider
	messages, chat, responses wire.API
}{
	{Claude, wire.Messages, wire.Messages, wire.Messages},
	{GLM, wire.Messages, wire.Chat, wire.Responses},
	{Gemini, wire.Gemini, wire.Gemini, wire.Gemini},
	// Meta has a Messages API too, but sends no sources on it.
	{Muse, wire.Responses, wire.Chat, wire.Responses},
	{Grok, wire.Responses, wire.Chat, wire.Responses},
	{Kimi, wire.Chat, wire.Chat, wire.Chat},
	{Composer, wire.Chat, wire.Chat, wire.Chat},
}

const countTokensPath = "/v1/messages/count_tokens"

// endpoints are the paths that clients call.
var endpoints = map[string]wire.API{
	"/v1/messages":         wire.Messages,
	countTokensPath:        wire.Messages,
	"/v1/chat/completions": wire.Chat,
	"/v1/responses":        wire.Responses,
	"/v1/kimi/search":      wire.KimiSearch,
	"/v1/kimi/fetch":       wire.KimiFetch,
}

func routeOf(api wire.API, model string) (Route, bool) {
	model, prompted := strings.CutPrefix(model, promptedPrefix)
	family, _, named := strings.Cut(model, "-")
	for _, known := range providers {
		if !named || Provider(family) != known.name || prompted && known.name != Claude {
			continue
		}
		route := Route{Provider: known.name, Prompted: prompted, API: api, UpstreamAPI: known.messages}
		if api == wire.Chat {
			route.UpstreamAPI = known.chat
		}
		if api == wire.Responses {
			route.UpstreamAPI = known.responses
		}
		return route, true
	}
	return Route{}, false
}

var (
	usualPaths = map[wire.API]string{
		wire.Messages:   "/v1/messages",
		wire.Chat:       "/v1/chat/completions",
		wire.Responses:  "/v1/responses",
		wire.KimiSearch: "/v1/tools/search",
		wire.KimiFetch:  "/v1/tools/fetch",
	}
	glmPaths = map[wire.API]string{
		wire.Messages:  "/api/anthropic/v1/messages",
		wire.Chat:      "/api/paas/v4/chat/completions",
		wire.Responses: "/api/v1/responses",
	}
)

// upstreamPath is the provider's own path for a request.
func upstreamPath(request *Request) string {
	switch {
	case request.CountsTokens:
		return countTokensPath
	case request.Provider == GLM:
		return glmPaths[request.UpstreamAPI]
	case request.Provider != Gemini:
		return usualPaths[request.UpstreamAPI]
	}
	model := "/v1beta/models/" + url.PathEscape(request.Model)
	if request.Streamed {
		return model + ":streamGenerateContent?alt=sse"
	}
	return model + ":generateContent"
}

// searchEvidence says what proves a billable search on a route.
func (r Route) searchEvidence() metering.Evidence {
	if r.Provider == GLM {
		return metering.Markers
	}
	return metering.Counter
}
