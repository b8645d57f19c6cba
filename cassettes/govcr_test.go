package cassettes_test

import (
	"errors"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dnaeon/go-vcr/v2/recorder"

	"github.com/guardcheck/guardcheck/cassettes"
)

// noNetwork stands behind go-vcr's recorder, which calls the network where it finds no cassette.
type noNetwork struct{}

func (noNetwork) RoundTrip(*http.Request) (*http.Response, error) {
	return nil, errors.New("the recorder did not replay")
}

func wantStockReplays(t *testing.T, stem string, c *cassettes.Cassette) {
	t.Helper()
	stock, err := recorder.NewAsMode(stem, recorder.ModeReplaying, noNetwork{})
	if err != nil {
		t.Fatal(err)
	}
	stock.SkipRequestLatency = true
	for n, want := range c.Interactions {
		request, err := http.NewRequestWithContext(t.Context(), want.Request.Method, want.Request.URL, strings.NewReader(want.Request.Body))
		if err != nil {
			t.Fatal(err)
		}
		reply, err := stock.RoundTrip(request)
		if err != nil {
			t.Fatalf("%s, interaction %d: %v", c.Name, n, err)
		}
		body, _ := io.ReadAll(reply.Body)
		reply.Body.Close()
		if reply.StatusCode != want.Status || string(body) != want.Body || reply.Header.Get("Content-Type") != want.Header.Get("Content-Type") {
			t.Errorf("%s, interaction %d: go-vcr gave %d %v\n%s", c.Name, n, reply.StatusCode, reply.Header, body)
		}
	}
}

func TestStockRecorderReplaysEveryBuiltinCassette(t *testing.T) {
	if len(cassettes.BuiltinNames()) == 0 {
		t.Fatal("there is no built-in cassette")
	}
	for _, name := range cassettes.BuiltinNames() {
		c, err := cassettes.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		wantStockReplays(t, filepath.Join("tapes", name), c)
	}
}

func TestStockRecorderReplaysAnImportedRecording(t *testing.T) {
	const events = `{"object":"chat.completion.chunk","id":"a","choices":[{"delta":{"content":" né 🙂 "},"finish_reason":"stop"}]}
{"object":"chat.completion","id":"b","choices":[{"message":{"content":"second"},"finish_reason":"stop"}]}
`
	c, err := cassettes.Import("events.jsonl", []byte(events))
	if err != nil || len(c.Interactions) != 2 {
		t.Fatalf("%+v, error %v", c, err)
	}
	stem := filepath.Join(t.TempDir(), "imported")
	if err := cassettes.Save(stem+".yaml", c); err != nil {
		t.Fatal(err)
	}
	wantStockReplays(t, stem, c)
}
