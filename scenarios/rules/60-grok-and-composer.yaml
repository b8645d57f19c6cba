format: 1
topic: {en: "Grok and Composer: built-in search", ru: "Grok и Composer: встроенный поиск"}
rules:
  - id: grok.built-in-search
    level: relay
    statement:
      en: Grok searches by itself. A request with no tools gets the answer, and no call for the client to run.
      ru: Grok ищет сам. Запрос без инструментов получает ответ, и клиенту не нужно ничего выполнять.
    base: {routes: [grok]}
    cases: &built-in-search
      - {name: no-tools, cassette: search, expect: {intact: [text, functions, stop], forwarded: [prompt], markers: {functions: 0}}}

  - id: grok.typed-tools
    level: policy
    statement:
      en: Grok does not accept Anthropic's typed server tools.
      ru: Grok не принимает типизированные серверные инструменты Anthropic.
    base: {routes: [grok]}
    cases: &typed-tools
      - name: "{tool}"
        each:
          tool:
            search: {type: web_search_20250305, name: web_search, max_uses: 3}
            fetch: {type: web_fetch_20250910, name: web_fetch, max_uses: 2, max_content_tokens: 12000}
            code-execution: {type: code_execution_20250825, name: code_execution}
        cassette: plain
        set: {tools: ["{tool}"]}
        expect: {outcome: error-or-removed}
      - name: search-after-a-function
        cassette: plain
        tools: [function]
        set: {tools.1: {type: web_search_20250305, name: web_search, max_uses: 3}}
        expect: {outcome: error-or-removed}

  - id: grok.client-functions
    level: relay
    statement:
      en: "Function calling works with Grok: the definition, the model's call and the client's result all get through."
      ru: Клиентская функция передаётся в Grok, её вызов возвращается клиенту, а результат уходит обратно.
    base: {routes: [grok]}
    cases: &client-functions
      - name: round-trip
        cassette: function
        tools: [function]
        expect: {forwarded: [functions], intact: [functions, stop], markers: {functions: 1}}
        then:
          - send: function-result
            prompt: "Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"
            expect: {forwarded: [history], intact: [text, functions, stop]}

  - id: grok.price.search
    level: billing
    needs: [price]
    statement:
      en: Where a gateway gives a price for Grok's searches, each search that the provider reports costs that much.
      ru: Если шлюз указывает цену поиска Grok, столько стоит каждый поиск, о котором сообщил провайдер.
    cases:
      # On Chat the provider does not say that it searched.
      - {name: one-search, routes: [grok], cassette: search, expect: {fee: {searches: 1, via: {chat: 0}}}}

  - id: composer.built-in-search
    level: relay
    statement:
      en: Composer searches by itself. A request with no tools gets the answer, and no call for the client to run.
      ru: Composer ищет сам. Запрос без инструментов получает ответ, и клиенту не нужно ничего выполнять.
    base: {routes: [composer]}
    cases: *built-in-search

  - id: composer.typed-tools
    level: policy
    statement:
      en: Composer does not accept Anthropic's typed server tools.
      ru: Composer не принимает типизированные серверные инструменты Anthropic.
    base: {routes: [composer]}
    cases: *typed-tools

  - id: composer.client-functions
    level: relay
    statement:
      en: "Function calling works with Composer: the definition, the model's call and the client's result all get through."
      ru: Клиентская функция передаётся в Composer, её вызов возвращается клиенту, а результат уходит обратно.
    base: {routes: [composer]}
    cases: *client-functions
