package main

import (
	"io"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/dnaeon/go-vcr/v2/recorder"
	"github.com/google/go-cmp/cmp"
)

func streamOf(t *testing.T, transport http.RoundTripper, fakesURL, cassette string) string {
	t.Helper()
	body := `{"model":"claude-opus-5","max_tokens":99,"stream":true,"tools":[{"type":"web_search_20250305","name":"web_search"}],` +
		`"messages":[{"role":"user","content":"cassette:` + cassette + `"}]}`
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, fakesURL+"/v1/messages", strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	reply, err := transport.RoundTrip(request)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	stream, err := io.ReadAll(reply.Body)
	if err != nil || !strings.Contains(string(stream), "web_search_tool_result") {
		t.Fatalf("status %d, error %v:\n%s", reply.StatusCode, err, stream)
	}
	// The fakes give each reply an id of its own.
	return regexp.MustCompile(`"msg_\w+"`).ReplaceAllString(string(stream), `"msg"`)
}

func TestWhatTheStockRecorderSavesIsReplayedAndServed(t *testing.T) {
	dir, transport := t.TempDir(), &http.Transport{DisableKeepAlives: true}
	stock, err := recorder.NewAsMode(filepath.Join(dir, "stock"), recorder.ModeRecording, transport)
	if err != nil {
		t.Fatal(err)
	}
	recorded := streamOf(t, stock, serving(t, "fakes", "--listen", "127.0.0.1:0"), "claude/two-searches")
	if err := stock.Stop(); err != nil {
		t.Fatal(err)
	}
	guardcheck(t, "replay", "--json", filepath.Join(dir, "stock.yaml")).want(t, 0, `"status":"passed"`)

	served := streamOf(t, transport, serving(t, "fakes", "--listen", "127.0.0.1:0", "--scenarios", dir), "stock")
	if diff := cmp.Diff(recorded, served); diff != "" {
		t.Errorf("-recorded +served:\n%s", diff)
	}
}
