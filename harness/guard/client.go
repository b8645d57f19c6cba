package guard

import (
	"bytes"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

const (
	jsonType   = "application/json"
	streamType = "text/event-stream"
	redacted   = "[redacted]"
)

type buffer = [64 << 10]byte

var buffers = sync.Pool{New: func() any { return new(buffer) }}

func takeBuffer() *buffer { return buffers.Get().(*buffer) }
func giveBack(b *buffer)  { buffers.Put(b) }

// client is the only way to the client, so that the provider's key is scrubbed from all that it gets.
type client struct {
	w       http.ResponseWriter
	api     wire.API
	secrets [][]byte
	// split follows each of the secrets from one delta to the next.
	split []splitKey
	// pending holds the whole events that wait for the next flush.
	pending []byte
}

// spellings gives a key as it is, and as JSON writers escape the signs of base64.
func spellings(key string) [][]byte {
	all := [][]byte{[]byte(key)}
	for sign, escape := range map[string]string{"/": `\/`, "=": `\u003d`, "+": `\u002B`} {
		if strings.Contains(key, sign) {
			for _, known := range all {
				all = append(all, bytes.ReplaceAll(known, []byte(sign), []byte(escape)))
			}
		}
	}
	return all
}

func (c *client) scrub(text []byte) []byte {
	for _, secret := range c.secrets {
		// A search is quickest from a rare byte, as these are in text and in base64.
		rare := max(bytes.IndexAny(secret, "-_"), 0)
		if bytes.Contains(text, secret[rare:]) {
			text = bytes.ReplaceAll(text, secret, []byte(redacted))
		}
	}
	return text
}

// scrubBody also takes out a key that is spread over several deltas or blocks.
func (c *client) scrubBody(text []byte) []byte {
	text = c.scrub(text)
	for n, secret := range c.secrets {
		if n == len(c.split) {
			c.split = append(c.split, splitKey{key: secret})
		}
		text = c.split[n].scrub(text)
	}
	return text
}

func (c *client) setHeader(name, value string) {
	if value != "" {
		c.w.Header().Set(name, string(c.scrub([]byte(value))))
	}
}

// reply sends a whole reply.
func (c *client) reply(status int, contentType, body string) {
	text := c.scrubBody([]byte(body))
	c.setHeader("Content-Type", contentType)
	c.setHeader("Content-Length", strconv.Itoa(len(text)))
	c.setHeader("X-Content-Type-Options", "nosniff")
	c.w.WriteHeader(status)
	_, _ = c.w.Write(text) // it fails only when the client has gone
}

func (c *client) fail(failed *failure) {
	c.reply(failed.status, jsonType, wire.ErrorBody(c.api, failed.status, failed.message))
}

func (c *client) beginStream() {
	c.setHeader("Content-Type", streamType)
	c.setHeader("Cache-Control", "no-cache")
	c.w.WriteHeader(http.StatusOK)
}

// event queues one event.
func (c *client) event(name string, data []byte) {
	if len(c.pending)+len(data) > len(buffer{}) {
		_ = c.write() // the next flush fails too
	}
	c.pending = wire.AppendEvent(c.pending, name, data)
}

// write hands the pending events to the server, which sends them when the handler returns if not before.
func (c *client) write() error {
	_, err := c.w.Write(c.scrubBody(c.pending))
	c.pending = c.pending[:0]
	return err
}

// flush sends the pending events now.
func (c *client) flush() error {
	if err := c.write(); err != nil {
		return err
	}
	if err := http.NewResponseController(c.w).Flush(); !errors.Is(err, http.ErrNotSupported) {
		return err
	}
	return nil
}
