format: 1
topic: {en: "Gemini: Google search", ru: "Gemini: поиск Google"}
rules:
  - id: gemini.messages
    level: relay
    statement:
      en: On Messages web_search_20250305, with no max_uses, turns on Google search.
      ru: В Messages поиск Google включает web_search_20250305 без поля max_uses.
    base: &answered
      name: "{tape}"
      each: {tape: {one-search: search, no-search: plain}}
      tools: [search]
      cassette: "{tape}"
      expect: {forwarded: [search, prompt], intact: [text, functions, stop]}
    cases:
      - routes: [gemini/messages]
      - <<: &off {name: no-tool, each: {tape: [plain]}, tools: [], expect: {forwarded: [], checks: [search-off]}}
        routes: [gemini/messages]

  - id: gemini.chat
    level: relay
    statement:
      en: 'On Chat Completions {"type": "web_search"} turns on Google search.'
      ru: 'В Chat Completions поиск Google включает {"type": "web_search"}.'
    base: *answered
    cases:
      - routes: [gemini/chat]
      - {<<: *off, routes: [gemini/chat]}

  - id: gemini.responses
    level: relay
    statement:
      en: 'On Responses {"type": "web_search"} turns on Google search.'
      ru: 'В Responses поиск Google включает {"type": "web_search"}.'
    base: *answered
    cases:
      - routes: [gemini/responses]
      - {<<: *off, routes: [gemini/responses]}

  - id: gemini.claude-code
    level: relay
    statement:
      en: Claude Code's search request works on Gemini.
      ru: Поисковый запрос из Claude Code работает с Gemini.
    base:
      routes: [gemini/messages]
      tools: [search]
      cassette: two-searches
      query: beta=true
      headers: {Accept: application/json, User-Agent: "claude-cli/2.1.0 (external, cli)"}
      set:
        max_tokens: 32000
        system:
          - {type: text, text: You are a coding agent.}
          - {type: text, text: You search the web for another agent., cache_control: {type: ephemeral}}
        messages.0.content: [{type: text, text: "Search the web for: {prompt}"}]
        metadata: {user_id: user_0123456789abcdef}
        tools.0.max_uses: 8
      expect: {forwarded: [search], intact: [text, functions]}
    cases:
      - {name: current-models, set: {tool_choice: {type: auto}, output_config: {effort: high}}}
      - {name: older-models, set: {tool_choice: {type: tool, name: web_search}, thinking: {type: disabled}}}

  - id: gemini.max-uses
    level: policy
    statement:
      en: Any max_uses is allowed and none limits anything, since the number of searches is up to Google.
      ru: Поле max_uses принимается, в том числе больше 5, но не соблюдается. Сколько раз искать, решает Google.
    base: {routes: [gemini/messages], tools: [search], expect: {forwarded: [search], intact: [text], checks: [like-twin]}}
    cases:
      - {name: three-searches-under-one, cassette: three-searches, set: {tools.0.max_uses: 1}}
      - {name: "{uses}", each: {uses: {five: 5, six: 6, eight: 8, hundred: 100}}, cassette: seven-searches, set: {tools.0.max_uses: "{uses}"}}

  - id: gemini.fetch-refused
    level: policy
    statement:
      en: Gemini has no web_fetch. A request with it is refused, alone or beside search.
      ru: У Gemini нет web_fetch. Запрос с ним отклоняется — и отдельно, и рядом с поиском.
    cases:
      - name: "{tools}"
        routes: [gemini/messages]
        each: {tools: {alone: [fetch], after-search: [search, fetch], before-search: [fetch, search]}}
        tools: "{tools}"
        cassette: search
        twin: {tools: [search]}
        expect: {outcome: clear-refusal}

  - id: gemini.domains-refused
    level: policy
    statement:
      en: Gemini has no domain lists. A request with allowed_domains or blocked_domains is refused.
      ru: У Gemini нет списков доменов. Запрос с allowed_domains или blocked_domains отклоняется.
    base:
      routes: [gemini]
      each: {list: {allowed: allowed_domains, blocked: blocked_domains}}
      tools: [search]
      cassette: search
      expect: {outcome: clear-refusal}
    cases:
      - {name: "{list}", set: {"tools.0.{list}": [docs.example.org]}}
      - name: "{list}-{nothing}"
        each: {nothing: {empty: [], "null": null}}
        set: {"tools.0.{list}": "{nothing}"}
        expect: {outcome: either, forwarded: [search], charge: twin}

  - id: gemini.price.search
    level: billing
    statement:
      en: Each search query costs $0.014, from the first, and past max_uses too.
      ru: Каждый поисковый запрос стоит $0.014, начиная с первого и сверх max_uses тоже.
    base: &search {routes: [gemini], tools: [search]}
    cases:
      - {name: two-searches, cassette: two-searches, expect: {fee: {searches: 2, each: 0.014}}}
      - {name: no-search, cassette: plain, expect: {fee: {searches: 0, each: 0.014}}}
      - {name: one-search, cassette: search, expect: {fee: {searches: 1, each: 0.014}}}
      - {name: seven-searches, cassette: seven-searches, expect: {fee: {searches: 7, each: 0.014}}}
      - name: past-max-uses
        routes: [gemini/messages]
        cassette: three-searches
        set: {tools.0.max_uses: 1}
        expect: {fee: {searches: 3, each: 0.014}}
      - {name: empty-query, cassette: search-empty-query, expect: {fee: {searches: 1, or: [2], each: 0.014}}}
      - {name: repeated-query, cassette: search-repeated-query, expect: {fee: {searches: 2, or: [3], each: 0.014}}}

  - id: gemini.price.hold
    level: billing
    needs: [policy]
    statement:
      en: One search, $0.014, is held before the answer. The charge follows the real number of searches.
      ru: До ответа резервируется один поиск, $0.014. Списание идёт по фактическому числу поисков.
    base: {<<: *search, expect: {hold: {searches: 1, each: 0.014}, checks: [hold-released]}}
    cases:
      - {name: one-search, cassette: search, expect: {fee: {searches: 1, each: 0.014}}}
      - {name: no-search, cassette: plain, expect: {fee: {searches: 0, each: 0.014}}}
      - {name: three-searches, cassette: three-searches, expect: {fee: {searches: 3, each: 0.014}}}
      - name: whatever-max-uses
        routes: [gemini/messages]
        cassette: search
        set: {tools.0.max_uses: 8}
        expect: {fee: {searches: 1, each: 0.014}}

  - id: gemini.price.tokens
    level: billing
    statement:
      en: Retrieved text is billed as ordinary input tokens.
      ru: Найденный текст оплачивается как обычные входные токены.
    base: {<<: *search, expect: {charge: ordinary-input}}
    cases:
      - {name: in-the-prompt-count, cassette: two-searches}
      - {name: with-tool-prompt-tokens, cassette: search-tool-tokens}
