format: 1
topic: {en: "Refused requests", ru: "Отклонённые запросы"}
rules:
  - id: common.price.refused
    level: billing
    needs: [policy]
    statement:
      en: After a refusal the balance is as it was, with nothing reserved.
      ru: Отклонённый запрос ничего не стоит и не оставляет резерва.
    base: {tools: [search], cassette: search, expect: {outcome: clear-refusal, charge: free, checks: [hold-released]}}
    cases:
      - {name: over-a-limit, routes: [claude/messages], set: {tools.0.max_uses: 50}}
      - {name: fetch-over-a-limit, routes: [claude/messages], tools: [fetch], cassette: fetch, set: {tools.0.max_content_tokens: 50000}}
      - name: "{fault}"
        routes: [claude/messages]
        each:
          fault:
            version: {type: web_search_20990101, name: web_search, max_uses: 5}
            other-typed-tool: {type: bash_20250124, name: bash}
            name: {type: web_search_20250305, name: search, max_uses: 5}
            unknown-field: {type: web_search_20250305, name: web_search, max_uses: 5, colour: red}
            scheme: {type: web_search_20250305, name: web_search, max_uses: 5, allowed_domains: ["https://example.org"]}
            wildcard: {type: web_search_20250305, name: web_search, max_uses: 5, blocked_domains: ["*.example.org"]}
        set: {tools.0: "{fault}"}
      - {name: tool-twice, routes: [claude/messages], tools: [search, search], twin: {tools: [search]}}
      - name: both-lists
        routes: [claude/messages]
        set: {tools.0.allowed_domains: [docs.example.org], tools.0.blocked_domains: [ads.example.com]}
      - {name: domain-list, routes: [gemini, muse/messages, muse/responses], set: {tools.0.allowed_domains: [docs.example.org]}}
      - {name: fetch, routes: [gemini/messages], tools: [search, fetch], twin: {tools: [search]}}
      # These may be served instead, and then cost what the same reply does.
      - name: substitute
        routes: [glm, muse/chat]
        cassette: plain
        set: {tools: [{type: web_search}]}
        expect: {outcome: either, charge: twin}
      - name: typed-tool
        routes: [built-in-search]
        cassette: plain
        set: {tools: [{type: web_search_20250305, name: web_search, max_uses: 3}]}
        expect: {outcome: error-or-removed, charge: twin}

  - id: advised.refusal.names-cause
    level: advised
    statement:
      en: The error message of a refusal says which tool or field caused it.
      ru: В отказе названы инструмент или поле, из-за которых он произошёл.
    base: {routes: [claude/messages], tools: [search], cassette: search, expect: {outcome: either}}
    cases:
      - {name: max-uses, set: {tools.0.max_uses: 50}, expect: {names: [max_uses, web_search]}}
      - {name: unknown-field, set: {tools.0.user_location: {type: approximate}}, expect: {names: [user_location, web_search]}}
      - {name: version, set: {tools.0.type: web_search_20990101}, expect: {names: [web_search]}}
      - name: both-lists
        set: {tools.0.allowed_domains: [docs.example.org], tools.0.blocked_domains: [ads.example.com]}
        expect: {names: [_domains, web_search]}
      - name: domain-list
        routes: [gemini, muse/messages, muse/responses]
        set: {tools.0.blocked_domains: [ads.example.com]}
        expect: {names: [blocked_domains, web_search]}
      - {name: fetch, routes: [gemini/messages, muse/messages], tools: [fetch], twin: {tools: [search]}, expect: {names: [web_fetch]}}
      - name: foreign-tool
        routes: [glm/chat, glm/responses, muse/chat, built-in-search]
        cassette: plain
        set: {tools: [{type: web_search_20250305, name: web_search, max_uses: 1}]}
        expect: {names: [web_search]}
      - {name: foreign-tool, routes: [glm/messages], set: {tools: [{type: web_search_preview}]}, expect: {names: [web_search]}}
