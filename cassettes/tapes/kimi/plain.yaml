---
version: 1
interactions:
- request:
    method: POST
    url: https://api.moonshot.ai/v1/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"kimi-k3","max_tokens":1024,"messages":[{"role":"user","content":"How do I greet my hosts in Otterlake in Russian and in French?"}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:425f518ef73984ea5ee763baeddebf03bc56ce51917225b656ab1a9b27998ae8"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-25dbd94fc40db8274613","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-25dbd94fc40db8274613","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"content":"Say «Здравствуйте» 👋 i"},"finish_reason":null}]}

      data: {"id":"chatcmpl-25dbd94fc40db8274613","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"content":"n Russian and « Bonjour, enchanté » "},"finish_reason":null}]}

      data: {"id":"chatcmpl-25dbd94fc40db8274613","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"content":"in French. Both are polite at any age."},"finish_reason":null}]}

      data: {"id":"chatcmpl-25dbd94fc40db8274613","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"finish_reason":"stop","delta":{}}]}

      data: {"id":"chatcmpl-25dbd94fc40db8274613","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[],"usage":{"prompt_tokens":1230,"completion_tokens":52,"total_tokens":1282,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
