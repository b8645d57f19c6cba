format: 1
topic: {en: "Streams and provider errors", ru: "Потоки и ошибки провайдера"}
rules:
  - id: advised.stream.framing
    level: advised
    statement:
      en: Content and charge are the same however the provider frames, splits or compresses its stream.
      ru: Содержимое и стоимость не зависят от того, как провайдер оформляет, дробит или сжимает поток.
    base: &stream
      routes: ["*"]
      only: streamed
      tools: [search]
      cassette: search
    cases:
      - name: "{framing}"
        each: {framing: [crlf, no-space, comments, multi-line, bom, one-byte, split-character, long-line, gzip]}
        deliver: {framing: "{framing}"}
        expect: &same {checks: [like-twin], charge: twin}
      - {name: gzip-whole, only: plain, deliver: {framing: gzip}, expect: *same}

  - id: advised.stream.live
    level: advised
    statement:
      en: Text reaches the client as the provider sends it, and does not wait for what follows.
      ru: Текст доходит до клиента по мере отправки провайдером и не ждёт продолжения.
    base: *stream
    cases:
      - {name: first-text, driver: live, deliver: {at: text}}
      - {name: text-after-a-search, routes: [claude/messages, glm/messages, glm/responses, muse/messages, muse/responses], driver: live, deliver: {at: result}}

  - id: advised.stream.keepalive
    level: advised
    statement:
      en: A provider's keep-alives keep the client's connection alive as well.
      ru: Пока провайдер шлёт только пинги, клиент тоже получает байты.
    base: *stream
    cases:
      - {name: pings, driver: keepalive, deliver: {at: text}}

  - id: advised.stream.grammar
    level: advised
    statement:
      en: "A stream obeys the client API's own grammar: named events, blocks numbered, opened and closed in order, fields of the right types, and the proper ending."
      ru: Индексы, пары начала и конца, имена событий, типы полей и последнее событие потока соответствуют API клиента.
    base: {<<: *stream, expect: {checks: [grammar]}}
    cases:
      - name: search
      - {name: no-search, cassette: plain}
      - {name: two-searches, routes: [claude/messages, gemini, muse/messages, muse/responses], cassette: two-searches}
      - {name: function, cassette: function, tools: [function]}

  - id: advised.stream.parity
    level: advised
    statement:
      en: A streamed reply and a plain one have the same content and the same charge.
      ru: У потокового и обычного ответа одинаковые содержимое и стоимость.
    base: {<<: *stream, driver: parity, expect: *same}
    cases:
      - name: search
      - {name: two-searches, routes: [claude/messages, gemini, muse/messages, muse/responses], cassette: two-searches}
      - {name: function, cassette: function, tools: [function]}

  - id: advised.stream.cut
    level: advised
    statement:
      en: When the provider breaks off, the client can tell that its reply is not whole.
      ru: Ответ, оборванный провайдером, никогда не завершается как успешный.
    base: {<<: *stream, expect: {outcome: not-a-success}}
    cases:
      - {name: "dropped-{point}", each: {point: {in-the-text: result, before-the-end: last}}, deliver: {fault: cut, at: "{point}"}}
      - {name: closed-in-the-text, deliver: {fault: early-end, at: result}}
      - {name: dropped-whole, only: plain, deliver: {fault: cut, at: text}}

  - id: advised.stream.error
    level: advised
    statement:
      en: An error inside the provider's stream reaches the client as an error of the client's API.
      ru: Ошибка внутри потока провайдера доходит до клиента как ошибка его API.
    base: *stream
    cases:
      - {name: in-the-text, deliver: {fault: error, at: result}, expect: &relayed {outcome: provider-error, checks: [error-class]}}

  - id: advised.upstream.status
    level: advised
    statement:
      en: An upstream 400 is a 4xx for the client, a 429 is a 429, and a 500 or 529 is a 5xx, each in the error format of the client's API.
      ru: Ответы провайдера 400, 429, 500 и 529 остаются ошибками того же класса, в формате API клиента.
    cases:
      - name: "{status}"
        routes: ["*"]
        each: {status: [400, 429, 500, 529]}
        tools: [search]
        cassette: search
        deliver: {status: "{status}"}
        expect: *relayed

  - id: advised.secrets
    level: advised
    statement:
      en: The gateway keeps its upstream key from the client, even when the provider quotes it in an error.
      ru: Ключ провайдера никогда не доходит до клиента, даже в ошибке, которая его цитирует.
    base: {<<: *stream, only: ~, expect: {outcome: any, checks: [no-key]}}
    cases:
      - name: served
      - {name: "quoted-in-a-{status}", each: {status: [400, 500]}, deliver: {status: "{status}", echo_key: true}}
      - {name: quoted-in-a-stream, only: streamed, deliver: {fault: error, at: text, echo_key: true}}
