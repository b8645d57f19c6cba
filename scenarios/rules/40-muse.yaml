format: 1
topic: {en: "Muse: Meta search", ru: "Muse: поиск Meta"}
rules:
  - id: muse.messages
    level: relay
    statement:
      en: On Messages web_search_20250305 turns on Meta's search.
      ru: В Messages поиск Meta включает web_search_20250305.
    base: &answered
      name: "{tape}"
      each: {tape: {one-search: search, with-page-reads: page-read, no-search: plain}}
      tools: [search]
      cassette: "{tape}"
      expect: {forwarded: [search, prompt], intact: [text, functions, stop]}
    cases:
      - routes: [muse/messages]
      - <<: &off {name: no-tool, each: {tape: [plain]}, tools: [], expect: {forwarded: [], checks: [search-off]}}
        routes: [muse/messages]

  - id: muse.responses
    level: relay
    statement:
      en: 'On Responses {"type": "web_search"} turns on Meta''s search.'
      ru: 'В Responses поиск Meta включает {"type": "web_search"}.'
    base: *answered
    cases:
      - routes: [muse/responses]
      - {<<: *off, routes: [muse/responses]}

  - id: muse.claude-code
    level: relay
    statement:
      en: Claude Code's search request works on Muse.
      ru: Поисковый запрос из Claude Code работает с Muse.
    base:
      routes: [muse/messages]
      tools: [search]
      cassette: two-searches
      query: beta=true
      headers: {Accept: application/json, User-Agent: "claude-cli/2.1.0 (external, cli)"}
      set:
        max_tokens: 32000
        system:
          - {type: text, text: You are a coding agent.}
          - {type: text, text: You search the web for another agent., cache_control: {type: ephemeral}}
        messages.0.content: [{type: text, text: "Search the web for: {prompt}"}]
        metadata: {user_id: user_0123456789abcdef}
        tools.0.max_uses: 8
      expect: {forwarded: [search], intact: [text, functions], never: {max_uses: "*"}}
    cases:
      - {name: current-models, set: {tool_choice: {type: auto}, output_config: {effort: high}}}
      - {name: older-models, set: {tool_choice: {type: tool, name: web_search}, thinking: {type: disabled}}}

  - id: muse.chat-none
    level: policy
    statement:
      en: Chat Completions works on Muse, but has no search.
      ru: Chat Completions работает с Muse, но поиска в нём нет.
    base: {routes: [muse/chat], cassette: plain}
    cases:
      - {name: no-tools, expect: {intact: [text]}}
      - name: "{tool}"
        each: {tool: {bare: {type: web_search}, messages-shape: {type: web_search_20250305, name: web_search}}}
        set: {tools: ["{tool}"]}
        expect: {outcome: inert}

  - id: muse.no-fetch
    level: policy
    statement:
      en: Muse has no web_fetch tool. Its search reads pages by itself.
      ru: У Muse нет инструмента web_fetch. Страницы читает сам поиск.
    base: {cassette: plain, expect: {outcome: inert}}
    cases:
      - {name: alone, routes: [muse/messages], tools: [fetch], twin: {tools: [search]}}
      - {name: alone, routes: [muse/responses], tools: [search], set: {tools.0.type: web_fetch}}

  - id: muse.max-uses
    level: policy
    statement:
      en: Any max_uses is allowed and none limits anything, since the number of searches is up to Meta.
      ru: Поле max_uses принимается, в том числе больше 5, но не соблюдается. Сколько раз искать, решает Meta.
    base:
      routes: [muse/messages]
      tools: [search]
      # Meta answers max_uses with a 400, and max_tool_calls would enforce it.
      expect: {forwarded: [search], intact: [text], checks: [like-twin], never: {max_uses: "*", max_tool_calls: "*"}}
    cases:
      - {name: three-searches-under-one, cassette: three-searches, set: {tools.0.max_uses: 1}}
      - {name: "{uses}", each: {uses: {five: 5, six: 6, eight: 8, hundred: 100}}, cassette: seven-searches, set: {tools.0.max_uses: "{uses}"}}

  - id: muse.domains-refused
    level: policy
    statement:
      en: Muse has no domain lists. A request with allowed_domains or blocked_domains is refused.
      ru: У Muse нет списков доменов. Запрос с allowed_domains или blocked_domains отклоняется.
    base:
      routes: &searching [muse/messages, muse/responses]
      each: {list: {allowed: allowed_domains, blocked: blocked_domains}}
      tools: [search]
      cassette: search
      expect: {outcome: clear-refusal}
    cases:
      - {name: "{list}", set: {"tools.0.{list}": [docs.example.org]}}
      - name: "{list}-{nothing}"
        each: {nothing: {empty: [], "null": null}}
        set: {"tools.0.{list}": "{nothing}"}
        expect: {outcome: either, forwarded: [search], charge: twin}

  - id: muse.price.search
    level: billing
    statement:
      en: Each search costs $0.0025, from the first, and past max_uses too.
      ru: Каждый поиск стоит $0.0025, начиная с первого и сверх max_uses тоже.
    base: &search {routes: *searching, tools: [search]}
    cases:
      - {name: two-searches, cassette: two-searches, expect: {fee: {searches: 2, each: 0.0025}}}
      - &none {name: no-search, cassette: plain, expect: {fee: {searches: 0, each: 0.0025}}}
      - &one {name: one-search, cassette: search, expect: {fee: {searches: 1, each: 0.0025}}}
      - &seven {name: seven-searches, cassette: seven-searches, expect: {fee: {searches: 7, each: 0.0025}}}
      - &past-max-uses
        name: past-max-uses
        routes: [muse/messages]
        cassette: three-searches
        set: {tools.0.max_uses: 1}
        expect: {fee: {searches: 3, each: 0.0025}}
      - {name: several-queries-in-one-call, cassette: several-queries, expect: {fee: {searches: 1, or: [3], each: 0.0025}}}

  - id: muse.price.hold
    level: billing
    needs: [policy]
    statement:
      en: Five searches, $0.0125, are held before the answer. The charge follows the real number of searches.
      ru: До ответа резервируются пять поисков, $0.0125. Списание идёт по фактическому числу поисков.
    base: {<<: *search, expect: {hold: {searches: 5, each: 0.0025}, checks: [hold-released]}}
    cases:
      - *one
      - *none
      - {name: five-searches, cassette: five-searches, expect: {fee: {searches: 5, each: 0.0025}}}
      - *seven
      - *past-max-uses

  - id: muse.price.page-read
    level: billing
    statement:
      en: Pages that the search opens or looks through add nothing to the fee.
      ru: Открытие или чтение страницы не считается платным поиском.
    base: *search
    cases:
      - {name: beside-a-search, cassette: page-read, expect: {fee: {searches: 1, each: 0.0025}}}
      - {name: alone, cassette: page-read-only, expect: {fee: {searches: 0, each: 0.0025}}}
