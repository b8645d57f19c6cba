// Package wire knows what is sent between a client, a gateway and a provider: SSE
// framing and, in a Descriptor for each API, its paths, requests, streams and errors.
package wire

// API names a request and reply format.
type API string

// Limits on what any part of guardcheck will read.
const (
	MaxRequestBytes = 32 << 20
	MaxEventBytes   = 64 << 20
	MaxReplyBytes   = 256 << 20
	MaxNesting      = 200
)

// Event is one event of a stream. Name is empty where the API sends none.
type Event struct {
	Name string
	Data string
}

// commentPing is an SSE comment, which every client skips.
const commentPing = ": ping\n\n"
