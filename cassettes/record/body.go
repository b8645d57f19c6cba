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

// recordedBody is a reply's body that keeps what is read from it, and when.
type recordedBody struct {
	source      io.ReadCloser
	clientLeft  func() error
	declared    int64 // the Content-Length, or -1
	interaction cassettes.Interaction
	body        strings.Builder
	size        int64
	lastRead    time.Time
	save        func(cassettes.Interaction, error) // nil once called
}

func newRecordedBody(client context.Context, asked cassettes.Request, reply *http.Response, started time.Time,
	save func(cassettes.Interaction, error),
) *recordedBody {
	return &recordedBody{
		source: reply.Body, clientLeft: client.Err, declared: reply.ContentLength, lastRead: started, save: save,
		interaction: cassettes.Interaction{
			Request: asked, Status: reply.StatusCode, Header: reply.Header.Clone(), Origin: cassettes.Recorded,
		},
	}
}

// Read saves before it gives the end of the body, so a client that has seen its
// reply end can count on the file.
func (b *recordedBody) Read(p []byte) (int, error) {
	n, err := b.source.Read(p)
	if b.size += int64(n); n > 0 && b.size <= wire.MaxReplyBytes {
		now := time.Now()
		b.body.Write(p[:n])
		b.interaction.Chunks = append(b.interaction.Chunks,
			cassettes.Chunk{Bytes: n, After: now.Sub(b.lastRead).Round(time.Microsecond)})
		b.lastRead = now
	}
	switch {
	case errors.Is(err, io.EOF) || b.size == b.declared:
		b.end(cassettes.Complete)
	case err != nil && b.clientLeft() == nil:
		b.end(cassettes.Cut)
	}
	return n, err
}

func (b *recordedBody) Close() error {
	err := b.source.Close()
	b.end(cassettes.Abandoned)
	return err
}

func (b *recordedBody) end(ending cassettes.Ending) {
	if save := b.save; save != nil {
		b.save = nil
		save(b.finished(ending))
	}
}

func (b *recordedBody) finished(ending cassettes.Ending) (i cassettes.Interaction, err error) {
	i = b.interaction
	if b.size > wire.MaxReplyBytes {
		return i, fmt.Errorf("its reply is over the limit of %d MB", wire.MaxReplyBytes>>20)
	}
	// What does not decompress cannot be redacted, so it is never saved.
	if i.Request.Body, err = cassettes.Decompress(i.Request.Header, i.Request.Body); err != nil {
		return i, fmt.Errorf("its request body: %w", err)
	}
	if i.Body, err = cassettes.Decompress(i.Header, b.body.String()); err != nil && ending == cassettes.Complete {
		return i, fmt.Errorf("its reply body: %w", err)
	}
	i.Chunks = scaleChunks(i.Chunks, b.size, int64(len(i.Body)))
	if i.Ending = cassettes.Complete; ending != cassettes.Abandoned || !hasFinalEvent(i) {
		i.Ending = ending
	}
	return i, nil
}

// hasFinalEvent reports whether a client had all there was to a reply.
func hasFinalEvent(i cassettes.Interaction) bool {
	folded, err := i.Fold()
	api := i.API()
	if err != nil || api == "" || api.Describe().ReadsPage {
		return false
	}
	if api.Describe().EndsWithDone && i.Streamed() && folded.Error == "" {
		events, _ := i.Events() // usage may follow the finish_reason
		return len(events) > 0 && events[len(events)-1].Data == wire.Done
	}
	return folded.Complete || folded.Error != "" && i.Streamed()
}

// scaleChunks shares a decompressed body among the chunks that it came in.
func scaleChunks(chunks []cassettes.Chunk, sent, decoded int64) []cassettes.Chunk {
	var read, shared int64
	for n := range chunks {
		read += int64(chunks[n].Bytes)
		chunks[n].Bytes = int(read*decoded/sent - shared)
		shared += int64(chunks[n].Bytes)
	}
	return chunks
}
