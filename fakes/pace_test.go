package fakes_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/scenarios"
)

// timedWriter notes the size of each write and, on the test's own clock, its time.
type timedWriter struct {
	*httptest.ResponseRecorder
	started time.Time
	writes  []string
}

func (w *timedWriter) Write(data []byte) (int, error) {
	if len(data) > 0 {
		w.writes = append(w.writes, fmt.Sprintf("%d@%s", len(data), time.Since(w.started)))
	}
	return w.ResponseRecorder.Write(data)
}

func TestARecordingKeepsItsPace(t *testing.T) {
	const body = `data: {"id":"chatcmpl-0123456789ab","object":"chat.completion.chunk","choices":[{"delta":{"content":"Hi"},"finish_reason":"stop"}]}` +
		"\n\ndata: [DONE]\n\n"
	own := map[string]*cassettes.Cassette{"slow": {Interactions: []cassettes.Interaction{{
		Status: http.StatusOK, Body: body,
		Chunks: []cassettes.Chunk{{Bytes: 40, After: 2 * time.Second}, {Bytes: 93, After: time.Minute}, {Bytes: 14, After: 10 * time.Millisecond}},
	}}}}
	for name, test := range map[string]struct {
		pace     float64
		header   string
		patience time.Duration
		want     []string
	}{
		"at once by default":   {want: []string{"147@0s"}},
		"as recorded":          {pace: 1, want: []string{"40@2s", "93@1m2s", "14@1m2.01s"}},
		"ten times as fast":    {pace: 0.1, want: []string{"40@200ms", "93@6.2s", "14@6.201s"}},
		"as the request asks":  {pace: 1, header: "{pace: 2}", want: []string{"40@4s", "93@2m4s", "14@2m4.02s"}},
		"no wait for a leaver": {pace: 1, patience: 5 * time.Second, want: []string{"40@2s", "93@5s", "14@5s"}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
				defer cancel()
				if test.patience > 0 {
					time.AfterFunc(test.patience, cancel)
				}
				request := httptest.NewRequestWithContext(ctx, http.MethodPost, "/v1/chat/completions", strings.NewReader(`{"stream":true}`))
				request.Header.Set(fakes.CassetteHeader, "slow")
				request.Header.Set(fakes.DeliverHeader, test.header)
				w := &timedWriter{ResponseRecorder: httptest.NewRecorder(), started: time.Now()}
				fakes.New(fakes.Options{Cassettes: own, Deliver: scenarios.Delivery{Pace: test.pace}}).ServeHTTP(w, request)
				if diff := cmp.Diff(test.want, w.writes); diff != "" {
					t.Error(diff)
				}
			})
		})
	}
}
