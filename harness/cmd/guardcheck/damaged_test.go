package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

const searchedStream = `event: message_start
data: {"type":"message_start","message":{"id":"m","type":"message","role":"assistant","model":"claude-x","content":[],"usage":{"input_tokens":9}}}

event: content_block_start
data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":"ok"}}

event: content_block_stop
data: {"type":"content_block_stop","index":0}

event: message_delta
data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"output_tokens":8,"server_tool_use":{"web_search_requests":1}}}

event: message_stop
data: {"type":"message_stop"}

`

func harWith(stream string, before ...string) string {
	text, _ := json.Marshal(stream)
	return `{"log":{"entries":[` + strings.Join(append(before, `{"request":{"method":"POST","url":"https://a.example/v1/messages"},`+
		`"response":{"status":200,"content":{"text":`+string(text)+`}}}`), ",") + `]}}`
}

// container is a file that holds a stream, with how it names a line of the stream.
type container struct {
	text  string
	place func(line int) string
}

func containersOf(stream string) []container {
	after := func(lines int) func(int) string {
		return func(line int) string { return fmt.Sprintf("file:%d: ", lines+line) }
	}
	vcr := "interactions:\n- request: {method: POST, url: 'https://a.example/v1/messages'}\n  response:\n    code: 200\n    headers: {%s}\n" +
		"    body: |+2\n      " + strings.ReplaceAll(strings.ReplaceAll(stream, "%", "%%"), "\n", "\n      ")
	return []container{
		{stream, after(0)},
		{strings.ReplaceAll(stream, "\n", "\r\n"), after(0)},
		{"HTTP/2 200\n\n" + stream, after(2)},
		{fmt.Sprintf(vcr, ""), after(6)},
		{fmt.Sprintf(vcr, "X-Guardcheck-Origin: [recorded]"), after(6)},
		{harWith(stream), func(line int) string { return fmt.Sprintf("file:1: interaction 1: line %d of its reply", line) }},
	}
}

func TestADamagedStreamIsRefusedWithItsLine(t *testing.T) {
	const delta = `data: {"type":"message_delta"`
	for _, damage := range []struct {
		from, to string
		line     int
	}{
		{delta, " " + delta, 11},
		{delta, "[INFO] " + delta, 11},
		{delta, ": " + delta, 11},
		{delta, delta[len("data: "):], 11},
		{`"end_turn"`, "\"end_\nturn\"", 12},
		{`"web_search_requests":1}}}`, `"web_se`, 11},
		{delta, "100  512    0  512 --:--:-- 0\n" + delta, 11},
		{"event: message_start", "  % Total    % Received\nevent: message_start", 1},
		{"event: message_delta", "event: message_del", 10},
		{`data: {"type":"content_block_stop","index":0}`, "", 7},
	} {
		for _, in := range containersOf(strings.Replace(searchedStream, damage.from, damage.to, 1)) {
			file := writeTemp(t, "file", in.text)
			guardcheck(t, "show", file).want(t, 2, in.place(damage.line), "the stream is damaged")
			guardcheck(t, "import", file, "--out", filepath.Join(t.TempDir(), "out.yaml")).want(t, 2, in.place(damage.line))
		}
	}
	guardcheck(t, "replay", writeTemp(t, "file", " "+searchedStream)).want(t, 2, "file:1: the stream is damaged")
	lines := `{"type":"message_start","message":{"content":[]}}` + "\n100 512\n" + `{"type":"message_stop"}`
	guardcheck(t, "replay", writeTemp(t, "file", lines)).want(t, 2, "file:2: the stream is damaged")
}

func TestSpacesAtTheEndsOfLinesAreNoDamage(t *testing.T) {
	file := writeTemp(t, "file", strings.ReplaceAll(searchedStream, "\n", "  \n"))
	guardcheck(t, "replay", "--json", file).want(t, 0, `"searches":1`, `"recorded_stop":"end_turn"`)
}

func TestAStreamThatWasCutShortIsReadAsCut(t *testing.T) {
	for _, at := range []string{"t: message_delta", `: {"type":"message_delta"`, "_turn"} {
		cut, _, _ := strings.Cut(searchedStream, at)
		for _, in := range append(containersOf(cut), container{text: strings.ReplaceAll(cut, "\n\n", "\n")}) {
			guardcheck(t, "replay", "--json", writeTemp(t, "file", in.text)).want(t, 0, `"status":"passed"`, `"recorded_stop":"cut"`)
		}
	}
}

func TestAHARsAssetsDoNotKeepItFromBeingRead(t *testing.T) {
	asset := func(encoding, base64 string) string {
		return `{"request":{"method":"GET","url":"https://a.example/icon"},"response":{"status":200,"headers":` +
			`[{"name":"content-encoding","value":"` + encoding + `"}],"content":{"encoding":"base64","text":"` + base64 + `"}}}`
	}
	har := harWith(searchedStream, asset("br", "AAABAP///w=="), asset("deflate", "AAABAP///w=="), asset("", "H4sIAAAA"), asset("", "?"))
	got := guardcheck(t, "replay", "--json", writeTemp(t, "file", har))
	if got.want(t, 0, `"searches":1`); strings.Count(got.stdout, "\n") != 1 {
		t.Errorf("want one interaction:\n%s", got.stdout)
	}
}
