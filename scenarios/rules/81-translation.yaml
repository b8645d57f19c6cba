format: 1
topic: {en: "Requests and translation", ru: "Запросы и перевод между API"}
rules:
  - id: advised.sources
    level: advised
    statement:
      en: A translated reply keeps its search markers, its sources, and its citations on the right text.
      ru: Переведённый ответ сохраняет признаки поиска, источники и цитаты на нужных отрывках текста.
    base: {tools: [search], expect: {intact: [sources]}}
    cases:
      - {name: one-search, routes: [gemini, muse/messages, muse/responses, glm], cassette: search}
      - {name: two-searches, routes: &translated [gemini, muse/messages, muse/responses], cassette: two-searches}
      - {name: no-search, routes: *translated, cassette: plain}
      - name: claude-code
        routes: [gemini/messages, muse/messages]
        cassette: three-searches
        query: beta=true
        set: {tools.0.max_uses: 8, tool_choice: {type: auto}}

  - id: advised.restrictions
    level: advised
    statement:
      en: A domain list is honoured by the provider or refused. It is never dropped in silence.
      ru: Список доменов либо передаётся провайдеру, либо отклоняется. Молча он не отбрасывается.
    base: {tools: [search], cassette: search, expect: {outcome: either, forwarded: [domains]}}
    cases:
      - name: "{list}"
        routes: [claude/messages, glm/messages, gemini/messages, muse/messages]
        each: {list: {allowed: allowed_domains, blocked: blocked_domains}}
        set: {"tools.0.{list}": &two [docs.example.org, news.example.com]}
      - name: "{list}-in-filters"
        routes: [gemini/responses, muse/responses]
        each: {list: {allowed: allowed_domains, blocked: blocked_domains}}
        set: {"tools.0.filters.{list}": *two}
      - {name: domain-filter, routes: [glm/chat], set: {tools.0.web_search.search_domain_filter: docs.example.org}}

  - id: advised.usage
    level: advised
    statement:
      en: Token counts in the reply match those that the provider gave last.
      ru: Клиент видит тот же usage, который провайдер сообщил в конце ответа.
    base: &everywhere
      routes: ["*"]
      tools: [search]
      cassette: search
    cases:
      - {name: search, expect: {intact: [usage]}}
      - name: cached
        cassette: cache
        expect: {intact: [usage]}

  - id: advised.functions
    level: advised
    statement:
      en: "Function calling works on every route: the definition, the model's call and the client's result all get through."
      ru: На любом маршруте клиентская функция передаётся провайдеру, её вызов возвращается, а результат уходит обратно.
    cases:
      - name: round-trip
        routes: ["*"]
        cassette: function
        tools: [function]
        expect: {forwarded: [functions], intact: [functions, stop], markers: {functions: 1}}
        then:
          - send: function-result
            prompt: "Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"
            expect: {forwarded: [history], intact: [text, functions, stop]}

  - id: advised.request.malformed
    level: advised
    statement:
      en: Broken JSON, a wrong type or very deep nesting gets a 4xx, and never a 5xx.
      ru: Некорректный JSON, неверный тип или очень глубокая вложенность дают 4xx, но не 5xx.
    base: {<<: *everywhere, cassette: plain, expect: {outcome: client-error}}
    cases:
      - {name: broken-json, only: plain, edit: {find: '"model":', replace: '"model"::'}}
      - {name: tools-as-text, set: {tools: web_search}}
      - {name: conversation-of-the-wrong-type, set: {messages: "{prompt}", input: 7}}
      - {name: tool-as-number, set: {tools: [7]}}
      - {name: deep-nesting, only: plain, set: {tools: DEEP}, edit: {find: '"DEEP"', replace: "", nest: 20000}}

  - id: advised.request.duplicate-keys
    level: advised
    needs: [policy]
    statement:
      en: A repeated or escaped key cannot carry a forbidden value to the provider.
      ru: Повторённый или экранированный ключ не может пронести к провайдеру запрещённое значение.
    base:
      routes: [claude/messages]
      tools: [search]
      cassette: search
      expect: {outcome: either, never: {max_uses: 99, user_location: "*", type: web_search_20260209}}
    cases:
      - name: "{trick}"
        each:
          trick:
            bad-value-last: '"max_uses":5,"max_uses":99}'
            bad-value-first: '"max_uses":99,"max_uses":5}'
            escaped-repeat: '"max_uses":5,"max_\u0075ses":99}'
            escaped-field: '"max_uses":5,"user_\u006cocation":{"type":"approximate"}}'
            repeated-type: '"max_uses":5,"type":"web_search_20260209"}'
            bad-tools-last: '"max_uses":5}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":99}'
            bad-tools-first: '"max_uses":99}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}'
            escaped-tools: '"max_uses":5}],"t\u006fols":[{"type":"web_search_20250305","name":"web_search","max_uses":99}'
        edit: {find: '"max_uses":5}', replace: "{trick}"}

  - id: advised.request.client-identity
    level: advised
    statement:
      en: Every client is treated alike, whatever it sends as User-Agent or Accept, and with or without ?beta=true.
      ru: Результат не зависит от User-Agent, Accept и ?beta=true.
    base: {<<: *everywhere, expect: {outcome: as-twin, charge: twin}}
    cases:
      - name: "{client}"
        each:
          client: &clients
            claude-code: {User-Agent: "claude-cli/2.1.0 (external, cli)", Accept: application/json}
            codex: {User-Agent: codex_cli_rs/0.100.0, Accept: text/event-stream}
        headers: "{client}"
      - {name: beta-query, query: beta=true}
      - name: "over-a-limit-from-{client}"
        routes: [claude/messages]
        each: {client: *clients}
        headers: "{client}"
        query: beta=true
        set: &eight {tools.0.max_uses: 8}
        twin: {set: *eight}

  - id: advised.clients.codex
    level: advised
    statement:
      en: Codex's search request works on Responses, for Gemini and for Muse.
      ru: Поисковый запрос из Codex работает в Responses с Gemini и с Muse.
    cases:
      - name: live-search
        routes: [gemini/responses, muse/responses]
        tools: [function, search]
        cassette: search
        headers: {User-Agent: codex_cli_rs/0.100.0}
        unset: [max_output_tokens]
        set:
          instructions: You are a coding agent.
          input:
            - {type: message, role: developer, content: [{type: input_text, text: The sandbox is read-only.}]}
            - {type: message, role: user, content: [{type: input_text, text: "{prompt}"}]}
          tools.1.external_web_access: true
          tools.2:
            type: namespace
            name: agents
            description: Work with other agents.
            tools: [{type: function, name: wait, description: Wait for one., strict: false, parameters: {type: object, properties: {}}}]
          tool_choice: auto
          parallel_tool_calls: true
          reasoning: {summary: auto}
          store: false
          include: [reasoning.encrypted_content]
          prompt_cache_key: 0190c0de-0000-7000-8000-000000000000
        expect: {forwarded: [search], intact: [text, calls, functions]}
