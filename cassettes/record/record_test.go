package record_test

import (
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/record"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

const (
	opening = "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"content\":[]}}\n\n" +
		"event: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\"}}\n\n"
	closing = "event: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
)

func serve(t *testing.T, dir string, provider http.HandlerFunc) *httptest.Server {
	t.Helper()
	upstream := httptest.NewServer(provider)
	t.Cleanup(upstream.Close)
	recorder, err := record.New(record.Options{
		Upstream: upstream.URL, Dir: dir, Patterns: []*regexp.Regexp{regexp.MustCompile(`customer-\d+`)},
		Report: func(_ string, err error) {
			if err != nil {
				t.Error(err)
			}
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	proxy := httptest.NewServer(recorder)
	t.Cleanup(proxy.Close)
	return proxy
}

func send(w http.ResponseWriter, text string) {
	_, _ = io.WriteString(w, text)
	_ = http.NewResponseController(w).Flush()
}

func load(t *testing.T, path string) cassettes.Interaction {
	t.Helper()
	c, err := cassettes.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return c.Interactions[0]
}

func TestEachEndingIsSavedAsItWas(t *testing.T) {
	for _, c := range []struct {
		name, second string
		hangUp       bool
		want         cassettes.Ending
	}{
		{"read to the end", closing, false, cassettes.Complete},
		{"client leaves after the final event", closing, true, cassettes.Complete},
		{"client leaves early", ": more\n\n", true, cassettes.Abandoned},
		{"provider cuts", "data: {\"ty", false, cassettes.Cut},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir, received := t.TempDir(), make(chan bool, 2)
			proxy := serve(t, dir, func(w http.ResponseWriter, r *http.Request) {
				for _, piece := range []string{opening, c.second} {
					send(w, piece)
					<-received // so a proxy that holds bytes back hangs
				}
				if c.hangUp {
					<-r.Context().Done()
				} else if c.want == cassettes.Cut {
					panic(http.ErrAbortHandler)
				}
			})
			reply, err := http.Post(proxy.URL+"/v1/messages", "application/json", nil)
			if err != nil {
				t.Fatal(err)
			}
			for _, piece := range []string{opening, c.second} {
				got := make([]byte, len(piece))
				if _, err := io.ReadFull(reply.Body, got); err != nil || string(got) != piece {
					t.Errorf("read %q, error %v", got, err)
				}
				received <- true
			}
			if !c.hangUp {
				if _, err := io.ReadAll(reply.Body); errors.Is(err, io.ErrUnexpectedEOF) != (c.want == cassettes.Cut) {
					t.Errorf("the client's stream ended with %v", err)
				}
			}
			reply.Body.Close()
			proxy.Close()
			i := load(t, filepath.Join(dir, "0001-messages.yaml"))
			if i.Ending != c.want || i.Body != opening+c.second || len(i.Chunks) != 2 || i.Chunks[0].Bytes != len(opening) {
				t.Errorf("saved %+v", i)
			}
			if _, err := i.Fold(); err != nil {
				t.Error(err)
			}
		})
	}
}

func post(t *testing.T, address string, header http.Header, body string) string {
	t.Helper()
	request, _ := http.NewRequest(http.MethodPost, address, strings.NewReader(body))
	request.Header = header
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Error(err)
		return ""
	}
	defer reply.Body.Close()
	got, _ := io.ReadAll(reply.Body)
	return string(got)
}

func TestParallelExchangesAreEachOnDiskWhenTheyEnd(t *testing.T) {
	const requests = 20
	dir := t.TempDir()
	own := filepath.Join(dir, "0007-other.yaml")
	if err := os.WriteFile(own, []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	proxy := serve(t, dir, func(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) })
	var clients sync.WaitGroup
	for n := range requests {
		clients.Go(func() { post(t, proxy.URL, http.Header{}, fmt.Sprint("request ", n)) })
	}
	clients.Wait()
	bodies := map[string]bool{}
	for n := range requests {
		i := load(t, filepath.Join(dir, fmt.Sprintf("%04d-other.yaml", n+8)))
		if bodies[i.Body] = true; i.Body != i.Request.Body {
			t.Errorf("%q was answered with %q", i.Request.Body, i.Body)
		}
	}
	if kept, _ := os.ReadFile(own); len(bodies) != requests || string(kept) != "mine" {
		t.Errorf("%d distinct exchanges; the user's file holds %q", len(bodies), kept)
	}
}

func TestNoPlantedSecretReachesAFile(t *testing.T) {
	const organisation = "1b9d6bcd-bbfd-4b2d-9b5d-ab8dfbbd4bed"
	secrets := []string{
		"bearer-7Qm2Lx", "header-9Tz4Wc", "cookie-3Vb8Nd", "query-5Hk1Rp", "body-6Yf0Js", "served-2Gd7Ku", "customer-80417", organisation,
	}
	encrypted := base64.StdEncoding.EncodeToString([]byte("\x0a\x2a\x08\x08\x18\x02\"$" + organisation + "\x12"))
	stream := opening + `data: {"type":"ping","encrypted_content":"` + encrypted + "\"}\n\n"
	for _, secret := range secrets {
		for _, piece := range []string{secret + " " + secret[:5], secret[5:] + " "} {
			stream += `data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"` + piece + "\"}}\n\n"
		}
	}
	stream += closing
	dir := t.TempDir()
	proxy := serve(t, dir, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Set-Cookie", "id="+secrets[5]+"; Path=/")
		w.Header().Set("X-Echo", secrets[0])
		w.Header().Set("Request-Id", secrets[1])
		if r.URL.Query().Has("key") {
			for n := range len(stream) {
				send(w, stream[n:n+1])
			}
			return
		}
		w.Header().Set("Content-Encoding", "gzip")
		packer := gzip.NewWriter(w)
		_, _ = io.WriteString(packer, stream)
		_ = packer.Close()
	})
	header := http.Header{"Authorization": {"Bearer " + secrets[0]}, "X-Api-Key": {secrets[1]}, "Cookie": {"sid=" + secrets[2]}}
	first := post(t, proxy.URL+"/v1/messages?key="+secrets[3], header, `{"api_key":"`+secrets[4]+`"}`)
	if second := post(t, proxy.URL+"/v1/messages", http.Header{}, `{}`); first != stream || second != stream {
		t.Error("the client did not get the provider's own bytes")
	}
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	if len(files) != 2 {
		t.Fatalf("saved %v", files)
	}
	for _, file := range files {
		text, _ := os.ReadFile(file)
		i := load(t, file)
		folded, err := i.Fold()
		if err != nil || !folded.Complete || len(i.Body) != len(stream) {
			t.Errorf("%s no longer replays: %v", file, err)
		}
		for _, secret := range append(secrets, encrypted[16:40]) {
			if strings.Contains(string(text)+folded.JSON, secret) {
				t.Errorf("%s holds %s", file, secret)
			}
		}
	}
}

func TestADeadUpstreamIsAnErrorThatHoldsNoKey(t *testing.T) {
	dead := httptest.NewServer(http.NotFoundHandler())
	dead.Close()
	var reported error
	recorder, err := record.New(record.Options{
		Upstream: dead.URL, Dir: t.TempDir(), Report: func(_ string, err error) { reported = err },
	})
	if err != nil {
		t.Fatal(err)
	}
	reply := httptest.NewRecorder()
	recorder.ServeHTTP(reply, httptest.NewRequest(http.MethodPost, "/v1/messages?key=query-5Hk1Rp", nil))
	if reply.Code != http.StatusBadGateway || !wire.IsErrorEnvelope(wire.Messages, reply.Body.String()) ||
		reported == nil || strings.Contains(reply.Body.String()+reported.Error(), "5Hk1Rp") {
		t.Errorf("%d %s; reported %v", reply.Code, reply.Body, reported)
	}
}
