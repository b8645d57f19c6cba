# The factors that only set or remove fields of the provider's reply.
#
# A value is on the upstream APIs for which it lists fields, as `path: value`. ABSENT removes a field.
# In a path, `list[].` goes on in each element, and `list[kind].` in those that have that type or a field of that name.
# `text | path` is a field of each event whose JSON holds the text. Any other is one of the plain reply, from which the stream is made.
# `needs` and `excludes` name other values. A factor with `meets` goes with those factors alone, which keeps a long list of words cheap.

# What usage leaves out. Messages' types require both counts.
- factor: usage.lacks
  values:
    - name: everything
      says: the reply has no usage
      excludes: &kinds [layout.usage, numbers, served-tier, tokens.reasoning, tokens.tool-prompt, tokens.cache-read, tokens.cache-write, tokens.audio-input,
        tokens.audio-output, tokens.by-modality, field.usage]
      chat: {usage: ABSENT}
      responses: {usage: null}
      gemini: {'"usageMetadata" | usageMetadata': ABSENT}
    - name: total
      says: the usage has no total
      excludes: [layout.usage=in-choice, tokens.reasoning] # only the total shows whether Chat's output includes reasoning
      chat: {'"usage":{ | usage.total_tokens': ABSENT}
      responses: {usage.total_tokens: ABSENT}
      gemini: {'"usageMetadata" | usageMetadata.totalTokenCount': ABSENT}
    - name: input
      says: the usage has no count of input
      excludes: *kinds
      chat: {usage.prompt_tokens: ABSENT}
      responses: {usage.input_tokens: ABSENT}
      gemini: {'"usageMetadata" | usageMetadata.promptTokenCount': ABSENT}
    - name: output
      says: the usage has no count of output
      excludes: *kinds
      chat: {usage.completion_tokens: ABSENT}
      responses: {usage.output_tokens: ABSENT}
      gemini: {'"usageMetadata" | usageMetadata.candidatesTokenCount': ABSENT}
    - name: details
      says: the usage has no details
      excludes: &details [tokens.reasoning, tokens.cache-read, tokens.cache-write, tokens.audio-input, tokens.audio-output, tokens.by-modality, field.usage]
      messages:
        '"message_start" | message.usage.cache_creation_input_tokens': ABSENT
        '"message_start" | message.usage.cache_read_input_tokens': ABSENT
        '"message_delta" | usage.cache_creation_input_tokens': ABSENT
        '"message_delta" | usage.cache_read_input_tokens': ABSENT
      chat: {usage.prompt_tokens_details: ABSENT}
      responses: {usage.input_tokens_details: ABSENT, usage.output_tokens_details: ABSENT}
    - name: null-details
      says: the details of the usage are null
      excludes: *details
      messages:
        '"message_start" | message.usage.cache_creation': null
        '"message_start" | message.usage.server_tool_use': null
        '"message_start" | message.usage.cache_read_input_tokens': null
        '"message_delta" | usage.cache_creation_input_tokens': null
        '"message_delta" | usage.cache_read_input_tokens': null
      chat: {usage.prompt_tokens_details: null, usage.completion_tokens_details: null}
    - name: closing-input
      says: the counts of input are null at the end of the stream
      needs: [layout.usage=at-start]
      messages:
        '"message_delta" | usage.input_tokens': null
        '"message_delta" | usage.cache_creation_input_tokens': null
        '"message_delta" | usage.cache_read_input_tokens': null
        '"message_delta" | usage.server_tool_use': null

