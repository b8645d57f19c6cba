---
version: 1
interactions:
- request:
    method: POST
    url: https://composer.example.com/v1/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"composer-2","max_tokens":1024,"messages":[{"role":"user","content":"I fly from Merrowdown to Lisbon today. What is the weather there?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Current weather in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:e32c026d95e3310516ee7d4f27ed5699470e0d027af33c0c0fc5b23a491859f3"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-9a708cf7496a05ae4236","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-9a708cf7496a05ae4236","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"content":"Let me check the weather"},"finish_reason":null}]}

      data: {"id":"chatcmpl-9a708cf7496a05ae4236","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"content":" in Lisbon before you se"},"finish_reason":null}]}

      data: {"id":"chatcmpl-9a708cf7496a05ae4236","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"content":"t off for the airport."},"finish_reason":null}]}

      data: {"id":"chatcmpl-9a708cf7496a05ae4236","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"tool_calls":[{"id":"call_47694119937830a7950d","type":"function","function":{"name":"get_weather","arguments":""},"index":0}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-9a708cf7496a05ae4236","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city"}}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-9a708cf7496a05ae4236","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":\"Li"}}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-9a708cf7496a05ae4236","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sbon\"}"}}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-9a708cf7496a05ae4236","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"finish_reason":"tool_calls","delta":{}}]}

      data: {"id":"chatcmpl-9a708cf7496a05ae4236","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[],"usage":{"prompt_tokens":1564,"completion_tokens":63,"total_tokens":1627,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://composer.example.com/v1/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"composer-2","max_tokens":1024,"messages":[{"role":"user","content":"I fly from Merrowdown to Lisbon today. What is the weather there?"},{"role":"assistant","content":"Let me check the weather in Lisbon before you set off for the airport.","tool_calls":[{"id":"call_47694119937830a7950d","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"call_47694119937830a7950d","content":"Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Current weather in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:6b5914876d159c53aa18a5db3155e140ea4f756f828c8ee979a6c471c9165ee8"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-c746095218f6e5958372","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-c746095218f6e5958372","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"content":"It is 18 °C and clear in Lisbon ☀️"},"finish_reason":null}]}

      data: {"id":"chatcmpl-c746095218f6e5958372","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"content":", so a light jacket will do. Boa viage"},"finish_reason":null}]}

      data: {"id":"chatcmpl-c746095218f6e5958372","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"content":"m, счастливого пути!"},"finish_reason":null}]}

      data: {"id":"chatcmpl-c746095218f6e5958372","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"finish_reason":"stop","delta":{}}]}

      data: {"id":"chatcmpl-c746095218f6e5958372","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[],"usage":{"prompt_tokens":1701,"completion_tokens":51,"total_tokens":1752,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
