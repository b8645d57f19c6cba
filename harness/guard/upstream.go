package guard

import (
	"cmp"
	"compress/gzip"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard/internal/neutral"
)

// ServerPrompt comes before the client's system prompt in the "prompted/" mode.
const ServerPrompt = "You are a careful assistant. When you use the web, say where each fact came from."

// NewTransport gives the default transport. It never uses a proxy from the environment.
func NewTransport() *http.Transport {
	return &http.Transport{
		DialContext:         (&net.Dialer{Timeout: 10 * time.Second}).DialContext,
		TLSHandshakeTimeout: 10 * time.Second,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: 256,
		IdleConnTimeout:     30 * time.Second,
		ReadBufferSize:      32 << 10,
	}
}

// upstreamBody gives what to send to the provider and, on a translated route, the request in neutral form.
func upstreamBody(request *Request) (body string, translation *neutral.Request, err error) {
	if request.Translated() {
		body, translation, err = translate(request)
	} else {
		body, err = relayed(request)
	}
	if err == nil && request.Prompted {
		body, err = withServerPrompt(body, request.Model)
	}
	return body, translation, err
}

func translate(request *Request) (string, *neutral.Request, error) {
	translation, err := neutral.DecodeRequest(request.API, request.Body)
	if err != nil {
		return "", nil, err
	}
	translation.Model, translation.Stream, translation.MaxTokens = request.Model, request.Streamed, request.MaxTokens
	translation.ReturnsThoughts = request.Provider == Kimi
	if request.Provider == Claude {
		// Claude needs both limits, and the hold was worked out from these.
		translation.MaxTokens = cmp.Or(request.MaxTokens, defaultMaxTokens)
		if translation.Search != nil {
			translation.Search.MaxUses = searchesHeld(request)
		}
	}
	body, err := neutral.EncodeRequest(request.UpstreamAPI, translation)
	return body, translation, err
}

// relayed gives the client's bytes, changed only where the provider or the meter needs it.
func relayed(request *Request) (body string, err error) {
	body = request.Body
	tools, changed := make([]string, len(request.Tools)), false
	for i, tool := range request.Tools {
		tools[i] = tool.JSON
		if tool.Searches() || tool.Fetches() {
			tools[i] = withoutFields(tool.JSON, func(name string, value gjson.Result) bool {
				return absent(name, value) || request.Provider == Muse && name == "max_uses" // Meta refuses it
			})
		}
		changed = changed || tools[i] != tool.JSON
	}
	if changed {
		body, err = sjson.SetRaw(body, "tools", "["+strings.Join(tools, ",")+"]")
	}
	// Unless it is asked, Chat sends no usage in a stream, and the reply would be free.
	if err == nil && request.API == wire.Chat && request.Streamed {
		body, err = withUsage(body)
	}
	return body, err
}

func withUsage(body string) (string, error) {
	options := "{}"
	if given := gjson.Get(body, "stream_options"); given.IsObject() {
		options = withoutFields(given.Raw, func(name string, _ gjson.Result) bool { return name == "include_usage" })
	}
	options, err := sjson.Set(options, "include_usage", true)
	if err != nil {
		return "", err
	}
	return sjson.SetRaw(body, "stream_options", options)
}

// withoutFields gives an object less some fields, byte for byte if it has none of them.
func withoutFields(object string, drop func(name string, value gjson.Result) bool) string {
	var kept []string
	dropped := false
	gjson.Parse(object).ForEach(func(key, value gjson.Result) bool {
		if drop(key.Str, value) {
			dropped = true
		} else {
			kept = append(kept, key.Raw+":"+value.Raw)
		}
		return true
	})
	if !dropped {
		return object
	}
	return "{" + strings.Join(kept, ",") + "}"
}

func withServerPrompt(body, model string) (string, error) {
	blocks := []string{`{"type":"text","text":"` + ServerPrompt + `"}`}
	if system := gjson.Get(body, "system"); system.Type != gjson.String {
		for _, block := range system.Array() {
			blocks = append(blocks, block.Raw)
		}
	} else if system.Str != "" {
		blocks = append(blocks, `{"type":"text","text":`+system.Raw+`}`)
	}
	body, err := sjson.SetRaw(body, "system", "["+strings.Join(blocks, ",")+"]")
	if err != nil {
		return "", err
	}
	return sjson.Set(body, "model", model)
}

// call sends a request to the provider. It follows no redirect, which would carry the key elsewhere.
func (g *Guard) call(ctx context.Context, request *Request, body string) (*http.Response, error) {
	url := g.config.Upstream + upstreamPath(request)
	outgoing, err := http.NewRequestWithContext(ctx, http.MethodPost, url, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	api, header := request.UpstreamAPI.Describe(), outgoing.Header
	header.Set("Content-Type", jsonType)
	header.Set("Accept-Encoding", "gzip")
	header.Set(api.KeyHeaders[0], wire.KeyValue(api.KeyHeaders[0], g.config.UpstreamKey))
	for name, usual := range api.RequiredHeaders {
		header.Set(name, cmp.Or(request.Header.Get(name), usual))
	}
	if betas := request.Header.Values("Anthropic-Beta"); api.API == wire.Messages && len(betas) > 0 {
		header["Anthropic-Beta"] = betas
	}
	return g.config.Transport.RoundTrip(outgoing)
}

// decoded gives a reply's body as text, and its size where that is known.
func decoded(reply *http.Response) (body io.Reader, size int64, err error) {
	if !strings.EqualFold(reply.Header.Get("Content-Encoding"), "gzip") {
		return reply.Body, reply.ContentLength, nil
	}
	body, err = gzip.NewReader(reply.Body)
	return body, -1, err
}
