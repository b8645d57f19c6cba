package guard_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

// halves parts a route's upstream stream after the first event that has text.
func halves(t *testing.T, route route) (first, rest string) {
	stream := inForm(t, route.upstream, true, replies[route.upstream])
	text := strings.Index(stream, "Café ")
	cut := text + strings.Index(stream[text:], "\n\n") + 2
	return stream[:cut], stream[cut:]
}

func TestBrokenStreamsEndInTheClientsError(t *testing.T) {
	for _, route := range routes {
		t.Run(route.String(), func(t *testing.T) {
			first, rest := halves(t, route)
			failure := wire.Join([]wire.Event{wire.ErrorEvent(route.upstream, "no "+guard.DefaultUpstreamKey)})
			for stream, message := range map[string]string{
				"":                                 "ended before",
				first:                              "ended before",
				first + rest[:40]:                  "ended before",
				first + failure:                    "no [redacted]",
				first + strings.TrimSpace(failure): "no [redacted]",
			} {
				r := newRig(t, guard.Strict, answer(200, stream))
				folded := fold(t, route.api, r.post(paths[route.api], ask(route.api, route.model, true)).Body.String())
				if folded.Complete || !strings.Contains(wire.ErrorMessage(folded.Error), message) {
					t.Errorf("after %q: want an error that says %q, got %+v", stream, message, folded)
				}
			}
		})
	}
}

func TestFailuresThatLookLikeEndings(t *testing.T) {
	for model, stream := range map[string]string{
		"gemini-x": inForm(t, wire.Gemini, true, geminiReply) + "{\n \"error\": {\"code\": 499,\n \"message\": \"Gone.\"}\n}\n",
		"kimi-x":   inForm(t, wire.Chat, true, set(t, chatReply, "choices.0.finish_reason", `"network_error"`)),
	} {
		r := newRig(t, guard.Strict, answer(200, stream))
		folded := fold(t, wire.Messages, r.post("/v1/messages", ask(wire.Messages, model, true)).Body.String())
		if folded.Complete || folded.Error == "" {
			t.Errorf("%s: got %+v", model, folded)
		}
	}
}

// sends is an upstream that answers with whatever a reader gives.
type sends func() io.Reader

func (s sends) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(s())}, nil
}

func TestFramingChangesNothing(t *testing.T) {
	for _, route := range routes {
		t.Run(route.String(), func(t *testing.T) {
			stream := inForm(t, route.upstream, true, replies[route.upstream])
			clean := newRig(t, guard.Strict, answer(200, stream))
			request := ask(route.api, route.model, true)
			want := timeless(whole(t, route.api, true, clean.post(paths[route.api], request)))

			odd := "\ufeff" + strings.NewReplacer(
				"\n\n", "\r\n\r\n: hi\r\n\r\n", "data: {", "data:{\r\ndata:", "\n", "\r\n").Replace(stream)
			r := newRig(t, guard.Strict, nil)
			r.guard = newGuard(t, guard.Config{Upstream: "http://127.0.0.1:1", Ledger: r,
				Transport: sends(func() io.Reader { return iotest.OneByteReader(strings.NewReader(odd)) })})
			equalJSON(t, "reply", want, timeless(whole(t, route.api, true, r.post(paths[route.api], request))))
			equal(t, "charge", clean.spent(), r.spent())
		})
	}
}

// endless reads as the same text, over and over.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

func TestEndlessStreamsMeetALimit(t *testing.T) {
	line := ": " + strings.Repeat("x", 1<<16)
	for text, limit := range map[string]string{line: "limit of 64 MB", line + "\n\n": "limit of 256 MB"} {
		r := newRig(t, guard.Strict, nil)
		r.guard = newGuard(t, guard.Config{Upstream: "http://127.0.0.1:1", Ledger: r,
			Transport: sends(func() io.Reader { return &endless{text: text} })})
		folded := fold(t, wire.Messages, r.post("/v1/messages", ask(wire.Messages, "gemini-x", true)).Body.String())
		if !strings.Contains(folded.Error, limit) {
			t.Errorf("want the %s, got %+v", limit, folded)
		}
	}
}

// live is a streamed exchange over real connections, whose upstream sends what the test gives it.
type live struct {
	*rig
	send   chan<- string
	body   io.Closer
	frames *wire.Reader
	// done is closed when the guard's handler returns.
	done chan struct{}
}

