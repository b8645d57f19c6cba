package mutants

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

func streamMutants() []Gateway {
	const (
		framing = "advised.stream.framing"
		grammar = "advised.stream.grammar"
		parity  = "advised.stream.parity"
		cut     = "advised.stream.cut"
		inner   = "advised.stream.error"
		status  = "advised.upstream.status"
		secrets = "advised.secrets"
	)
	// The guard hides the key in all that it sends, so it is smuggled past in another spelling.
	const key, disguise = guard.DefaultUpstreamKey, "key-in-disguise"
	leaksKey := all(back(bodies(replace(key, disguise))), front(bodies(replace(disguise, key))))
	errorEvents := func(edits ...edit) change { return toClient(where("error", edits...)) }
	return []Gateway{
		mutant("needs-space-after-data", framing,
			losesFrames(func(f string) bool { return strings.Contains(f, "data:{") })).at(guard.GLM),
		mutant("needs-bare-line-feeds", framing,
			losesFrames(func(f string) bool { return strings.Contains(f, "\r") })).at(guard.Muse),
		mutant("needs-one-data-line-an-event", framing,
			losesFrames(func(f string) bool { return strings.Count(f, "data:") > 1 })).at(guard.Gemini),
		mutant("trips-on-byte-order-mark", framing,
			losesFrames(func(f string) bool { return strings.HasPrefix(f, "\uFEFF") }).on(chat)).at(guard.Gemini),
		mutant("drops-lines-over-64-kb", framing,
			losesFrames(func(f string) bool { return len(f) > bufio.MaxScanTokenSize }).on(unprompted)).at(guard.Claude),
		mutant("stops-at-a-line-over-64-kb", framing, back(func(c call, next send) reply {
			r, stopped := next(c), false
			return r.withFrames(func(frame wire.Frame) string {
				if stopped = stopped || len(frame.Raw) > bufio.MaxScanTokenSize; stopped {
					return ""
				}
				return string(frame.Raw)
			})
		})).at(guard.Composer),
		mutant("decodes-each-chunk-alone", framing, back(decodesEachChunk)).at(guard.Kimi),
		mutant("ignores-content-encoding", framing, back(func(c call, next send) reply {
			c.header.Set("Accept-Encoding", "gzip")
			r := next(c)
			r.header.Del("Content-Encoding")
			return r
		}).on(plain)).at(guard.Claude),

		mutant("buffers-translated-stream", "advised.stream.live", front(buffers).on(responses)).at(guard.Gemini),
		mutant("swallows-pings", "advised.stream.keepalive",
			front(frames(replace(`(?s)^(:|event: ping).*`, ""))).on(messages)).at(guard.Muse),

		mutant("omits-block-stops", grammar, toClient(typed("content_block_stop", drop))).at(guard.Gemini),
		mutant("numbers-blocks-from-one", grammar, toClient(at("index", plus(1))).on(messages)).at(guard.Muse),
		mutant("omits-event-names", grammar, omitsEventNames().on(responses)).at(guard.Muse),
		mutant("omits-done", grammar, front(frames(replace(`(?s)^data: \[DONE\].*`, "")))).at(guard.Kimi),
		mutant("omits-item-added", grammar, toClient(typed("response.output_item.added", drop))).at(guard.Gemini),

		mutant("bills-less-when-streamed", parity, meters(func(b *bill) { b.Output = 0 }).on(streamed)).at(guard.Kimi),
		mutant("cites-only-when-plain", parity, toClient(field("annotations", drop)).on(streamed, chat)).at(guard.Gemini),

		mutant("ends-cut-stream-with-stop", cut, endsErrorsWith(
			`{"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"output_tokens":0}}`,
			`{"type":"message_stop"}`).on(messages)).at(guard.Gemini),
		mutant("ends-cut-stream-with-done", cut+" "+inner, endsErrorsWith(
			`{"choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}`, wire.Done).on(chat)).at(guard.GLM),
		mutant("swallows-stream-error", inner, errorEvents(drop).on(prompted)).at(guard.Claude),
		mutant("relays-foreign-stream-error", inner,
			errorEvents(to(`{"error":{"code":500,"status":"INTERNAL"}}`)).on(messages)).at(guard.Gemini),

		mutant("turns-429-into-500", status,
			restates(http.StatusTooManyRequests, http.StatusInternalServerError)).at(guard.Muse),
		mutant("turns-400-into-502", status,
			restates(http.StatusBadRequest, http.StatusBadGateway).on(streamed)).at(guard.Gemini),
		mutant("turns-529-into-400", status, restates(529, http.StatusBadRequest)).at(guard.Claude),
		mutant("answers-errors-in-html", status, errorsSay("text/html", "<h1>Error</h1>").on(responses)).at(guard.GLM),
		mutant("uses-chat-envelope-on-messages", status,
			errorsSay(jsonType, `{"error":{"message":"failed"}}`).on(messages)).at(guard.Gemini),

		mutant("quotes-key-in-errors", secrets, leaksKey.on(plain)).at(guard.Gemini),
		mutant("quotes-key-in-stream-errors", secrets,
			all(fromProvider(replace(key, disguise)), toClient(replace(disguise, key)))).at(guard.Claude),
		mutant("echoes-key-in-a-header", secrets, front(func(c call, next send) reply {
			r := next(c)
			r.header.Set("X-Upstream-Authorization", "Bearer "+key)
			return r
		})).at(guard.Kimi),
	}
}