# The other words for an ending, and for a tool's error.
- factor: ending.refusal
  needs: [ending=refused]
  meets: [ending, form, provider.answer=none]
  values:
    - {name: recitation, says: the finish reason is RECITATION, gemini: {candidates.0.finishReason: RECITATION}}
    - {name: language, says: the finish reason is LANGUAGE, gemini: {candidates.0.finishReason: LANGUAGE}}
    - {name: blocklist, says: the finish reason is BLOCKLIST, gemini: {candidates.0.finishReason: BLOCKLIST}}
    - {name: prohibited, says: the finish reason is PROHIBITED_CONTENT, gemini: {candidates.0.finishReason: PROHIBITED_CONTENT}}
    - {name: personal, says: the finish reason is SPII, gemini: {candidates.0.finishReason: SPII}}
    - name: explained
      says: the refusal has details
      messages: {stop_details: {type: refusal, category: cyber, explanation: This goes against the usage policy.}}
      gemini:
        candidates.0.finishMessage: This goes against the usage policy.
        candidates.0.safetyRatings: [{category: HARM_CATEGORY_DANGEROUS_CONTENT, probability: HIGH, blocked: true}]
    - name: no-content
      says: the filtered candidate has no content
      needs: [provider.answer=none]
      gemini: {candidates.0.content: ABSENT}
    - name: prompt
      says: the prompt is blocked, and there is no candidate
      needs: [provider.answer=none]
      gemini: {candidates: ABSENT, promptFeedback: {blockReason: PROHIBITED_CONTENT, blockReasonMessage: The prompt is blocked.}}
    - name: own-field
      says: the model declines in the field for refusals
      needs: [provider.answer=none]
      chat: {choices.0.message.content: null, choices.0.message.refusal: &declines I cannot help with that., choices.0.finish_reason: stop}
      responses:
        status: completed
        incomplete_details: null
        output: [{id: msg_declines, type: message, status: completed, role: assistant, content: [{type: refusal, refusal: *declines}]}]

- factor: ending.failure
  needs: [ending=failed]
  meets: [ending, form, tool.function, provider.answer=none]
  values:
    - {name: unexpected-call, says: the finish reason is UNEXPECTED_TOOL_CALL, gemini: {candidates.0.finishReason: UNEXPECTED_TOOL_CALL}}
    - {name: many-calls, says: the finish reason is TOO_MANY_TOOL_CALLS, gemini: {candidates.0.finishReason: TOO_MANY_TOOL_CALLS}}
    - {name: malformed, says: the finish reason is MALFORMED_RESPONSE, gemini: {candidates.0.finishReason: MALFORMED_RESPONSE}}
    - {name: other, says: the finish reason is OTHER, gemini: {candidates.0.finishReason: OTHER}}
    - {name: no-usage, says: the failed response has no usage, responses: {usage: null}}
    - name: nested-error
      says: the error event has its fields in an object
      responses:
        '"type":"error" | error': {type: server_error, code: server_error, message: The model failed to finish its reply., param: null}
        '"type":"error" | code': ABSENT
        '"type":"error" | message': ABSENT

- factor: ending.after-call
  values:
    - {name: stop, says: the finish reason after a function call is stop, needs: [provider.calls=on], excludes: [ending], chat: {choices.0.finish_reason: stop}}

- factor: provider.search-error
  needs: [provider.search-fails=alone]
  meets: [tool.search, provider.searches, provider.search-fails, history=own-answer, form=streamed]
  values:
    - {name: input, says: the error is invalid_tool_input, messages: {&search "content[web_search_tool_result].content.error_code": invalid_tool_input}}
    - {name: rate, says: the error is too_many_requests, messages: {*search : too_many_requests}}
    - {name: long, says: the error is query_too_long, messages: {*search : query_too_long}}
    - {name: large, says: the error is request_too_large, messages: {*search : request_too_large}}

- factor: provider.fetch-error
  needs: [provider.page=fails]
  meets: [tool.fetch, provider.fetches, provider.page, history=own-answer, form=streamed]
  values:
    - {name: input, says: the error is invalid_tool_input, messages: {&fetch "content[web_fetch_tool_result].content.error_code": invalid_tool_input}}
    - {name: unavailable, says: the error is unavailable, messages: {*fetch : unavailable}}
    - {name: uses, says: the error is max_uses_exceeded, messages: {*fetch : max_uses_exceeded}}
    - {name: rate, says: the error is too_many_requests, messages: {*fetch : too_many_requests}}
    - {name: long, says: the error is url_too_long, messages: {*fetch : url_too_long}}
    - {name: barred, says: the error is url_not_allowed, messages: {*fetch : url_not_allowed}}
    - {name: unseen, says: the error is url_not_in_prior_context, messages: {*fetch : url_not_in_prior_context}}
    - {name: type, says: the error is unsupported_content_type, messages: {*fetch : unsupported_content_type}}
    - {name: large, says: the error is content_too_large, messages: {*fetch : content_too_large}}

