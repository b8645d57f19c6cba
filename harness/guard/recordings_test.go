package guard_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

const recordings = "../../../shared/recordings"

func TestPublicRecordingsAreBilledAndDelivered(t *testing.T) {
	expected, err := os.ReadFile(filepath.Join(recordings, "expected.jsonl"))
	if err != nil {
		t.Skipf("other projects' recordings are not part of the checkout: %v", err)
	}
	models := map[string]string{
		"anthropic": "claude-x", "gemini": "gemini-x", "openai": "muse-x", "xai": "grok-x", "zai": "glm-x",
	}
	for line := range strings.Lines(string(expected)) {
		file := gjson.Get(line, "file").Str
		cassette, err := cassettes.ImportFile(filepath.Join(recordings, file))
		if err != nil {
			t.Fatal(err)
		}
		folder, _, _ := strings.Cut(file, "/")
		for _, want := range gjson.Get(line, "interactions").Array() {
			for _, route := range routes {
				if route.model == models[folder] && string(route.upstream) == want.Get("api").Str {
					t.Run(file+"/"+route.String(), func(t *testing.T) {
						checkRecording(t, route, cassette.Interactions[want.Get("index").Int()], want)
					})
				}
			}
		}
	}
}

func checkRecording(t *testing.T, route route, recorded cassettes.Interaction, want gjson.Result) {
	r, streamed := newRig(t, guard.Strict, answer(200, recorded.Body)), recorded.Streamed()
	reply := r.post(paths[route.api], ask(route.api, route.model, streamed))
	usage := r.charge.Usage
	equal(t, "searches", want.Get("searches").Int(), usage.Searches)
	if want.Get("input_tokens").Type == gjson.Number {
		if route.upstream != wire.Messages {
			usage.Input += usage.CacheRead + usage.CacheWrite
		}
		equal(t, "tokens", []int64{want.Get("input_tokens").Int(), want.Get("output_tokens").Int()},
			[]int64{usage.Input, usage.Output})
	}
	if route.api == route.upstream {
		equal(t, "relayed events", strings.TrimSpace(recorded.Body), strings.TrimSpace(reply.Body.String()))
		return
	}
	sent, err := recorded.Fold()
	if err != nil {
		t.Fatal(err)
	}
	if !sent.Complete {
		got := fold(t, route.api, reply.Body.String())
		equal(t, "the client's error", wire.ErrorMessage(sent.Error), wire.ErrorMessage(got.Error))
		return
	}
	source, got := markers.Read(route.upstream, sent.JSON), markers.Read(route.api, whole(t, route.api, streamed, reply))
	equal(t, "text", source.Text, got.Text)
	equal(t, "citations", cited(source, false), cited(got, route.api == wire.Messages))
}

// cited gives each citation's URL and the text that it supports.
func cited(reply markers.Reply, quoted bool) (citations [][2]string) {
	for _, citation := range reply.Citations {
		if quoted {
			citation.On = citation.CitedText
		}
		if citation.URL != "" {
			citations = append(citations, [2]string{citation.URL, citation.On})
		}
	}
	return citations
}
