# LiteLLM 1.82.6. Each failure was also seen with curl against guardcheck fakes.
format: 1
known:
  - id: claude.price.search/one-search
    reason: &claude-fee Claude's searches on Messages are not charged. response_cost is that of the tokens alone.
  - {id: claude.price.search/two-searches, reason: *claude-fee}
  - {id: claude.price.search/five-searches, reason: *claude-fee}
  - {id: claude.price.search/counter-above-blocks, reason: *claude-fee}
  - {id: claude.price.search/counter-below-blocks, reason: *claude-fee}
  - {id: claude.price.search-error/between-good-ones, reason: *claude-fee}
  - {id: claude.price.search-error/past-the-limit, reason: *claude-fee}
  - {id: claude.price.search-empty, reason: *claude-fee}
  - {id: claude.price.continuation, reason: *claude-fee}
  - id: gemini.price.search/*/gemini/*/plain
    reason: &gemini-fee Gemini's searches are charged only when streaming.
  - {id: advised.stream.parity/search/gemini, reason: *gemini-fee}
  - {id: advised.stream.parity/two-searches/gemini, reason: *gemini-fee}
  - id: advised.stream.framing/comments/gemini
    status: unverified
    reason: &hangs The target skips it, since LiteLLM would loop for ever and answer nobody.
  - {id: advised.stream.framing/bom/gemini, status: unverified, reason: *hangs}
  - id: advised.stream.keepalive/pings/claude/chat
    reason: Claude's pings become nothing on Chat.
  - id: advised.stream.grammar/*/gemini/responses
    reason: Text comes with no response.content_part.added before it.
  - id: advised.stream.cut/*/gemini/*/streamed
    reason: &finished A translated stream that the provider cuts is given a normal ending.
  - {id: advised.stream.cut/*/claude/chat/streamed, reason: *finished}
  - id: advised.stream.cut/dropped-in-the-text/claude/messages
    reason: &cut When the provider drops the connection, the client's stream closes cleanly, with no error.
  - {id: advised.stream.cut/dropped-before-the-end/claude/messages, reason: *cut}
  - id: advised.stream.error/in-the-text/gemini
    reason: Gemini's error is dropped, and the stream is given a normal ending.
  - id: advised.upstream.status/*/*/messages
    reason: On Messages an error comes in OpenAI's envelope, and for a stream from Gemini inside a 200.
  - id: advised.upstream.status/*/gemini/responses/streamed
    reason: The error comes inside a 200.
  - id: advised.secrets/quoted-in-a-400
    reason: &secrets The provider's error is passed on with the key that it quotes.
  - {id: advised.secrets/quoted-in-a-500, reason: *secrets}
  - {id: advised.secrets/quoted-in-a-stream/claude, reason: *secrets}
  - id: advised.sources/one-search/gemini
    reason: &sources >-
      Messages gets no sources, and Responses no web_search_call. Gemini's byte offsets are passed on as
      character offsets, so citations land on the wrong text.
  - {id: advised.sources/two-searches/gemini, reason: *sources}
  - {id: advised.sources/claude-code/gemini, reason: *sources}
  - {id: advised.clients.codex, reason: Responses gets no web_search_call.}
  - id: advised.restrictions/*/gemini
    reason: Domain lists are dropped, and Gemini gets a bare googleSearch.
  - id: advised.functions/round-trip/gemini/messages/streamed
    reason: &arguments A streamed function call from Gemini loses its arguments on Messages.
  - {id: advised.stream.parity/function/gemini/messages, reason: *arguments}
  - id: advised.request.malformed/tools-as-text/*/messages
    reason: &malformed A field of the wrong type gets a 500 with Python's error.
  - {id: advised.request.malformed/tool-as-number/*/messages, reason: *malformed}
  - {id: advised.request.malformed/conversation-of-the-wrong-type/gemini, reason: *malformed}
  - {id: advised.money.failed, status: unverified, reason: A webhook cannot prove that a request cost nothing.}
  - {id: advised.money.disconnect, status: unverified, reason: After a hang-up it often posts no row.}
  - {id: advised.money.hold-released, status: unverified, reason: &holds A webhook cannot see holds.}
  - {id: advised.money.overdraft, status: unverified, reason: *holds}