# Fields that change nothing in what the reply says.
- factor: field.nulls
  values:
    - name: "on"
      says: the reply's unused fields are null
      messages: {container: null, diagnostics: null, stop_details: null}
      chat: {system_fingerprint: null, choices.0.logprobs: null, choices.0.message.refusal: null, choices.0.message.function_call: null, choices.0.message.audio: null}
      responses: {instructions: null, max_output_tokens: null, max_tool_calls: null, previous_response_id: null, prompt_cache_key: null, moderation: null,
        safety_identifier: null, user: null, content_filters: null, prompt_cache_retention: null, temperature: null, top_p: null, conversation: null}

- factor: field.null-content
  values:
    - {name: "on", says: the content beside a function call is null, needs: [provider.answer=only-calls], chat: {choices.0.message.content: null}}

- factor: field.deltas
  needs: [form=streamed]
  excludes: [layout.pieces=one-event, layout.ending]
  values:
    - name: nulls
      says: each delta has its unused fields as null
      chat:
        '"delta":{"content" | choices.0.delta.tool_calls': null
        '"delta":{"content" | choices.0.delta.reasoning_content': null
        '"delta":{"reasoning_content" | choices.0.delta.content': null
        '"delta":{"tool_calls" | choices.0.delta.content': null
        '"function":{"arguments" | choices.0.delta.tool_calls.0.id': null
        '"function":{"arguments" | choices.0.delta.tool_calls.0.function.name': null
    - name: empty
      says: each delta has its unused fields as empty
      chat:
        '"delta":{"content" | choices.0.delta.tool_calls': []
        '"delta":{"content" | choices.0.delta.reasoning_content': ""
        '"delta":{"reasoning_content" | choices.0.delta.content': ""
        '"delta":{"tool_calls" | choices.0.delta.content': ""
        '"function":{"arguments" | choices.0.delta.tool_calls.0.id': ""
        '"function":{"arguments" | choices.0.delta.tool_calls.0.function.name': ""
        '"delta":{} | choices.0.delta.content': ""
    - {name: roles, says: each delta repeats the role, chat: {'"delta":{ | choices.0.delta.role': assistant}}
    - {name: null-usage, says: each delta has a usage of null, excludes: [layout.usage], chat: {'"finish_reason":null | usage': null}}
    - name: padded
      says: each delta is padded against eavesdroppers
      chat: {'"delta":{ | obfuscation': x7Qp}
      responses: {'"delta":" | obfuscation': x7Qp}

- factor: field.about
  values:
    - name: "on"
      says: the reply says more about itself
      messages:
        container: {id: container_011, expires_at: "2026-10-19T10:00:00Z"}
        diagnostics: {cache_miss_reason: {type: tools_changed, cache_missed_input_tokens: 40}}
        '"message_start" | message.usage.inference_geo': global
        '"message_start" | message.usage.speed': standard
      chat: {system_fingerprint: fp_3c003fc66c, request_id: "2026101908531", metadata: {}}
      responses: {background: false, billing: {payer: developer}, completed_at: 1792400003, frequency_penalty: 0.0, presence_penalty: 0.0, metadata: {},
        parallel_tool_calls: true, prompt_cache_retention: 24h, store: true, temperature: 1.0, tool_choice: auto, tools: [], top_logprobs: 0, top_p: 0.98,
        reasoning: {context: all_turns, effort: medium, mode: standard, summary: null}, text: {format: {type: text}, verbosity: medium}, truncation: disabled}
      gemini:
        createTime: "2026-10-19T08:53:20.000000Z"
        modelStatus: {modelStage: PREVIEW, message: This model is a preview., retirementTime: "2027-10-19T00:00:00Z"}
        candidates.0.avgLogprobs: -0.21

- factor: field.ratings
  excludes: [ending.refusal]
  values:
    - name: "on"
      says: the reply has safety ratings that block nothing
      gemini:
        candidates.0.safetyRatings: &harmless [{category: HARM_CATEGORY_HARASSMENT, probability: NEGLIGIBLE, probabilityScore: 0.02, severity: HARM_SEVERITY_NEGLIGIBLE, severityScore: 0.01}]
        promptFeedback.safetyRatings: *harmless

