package cassettes_test

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

const (
	reply    = `{"type":"message","id":"12e45","content":[{"type":"text","text":"<é🙂>"}],"n":1.50,"stop":null,"ok":true}`
	endpoint = "https://api.example.com/v1/messages"
	start    = `{"type":"message_start","message":{"content":[]}}`
	stop     = `{"type":"message_stop"}`
	sse      = "event: message_start\ndata: " + start + "\n\nevent: message_stop\ndata: " + stop + "\n\n"
)

func packedReply(encoding string) string {
	var out bytes.Buffer
	var writer io.WriteCloser
	switch encoding {
	case "gzip":
		writer = gzip.NewWriter(&out)
	case "zlib":
		writer = zlib.NewWriter(&out)
	case "deflate":
		writer, _ = flate.NewWriter(&out, flate.BestSpeed)
	case "br":
		writer = brotli.NewWriter(&out)
	case "zstd":
		writer, _ = zstd.NewWriter(&out)
	}
	_, _ = io.WriteString(writer, reply)
	_ = writer.Close()
	return out.String()
}

func b64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func vcrFile(list, response string) string {
	return list + ":\n- request: {method: post, uri: '" + endpoint + "'}\n  response:\n    " +
		strings.ReplaceAll(response, "\n", "\n    ") + "\n"
}

func harFile(content string) string {
	return `{"log":{"entries":[{"request":{"method":"POST","url":"` + endpoint + `"},"response":{"status":200,
		"headers":[{"name":":status","value":"200"},{"name":"content-encoding","value":"gzip"}],"content":{` + content + `}}}]}}`
}

// recorderFiles each hold one POST of endpoint that got reply.
func recorderFiles() map[string]string {
	gzipped := packedReply("gzip")
	files := map[string]string{
		"go-vcr 1": vcrFile("version: 1\ninteractions", "body: '"+reply+"'\nstatus: 200 OK\ncode: 200\nduration: \"\""),
		"go-vcr 4": vcrFile("version: 2\ninteractions", "body: '"+reply+"'\ncode: 200\nheaders: {Content-Length: ['1']}"),
		"VCR.py, tagged": vcrFile("interactions",
			"body: {string: !!python/unicode '"+reply+"'}\nstatus: {code: 200}\nheaders: {Content-Encoding: [br]}"),
		"VCR.py, httpx": vcrFile("interactions", "content: '"+reply+"'\nstatus_code: 200"),
		"VCR.py, parsed": vcrFile("interactions", "status: {code: 200}\nparsed_body:\n  type: message\n  id: 12e45\n"+
			"  content:\n  - {type: text, text: <é🙂>}\n  n: 1.50\n  stop: ~\n  ok: True"),
		"VCR.py, JSON": `{"interactions":[{"request":{"method":"POST","uri":"` + endpoint + `","body":null},"response":{` +
			`"status":{"code":200},"body":{"string":` + strings.Replace(strconv.Quote(reply), "🙂", `\ud83d\ude42`, 1) + `}}}]}`,
		"cassetter":     vcrFile("interactions", "status: 200\nbody: {type: json, content: "+reply+"}"),
		"Ruby, binary":  vcrFile("http_interactions", "status: {code: 200}\nbody:\n  string: !binary |-\n    "+b64(gzipped)),
		"Ruby, base64":  vcrFile("http_interactions", "status: {code: 200}\nbody: {string: '', base64_string: '"+b64(reply)+"'}"),
		"R 1":           vcrFile("http_interactions", "status: {status_code: '200'}\nbody: {file: no, string: '"+b64(reply)+"'}"),
		"R 2":           vcrFile("http_interactions", "status: 200\nbody: {raw_gzip: '"+b64(packedReply("zlib"))+"'}"),
		"HAR":           harFile(`"text":` + strconv.Quote(reply)),
		"HAR, base64":   harFile(`"encoding":"base64","text":"` + b64(reply) + `"`),
		"Polly, chunks": harFile(`"encoding":"base64","text":"[\"` + b64(gzipped[:7]) + `\",\"` + b64(gzipped[7:]) + `\"]"`),
		"Polly, hex":    harFile(`"_isBinary":true,"text":"[\"` + hex.EncodeToString([]byte(gzipped)) + `\"]"`),
	}
	for encoding, declared := range map[string]string{"gzip": "identity", "zlib": "deflate", "deflate": "deflate", "br": "br", "zstd": "zstd"} {
		files["VCR.py, "+encoding] = vcrFile("interactions", fmt.Sprintf(
			"status: {code: 200}\nheaders: {content-encoding: [%s]}\nbody: {string: !!binary '%s'}", declared, b64(packedReply(encoding))))
	}
	return files
}

