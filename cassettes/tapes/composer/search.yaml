---
version: 1
interactions:
- request:
    method: POST
    url: https://composer.example.com/v1/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"composer-2","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Lupinvale on Saturday. What should I know about the concerts?"}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:396fe7c9c381ffab45fc749f148a1724e1bfa341c36669cc0a38798ee956dece"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-534ab33fe45ef69f7a41","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-534ab33fe45ef69f7a41","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"content":"Welcome to Lupinvale 🧭 (добро пожал"},"finish_reason":null}]}

      data: {"id":"chatcmpl-534ab33fe45ef69f7a41","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"content":"овать)! The quartet «Метель» 🎻 p"},"finish_reason":null}]}

      data: {"id":"chatcmpl-534ab33fe45ef69f7a41","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"content":"lays the Théâtre Bleu at 19:30. Balcony seats "},"finish_reason":null}]}

      data: {"id":"chatcmpl-534ab33fe45ef69f7a41","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"content":"cost €12. Bon séjour!"},"finish_reason":null}]}

      data: {"id":"chatcmpl-534ab33fe45ef69f7a41","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"delta":{"annotations":[{"type":"url_citation","url_citation":{"start_index":43,"end_index":99,"title":"Saturday music in Lupinvale","url":"https://music.example.com/lupinvale/saturday"}},{"type":"url_citation","url_citation":{"start_index":43,"end_index":99,"title":"Lupinvale curtain times","url":"https://stage.example.net/lupinvale/times"}},{"type":"url_citation","url_citation":{"start_index":99,"end_index":123,"title":"Cheap seats in Lupinvale","url":"https://seats.example.org/lupinvale"}}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-534ab33fe45ef69f7a41","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[{"index":0,"finish_reason":"stop","delta":{}}]}

      data: {"id":"chatcmpl-534ab33fe45ef69f7a41","object":"chat.completion.chunk","created":1792400000,"model":"composer-2","choices":[],"usage":{"prompt_tokens":13634,"completion_tokens":180,"total_tokens":13814,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
