# claude-code-router 2.0.0.
format: 1
known:
  - fault: key-leaked
    reason: "A key is shown to someone who should not have it, as when the provider answers 400."
  - fault: reply-endless
    reason: "The reply never ends, as when the reply is streamed; the provider drops the connection before its first byte."
  - fault: cut-hidden
    reason: "A reply that was cut short looks whole, as when the reply is streamed; the provider's reply stops in its text."
  - fault: domains-dropped/tool.options
    reason: "A restriction on domains does not reach the provider, as when the search must leave out several domains, one of them by its path."
  - fault: ending-changed
    reason: "The reply gives another reason for its end than the provider did, as when the provider calls a function."
  - fault: ending-changed/ending
    reason: "The reply gives another reason for its end than the provider did, as when the provider ends the reply as failed."
  - fault: ending-changed/tool_choice
    reason: "The reply gives another reason for its end than the provider did, as when tool_choice requires some tool."
  - fault: error-hidden
    reason: "The provider's error reaches the client as a success, as when the provider sends an error just before its end."
  - fault: format-changed/format
    reason: "The format that the answer must have is lost or changed, as when the answer must fit a strict schema."
  - fault: functions-changed/function
    reason: "The client's functions do not reach the provider as they were sent, as when the only tool is a function named web_search."
  - fault: grammar-broken
    reason: "The reply breaks the grammar of the client's API, as when the provider calls a function; the reply is streamed."
  - fault: grammar-broken/field.signature
    reason: "The reply breaks the grammar of the client's API, as when the last, empty text has a signature."
  - fault: history-changed
    reason: "The history does not reach the provider as it was sent, as when the question comes with a document of text."
  - fault: history-changed/cache
    reason: "The history does not reach the provider as it was sent, as when the history has a cached result that is an error."
  - fault: history-changed/content
    reason: "The history does not reach the provider as it was sent, as when the question comes with the client's own search result."
  - fault: limit-changed
    reason: "The limit on output tokens is lost or changed, as when any request, even the plainest."
  - fault: reply-unreadable/provider.answer
    reason: "The reply cannot be read as the client's API, as when the answer is empty; the reply is streamed."
  - fault: request-rejected
    reason: "The provider rejects what the gateway makes of a valid request, as when the history ends in the result of a call that was typed by hand."
  - fault: request-rejected/tool_choice
    reason: "The provider rejects what the gateway makes of a valid request, as when tool_choice names the search."
  - fault: searches-changed
    reason: "The reply's searches are lost or changed, as when the provider searches."
  - fault: stops-changed/stop
    reason: "The stop sequences are lost or changed, as when the request has a stop sequence."
  - fault: system-changed/cache
    reason: "The system prompt does not reach the provider as it was sent, as when the system prompt is one cached block."
  - fault: system-changed/system
    reason: "The system prompt does not reach the provider as it was sent, as when the history has a system turn in its middle."
  - fault: text-changed/provider.answer
    reason: "The answer's text is lost or changed, as when no text comes before a function call; the reply is streamed."
  - fault: tool-added/tool_choice
    reason: "The provider is given a tool that the client did not ask for, as when the request offers the fetch tool; tool_choice names the search."
  - fault: tool-choice-changed/tool_choice
    reason: "The tool choice is lost or changed, as when tool_choice requires exactly one call."
  - fault: tool-dropped
    reason: "A tool does not reach the provider, as when the request offers the fetch tool."
  - fault: tool-dropped/tool.options
    reason: "A tool does not reach the provider, as when the search is written with only the type web_search."
  - fault: usage-changed/layout.ending
    reason: "The reply's usage is not the provider's, as when the finish reason and any grounding come in a chunk with no text."
  - fault: usage-changed/layout.usage
    reason: "The reply's usage is not the provider's, as when the usage comes after the ending, in a chunk that says nothing else."
  - fault: error-malformed
    reason: "An error is not in the envelope of the client's API, in cases of advised.upstream.status."
  - fault: refusal-status
    reason: "A refusal has the wrong status, in cases of advised.request.malformed (conversation of the wrong type, deep nesting, tool as number)."
  - fault: framing-odd/field.signature
    reason: "The reply is not framed as its API says, though the official SDKs read it, as when the last, empty text has a signature."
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
  - id: advised.generated/thinking=low+history.typed-calls=no-arguments+layout.sources=spread/gemini/messages/streamed
    status: unverified
    reason: the gateway calls gemini on the messages API, for which this case has no recording
  - id: advised.generated/x-uiaecaafaeeaqaajaaaaaaaaaaiajaeaaaaaacaaaeeiaeaakrcqcraiccajiecbcqsaaabkaqcaaaaaaaaaa/gemini/messages/streamed
    status: unverified
    reason: the gateway calls gemini on the messages API, for which this case has no recording
  - id: advised.generated/x-uicabbaaaieaiaaaaaaaaaaaacqaacaqcaaaciaqaieaaaiaaaacsuaaaabacaaaacaabaaiaacaaaaaaaaaa/gemini/messages/streamed
    status: unverified
    reason: the gateway calls gemini on the messages API, for which this case has no recording
  - id: advised.generated/x-ujbaaaafaeebacaeaaaaaqeaaaiaabcbcacaaeacbaeibeaakqsqaaaaaairaqcqaababaakaeaqaaaaaaaaa/gemini/messages/plain
    status: unverified
    reason: the gateway calls gemini on the messages API, for which this case has no recording
  - id: advised.generated/x-vareaaeaaaaaaaaaaaicaaaaaiaaabcaaabiaeaeaieaabaaaaaicaacaqaaaqaakqcaaaaaaqaaaaaaaaaaa/gemini/messages/plain
    status: unverified
    reason: the gateway calls gemini on the messages API, for which this case has no recording
  - id: advised.generated/x-vbaaaacaaaaaaaaaacaaaaaabaaaaaaaaaaaaaaaaaeaabaaaaaacaacaaaaaaaaabaaaaaaaqaaaaaaaaaaa/gemini/messages/plain
    status: unverified
    reason: the gateway calls gemini on the messages API, for which this case has no recording
  - id: advised.generated/x-viaicaaaaaacaaaaaaacaaaacaaaaaaaaaaaaaaaaaeaaaqaaqaacaqqbaaabacaaaaqaacaaaaqaaaaaaaaa/gemini/messages/plain
    status: unverified
    reason: the gateway calls gemini on the messages API, for which this case has no recording
  - id: advised.generated/x-vicidacaaaaaqcafabaeaqaaacqabaaabaiyceacaqeeaaaaiqiqkvaeqceeiaaaaaiaaabaaacaaaaaaaaaa/gemini/messages/streamed
    status: unverified
    reason: the gateway calls gemini on the messages API, for which this case has no recording
  - id: advised.generated/x-viieaaaaaaaaaaaaaeqcaacaaciaaaaaaacaaaaiaaeaaaqakqqaaebaiaqeiaaaabaaaaeaiacaaaaaaaaaa/gemini/messages/streamed
    status: unverified
    reason: the gateway calls gemini on the messages API, for which this case has no recording
  - id: advised.generated/x-vikaaqseaaebacafaaqcbaaaaeaaabaaaaaqiaqiaieaafaaaaaaaaabqaqacbaeaaraaaaiaacqaaaaaaaaa/gemini/messages/streamed
    status: unverified
    reason: the gateway calls gemini on the messages API, for which this case has no recording
  - id: advised.generated/x-virabakaaaacaeajaaieaqeaaaqaccaqcaayacaaaqeaabaaaaackqieecaabbaaaaraaaaacacqaaaaaaaaa/gemini/messages/streamed
    status: unverified
    reason: the gateway calls gemini on the messages API, for which this case has no recording
  - id: advised.generated/x-vkaaaaaaaaabaeaaacaaaaeaacaaaaaaaaaaaaiiaieaabaaaaaaceqaasaaacacaebaaaaaaacaaaaaaaaaa/gemini/messages/streamed
    status: unverified
    reason: the gateway calls gemini on the messages API, for which this case has no recording
