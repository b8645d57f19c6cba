// Package cassettes holds provider traffic as go-vcr v2 cassettes: the embedded
// ones, and ways to load, save, record, import and redact others.
package cassettes

import (
	"net/http"
	"time"
)

// Cassette is a named list of interactions.
type Cassette struct {
	Name         string
	Interactions []Interaction
}

// Interaction is one request and the reply that it got.
type Interaction struct {
	Request Request
	Status  int
	Header  http.Header
	// Body is the reply with no content encoding left on it.
	Body   string
	Origin Origin
	Ending Ending
	// Chunks is how the body arrived; it is empty where that is not known.
	Chunks []Chunk
}

// Request is what the provider was asked.
type Request struct {
	Method string
	URL    string
	Header http.Header
	Body   string
}

// Origin says where an interaction came from.
type Origin string

// The origins of an interaction.
const (
	Recorded  Origin = "recorded"
	Synthetic Origin = "synthetic"
)

// Ending says how a reply's body ended.
type Ending string

// The endings of a reply.
const (
	Complete Ending = "complete"
	// Cut is a connection that the provider dropped in mid-reply.
	Cut Ending = "cut"
	// Abandoned is a reply that the client left before its final event.
	Abandoned Ending = "abandoned"
)

// Chunk is one read of a body: its size, and the wait since the one before.
type Chunk struct {
	Bytes int
	After time.Duration
}
