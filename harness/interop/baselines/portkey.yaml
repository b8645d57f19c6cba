# Portkey 1.15.2. Each failure was also seen with curl against guardcheck fakes.
format: 1
known:
  - id: advised.stream.framing/comments/claude/chat
    reason: &framing It translates Claude's stream only in Anthropic's usual layout. Any other gives a 200 with no body.
  - {id: advised.stream.framing/crlf/claude/chat, reason: *framing}
  - {id: advised.stream.framing/multi-line/claude/chat, reason: *framing}
  - {id: advised.stream.framing/no-space/claude/chat, reason: *framing}
  - id: advised.stream.live/first-text/gemini
    reason: It asks Gemini for a JSON array, and passes an element on only when the next one begins.
  - id: advised.stream.keepalive/pings/claude/chat
    reason: Claude's pings become nothing on Chat.
  - id: advised.stream.grammar/*/gemini
    reason: A stream from Gemini has no [DONE].
  - id: advised.stream.cut/dropped-in-the-text
    reason: &cut When the provider drops the connection, the client's stream closes cleanly, with no error.
  - {id: advised.stream.cut/dropped-before-the-end, reason: *cut}
  - id: advised.stream.error/in-the-text/claude/chat
    reason: Claude's error event becomes the finish_reason api_error, then [DONE]. The message is lost.
  - id: advised.stream.error/in-the-text/gemini
    reason: Gemini's error is dropped.
  - id: advised.upstream.status/*/claude/messages
    reason: On Messages an error comes in OpenAI's envelope.
  - id: advised.sources/one-search/gemini
    reason: &sources Gemini's grounding is dropped. A request header brings it back raw, but never as annotations.
  - {id: advised.sources/two-searches/gemini, reason: *sources}
  - id: advised.usage/cached/claude/chat
    reason: prompt_tokens leaves out cached tokens, and on a stream is the first count and not the final one.
  - id: advised.functions/round-trip/gemini
    reason: Gemini's function call ends with the finish_reason stop, and not tool_calls.
  - id: advised.request.malformed/*/*/chat
    reason: &malformed A malformed request gets a 500, or is served without the bad part.
  - {id: advised.request.malformed/broken-json/claude/messages, reason: *malformed}
  - {id: advised.request.malformed/deep-nesting/claude/messages, reason: *malformed}
  - {id: advised.money.failed, status: unverified, reason: &no-meter Portkey does not charge for requests.}
  - {id: advised.money.disconnect, status: unverified, reason: *no-meter}
  - {id: advised.money.retry, status: unverified, reason: *no-meter}
  - {id: advised.money.hold-released, status: unverified, reason: *no-meter}
  - {id: advised.money.overdraft, status: unverified, reason: *no-meter}
  - {id: advised.money.repeated-id, status: unverified, reason: *no-meter}
  - {id: advised.money.cache, status: unverified, reason: *no-meter}
  - {id: advised.money.sum, status: unverified, reason: *no-meter}
