package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"
)

const (
	ourCassettes     = "../../../cassettes/tapes"
	publicRecordings = "../../../../shared/recordings"
)

// publicFiles gives other projects' recordings, or skips the test.
func publicFiles(t *testing.T) []string {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join(publicRecordings, "*", "*"))
	if len(files) == 0 {
		t.Skip("other projects' recordings are not part of the checkout")
	}
	return files
}

func TestReplayAgreesWithAnIndependentReadingOfPublicRecordings(t *testing.T) {
	result := guardcheck(t, append([]string{"replay", "--json"}, publicFiles(t)...)...)
	result.want(t, 0)
	expected, _ := os.ReadFile(filepath.Join(publicRecordings, "expected.jsonl"))
	prices := map[string]string{"anthropic": "0.01", "gemini": "0.014", "openai": "0.0025", "xai": "0", "zai": "0.1"}
	lines := map[string][]gjson.Result{}
	for line := range strings.Lines(result.stdout) {
		file := gjson.Get(line, "file").Str
		lines[file] = append(lines[file], gjson.Parse(line))
	}
	if len(lines) != strings.Count(string(expected), "\n") {
		t.Errorf("lines for %d files", len(lines))
	}
	for line := range strings.Lines(string(expected)) {
		name := gjson.Get(line, "file").Str
		folder, _, _ := strings.Cut(name, "/")
		for index, want := range gjson.Get(line, "interactions").Array() {
			got := lines[filepath.Join(publicRecordings, name)][index]
			fee := decimal.RequireFromString(prices[folder]).Mul(decimal.NewFromInt(want.Get("searches").Int()))
			if got.Get("status").Str != "passed" || got.Get("fee").Str != fee.String() {
				t.Errorf("%s: want a fee of %s; got %s", name, fee, got)
			}
			for key, value := range want.Map() {
				field := map[string]string{"stream": "streamed"}[key]
				if key == "stop" && folder == "gemini" {
					field = "recorded_stop"
				} else if field == "" {
					field = key
				}
				if got.Get(field).Raw != value.Raw && (key != "api" || value.Type != gjson.Null) {
					t.Errorf("%s #%d: %s is %s, want %s", name, index, field, got.Get(field).Raw, value.Raw)
				}
			}
		}
	}
}

const (
	tokenCountEntry = `{"request":{"method":"POST","url":"https://example.com/v1/messages/count_tokens?key=k3y-0123456789"},` +
		`"response":{"status":200,"content":{"text":"{\"input_tokens\":3}"}}}`
	cachedReplyEntry = `{"request":{"method":"POST","url":"https://example.com/v1/responses"},"response":{"status":200,"content":{"text":` +
		`"{\"object\":\"response\",\"status\":\"completed\",\"output\":[{\"type\":\"web_search_call\",\"status\":\"completed\"}],` +
		`\"usage\":{\"input_tokens\":1400,\"input_tokens_details\":{\"cached_tokens\":1000},\"output_tokens\":200}}"}}}`
)

func harOf(entries ...string) string {
	return `{"log":{"entries":[` + strings.Join(entries, ",") + `]}}`
}

func TestReplayPrintsALineForEveryInteraction(t *testing.T) {
	t.Chdir(filepath.Dir(writeTemp(t, "day.har", harOf(tokenCountEntry, cachedReplyEntry))))
	want := outcome{stdout: `{"file":"./day.har","index":0,"status":"passed-over",` +
		`"reason":"POST /v1/messages/count_tokens is not a call to a model on Messages, Chat, Responses or Gemini's API","streamed":false,"searches":null,` +
		`"fee":null,"charged":null,"input_tokens":null,"cache_read_tokens":null,"cache_write_tokens":null,"output_tokens":null}
{"file":"./day.har","index":1,"status":"passed","api":"responses","streamed":false,"searches":1,"recorded_stop":"completed","route":"muse/responses",` +
		`"fee":"0.0025","charged":"0.004","input_tokens":1400,"cache_read_tokens":1000,"cache_write_tokens":0,"output_tokens":200,"stop":"completed","http_status":200}
`}
	if diff := cmp.Diff(want, guardcheck(t, "replay", "./day.har", "--json"), cmp.AllowUnexported(want)); diff != "" {
		t.Error(diff)
	}
}

func TestABadRecordingExitsWithTwoAndTheOthersAreReplayed(t *testing.T) {
	good := filepath.Join(ourCassettes, "claude", "search.yaml")
	for said, text := range map[string]string{
		"bad: it has nothing to replay: POST": harOf(tokenCountEntry),
		"bad:2: it is not valid JSON":         "{\"type\":\"ping\"}\n{oops}\n",
		"bad:1: the file is empty":            "",
		"bad:1: it is not a recording in a":   "name: a target\n",
	} {
		result := guardcheck(t, "replay", "--json", writeTemp(t, "bad", text), good)
		if result.want(t, 2, said); !strings.Contains(result.stdout, `"status":"passed",`) || strings.Contains(result.stdout, "guardcheck:") {
			t.Errorf("%+v", result)
		}
	}
	guardcheck(t, "replay", "missing.har").want(t, 2, "missing.har")
}

func TestReplayWithNoProviderOfTheTargetIsNoPass(t *testing.T) {
	target := writeTemp(t, "acme.yaml", guardTarget("http://"+freeAddress(t), "127.0.0.1:0"))
	guardcheck(t, "replay", "--target", target, filepath.Join(ourCassettes, "gemini", "search.yaml")).
		want(t, 2, "not-offered", "nothing was replayed")
}
