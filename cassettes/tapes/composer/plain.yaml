---
version: 1
interactions:
- request:
    method: POST
    url: https://composer.example.com/v1/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"composer-2","max_tokens":1024,"messages":[{"role":"user","content":"How do I greet my hosts in Knollbury in Russian and in French?"}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:c35f3b3cbb4811fc8b2c00c4ea14a7119e271f1c06498c617167a6cc0db235bc"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-4bb3023fe7921289890e","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-4bb3023fe7921289890e","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"content":"Say «Здравствуйте» 👋 i"},"finish_reason":null}]}

      data: {"id":"chatcmpl-4bb3023fe7921289890e","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"content":"n Russian and « Bonjour, enchanté » "},"finish_reason":null}]}

      data: {"id":"chatcmpl-4bb3023fe7921289890e","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"content":"in French. Both are polite at any age."},"finish_reason":null}]}

      data: {"id":"chatcmpl-4bb3023fe7921289890e","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"finish_reason":"stop","delta":{}}]}

      data: {"id":"chatcmpl-4bb3023fe7921289890e","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[],"usage":{"prompt_tokens":636,"completion_tokens":52,"total_tokens":688,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
