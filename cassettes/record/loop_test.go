package record_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/cassettes/record"
)

func TestALoopThroughAnotherProxyEnds(t *testing.T) {
	for _, dropped := range []string{"X-Other", "Via"} {
		own := httptest.NewUnstartedServer(nil)
		other := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(p *httputil.ProxyRequest) {
			p.SetURL(&url.URL{Scheme: "http", Host: own.Listener.Addr().String()})
			p.Out.Header.Del(dropped)
		}})
		dir := t.TempDir()
		recorder, err := record.New(record.Options{Upstream: other.URL, Dir: dir, Report: func(string, error) {}})
		if err != nil {
			t.Fatal(err)
		}
		own.Config.Handler = recorder
		own.Start()
		reply, err := http.Post(own.URL+"/v1/messages", "application/json", strings.NewReader("{}"))
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(reply.Body)
		_ = reply.Body.Close()
		own.Close()
		other.Close()
		files, _ := os.ReadDir(dir)
		if reply.StatusCode != http.StatusLoopDetected || !strings.Contains(string(body), "back to this recorder") || len(files) > 0 {
			t.Errorf("without %s: %d %s, and %d files", dropped, reply.StatusCode, body, len(files))
		}
	}
}