func TestEveryRecorderGivesTheSameInteraction(t *testing.T) {
	want := &cassettes.Cassette{Name: "f", Interactions: []cassettes.Interaction{{
		Request: cassettes.Request{Method: http.MethodPost, URL: endpoint, Header: http.Header{}},
		Status:  http.StatusOK, Header: http.Header{"Content-Type": {"application/json"}}, Body: reply,
		Origin: cassettes.Recorded, Ending: cassettes.Complete,
	}}}
	for name, file := range recorderFiles() {
		utf16, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(file)
		for _, saved := range []string{file, "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n"), utf16} {
			got, err := cassettes.Import("f", []byte(saved))
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Errorf("%s: error %v, difference:\n%s", name, err, diff)
			}
		}
	}
}

func chat(id string) string {
	return `{"id":"` + id + `","choices":[{"delta":{},"finish_reason":"stop"}]}`
}

func data(values ...string) string { return "data: " + strings.Join(values, "\n\ndata: ") + "\n\n" }

func TestBodiesSavedAlone(t *testing.T) {
	const (
		gemini   = `{"candidates":[{"finishReason":"STOP"}]}`
		overload = `{"type":"error","error":{"type":"overloaded_error","message":"busy"}}`
		stream   = "messages 200 complete " + sse
	)
	for file, want := range map[string][]string{
		reply + "\n":                          {"messages 200 complete " + reply},
		"[" + reply + "," + reply + "]":       {"messages 200 complete " + reply, "messages 200 complete " + reply},
		overload:                              {"messages 529 complete " + overload},
		sse + sse:                             {stream, stream},
		strings.TrimSpace(sse):                {stream},
		strings.ReplaceAll(sse, "\n\n", "\n"): {stream},
		data(start, stop):                     {stream},
		sse[:len(sse)-5]:                      {"messages 200 cut " + sse[:len(sse)-5]},
		"[\n" + start + ",\n{\n  \"type\": \"message_stop\"\n}\n]":                          {stream},
		start + "\r\n" + stop + "\r\n\r\n" + start + "\n" + stop:                            {stream, stream},
		`[{"event":"message_start","data":` + start + `},{"event":"","data":` + stop + `}]`: {stream},
		chat("1") + "\n" + chat("2") + "\n[DONE]": {
			"chat 200 complete " + data(chat("1"), wire.Done), "chat 200 complete " + data(chat("2"), wire.Done),
		},
		gemini:                            {"gemini 200 complete " + gemini},
		"[" + gemini + "," + gemini + "]": {"gemini 200 complete " + data(gemini, gemini)},
		`{"search_results":[]}`:           {`kimi-search 200 complete {"search_results":[]}`},
	} {
		c, err := cassettes.Import("f", []byte(file))
		if err != nil {
			t.Errorf("%q: %v", file, err)
			continue
		}
		var got []string
		for _, i := range c.Interactions {
			got = append(got, fmt.Sprint(i.API(), " ", i.Status, " ", i.Ending, " ", i.Body))
			if path, _, _ := strings.Cut(i.Request.URL, "?"); wire.APIOfPath(path) != i.API() {
				t.Errorf("%q got the URL %q", file, i.Request.URL)
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q:\n%s", file, diff)
		}
	}
}

func TestBadFilesAreRefusedWithLineAndCause(t *testing.T) {
	bomb := "a0: &a0 [x]\n"
	for n := range 30 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d]\n", n+1, n)
	}
	ours := string(marshal(t, twoTurns()))
	for _, c := range [][2]string{
		{"", "f:1: the file is empty"},
		{"just words", "f:1: it is not a recording"},
		{`{"name":"package"}`, "f:1: it is not a recording"},
		{"data: hello\n\n", "f:1: it is not a recording"},
		{start + "\n" + stop[:9] + "\n", "f:2: it is truncated"},
		{start + "\n\nwords\n" + stop, "f:3: it is not valid JSON"},
		{"{\n\"a\": 1,\n}", "f:3: it is not valid JSON"},
		{strings.Repeat("[", 100_000), "f:1: it is nested more than 200 deep"},
		{"{\"interactions\": [\n\n{\"request\": {}}]}", "f:3: interaction 1: it has no valid status code"},
		{vcrFile("interactions", "code: 200\nbody: !!binary "+b64(packedReply("gzip")[:30])), "f:2: interaction 1: its reply body: gzip"},
		{vcrFile("interactions", "code: 200\nbody: !!binary '?'"), "f:2: interaction 1: a body is damaged"},
		{bomb, "aliases expand"},
		{"a: &a [*a]", "f:1: it is nested"},
		{ours[:strings.LastIndex(ours, "- request")], "f:4: interaction 1: the file is truncated"},
	} {
		if _, err := cassettes.Import("f", []byte(c[0])); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.60q: want %q, got %v", c[0], c[1], err)
		}
	}
}

