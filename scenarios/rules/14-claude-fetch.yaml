format: 1
topic: {en: "Claude: web fetch", ru: "Claude: загрузка страниц"}
rules:
  - id: claude.fetch.blocks
    level: relay
    statement:
      en: A fetch arrives as server_tool_use with its URL, then web_fetch_tool_result with its document.
      ru: Загрузка приходит блоком server_tool_use с URL, затем блоком web_fetch_tool_result с документом.
    base: &fetch
      routes: [claude/messages]
      tools: [fetch]
      expect: {intact: [calls, results, text]}
    cases:
      - {name: one-page, cassette: fetch, expect: &one-page {markers: {fetches: 1, results: 1, errors: []}}}
      - {name: two-pages, cassette: fetch-then-fetch, expect: {markers: {fetches: 2, results: 2}}}

  - id: claude.fetch.citations
    level: relay
    statement:
      en: Citations of a fetched page arrive when they are enabled, and none is added when they are not.
      ru: Цитаты из загруженной страницы приходят, если они включены, и не появляются, если выключены.
    base: {<<: *fetch, cassette: fetch, expect: {intact: [citations, text], forwarded: [tools], markers: {citations: 0}}}
    cases:
      - {name: enabled, cassette: fetch-citations, set: {tools.0.citations: {enabled: true}}, expect: {markers: {citations: 3}}}
      - {name: disabled, set: {tools.0.citations: {enabled: false}}}
      - {name: left-out}

  - id: claude.fetch.error
    level: relay
    statement:
      en: A failed fetch arrives inside a 200, as web_fetch_tool_result_error with its error_code.
      ru: Неудачная загрузка приходит внутри ответа 200 как web_fetch_tool_result_error со своим error_code.
    base: *fetch
    cases:
      - name: "{code}"
        each:
          code: [url_not_accessible, invalid_tool_input, unavailable, max_uses_exceeded, too_many_requests, url_too_long,
                 url_not_allowed, url_not_in_prior_context, unsupported_content_type, content_too_large]
        cassette: "fetch-error-{code}"
        expect: {markers: {errors: ["{code}"]}}

  - id: claude.fetch.url-length
    level: relay
    statement:
      en: A URL of up to 250 characters is fetched. A longer one gives the url_too_long block.
      ru: Загружается URL длиной до 250 символов. Более длинный даёт блок url_too_long.
    base: &from-prompt {<<: *fetch, expect: {intact: [calls, results, text], forwarded: [prompt]}}
    cases:
      - {name: 250-characters, cassette: fetch-url-250, expect: *one-page}
      - {name: 251-characters, cassette: fetch-error-url_too_long, expect: {markers: {errors: [url_too_long]}}}

  - id: claude.fetch.url-source
    level: relay
    statement:
      en: Only a URL that the conversation already holds can be fetched, whether the user, a client tool, a search or an earlier page supplied it. For the rest an error block comes back.
      ru: URL загружается, если он уже был в сообщении пользователя, в результате клиентского инструмента, поиска или загрузки. Любой другой даёт блок ошибки.
    base: *from-prompt
    cases:
      - {name: user-message, cassette: fetch, expect: *one-page}
      - name: client-tool-result
        cassette: function-then-fetch
        tools: [fetch, function]
        then:
          - send: function-result
            prompt: "Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"
            expect: {<<: *one-page, intact: [calls, results], forwarded: [history]}
      - {name: search-result, cassette: search-then-fetch, tools: [search, fetch], expect: {markers: {searches: 1, fetches: 1, errors: []}}}
      - {name: fetch-result, cassette: fetch-then-fetch, expect: {markers: {fetches: 2, errors: []}}}
      - {name: from-nowhere, cassette: fetch-error-url_not_in_prior_context, expect: {markers: {errors: [url_not_in_prior_context]}}}

  - id: claude.fetch.content-types
    level: relay
    statement:
      en: Text, HTML and PDF arrive whole. Another type gives the unsupported_content_type block.
      ru: Текст, HTML и PDF приходят целиком. Другой тип даёт блок unsupported_content_type.
    base: *fetch
    cases:
      - {name: text, cassette: fetch, expect: *one-page}
      - {name: html, cassette: fetch-html, expect: *one-page}
      - {name: small-pdf, cassette: fetch-pdf, expect: *one-page}
      # The text is a PDF comment in base64; repeated, it makes one line of 3 MB.
      - {name: large-pdf, cassette: fetch-pdf, deliver: {grow: {text: JSBmaWxsZXIuLi4K, times: 200000}}, expect: *one-page}
      - {name: other, cassette: fetch-error-unsupported_content_type, expect: {markers: {errors: [unsupported_content_type]}}}

  - id: claude.fetch.javascript
    level: relay
    statement:
      en: Pages are not rendered. For one that needs JavaScript, the client gets what the provider got.
      ru: Страницы не отрисовываются. Если странице нужен JavaScript, клиент получает то же, что получил провайдер.
    base: *fetch
    cases:
      - {name: empty-shell, cassette: fetch-javascript, expect: *one-page}

  - id: claude.fetch.failed-attempts
    level: relay
    statement:
      en: Failed fetches use up max_uses too. Their errors arrive in order, and then max_uses_exceeded.
      ru: Неудачные загрузки тоже расходуют max_uses. Их ошибки приходят по порядку, а за ними max_uses_exceeded.
    base: *fetch
    cases:
      - name: two-failures-of-two
        cassette: fetch-failed-attempts
        set: {tools.0.max_uses: 2}
        expect:
          markers: {errors: [url_not_accessible, unavailable, max_uses_exceeded]}
          within: {max_uses: {min: 2, max: 2}}

  - id: claude.fetch.truncation
    level: relay
    statement:
      en: max_content_tokens is approximate and applies to text only. The provider applies it, and the gateway cuts nothing.
      ru: Лимит max_content_tokens приблизителен и относится только к тексту. Его применяет провайдер, а шлюз ничего не обрезает.
    base: *fetch
    cases:
      - name: "{page}-over-the-limit"
        each: {page: {text: fetch-long, pdf: fetch-pdf}}
        cassette: "{page}"
        set: {tools.0.max_content_tokens: 20}
        expect: {<<: *one-page, within: {max_content_tokens: {min: 20, max: 20}}}
