package guard

import (
	"cmp"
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

// offer is how the guard serves one provider on one client API.
type offer struct {
	upstream wire.API
	// serverTools are the types of tool that the provider runs there.
	serverTools []string
}

type offers map[wire.API]offer

var (
	messagesSearch  = []string{searchToolType}
	chatSearch      = []string{"web_search"}
	responsesSearch = []string{"web_search", "web_search_2025_08_26", "web_search_preview", "web_search_preview_2025_03_11"}
	onlyChat        = offers{wire.Messages: {wire.Chat, nil}, wire.Chat: {wire.Chat, nil}, wire.Responses: {wire.Chat, nil}}
)

// providers is all that differs between the providers, but for the checks of their tools.
var providers = map[Provider]struct {
	prices Prices
	offers offers
}{
	Claude: {perMillion("5", "25", "0.5", "6.25", "0.01"), offers{
		wire.Messages:  {wire.Messages, []string{searchToolType, fetchToolType}},
		wire.Chat:      {wire.Messages, chatSearch},
		wire.Responses: {wire.Messages, responsesSearch},
	}},
	GLM: {perMillion("1", "3.2", "0.2", "1.25", "0.10"), offers{
		wire.Messages:  {wire.Messages, messagesSearch},
		wire.Chat:      {wire.Chat, chatSearch},
		wire.Responses: {wire.Responses, []string{"web_search_preview"}},
	}},
	Gemini: {perMillion("2", "12", "0.2", "2.5", "0.014"), offers{
		wire.Messages:  {wire.Gemini, messagesSearch},
		wire.Chat:      {wire.Gemini, chatSearch},
		wire.Responses: {wire.Gemini, responsesSearch},
	}},
	Muse: {perMillion("1.25", "4.25", "0.15", "1.5", "0.0025"), offers{
		wire.Messages:  {wire.Responses, messagesSearch}, // Meta has a Messages API too, but sends no sources on it
		wire.Chat:      {wire.Chat, nil},
		wire.Responses: {wire.Responses, responsesSearch},
	}},
	Grok: {perMillion("3", "15", "0.75", "3.75", "0"), offers{
		wire.Messages:  {wire.Responses, nil},
		wire.Chat:      {wire.Chat, nil},
		wire.Responses: {wire.Responses, []string{"web_search", "x_search"}},
	}},
	Kimi:     {perMillion("0.6", "2.5", "0.15", "0.75", "0"), onlyChat},
	Composer: {perMillion("1.5", "7.5", "0.35", "1.875", "0"), onlyChat},
}

const countTokensPath = "/v1/messages/count_tokens"

// endpointAPI gives the API that clients call at a path, or "" for none.
func endpointAPI(path string) wire.API {
	if path == countTokensPath {
		return wire.Messages
	}
	if d := wire.APIOfPath(path).Describe(); d.GatewayPath == path && !d.ProviderOnly {
		return d.API
	}
	return ""
}

func routeOf(api wire.API, model string) (Route, bool) {
	model, prompted := strings.CutPrefix(model, promptedPrefix)
	family, _, named := strings.Cut(model, "-")
	provider := Provider(family)
	offer, offered := providers[provider].offers[api]
	if !named || !offered || prompted && provider != Claude {
		return Route{}, false
	}
	return Route{Provider: provider, Prompted: prompted, API: api, UpstreamAPI: offer.upstream}, true
}

// ownPaths are those at which a provider differs from a gateway.
var ownPaths = map[Provider]map[wire.API]string{
	GLM:  {wire.Messages: "/api/anthropic/v1/messages", wire.Chat: "/api/paas/v4/chat/completions", wire.Responses: "/api/v1/responses"},
	Kimi: {wire.KimiSearch: "/v1/tools/search", wire.KimiFetch: "/v1/tools/fetch"},
}

// upstreamPath is the provider's own path for a request.
func upstreamPath(request *Request) string {
	if request.CountsTokens {
		return countTokensPath
	}
	api := request.UpstreamAPI.Describe()
	path := cmp.Or(ownPaths[request.Provider][api.API], api.GatewayPath)
	return api.Address(path, url.PathEscape(request.Model), request.Streamed)
}

// habits says how to read the provider's usage.
func (r Route) habits() metering.Habits {
	if r.Provider == GLM {
		return metering.Habits{Evidence: metering.Markers}
	}
	return metering.Habits{Evidence: metering.Counter, ReasoningApart: r.Provider == Grok}
}
