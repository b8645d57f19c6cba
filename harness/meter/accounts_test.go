package meter

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/shopspring/decimal"
)

const opened = `{"id":"a1","api_key":"key-1"}`

func TestAccountsCalls(t *testing.T) {
	calls := make(chan string, 9)
	url := serve(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		calls <- strings.Join([]string{
			r.Method, r.RequestURI, r.Header.Get("Authorization"), r.Header.Get("X-Org"),
			r.Header.Get("Content-Type"), string(body),
		}, "|")
		ok(`{"id":"a/1 ?","api_key":"key-1","balance":"99.9755","held":"0.05"}`).ServeHTTP(w, r)
	})
	config := Config{Kind: Accounts, URL: url + "/admin/?v=2", Token: "t", Headers: map[string]string{"x-org": "7"}}
	tab := open(t, start(t, config))
	if tab.Key() != "key-1" {
		t.Errorf("the key is %q", tab.Key())
	}
	expect(t, tab, "0.0245 held 0.05")
	if err := errors.Join(tab.Close(t.Context()), tab.Close(t.Context())); err != nil {
		t.Fatal(err)
	}
	var got []string
	for range len(calls) {
		got = append(got, <-calls)
	}
	if diff := cmp.Diff([]string{
		`POST|/admin/accounts?v=2|Bearer t|7|application/json|{"balance":"100"}`,
		`GET|/admin/accounts/a%2F1%20%3F?v=2|Bearer t|7||`,
		`DELETE|/admin/accounts/a%2F1%20%3F?v=2|Bearer t|7||`,
	}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAccountsRead(t *testing.T) {
	for name, test := range map[string]struct {
		answer answer
		want   string
	}{
		"untouched":     {ok(`{"balance":"100","held":"0","error":null}`), "0"},
		"overdrawn":     {ok(`{"balance":-0.5,"held":0}`), "100.5"},
		"credited":      {ok(`{"balance":"100.01","held":"0"}`), "-0.01"},
		"no held":       {ok(`{"balance":"1","api_key":"` + secret + `"}`), `error: nothing is at "held"`},
		"null balance":  {ok(`{"balance":null,"held":"0"}`), `error: balance: "null" is not a number`},
		"negative held": {ok(`{"balance":"1","held":"-1"}`), "error: held: -1 is negative"},
		"cut":           {ok(`{"held":"0","balance":9`), "error: not JSON"},
		"deep":          {ok(strings.Repeat("[", 1<<20)), "error: not JSON"},
		"page":          {ok(`<html>`), "error: text/html"},
		"gone":          {answer{404, ""}, "error: /accounts/{id}: status 404"},
		"echoed token":  {answer{401, `{"error":{"message":"bad ` + secret + `"}}`}, `error: REDACTED"; check meter.token`},
		"token at cut":  {answer{500, strings.Repeat("x", 190) + secret}, "error: see the gateway's log"},
		"escapes":       {answer{429, "a\x1b[2J\nb"}, "error: raise the gateway's limit"},
	} {
		t.Run(name, func(t *testing.T) {
			config := Config{Kind: Accounts, URL: script(t, ok(opened), test.answer), Token: secret}
			expect(t, open(t, start(t, config)), test.want)
		})
	}
}

func TestOpenFailures(t *testing.T) {
	dead := httptest.NewServer(nil)
	dead.Close()
	elsewhere := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") })
	for want, url := range map[string]string{
		"that the gateway is running": dead.URL,
		"neither empty":               script(t, ok(`{"api_key":"`+secret+`"}`)),
		"redirects are not followed":  serve(t, http.RedirectHandler(elsewhere, http.StatusTemporaryRedirect).ServeHTTP),
		"over 32 MB": serve(t, func(w http.ResponseWriter, _ *http.Request) {
			chunk := make([]byte, 1<<20)
			for err := error(nil); err == nil; {
				_, err = w.Write(chunk)
			}
		}),
	} {
		_, err := start(t, Config{Kind: Accounts, URL: url + "?key=" + secret}).Open(t.Context(), decimal.Zero)
		expectError(t, err, want)
		expectError(t, err, "POST "+url+"/accounts: ")
	}
}

func TestCallEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	url := serve(t, func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		cancel()
		<-r.Context().Done()
	})
	if _, err := start(t, Config{Kind: Accounts, URL: url}).Open(ctx, decimal.Zero); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestDeleteIsOptional(t *testing.T) {
	for status, want := range map[int]struct{ deletes, failures int64 }{
		204: {3, 0}, 404: {1, 0}, 405: {1, 0}, 501: {1, 0}, 500: {3, 3},
	} {
		var deletes, failures atomic.Int64
		m := start(t, Config{Kind: Accounts, URL: serve(t, func(w http.ResponseWriter, r *http.Request) {
			if r.Method != http.MethodDelete {
				ok(opened).ServeHTTP(w, r)
				return
			}
			deletes.Add(1)
			w.WriteHeader(status)
		})})
		for range 3 {
			if open(t, m).Close(t.Context()) != nil {
				failures.Add(1)
			}
		}
		if deletes.Load() != want.deletes || failures.Load() != want.failures {
			t.Errorf("status %d: %d deletes and %d failures, want %+v", status, deletes.Load(), failures.Load(), want)
		}
	}
}

const anyAccount = `{"id":7,"api_key":"key-1","balance":"99.9755","held":"0"}`

func TestAccountsReuseConnections(t *testing.T) {
	const workers, rounds = 16, 25
	var mu sync.Mutex
	peers := map[string]bool{}
	tab := open(t, start(t, Config{Kind: Accounts, URL: serve(t, func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		peers[r.RemoteAddr] = true
		ok(anyAccount).ServeHTTP(w, r)
	})}))
	// Between rounds every connection is idle, so that a small pool would drop most of them.
	for range rounds {
		var group sync.WaitGroup
		for range workers {
			group.Go(func() { expect(t, tab, "0.0245") })
		}
		group.Wait()
	}
	mu.Lock()
	defer mu.Unlock()
	if len(peers) > 4*workers {
		t.Errorf("%d connections for %d workers", len(peers), workers)
	}
}

func BenchmarkAccountsRead(b *testing.B) {
	url := serve(b, ok(anyAccount).ServeHTTP)
	tab := open(b, start(b, Config{Kind: Accounts, URL: url, Token: secret}))
	bare := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: idleConns}}
	defer bare.CloseIdleConnections()
	for name, read := range map[string]func() error{
		"meter": func() error {
			_, err := tab.Read(b.Context())
			return err
		},
		"bare": func() error {
			response, err := bare.Get(url + "/accounts/7")
			if err != nil {
				return err
			}
			defer response.Body.Close()
			_, err = io.ReadAll(response.Body)
			return err
		},
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			b.SetParallelism(32)
			b.RunParallel(func(pb *testing.PB) {
				for pb.Next() {
					if err := read(); err != nil {
						b.Error(err)
					}
				}
			})
		})
	}
}
