format: 1
topic: {en: "What every exchange must keep", ru: "Что должен сохранять любой обмен"}
rules:
  - id: advised.universal
    level: advised
    statement:
      en: In every exchange of every rule, nothing of the request or the reply is lost, added or changed in kind, and no key reaches the client.
      ru: В любом обмене любого правила ничто в запросе и ответе не теряется, не добавляется и не меняет вид, а ключ не доходит до клиента.
    cases:
      - {name: plain, routes: ["*"], cassette: plain}

  - id: advised.generated
    level: advised
    statement:
      en: The same holds, and the charge follows the route's tariff, for every combination of options, provider behaviour and history.
      ru: То же верно, а списание следует тарифу маршрута, для любого сочетания параметров, поведения провайдера и истории.
    cases: # a run puts each route's generated cases in the place of this one
      - {name: all, routes: ["*"], only: plain, cassette: plain}

  - id: advised.tariff
    level: advised
    needs: [meter]
    statement:
      en: One tariff gives a model's charges in every form and on every API. It meets the declared prices, and bills each token once.
      ru: Списания за модель следуют одному тарифу в любой форме и в любом API. Он соответствует заявленным ценам и учитывает каждый токен один раз.
    cases: # a run puts the route's probes in the place of this request
      - {name: prices, routes: ["*"], cassette: plain}
