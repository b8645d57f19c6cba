format: 1
topic: {en: "Kimi: search and fetch endpoints", ru: "Kimi: отдельные вызовы поиска и загрузки"}
rules:
  - id: kimi.search
    level: relay
    statement:
      en: POST /v1/kimi/search returns the text of the results.
      ru: POST /v1/kimi/search возвращает текст результатов.
    cases:
      - {name: results, routes: [kimi/kimi-search], cassette: kimi/search, expect: &text {intact: [text], forwarded: [prompt]}}

  - id: kimi.fetch
    level: relay
    statement:
      en: POST /v1/kimi/fetch returns the text of the page.
      ru: POST /v1/kimi/fetch возвращает текст страницы.
    cases:
      - {name: page, routes: [kimi/kimi-fetch], cassette: kimi/fetch, expect: *text}

  - id: kimi.no-model-call
    level: relay
    statement:
      en: Neither search nor fetch calls a model.
      ru: Ни поиск, ни загрузка не обращаются к модели.
    base: &endpoints
      name: "{endpoint}"
      each: {endpoint: [search, fetch]}
      routes: ["kimi/kimi-{endpoint}"]
      cassette: "kimi/{endpoint}"
    cases:
      - expect: {checks: [no-model-call]}

  - id: kimi.price.free
    level: billing
    statement:
      en: Search and fetch cost nothing.
      ru: Поиск и загрузка бесплатны.
    base: *endpoints
    cases:
      - expect: {charge: free}

  - id: kimi.price.tokens
    level: billing
    statement:
      en: Text from search or fetch is paid for only as tokens of the chat request that you put it in.
      ru: Следующий запрос к модели, в который вставлен этот текст, оплачивается только по токенам.
    base: *endpoints
    cases:
      - name: "after-{endpoint}"
        routes: [kimi/chat]
        api: "kimi-{endpoint}"
        then: [{send: new, expect: {fee: {searches: 0}, charge: ordinary-input}}]
