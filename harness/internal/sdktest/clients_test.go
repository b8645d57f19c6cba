package sdktest

import (
	"net/http"
	"net/http/httptest"
	"strconv"
	"testing"

	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// A client calls one loopback server through the SDKs. Nothing about it comes from the environment.
type client struct {
	server   *httptest.Server
	key      string
	streamed bool
}

func serve(t *testing.T, handler http.Handler) *httptest.Server {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

func form(streamed bool) string {
	if streamed {
		return "streamed"
	}
	return "plain"
}

func (c client) send(t *testing.T, api wire.API, body string) (seen, error) {
	t.Helper()
	if api == wire.Gemini {
		return c.gemini(t.Context(), body)
	}
	request := []byte(with(t, body, "stream", strconv.FormatBool(c.streamed)))
	switch api {
	case wire.Messages:
		return c.messages(t.Context(), request)
	case wire.Chat:
		return c.chat(t.Context(), request)
	default:
		return c.responses(t.Context(), request)
	}
}

func (c client) mustSend(t *testing.T, api wire.API, body string) seen {
	t.Helper()
	got, err := c.send(t, api, body)
	if err != nil {
		t.Fatalf("%v\nrequest: %s", err, body)
	}
	return got
}

func with(t *testing.T, body, path, raw string) string {
	t.Helper()
	changed, err := sjson.SetRaw(body, path, raw)
	if err != nil {
		t.Fatal(err)
	}
	return changed
}
