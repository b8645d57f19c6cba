# Who the providers are, how a client turns on their search, what a search costs, and how they answer.
# A provider on an API that we know is one entry here: see "Add a provider" in docs/architecture.md.
functions: # the client function that every route offers as the tool "function"
  messages:
    name: get_weather
    description: &about Current weather for a city.
    input_schema: &city {type: object, properties: {city: {type: string}}, required: [city]}
  chat: {type: function, function: {name: get_weather, description: *about, parameters: *city}}
  responses: {type: function, name: get_weather, description: *about, parameters: *city}

providers:
  - &claude
    name: claude
    namesakes: [claude code, claude-code]
    model: claude-opus-5
    apis: [messages]
    optional_apis: [chat, responses]
    search_price: 0.01
    tools:
      messages:
        search: {type: web_search_20250305, name: web_search, max_uses: 5}
        fetch: &fetch {type: web_fetch_20250910, name: web_fetch, max_uses: 3, max_content_tokens: 12000}
    upstream_search:
      messages: [web_search_20250305, web_search_20260209, web_search_20260318]
    upstream_fetch:
      messages: [web_fetch_20250910, web_fetch_20260209, web_fetch_20260309, web_fetch_20260318]
    rejects:
      messages: [no-version, no-output-limit, unknown-field, malformed-tool, malformed-choice, opening-system-turn, empty-text, malformed-block,
        malformed-id, unpaired-search, unknown-error-code, open-schema, bad-sampling, thinking-conflict]
    lenient_models: [claude-3]
    recordings: {usual_for: [messages], bills_by_counter: true}
    search_unit: call
    upstream:
      model: claude-opus-5
      towns: {plain: Aldermoor, function: Wrenfield}
      endpoints:
        - url: https://api.anthropic.com/v1/messages
          search_tool: &anthropic-search '{"type":"web_search_20250305","name":"web_search","max_uses":5}'
          fetch_tool: '{"type":"web_fetch_20250910","name":"web_fetch","max_uses":3,"max_content_tokens":25000}'
          dialect: {search_counter: true, pads_events: true, pings: true}

  - <<: *claude
    name: claude-prompted
    mode_of: claude
    model: prompted/claude-opus-5

  - name: glm
    model: glm-5
    apis: [chat, messages, responses]
    search_price: 0.10
    tools:
      chat:
        search: {type: web_search, web_search: {enable: true, search_engine: search-prime, search_result: true, count: 2}}
      messages:
        search: {type: web_search_20250305, name: web_search, max_uses: 1}
      responses:
        search: {type: web_search_preview}
    upstream_search:
      chat: [web_search]
      messages: [web_search_20250305]
      responses: [web_search_preview, web_search]
    ignores_other_tools: true
    rejects: {chat: [developer-role]}
    recordings:
      usual_for: [chat]
      apis: [chat, messages, responses]
      hosts: [z.ai, bigmodel.cn]
      model: glm-
      other_counts:
        chat: [none-if-results-came-early]
        messages: [confirmed-searches, results]
        responses: [confirmed-searches, finished-calls]
    search_unit: call
    upstream:
      model: glm-5
      towns: {plain: Ashgrove, function: Islemark}
      endpoints:
        - url: https://api.z.ai/api/paas/v4/chat/completions
          search_tool: '{"type":"web_search","web_search":{"enable":true,"search_engine":"search-prime","search_result":true,"count":2}}'
          dialect: {sources: rows, usage_with_finish: true, own_finish_reasons: true}
        - {url: https://api.z.ai/api/anthropic/v1/messages, search_tool: *anthropic-search}
        - {url: https://api.z.ai/api/v1/responses, search_tool: '{"type":"web_search_preview"}'}

  - name: gemini
    model: gemini-4-argon
    apis: [messages, chat, responses]
    search_price: 0.014
    tools:
      messages: &unlimited
        search: {type: web_search_20250305, name: web_search}
        fetch: *fetch
      chat: &bare
        search: {type: web_search}
      responses: *bare
    upstream_search:
      gemini: [googleSearch, google_search]
    ignores_max_uses: true
    rejects: {gemini: [unsigned-call]}
    lenient_models: [gemini-1, gemini-2]
    recordings:
      usual_for: [gemini]
      other_counts:
        gemini: [listed-queries, distinct-queries, non-empty-queries]
    search_unit: query
    exempt: [advised.stream.keepalive] # it is not known to send pings
    upstream:
      model: gemini-4-argon
      towns: {plain: Kittiwick, search: Lanternby, function: Sedgewater}
      endpoints:
        - url: https://generativelanguage.googleapis.com/v1beta/models/gemini-4-argon:streamGenerateContent?alt=sse
          search_tool: '{"googleSearch":{}}'

  - name: muse
    model: muse-wonder-1.0
    apis: [messages, responses, chat]
    search_price: 0.0025
    tools: {messages: *unlimited, responses: *bare}
    upstream_search:
      messages: [web_search]
      responses: [web_search]
    ignores_max_uses: true
    ignores_other_tools: true
    recordings:
      usual_for: [responses]
      other_counts: # Meta sends no counter, so a gateway need not know OpenAI's
        responses: [confirmed-searches, queries-of-searches]
    search_unit: call
    exempt: [advised.usage/cached/*/chat, advised.money.cache/cached/*/chat] # its cached reply searches, which Chat cannot
    upstream:
      model: muse-spark-1.3
      towns: {plain: Underlea, search: Vinterhavn, function: Everlarch}
      endpoints:
        - url: https://api.meta.ai/v1/responses
          search_tool: '{"type":"web_search"}'
          fields: {include: '["web_search_call.results"]'}
          dialect:
            sources: results
            commentary: true
            search_id_prefix: ws_call_
            float_created_at: true
            repeats_in_progress: true
            skips_cited_text_done: true
            sends_done: true
        - url: https://api.meta.ai/v1/messages
          search_tool: '{"type":"web_search","name":"web_search"}'
          dialect: {calls_only: true, redacted_thinking: true, opens_with_zero_usage: true}
        - {url: https://api.meta.ai/v1/chat/completions, no_search: true}

  - name: kimi
    model: kimi-k3
    apis: [chat, kimi-search, kimi-fetch]
    optional_apis: [messages, responses]
    rejects: {chat: [developer-role, call-without-reasoning]}
    recordings: {usual_for: [kimi-search, kimi-fetch]}
    search_unit: call
    upstream:
      model: kimi-k3
      towns: {plain: Otterlake, search: Plumridge, function: Starlingby, cache: Tealbrook}
      endpoints:
        - url: https://api.moonshot.ai/v1/tools/search
        - url: https://api.moonshot.ai/v1/tools/fetch
        - {url: https://api.moonshot.ai/v1/chat/completions, dialect: {may_put_usage_in_choice: true}}

  - name: grok
    model: grok-5
    apis: [chat, messages]
    optional_apis: [responses]
    built_in_search: true
    counts_searches: true
    recordings: {apis: [chat, responses], hosts: [x.ai], model: grok-}
    search_unit: call
    exempt: [advised.functions] # a rule of its own says the same
    upstream:
      model: grok-4.3
      towns: {plain: Gladewick, search: Hollyford, function: Ivorymoor, cache: Jettystone}
      endpoints:
        - {url: https://api.x.ai/v1/responses, dialect: {search_counter: true}}
        - {url: https://api.x.ai/v1/chat/completions, dialect: {sources: urls, reasoning_apart: true}}

  - name: composer
    model: composer-3
    apis: [chat, messages]
    optional_apis: [responses]
    built_in_search: true
    search_unit: prompt
    exempt: [advised.functions] # a rule of its own says the same
    upstream:
      model: composer-2
      towns: {plain: Knollbury, search: Lupinvale, function: Merrowdown, cache: Nutmarsh}
      endpoints: # it has no public API, so the address is invented too
        - {url: https://composer.example.com/v1/chat/completions, dialect: {sources: annotations}}
