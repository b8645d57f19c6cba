package fakes_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/fakes"
)

// BenchmarkInMemory is what the fakes add to a bare handler, with no network.
func BenchmarkInMemory(b *testing.B) {
	const body = `{"model":"any","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"cassette:claude/search"}],` +
		`"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}]}`
	server := fakes.New(fakes.Options{})
	b.ReportAllocs()
	for b.Loop() {
		request, _ := http.NewRequestWithContext(b.Context(), http.MethodPost, "/v1/messages", strings.NewReader(body))
		var reply httptest.ResponseRecorder
		if server.ServeHTTP(&reply, request); reply.Code != http.StatusOK {
			b.Fatalf("status %d", reply.Code)
		}
	}
}
