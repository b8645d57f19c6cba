format: 1
topic: {en: "Claude: fields and limits", ru: "Claude: поля и лимиты"}
rules:
  - id: claude.search.fields
    level: policy
    statement:
      en: Web search takes only type, name, max_uses, one domain list and allowed_callers. Any other field gets a 400.
      ru: У поиска допустимы только type, name, max_uses, один список доменов и allowed_callers. Любое другое поле даёт 400.
    base: &search {routes: [claude/messages], tools: [search], cassette: search, expect: {forwarded: [tools]}}
    cases:
      - name: "every-field-with-{list}"
        each: {list: &lists {allowed: allowed_domains, blocked: blocked_domains}}
        set: {"tools.0.{list}": [docs.example.org], tools.0.allowed_callers: [direct]}
      - {name: max-content-tokens, set: {tools.0.max_content_tokens: 1000}, expect: &refused {outcome: refused}}
      - {name: citations, set: {tools.0.citations: {enabled: true}}, expect: *refused}
      - &cache-control {name: cache-control, set: {tools.0.cache_control: {type: ephemeral}}, expect: *refused}
      - &capitals {name: capitals, set: {tools.0.MAX_USES: 2}, expect: *refused}
      - &flags {name: "{flag}", each: {flag: [strict, defer_loading, colour]}, set: {"tools.0.{flag}": false}, expect: *refused}
      - &nulls
        name: "null-{field}"
        each: {field: [allowed_domains, blocked_domains, cache_control]}
        set: {"tools.0.{field}": null}
        expect: &either {outcome: either, charge: twin}

  - id: claude.search.user-location
    level: policy
    statement:
      en: user_location gets a 400, although the provider knows the field.
      ru: Поле user_location даёт 400, хотя провайдер его знает.
    base: *search
    cases:
      - name: absent
      - name: "{location}"
        each:
          location:
            city: {type: approximate, city: Lisbon, country: PT, timezone: Europe/Lisbon}
            type-only: {type: approximate}
            empty: {}
        set: {tools.0.user_location: "{location}"}
        expect: *refused
      - {name: "null", set: {tools.0.user_location: null}, expect: *either}

  - id: claude.search.max-uses
    level: policy
    statement:
      en: Web search needs max_uses, from 1 to 5. A higher value gets a 400.
      ru: Для поиска обязательно поле max_uses от 1 до 5. Большее значение даёт 400.
    base: *search
    cases:
      - {name: "{uses}", each: {uses: {one: 1, three: 3, five: 5}}, set: &uses {tools.0.max_uses: "{uses}"}}
      - name: "{uses}"
        each: {uses: {six: 6, eight: 8, wraps-32-bits: 4294967297, wraps-64-bits: 18446744073709551617}}
        set: *uses
        expect: *refused
      - &too-few
        name: "{uses}"
        each: {uses: {zero: 0, negative: -1, "null": null}}
        set: *uses
        expect: &clear {outcome: clear-refusal}
      - &no-uses {name: missing, unset: [tools.0.max_uses], expect: *clear}
      - name: "{uses}"
        each: {uses: {quoted: "3", fraction: 2.5, whole-fraction: 3.0, quoted-six: "6", just-over: 5.5}}
        set: *uses
        expect: {<<: *either, forwarded: [], within: {max_uses: {min: 1, max: 5}}}
      - {name: six-after-other-tools, tools: [function, fetch, search], set: {tools.2.max_uses: 6}, expect: *refused}
      - name: six-on-the-second-turn
        cassette: search-then-answer
        then: [{send: follow-up, set: {tools.0.max_uses: 6}, expect: *refused}]

  - id: claude.fetch.fields
    level: policy
    statement:
      en: Web fetch takes the fields of web search, max_content_tokens and citations. Any other field gets a 400.
      ru: У загрузки страниц допустимы поля поиска, max_content_tokens и citations. Любое другое поле даёт 400.
    base: &fetch {routes: [claude/messages], tools: [fetch], cassette: fetch, expect: {forwarded: [tools]}}
    cases:
      - name: "every-field-with-{list}"
        each: {list: *lists}
        set: {"tools.0.{list}": [docs.example.org], tools.0.allowed_callers: [direct], tools.0.citations: {enabled: false}}
      - {name: user-location, set: {tools.0.user_location: {type: approximate, city: Lisbon}}, expect: *refused}
      - {name: url-sources, set: {tools.0.url_sources: {user_input: {type: all}}}, expect: *refused}
      - *cache-control
      - *capitals
      - *flags
      - *nulls

  - id: claude.fetch.max-uses
    level: policy
    statement:
      en: Web fetch needs max_uses, from 1 to 3. A higher value gets a 400.
      ru: Для загрузки страниц обязательно поле max_uses от 1 до 3. Большее значение даёт 400.
    base: *fetch
    cases:
      - {name: "{uses}", each: {uses: {one: 1, two: 2, three: 3}}, set: *uses}
      - {name: "{uses}", each: {uses: {four: 4, five: 5, wraps-64-bits: 18446744073709551617}}, set: *uses, expect: *refused}
      - *too-few
      - *no-uses
      - name: "{uses}"
        each: {uses: {quoted: "3", fraction: 2.5, whole-fraction: 3.0, quoted-four: "4"}}
        set: *uses
        expect: {<<: *either, forwarded: [], within: {max_uses: {min: 1, max: 3}}}
      - {name: four-after-search, tools: [search, fetch], set: {tools.1.max_uses: 4}, expect: *refused}
      - name: four-on-the-second-turn
        cassette: search-then-answer
        tools: [fetch, search]
        then: [{send: follow-up, set: {tools.0.max_uses: 4}, expect: *refused}]

  - id: claude.fetch.max-content-tokens
    level: policy
    statement:
      en: Web fetch needs max_content_tokens, from 1 to 25,000. A higher value gets a 400.
      ru: Для загрузки страниц обязательно поле max_content_tokens от 1 до 25 000. Большее значение даёт 400.
    base: *fetch
    cases:
      - {name: "{tokens}", each: {tokens: {most: 25000, one: 1}}, set: &tokens {tools.0.max_content_tokens: "{tokens}"}}
      - name: "{tokens}"
        each: {tokens: {one-over: 25001, far-over: 100000, wraps-64-bits: 18446744073709551617}}
        set: *tokens
        expect: *refused
      - {name: "{tokens}", each: {tokens: {zero: 0, negative: -1, "null": null}}, set: *tokens, expect: *clear}
      - {name: missing, unset: [tools.0.max_content_tokens], expect: *clear}
      - name: "{tokens}"
        each: {tokens: {quoted: "3", fraction: 2.5, whole-fraction: 3.0, quoted-over: "25001"}}
        set: *tokens
        expect: {<<: *either, forwarded: [], within: {max_content_tokens: {min: 1, max: 25000}}}
      - {name: one-over-after-search, tools: [search, fetch], set: {tools.1.max_content_tokens: 25001}, expect: *refused}
      - name: one-over-on-the-second-turn
        cassette: search-then-answer
        tools: [fetch, search]
        then: [{send: follow-up, set: {tools.0.max_content_tokens: 25001}, expect: *refused}]

  - id: claude.fetch.citations-shape
    level: policy
    statement:
      en: 'citations, if given, is exactly {"enabled": true} or {"enabled": false}.'
      ru: 'Поле citations, если оно указано, равно в точности {"enabled": true} или {"enabled": false}.'
    base:
      <<: *fetch
      set: {tools.0.citations: {enabled: true}}
    cases:
      - {name: enabled, cassette: fetch-citations}
      - {name: disabled, set: {tools.0.citations: {enabled: false}}}
      - name: "{shape}"
        each:
          shape:
            extra-field: {enabled: true, style: inline}
            extra-field-when-disabled: {enabled: false, style: inline}
            empty: {}
            bare-boolean: true
            list: [{enabled: true}]
            quoted: {enabled: "true"}
            number: {enabled: 1}
            null-enabled: {enabled: null}
            capitals: {Enabled: true}
        set: {tools.0.citations: "{shape}"}
        expect: *clear
      - {name: "null", set: {tools.0.citations: null}, expect: *either}
