# claude-code-router 2.0.0. Each failure was also seen with curl against guardcheck fakes.
format: 1
known:
  - id: advised.stream.framing/multi-line/gemini
    reason: &framing It reads no such event from Gemini, and sends only message_delta and message_stop.
  - {id: advised.stream.framing/no-space/gemini, reason: *framing}
  - id: advised.stream.grammar/function/gemini
    reason: The text block before a function call is never stopped.
  - id: advised.stream.parity/search/gemini
    reason: &parity A stream has Gemini's sources, and a plain reply has none.
  - {id: advised.stream.parity/two-searches/gemini, reason: *parity}
  - id: advised.stream.cut/closed-in-the-text/gemini
    reason: A stream that Gemini closes early ends with end_turn and message_stop.
  - id: advised.stream.error/in-the-text/gemini
    reason: Gemini's error is dropped, and the stream ends with end_turn and message_stop.
  - id: advised.upstream.status
    reason: An error comes in OpenAI's envelope.
  - id: advised.secrets/quoted-in-a-400
    reason: &secrets The provider's error is passed on with the key that it quotes.
  - {id: advised.secrets/quoted-in-a-500, reason: *secrets}
  - {id: advised.secrets/quoted-in-a-stream/claude, reason: *secrets}
  - id: advised.sources/one-search/gemini
    reason: &sources A stream has results with no server_tool_use and no citations. A plain reply has the text alone.
  - {id: advised.sources/two-searches/gemini, reason: *sources}
  - {id: advised.sources/claude-code/gemini, reason: *sources}
  - id: advised.restrictions/*/gemini
    reason: Domain lists are dropped, and Gemini gets a bare googleSearch.
  - id: advised.functions/round-trip/gemini
    reason: Gemini's function call ends with end_turn, and not tool_use.
  - id: advised.request.malformed/deep-nesting
    reason: &malformed A malformed request gets a 500, or is served without the bad part.
  - {id: advised.request.malformed/tool-as-number/gemini, reason: *malformed}
  - {id: advised.request.malformed/conversation-of-the-wrong-type/gemini, reason: *malformed}
  - {id: advised.money.failed, status: unverified, reason: &no-meter claude-code-router does not charge for requests.}
  - {id: advised.money.disconnect, status: unverified, reason: *no-meter}
  - {id: advised.money.retry, status: unverified, reason: *no-meter}
  - {id: advised.money.hold-released, status: unverified, reason: *no-meter}
  - {id: advised.money.overdraft, status: unverified, reason: *no-meter}
  - {id: advised.money.repeated-id, status: unverified, reason: *no-meter}
  - {id: advised.money.cache, status: unverified, reason: *no-meter}
  - {id: advised.money.sum, status: unverified, reason: *no-meter}
