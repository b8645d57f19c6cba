package mutants

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

func sortedKeys(json string) string {
	return string(pretty.Ugly(pretty.PrettyOptions([]byte(json), &pretty.Options{SortKeys: true})))
}

func indented(json string) string { return strings.TrimSpace(string(pretty.Pretty([]byte(json)))) }

// escaped writes JSON as PHP does: in ASCII, with each slash escaped.
func escaped(json string) string {
	var out strings.Builder
	inEscape := false
	for _, r := range json {
		switch {
		case r == '/' && !inEscape:
			out.WriteString(`\/`)
		case r < utf8.RuneSelf:
			out.WriteByte(byte(r))
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				fmt.Fprintf(&out, `\u%04x`, unit)
			}
		}
		inEscape = r == '\\' && !inEscape
	}
	return out.String()
}

// pieceOf gives the piece of text or arguments that an event adds, and its path, if the event does nothing else.
func pieceOf(event wire.Event) (path, piece string) {
	data := gjson.Parse(event.Data)
	switch {
	case strings.HasSuffix(event.Name, ".delta"):
		path = "delta"
	case event.Name == "content_block_delta" && data.Get("delta.text").Exists():
		path = "delta.text"
	case event.Name == "content_block_delta":
		path = "delta.partial_json"
	case data.Get("choices.0.delta.@keys").Raw == `["content"]` && !meets(event.Data, "web_search") &&
		data.Get("choices.0.finish_reason").Str == "":
		path = "choices.0.delta.content"
	}
	if piece = data.Get(path).Str; piece == "" {
		return "", ""
	}
	return path, piece
}

// renumbered keeps the sequence numbers of a Responses stream in step with its events.
func renumbered(r reply) reply {
	next := int64(-1)
	inStep := at("sequence_number", func(string) string { next++; return integer(next) })
	return r.withEvents(func(event wire.Event) []wire.Event { return []wire.Event{{Name: event.Name, Data: inStep(event.Data)}} })
}

func splitsDeltas(c call, next send) reply {
	return renumbered(next(c).withEvents(func(event wire.Event) []wire.Event {
		path, piece := pieceOf(event)
		if path == "" {
			return []wire.Event{event}
		}
		_, first := utf8.DecodeRuneInString(piece)
		return []wire.Event{
			{Name: event.Name, Data: put(event.Data, path, quote(piece[:first]))},
			{Name: event.Name, Data: put(event.Data, path, quote(piece[first:]))},
		}
	}))
}

// mergesDeltas holds a delta back until an event of another kind or block comes.
func mergesDeltas(c call, next send) reply {
	const place = "[index,output_index,content_index,summary_index]"
	var held wire.Event
	return renumbered(next(c).withEvents(func(event wire.Event) []wire.Event {
		path, piece := pieceOf(event)
		heldPath, heldPiece := pieceOf(held)
		before := held
		switch {
		case path == "":
			held = wire.Event{}
			return []wire.Event{before, event}
		case path == heldPath && event.Name == held.Name && gjson.Get(event.Data, place).Raw == gjson.Get(held.Data, place).Raw:
			held.Data = put(held.Data, path, quote(heldPiece+piece))
			return nil
		}
		held = event
		return []wire.Event{before}
	}))
}

func gzipped(text string) string {
	var out bytes.Buffer
	writer := compressors.Get().(*gzip.Writer)
	defer compressors.Put(writer)
	writer.Reset(&out)
	_, _ = io.WriteString(writer, text) // a buffer takes all that it is given
	_ = writer.Close()
	return out.String()
}

// compressors are kept since each takes a megabyte.
var compressors = sync.Pool{New: func() any {
	writer, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed)
	return writer
}}

func compressesRequest(c call, next send) reply {
	c.header.Set("Content-Encoding", "gzip")
	c.body = gzipped(c.body)
	return next(c)
}

func compressesReply(c call, next send) reply {
	r := next(c)
	if !strings.Contains(c.header.Get("Accept-Encoding"), "gzip") {
		return r
	}
	r.header.Set("Content-Encoding", "gzip")
	return r.with(gzipped(r.text()))
}

// callsProvider calls the provider in one form, whichever the client asked for.
func callsProvider(streaming bool) layer {
	return func(c call, next send) reply {
		api := c.api.Describe()
		if !api.CallsModel || c.asksForStream() == streaming {
			return next(c)
		}
		other := c
		switch {
		case api.StreamEnding != "":
			streamEnding := api.Address(api.PathEnding, "", true)
			other.url = strings.NewReplacer(streamEnding, api.PathEnding, api.PathEnding, streamEnding).Replace(c.url)
		case !streaming:
			other.body = inTurn(unset("stream"), unset("stream_options"))(c.body)
		case c.api == wire.Chat:
			other.body = inTurn(set("stream", "true"), set("stream_options.include_usage", "true"))(c.body)
		default:
			other.body = put(c.body, "stream", "true")
		}
		json, ok, unread := next(other).folded(c.api)
		switch {
		case ok:
			return servedAs(c, json)
		case unread.status == http.StatusOK:
			return errorReply(c.api, http.StatusBadGateway, "the provider's reply did not end")
		}
		return unread
	}
}

func retries(c call, next send) reply {
	r := next(c)
	if r.status < http.StatusInternalServerError && r.status != http.StatusTooManyRequests {
		return r
	}
	r.text()
	return next(c)
}

// continuesPausedTurn sends a paused reply back to the provider, and answers with what join makes of both legs.
func continuesPausedTurn(join func(first, second string) string) layer {
	return func(c call, next send) reply {
		first, ok, unread := next(c).folded(c.api)
		if !ok || !meets(first, `stop_reason=="pause_turn"`) {
			return unread
		}
		c.body = put(c.body, "messages.-1", string(c.api.Describe().ReplyTurns(first)[0]))
		second, ok, unread := next(c).folded(c.api)
		if !ok {
			return unread
		}
		return servedAs(c, join(first, second))
	}
}

// continuesPausedTurns delivers every block of both legs, and bills their usage together.
func continuesPausedTurns() change {
	return back(continuesPausedTurn(func(first, second string) string {
		second = put(second, "content", gjson.Get("["+first+","+second+"]", "#.content|@flatten").Raw)
		for _, figure := range []string{
			"input_tokens", "output_tokens", "server_tool_use.web_search_requests", "cache_read_input_tokens", "cache_creation_input_tokens",
			"cache_creation.ephemeral_5m_input_tokens", "cache_creation.ephemeral_1h_input_tokens",
		} {
			if path := "usage." + figure; gjson.Get(first, path).Int() > 0 {
				second = put(second, path, integer(gjson.Get(first, path).Int()+gjson.Get(second, path).Int()))
			}
		}
		return second
	})).on(serves(guard.Claude))
}