func TestAPIAndPromptOfARequest(t *testing.T) {
	for _, c := range []struct {
		path, body string
		api        wire.API
		prompt     string
	}{
		{"/v1/messages?beta=true", `{"messages":[{"role":"user","content":"a"},{"role":"user","content":[{"text":"b"}]},
			{"role":"assistant","content":"c"},{"role":"user","content":[{"type":"tool_result"}]}]}`, wire.Messages, "b"},
		{"/v1/messages/count_tokens", `{}`, "", ""},
		{"/v1/responses", `{"input":"a"}`, wire.Responses, "a"},
		{"/m:generateContent", `{"contents":[{"parts":[{"text":"a"}]},{"role":"model","parts":[{"text":"b"}]}]}`, wire.Gemini, "a"},
		{"/v1/search", `{"text_query":"a"}`, wire.KimiSearch, "a"},
		{"/search", `{"query":"another service"}`, "", ""},
		{"/v1/fetch", `{"url":"a"}`, wire.KimiFetch, "a"},
	} {
		i := cassettes.Interaction{Request: cassettes.Request{URL: "https://example.com" + c.path, Body: c.body}}
		if i.API() != c.api || i.Prompt() != c.prompt {
			t.Errorf("%s: %q, %q", c.path, i.API(), i.Prompt())
		}
	}
}

func FuzzWhatImportsCanBeSaved(f *testing.F) {
	for _, file := range recorderFiles() {
		f.Add(file)
	}
	f.Add(sse)
	f.Add(start + "\n" + stop)
	f.Add(string(marshal(f, twoTurns())))
	f.Fuzz(func(t *testing.T, file string) {
		_, _ = cassettes.Parse("f", []byte(file))
		imported, err := cassettes.Import("f", []byte(file))
		if err != nil {
			return
		}
		for _, i := range imported.Interactions {
			_, _ = i.Fold()
			i.Prompt()
		}
		again, err := cassettes.Parse("f", marshal(t, imported))
		if diff := cmp.Diff(imported, again); err != nil || diff != "" {
			t.Errorf("error %v, difference:\n%s", err, diff)
		}
	})
}

func BenchmarkImport(b *testing.B) {
	const event = `{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a few more words"}}`
	for _, count := range []int{4000, 40_000} {
		body := strings.Repeat("event: content_block_delta\ndata: "+event+"\n\n", count)
		for _, file := range [][2]string{
			{"sse", body},
			{"lines", strings.Repeat(event+"\n", count)},
			{"har", harFile(`"text":` + strconv.Quote(body))},
			{"go-vcr", string(marshal(b, &cassettes.Cassette{Interactions: []cassettes.Interaction{withBody(body)}}))},
		} {
			b.Run(fmt.Sprint(file[0], "/", count), func(b *testing.B) {
				b.SetBytes(int64(len(file[1])))
				for b.Loop() {
					if _, err := cassettes.Import("f", []byte(file[1])); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
