# The request's options. A choice that forces a tool is in $first, since the answer to a second turn calls none.
- factor: tool_choice
  values:
    - {name: auto, says: tool_choice is auto, needs: [tool.function=on], messages: &auto {tool_choice: {type: auto}}, openai: &auto-word {tool_choice: auto}}
    - {name: auto-search, says: tool_choice is auto beside the search, needs: [tool.search=on], messages: *auto, openai: *auto-word}
    - name: none
      says: tool_choice is none
      needs: [tool.function=on]
      excludes: [provider.searches, provider.fetches, provider.calls, parallel]
      refusable: translated
      messages: {tool_choice: {type: none}}
      openai: {tool_choice: none}
    - name: any
      says: tool_choice requires some tool
      needs: [provider.calls=on]
      excludes: &unforced [thinking, parallel, history.prefill]
      refusable: translated
      messages: &any {$first.tool_choice: {type: any}}
      openai: &required {$first.tool_choice: required}
    - name: any-search
      says: tool_choice requires some tool, and there is only the search
      needs: [tool.search=on, provider.searches=on]
      excludes: [thinking, parallel, history.prefill, tool.function, tool.fetch, tool.built-in]
      refusable: always
      messages: *any
      openai: *required
    - name: function
      says: tool_choice names a function
      needs: [provider.calls=on]
      excludes: [thinking, parallel, history.prefill, provider.searches, provider.fetches]
      refusable: translated
      messages: {$first.tool_choice: {type: tool, name: get_weather}}
      chat: {$first.tool_choice: {type: function, function: {name: get_weather}}}
      responses: {$first.tool_choice: {type: function, name: get_weather}}
    - name: search
      says: tool_choice names the search
      needs: [tool.search=on, provider.searches=on]
      excludes: *unforced
      refusable: always
      messages: {$first.tool_choice: {type: tool, name: web_search}}
      responses: {$first.tool_choice: {type: web_search_preview}}
    - name: allowed
      rare: true
      says: tool_choice lists the tools that are allowed
      needs: [tool.function=on]
      refusable: always
      chat: {tool_choice: {type: allowed_tools, allowed_tools: {mode: auto, tools: [{type: function, function: {name: get_weather}}]}}}
      responses: {tool_choice: {type: allowed_tools, mode: auto, tools: [{type: function, name: get_weather}]}}

- factor: tool_choice.odd
  part_of: tool_choice
  meets: []
  refusable: always
  values:
    - {name: no-tools, says: tool_choice is auto with no tools, messages: *auto, openai: *auto-word}
    - name: none-search
      says: tool_choice is none beside the search
      needs: [tool.search=on]
      messages: {tool_choice: {type: none}}
      openai: {tool_choice: none}
    - {name: foreign, says: tool_choice is written as on another API, needs: [tool.function=on], messages: *auto-word, openai: *auto}
    - name: any-single
      says: tool_choice requires exactly one call
      needs: [provider.calls=on]
      messages: {tool_choice: {type: any, disable_parallel_tool_use: true}}
      openai: {tool_choice: required, parallel_tool_calls: false}
    - name: function-single
      says: tool_choice names a function and allows one call
      needs: [provider.calls=on]
      messages: {tool_choice: {type: tool, name: get_weather, disable_parallel_tool_use: true}}
    - name: free-form
      says: tool_choice allows only a function and a tool that takes free text
      needs: [tool.free-form=custom]
      chat:
        tool_choice:
          type: allowed_tools
          allowed_tools: {mode: auto, tools: [{type: function, function: {name: get_weather}}, {type: custom, custom: {name: run_query}}]}
      responses: {tool_choice: {type: allowed_tools, mode: auto, tools: [{type: function, name: get_weather}, {type: custom, name: run_query}]}}
    - name: allowed-required
      says: tool_choice requires one of the tools that it lists
      needs: [provider.calls=on]
      chat: {tool_choice: {type: allowed_tools, allowed_tools: {mode: required, tools: [{type: function, function: {name: get_weather}}]}}}
      responses: {tool_choice: {type: allowed_tools, mode: required, tools: [{type: function, name: get_weather}]}}

