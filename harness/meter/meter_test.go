package meter

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/shopspring/decimal"
)

const secret = "sk-admin-5f0c1e"

func amount(text string) *decimal.Decimal { return new(decimal.RequireFromString(text)) }

func start(t testing.TB, config Config) Meter {
	t.Helper()
	m, stop, err := New(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	return m
}

func open(t testing.TB, m Meter, exchanges ...Exchange) Tab {
	t.Helper()
	tab, err := m.Open(t.Context(), decimal.NewFromInt(100))
	if err != nil {
		t.Fatal(err)
	}
	for _, exchange := range exchanges {
		tab.Add(exchange)
	}
	return tab
}

// expect reads the tab. It wants "silent", an amount with any hold after it, or "error: " and part of the message.
func expect(t testing.TB, tab Tab, want string) {
	t.Helper()
	reading, err := tab.Read(t.Context())
	if part, failing := strings.CutPrefix(want, "error: "); failing {
		expectError(t, err, part)
		if !reading.Silent {
			t.Errorf("an error came with the reading %v", reading)
		}
		return
	}
	got := reading.Charged.String()
	if !reading.Held.IsZero() {
		got += " held " + reading.Held.String()
	}
	if reading.Silent {
		got = "silent"
	}
	if got != want || err != nil {
		t.Errorf("read %s, %v; want %s", got, err, want)
	}
}

func expectError(t testing.TB, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Fatalf("got the error %v; want one with %q", err, part)
	}
	if strings.Contains(err.Error(), secret[:9]) || strings.ContainsAny(err.Error(), "\x1b\n") {
		t.Errorf("the error holds a secret or a control character: %q", err)
	}
}

func serve(t testing.TB, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

type answer struct {
	status int
	body   string
}

func ok(body string) answer { return answer{http.StatusOK, body} }

func (a answer) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.WriteHeader(a.status)
	_, _ = io.WriteString(w, a.body)
}

// script serves the answers in turn, and repeats the last.
func script(t testing.TB, answers ...answer) string {
	var calls atomic.Int64
	return serve(t, func(w http.ResponseWriter, r *http.Request) {
		answers[min(int(calls.Add(1)), len(answers))-1].ServeHTTP(w, r)
	})
}

func TestAbilities(t *testing.T) {
	const url = "http://127.0.0.1:1"
	for _, test := range []struct {
		config Config
		want   Abilities
	}{
		{Config{Kind: Accounts, URL: url}, Abilities{Accounts: true, ProvesZero: true, SeesHolds: true}},
		{Config{Kind: Header, Header: "x-cost"}, Abilities{Immediate: true}},
		{Config{Kind: Field, Path: "cost"}, Abilities{Immediate: true}},
		{Config{Kind: Lookup, URL: url + "/{id}", Path: "cost"}, Abilities{}},
		{Config{Kind: Total, URL: url, Path: "used"}, Abilities{ProvesZero: true, OneAtATime: true}},
		{Config{Kind: Webhook, Listen: ":0", Path: "cost"}, Abilities{}},
	} {
		if got := start(t, test.config).Abilities(); got != test.want {
			t.Errorf("%s: got %+v, want %+v", test.config.Kind, got, test.want)
		}
	}
}
