# Drafted by guardcheck import. The figures are the recording's own; say in each statement what you want kept.
# A case without its "only" line runs both streamed and plain.
format: 1
rules:
  - id: own.tides.relay
    level: relay
    statement: {en: "Each recorded reply, or error, reaches the client."}
    cases:
      - name: reply-0
        routes: [claude/messages]
        only: streamed
        cassette: "tides"
        turn: 1
        tools: [search]
        expect:
          intact: [text, calls, results, citations, functions, other, stop, usage]
          markers: {searches: 1, fetches: 0, results: 1, citations: 0, functions: 0, errors: [], stop: "end_turn"}

  # A fee is the charge less that of the same tokens with no search. A target's search_price replaces "each".
  - id: own.tides.billing
    level: billing
    statement: {en: "Each recorded reply costs its tokens and its searches."}
    cases:
      - name: reply-0
        routes: [claude/messages]
        only: streamed
        cassette: "tides"
        turn: 1
        tools: [search]
        expect:
          fee: {searches: 1, each: 0.01}