- factor: parallel
  part_of: tool_choice
  needs: [tool.function=on]
  refusable: translated
  values:
    - name: "off"
      says: parallel calls are turned off
      messages: {tool_choice: {type: auto, disable_parallel_tool_use: true}}
      openai: {parallel_tool_calls: false}
    - {name: "on", says: parallel calls are turned on, messages: {tool_choice: {type: auto, disable_parallel_tool_use: false}}, openai: {parallel_tool_calls: true}}

- factor: thinking
  refusable: always
  values:
    - name: "on"
      says: the request asks for thinking
      messages: {thinking: {type: enabled, budget_tokens: 2048}}
      chat: {reasoning_effort: medium}
      responses: {reasoning: {effort: medium, summary: auto}}
    - name: high
      says: the request asks for thinking with high effort
      messages: {thinking: {type: adaptive, display: summarized}, output_config.effort: high}
      chat: {reasoning_effort: high}
      responses: {reasoning: {effort: high, summary: detailed}}
    - name: low
      says: the request asks for thinking with low effort
      messages: {thinking: {type: adaptive}, output_config.effort: low}
      chat: {reasoning_effort: low}
      responses: {reasoning: {effort: low}}
    - name: "off"
      says: the request turns thinking off
      excludes: [provider.thinks, provider.hides-thought, tokens.reasoning]
      messages: {thinking: {type: disabled}}
      chat: {reasoning_effort: none}
      responses: {reasoning: {effort: none}}

- factor: thinking.effort
  part_of: thinking
  meets: []
  refusable: always
  values:
    - name: least
      says: the request asks for the least thinking
      messages: {thinking: {type: enabled, budget_tokens: 1024, display: omitted}, output_config.effort: medium}
      chat: {reasoning_effort: minimal}
      responses: {reasoning: {effort: minimal, summary: concise}}
    - name: extra
      says: the request asks for extra high effort
      messages: {thinking: {type: adaptive, display: omitted}, output_config.effort: xhigh}
      chat: {reasoning_effort: xhigh}
      responses: {reasoning: {effort: xhigh}}
    - name: most
      says: the request asks for the most effort
      messages: {thinking: {type: enabled, budget_tokens: 4095, display: summarized}, output_config.effort: max}
      chat: {reasoning_effort: max}
      responses: {reasoning: {effort: max}}
    - name: between
      says: the request asks for thinking with no effort named
      messages: {thinking: {type: between_tools}}
      responses: {reasoning: {summary: auto, context: all_turns, mode: standard}}
    - name: foreign
      says: thinking is asked for as on another API
      messages: {reasoning_effort: low}
      chat: {thinking: {type: enabled, budget_tokens: 2048}}
      responses: {reasoning_effort: low}

- factor: limit
  values:
    - name: small
      says: the limit on output is small
      excludes: [thinking=on]
      messages: &small {max_tokens: 1000}
      chat: *small
      responses: {max_output_tokens: 1000}
    - {name: large, says: the limit on output is large, messages: &large {max_tokens: 32000}, chat: *large, responses: {max_output_tokens: 32000}}
    - {name: none, says: the request has no limit on output, chat: {max_tokens: ABSENT}, responses: {max_output_tokens: ABSENT}}
    - {name: "null", rare: true, says: the limit on output is null, refusable: always, chat: {max_tokens: null}, responses: {max_output_tokens: null}}
    - name: zero
      rare: true
      says: the limit on output is 0, to fill the cache
      needs: [ending=limit, provider.answer=none]
      refusable: always
      messages: {max_tokens: 0, cache_control: {type: ephemeral}}
    - {name: completion, says: the limit on output is in max_completion_tokens, chat: {max_tokens: ABSENT, max_completion_tokens: 4096}}

- factor: limit.spelling
  part_of: limit
  meets: []
  refusable: always
  values:
    - {name: both, says: the limit on output is in both of its fields, chat: {max_completion_tokens: 4096}}
    - {name: foreign, says: the limit on output is written as on another API, chat: {max_tokens: ABSENT, max_output_tokens: 3000}, responses: {max_output_tokens: ABSENT, max_tokens: 3000}}

