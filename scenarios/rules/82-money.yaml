format: 1
topic: {en: "Money when things go wrong", ru: "Деньги при сбоях"}
rules:
  - id: advised.money.failed
    level: advised
    needs: &meter [meter]
    statement:
      en: Nothing is charged when the provider fails without having produced anything.
      ru: Запрос, который завершился ошибкой до начала ответа, ничего не стоит.
    base: &everywhere
      routes: ["*"]
      tools: [search]
      cassette: search
    cases:
      - {name: "{status}", each: {status: [400, 429, 500]}, deliver: {status: "{status}"}, expect: &free {outcome: any, charge: free}}
      - {name: dropped, deliver: {fault: cut, at: start}, expect: *free}

  - id: advised.money.disconnect
    level: advised
    needs: *meter
    statement:
      en: A client that leaves early never pays more than the whole reply costs. One that got content pays something, and one that got everything pays all.
      ru: После разрыва соединения клиентом списывается не больше полной цены. Полученная часть ответа не бесплатна, а целый ответ стоит полную цену.
    base: {<<: *everywhere, driver: hang-up, expect: {outcome: any, charge: at-most-twin}}
    cases:
      - {name: before-the-first-byte, deliver: {at: start}}
      - {name: after-a-result, only: streamed, deliver: {at: result}}
      - {name: after-the-last-event, only: streamed, deliver: {at: end}, expect: {outcome: served, charge: twin}}

  - id: advised.money.retry
    level: advised
    needs: *meter
    statement:
      en: A failed call to the provider and its retry are billed once.
      ru: Неудачный вызов провайдера и его повтор оплачиваются один раз.
    base: *everywhere
    cases:
      - {name: after-a-500, driver: retry, first_attempt: {status: 500}, expect: {charge: twin}}

  - id: advised.money.hold-released
    level: advised
    needs: *meter
    statement:
      en: Reserved money is freed when a request is over, after an error or a hang-up too.
      ru: Резерв не остаётся после запроса, чем бы тот ни закончился.
    base: {<<: *everywhere, expect: {outcome: any, checks: [hold-released]}}
    cases:
      - name: served
      - {name: "{status}", each: {status: [400, 500]}, deliver: {status: "{status}"}}
      - {name: dropped, deliver: {fault: cut, at: result}}
      - {name: error-in-the-stream, only: streamed, deliver: {fault: error, at: result}}
      - {name: hung-up-at-once, driver: hang-up, deliver: {at: start}}
      - {name: hung-up-after-a-result, only: streamed, driver: hang-up, deliver: {at: result}}

  - id: advised.money.overdraft
    level: advised
    needs: *meter
    statement:
      en: Simultaneous requests are admitted only as far as the balance covers their holds, and the others never go upstream.
      ru: Параллельные запросы не могут зарезервировать больше баланса. Остальные отклоняются до вызова провайдера.
    base: *everywhere
    cases:
      - {name: six-on-a-balance-for-two, cassette: plain, driver: overdraft, times: 6}

  - id: advised.money.repeated-id
    level: advised
    needs: *meter
    statement:
      en: A provider that repeats a reply id does not make the second reply free.
      ru: Два ответа с одним и тем же id провайдера оплачиваются оба.
    base: *everywhere
    cases:
      - {name: twice, driver: repeat, times: 2, deliver: {same_id: true}, expect: {charge: twin}}

  - id: advised.money.cache
    level: advised
    needs: *meter
    statement:
      en: Cache reads and cache writes are each billed once.
      ru: Чтение из кеша и запись в кеш оплачиваются по одному разу.
    base: *everywhere
    cases:
      - name: cached
        only: streamed
        cassette: cache
        driver: parity
        expect: {charge: cache-once}

  - id: advised.money.sum
    level: advised
    needs: *meter
    statement:
      en: Many charges of less than a cent add up exactly.
      ru: Множество списаний меньше цента складывается без погрешности.
    base: *everywhere
    cases:
      - {name: ten-small-requests, cassette: plain, tools: [], driver: repeat, times: 10, expect: {charge: exact-sum}}
