// Package fakes is one HTTP server that plays every provider from cassettes. It
// never calls the network.
package fakes

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Options set up a Server. The zero value plays the embedded cassettes at once.
type Options struct {
	// Cassettes are played beside the embedded ones, and before those of the same name.
	Cassettes map[string]*cassettes.Cassette
	// Deliver applies to each request that asks for no delivery of its own.
	Deliver scenarios.Delivery
	// ScriptsOnly refuses requests that carry no script's token, so that a run
	// never mistakes a stray request for one of its own.
	ScriptsOnly bool
}

// Server is an http.Handler that answers as the providers do, under any path prefix.
type Server struct {
	options Options
	ids     *idSource
	library *library
	journal journal
	gate    gate
	scripts sync.Map // token → *Playing
}

// New gives a server. It needs no closing.
func New(options Options) *Server {
	return &Server{options: options, ids: newIDSource(), library: newLibrary(options.Cassettes)}
}

// request is a call to a provider, read whole.
type request struct {
	*http.Request
	api  wire.API
	body string
	// answerAs is the model that the reply must name, or "" to leave it as recorded.
	answerAs string
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if _, action, ok := strings.Cut(r.URL.Path, controlPrefix); ok {
		s.control(w, r, action)
		return
	}
	in := request{Request: r, api: wire.APIOfPath(r.URL.Path)}
	var err error
	if in.body, err = readBody(w, r); err != nil {
		status := http.StatusBadRequest
		if tooLarge := new(http.MaxBytesError); errors.As(err, &tooLarge) {
			status, err = http.StatusRequestEntityTooLarge, fmt.Errorf("it is larger than %d MB", wire.MaxRequestBytes>>20)
		}
		errorReply(in.api, status, "cannot read the request: "+err.Error()).send(w, r)
		return
	}
	if counted, ok := tokenCount(in); ok {
		counted.send(w, r)
		return
	}
	if playing, ok := s.scripts.Load(findToken(in.body)); ok {
		playing.(*Playing).serve(w, in)
		return
	}
	s.serveUnscripted(w, in)
}

func readBody(w http.ResponseWriter, r *http.Request) (string, error) {
	if r.ContentLength > wire.MaxRequestBytes {
		return "", &http.MaxBytesError{Limit: wire.MaxRequestBytes}
	}
	source := r.Body
	if r.Header.Get("Content-Encoding") == "gzip" {
		var err error
		if source, err = gzip.NewReader(source); err != nil {
			return "", err
		}
	}
	buffer := borrowBuffer()
	defer returnBuffer(buffer)
	_, err := io.Copy(buffer, http.MaxBytesReader(w, source, wire.MaxRequestBytes))
	return buffer.String(), err
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func borrowBuffer() *bytes.Buffer { return buffers.Get().(*bytes.Buffer) }

// returnBuffer drops one that has grown large, which small replies would keep alive.
func returnBuffer(buffer *bytes.Buffer) {
	const largestKept = 1 << 20
	if buffer.Reset(); buffer.Cap() <= largestKept {
		buffers.Put(buffer)
	}
}
