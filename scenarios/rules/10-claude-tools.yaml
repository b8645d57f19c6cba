format: 1
topic: {en: "Claude: which tools are accepted", ru: "Claude: какие инструменты принимаются"}
rules:
  - id: claude.modes
    level: policy
    needs: [both-modes]
    statement:
      en: Web search and web fetch both work with and without a server prompt.
      ru: Поиск и загрузка страниц работают и с серверным промптом, и без него.
    base: &either-tool
      routes: [claude/messages]
      each: {tool: [search, fetch]}
      tools: ["{tool}"]
      cassette: "{tool}"
      expect: {forwarded: [tools]}
    cases:
      - {name: "{tool}", expect: {intact: [calls, results, text], markers: {results: 1}}}

  - id: claude.tools.versions
    level: policy
    statement:
      en: Only web_search_20250305 and web_fetch_20250910 are accepted. A newer, unknown or missing version gets a 400.
      ru: Принимаются только web_search_20250305 и web_fetch_20250910. Более новая, неизвестная или не указанная версия даёт 400.
    base: *either-tool
    cases:
      - {name: "{tool}-documented"}
      - name: "{tool}-{version}"
        each:
          version: {"20260209": _20260209, "20260318": _20260318, unknown: _20990101, older: _20240101, unversioned: ""}
        set: {tools.0.type: "web_{tool}{version}"}
        expect: {outcome: refused}
      - name: "{tool}-{type}"
        each:
          tool: [search]
          type: {fetch-date: web_search_20250910, suffixed: web_search_20250305_beta, capitals: WEB_SEARCH_20250305}
        set: {tools.0.type: "{type}"}
        expect: {outcome: refused}
      - name: "{tool}-{type}"
        each:
          tool: [fetch]
          type: {search-date: web_fetch_20250305, suffixed: web_fetch_20250910_beta, "20260309": web_fetch_20260309}
        set: {tools.0.type: "{type}"}
        expect: {outcome: refused}

  - id: claude.tools.other-typed
    level: policy
    statement:
      en: Any other typed tool, such as code execution or another API's search, gets a 400.
      ru: Любой другой типизированный инструмент, например выполнение кода или поиск из другого API, даёт 400.
    base: &search
      routes: [claude/messages]
      tools: [search]
      cassette: search
      expect: {forwarded: [tools]}
    cases:
      - name: search-alone
      - name: "{other}-{place}"
        each:
          other:
            code-execution: {type: code_execution_20250825, name: code_execution}
            bash: {type: bash_20250124, name: bash}
            text-editor: {type: text_editor_20250728, name: str_replace_based_edit_tool}
            computer: {type: computer_20250124, name: computer, display_width_px: 1024, display_height_px: 768}
            memory: {type: memory_20250818, name: memory}
            responses-search: {type: web_search_preview}
            chat-search: {type: web_search, web_search: {enable: true}}
          place: {alone: 0, after-search: 1}
        set: {"tools.{place}": "{other}"}
        expect: {outcome: refused}

  - id: claude.tools.client
    level: policy
    statement:
      en: A client tool has no type or the type custom, and may stand beside server tools. The type function gets a 400.
      ru: У клиентского инструмента нет поля type либо оно равно custom; он может стоять рядом с серверными. Тип function даёт 400.
    base:
      routes: [claude/messages]
      each: {company: {alone: [function], beside-server-tools: [function, search, fetch]}}
      tools: "{company}"
      cassette: plain
      expect: {forwarded: [tools]}
    cases:
      - {name: "untyped-{company}"}
      - {name: "custom-{company}", set: {tools.0.type: custom}}
      - {name: "cached-{company}", set: {tools.0.cache_control: {type: ephemeral}}}
      - {name: "function-{company}", set: {tools.0.type: function}, expect: {outcome: refused}}
      - {name: "null-type-{company}", set: {tools.0.type: null}, expect: {outcome: either, charge: twin}}
      - name: "{company}"
        each: {company: {two-functions: [function, function]}}
        set: {tools.1.name: get_forecast}

  - id: claude.tools.name
    level: policy
    statement:
      en: A server tool's name is exactly web_search or web_fetch.
      ru: Поле name серверного инструмента равно в точности web_search или web_fetch.
    base: *either-tool
    cases:
      - {name: "{tool}-exact"}
      - {name: "{tool}-missing", unset: [tools.0.name], expect: &clear {outcome: clear-refusal}}
      - name: "{tool}-{wrong}"
        each:
          tool: [search]
          wrong: {swapped: web_fetch, capitals: Web_Search, longer: web_search_2, padded: "web_search ", empty: "", "null": null}
        set: {tools.0.name: "{wrong}"}
        expect: *clear
      - name: "{tool}-{wrong}"
        each:
          tool: [fetch]
          wrong: {swapped: web_search, capitals: WEB_FETCH, longer: web_fetch_2, padded: " web_fetch", empty: "", "null": null}
        set: {tools.0.name: "{wrong}"}
        expect: *clear

  - id: claude.tools.once
    level: policy
    statement:
      en: A request has at most one server tool of each type.
      ru: В запросе не больше одного серверного инструмента каждого типа.
    base: *search
    cases:
      - name: "{tools}"
        each: {tools: {search-and-fetch: [search, fetch], fetch-and-search: [fetch, search]}}
        tools: "{tools}"
      - name: "{tool}-twice"
        each: {tool: [search, fetch]}
        tools: ["{tool}", "{tool}"]
        twin: {tools: ["{tool}"]}
        expect: *clear
      - name: "{tool}-twice-with-other-limits"
        each: {tool: [search, fetch]}
        tools: ["{tool}", "{tool}"]
        set: {tools.1.max_uses: 1}
        twin: {tools: ["{tool}"]}
        expect: *clear
      - name: "{tool}-again-after-both"
        each: {tool: [search, fetch]}
        tools: [search, fetch, function, "{tool}"]
        twin: {tools: [search, fetch, function]}
        expect: *clear

  - id: claude.tools.callers
    level: policy
    statement:
      en: The one value that allowed_callers may have is ["direct"].
      ru: Поле allowed_callers, если оно указано, равно в точности ["direct"].
    base:
      <<: *either-tool
      set: {tools.0.allowed_callers: [direct]}
    cases:
      - {name: "{tool}-direct"}
      - name: "{tool}-{callers}"
        each:
          callers:
            code-execution: [code_execution_20250825]
            direct-first: [direct, code_execution_20250825]
            direct-last: [code_execution_20250825, direct]
            direct-twice: [direct, direct]
            capitals: [Direct]
            empty: []
            string: direct
        set: {tools.0.allowed_callers: "{callers}"}
        expect: *clear
      - {name: "{tool}-null", set: {tools.0.allowed_callers: null}, expect: {outcome: either, charge: twin}}
