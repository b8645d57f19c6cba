package record

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// tape is a reply's body that keeps what is read from it, and when.
type tape struct {
	source      io.ReadCloser
	clientLeft  func() error
	declared    int64 // the Content-Length, or -1
	interaction cassettes.Interaction
	body        strings.Builder
	size        int64
	lastRead    time.Time
	save        func(cassettes.Interaction, error) // nil once called
}

func newTape(client context.Context, asked cassettes.Request, reply *http.Response, started time.Time,
	save func(cassettes.Interaction, error),
) *tape {
	return &tape{
		source: reply.Body, clientLeft: client.Err, declared: reply.ContentLength, lastRead: started, save: save,
		interaction: cassettes.Interaction{
			Request: asked, Status: reply.StatusCode, Header: reply.Header.Clone(), Origin: cassettes.Recorded,
		},
	}
}

// Read saves before it gives the end of the body, so a client that has seen its
// reply end can count on the file.
func (t *tape) Read(p []byte) (int, error) {
	n, err := t.source.Read(p)
	if t.size += int64(n); n > 0 && t.size <= wire.MaxReplyBytes {
		now := time.Now()
		t.body.Write(p[:n])
		t.interaction.Chunks = append(t.interaction.Chunks,
			cassettes.Chunk{Bytes: n, After: now.Sub(t.lastRead).Round(time.Microsecond)})
		t.lastRead = now
	}
	switch {
	case errors.Is(err, io.EOF) || t.size == t.declared:
		t.end(cassettes.Complete)
	case err != nil && t.clientLeft() == nil:
		t.end(cassettes.Cut)
	}
	return n, err
}

func (t *tape) Close() error {
	err := t.source.Close()
	t.end(cassettes.Abandoned)
	return err
}

func (t *tape) end(ending cassettes.Ending) {
	if save := t.save; save != nil {
		t.save = nil
		save(t.finished(ending))
	}
}

func (t *tape) finished(ending cassettes.Ending) (i cassettes.Interaction, err error) {
	i = t.interaction
	if t.size > wire.MaxReplyBytes {
		return i, fmt.Errorf("its reply is over the limit of %d MB", wire.MaxReplyBytes>>20)
	}
	// What does not decompress cannot be redacted, so it is never saved.
	if i.Request.Body, err = cassettes.Decompress(i.Request.Header, i.Request.Body); err != nil {
		return i, fmt.Errorf("its request body: %w", err)
	}
	if i.Body, err = cassettes.Decompress(i.Header, t.body.String()); err != nil && ending == cassettes.Complete {
		return i, fmt.Errorf("its reply body: %w", err)
	}
	i.Chunks = stretch(i.Chunks, t.size, int64(len(i.Body)))
	if i.Ending = cassettes.Complete; ending != cassettes.Abandoned || !hasFinalEvent(i) {
		i.Ending = ending
	}
	return i, nil
}

// hasFinalEvent reports whether a client had all there was to a reply.
func hasFinalEvent(i cassettes.Interaction) bool {
	folded, err := i.Fold()
	if api := i.API(); err != nil || api == "" || api == wire.KimiFetch {
		return false
	} else if api == wire.Chat && i.Streamed() && folded.Error == "" {
		events, _ := i.Events() // usage may follow the finish_reason
		return len(events) > 0 && events[len(events)-1].Data == wire.Done
	}
	return folded.Complete || folded.Error != "" && i.Streamed()
}

// stretch shares a decompressed body among the chunks that it came in.
func stretch(chunks []cassettes.Chunk, sent, decoded int64) []cassettes.Chunk {
	var read, shared int64
	for n := range chunks {
		read += int64(chunks[n].Bytes)
		chunks[n].Bytes = int(read*decoded/sent - shared)
		shared += int64(chunks[n].Bytes)
	}
	return chunks
}
