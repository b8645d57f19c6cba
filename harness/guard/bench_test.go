package guard_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

// longStream gives an API's synthetic reply as frames, with its first piece of text repeated.
func longStream(b *testing.B, api wire.API, events int) (frames []string) {
	unfolded, err := wire.Unfold(api, replies[api])
	if err != nil {
		b.Fatal(err)
	}
	const frameBytes = 350
	repeats := events - len(unfolded)
	for _, event := range unfolded {
		frame := wire.Join([]wire.Event{event})
		for ; repeats > 0 && strings.Contains(frame, "Café"); repeats-- {
			frames = append(frames, strings.Replace(frame, "Café", strings.Repeat("Tea. ", max(frameBytes-len(frame), 5)/5), 1))
		}
		frames = append(frames, frame)
	}
	return frames
}

// BenchmarkStream sets the guard beside httputil.ReverseProxy, before an upstream that flushes
// each event, at 41 KB and 5 MB. The client's and the upstream's work is in every figure: "direct" is that alone.
func BenchmarkStream(b *testing.B) {
	for _, events := range []int{120, 15_000} {
		for _, route := range routes {
			if route.model != "claude-x" && route.model != "gemini-x" && route.model != "muse-x" && route.model != "kimi-x" {
				continue
			}
			b.Run(fmt.Sprintf("%d/%s", events, route), func(b *testing.B) { benchmarkRoute(b, route, events) })
		}
	}
}

func benchmarkRoute(b *testing.B, route route, events int) {
	frames := longStream(b, route.upstream, events)
	upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		w.Header().Set("Content-Type", "text/event-stream")
		for _, frame := range frames {
			_, _ = io.WriteString(w, frame)
			w.(http.Flusher).Flush()
		}
	}))
	defer upstream.Close()
	ledger := guard.NewLedger()
	key, request := ledger.Open(decimal.New(1, 9)).Key, ask(route.api, route.model, true)

	target, _ := url.Parse(upstream.URL)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.Transport = guard.NewTransport()
	proxied := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Without this the proxy cuts some streams, when the reply overtakes the request.
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(strings.NewReader(string(body)))
		proxy.ServeHTTP(w, r)
	}))
	defer proxied.Close()
	guarded := httptest.NewServer(newGuard(b, guard.Config{Upstream: upstream.URL, Ledger: ledger}))
	defer guarded.Close()

	client := &http.Client{Transport: guard.NewTransport()}
	for i, server := range []*httptest.Server{upstream, proxied, guarded} {
		b.Run([]string{"direct", "proxy", "guard"}[i], func(b *testing.B) {
			b.ReportAllocs()
			b.SetParallelism(8)
			b.RunParallel(func(runs *testing.PB) {
				for runs.Next() {
					post, _ := http.NewRequest(http.MethodPost, server.URL+paths[route.api], strings.NewReader(request))
					post.Header.Set("X-Api-Key", key)
					reply, err := client.Do(post)
					if err != nil {
						b.Error(err)
						return
					}
					if size, err := io.Copy(io.Discard, reply.Body); err != nil || size < int64(events)*50 {
						b.Errorf("status %d, %d bytes: %v", reply.StatusCode, size, err)
					}
					_ = reply.Body.Close()
				}
			})
		})
	}
}
