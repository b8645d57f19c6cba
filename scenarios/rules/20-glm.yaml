format: 1
topic: {en: "GLM: web search", ru: "GLM: веб-поиск"}
rules:
  - id: glm.chat.shape
    level: relay
    statement:
      en: On Chat Completions the web_search tool with enable turns search on, with its count and search_result.
      ru: В Chat Completions поиск включает инструмент web_search с полем enable; его count и search_result сохраняются.
    base:
      routes: [glm/chat]
      tools: [search]
      cassette: search
      expect: {forwarded: [search], keeps: [web_search.count, web_search.search_result]}
    cases:
      - name: documented
      - {name: four-rows, cassette: two-searches, set: {tools.0.web_search.count: 4}}

  - id: glm.messages.shape
    level: relay
    statement:
      en: On Messages web_search_20250305 with max_uses turns search on.
      ru: В Messages поиск включает web_search_20250305 с полем max_uses.
    base: {routes: [glm/messages], tools: [search], cassette: search, expect: {forwarded: [search], keeps: [max_uses]}}
    cases:
      - name: documented
      - {name: three-uses, cassette: two-searches, set: {tools.0.max_uses: 3}, expect: {outcome: either}}

  - id: glm.responses.shape
    level: relay
    statement:
      en: On Responses web_search_preview turns search on.
      ru: В Responses поиск включает web_search_preview.
    cases:
      - {name: documented, routes: [glm/responses], tools: [search], cassette: search, expect: {forwarded: [search]}}

  - id: glm.no-substitutes
    level: policy
    statement:
      en: Each API has one exact search tool. Another API's, or a bare web_search, does not turn search on.
      ru: У каждого API свой точный инструмент поиска. Инструмент другого API или голый web_search поиск не включает.
    base: {tools: [search], cassette: plain, expect: {outcome: inert}}
    cases:
      - name: chat-shape
        routes: [glm/messages, glm/responses]
        set: {tools.0: {type: web_search, web_search: {enable: true, search_engine: search-prime, search_result: true, count: 2}}}
      - name: messages-shape
        routes: [glm/chat, glm/responses]
        set: {tools.0: {type: web_search_20250305, name: web_search, max_uses: 1}}
      - {name: responses-shape, routes: [glm/chat, glm/messages], set: {tools.0: {type: web_search_preview}}}
      - {name: bare, routes: [glm], set: {tools.0: {type: web_search}}}

  - id: glm.optional
    level: relay
    statement:
      en: The tool only permits a search. The model may answer without one.
      ru: Инструмент лишь разрешает поиск. Модель может ответить и без него.
    cases:
      - name: unused
        routes: [glm]
        tools: [search]
        cassette: plain
        expect: {intact: [calls, results, text], markers: {searches: 0, results: 0}, forwarded: [search]}
      - {name: not-given, routes: [glm], cassette: plain, expect: {checks: [search-off]}}

  - id: glm.chat.marker
    level: relay
    statement:
      en: On Chat Completions a search shows as the final, non-empty web_search array.
      ru: В Chat Completions признак поиска — итоговый непустой массив web_search.
    base: &marked
      name: "{tape}"
      each: {tape: {one-search: search, two-searches: two-searches}}
      routes: [glm/chat]
      tools: [search]
      cassette: "{tape}"
      expect: {intact: [calls, results, text, functions]}
    cases:
      - expect: {markers: {searches: 1}}

  - id: glm.messages.marker
    level: relay
    statement:
      en: On Messages a search shows as server_tool_use with its web_search_tool_result.
      ru: В Messages признак поиска — блок server_tool_use вместе со своим web_search_tool_result.
    base: *marked
    cases:
      - {routes: [glm/messages], each: {tape: {one-search: search, no-matches: search-empty}}, expect: {markers: {searches: 1, results: 1}}}

  - id: glm.responses.marker
    level: relay
    statement:
      en: On Responses a search shows as a completed web_search_call.
      ru: В Responses признак поиска — завершённый web_search_call.
    base: *marked
    cases:
      - {routes: [glm/responses], each: {tape: {one-search: search}}, expect: {markers: {searches: 1}}}
      - {routes: [glm/responses], each: {tape: [two-searches]}, expect: {markers: {searches: 2}}}

  - id: glm.price.confirmed
    level: billing
    statement:
      en: Each confirmed search costs $0.10, once, however many events repeat it.
      ru: Каждый подтверждённый поиск стоит $0.10 — один раз, сколько бы событий о нём ни сообщало.
    base: &search {routes: [glm], tools: [search]}
    cases:
      - {name: one-search, cassette: search, expect: &one {fee: {searches: 1, each: 0.10}}}
      - {name: repeated-marker, cassette: search-repeated, expect: *one}
      - {name: one-of-two-confirmed, cassette: search-mixed, expect: *one}
      - name: two-searches
        routes: [glm/chat, glm/responses]
        cassette: two-searches
        expect: {fee: &two {searches: 2, each: 0.10, via: {chat: 1}}}
      - name: two-searches
        routes: [glm/messages]
        cassette: two-searches
        set: {tools.0.max_uses: 3}
        expect: {outcome: either, fee: *two}
      - name: no-matches
        routes: [glm/messages, glm/responses]
        cassette: search-empty
        expect: {fee: &empty {searches: 1, each: 0.10, via: {chat: 0}}}

  - id: glm.price.unconfirmed
    level: billing
    statement:
      en: "Without the confirming marker nothing is added to the bill: not for offering the tool, nor for a call that never finished or brought no result."
      ru: Плата не берётся за неиспользованный инструмент, пустой или отсутствующий массив, вызов без результата и незавершённый вызов.
    base: *search
    cases:
      - {name: unused, cassette: plain, expect: &none {fee: {searches: 0, each: 0.10}}}
      - {name: unconfirmed, cassette: search-unconfirmed, expect: *none}
      - {name: empty-array, routes: [glm/chat], cassette: search-empty, expect: {fee: *empty}}
      - {name: doubtful, cassette: search-doubtful, expect: {fee: {searches: 0, each: 0.10, or: [1], via: {responses: 0}}}}

  - id: glm.price.count
    level: billing
    statement:
      en: count is the number of result rows. Two rows are one search, at $0.10.
      ru: Поле count — это число строк результата. Две строки — это один поиск за $0.10.
    base: *search
    cases:
      - {name: two-rows, cassette: search, expect: *one}
      - {name: four-rows, routes: [glm/chat], cassette: two-searches, set: {tools.0.web_search.count: 4}, expect: {fee: *two}}

  - id: glm.price.hold
    level: billing
    needs: [policy]
    statement:
      en: A Messages request reserves $0.10 for each search that max_uses allows, and pays only for the confirmed ones.
      ru: В Messages резервируется max_uses × $0.10. Списание идёт по подтверждённым поискам, остаток освобождается.
    base: {routes: [glm/messages], tools: [search], expect: {checks: [hold-released]}}
    cases:
      - {name: one-held-one-used, cassette: search, expect: {<<: *one, hold: {searches: 1, each: 0.10}}}
      - {name: one-held-none-used, cassette: plain, expect: {<<: *none, hold: {searches: 1, each: 0.10}}}
      - name: three-held-two-used
        cassette: two-searches
        set: {tools.0.max_uses: 3}
        expect: {outcome: either, hold: {searches: 3, each: 0.10}, fee: *two}