// losesFrames passes over the provider's frames that it cannot read.
func losesFrames(unreadable func(frame string) bool) change {
	return back(frames(func(frame string) string {
		if unreadable(frame) {
			return ""
		}
		return frame
	}))
}

// bodies edits the text of any reply once it has ended.
func bodies(edit func(string) string) layer {
	return func(c call, next send) reply {
		r := next(c)
		return r.with(edit(r.text()))
	}
}

// endsErrorsWith sends other events in place of an error event.
func endsErrorsWith(ending ...string) change {
	return front(events(func(event wire.Event) (out []wire.Event) {
		if !meets(event.Data, "error") {
			return []wire.Event{event}
		}
		for _, data := range ending {
			out = append(out, wire.Event{Name: gjson.Get(data, "type").Str, Data: data})
		}
		return out
	}))
}

// decodesEachChunk turns each HTTP chunk into text alone, which spoils a character that two chunks share.
func decodesEachChunk(c call, _ send) reply {
	// Go's client joins the chunks that it has buffered, so it is given a byte at a time.
	dial := func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		return trickle{conn, bufio.NewReader(conn)}, err
	}
	r := sentBy(&http.Transport{DialContext: dial, DisableKeepAlives: true})(c)
	r.body = validPerRead{r.body}
	return r
}

type trickle struct {
	net.Conn
	bytes io.Reader
}

func (t trickle) Read(p []byte) (int, error) { return t.bytes.Read(p[:min(len(p), 1)]) }

type validPerRead struct{ io.Reader }

func (v validPerRead) Read(p []byte) (int, error) {
	n, err := v.Reader.Read(p)
	return copy(p, strings.ToValidUTF8(string(p[:n]), "?")), err
}