func newLive(t *testing.T, route route) *live {
	send := make(chan string)
	upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		for text, open := ": hello\n\n", true; open; text, open = <-send {
			_, _ = io.WriteString(w, text)
			w.(http.Flusher).Flush()
		}
	}))
	t.Cleanup(upstream.Close)
	l := &live{rig: newRig(t, guard.Strict, nil), send: send, done: make(chan struct{})}
	g := newGuard(t, guard.Config{Upstream: upstream.URL, Ledger: l.Ledger})
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(l.done)
		g.ServeHTTP(w, r)
	}))
	t.Cleanup(front.Close)
	t.Cleanup(func() { close(send) })

	body := strings.NewReader(ask(route.api, route.model, true))
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, front.URL+paths[route.api], body)
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("X-Api-Key", l.account.Key)
	reply, err := front.Client().Do(request) //nolint:bodyclose // the test's context ends it
	if err != nil {
		t.Fatal(err)
	}
	l.body, l.frames = reply.Body, wire.NewReader(reply.Body)
	return l
}

// await reads until a frame has the text. It blocks for good if the guard holds that frame back.
func (l *live) await(text string) {
	for {
		frame, err := l.frames.Next()
		if err != nil {
			l.t.Fatalf("waiting for %q: %v", text, err)
		}
		if strings.Contains(string(frame.Raw), text) {
			return
		}
	}
}

func TestEventsAndPingsArriveWhileTheProviderWaits(t *testing.T) {
	finals := map[wire.API]string{wire.Messages: "message_stop", wire.Chat: wire.Done, wire.Responses: "response.completed"}
	for _, route := range routes {
		t.Run(route.String(), func(t *testing.T) {
			l := newLive(t, route)
			first, rest := halves(t, route)
			l.await("")
			l.send <- first
			l.await("Café")
			l.send <- ": keep-alive\n\n"
			l.await("keep-alive")
			equal(t, "held while waiting", true, l.read().Held.IsPositive())
			if route.upstream == wire.Gemini {
				return // its stream has no final event but the close
			}
			l.send <- rest
			l.await(finals[route.api])
			if account := l.read(); !account.Held.IsZero() || l.spent() == "0" {
				t.Errorf("not settled by the final event: %+v", account)
			}
		})
	}
}

func TestHangUpPaysForWhatWasConfirmed(t *testing.T) {
	l := newLive(t, routes[0])
	l.send <- unnamed(`{"type":"message_start","message":{"usage":{"input_tokens":1000}}}`,
		`{"type":"content_block_start","content_block":{"type":"web_search_tool_result","content":[]}}`)
	l.await("web_search_tool_result")
	_ = l.body.Close()
	<-l.done
	equal(t, "charge and hold", []string{"0.015", "0"}, []string{l.spent(), l.read().Held.String()})
}

func TestChatStreamMayCloseWithoutDone(t *testing.T) {
	stream := unnamed(`{"choices":[{"index":0,"delta":{"role":"assistant","content":"A"},"finish_reason":"stop"}]}`)
	for _, api := range []wire.API{wire.Chat, wire.Messages} {
		r := newRig(t, guard.Strict, answer(200, stream))
		if folded := fold(t, api, r.post(paths[api], ask(api, "kimi-x", true)).Body.String()); !folded.Complete {
			t.Errorf("%s: got %+v", api, folded)
		}
	}
}

func TestChatsUsageChunkGoesOnlyToThoseWhoAsk(t *testing.T) {
	stream := unnamed(`{"choices":[{"delta":{"content":"A"},"finish_reason":"stop"}]}`, `{"choices":[],"usage":{"prompt_tokens":1000}}`, wire.Done)
	for asked, want := range map[string]bool{"true": true, "false": false} {
		r := newRig(t, guard.Strict, answer(200, stream))
		reply := r.post(paths[wire.Chat], ask(wire.Chat, "kimi-x", true, `"stream_options":{"include_usage":`+asked+`}`))
		equal(t, "has usage", want, strings.Contains(reply.Body.String(), "usage"))
		equal(t, "charge", "0.0006", r.spent())
	}
}

func TestHangUpBeforeAnyOutputPaysForTheInputReported(t *testing.T) {
	l := newLive(t, routes[0])
	l.send <- unnamed(`{"type":"message_start","message":{"usage":{"input_tokens":1000}}}`)
	l.await("message_start")
	_ = l.body.Close()
	<-l.done
	equal(t, "charge", "0.005", l.spent())
}
