format: 1
rules:
  - id: acme.double-fee
    level: billing
    statement: {en: "A search costs twice its price, which no correct gateway does."}
    cases:
      - name: one-search
        routes: [claude/messages]
        only: plain
        tools: [search]
        cassette: tides
        expect:
          fee: {searches: 1, each: 0.02}
