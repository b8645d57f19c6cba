# Conversations and fields that the contract's own examples do not have, with text that each language would act on.
format: 1
topic: {en: "Awkward <b>requests</b>"}
rules:
  - id: own.results
    level: relay
    statement: {en: A function's result goes back on Responses.}
    cases:
      - name: round-trip
        routes: [gemini/responses, muse/responses, glm/chat, claude/messages]
        cassette: function
        tools: [function]
        then:
          - send: function-result
            prompt: &awkward "it's \"$(echo no)\" `id` ${HOME} \\n \\(1) %s !! ```\nJSON\n</details>\t\e[31m \u202e \u2028 😀"
  - id: own.questions
    level: relay
    statement: {en: A second and a third question follow the first.}
    cases:
      - name: three-turns
        routes: [gemini/responses, glm/chat]
        cassette: plain
        then: [{send: follow-up, turn: 1}, {send: follow-up, turn: 1}]
  - id: own.fields
    level: relay
    statement: {en: Other fields go with the request.}
    cases:
      - name: system
        routes: [claude/messages]
        cassette: search
        tools: [search, function]
        set: {system: *awkward, tools.1.description: *awkward, metadata: {user_id: u1}, stop_sequences: [END]}
      - name: chat
        routes: [glm/chat]
        cassette: plain
        set: {temperature: 0.5, user: *awkward, thinking: {type: disabled, budget: null}}
