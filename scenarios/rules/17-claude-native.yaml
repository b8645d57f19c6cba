format: 1
topic: {en: "Claude: the provider's own rules", ru: "Claude: собственные правила провайдера"}
rules:
  - id: native.user-location
    level: native
    statement:
      en: user_location reaches the provider.
      ru: Поле user_location доходит до провайдера.
    base: &search {routes: [claude/messages], tools: [search], cassette: search, expect: {forwarded: [tools]}}
    cases:
      - name: city
        set: {tools.0.user_location: {type: approximate, city: São Paulo, region: SP, country: BR, timezone: America/Sao_Paulo}}

  - id: native.versions
    level: native
    statement:
      en: web_search_20260209 and web_search_20260318 reach the provider, and their code-execution blocks come back.
      ru: Версии web_search_20260209 и web_search_20260318 доходят до провайдера, а их блоки выполнения кода возвращаются.
    base: *search
    cases:
      - name: "{date}"
        each: {date: ["20260209", "20260318"]}
        cassette: dynamic-filtering
        set: {tools.0.type: "web_search_{date}"}
        expect: {intact: [calls, results, other, text], markers: {searches: 1, results: 1}}

  - id: native.max-uses
    level: native
    statement:
      en: max_uses may be above 5, or left out.
      ru: Поле max_uses может быть больше 5 или отсутствовать.
    base: *search
    cases:
      - {name: eight, set: {tools.0.max_uses: 8}}
      - {name: none, unset: [tools.0.max_uses]}

  - id: native.domains-exclusive
    level: native
    statement:
      en: allowed_domains with blocked_domains gets a 400, from the gateway or from the provider.
      ru: Списки allowed_domains и blocked_domains вместе дают 400 — от шлюза или от провайдера.
    base:
      <<: *search
      each: {tool: [search, fetch]}
      tools: ["{tool}"]
      cassette: "{tool}"
      set: {tools.0.allowed_domains: [docs.example.org]}
    cases:
      - {name: "{tool}-one-list"}
      - {name: "{tool}-both-lists", set: {tools.0.blocked_domains: [ads.example.com]}, expect: {outcome: refused}}
