# Every heading and label of the pages. Russian counts stand after a colon, where the noun need not agree with them.
thousands: {en: ",", ru: "\u00a0"}
index-title: {en: Web search and web fetch, ru: Веб-поиск и загрузка страниц}
contents: {en: Contents, ru: Содержание}
environment:
  en: The code reads your key from `GATEWAY_KEY` and the gateway's address, without `/v1`, from `GATEWAY_URL`.
  ru: Код берёт ваш ключ из переменной `GATEWAY_KEY`, а адрес шлюза без `/v1` — из `GATEWAY_URL`.
environment-key:
  en: The code reads your key from `GATEWAY_KEY`.
  ru: Код берёт ваш ключ из переменной `GATEWAY_KEY`.
about-replies:
  en: Replies are illustrations, and `…` marks where they are shortened.
  ru: Ответы приведены для иллюстрации; сокращения отмечены знаком `…`.

accepted: {en: Request, ru: Запрос}
tool-error: {en: A request in which the tool fails, ru: "Запрос, в котором инструмент возвращает ошибку"}
provider-error: {en: A request that the provider turns down, ru: "Запрос, который отклоняет провайдер"}
refused: {en: A request that is refused, ru: "Запрос, который будет отклонён"}
see-above: {en: "[The example above](#%s) shows this.", ru: "Это видно [в примере выше](#%s)."}
reply: {en: "Reply, HTTP %d", ru: "Ответ, HTTP %d"}
stream: {en: The same reply as a stream, ru: Тот же ответ в виде потока}
how-to-stream:
  en: 'Add `"stream": true` to the request.'
  ru: 'Добавьте в запрос `"stream": true`.'
how-to-stream-chat:
  en: 'Add `"stream": true` and `"stream_options": {"include_usage": true}` to the request.'
  ru: 'Добавьте в запрос `"stream": true` и `"stream_options": {"include_usage": true}`.'
events-left-out: {en: "… %d more", ru: "… пропущено событий: %d"}
back:
  en: The code then sends that reply back unchanged, and the model goes on.
  ru: Затем код отправляет этот ответ обратно без изменений, и модель продолжает.
follow-up:
  en: The code then adds that reply to the history unchanged, and asks the next question.
  ru: Затем код добавляет этот ответ в историю без изменений и задаёт следующий вопрос.
function-result:
  en: The code then adds that reply to the history, with the result of the function.
  ru: Затем код добавляет в историю этот ответ и результат функции.
new: {en: The next request, ru: Следующий запрос}

limits: {en: Limits, ru: Ограничения}
provider: {en: Provider, ru: Провайдер}
tool: {en: Tool, ru: Инструмент}
field: {en: Field, ru: Поле}
is-accepted: {en: Accepted, ru: Принимается}
is-refused: {en: Refused, ru: Отклоняется}
left-out: {en: left out, ru: не указано}
range: {en: "%s to %s", ru: "от %s до %s"}
any-number: {en: "any, such as %s or %s", ru: "любое, например %s или %s"}
entries: {en: "%d entries", ru: "записей: %d"}
unsupported: {en: the field is not supported, ru: поле не поддерживается}
together: {en: both at once, ru: оба сразу}

prices: {en: Prices, ru: Цены}
a-search: {en: A search, ru: Один поиск}
a-fetch: {en: A fetch, ru: Загрузка страницы}
hold: {en: Held before the answer, ru: Резерв до ответа}
million-input: {en: A million input tokens, ru: Миллион входных токенов}
not-specified: {en: not specified, ru: не определён}
no-fee: {en: no fee, ru: без платы}
charge: {en: Charge, ru: Списание}
amount: {en: Amount, ru: Сумма}
total: {en: Total, ru: Итого}
free: {en: Nothing is charged., ru: Ничего не списывается.}
tokens: {en: "Tokens: %s input, %s output", ru: "Токены: входных — %s, выходных — %s"}
input-tokens: {en: "Input tokens: %s at %s a million", ru: "Входные токены: %s по %s за миллион"}
other-costs: {en: Output tokens and any searches, ru: "Выходные токены и поиски, если они были"}
searches: {en: "Searches: %d × %s", ru: "Поиски: %d × %s"}
held:
  en: Before the answer, %s = %s was held for searches. The hold was released when the charge was made.
  ru: "До ответа на поиски было зарезервировано %s = %s. При списании резерв снят."

showing: {en: Showing an answer, ru: Как показывать ответ}
about-showing:
  en: List the sources first, then the text. Put each citation on the words that it supports, with its site and a link.
  ru: Сначала покажите список источников, затем текст. Каждую цитату ставьте рядом со словами, которые она подтверждает, с названием сайта и ссылкой.
sources: {en: Sources, ru: Источники}
citations: {en: Citations, ru: Цитаты}
quoted: {en: "“%s”", ru: "«%s»"}

rule: {en: Rule, ru: Правило}
level: {en: Level, ru: Уровень}
statement: {en: What holds, ru: Что выполняется}