- factor: field.parts
  values:
    - name: "on"
      says: the reply's parts have their optional fields
      messages:
        content[tool_use].toolset_name: null
        content[code_execution_tool_result].content.abort_reason: null
        content[tool_use].caller: &direct {type: direct}
      responses:
        output[message].content[output_text].logprobs: []
        output[reasoning].status: completed
        output[function_call].caller: *direct
        output[function_call].async: false
      gemini:
        candidates.0.citationMetadata: {citationSources: [{startIndex: 1, endIndex: 9, uri: "https://archive.example.net/trams", license: ""}]}

- factor: field.sources
  needs: [provider.searches=on]
  values:
    - name: more
      says: the searches and sources have their optional fields
      excludes: [provider.runs-code]
      messages:
        content[server_tool_use].caller: *direct
        content[web_search_tool_result].caller: *direct
        content[web_fetch_tool_result].caller: *direct
      gemini:
        candidates.0.groundingMetadata.retrievalMetadata: {googleSearchDynamicRetrievalScore: 0.97}
        candidates.0.groundingMetadata.searchEntryPoint.sdkBlob: W10=
        candidates.0.groundingMetadata.groundingChunks[web].web.domain: example.com
        candidates.0.groundingMetadata.groundingSupports[].confidenceScores: [0.89, 0.61]
        candidates.0.groundingMetadata.groundingSupports[].segment.partIndex: 0
    - name: fewer
      says: the searches and sources lack their optional fields
      responses: {"output[web_search_call].action.sources": ABSENT, "output[web_search_call].results": ABSENT, "output[web_search_call].action.query": ABSENT}
      gemini: {candidates.0.groundingMetadata.searchEntryPoint: ABSENT}
    - name: one-query
      says: a search has its query in the older field alone
      excludes: [provider.several-queries]
      responses: {"output[web_search_call].action.queries": ABSENT}
    - name: untitled
      says: the citations have no title
      needs: [provider.cites=on]
      messages: {"content[text].citations[web_search_result_location].title": null}
      gemini: {"candidates.0.groundingMetadata.groundingChunks[web].web.title": ABSENT}
    - name: empty-chunk
      says: one of the grounding chunks is empty
      needs: [provider.cites=on]
      gemini: {candidates.0.groundingMetadata.groundingChunks.-1: {}}

- factor: field.phase
  values:
    - name: "on"
      says: the message is marked as the final answer
      excludes: [provider.says-first, provider.calls]
      responses: {"output[message].phase": final_answer}

- factor: field.call-id
  values:
    - name: "on"
      says: a function call has an id, which its API leaves optional
      needs: [provider.calls=on]
      excludes: [provider.calls-again, provider.calls-other]
      gemini: {"candidates.0.content.parts[functionCall].functionCall.id": k3v9x2qa}

- factor: field.arguments
  values:
    - name: absent
      says: a call with no arguments leaves them out
      needs: [provider.calls-other=on]
      excludes: [layout.pieces=one-event]
      gemini: {'"name":"get_time" | candidates.0.content.parts.0.functionCall.args': ABSENT}

- factor: field.signature
  values:
    - name: "on"
      says: the last, empty text has a signature
      needs: [layout.ending=on]
      excludes: [provider.calls=on, provider.answer=none]
      gemini: {'"finishReason" | candidates.0.content.parts.0.thoughtSignature': Eq+/c2lnbmVkIHRleHQ=}

- factor: field.usage
  values:
    - name: "on"
      says: the usage has further counts that are zero
      excludes: [tokens.cache-write, tokens.audio-input, tokens.audio-output]
      messages: {'"message_start" | message.usage.cache_creation': {ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: 0}}
      chat:
        usage.prompt_tokens_details.audio_tokens: 0
        usage.prompt_tokens_details.image_tokens: 0
        usage.completion_tokens_details.accepted_prediction_tokens: 0
        usage.completion_tokens_details.rejected_prediction_tokens: 0
      responses: {usage.input_tokens_details.cache_write_tokens: 0, usage.input_tokens_details.cache_write_tokens_details: {ttl_30m_tokens: 0, ttl_12h_tokens: 0}}
      gemini: {usageMetadata.trafficType: ON_DEMAND}
