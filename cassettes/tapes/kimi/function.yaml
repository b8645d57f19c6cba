---
version: 1
interactions:
- request:
    method: POST
    url: https://api.moonshot.ai/v1/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"kimi-k3","max_tokens":1024,"messages":[{"role":"user","content":"I fly from Starlingby to Lisbon today. What is the weather there?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Current weather in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:6c23cb272551e2804be531f129e514a2bde2a9ef0bf1e311ab2e2689e90b53c1"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-6c9466f614d4353da498","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-6c9466f614d4353da498","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"content":"Let me check the weather"},"finish_reason":null}]}

      data: {"id":"chatcmpl-6c9466f614d4353da498","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"content":" in Lisbon before you se"},"finish_reason":null}]}

      data: {"id":"chatcmpl-6c9466f614d4353da498","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"content":"t off for the airport."},"finish_reason":null}]}

      data: {"id":"chatcmpl-6c9466f614d4353da498","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"tool_calls":[{"id":"call_044fa165f809de8af186","type":"function","function":{"name":"get_weather","arguments":""},"index":0}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-6c9466f614d4353da498","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city"}}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-6c9466f614d4353da498","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":\"Li"}}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-6c9466f614d4353da498","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sbon\"}"}}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-6c9466f614d4353da498","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"finish_reason":"tool_calls","delta":{}}]}

      data: {"id":"chatcmpl-6c9466f614d4353da498","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[],"usage":{"prompt_tokens":1762,"completion_tokens":63,"total_tokens":1825,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.moonshot.ai/v1/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"kimi-k3","max_tokens":1024,"messages":[{"role":"user","content":"I fly from Starlingby to Lisbon today. What is the weather there?"},{"role":"assistant","content":"Let me check the weather in Lisbon before you set off for the airport.","tool_calls":[{"id":"call_044fa165f809de8af186","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"call_044fa165f809de8af186","content":"Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Current weather in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:73353637d8dbcf1768a3a1858a4447410395d64fe8911b2be247bd5ee22cfa77"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-aea9f59362f8b5aa4f91","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-aea9f59362f8b5aa4f91","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"content":"It is 18 °C and clear in Lisbon ☀️"},"finish_reason":null}]}

      data: {"id":"chatcmpl-aea9f59362f8b5aa4f91","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"content":", so a light jacket will do. Boa viage"},"finish_reason":null}]}

      data: {"id":"chatcmpl-aea9f59362f8b5aa4f91","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"content":"m, счастливого пути!"},"finish_reason":null}]}

      data: {"id":"chatcmpl-aea9f59362f8b5aa4f91","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"finish_reason":"stop","delta":{}}]}

      data: {"id":"chatcmpl-aea9f59362f8b5aa4f91","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[],"usage":{"prompt_tokens":1899,"completion_tokens":51,"total_tokens":1950,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
