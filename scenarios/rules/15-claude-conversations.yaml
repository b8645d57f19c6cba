format: 1
topic: {en: "Claude: server tools in a conversation", ru: "Claude: серверные инструменты в диалоге"}
rules:
  - id: claude.tools.forwarded
    level: relay
    statement:
      en: Tools go upstream as the client wrote them, with no setting lost or altered.
      ru: Провайдер получает каждый инструмент с тем же типом, лимитами, списками и настройками.
    base: {routes: [claude/messages], cassette: search, expect: {forwarded: [tools]}}
    cases:
      - name: "search-{list}-{uses}"
        each:
          list: &lists {allowed: allowed_domains, blocked: blocked_domains}
          uses: [1, 5]
        tools: [search]
        set:
          tools.0.max_uses: "{uses}"
          "tools.0.{list}": [docs.example.org/3/*, news.example.com, wiki.example.net/guide]
          tools.0.allowed_callers: [direct]
      - name: "fetch-{list}-{limits}"
        each:
          list: *lists
          limits:
            least: {type: web_fetch_20250910, name: web_fetch, max_uses: 1, max_content_tokens: 1, citations: {enabled: false}}
            most: {type: web_fetch_20250910, name: web_fetch, max_uses: 3, max_content_tokens: 25000, citations: {enabled: true}}
        cassette: fetch
        set:
          tools: ["{limits}"]
          "tools.0.{list}": [docs.example.org, news.example.com, wiki.example.net]
          tools.0.allowed_callers: [direct]
      - {name: no-tools, cassette: plain}
      - {name: all-three, tools: [function, search, fetch]}
      - name: on-the-second-turn
        cassette: search-then-answer
        tools: [search, fetch]
        set: {tools.0.max_uses: 2, tools.0.blocked_domains: [ads.example.com]}
        then: [{send: follow-up, expect: {forwarded: [tools]}}]

  - id: claude.tools.server-executed
    level: relay
    statement:
      en: The provider runs its own tools. They never appear as tool_use, and the turn ends with no tool_result from the client.
      ru: Серверные инструменты выполняет провайдер. Они не приходят как tool_use, и ход завершается без tool_result от клиента.
    cases:
      - name: "{tool}"
        routes: [claude/messages]
        each: {tool: [search, fetch]}
        tools: ["{tool}"]
        cassette: "{tool}"
        expect: {intact: [calls, functions, stop], markers: {functions: 0, stop: end_turn}}

  - id: claude.tools.mixed
    level: relay
    statement:
      en: A client tool and a server tool can share a turn. The search result may then come only in the next reply.
      ru: Клиентский и серверный инструменты могут работать в одном ходе. Результат поиска тогда может прийти только в следующем ответе.
    base:
      routes: [claude/messages]
      tools: [search, function]
      expect: {intact: &everything [calls, results, functions, text, stop], forwarded: [tools]}
    cases:
      - name: deferred-search
        cassette: deferred-search
        expect: {markers: {searches: 1, results: 0, functions: 1, stop: tool_use}}
        then:
          - send: function-result
            prompt: &weather "Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"
            expect: {intact: *everything, forwarded: [history], markers: {searches: 0, results: 1, stop: end_turn}}
      - name: function-only
        cassette: function
        expect: {markers: {searches: 0, functions: 1, stop: tool_use}}
        then: [{send: function-result, prompt: *weather, expect: {intact: *everything, forwarded: [history]}}]

  - id: claude.history.encrypted
    level: relay
    statement:
      en: Send a reply back as it came. Its encrypted_content and encrypted_index reach the provider unchanged, and an altered history is an error.
      ru: Возвращайте ответ в историю как есть. Его encrypted_content и encrypted_index доходят до провайдера без изменений, а изменённая история даёт ошибку.
    base: {routes: [claude/messages], tools: [search], cassette: search-then-answer}
    cases:
      - name: sent-back
        then: [{send: follow-up, expect: {forwarded: [history], intact: [text, calls, results]}}]
      - name: altered
        then:
          - send: follow-up
            cassette: history-rejected
            edit: {find: '"encrypted_content":"', replace: '"encrypted_content":"AAAA'}
            expect: {outcome: provider-error}

  - id: claude.pause-turn
    level: relay
    statement:
      en: A long turn may stop with pause_turn. Sending the reply back as it is continues the turn.
      ru: Долгий ход может остановиться с pause_turn. Чтобы продолжить, отправьте ответ обратно как есть.
    base: {routes: [claude/messages], tools: [search], expect: {intact: *everything}}
    cases:
      - name: before-a-result
        cassette: pause-turn
        expect: {markers: {searches: 3, results: 2, stop: pause_turn}}
        then:
          - send: back
            expect: {intact: *everything, forwarded: [history, tools], markers: {searches: 2, results: 3, stop: end_turn}}
      - name: after-a-result
        cassette: pause-after-result
        expect: {markers: {searches: 1, results: 1, stop: pause_turn}}
        then: [{send: back, expect: {intact: *everything, forwarded: [history, tools], markers: {stop: end_turn}}}]
