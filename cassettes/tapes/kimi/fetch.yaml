---
version: 1
interactions:
- request:
    method: POST
    url: https://api.moonshot.ai/v1/tools/fetch
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"url":"https://ferry.example.com/rushlight/timetable"}
  response:
    headers:
      Content-Type: ["application/json"]
      X-Guardcheck-Checksum: ["1/2 sha256:05de731cb6158600d4695dd5f28595f43a34424622b3e2929ee11390f0084cda"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |-
      {"url":"https://ferry.example.com/rushlight/timetable","title":"Rushlight ferry timetable","markdown":"# Rushlight ferry 🌊 (паром)\n\nThe ferry «Чайка» 🚢 leaves Quai Hélène at 09:15.\nA return ticket costs €8.\nBicycles travel free.\n"}
    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.moonshot.ai/v1/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"kimi-k3","max_tokens":1024,"messages":[{"role":"user","content":"Read https://ferry.example.com/rushlight/timetable and tell me when the Rushlight ferry sails.\n\n# Rushlight ferry 🌊 (паром)\n\nThe ferry «Чайка» 🚢 leaves Quai Hélène at 09:15.\nA return ticket costs €8.\nBicycles travel free.\n"}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:ca6ba37f00024470998eec16d6f1a4ebb66570cb0290cb4f1a480dc11b96c2e4"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-ecc948b5e011c49270be","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-ecc948b5e011c49270be","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"content":"The ferry «Чайка» 🚢 sails"},"finish_reason":null}]}

      data: {"id":"chatcmpl-ecc948b5e011c49270be","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"content":" from Quai Hélène at 09:15. A ret"},"finish_reason":null}]}

      data: {"id":"chatcmpl-ecc948b5e011c49270be","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"delta":{"content":"urn is €8, and bicycles go free."},"finish_reason":null}]}

      data: {"id":"chatcmpl-ecc948b5e011c49270be","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[{"index":0,"finish_reason":"stop","delta":{}}]}

      data: {"id":"chatcmpl-ecc948b5e011c49270be","object":"chat.completion.chunk","created":1792400000,"model":"kimi-k3","choices":[],"usage":{"prompt_tokens":18193,"completion_tokens":95,"total_tokens":18288,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
