---
version: 1
interactions:
- request:
    method: POST
    url: https://composer.example.com/v1/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"composer-2","max_tokens":1024,"messages":[{"role":"user","content":"How do I greet my hosts in Nutmarsh in Russian and in French?"}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:d416f7a285c559b02f568688e41ab97d7e51638347b840c804cc00f80f91062e"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-61066e4823f4c8ca5f69","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-61066e4823f4c8ca5f69","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"content":"Say «Здравствуйте» 👋 i"},"finish_reason":null}]}

      data: {"id":"chatcmpl-61066e4823f4c8ca5f69","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"content":"n Russian and « Bonjour, enchanté » "},"finish_reason":null}]}

      data: {"id":"chatcmpl-61066e4823f4c8ca5f69","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"content":"in French. Both are polite at any age."},"finish_reason":null}]}

      data: {"id":"chatcmpl-61066e4823f4c8ca5f69","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"finish_reason":"stop","delta":{}}]}

      data: {"id":"chatcmpl-61066e4823f4c8ca5f69","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[],"usage":{"prompt_tokens":21765,"completion_tokens":52,"total_tokens":21817,"prompt_tokens_details":{"cached_tokens":20000}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
