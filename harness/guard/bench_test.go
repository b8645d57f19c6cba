package guard_test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

// longStream gives an API's synthetic reply as frames of about 350 bytes, by repeating its first piece of text.
func longStream(b *testing.B, api wire.API, events int) (frames []string) {
	unfolded, err := wire.Unfold(api, replies[api])
	if err != nil {
		b.Fatal(err)
	}
	repeats := events - len(unfolded)
	for _, event := range unfolded {
		frame := wire.Join([]wire.Event{event})
		for ; repeats > 0 && strings.Contains(frame, "Café"); repeats-- {
			frames = append(frames, strings.Replace(frame, "Café", strings.Repeat("Tea. ", max(350-len(frame), 5)/5), 1))
		}
		frames = append(frames, frame)
	}
	return frames
}

func eachLongStream(b *testing.B, run func(b *testing.B, route route, frames []string)) {
	for _, events := range []int{120, 15_000} {
		for _, route := range routes {
			if slices.Contains([]string{"claude-x", "gemini-x", "muse-x", "kimi-x"}, route.model) {
				b.Run(fmt.Sprintf("%d/%s", events, route), func(b *testing.B) {
					run(b, route, longStream(b, route.upstream, events))
				})
			}
		}
	}
}

// BenchmarkInMemory is the guard's own work on a stream of 41 KB and of 5 MB, with no network.
func BenchmarkInMemory(b *testing.B) {
	eachLongStream(b, func(b *testing.B, route route, frames []string) {
		stream, ledger := strings.Join(frames, ""), guard.NewLedger()
		key := ledger.Open(decimal.New(1, 9)).Key
		g := newGuard(b, guard.Config{Upstream: "http://127.0.0.1:1", Ledger: ledger,
			Transport: sends(func() io.Reader { return strings.NewReader(stream) })})
		b.ReportAllocs()
		b.SetBytes(int64(len(stream)))
		for b.Loop() {
			g.ServeHTTP(&httptest.ResponseRecorder{}, benchRequest("", route, key))
		}
	})
}

func benchRequest(server string, route route, key string) *http.Request {
	body := strings.NewReader(ask(route.api, route.model, true))
	request, _ := http.NewRequest(http.MethodPost, server+paths[route.api], body)
	request.Header.Set("X-Api-Key", key)
	return request
}

// BenchmarkBesideProxy gives the CPU time of the guard and of httputil.ReverseProxy, each in a
// process of its own, on 16 connections before an upstream that flushes each event.
func BenchmarkBesideProxy(b *testing.B) {
	eachLongStream(b, func(b *testing.B, route route, frames []string) {
		upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			w.Header().Set("Content-Type", "text/event-stream")
			for _, frame := range frames {
				_, _ = io.WriteString(w, frame)
				w.(http.Flusher).Flush()
			}
		}))
		defer upstream.Close()
		proxy, guarded := cpuOf(b, "proxy", upstream.URL, route), cpuOf(b, "guard", upstream.URL, route)
		b.ReportMetric(float64(proxy.Microseconds())/float64(b.N), "proxy-µs/op")
		b.ReportMetric(float64(guarded.Microseconds())/float64(b.N), "guard-µs/op")
		b.ReportMetric(float64(guarded)/float64(proxy), "guard/proxy")
	})
}

// cpuOf sends b.N streams through a gateway, which is this test binary run again.
func cpuOf(b *testing.B, gateway, upstream string, route route) time.Duration {
	child := exec.CommandContext(b.Context(), os.Args[0])
	child.Env = append(os.Environ(), "BENCH_GATEWAY="+gateway, "BENCH_UPSTREAM="+upstream)
	stop, _ := child.StdinPipe()
	out, _ := child.StdoutPipe()
	if err := child.Start(); err != nil {
		b.Fatal(err)
	}
	var server, key string
	if _, err := fmt.Fscan(bufio.NewReader(out), &server, &key); err != nil {
		b.Fatal(err)
	}
	client := &http.Client{Transport: guard.NewTransport()}
	b.SetParallelism(max(16/runtime.GOMAXPROCS(0), 1))
	b.RunParallel(func(runs *testing.PB) {
		for runs.Next() {
			reply, err := client.Do(benchRequest(server, route, key))
			if err != nil {
				b.Error(err)
				continue
			}
			if _, err := io.Copy(io.Discard, reply.Body); err != nil || reply.StatusCode != http.StatusOK {
				b.Errorf("status %d: %v", reply.StatusCode, err)
			}
			_ = reply.Body.Close()
		}
	})
	_ = stop.Close()
	if err := child.Wait(); err != nil {
		b.Fatal(err)
	}
	return child.ProcessState.UserTime() + child.ProcessState.SystemTime()
}

func TestMain(m *testing.M) {
	if gateway := os.Getenv("BENCH_GATEWAY"); gateway != "" {
		serveUntilStdinCloses(gateway, os.Getenv("BENCH_UPSTREAM"))
		return
	}
	m.Run()
}

func serveUntilStdinCloses(gateway, upstream string) {
	ledger := guard.NewLedger()
	var handler http.Handler
	handler, _ = guard.New(guard.Config{Upstream: upstream, Ledger: ledger})
	if gateway == "proxy" {
		target, _ := url.Parse(upstream)
		proxy := httputil.NewSingleHostReverseProxy(target)
		proxy.Transport = guard.NewTransport()
		handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			// Without this the proxy cuts some streams, when the reply overtakes the request.
			body, _ := io.ReadAll(r.Body)
			r.Body = io.NopCloser(strings.NewReader(string(body)))
			proxy.ServeHTTP(w, r)
		})
	}
	fmt.Println(httptest.NewServer(handler).URL, ledger.Open(decimal.New(1, 9)).Key)
	_, _ = io.Copy(io.Discard, os.Stdin)
}
