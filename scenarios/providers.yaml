# Who the providers are, how a client turns on their search, and what a search costs.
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
    recordings: {usual_for: [messages], bills_by_counter: true}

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
    recordings:
      usual_for: [chat]
      apis: [chat, messages, responses]
      hosts: [z.ai, bigmodel.cn]
      model: glm-
      other_counts:
        chat: [none-if-results-came-early]
        messages: [confirmed-searches, results]
        responses: [confirmed-searches, finished-calls]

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
    recordings:
      usual_for: [gemini]
      other_counts:
        gemini: [listed-queries, distinct-queries, non-empty-queries]

  - name: muse
    model: muse-wonder-1.0
    apis: [messages, responses, chat]
    search_price: 0.0025
    tools: {messages: *unlimited, responses: *bare}
    upstream_search:
      messages: [web_search]
      responses: [web_search]
    recordings:
      usual_for: [responses]
      other_counts: # Meta sends no counter, so a gateway need not know OpenAI's
        responses: [confirmed-searches, queries-of-searches]

  - name: kimi
    model: kimi-k3
    apis: [chat, kimi-search, kimi-fetch]
    optional_apis: [messages, responses]
    recordings: {usual_for: [kimi-search, kimi-fetch]}

  - name: grok
    model: grok-5
    apis: [chat, messages]
    optional_apis: [responses]
    built_in_search: true
    counts_searches: true
    recordings: {apis: [chat, responses], hosts: [x.ai], model: grok-}

  - name: composer
    model: composer-3
    apis: [chat, messages]
    optional_apis: [responses]
    built_in_search: true
