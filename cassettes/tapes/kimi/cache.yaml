---
version: 1
interactions:
- request:
    method: POST
    url: https://api.moonshot.ai/v1/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"kimi-k3","max_tokens":1024,"messages":[{"role":"user","content":"How do I greet my hosts in Tealbrook in Russian and in French?"}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:323e5e1ae167440069a3aa39e8ef97d24fd32cb86384ceb3f64625c9bd428903"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-aa143cd69167d471d88d","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-aa143cd69167d471d88d","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"content":"Say «Здравствуйте» 👋 i"},"finish_reason":null}]}

      data: {"id":"chatcmpl-aa143cd69167d471d88d","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"content":"n Russian and « Bonjour, enchanté » "},"finish_reason":null}]}

      data: {"id":"chatcmpl-aa143cd69167d471d88d","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"content":"in French. Both are polite at any age."},"finish_reason":null}]}

      data: {"id":"chatcmpl-aa143cd69167d471d88d","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"finish_reason":"stop","delta":{}}]}

      data: {"id":"chatcmpl-aa143cd69167d471d88d","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[],"usage":{"prompt_tokens":20996,"completion_tokens":52,"total_tokens":21048,"prompt_tokens_details":{"cached_tokens":20000}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