- factor: stop
  refusable: translated
  values:
    - {name: one, says: the request has a stop sequence, messages: {stop_sequences: ["END{script}"]}, chat: {stop: "END{script}"}}
    - {name: several, says: the request has several stop sequences, messages: {stop_sequences: &stops [END, "\n\nUser:", "</answer>"]}, chat: {stop: *stops}}
    - {name: list-of-one, rare: true, says: the request has a list of one stop sequence, chat: {stop: [END]}}
    - {name: empty, rare: true, says: the list of stop sequences is empty, refusable: always, messages: {stop_sequences: []}, chat: {stop: []}}

- factor: format
  refusable: always
  excludes: [history.prefill]
  values:
    - name: schema
      says: the answer must fit a strict schema
      messages:
        output_config.format:
          type: json_schema
          schema: &closed {type: object, properties: {advice: {type: string, description: "What to do.{script}"}}, required: [advice], additionalProperties: false}
      chat: {response_format: {type: json_schema, json_schema: {name: trip, description: Advice., strict: true, schema: *closed}}}
      responses: {text.format: {type: json_schema, name: trip, description: Advice., strict: true, schema: *closed}}
    - name: open-schema
      says: the answer should fit a schema that is not closed
      chat:
        response_format:
          type: json_schema
          json_schema: {name: trip, strict: false, schema: &open {type: object, properties: {stops: {type: array, items: {type: object, properties: {title: {type: string}}}}}}}
      responses: {text.format: {type: json_schema, name: trip, schema: *open}}
    # OpenAI takes this only where a turn has the word JSON.
    - name: object
      says: the answer must be a JSON object
      excludes: [content=input-string]
      openai: {$before.-1: {role: user, content: "Answer in JSON.{script}"}}
      chat: {response_format: {type: json_object}}
      responses: {text.format: {type: json_object}}
    - {name: text, rare: true, says: the answer must be plain text, chat: {response_format: {type: text}}, responses: {text.format: {type: text}}}

- factor: sampling
  refusable: always
  values:
    - {name: zero, says: the temperature is 0, excludes: &thinks [thinking=on, thinking=high, thinking=low], all: {temperature: 0}}
    - {name: one, rare: true, says: the temperature is 1, all: {temperature: 1}}
    - {name: top, says: the request sets top_p, excludes: *thinks, all: {top_p: 0.9}, messages: {top_k: 40}}
    - {name: both, says: the request sets both temperature and top_p, openai: {temperature: 0.7, top_p: 0.9}}
    - {name: hot, rare: true, says: the temperature is above 1, openai: {temperature: 1.6}}
    - {name: penalties, says: the request sets penalties and a seed, chat: {frequency_penalty: 0.5, presence_penalty: -0.5, seed: 9007199254740993, n: 1}}

- factor: tier
  refusable: always
  values:
    - {name: auto, says: the service tier is auto, all: {service_tier: auto}}
    - {name: standard, says: the request asks for the standard tier, messages: {service_tier: standard_only, speed: standard}, openai: {service_tier: default}}
    - {name: flex, says: the request asks for the flex tier, openai: {service_tier: flex}}
    - {name: priority, says: the request asks for the priority tier, openai: {service_tier: priority}}
    - {name: fast, rare: true, says: the request asks for speed, messages: {speed: fast}, openai: {service_tier: fast}}
    - {name: scale, rare: true, says: the request asks for the scale tier, openai: {service_tier: scale}}
    - {name: ultrafast, rare: true, says: the request asks for the ultrafast tier, responses: {service_tier: ultrafast}}

- factor: headers
  values:
    - {name: beta, says: the request has a beta header, refusable: always, messages: {$headers.anthropic-beta: web-fetch-2025-09-10, $query: beta=true}}
    - name: betas
      says: the request has several betas in one header
      refusable: always
      messages: {$headers.anthropic-beta: "interleaved-thinking-2025-05-14,fine-grained-tool-streaming-2025-05-14,context-1m-2025-08-07"}
    - name: sdk
      says: "the request has an SDK's headers"
      all: {$headers.accept: application/json, $headers.x-stainless-lang: python, $headers.x-stainless-retry-count: "0", $headers.content-type: application/json; charset=utf-8}

- factor: metadata
  refusable: translated
  values:
    - {name: user, says: the request names its user, messages: {metadata: {user_id: user_7f3a_session_41}}, openai: {user: user-7f3a}}
    - {name: labels, says: the request has metadata, refusable: always, openai: {metadata: {trip: "spring{script}", step: "2"}, safety_identifier: user-7f3a}, chat: {store: true}}
    - {name: empty, rare: true, says: "the request's metadata is empty", refusable: always, all: {metadata: {}}}

