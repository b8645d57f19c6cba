# LiteLLM 1.82.6.
format: 1
known:
  - fault: key-leaked
    reason: "A key is shown to someone who should not have it, as when the provider answers 400."
  - fault: audio-unbilled
    reason: "Audio tokens are not billed, as when the usage has audio_input tokens."
  - fault: fee-missing
    reason: "Searches are not charged for, as when the provider searches."
  - fault: idle-queries-billed
    reason: "Empty or repeated queries, which the provider does not bill, are billed, as when the reply is streamed; in cases of gemini.price.search (repeated query)."
  - fault: charge-too-high/provider.thinks
    reason: "The charge is more than the tariff gives, as when the provider thinks; the reply is streamed."
  - fault: charge-undue
    reason: "A request that should be free is charged, as when the reply is streamed; the provider sends an error before its first byte."
  - fault: output-mispriced
    reason: "Output tokens are billed at another kind's price, as when the reply is streamed; the usage has cache_write_1h tokens."
  - fault: call-free/history+provider.runs-code
    reason: "The whole call is free, as when the same request is sent twice; the provider searches from code that it runs."
  - fault: charge-too-high/provider.answer+provider.thinks
    reason: "The charge is more than the tariff gives, as when the provider thinks; the answer is long; the reply is streamed."
    seed: 0
  - fault: charge-too-low/layout.usage
    reason: "The charge is less than the tariff gives, as when the request offers the function tool; the usage comes in part, and then in full."
  - fault: charge-too-low/layout.usage+usage-not-asked
    reason: "The charge is less than the tariff gives, as when the stream is not asked for its usage; the usage comes after the ending, in a chunk that says nothing else."
  - fault: charge-too-low/request.text+text
    reason: "The charge is less than the tariff gives, as when the request's texts have markup and the signs of templates; the reply's strings hold control characters and line separators; the reply is streamed."
    seed: 0
  - fault: fee-missing/layout.sources
    reason: "Searches are not charged for, as when the sources come in a chunk of their own."
  - fault: input-billed-twice/numbers+provider.thinks
    reason: "Input tokens are billed twice, as when the provider thinks; the context is very long; the reply is streamed."
    seed: 0
  - fault: input-mispriced/layout.usage+numbers
    reason: "Input tokens are billed at another kind's price, as when the usage comes in part, and then in full; the context is very long."
  - fault: input-mispriced/numbers+text
    reason: "Input tokens are billed at another kind's price, as when the reply's strings hold control characters and line separators; the context is very long; the reply is streamed."
    seed: 0
  - fault: cut-hidden
    reason: "A reply that was cut short looks whole, as when the provider drops the connection inside a call's arguments."
  - fault: ending-changed/ending
    reason: "The reply gives another reason for its end than the provider did, as when the context window ends the reply."
  - fault: functions-changed/function
    reason: "The client's functions do not reach the provider as they were sent, as when a function is strict."
  - fault: history-changed
    reason: "The history does not reach the provider as it was sent, as when the history has a call whose arguments are an empty string."
  - fault: not-served
    reason: "A valid request is not served, as when the history has a call of a tool that takes free text."
  - fault: not-served/tool_choice
    reason: "A valid request is not served, as when tool_choice requires one of the tools that it lists."
  - fault: calls-changed/text
    reason: "The reply's function calls are lost or changed, as when the provider calls a function; the reply's strings hold control characters and line separators; the reply is streamed."
    seed: 0
  - fault: domains-dropped/tool.options
    reason: "A restriction on domains does not reach the provider, as when the search must leave out several domains, one of them by its path."
  - fault: ending-changed/layout.usage
    reason: "The reply gives another reason for its end than the provider did, as when the provider calls a function; the usage comes after the ending, in a chunk that says nothing else."
  - fault: error-hidden
    reason: "The provider's error reaches the client as a success, as when the provider sends an error after its first event."
  - fault: not-served/thinking
    reason: "A valid request is not served, as when the request asks for extra high effort."
  - fault: not-served/usage.lacks
    reason: "A valid request is not served, as when the reply has no usage."
  - fault: request-rejected/tool_choice
    reason: "The provider rejects what the gateway makes of a valid request, as when tool_choice requires some tool, and there is only the search."
  - fault: text-changed/ending
    reason: "The answer's text is lost or changed, as when the provider refuses or filters the reply."
  - fault: tool-dropped/tool.options
    reason: "A tool does not reach the provider, as when the search is written as on Messages."
  - fault: ending-changed/ending+layout.usage
    reason: "The reply gives another reason for its end than the provider did, as when the limit on output ends the reply; the usage comes after the ending, in a chunk that says nothing else."
  - fault: error-in-reply/field.arguments
    reason: "The reply holds an error that the provider did not send, as when a call with no arguments leaves them out; the reply is streamed."
  - fault: grammar-broken/provider.answer
    reason: "The reply breaks the grammar of the client's API, as when the answer is empty; the reply is streamed."
  - fault: not-served/field.arguments
    reason: "A valid request is not served, as when a call with no arguments leaves them out."
  - fault: not-served/function
    reason: "A valid request is not served, as when a function's optional fields are null."
  - fault: not-served/tool.built-in
    reason: "A valid request is not served, as when the request offers Gemini's codeExecution."
  - fault: searches-changed
    reason: "The reply's searches are lost or changed, in cases of advised.clients.codex, advised.money.cache, advised.money.disconnect and 17 more."
  - fault: text-changed/text
    reason: "The answer's text is lost or changed, as when the reply's strings hold control characters and line separators; the reply is streamed."
  - fault: tool-added/function+tool_choice
    reason: "The provider is given a tool that the client did not ask for, as when the request offers functions in a namespace; tool_choice is none."
  - fault: tool-dropped/tool.built-in
    reason: "A tool does not reach the provider, as when the request offers the provider's tool for running code."
  - fault: usage-changed/tokens.cache-read
    reason: "The reply's usage is not the provider's, as when the usage has tokens read from the cache."
  - fault: usage-changed/usage.lacks
    reason: "The reply's usage is not the provider's, as when the usage has no total."
  - fault: calls-changed
    reason: "The reply's function calls are lost or changed, as when the provider calls a function; the reply is streamed."
  - fault: calls-changed/layout.calls
    reason: "The reply's function calls are lost or changed, as when the pieces of two calls come by turns."
  - fault: calls-changed/layout.pieces+provider.calls-other
    reason: "The reply's function calls are lost or changed, as when the provider also calls a function that has no arguments; each text and each call's arguments come in one delta."
  - fault: citations-changed
    reason: "The reply's citations are lost or changed, as when the answer cites its sources."
  - fault: ending-changed/ending+text
    reason: "The reply gives another reason for its end than the provider did, as when the reply's strings hold control characters and line separators; the limit on output ends the reply."
    seed: 0
  - fault: ending-changed/provider.answer+text
    reason: "The reply gives another reason for its end than the provider did, as when no text comes before a function call; the reply's strings hold control characters and line separators; the reply is streamed."
    seed: 0
  - fault: error-in-reply
    reason: "The reply holds an error that the provider did not send, as when the provider searches; the reply is streamed."
  - fault: error-in-reply/layout.usage+usage-not-asked
    reason: "The reply holds an error that the provider did not send, as when the stream has options other than usage; the usage comes after the ending, in a chunk that says nothing else."
  - fault: format-changed/format
    reason: "The format that the answer must have is lost or changed, as when the answer must fit a strict schema."
  - fault: grammar-broken
    reason: "The reply breaks the grammar of the client's API, as when any request, even the plainest."
  - fault: grammar-broken/ending.refusal
    reason: "The reply breaks the grammar of the client's API, as when the filtered candidate has no content."
  - fault: grammar-broken/provider.answer+provider.thinks
    reason: "The reply breaks the grammar of the client's API, as when the provider thinks; no text comes before a function call; the reply is streamed."
    seed: 0
  - fault: grammar-broken/text
    reason: "The reply breaks the grammar of the client's API, as when the reply's strings hold control characters and line separators; the reply is streamed."
  - fault: history-changed/cache
    reason: "The history does not reach the provider as it was sent, as when the history has a cached call, whose result is an empty list."
  - fault: history-changed/content
    reason: "The history does not reach the provider as it was sent, as when the question comes with the client's own search result."
  - fault: not-served/tool.options
    reason: "A valid request is not served, as when the search is written as googleSearch."
  - fault: reply-unreadable/field.arguments
    reason: "The reply cannot be read as the client's API, as when a call with no arguments leaves them out; the reply is streamed."
  - fault: request-rejected/cache
    reason: "The provider rejects what the gateway makes of a valid request, as when the request has prompt_cache_options."
  - fault: request-rejected/hints
    reason: "The provider rejects what the gateway makes of a valid request, as when the request asks for moderation."
  - fault: request-rejected/limit
    reason: "The provider rejects what the gateway makes of a valid request, as when the limit on output is written as on another API."
  - fault: request-rejected/sampling
    reason: "The provider rejects what the gateway makes of a valid request, as when the temperature is above 1."
  - fault: system-changed/system
    reason: "The system prompt does not reach the provider as it was sent, as when the history has a system turn in its middle."
  - fault: text-changed/ending.refusal
    reason: "The answer's text is lost or changed, as when the finish reason is PROHIBITED_CONTENT."
  - fault: text-changed/layout.pieces
    reason: "The answer's text is lost or changed, as when the provider calls a function; the whole reply comes in one chunk."
  - fault: text-changed/provider.thinks
    reason: "The answer's text is lost or changed, as when the provider thinks; the reply is streamed."
  - fault: tool-added/tool_choice
    reason: "The provider is given a tool that the client did not ask for, as when the request offers the fetch tool; tool_choice names a function."
  - fault: tool-changed/tool.options
    reason: "A tool reaches the provider with other settings, as when the search may not reach the live web."
  - fault: tool-choice-changed/function+tool_choice
    reason: "The tool choice is lost or changed, as when a function is named web_search; tool_choice names a function."
  - fault: tool-dropped
    reason: "A tool does not reach the provider, as when the request offers the fetch tool."
  - fault: usage-changed/ending+tokens.reasoning
    reason: "The reply's usage is not the provider's, as when the provider refuses or filters the reply; the usage has reasoning tokens."
  - fault: usage-changed/layout.usage
    reason: "The reply's usage is not the provider's, as when the usage comes in part, and then in full."
  - fault: usage-changed/text
    reason: "The reply's usage is not the provider's, as when the reply's strings hold control characters and line separators; the reply is streamed."
  - fault: usage-changed/tokens.cache-write
    reason: "The reply's usage is not the provider's, as when the usage has tokens written to the cache."
  - fault: usage-changed/tokens.reasoning
    reason: "The reply's usage is not the provider's, as when the usage has reasoning tokens."
  - fault: refusal-status
    reason: "A refusal has the wrong status, in cases of advised.request.malformed (conversation of the wrong type, tool as number, tools as text)."
  - fault: error-malformed
    reason: "An error is not in the envelope of the client's API, in cases of advised.upstream.status."
  - fault: error-class-changed
    reason: "The provider's error reaches the client as another class of error, as when the reply is streamed; in cases of advised.upstream.status."
  - fault: framing-odd
    reason: "The reply is not framed as its API says, though the official SDKs read it, as when the reply is streamed."
  - fault: pings-dropped
    reason: "The provider's keep-alives do not reach the client, as when the reply is streamed; in cases of advised.stream.keepalive (pings)."
  - id: advised.stream.framing/bom/gemini/*/streamed
    status: unverified
    reason: 'the target skips this case: LiteLLM 1.82.6 loops for ever, and serves nobody, once a line of Gemini''s stream is not JSON.'
  - id: advised.stream.framing/comments/gemini/*/streamed
    status: unverified
    reason: 'the target skips this case: LiteLLM 1.82.6 loops for ever, and serves nobody, once a line of Gemini''s stream is not JSON.'
  - id: advised.money.failed
    status: unverified
    reason: this meter cannot prove that a request cost nothing
  - id: advised.money.disconnect/after-a-result/gemini/*/streamed
    status: unverified
    reason: the meter shows no charge for this request, which is not the same as a charge of zero
  - id: advised.money.hold-released
    status: unverified
    reason: this meter cannot see holds; the accounts meter can
  - id: advised.money.overdraft
    status: unverified
    reason: this meter cannot open an account with a small balance and see its holds; the accounts meter can
