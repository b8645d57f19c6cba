# Portkey 1.15.2.
format: 1
known:
  - fault: cut-hidden
    reason: "A reply that was cut short looks whole, as when the provider drops the connection inside a call's arguments."
  - fault: error-hidden
    reason: "The provider's error reaches the client as a success, as when the provider sends an error just before its end."
  - fault: format-changed/format
    reason: "The format that the answer must have is lost or changed, as when the answer should fit a schema that is not closed."
  - fault: functions-changed/function
    reason: "The client's functions do not reach the provider as they were sent, as when a function is strict."
  - fault: history-changed
    reason: "The history does not reach the provider as it was sent, as when the history has a legacy function_call."
  - fault: limit-changed/limit
    reason: "The limit on output tokens is lost or changed, as when the limit on output is written as on another API."
  - fault: not-served
    reason: "A valid request is not served, as when the history has a call whose arguments are an empty string."
  - fault: request-rejected/function
    reason: "The provider rejects what the gateway makes of a valid request, as when a function is written as on Responses."
  - fault: tool-choice-changed/tool_choice
    reason: "The tool choice is lost or changed, as when parallel calls are turned off."
  - fault: tool-dropped/function
    reason: "A tool does not reach the provider, as when a function is written as on Messages."
  - fault: tool-dropped/tool.built-in
    reason: "A tool does not reach the provider, as when the request offers a fetch as on Messages."
  - fault: tool-dropped/tool.options
    reason: "A tool does not reach the provider, as when the search is written as on Messages."
  - fault: calls-changed/field.arguments
    reason: "The reply's function calls are lost or changed, as when a call with no arguments leaves them out."
  - fault: calls-changed/layout.calls
    reason: "The reply's function calls are lost or changed, as when the pieces of two calls come by turns."
  - fault: calls-changed/provider.calls-other
    reason: "The reply's function calls are lost or changed, as when the provider also calls a function that has no arguments; the reply is streamed."
  - fault: citations-changed
    reason: "The reply's citations are lost or changed, as when the answer cites its sources."
  - fault: ending-changed
    reason: "The reply gives another reason for its end than the provider did, as when the provider calls a function."
  - fault: ending-changed/ending
    reason: "The reply gives another reason for its end than the provider did, as when the context window ends the reply."
  - fault: ending-changed/ending.refusal
    reason: "The reply gives another reason for its end than the provider did, as when the finish reason is RECITATION."
  - fault: grammar-broken/layout.usage
    reason: "The reply breaks the grammar of the client's API, as when the provider calls a function; the usage comes in part, and then in full."
  - fault: grammar-broken/usage.lacks
    reason: "The reply breaks the grammar of the client's API, as when the usage has no total; the reply is streamed."
  - fault: not-served/tool_choice
    reason: "A valid request is not served, as when tool_choice requires one of the tools that it lists."
  - fault: not-served/usage.lacks
    reason: "A valid request is not served, as when the reply has no usage."
  - fault: reply-unfinished/ending.refusal
    reason: "The reply stops before its ending, as when the prompt is blocked, and there is no candidate; the reply is streamed."
  - fault: reply-unfinished/layout.calls+provider.arguments
    reason: "The reply stops before its ending, as when a function's arguments have white space between their fields; a call's arguments come in no delta of their own."
  - fault: reply-unreadable
    reason: "The reply cannot be read as the client's API, as when the provider's stream has the framing no-space."
  - fault: reply-unreadable/provider.answer
    reason: "The reply cannot be read as the client's API, as when the answer is empty; the reply is streamed."
  - fault: request-rejected
    reason: "The provider rejects what the gateway makes of a valid request, as when the history has a call whose id has another provider's signs."
  - fault: request-rejected/format+tool_choice
    reason: "The provider rejects what the gateway makes of a valid request, as when the request offers the search tool; tool_choice names a function; the answer must be a JSON object."
    seed: 0
  - fault: request-rejected/limit
    reason: "The provider rejects what the gateway makes of a valid request, as when the limit on output is null."
  - fault: request-rejected/sampling
    reason: "The provider rejects what the gateway makes of a valid request, as when the request sets both temperature and top_p."
  - fault: request-rejected/system
    reason: "The provider rejects what the gateway makes of a valid request, as when the system prompt is empty."
  - fault: request-rejected/tool_choice
    reason: "The provider rejects what the gateway makes of a valid request, as when tool_choice requires some tool, and there is only the search."
  - fault: setting-changed/hints
    reason: "A setting of an untranslated request is lost or changed, as when the request names a region."
  - fault: system-changed/system
    reason: "The system prompt does not reach the provider as it was sent, as when the history has a system turn in its middle."
  - fault: tool-added/tool_choice
    reason: "The provider is given a tool that the client did not ask for, as when tool_choice is none beside the search."
  - fault: tool-dropped
    reason: "A tool does not reach the provider, as when the request offers the search tool."
  - fault: usage-changed/layout.usage
    reason: "The reply's usage is not the provider's, as when the usage comes only with the ending."
  - fault: usage-changed/tokens.cache-read
    reason: "The reply's usage is not the provider's, as when the usage has tokens read from the cache."
  - fault: usage-changed/tokens.reasoning
    reason: "The reply's usage is not the provider's, as when the usage has reasoning tokens."
  - fault: refusal-status
    reason: "A refusal has the wrong status, in cases of advised.request.malformed."
  - fault: error-malformed
    reason: "An error is not in the envelope of the client's API, in cases of advised.upstream.status."
  - fault: framing-odd
    reason: "The reply is not framed as its API says, though the official SDKs read it, as when the reply is streamed."
  - fault: framing-odd/layout.usage
    reason: "The reply is not framed as its API says, though the official SDKs read it, as when the usage comes in part, and then in full."
  - fault: pings-dropped
    reason: "The provider's keep-alives do not reach the client, as when the reply is streamed; in cases of advised.stream.keepalive (pings)."
  - fault: stream-buffered
    reason: "A stream is held back, and not passed on as it comes, as when the reply is streamed; in cases of advised.stream.live (first text)."
  - id: advised.money.failed
    status: unverified
    reason: the target has no meter, so charges cannot be read
  - id: advised.money.disconnect
    status: unverified
    reason: the target has no meter, so charges cannot be read
  - id: advised.money.retry
    status: unverified
    reason: the target has no meter, so charges cannot be read
  - id: advised.money.hold-released
    status: unverified
    reason: the target has no meter, so charges cannot be read
  - id: advised.money.overdraft
    status: unverified
    reason: the target has no meter, so charges cannot be read
  - id: advised.money.repeated-id
    status: unverified
    reason: the target has no meter, so charges cannot be read
  - id: advised.money.cache
    status: unverified
    reason: the target has no meter, so charges cannot be read
  - id: advised.money.sum
    status: unverified
    reason: the target has no meter, so charges cannot be read
