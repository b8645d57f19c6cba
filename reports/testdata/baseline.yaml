# What acme knows of.

format: 1
known:
  # Billing is being rewritten.
  - id: claude.price.search/*/claude/messages/streamed
    reason: streams are not metered # since 2.1
  - id: common.hold/search/gemini
    status: unverified
    reason: the meter shows no holds
  - id: advised.stream.cut
    reason: a cut stream is closed as if whole