- factor: cache
  refusable: always
  values:
    - {name: automatic, says: the request asks for caching, messages: {cache_control: {type: ephemeral, ttl: 5m}}, openai: {prompt_cache_key: trip-41, prompt_cache_retention: in_memory}}
    - {name: day, rare: true, says: the request asks to be cached for a day, openai: {prompt_cache_retention: 24h}}
    - {name: options, says: the request has prompt_cache_options, openai: {prompt_cache_options: {mode: implicit, ttl: 30m}}}

- factor: include
  refusable: always
  values:
    - {name: sources, says: "the request includes the search's sources", responses: {include: [web_search_call.action.sources]}}
    - {name: several, says: the request includes results and encrypted reasoning, responses: {include: [web_search_call.results, reasoning.encrypted_content]}}
    - {name: empty, rare: true, says: the request includes nothing more, responses: {include: []}}

- factor: store
  refusable: always
  values:
    - {name: "off", says: the reply is not to be stored, excludes: [metadata=labels], openai: {store: false}, responses: {background: false}}
    - {name: "on", says: the reply is to be stored, responses: {store: true}}
    - {name: background, says: the reply is to be made in the background, responses: {background: true}}

- factor: hints
  refusable: always
  values:
    - name: nulls
      says: the options that may be null are null
      excludes: [sampling, tier, stop, metadata, cache, store, include, thinking, system=instructions]
      messages: {cache_control: null, inference_geo: null, container: null, metadata: {user_id: null}}
      openai: {temperature: null, top_p: null, service_tier: null, metadata: null, store: null, top_logprobs: null}
      chat: {stop: null, n: null, seed: null, frequency_penalty: null, presence_penalty: null, logprobs: null, logit_bias: null, reasoning_effort: null}
      responses: {instructions: null, previous_response_id: null, include: null, reasoning: null, background: null, truncation: null}
    - name: brief
      says: the request asks for a brief answer in text
      chat: {verbosity: low, modalities: [text], logprobs: false}
      responses: {text.verbosity: low, truncation: disabled}

- factor: hints.other
  part_of: hints
  meets: []
  refusable: always
  values:
    - {name: region, says: the request names a region, messages: {inference_geo: us, diagnostics: {previous_message_id: null}}}
    - {name: compaction, says: the request asks for its context to be compacted, responses: {context_management: [{type: compaction, compact_threshold: 200000}]}}
    - {name: moderation, says: the request asks for moderation, openai: {moderation: {model: omni-moderation-latest}}}
    - {name: wordy, says: the request asks for a long answer, chat: {verbosity: high}, responses: {text.verbosity: high, truncation: auto}}
    - name: logprobs
      says: the request asks for log probabilities
      chat: {logprobs: true, top_logprobs: 2, logit_bias: {"1734": -100}, verbosity: medium}
      responses: {include: [message.output_text.logprobs], top_logprobs: 2, text.verbosity: medium}
    - {name: prediction, says: the request predicts its answer, chat: {prediction: {type: content, content: Trams run late.}}}
    - {name: unstreamed, says: the request has stream set to false, all: {stream: false}}

- factor: usage-not-asked
  needs: [form=streamed]
  values:
    - {name: "on", says: the stream is not asked for its usage, chat: {stream_options: ABSENT}}
    - {name: "false", says: the stream has include_usage set to false, chat: {stream_options: {include_usage: false}}}
    - {name: "null", rare: true, says: "the stream's options are null", refusable: always, openai: {stream_options: null}}
    - {name: other-options, says: the stream has options other than usage, refusable: always, openai: {stream_options: {include_obfuscation: false}}}

- factor: request.text
  values:
    - {name: other-scripts, says: "the request's texts are in other scripts", all: {$script: " Größe 東京 привет مرحبا 🚋"}}
    - {name: escaped, says: "the request's texts are in other scripts, written as JSON escapes", all: {$script: ' Gr\u00f6\u00dfe \u6771\u4eac \ud83d\ude8b'}}
    - {name: markup, says: "the request's texts have markup and the signs of templates", all: {$script: " <b>R&D</b> $1 {{x}} %s 100%"}}
