format: 1
topic: {en: "Claude: prices", ru: "Claude: цены"}
rules:
  - id: claude.price.search
    level: billing
    statement:
      en: Each search that the provider reports costs $0.01.
      ru: Каждый поиск, о котором сообщил провайдер, стоит $0.01.
    base: &search {routes: [claude/messages], tools: [search]}
    cases:
      - {name: two-searches, cassette: two-searches, expect: {fee: {searches: 2, each: 0.01}}}
      - {name: no-search, cassette: plain, expect: {fee: {searches: 0, each: 0.01}}}
      - {name: one-search, cassette: search, expect: {fee: {searches: 1, each: 0.01}}}
      - {name: five-searches, cassette: five-searches, expect: {fee: {searches: 5, each: 0.01}}}
      - {name: counter-below-blocks, cassette: search-counter-lower, expect: {fee: {searches: 2, each: 0.01}}}
      - {name: counter-above-blocks, cassette: search-counter-higher, expect: {fee: {searches: 2, each: 0.01}}}

  - id: claude.price.search-tokens
    level: billing
    statement:
      en: What a search finds is billed as ordinary input tokens, by the reply's final usage.
      ru: Найденное содержимое оплачивается как обычные входные токены, по итоговому usage ответа.
    base: *search
    cases:
      - {name: "{tape}", each: {tape: {one-search: search, five-searches: five-searches}}, cassette: "{tape}", expect: {charge: ordinary-input}}

  - id: claude.price.search-error
    level: billing
    statement:
      en: Only counted searches are billed, so one that ends in an error is free and its neighbours are not.
      ru: За неудачный поиск, который провайдер не засчитал, плата не берётся. За удачные рядом с ним — берётся.
    base: *search
    cases:
      - name: "{code}"
        each:
          code: [unavailable, invalid_tool_input, max_uses_exceeded, too_many_requests, query_too_long, request_too_large]
        cassette: "search-error-{code}"
        expect: {fee: {searches: 0, each: 0.01}}
      - {name: between-good-ones, cassette: search-error-beside-good, expect: {fee: {searches: 2, each: 0.01}}}
      - {name: past-the-limit, cassette: search-limit, set: {tools.0.max_uses: 2}, expect: {fee: {searches: 2, each: 0.01}}}

  - id: claude.price.search-empty
    level: billing
    statement:
      en: A search with no matches is counted by the provider, and costs $0.01.
      ru: Поиск без совпадений провайдер засчитывает, и он стоит $0.01.
    base: *search
    cases:
      - {name: no-matches, cassette: search-empty, expect: {fee: {searches: 1, each: 0.01}}}
      - {name: then-matches, cassette: search-empty-then-results, expect: {fee: {searches: 2, each: 0.01}}}

  - id: claude.price.fetch
    level: billing
    statement:
      en: A fetch has no fee, whatever web_fetch_requests says.
      ru: За загрузку страницы отдельная плата не берётся, что бы ни показывал web_fetch_requests.
    base: &fetch {routes: [claude/messages], tools: [fetch]}
    cases:
      - name: "{tape}"
        each: {tape: {one-page: fetch, two-pages: fetch-then-fetch, pdf: fetch-pdf, failed: fetch-error-url_not_accessible}}
        cassette: "{tape}"
        expect: {fee: {searches: 0, each: 0.01}}
      # Measured against one search alone, so that a wrong search price is not laid at this rule.
      - name: after-a-search
        cassette: search-then-fetch
        tools: [search, fetch]
        twin: {cassette: search, tools: [search]}
        expect: {charge: twin-fee}

  - id: claude.price.fetch-tokens
    level: billing
    statement:
      en: A fetched page is billed as ordinary input tokens.
      ru: Загруженная страница оплачивается как обычные входные токены.
    base: *fetch
    cases:
      - {name: "{tape}", each: {tape: {text: fetch, long-text: fetch-long, pdf: fetch-pdf}}, cassette: "{tape}", expect: {charge: ordinary-input}}

  - id: claude.price.continuation
    level: billing
    statement:
      en: Each leg of a conversation pays for the searches in its own counter. Searches in the history are not billed again.
      ru: Каждая часть диалога оплачивает поиски по своему счётчику. Поиски из истории повторно не оплачиваются.
    base: *search
    cases:
      - name: paused-before-a-result
        cassette: pause-turn
        expect: {fee: {searches: 2, each: 0.01}}
        then: [{send: back, expect: {fee: {searches: 3, each: 0.01}}}]
      - name: paused-after-a-result
        cassette: pause-after-result
        expect: {fee: {searches: 1, each: 0.01}}
        then: [{send: back, expect: {fee: {searches: 0, each: 0.01}}}]
      - name: follow-up
        cassette: search-then-answer
        expect: {fee: {searches: 2, each: 0.01}}
        then: [{send: follow-up, expect: {fee: {searches: 0, each: 0.01}}}]
      - name: deferred-search
        cassette: deferred-search
        tools: [search, function]
        expect: {fee: {searches: 0, each: 0.01}}
        then:
          - send: function-result
            prompt: "Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"
            expect: {fee: {searches: 1, each: 0.01}}