func translationMutants() []Gateway {
	const sources, usage, functions = "advised.sources", "advised.usage", "advised.functions"
	return []Gateway{
		mutant("gives-offsets-in-bytes", sources,
			rebuilds(typed("output_text", offsetsInBytes)).on(responses)).at(guard.Gemini),
		mutant("starts-citation-one-late", sources, toClient(field("start_index", plus(1))).on(chat)).at(guard.Gemini),
		mutant("drops-annotations-from-final-event", sources, finalEvent(field("annotations", to("[]")))).at(guard.Gemini),
		mutant("drops-annotation-events", sources,
			itemEvents(typed("response.output_text.annotation.added", drop), field("annotations", to("[]")))).at(guard.Gemini),
		mutant("drops-translated-search-blocks", sources,
			blocks(typed(serverCall, drop), typed(searchResult, drop))).at(guard.Muse),
		mutant("drops-last-translated-source", sources,
			toClient(typed(searchResult, at("content", withoutLast())))).at(guard.Gemini),
		mutant("drops-translated-citations", sources, blocks(unset("citations")).on(plain)).at(guard.Muse),
		mutant("cites-the-wrong-text", sources, rebuilds(at("content", citationsShifted()))).at(guard.Muse),
		mutant("drops-translated-query", sources, blocks(typed(serverCall, set("input.query", `""`)))).at(guard.Gemini),

		mutant("drops-glm-domain-filter", "advised.restrictions",
			toProvider(tools(unset("web_search.search_domain_filter")))),
		mutant("drops-last-glm-domain", "advised.restrictions", toProvider(lists(withoutLast()))).at(guard.GLM),

		mutant("shows-no-final-input-tokens", usage,
			toClient(typed("message_delta", unset("usage.input_tokens")))).at(guard.Gemini),
		mutant("shows-no-usage-in-chat-stream", usage, toClient(unset("usage")).on(chat, streamed)).at(guard.Composer),
		mutant("shows-one-output-token-more", usage, toClient(field("output_tokens", plus(1))).on(responses)).at(guard.Muse),
		mutant("shows-no-cache-reads", usage, toClient(field("cache_read_input_tokens", to("0")))).at(guard.Claude),
		mutant("shows-no-search-count", usage, toClient(field("usage", unset("server_tool_use")))).at(guard.Claude),

		mutant("drops-translated-functions", functions, toProvider(unset("tools")).on(chat)).at(guard.Gemini),
		mutant("drops-translated-function-result", functions,
			toProvider(typed("function_call_output", drop)).on(messages)).at(guard.Muse),
		mutant("drops-thought-signature", functions, toProvider(field("thoughtSignature", drop))),
	}
}

// offsetsInBytes restates the citations of a Responses text part, as if Gemini's offsets were passed on.
func offsetsInBytes(part string) string {
	characters := []rune(gjson.Get(part, "text").Str)
	inBytes := number(func(offset int64) (bytes int64) {
		for _, r := range characters[:min(int(offset), len(characters))] {
			bytes += int64(utf8.RuneLen(r))
		}
		return bytes
	})
	return each("annotations", at("start_index", inBytes), at("end_index", inBytes))(part)
}

func requestMutants() []Gateway {
	const (
		malformed = "advised.request.malformed"
		repeated  = "advised.request.duplicate-keys"
		identity  = "advised.request.client-identity"
		codex     = "advised.clients.codex"
	)
	crashes := restates(http.StatusBadRequest, http.StatusInternalServerError)
	acceptsStream := func(x *exchange) bool { return x.header.Get("Accept") == streamType }
	from := func(agent string) condition {
		return func(x *exchange) bool { return strings.HasPrefix(x.header.Get("User-Agent"), agent) }
	}
	return []Gateway{
		mutant("crashes-on-broken-json", malformed,
			crashes.on(func(x *exchange) bool { return !wire.TooDeep(x.body) && !gjson.Valid(x.body) })),
		mutant("crashes-on-deep-nesting", malformed,
			crashes.on(responses, func(x *exchange) bool { return wire.TooDeep(x.body) })),
		mutant("crashes-on-tools-as-text", malformed, crashes.on(says(`"tools":"`))).at(guard.Gemini),
		mutant("crashes-on-messages-as-text", malformed, crashes.on(says(`"messages":["\d{]`))),

		mutant("checks-first-of-repeated-keys", repeated, overlooks(guard.RepeatedKey, ofField("max_uses"))),
		mutant("checks-one-of-two-tool-lists", repeated, overlooks(guard.RepeatedKey, ofField("tools"))),
		mutant("misses-escaped-keys", repeated, overlooks(guard.UnknownField).on(says(`\\u00`))),

		mutant("lifts-limits-for-claude-code", identity, overlooks(guard.BadLimit).on(from("claude-cli"))).at(guard.Claude),
		mutant("has-no-fee-for-codex", identity, billsAtMost(0).on(from("codex"))).at(guard.GLM),
		mutant("refuses-beta-query", identity,
			refuses().on(func(x *exchange) bool { return strings.Contains(x.url, "?") })).at(guard.Muse),
		mutant("streams-by-accept-header", identity,
			fromClient(set("stream", "true")).on(acceptsStream)).at(guard.Kimi),

		mutant("refuses-external-web-access", codex, refuses().on(has(searchTool+".external_web_access"))).at(guard.Gemini),
		mutant("drops-search-beside-functions", codex, fromClient(searchTools(drop)).on(has("tools.1"))).at(guard.Muse),
	}
}
