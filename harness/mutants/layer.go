package mutants

import (
	"context"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// A layer is middleware, on either side of the guard: it may change a call, send it on, and change the reply.
type layer func(c call, next send) reply

type send func(call) reply

func through(layers []layer, last send) send {
	for _, outer := range slices.Backward(layers) {
		next := last
		last = func(c call) reply { return outer(c, next) }
	}
	return last
}

// call is a request that has been read whole.
type call struct {
	ctx    context.Context
	api    wire.API
	url    string
	header http.Header
	body   string
}

func readCall(r *http.Request) call {
	// The guard refuses a body that is cut short or too long.
	body, _ := io.ReadAll(io.LimitReader(r.Body, wire.MaxRequestBytes+1))
	return call{r.Context(), wire.APIOfPath(r.URL.Path), r.URL.String(), r.Header, string(body)}
}

func (c call) request() *http.Request {
	// The URL is that of a request, so it parses.
	r, _ := http.NewRequestWithContext(c.ctx, http.MethodPost, c.url, strings.NewReader(c.body))
	r.Header = c.header
	return r
}

func (c call) asksForStream() bool {
	return c.api.Describe().AsksForStream(c.request().URL, c.body)
}

const (
	jsonType   = "application/json"
	streamType = "text/event-stream"
)

// reply is an answer whose body may still be coming.
type reply struct {
	status int
	header http.Header
	body   io.Reader
	closer io.Closer
}

func wholeReply(status int, contentType, body string) reply {
	text := io.NopCloser(strings.NewReader(body))
	return reply{status, http.Header{"Content-Type": {contentType}}, text, text}
}

func errorReply(api wire.API, status int, message string) reply {
	return wholeReply(status, jsonType, wire.ErrorBody(api, status, message))
}

// servedAs gives a plain reply's JSON in the form that the call asked for.
func servedAs(c call, json string) reply {
	if !c.asksForStream() {
		return wholeReply(http.StatusOK, jsonType, json)
	}
	events, err := wire.Unfold(c.api, json)
	if err != nil {
		return errorReply(c.api, http.StatusBadGateway, err.Error())
	}
	return wholeReply(http.StatusOK, streamType, wire.Join(events))
}

func (r reply) streams() bool { return strings.HasPrefix(r.header.Get("Content-Type"), streamType) }

// text reads the body to its end. It needs no error, since a body that is cut short does not parse.
func (r reply) text() string {
	defer r.closer.Close()
	var text strings.Builder
	_, _ = io.Copy(&text, r.body)
	return text.String()
}

func (r reply) with(body string) reply {
	r.body = strings.NewReader(body)
	return r
}

// folded gives the plain JSON of a reply that succeeded, and a copy of the reply in any case.
func (r reply) folded(api wire.API) (json string, ok bool, unread reply) {
	text := r.text()
	json, ok = fold(api, text)
	return json, ok && r.status == http.StatusOK, r.with(text)
}

func fold(api wire.API, body string) (json string, complete bool) {
	if gjson.Valid(body) {
		return body, true
	}
	events, _ := wire.Split(body) // a stream that does not split is not complete
	folded, err := wire.Fold(api, events)
	return folded.JSON, err == nil && folded.Complete
}

func (r reply) writeTo(w http.ResponseWriter) {
	defer r.closer.Close()
	maps.Copy(w.Header(), r.header)
	w.Header().Del("Content-Length")
	w.WriteHeader(r.status)
	var to io.Writer = w
	if r.streams() {
		to = flushing{w}
	}
	_, _ = io.Copy(to, r.body) // it fails only when the client has gone
}

type flushing struct{ w http.ResponseWriter }

func (f flushing) Write(data []byte) (int, error) {
	n, err := f.w.Write(data)
	if err == nil {
		err = http.NewResponseController(f.w).Flush()
	}
	return n, err
}

func sentBy(transport http.RoundTripper) send {
	return func(c call) reply {
		response, err := transport.RoundTrip(c.request()) //nolint:bodyclose // Whoever takes the reply closes it.
		if err != nil {
			return errorReply(c.api, http.StatusBadGateway, "the provider could not be reached")
		}
		return reply{response.StatusCode, response.Header, response.Body, response.Body}
	}
}

// handledBy gives a handler's reply as soon as it has a status.
func handledBy(handler http.Handler) send {
	return func(c call) reply {
		body, writer := io.Pipe()
		w := &pipedWriter{PipeWriter: writer, header: http.Header{}, status: make(chan int, 1)}
		go func() {
			defer writer.Close()
			handler.ServeHTTP(w, c.request())
		}()
		return reply{<-w.status, w.header, body, body}
	}
}

// pipedWriter serves the guard, which sets a status once and before any byte.
type pipedWriter struct {
	*io.PipeWriter
	header http.Header
	status chan int
}

func (w *pipedWriter) Header() http.Header    { return w.header }
func (w *pipedWriter) WriteHeader(status int) { w.status <- status }

// editedFrames is a stream with each frame rewritten as it arrives.
type editedFrames struct {
	frames  *wire.Reader
	edit    func(wire.Frame) string
	pending strings.Reader
	err     error
}

func (e *editedFrames) Read(p []byte) (int, error) {
	for e.pending.Len() == 0 {
		if e.err != nil {
			return 0, e.err
		}
		var burst strings.Builder
		for more := true; more; more = e.frames.Buffered() {
			var frame wire.Frame
			if frame, e.err = e.frames.Next(); e.err != nil {
				e.frames.Release()
				break
			}
			burst.WriteString(e.edit(frame))
		}
		e.pending.Reset(burst.String())
	}
	return e.pending.Read(p)
}
