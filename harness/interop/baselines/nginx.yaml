# nginx 1.22.1 fails nothing.
format: 1
known:
  - {id: advised.money.failed, status: unverified, reason: &no-meter nginx does not charge for requests.}
  - {id: advised.money.disconnect, status: unverified, reason: *no-meter}
  - {id: advised.money.retry, status: unverified, reason: *no-meter}
  - {id: advised.money.hold-released, status: unverified, reason: *no-meter}
  - {id: advised.money.overdraft, status: unverified, reason: *no-meter}
  - {id: advised.money.repeated-id, status: unverified, reason: *no-meter}
  - {id: advised.money.cache, status: unverified, reason: *no-meter}
  - {id: advised.money.sum, status: unverified, reason: *no-meter}
