format: 1
topic: {en: "Claude: web search", ru: "Claude: веб-поиск"}
rules:
  - id: claude.search.blocks
    level: relay
    statement:
      en: A search arrives as server_tool_use with its query, then web_search_tool_result with the same id, titles and URLs.
      ru: Поиск приходит блоком server_tool_use с запросом, затем блоком web_search_tool_result с тем же id, заголовками и URL.
    base: &search
      routes: [claude/messages]
      tools: [search]
      expect: {intact: [calls, results, text]}
    cases:
      - {name: one-search, cassette: search, expect: {markers: {searches: 1, results: 1, errors: []}}}
      - name: with-a-domain-list
        cassette: search-then-answer
        set: {tools.0.blocked_domains: [ads.example.com]}
        expect: {markers: {searches: 2, results: 2}}

  - id: claude.search.citations
    level: relay
    statement:
      en: Each citation arrives on its own text, with its URL, title and cited text.
      ru: Каждая цитата приходит на своём отрывке текста, с URL, заголовком и цитируемым текстом.
    base: {<<: *search, expect: {intact: [citations, text]}}
    cases:
      - {name: one-search, cassette: search, expect: {markers: {citations: 3}}}
      - {name: "{tape}", each: {tape: [two-searches, five-searches]}, cassette: "{tape}"}
      - {name: after-a-pause, cassette: pause-after-result, then: [{send: back, expect: {intact: [citations, text]}}]}

  - id: claude.search.follow-up
    level: relay
    statement:
      en: When the model searches more than once, the client sees each call followed by its own result, in the order they ran.
      ru: Несколько поисков в одном ответе сохраняют порядок, и каждый результат остаётся при своём вызове.
    base: *search
    cases:
      - {name: two-searches, cassette: two-searches, expect: {markers: {searches: 2, results: 2}}}
      - {name: five-searches, cassette: five-searches, expect: {markers: {searches: 5, results: 5}}}

  - id: claude.search.optional
    level: relay
    statement:
      en: Offering search does not force one. A reply that needed none carries no search blocks.
      ru: Модель может не воспользоваться инструментом. Тогда ответ обычный, без блоков поиска.
    base:
      <<: *search
      cassette: plain
      expect:
        intact: [calls, results, citations, text, stop]
        markers: {searches: 0, results: 0, citations: 0, stop: end_turn}
        forwarded: [tools]
    cases:
      - name: search-unused
      - {name: both-unused, tools: [search, fetch]}

  - id: claude.search.empty
    level: relay
    statement:
      en: "A search with no matches has content: []. That is not an error."
      ru: "У поиска без совпадений content: []. Это не ошибка."
    base: *search
    cases:
      - {name: no-matches, cassette: search-empty, expect: {markers: {results: 1, errors: []}}}
      - {name: then-matches, cassette: search-empty-then-results, expect: {markers: {results: 2, errors: []}}}

  - id: claude.search.error
    level: relay
    statement:
      en: A failed search arrives inside a 200, as web_search_tool_result_error with its error_code.
      ru: Неудачный поиск приходит внутри ответа 200 как web_search_tool_result_error со своим error_code.
    base: *search
    cases:
      - name: "{code}"
        each:
          code: [unavailable, invalid_tool_input, max_uses_exceeded, too_many_requests, query_too_long, request_too_large]
        cassette: "search-error-{code}"
        expect: {markers: {errors: ["{code}"]}}
      - {name: between-good-ones, cassette: search-error-beside-good, expect: {markers: {results: 3, errors: [unavailable]}}}

  - id: claude.search.max-uses-exceeded
    level: relay
    statement:
      en: A search past max_uses gives a max_uses_exceeded block inside a 200, after the good results.
      ru: Поиск сверх max_uses даёт блок max_uses_exceeded внутри ответа 200, после удачных результатов.
    base: *search
    cases:
      - name: third-of-two
        cassette: search-limit
        set: {tools.0.max_uses: 2}
        expect: {markers: {results: 3, errors: [max_uses_exceeded]}, within: {max_uses: {min: 2, max: 2}}}

  - id: claude.search.disabled
    level: relay
    statement:
      en: If the organisation has turned search off, the provider's 400 reaches the client as an error.
      ru: Если поиск отключён для организации, ответ провайдера 400 доходит до клиента как ошибка.
    base: *search
    cases:
      - {name: turned-off, cassette: search-disabled, expect: {outcome: provider-error, forwarded: [search]}}
