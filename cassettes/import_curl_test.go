package cassettes_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/cassettes"
)

func TestCurlCapturesAndPackedFiles(t *testing.T) {
	const (
		head    = "HTTP/2 200 \r\nrequest-id: r1\r\n\r\n"
		chunked = "HTTP/1.1 100 Continue\n\nHTTP/1.1 200 OK\nTransfer-Encoding: chunked\nRequest-Id: r1\n\n"
		busy    = `{"type":"error","error":{"type":"overloaded_error","message":"busy"}}`
	)
	gzipped := packedReply("gzip")
	for _, row := range []struct{ file, want string }{
		{head + sse, "200 r1 " + sse},
		{"\ufeff" + chunked + sse, "200 r1 " + sse},
		{head + gzipped, "200 r1 " + reply},
		{"HTTP/2 503\n\n" + busy, "503  " + busy},
		{gzipped, "200  " + reply},
		{packedReply("zstd"), "200  " + reply},
		{gzipped[:len(gzipped)-9], "f: it cannot be unpacked: gzip: unexpected EOF"},
		{head + "\n{]", "f:5: it is not valid JSON"},
		{head, "f:4: its HTTP 200 reply has a body that is neither JSON nor SSE"},
		{"HTTP/2 502\n\n<html>", "f:3: its HTTP 502 reply has a body that is neither JSON nor SSE"},
		{"HTTP/2 200\nrequest-id: r", "f:1: its HTTP headers are malformed"},
		{"HTTP/2\n\n" + sse, "f:1: it has no valid status code"},
	} {
		cassette, err := cassettes.Import("f", []byte(row.file))
		got := fmt.Sprint(err)
		if err == nil {
			i := cassette.Interactions[0]
			got = fmt.Sprintf("%d %s %s", i.Status, i.Header.Get("Request-Id"), i.Body)
		}
		if !strings.HasPrefix(got, row.want) {
			t.Errorf("%q gives %q, want %q", row.file, got, row.want)
		}
	}
}
